#include "engine/gl/target.h"

#include <glad/gles2.h>
#include <stdlib.h>
#include <string.h>

bool target_open(Target *target, int width, int height, Error *error) {
    *target = (Target){0};
    GLint max;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &max);
    if (width > max || height > max)
        return error_set(error, "this GL driver draws frames of at most %dx%d", max, max);

    // Windows are BGRA, and drivers keep their fastest paths for it.
    GLenum format = GLAD_GL_EXT_texture_format_BGRA8888 ? GL_BGRA_EXT : GL_RGBA;
    glGenTextures(1, &target->texture);
    glBindTexture(GL_TEXTURE_2D, target->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, width, height, 0, format, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glBindTexture(GL_TEXTURE_2D, 0);
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->texture, 0);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE ||
           error_set(error, "cannot make an offscreen frame of %dx%d", width, height);
}

void target_close(Target *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(1, &target->texture);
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
