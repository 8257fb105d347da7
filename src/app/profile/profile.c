// The profile's settings and upkeep. records_reading.c and records_writing.c have the rest.
#include "app/profile/profile.h"

#include "app/profile/saved_file.h"
#include "engine/platform/window.h"
#include "game/save/settings_text.h"

#include <stdlib.h>
#include <string.h>

static const char SETTINGS_FILE[] = "settings.ini";

bool profile_load_settings(Profile *profile, Error *error) {
    profile->saved = profile->settings = settings_default();
    Path path;
    if (!saved_path(FOLDER_SETTINGS, SETTINGS_FILE, &path, error)) return false;
    char *text = saved_read(&path, MAX_SETTINGS_BYTES, error);
    if (!text) return saved_leave_alone(error);
    bool sound = settings_parse(path.text, text, &profile->settings, window_key_label, error) ==
                 SETTINGS_SOUND;
    profile->saved = profile->settings;
    free(text);
    return sound;
}

void profile_override(Profile *profile, Setting setting, int value) {
    profile->saved.value[setting] = profile->settings.value[setting] = (uint8_t)value;
}

static bool merge_settings(Profile *profile, const Path *path, Error *error) {
    char *text = saved_read(path, MAX_SETTINGS_BYTES, error);
    if (!text) return saved_leave_alone(error);
    Settings on_disk;
    bool saved =
        settings_parse(path->text, text, &on_disk, NULL, error) != SETTINGS_NEWER &&
        saved_write(path, settings_rewrite(text, &profile->saved, &profile->settings), error);
    if (saved) profile->saved = profile->settings;
    free(text);
    return saved;
}

bool profile_save_settings(Profile *profile, Error *error) {
    if (memcmp(&profile->settings, &profile->saved, sizeof profile->saved) == 0) return true;
    Path path;
    FolderLock lock;
    if (!saved_path(FOLDER_SETTINGS, SETTINGS_FILE, &path, error) ||
        !folder_lock(path.text, &lock, error))
        return false;
    bool merged = merge_settings(profile, &path, error);
    folder_unlock(lock);
    return merged;
}

void profile_sweep(void) {
    static const char *const SUBFOLDERS[] = {".",       "best",        "unfinished",
                                             "replays", "screenshots", "exports"};
    Path path;
    Error error;
    if (saved_path(FOLDER_SETTINGS, ".", &path, &error)) file_remove_stale_temps(path.text);
    for (size_t i = 0; i < sizeof SUBFOLDERS / sizeof *SUBFOLDERS; i++)
        if (saved_path(FOLDER_DATA, SUBFOLDERS[i], &path, &error))
            file_remove_stale_temps(path.text);
}

void profile_free(Profile *profile) {
    records_free(&profile->records);
    for (size_t i = 0; i < profile->unsaved.count; i++)
        free(profile->unsaved.items[i].ghost);
    array_free(&profile->unsaved);
}
