#include "app/window/sharing.h"

#include "engine/platform/folders.h"
#include "engine/platform/os.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

void sharing_copy_seed(Notices *notices, Window *window, Setup course) {
    const char *address = window_address(window), *mode = mode_name(course.mode);
    char command[PATH_SIZE];
    if (address)
        PRINT_TO(command, "%s?mode=%s&seed=%" PRIu64, address, mode, course.seed);
    else
        PRINT_TO(command, "beholder --mode %s --seed %" PRIu64, mode, course.seed);
    window_copy(window, command);
    notices_show(notices, "Copied: %s", command);
}

void sharing_paste_seed(Notices *notices, Window *window, Menu *menu) {
    const char *text = window_paste(window);
    if (!text || !menu_paste(menu, text))
        notices_show(notices, "There is no seed on the clipboard");
}

// FOLDER/MODE-SEED-N.EXTENSION, with the first N that is free.
static bool new_path(const char *folder, Setup course, const char *extension, Path *path,
                     Error *error) {
    for (int number = 1;; number++) {
        char name[96];
        PRINT_TO(name, "%s/%s-%" PRIu64 "-%d.%s", folder, mode_name(course.mode), course.seed,
                 number, extension);
        if (!folder_path(FOLDER_DATA, name, path, error)) return false;
        if (!file_exists(path->text)) return folder_prepare(path->text, error);
    }
}

static void report(Notices *notices, bool saved, const Path *path, const Error *error) {
    if (!saved) {
        notices_error(notices, error);
        return;
    }
    fprintf(stderr, "saved %s\n", path->text);
    notices_show(notices, "Saved %s", path->text);
}

void sharing_save_replay(Notices *notices, const Replay *replay) {
    Path path;
    Error error;
    bool saved = new_path("replays", replay->setup, "replay", &path, &error) &&
                 replay_save(path.text, replay, &error);
    report(notices, saved, &path, &error);
}

void sharing_keep_recording(Notices *notices, const InputSource *source) {
    if (!source->file.path || source->recording.ticks == 0) return;
    Path path;
    Error error;
    if (record_file_save_beside(&source->file, &source->recording, &path, &error))
        report(notices, true, &path, &error);
    else
        sharing_save_replay(notices, &source->recording);
}

void sharing_save_screenshot(Notices *notices, const Graphics *graphics, Setup course) {
    Path path;
    Error error;
    bool saved = new_path("screenshots", course, "png", &path, &error) &&
                 graphics_save(graphics, path.text, &error);
    report(notices, saved, &path, &error);
}
