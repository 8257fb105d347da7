// The engine, as one header. docs/renderer.md teaches it, and examples/ has whole programs.
#pragma once

#include "engine/base/random.h"
#include "engine/draw/effect.h"
#include "engine/draw/text.h"
#include "engine/draw/ui.h"
#include "engine/gl/sprite_pass.h"
#include "engine/main_loop.h"
#include "engine/synth/synth.h"
