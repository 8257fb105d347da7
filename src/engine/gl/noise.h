// A texture of random colours that repeats, as effects in Shadertoy's form expect to find.
#pragma once

#include "engine/gl/target.h"

// Does nothing if it is made already. It is only for reading, and target_close frees it.
bool noise_create(Target *noise, int size, Error *error);
