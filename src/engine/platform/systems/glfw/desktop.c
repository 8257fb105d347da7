#include "engine/platform/systems/glfw/desktop.h"

#include "engine/platform/systems/glfw/x11.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <string.h>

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

static WindowSize work_area(GLFWmonitor *monitor) {
    WindowSize area = {0};
    if (monitor) glfwGetMonitorWorkarea(monitor, NULL, NULL, &area.width, &area.height);
    return area;
}

WindowSize desktop_fit(WindowSize preferred) {
    WindowSize area = work_area(glfwGetPrimaryMonitor());
    if (preferred.width) {
        if (area.width > 0 && preferred.width > area.width) preferred.width = area.width;
        if (area.height > 0 && preferred.height > area.height) preferred.height = area.height;
        return preferred;
    }
    int unit = (area.width / 16 < area.height / 9 ? area.width / 16 : area.height / 9) * 3 / 4;
    if (unit <= 0) unit = 80;
    return (WindowSize){16 * unit, 9 * unit};
}

// GLFW 3.3 is built for one system, and 3.4 may have both.
bool desktop_is_wayland(void) {
    return strstr(glfwGetVersionString(), "Wayland") && !x11_in_use();
}

static int rate_of(GLFWmonitor *monitor) {
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    return mode && mode->refreshRate > 0 ? mode->refreshRate : 0;
}

// On Wayland any monitor may be the window's, and the fastest rate holds none of them back.
int desktop_refresh_rate(GLFWwindow *handle) {
    if (!desktop_is_wayland() || glfwGetWindowMonitor(handle)) return rate_of(monitor_of(handle));
    int count, fastest = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++)
        if (rate_of(monitors[i]) > fastest) fastest = rate_of(monitors[i]);
    return fastest;
}

// The size can change before the state does, and not every system tells of the state.
static bool covers_monitor(GLFWwindow *handle, Placement placement) {
    GLFWmonitor *monitor = monitor_of(handle);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    return mode && placement.width == mode->width && placement.height == mode->height;
}

void desktop_note_placement(GLFWwindow *handle, Standing *standing) {
    Placement now = placement_of(handle);
    WindowSize size = {now.width, now.height};
    if (!standing->first.width) {
        standing->first = size;
        standing->windowed = now;
    }
    if (standing->fullscreen || !size.width || !size.height || covers_monitor(handle, now)) return;
    standing->windowed = now;
    bool changed = size.width != standing->first.width || size.height != standing->first.height;
    if ((changed || standing->resized.width) && !glfwGetWindowAttrib(handle, GLFW_MAXIMIZED))
        standing->resized = size;
}

// Only changes count, because the manager takes a while to do as it is asked.
bool desktop_follow_manager(GLFWwindow *handle, Standing *standing) {
    bool seen = x11_is_fullscreen(handle);
    bool changed = seen != standing->manager_fullscreen && seen != standing->fullscreen;
    standing->manager_fullscreen = seen;
    if (changed) standing->fullscreen = seen;
    return changed;
}

static void toggle_monitor(GLFWwindow *handle, Placement windowed) {
    GLFWmonitor *monitor = glfwGetWindowMonitor(handle) ? NULL : monitor_of(handle);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (mode)
        glfwSetWindowMonitor(handle, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    else
        glfwSetWindowMonitor(handle, NULL, windowed.x, windowed.y, windowed.width, windowed.height,
                             GLFW_DONT_CARE);
}

// GLFW does not see what the window manager did, so it may first have to catch up.
void desktop_set_fullscreen(GLFWwindow *handle, bool fullscreen, Standing *standing) {
    if (fullscreen == standing->fullscreen) return;
    desktop_note_placement(handle, standing);
    if (fullscreen == (glfwGetWindowMonitor(handle) != NULL))
        toggle_monitor(handle, standing->windowed);
    toggle_monitor(handle, standing->windowed);
    standing->fullscreen = glfwGetWindowMonitor(handle);
}

const char *window_key_label(Button key) {
    return key > KEY_SPACE && key < KEY_ESCAPE ? glfwGetKeyName((int)key, 0) : NULL;
}
