#include "engine/gl/target.h"

#include "engine/gl/driver.h"
#include "engine/platform/png.h"

#include <glad/gles2.h>
#include <stdlib.h>
#include <string.h>

// Windows are BGRA, and drivers keep their fastest paths for it.
static void add_texture(Target *target, TargetOptions options) {
    GLenum format = GLAD_GL_EXT_texture_format_BGRA8888 ? GL_BGRA_EXT : GL_RGBA;
    GLint filter = options.nearest ? GL_NEAREST : GL_LINEAR;
    glGenTextures(1, &target->texture);
    glBindTexture(GL_TEXTURE_2D, target->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, options.width, options.height, 0, format,
                 GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glBindTexture(GL_TEXTURE_2D, 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->texture, 0);
}

static void add_depth_buffer(Target *target, TargetOptions options) {
    glGenRenderbuffers(1, &target->depth_buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, target->depth_buffer);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT16, options.width, options.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER,
                              target->depth_buffer);
}

bool target_resize(Target *target, TargetOptions options, Error *error) {
    if (options.width == target->options.width && options.height == target->options.height)
        return true;
    target_close(target);
    GLint max;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &max);
    if (options.width > max || options.height > max)
        return error_set(error, "this GL driver draws frames of at most %dx%d", max, max);
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    add_texture(target, options);
    if (options.depth) add_depth_buffer(target, options);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        return error_set(error, "cannot make an offscreen frame of %dx%d", options.width,
                         options.height);
    target->options = options;
    return true;
}

void target_close(Target *target) {
    if (!target->texture) return;
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(1, &target->texture);
    glDeleteRenderbuffers(1, &target->depth_buffer);
    *target = (Target){0};
}

// RGBA is the one format that ES promises to read.
uint8_t *target_read(int width, int height) {
    size_t pixels = (size_t)width * (size_t)height;
    uint8_t *rgba = malloc(pixels * 4), *rgb = rgba ? malloc(pixels * 3) : NULL;
    if (rgb) {
        glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
        uint8_t *to = rgb;
        for (size_t row = (size_t)height; row-- > 0;)
            for (size_t x = 0; x < (size_t)width; x++, to += 3)
                memcpy(to, rgba + (row * (size_t)width + x) * 4, 3);
    }
    free(rgba);
    return rgb;
}

bool target_save(const char *path, int width, int height, Error *error) {
    uint8_t *pixels = target_read(width, height);
    if (!pixels) return error_at(error, path, 0, "out of memory");
    bool saved = driver_check(error) && png_write(path, pixels, width, height, error);
    free(pixels);
    return saved;
}
