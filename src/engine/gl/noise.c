#include "engine/gl/noise.h"

#include "engine/base/random.h"

#include <glad/gles2.h>
#include <stdlib.h>

bool noise_create(Target *noise, int size, Error *error) {
    if (noise->texture) return true;
    size_t count = (size_t)size * (size_t)size;
    uint32_t *texels = malloc(count * sizeof *texels);
    if (!texels) return error_set(error, "out of memory");
    for (size_t i = 0; i < count; i++)
        texels[i] = (uint32_t)random_bits(0, i);
    *noise = (Target){{size, size}};
    glGenTextures(1, &noise->texture);
    glBindTexture(GL_TEXTURE_2D, noise->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    free(texels);
    return true;
}
