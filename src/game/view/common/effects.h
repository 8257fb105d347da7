// Animation state that is kept from tick to tick but has no effect on play. The views share it, so
// that switching between them loses nothing.
#pragma once

#include "game/view/common/bursts.h"
#include "game/view/common/camera.h"
#include "game/view/common/eye.h"

typedef struct {
    Camera camera;
    Eye eye;
    Bursts bursts;
} Effects;
