// What differs between Unix, Windows and the browser, each of which has systems/NAME/os.c.
// Calls that can fail leave the cause in errno.
#pragma once

#include <stdbool.h>
#include <stdio.h>

enum { PATH_SIZE = 4096 };

typedef struct {
    char text[PATH_SIZE];
} Path;

typedef enum { FOLDER_SETTINGS, FOLDER_DATA } Folder;

bool os_in_browser(void);

// The GL renderer's real name, which a browser keeps from glGetString. NULL on a desktop. Call it
// while there is a context.
const char *os_renderer_name(void);

// What errno means, in words that are true of this system.
const char *os_error_text(void);

// Call first: it makes standard output and sleeping behave as they do on Unix.
void os_prepare(void);

// Gives freed memory back to the system, where os_prepare has the process keep it.
void os_release_memory(void);

// Shows a last message to someone who started the program with no terminal to read it in.
void os_show_failure(const char *title, const char *message);

// `handler` runs on each request to end the process, perhaps on another thread.
void os_catch_quit(void (*handler)(int));

// Calls `frame` until it returns an exit status, and returns that. A browser makes the calls
// itself, once for each refresh of the display, so there this never returns.
enum { OS_GO_ON = -1 };
typedef int OsFrame(void *context);
int os_repeat(OsFrame *frame, void *context);

// False in a browser until the user's first key, click or tap.
bool os_allows_sound(void);

// The characters that end a folder's name in a path.
extern const char OS_SEPARATORS[];

// Where programs keep the user's files of this kind, as `root` followed by `*rest`. NULL if the
// environment lacks the variable that is then left in `*rest`.
const char *os_user_folder(Folder folder, const char **rest);

const char *os_temp_folder(void);

bool os_make_folder(const char *path);

// A descriptor to close, or -1, with EWOULDBLOCK if another process holds the folder's lock.
int os_lock_folder(const char *path);

// The file that `path` names in the end, which need not exist yet.
bool os_follow_links(const char *path, Path *target);

// Whether both exist, and are one file or folder.
bool os_same_file(const char *a, const char *b);

// Whether `path` has to be written in place, as a device or a pipe has.
bool os_is_stream(const char *path);

// Opens a file that did not exist, with the permissions of the file `like`, if there is one.
FILE *os_create(const char *path, const char *like);

// Returns once a flushed file's bytes would outlast a power cut.
bool os_sync(FILE *file);

// Renames `temp` over `target` in one lasting step.
bool os_replace(const char *temp, const char *target);

bool os_remove(const char *path);
