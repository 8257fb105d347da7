// Works out from a model's outline where its sprite is empty and where it is opaque, so that the
// picture need not be read back from the GPU.
#pragma once

#include "engine/draw/sprite.h"
#include "engine/mesh/atlas.h"
#include "engine/mesh/facets.h"

// `box` is around the model's origin, holds all of it, and fits the atlas. `zoom` is how much the
// sprite will be magnified.
void silhouette_trace(Silhouette *silhouette, PosedModel model, PixelBox box, int zoom);
