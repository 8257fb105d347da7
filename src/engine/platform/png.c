#include "engine/platform/png.h"

#include "engine/base/base64.h"
#include "engine/platform/files.h"

#include <stb_image_write.h>

typedef struct {
    const char *path;
    Error *error;
    bool written;
} Destination;

// stb hands over a whole PNG in one call.
static void write_encoded(void *context, void *bytes, int size) {
    Destination *destination = context;
    destination->written = file_write(destination->path, bytes, (size_t)size, destination->error);
}

static void keep_as_base64(void *context, void *bytes, int size) {
    *(char **)context = base64_encode(bytes, (size_t)size, BASE64_DIGITS);
}

static bool encode(stbi_write_func *take, void *context, const uint8_t *pixels, int width,
                   int height) {
    enum { CHANNELS = 3, FILTER_UP = 2 };
    stbi_write_force_png_filter = FILTER_UP; // trying all five on every row is most of the time
    return stbi_write_png_to_func(take, context, width, height, CHANNELS, pixels, 0);
}

bool png_write(const char *path, const uint8_t *pixels, int width, int height, Error *error) {
    Destination destination = {path, error, false};
    if (!encode(write_encoded, &destination, pixels, width, height))
        return error_at(error, path, 0, "out of memory");
    return destination.written;
}

char *png_base64(const uint8_t *pixels, int width, int height) {
    char *text = NULL;
    encode(keep_as_base64, (void *)&text, pixels, width, height);
    return text;
}
