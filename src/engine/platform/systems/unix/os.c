#include "engine/platform/os.h"

#include "engine/platform/clock.h"

#include "engine/platform/files.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { MAX_LINKS = 40, HEAP_KEPT = 64 << 20 };

const char OS_SEPARATORS[] = "/";

void os_prepare(void) {
    signal(SIGXFSZ, SIG_IGN); // so that passing a file size limit is an ordinary failed write
#ifdef __GLIBC__
    // A GL driver frees its work after each frame. Given back to the kernel, all of that memory
    // would have to be faulted in again for the next.
    mallopt(M_TRIM_THRESHOLD, HEAP_KEPT);
#endif
}

void os_release_memory(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void os_show_failure(const char *title, const char *message) {
    (void)title, (void)message; // a desktop keeps standard error in its log
}

void os_catch_quit(void (*handler)(int)) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    // The terminal has closed. Under nohup that is to be ignored.
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, NULL);
}

const char *os_user_folder(Folder folder, const char **rest) {
    const char *chosen = getenv(folder == FOLDER_SETTINGS ? "XDG_CONFIG_HOME" : "XDG_DATA_HOME");
    *rest = "";
    if (chosen && *chosen == '/') return chosen; // the specification says to ignore a relative path
    const char *home = getenv("HOME");
    if (!home || !*home) {
        *rest = folder == FOLDER_SETTINGS ? "HOME or XDG_CONFIG_HOME" : "HOME or XDG_DATA_HOME";
        return NULL;
    }
#ifdef __APPLE__
    *rest = "/Library/Application Support";
#else
    *rest = folder == FOLDER_SETTINGS ? "/.config" : "/.local/share";
#endif
    return home;
}

const char *os_temp_folder(void) {
    const char *chosen = getenv("TMPDIR");
    return chosen && *chosen ? chosen : "/tmp";
}

bool os_make_folder(const char *path) {
    return mkdir(path, 0700) == 0;
}

// Any other failure of flock means a file system without locks, where saving unlocked beats not
// saving.
int os_lock_folder(const char *path) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0 || flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return descriptor;
    close(descriptor);
    errno = EWOULDBLOCK;
    return -1;
}

bool file_exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

// Unlike realpath, this follows a link to a file that is yet to be made.
bool os_follow_links(const char *path, Path *target) {
    if (!path_beside("", path, target)) return false;
    for (int links = 0; links < MAX_LINKS; links++) {
        Path link = *target, destination = {0};
        if (readlink(link.text, destination.text, PATH_SIZE - 1) < 0)
            return *path && (errno == EINVAL || errno == ENOENT);
        if (!path_beside(link.text, destination.text, target)) return false;
    }
    errno = ELOOP;
    return false;
}

bool os_same_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

// Standard output counts even when it is sent to a file: whoever opened that wants to keep it.
bool os_is_stream(const char *path) {
    struct stat file, output;
    if (stat(path, &file) != 0) return false;
    return !S_ISREG(file.st_mode) || (fstat(STDOUT_FILENO, &output) == 0 &&
                                      file.st_dev == output.st_dev && file.st_ino == output.st_ino);
}

FILE *os_create(const char *path, const char *like) {
    struct stat old;
    FILE *file = fopen(path, "wbx");
    if (file && stat(like, &old) == 0) fchmod(fileno(file), old.st_mode & 0777);
    return file;
}

bool os_sync(FILE *file) {
    return fsync(fileno(file)) == 0;
}

// If the folder cannot be synced, a power cut still leaves the old file or the new one whole.
bool os_replace(const char *temp, const char *target) {
    if (rename(temp, target) != 0) return false;
    Path folder;
    int descriptor = path_beside(target, ".", &folder) ? open(folder.text, O_RDONLY) : -1;
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
    return true;
}

double clock_thread_seconds(void) {
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}
