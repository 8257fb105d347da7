#include "gl/bakery.h"

#include "gl/program.h"

#include <glad/gles2.h>

static bool resize(Bakery *bakery, int width, int height, Problem *problem) {
    bakery_free(bakery);
    if (!target_open(&bakery->target, width, height, problem)) return false;
    glBindTexture(GL_TEXTURE_2D, bakery->target.texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glGenRenderbuffers(1, &bakery->depth_buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, bakery->depth_buffer);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT16, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER,
                              bakery->depth_buffer);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        return problem_set(problem, "cannot make a sprite atlas of %dx%d", width, height);
    bakery->width = width;
    bakery->height = height;
    return true;
}

bool bakery_enter(Bakery *bakery, int width, int height, Problem *problem) {
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &bakery->outer_framebuffer);
    glActiveTexture(GL_TEXTURE0 + ATLAS_UNIT); // where it stays bound
    if ((width != bakery->width || height != bakery->height) &&
        !resize(bakery, width, height, problem))
        return false;
    glBindFramebuffer(GL_FRAMEBUFFER, bakery->target.framebuffer);
    glClear(GL_DEPTH_BUFFER_BIT);
    return true;
}

void bakery_leave(const Bakery *bakery) {
    glActiveTexture(GL_TEXTURE0 + FONT_UNIT);
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)bakery->outer_framebuffer);
}

void bakery_free(Bakery *bakery) {
    target_close(&bakery->target);
    glDeleteRenderbuffers(1, &bakery->depth_buffer);
    bakery->depth_buffer = 0;
    bakery->width = bakery->height = 0;
}
