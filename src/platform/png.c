#include "platform/png.h"

#include "platform/files.h"

#include <stb_image_write.h>

typedef struct {
    const char *path;
    Problem *problem;
    bool written;
} Destination;

// stb hands over a whole PNG in one call.
static void write_encoded(void *context, void *bytes, int size) {
    Destination *destination = context;
    destination->written = file_write(destination->path, bytes, (size_t)size, destination->problem);
}

bool png_write(const char *path, const uint8_t *pixels, int width, int height, Problem *problem) {
    enum { CHANNELS = 3, FILTER_UP = 2 };
    stbi_write_force_png_filter = FILTER_UP; // trying all five on every row is most of the time
    Destination destination = {path, problem, false};
    if (!stbi_write_png_to_func(write_encoded, &destination, width, height, CHANNELS, pixels, 0))
        return problem_at(problem, path, 0, "out of memory");
    return destination.written;
}
