#include "platform/folders.h"

#include "platform/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static const double LOCK_WAIT = 0.25, LOCK_RETRY = 0.002;

static const char *under_home(Folder folder) {
#ifdef __APPLE__
    (void)folder;
    return "/Library/Application Support";
#else
    return folder == FOLDER_SETTINGS ? "/.config" : "/.local/share";
#endif
}

bool folder_path(Folder folder, const char *name, Path *path, Problem *problem) {
    const char *variable = folder == FOLDER_SETTINGS ? "XDG_CONFIG_HOME" : "XDG_DATA_HOME";
    const char *chosen = getenv(variable);
    bool usable = chosen && *chosen == '/'; // the specification says to ignore a relative path
    const char *root = usable ? chosen : getenv("HOME");
    if (!root || !*root)
        return problem_set(problem, "nowhere to keep %s: set HOME or %s", name, variable);
    int length = snprintf(path->text, PATH_SIZE, "%s%s/beholder/%s", root,
                          usable ? "" : under_home(folder), name);
    return length < PATH_SIZE || problem_set(problem, "nowhere to keep %s: path too long", name);
}

// Leaves `folder` as the last of them.
static bool make_folders(const char *path, Path *folder, Problem *problem) {
    *folder = (Path){"."};
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        snprintf(folder->text, PATH_SIZE, "%.*s", (int)(slash - path), path);
        if (!file_exists(folder->text) && mkdir(folder->text, 0700) != 0 && errno != EEXIST)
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
    lock->descriptor = open(folder.text, O_RDONLY | O_CLOEXEC);
    if (lock->descriptor < 0)
        return problem_at(problem, folder.text, 0, "cannot open: %s", strerror(errno));
    // Any other failure means a file system without locks, where saving unlocked beats not saving.
    double deadline = clock_seconds() + LOCK_WAIT;
    while (flock(lock->descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (clock_seconds() > deadline) {
            folder_unlock(*lock);
            return problem_at(problem, folder.text, 0, "another copy of the game is saving here");
        }
        clock_sleep(LOCK_RETRY);
    }
    return true;
}

void folder_unlock(FolderLock lock) {
    close(lock.descriptor);
}
