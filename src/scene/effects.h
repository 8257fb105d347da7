// What the picture remembers from tick to tick, and the rules do not. The views share it, so that
// switching between them loses nothing.
#pragma once

#include "scene/bursts.h"
#include "scene/camera.h"
#include "scene/eye.h"

typedef struct {
    Camera camera;
    Eye eye;
    Bursts bursts;
} Effects;
