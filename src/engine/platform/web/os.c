// Files live in Emscripten's file system, in memory, and saves.js makes them last.
#include "engine/platform/os.h"

#include "engine/platform/clock.h"

#include <emscripten.h>

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

// clang-format off
EM_JS(void, page_load_saves, (void), { Module.page.saves.load(FS); })
EM_JS(bool, page_keep, (const char *temp, const char *path), {
    return Module.page.saves.keep(UTF8ToString(path), FS.readFile(UTF8ToString(temp)));
})
EM_JS(bool, page_was_used, (void), { return Module.page.wasUsed(); })
EM_JS(void, page_repeat, (OsFrame *frame, void *context), {
    Module.page.repeat(() => wasmTable.get(frame)(context));
})
// clang-format on

const char OS_SEPARATORS[] = "/";

void os_prepare(void) {
}

void os_show_failure(const char *message) {
    (void)message; // the page shows standard error
}

void os_catch_quit(void (*handler)(int)) {
    (void)handler; // leaving the page is a request to close the window
}

int os_repeat(OsFrame *frame, void *context) {
    page_repeat(frame, context);
    emscripten_exit_with_live_runtime();
}

void clock_sleep(double seconds) {
    (void)seconds; // the browser paces the frames, and a page must never block
}

bool os_allows_sound(void) {
    return page_was_used();
}

// Another tab may have saved since this one last looked. It cannot do so between a read and a
// write, which come in the same frame, so there is nothing to lock.
const char *os_user_folder(Folder folder, const char **rest) {
    (void)folder;
    page_load_saves();
    return *rest = "";
}

int os_lock_folder(const char *path) {
    return open(path, O_RDONLY);
}

bool os_make_folder(const char *path) {
    return mkdir(path, 0700) == 0;
}

bool file_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0;
}

bool os_follow_links(const char *path, Path *target) {
    return path_beside("", path, target);
}

// The page makes no links, and spells each of its files one way.
bool os_same_file(const char *a, const char *b) {
    return file_exists(a) && strcmp(a, b) == 0;
}

bool os_is_stream(const char *path) {
    (void)path;
    return false;
}

FILE *os_create(const char *path, const char *like) {
    (void)like;
    return fopen(path, "wbx");
}

bool os_sync(FILE *file) {
    (void)file;
    return true;
}

bool os_replace(const char *temp, const char *target) {
    errno = ENOSPC; // the browser's storage is full, or switched off
    return page_keep(temp, target) && rename(temp, target) == 0;
}
