#include "engine/gl/atlas_target.h"

#include "engine/gl/program.h"

#include <glad/gles2.h>

static bool resize(AtlasTarget *atlas_target, int width, int height, Error *error) {
    atlas_target_free(atlas_target);
    if (!target_open(&atlas_target->target, width, height, error)) return false;
    glBindTexture(GL_TEXTURE_2D, atlas_target->target.texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glGenRenderbuffers(1, &atlas_target->depth_buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, atlas_target->depth_buffer);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT16, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER,
                              atlas_target->depth_buffer);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        return error_set(error, "cannot make a sprite atlas of %dx%d", width, height);
    atlas_target->width = width;
    atlas_target->height = height;
    return true;
}

bool atlas_target_enter(AtlasTarget *atlas_target, int width, int height, Error *error) {
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &atlas_target->outer_framebuffer);
    glActiveTexture(GL_TEXTURE0 + ATLAS_UNIT); // where it stays bound
    if ((width != atlas_target->width || height != atlas_target->height) &&
        !resize(atlas_target, width, height, error))
        return false;
    glBindFramebuffer(GL_FRAMEBUFFER, atlas_target->target.framebuffer);
    glClear(GL_DEPTH_BUFFER_BIT);
    return true;
}

void atlas_target_leave(const AtlasTarget *atlas_target) {
    glActiveTexture(GL_TEXTURE0 + FONT_UNIT);
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)atlas_target->outer_framebuffer);
}

void atlas_target_free(AtlasTarget *atlas_target) {
    target_close(&atlas_target->target);
    glDeleteRenderbuffers(1, &atlas_target->depth_buffer);
    atlas_target->depth_buffer = 0;
    atlas_target->width = atlas_target->height = 0;
}
