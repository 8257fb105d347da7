// peer_window WIDTH HEIGHT FRAMES: a bare GLFW window that only clears.
#define GLFW_INCLUDE_ES3
#include <GLFW/glfw3.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 4 || !glfwInit()) return 1;
    glfwWindowHint(GLFW_CLIENT_API, GLFW_OPENGL_ES_API);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    GLFWwindow *window = glfwCreateWindow(atoi(argv[1]), atoi(argv[2]), "Bare", NULL, NULL);
    if (!window) return 1;
    glfwMakeContextCurrent(window);
    PFNGLCLEARPROC clear = (PFNGLCLEARPROC)glfwGetProcAddress("glClear");
    for (int frame = 0; frame < atoi(argv[3]); frame++) {
        clear(GL_COLOR_BUFFER_BIT);
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
    glfwTerminate();
    return 0;
}
