// Monitors and fullscreen. For window.c alone.
#pragma once

#include <stdbool.h>

typedef struct {
    int x, y, width, height; // in screen coordinates
} Placement;

struct GLFWwindow;

// A 16:9 size that fits the primary monitor with room to spare.
Placement desktop_usual_placement(void);

int desktop_refresh_rate(struct GLFWwindow *handle);

// Entering fills in `windowed`, and leaving goes back to it.
void desktop_set_fullscreen(struct GLFWwindow *handle, bool fullscreen, Placement *windowed);
