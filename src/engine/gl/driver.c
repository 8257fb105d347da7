#include "engine/gl/driver.h"

#include "engine/platform/os.h"

#include <glad/gles2.h>
#include <string.h>

// GL 3.3 core has every ES 3.0 function that the renderer calls, under the same name.
bool driver_load(GlLoader loader, Error *error) {
    if (!gladLoadGLES2(loader) || !GLAD_GL_ES_VERSION_3_0)
        return error_set(error, "cannot load the functions of OpenGL ES 3.0");
    while (glGetError() != GL_NO_ERROR)
        continue; // left by the loss of an earlier context
    return true;
}

const char *driver_name(void) {
    return (const char *)glGetString(GL_RENDERER);
}

const char *driver_version(void) {
    return (const char *)glGetString(GL_VERSION);
}

bool driver_is_es(void) {
    return strstr(driver_version(), "OpenGL ES") != NULL;
}

bool driver_name_is_software(const char *name) {
    static const char *const NAMES[] = {"llvmpipe", "softpipe", "SwiftShader", "Software",
                                        "Basic Render"};
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++)
        if (strstr(name, NAMES[i])) return true;
    return false;
}

bool driver_is_software(void) {
    return driver_name_is_software(driver_name());
}

bool driver_has_extension(const char *name) {
    GLint count = 0;
    glGetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (GLint i = 0; i < count; i++)
        if (strcmp((const char *)glGetStringi(GL_EXTENSIONS, (GLuint)i), name) == 0) return true;
    return false;
}

// Chromium's glFinish only flushes, but no browser can read a pixel before it is drawn.
void driver_finish(void) {
    GLubyte pixel[4];
    if (os_in_browser())
        glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    else
        glFinish();
}

void driver_drain_queue(void) {
    if (!os_in_browser()) glFinish();
}

bool driver_check(Error *error) {
    GLenum code = glGetError();
    if (code == GL_OUT_OF_MEMORY) return error_set(error, "OpenGL ran out of memory");
    return code == GL_NO_ERROR || error_set(error, "OpenGL error 0x%04x", code);
}

bool driver_check_frame(Error *error) {
    return os_in_browser() || driver_check(error);
}
