// Preloaded into the game, this stands in for hardware and systems that Xvfb lacks. A test steers
// it through files in the game's working folder:
//   pad     "BUTTONS X Y": a gamepad in slot 3, with a bit for each button
//   joystick  an unknown joystick in slot 5, with a button held
//   scale   pixels in a screen coordinate; as on Wayland, the window's position is then an error
//   hidden  the framebuffer is 0x0, as when minimised on Windows
//   drop    a path to drop on the window, once
// It writes a line to standard error for each frame, idle wait, pad reading and swap interval.
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <dlfcn.h>
#include <stdbool.h>
#include <stdio.h>

#define REAL(function) (__extension__(__typeof__(&(function))) dlsym(RTLD_NEXT, #function))

static GLFWwindow *the_window;
static GLFWdropfun on_drop;
static GLFWcursorposfun on_move;

static bool read_line(const char *name, char line[256]) {
    FILE *file = fopen(name, "r");
    bool read = file && fgets(line, 256, file);
    if (file) fclose(file);
    return read;
}

static double scale(void) {
    char line[256];
    double value = 1;
    if (read_line("scale", line)) sscanf(line, "%lf", &value);
    return value;
}

int glfwGetGamepadState(int jid, GLFWgamepadstate *state) {
    char line[256];
    unsigned buttons;
    *state = (GLFWgamepadstate){0};
    if (jid != 3 || !read_line("pad", line) ||
        sscanf(line, "%u %f %f", &buttons, &state->axes[0], &state->axes[1]) != 3)
        return GLFW_FALSE;
    for (int i = 0; i <= GLFW_GAMEPAD_BUTTON_LAST; i++)
        state->buttons[i] = buttons >> i & 1;
    fprintf(stderr, "pad read\n");
    return GLFW_TRUE;
}

const unsigned char *glfwGetJoystickButtons(int jid, int *count) {
    static const unsigned char HELD[] = {GLFW_RELEASE, GLFW_PRESS};
    char line[256];
    *count = jid == 5 && read_line("joystick", line) ? 2 : 0;
    return *count ? HELD : NULL;
}

const char *glfwGetJoystickName(int jid) {
    return jid == 5 ? "Odd Pad" : NULL;
}

int glfwUpdateGamepadMappings(const char *string) {
    fprintf(stderr, "mapping %s\n", string);
    return REAL(glfwUpdateGamepadMappings)(string);
}

void glfwGetWindowSize(GLFWwindow *window, int *width, int *height) {
    REAL(glfwGetWindowSize)(window, width, height);
    if (width) *width = (int)(*width / scale());
    if (height) *height = (int)(*height / scale());
}

void glfwSetWindowSize(GLFWwindow *window, int width, int height) {
    REAL(glfwSetWindowSize)(window, (int)(width * scale()), (int)(height * scale()));
}

GLFWwindow *glfwCreateWindow(int width, int height, const char *title, GLFWmonitor *monitor,
                             GLFWwindow *share) {
    return the_window = REAL(glfwCreateWindow)((int)(width * scale()), (int)(height * scale()),
                                               title, monitor, share);
}

static void move_scaled(GLFWwindow *window, double x, double y) {
    on_move(window, x / scale(), y / scale());
}

GLFWcursorposfun glfwSetCursorPosCallback(GLFWwindow *window, GLFWcursorposfun callback) {
    on_move = callback;
    return REAL(glfwSetCursorPosCallback)(window, move_scaled);
}

void glfwGetWindowPos(GLFWwindow *window, int *xpos, int *ypos) {
    REAL(glfwGetWindowPos)(window, xpos, ypos);
    if (scale() == 1) return;
    *xpos = *ypos = 0;
    glfwWindowHint(0, 0); // raises an error
}

void glfwGetFramebufferSize(GLFWwindow *window, int *width, int *height) {
    char line[256];
    REAL(glfwGetFramebufferSize)(window, width, height);
    if (read_line("hidden", line) && width && height) *width = *height = 0;
}

GLFWdropfun glfwSetDropCallback(GLFWwindow *window, GLFWdropfun callback) {
    return REAL(glfwSetDropCallback)(window, on_drop = callback);
}

void glfwPollEvents(void) {
    char line[256];
    REAL(glfwPollEvents)();
    if (read_line("drop", line) && remove("drop") == 0)
        on_drop(the_window, 1, (const char *[]){line});
}

void glfwWaitEventsTimeout(double timeout) {
    fprintf(stderr, "idle\n");
    REAL(glfwWaitEventsTimeout)(timeout);
}

void glfwSwapInterval(int interval) {
    fprintf(stderr, "swap interval %d\n", interval);
    REAL(glfwSwapInterval)(interval);
}

void glfwSwapBuffers(GLFWwindow *window) {
    fprintf(stderr, "frame\n");
    REAL(glfwSwapBuffers)(window);
}
