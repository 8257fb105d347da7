#include "engine/platform/folders.h"

#include "engine/platform/clock.h"
#include "engine/platform/os.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const double LOCK_WAIT = 0.25, LOCK_RETRY = 0.002;

bool folder_path(Folder folder, const char *program, const char *name, Path *path, Error *error) {
    const char *rest, *root = os_user_folder(folder, &rest);
    if (!root) return error_set(error, "nowhere to keep %s: set %s", name, rest);
    int length = snprintf(path->text, PATH_SIZE, "%s%s/%s/%s", root, rest, program, name);
    return length < PATH_SIZE || error_set(error, "nowhere to keep %s: path too long", name);
}

bool folder_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

void folder_list(const char *path, FolderVisit *visit, void *context) {
    DIR *entries = opendir(path);
    if (!entries) return;
    for (const struct dirent *entry; (entry = readdir(entries));)
        visit(context, entry->d_name);
    closedir(entries);
}

// Leaves `folder` as the last of them.
static bool make_folders(const char *path, Path *folder, Error *error) {
    *folder = (Path){"."};
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        snprintf(folder->text, PATH_SIZE, "%.*s", (int)(slash - path), path);
        if (!file_exists(folder->text) && !os_make_folder(folder->text) && errno != EEXIST)
            return error_at(error, folder->text, 0, "cannot make the folder: %s", strerror(errno));
    }
    return true;
}

bool folder_prepare(const char *path, Error *error) {
    Path folder;
    return make_folders(path, &folder, error);
}

bool folder_lock(const char *path, FolderLock *lock, Error *error) {
    Path folder;
    if (!make_folders(path, &folder, error)) return false;
    double deadline = clock_seconds() + LOCK_WAIT;
    while ((lock->descriptor = os_lock_folder(folder.text)) < 0) {
        if (errno != EWOULDBLOCK)
            return error_at(error, folder.text, 0, "cannot open: %s", strerror(errno));
        if (clock_seconds() > deadline)
            return error_at(error, folder.text, 0, "another copy of the program is saving here");
        clock_sleep(LOCK_RETRY);
    }
    return true;
}

void folder_unlock(FolderLock lock) {
    close(lock.descriptor);
}
