// The OpenGL driver behind the current context.
#pragma once

#include "engine/base/error.h"

typedef void (*(*GlLoader)(const char *name))(void);

// Comes before any other call in this folder.
bool driver_load(GlLoader loader, Error *error);

const char *driver_name(void);
bool driver_is_es(void); // or else desktop GL 3.3 core
bool driver_is_software(void);

// Waits until all that was drawn is in the frame.
void driver_finish(void);

// False if any GL call has failed since the last check.
bool driver_check(Error *error);
