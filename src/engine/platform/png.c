#include "engine/platform/png.h"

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

bool png_write(const char *path, const uint8_t *pixels, int width, int height, Error *error) {
    enum { CHANNELS = 3, FILTER_UP = 2 };
    stbi_write_force_png_filter = FILTER_UP; // trying all five on every row is most of the time
    Destination destination = {path, error, false};
    if (!stbi_write_png_to_func(write_encoded, &destination, width, height, CHANNELS, pixels, 0))
        return error_at(error, path, 0, "out of memory");
    return destination.written;
}
