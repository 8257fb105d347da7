#include "app/profile/window_size.h"

#include "app/profile/saved_file.h"
#include "engine/base/number.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char FILE_NAME[] = "window.txt";
enum { MAX_BYTES = 256, MIN_SIDE = 64, MAX_SIDE = 16384 };

WindowSize window_size_load(void) {
    Path path;
    Error ignored;
    if (!saved_path(FOLDER_DATA, FILE_NAME, &path, &ignored)) return (WindowSize){0};
    char *text = saved_read(&path, MAX_BYTES, &ignored), across[8], down[8];
    uint64_t width, height;
    bool valid = text && sscanf(text, "beholder-window 1 size %7s %7s", across, down) == 2 &&
                 number_parse(across, MIN_SIDE, MAX_SIDE, &width) &&
                 number_parse(down, MIN_SIDE, MAX_SIDE, &height);
    free(text);
    return valid ? (WindowSize){(int)width, (int)height} : (WindowSize){0};
}

bool window_size_save(WindowSize size, Error *error) {
    char text[MAX_BYTES];
    snprintf(text, sizeof text, "beholder-window 1\nsize %d %d\n", size.width, size.height);
    Path path;
    FolderLock lock;
    if (!saved_path(FOLDER_DATA, FILE_NAME, &path, error) || !folder_lock(path.text, &lock, error))
        return false;
    bool written = file_write(path.text, text, strlen(text), error);
    folder_unlock(lock);
    return written;
}
