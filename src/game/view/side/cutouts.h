// The landmarks, trees and other silhouettes of the side view's stages.
#pragma once

#include "game/view/side/cutout.h"

extern const Cutout CUTOUT_WINDMILL, CUTOUT_ORCHARD;
extern const Cutout CUTOUT_STILT_HOUSE, CUTOUT_CYPRESS, CUTOUT_BULRUSHES;
extern const Cutout CUTOUT_GLASSHOUSE, CUTOUT_TOPIARY;
extern const Cutout CUTOUT_SKY_ISLAND, CUTOUT_BALLOON;
extern const Cutout CUTOUT_CASTLE, CUTOUT_FIRS;
