#include "app/session/sharing.h"

#include "app/profile/saved_file.h"
#include "app/profile/transfer.h"
#include "app/run/course_file.h"
#include "app/run/replay_file.h"
#include "engine/platform/os.h"
#include "game/save/archive.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

void sharing_copy_seed(Window *window, Setup course) {
    const char *address = window_address(window), *mode = mode_name(course.mode);
    char command[PATH_SIZE];
    if (course.practice_stage && address)
        PRINT_TO(command, "%s?stage=%d&seed=%" PRIu64, address, course.practice_stage, course.seed);
    else if (course.practice_stage)
        PRINT_TO(command, "beholder --stage %d --seed %" PRIu64, course.practice_stage,
                 course.seed);
    else if (address)
        PRINT_TO(command, "%s?mode=%s&seed=%" PRIu64, address, mode, course.seed);
    else
        PRINT_TO(command, "beholder --mode %s --seed %" PRIu64, mode, course.seed);
    window_copy(window, command);
}

void sharing_copy_link(Notices *notices, Window *window, const Replay *replay) {
    Error error;
    char *link = replay_link(replay, window_address(window), &error);
    if (link)
        window_copy(window, link);
    else
        notices_error(notices, &error);
    free(link);
}

// A refusal shows the text for longer, so that it can be written down.
void sharing_report_copy(Notices *notices, WindowEvent event) {
    if (replay_source_is_link(event.text)) {
        notices_show(notices, event.refused ? "Could not copy the link: use Save replay"
                                            : "Copied a link to this run");
        return;
    }
    if (!event.refused && course_source_is_link(event.text)) {
        notices_show(notices, "Copied a link that carries this course");
        return;
    }
    if (!event.refused) {
        notices_show(notices, "Copied: %s", event.text);
        return;
    }
    Error error;
    error_set(&error, "Could not copy: %s", event.text);
    notices_error(notices, &error);
}

void sharing_paste_seed(Notices *notices, WindowEvent event, Menu *menu) {
    if (event.refused)
        notices_show(notices, "The browser refused to paste: allow it, or type the seed");
    else if (!menu_paste(menu, event.text))
        notices_show(notices, "There is no seed or link on the clipboard");
    else
        notices_show(notices, "Pasted the seed");
}

void sharing_ask_for_data(Notices *notices, Window *window) {
    notices_show(notices, window_choose_file(window) ? "Choose an exported file"
                                                     : "Drop an exported file on this window");
}

static void report_import(Notices *notices, Imported imported) {
    char runs[48] = "";
    if (imported.unfinished_runs)
        PRINT_TO(runs, ", and %d unfinished run%s", imported.unfinished_runs,
                 imported.unfinished_runs == 1 ? "" : "s");
    notices_show(notices, "Imported: %d new or better record%s%s", imported.records,
                 imported.records == 1 ? "" : "s", runs);
}

bool sharing_import_data(Notices *notices, Profile *profile, const char *path) {
    Error error;
    char *text = file_read_text(path, MAX_ARCHIVE_BYTES, &error);
    bool is_data = text && archive_has_signature(text);
    Imported imported;
    if (is_data && transfer_import(profile, path, text, &imported, &error)) {
        fprintf(stderr, "imported %s\n", path);
        report_import(notices, imported);
    } else if (is_data) {
        notices_error(notices, &error);
    }
    free(text);
    return is_data;
}

// STEM-N.EXTENSION in the data folder, with the first N that is free.
static bool new_path(const char *stem, const char *extension, Path *path, Error *error) {
    for (int number = 1;; number++) {
        char name[128];
        PRINT_TO(name, "%s-%d.%s", stem, number, extension);
        if (!saved_path(FOLDER_DATA, name, path, error)) return false;
        if (!file_exists(path->text)) return folder_prepare(path->text, error);
    }
}

static bool new_course_path(const char *folder, Setup course, const char *extension, Path *path,
                            Error *error) {
    char stem[96];
    PRINT_TO(stem, "%s/%s-%" PRIu64, folder, mode_name(course.mode), course.seed);
    return new_path(stem, extension, path, error);
}

// A page is never told where a download goes, or whether it finishes.
static void report(Notices *notices, bool saved, const Path *path, const Error *error) {
    if (!saved) {
        notices_error(notices, error);
        return;
    }
    const char *shown = os_in_browser() ? strrchr(path->text, '/') + 1 : path->text;
    fprintf(stderr, "%s %s\n", os_in_browser() ? "downloading" : "saved", shown);
    notices_show(notices, "%s %s", os_in_browser() ? "Downloading" : "Saved", shown);
}

void sharing_export_data(Notices *notices, Profile *profile) {
    char stem[96];
    PRINT_TO(stem, "exports/beholder-data-%" PRIu64, fresh_seed(MODE_DAILY));
    Path path;
    Error error;
    char *text = transfer_export(profile, &error);
    bool saved = text && new_path(stem, "txt", &path, &error) &&
                 file_write(path.text, text, strlen(text), &error);
    free(text);
    report(notices, saved, &path, &error);
}

void sharing_save_replay(Notices *notices, const Replay *replay) {
    Path path;
    Error error;
    bool saved = new_course_path("replays", replay->setup, "replay", &path, &error) &&
                 replay_save(path.text, replay, &error);
    report(notices, saved, &path, &error);
}

void sharing_keep_recording(Notices *notices, const InputSource *source) {
    if (!input_source_has_file(source) || source->recording.ticks == 0) return;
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
    bool saved = new_course_path("screenshots", course, "png", &path, &error) &&
                 graphics_save(graphics, path.text, &error);
    report(notices, saved, &path, &error);
}
