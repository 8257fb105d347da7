#include "engine/platform/headless.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <stddef.h>

enum { MAX_DEVICES = 8 };

// With no surface, frames go to a framebuffer object, which needs EGL_KHR_surfaceless_context.
static bool open_display(Headless *headless, EGLenum platform, void *native) {
    static const EGLint CONFIG[] = {EGL_RENDERABLE_TYPE, EGL_OPENGL_ES3_BIT, EGL_SURFACE_TYPE, 0,
                                    EGL_NONE};
    static const EGLint CONTEXT[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    EGLDisplay display = eglGetPlatformDisplay(platform, native, NULL);
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, NULL, NULL)) return false;
    *headless = (Headless){.display = display};
    EGLConfig config;
    EGLint count = 0;
    if (eglChooseConfig(display, CONFIG, &config, 1, &count) && count == 1)
        headless->context = eglCreateContext(display, config, EGL_NO_CONTEXT, CONTEXT);
    if (headless->context &&
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, headless->context))
        return true;
    headless_close(headless);
    return false;
}

// Devices come first: NVIDIA's driver has no surfaceless platform, and Mesa lists software last.
bool headless_open(Headless *headless, Error *error) {
    PFNEGLQUERYDEVICESEXTPROC query_devices =
        (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
    EGLDeviceEXT devices[MAX_DEVICES];
    EGLint count = 0;
    if (query_devices && query_devices(MAX_DEVICES, devices, &count))
        for (int i = 0; i < count; i++)
            if (open_display(headless, EGL_PLATFORM_DEVICE_EXT, devices[i])) return true;
    return open_display(headless, EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY) ||
           error_set(error, "no OpenGL ES 3.0 without a window: tried EGL's devices and its "
                            "surfaceless platform. Is a GL driver, such as Mesa, installed?");
}

void headless_close(Headless *headless) {
    if (!headless->display) return;
    eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    if (headless->context) eglDestroyContext(headless->display, headless->context);
    eglTerminate(headless->display);
    eglReleaseThread();
    *headless = (Headless){0};
}

void (*headless_gl_function(const char *name))(void) {
    return eglGetProcAddress(name);
}
