// The OpenGL driver behind the current context.
#pragma once

#include "engine/base/error.h"

typedef void (*(*GlLoader)(const char *name))(void);

// Comes before any other call in this folder.
bool driver_load(GlLoader loader, Error *error);

const char *driver_name(void);
const char *driver_version(void);
bool driver_is_es(void); // or else desktop GL 3.3 core
bool driver_is_software(void);
bool driver_name_is_software(const char *name);
bool driver_has_extension(const char *name);

// Waits until all that was drawn is in the frame.
void driver_finish(void);

// Call before reading a frame's input. Left alone, a driver queues two or three frames, and each
// delays a key by a refresh. A browser limits the queue itself, so there this does nothing.
void driver_drain_queue(void);

// False if any GL call has failed since the last check.
bool driver_check(Error *error);

// The same for every frame. In a browser the check waits for the GPU, so there it is left out; the
// browser's console tells of errors.
bool driver_check_frame(Error *error);
