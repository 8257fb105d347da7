// Paths, arguments and the environment are UTF-8 here because the executable's manifest says so.
#include "engine/platform/os.h"

#include "engine/platform/clock.h"

#include "engine/platform/files.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>
#include <windows.h>

const char OS_SEPARATORS[] = "/\\";

// Returns false, for the call that has just failed.
static bool set_errno(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: errno = ENOENT; break;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: errno = EEXIST; break;
    case ERROR_INVALID_NAME: errno = EINVAL; break;
    case ERROR_DISK_FULL: errno = ENOSPC; break;
    default: errno = EACCES;
    }
    return false;
}

// A freed console's handles are given out again, so a message could land in any file. The box in
// os_show_failure takes the place of a standard error that is left without one.
static void leave_console(FILE *stream, DWORD which) {
    DWORD mode;
    if (GetConsoleMode(GetStdHandle(which), &mode) && freopen("NUL", "w", stream))
        SetStdHandle(which, NULL);
}

void os_release_memory(void) {
}

// This is a console program, so that a shell waits for it and gets its output. Started with a
// double click, it is alone on a console that nobody asked for.
void os_prepare(void) {
    DWORD process;
    if (__argc == 1 && GetConsoleProcessList(&process, 1) == 1) {
        leave_console(stdout, STD_OUTPUT_HANDLE);
        leave_console(stderr, STD_ERROR_HANDLE);
        FreeConsole();
    }
    _setmode(STDOUT_FILENO, _O_BINARY);
    timeBeginPeriod(1); // or else the shortest sleep is 16 ms
}

void os_show_failure(const char *title, const char *message) {
    if (!GetConsoleCP() && GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN)
        MessageBoxA(NULL, message, title, MB_ICONERROR);
}

void os_catch_quit(void (*handler)(int)) {
    signal(SIGINT, handler);
    signal(SIGBREAK, handler);
}

const char *os_user_folder(Folder folder, const char **rest) {
    (void)folder;
    const char *root = getenv("APPDATA");
    *rest = root ? "" : "APPDATA";
    return root;
}

const char *os_temp_folder(void) {
    const char *chosen = getenv("TEMP");
    return chosen ? chosen : ".";
}

bool os_make_folder(const char *path) {
    return CreateDirectoryA(path, NULL) || set_errno();
}

static int open_unshared(const char *path, DWORD disposition) {
    HANDLE file = CreateFileA(path, GENERIC_WRITE, 0, NULL, disposition, 0, NULL);
    if (file != INVALID_HANDLE_VALUE) return _open_osfhandle((intptr_t)file, _O_WRONLY);
    set_errno();
    if (GetLastError() == ERROR_SHARING_VIOLATION) errno = EWOULDBLOCK;
    return -1;
}

int os_lock_folder(const char *path) {
    Path lock;
    errno = ENAMETOOLONG;
    if (snprintf(lock.text, PATH_SIZE, "%s/lock", path) >= PATH_SIZE) return -1;
    return open_unshared(lock.text, OPEN_ALWAYS);
}

bool file_exists(const char *path) {
    return GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES;
}

// The flag lets folders be opened too.
static HANDLE open_to_ask(const char *path) {
    DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    return CreateFileA(path, 0, sharing, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

bool os_follow_links(const char *path, Path *target) {
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE) return path_beside("", path, target);
    DWORD length = GetFinalPathNameByHandleA(file, target->text, PATH_SIZE, 0);
    CloseHandle(file);
    return (length > 0 && length < PATH_SIZE) || path_beside("", path, target);
}

static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *identity) {
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE) return false;
    bool known = GetFileInformationByHandle(file, identity);
    CloseHandle(file);
    return known;
}

bool os_same_file(const char *a, const char *b) {
    BY_HANDLE_FILE_INFORMATION first, second;
    return identify(a, &first) && identify(b, &second) &&
           first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
           first.nFileIndexHigh == second.nFileIndexHigh &&
           first.nFileIndexLow == second.nFileIndexLow;
}

// Devices, such as NUL, and pipes all have full names that start with \\.\ .
bool os_is_stream(const char *path) {
    Path full = {0};
    GetFullPathNameA(path, PATH_SIZE, full.text, NULL);
    return strncmp(full.text, "\\\\.\\", 4) == 0;
}

// A new file takes its permissions from its folder.
FILE *os_create(const char *path, const char *like) {
    (void)like;
    int descriptor = open_unshared(path, CREATE_NEW);
    return descriptor < 0 ? NULL : _fdopen(descriptor, "wb");
}

bool os_sync(FILE *file) {
    return _commit(_fileno(file)) == 0;
}

bool os_replace(const char *temp, const char *target) {
    return MoveFileExA(temp, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) ||
           set_errno();
}

// Windows counts a thread's time only in steps of 16 ms.
double clock_thread_seconds(void) {
    return clock_seconds();
}
