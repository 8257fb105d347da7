// An OpenGL ES 3.0 context with no window or display, current from open to close.
#pragma once

#include "engine/base/error.h"

typedef struct {
    void *display, *context;
} Headless;

bool headless_open(Headless *headless, Error *error);
void headless_close(Headless *headless);

void (*headless_gl_function(const char *name))(void);
