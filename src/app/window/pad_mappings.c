#include "app/window/pad_mappings.h"

#include "app/profile/saved_file.h"
#include "engine/platform/gamepads.h"

#include <stdlib.h>

static const char FILE_NAME[] = "gamecontrollerdb.txt";
enum { MAX_MAPPINGS_BYTES = 8 << 20 };

static void load_file(Notices *notices, const char *path) {
    Error error;
    char *text = file_read_text(path, MAX_MAPPINGS_BYTES, &error);
    if (text)
        gamepads_add_mappings(text);
    else
        notices_error(notices, &error);
    free(text);
}

void pad_mappings_load(Notices *notices) {
    Path path;
    Error ignored;
    if (saved_path(FOLDER_SETTINGS, FILE_NAME, &path, &ignored) && file_exists(path.text))
        load_file(notices, path.text);
    const char *file = getenv("SDL_GAMECONTROLLERCONFIG_FILE");
    if (file && *file) load_file(notices, file);
    const char *lines = getenv("SDL_GAMECONTROLLERCONFIG");
    if (lines) gamepads_add_mappings(lines);
}

bool pad_mappings_advise(Notices *notices) {
    const char *name = gamepads_unmapped_in_use();
    if (!name) return false;
    Path path;
    Error advice;
    bool has_folder = saved_path(FOLDER_SETTINGS, FILE_NAME, &path, &advice);
    error_set(&advice,
              "Unknown gamepad: put %s beside settings.ini and restart\n"
              "There is no mapping for '%s'. Get that file from "
              "https://github.com/mdqinc/SDL_GameControllerDB and save it as %s",
              FILE_NAME, name, has_folder ? path.text : FILE_NAME);
    notices_error(notices, &advice);
    return true;
}
