// Files live in Emscripten's file system, in memory, and saves.js makes them last.
#include "engine/platform/os.h"

#include "engine/platform/clock.h"
#include "engine/platform/files.h"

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
EM_JS(bool, page_forget, (const char *path), { return Module.page.saves.forget(UTF8ToString(path)); })
EM_JS(bool, page_storage_is_full, (void), { return Module.page.saves.full; })
EM_JS(bool, page_was_used, (void), { return Module.page.wasUsed(); })
EM_JS(void, page_repeat, (OsFrame *frame, void *context), {
    Module.page.repeat(() => wasmTable.get(frame)(context));
})
EM_JS(void, page_renderer_name, (char *text, int size), {
    stringToUTF8(Module.page.screen.rendererName, text, size);
})
// clang-format on

const char OS_SEPARATORS[] = "/";

// For errno. Emscripten's own file system raises neither.
enum { STORAGE_FULL = EDQUOT, STORAGE_BLOCKED = ENOTSUP };

bool os_in_browser(void) {
    return true;
}

const char *os_renderer_name(void) {
    static char name[256];
    page_renderer_name(name, sizeof name);
    return name;
}

const char *os_error_text(void) {
    if (errno == STORAGE_FULL) return "the browser's storage is full";
    return errno == STORAGE_BLOCKED ? "the browser blocks this site's storage" : strerror(errno);
}

void os_release_memory(void) {
}

void os_prepare(void) {
}

void os_show_failure(const char *title, const char *message) {
    (void)title, (void)message; // the page shows standard error
}

void os_catch_quit(void (*handler)(int)) {
    (void)handler; // leaving the page is a request to close the window
}

int os_repeat(OsFrame *frame, void *context) {
    page_repeat(frame, context);
    emscripten_exit_with_live_runtime();
}

double clock_thread_seconds(void) {
    return clock_seconds();
}

void clock_sleep(double seconds) {
    (void)seconds; // the browser paces the frames, and a page must never block
}

bool os_allows_sound(void) {
    return page_was_used();
}

// Every use of a saved file starts here, so this is where another tab's saves are taken in.
const char *os_user_folder(Folder folder, const char **rest) {
    (void)folder;
    page_load_saves();
    return *rest = "";
}

// localStorage has no lock. A read and its write come in one frame, and only the tab in use saves.
int os_lock_folder(const char *path) {
    return open(path, O_RDONLY);
}

const char *os_temp_folder(void) {
    return "/tmp";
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

bool os_same_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_ino == second.st_ino;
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
    if (page_keep(temp, target)) return rename(temp, target) == 0;
    errno = page_storage_is_full() ? STORAGE_FULL : STORAGE_BLOCKED;
    return false;
}

bool os_remove(const char *path) {
    errno = STORAGE_BLOCKED;
    return page_forget(path) && remove(path) == 0;
}
