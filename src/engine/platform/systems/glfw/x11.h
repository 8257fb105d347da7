// What GLFW does not tell, asked of X11 itself. Under any other system these know nothing.
#pragma once

#include <stdbool.h>

struct GLFWwindow;

bool x11_in_use(void);

// Whether the window manager shows the window fullscreen, whoever asked for that.
bool x11_is_fullscreen(struct GLFWwindow *handle);

// The key that the layout has made of this one, as when Caps Lock and Esc are swapped. Keys that
// type a character stay as they are.
int x11_remapped_key(int key, int scancode);
