#include "platform/folders.h"

#include "platform/clock.h"
#include "platform/os.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const double LOCK_WAIT = 0.25, LOCK_RETRY = 0.002;

bool folder_path(Folder folder, const char *name, Path *path, Problem *problem) {
    const char *rest, *root = os_user_folder(folder, &rest);
    if (!root) return problem_set(problem, "nowhere to keep %s: set %s", name, rest);
    int length = snprintf(path->text, PATH_SIZE, "%s%s/beholder/%s", root, rest, name);
    return length < PATH_SIZE || problem_set(problem, "nowhere to keep %s: path too long", name);
}

// Leaves `folder` as the last of them.
static bool make_folders(const char *path, Path *folder, Problem *problem) {
    *folder = (Path){"."};
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        snprintf(folder->text, PATH_SIZE, "%.*s", (int)(slash - path), path);
        if (!file_exists(folder->text) && !os_make_folder(folder->text) && errno != EEXIST)
            return problem_at(problem, folder->text, 0, "cannot make the folder: %s",
                              strerror(errno));
    }
    return true;
}

bool folder_prepare(const char *path, Problem *problem) {
    Path folder;
    return make_folders(path, &folder, problem);
}

bool folder_lock(const char *path, FolderLock *lock, Problem *problem) {
    Path folder;
    if (!make_folders(path, &folder, problem)) return false;
    double deadline = clock_seconds() + LOCK_WAIT;
    while ((lock->descriptor = os_lock_folder(folder.text)) < 0) {
        if (errno != EWOULDBLOCK)
            return problem_at(problem, folder.text, 0, "cannot open: %s", strerror(errno));
        if (clock_seconds() > deadline)
            return problem_at(problem, folder.text, 0, "another copy of the game is saving here");
        clock_sleep(LOCK_RETRY);
    }
    return true;
}

void folder_unlock(FolderLock lock) {
    close(lock.descriptor);
}
