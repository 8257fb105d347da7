#include "engine/platform/systems/glfw/desktop.h"

#include "engine/platform/window.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <stddef.h>

// On Wayland a window cannot know its position: GLFW reports an error and leaves zeros.
static Placement placement_of(GLFWwindow *handle) {
    Placement placement = {0};
    glfwGetWindowPos(handle, &placement.x, &placement.y);
    glfwGetWindowSize(handle, &placement.width, &placement.height);
    return placement;
}

static GLFWmonitor *monitor_of(GLFWwindow *handle) {
    if (glfwGetWindowMonitor(handle)) return glfwGetWindowMonitor(handle);
    Placement window = placement_of(handle);
    int count;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        int left, top;
        glfwGetMonitorPos(monitors[i], &left, &top);
        int x = window.x + window.width / 2 - left, y = window.y + window.height / 2 - top;
        if (mode && x >= 0 && x < mode->width && y >= 0 && y < mode->height) return monitors[i];
    }
    return glfwGetPrimaryMonitor();
}

Placement desktop_usual_placement(void) {
    GLFWmonitor *monitor = glfwGetPrimaryMonitor();
    int width = 0, height = 0;
    if (monitor) glfwGetMonitorWorkarea(monitor, NULL, NULL, &width, &height);
    int unit = (width / 16 < height / 9 ? width / 16 : height / 9) * 3 / 4;
    if (unit <= 0) unit = 80;
    return (Placement){.width = 16 * unit, .height = 9 * unit};
}

int desktop_refresh_rate(GLFWwindow *handle) {
    GLFWmonitor *monitor = monitor_of(handle);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    return mode && mode->refreshRate > 0 ? mode->refreshRate : 0;
}

void desktop_set_fullscreen(GLFWwindow *handle, bool fullscreen, Placement *windowed) {
    if (!fullscreen) {
        glfwSetWindowMonitor(handle, NULL, windowed->x, windowed->y, windowed->width,
                             windowed->height, GLFW_DONT_CARE);
        return;
    }
    GLFWmonitor *monitor = monitor_of(handle);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (!mode) return;
    *windowed = placement_of(handle);
    glfwSetWindowMonitor(handle, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

const char *window_key_label(Button key) {
    return key > KEY_SPACE && key < KEY_ESCAPE ? glfwGetKeyName((int)key, 0) : NULL;
}
