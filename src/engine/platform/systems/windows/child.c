#include "engine/platform/child.h"

#include "engine/base/string_builder.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <limits.h>
#include <stdlib.h>
#include <windows.h>

enum { PIPE_BYTES = 1 << 20 };

// Windows passes one line, which the child's C library splits. There a backslash is an escape only
// in a row that a quote follows.
static void append_quoted(StringBuilder *line, const char *argument) {
    string_append(line, "\"");
    for (const char *c = argument; *c; c++) {
        char after_backslashes = c[strspn(c, "\\")];
        string_append(line, "%s%c", after_backslashes == '"' || !after_backslashes ? "\\" : "", *c);
    }
    string_append(line, "\" ");
}

static HANDLE spawn(const char *const *arguments, int input) {
    StringBuilder builder = {0};
    for (; *arguments; arguments++)
        append_quoted(&builder, *arguments);
    char *line = string_finish(&builder);
    HANDLE pipe_end = (HANDLE)_get_osfhandle(input); // NOLINT(performance-no-int-to-ptr)
    STARTUPINFOA startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = pipe_end,
                            .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    SetHandleInformation(startup.hStdInput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    PROCESS_INFORMATION started = {0};
    int cause = ENOMEM;
    if (line && CreateProcessA(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &started))
        CloseHandle(started.hThread);
    else if (line)
        cause = GetLastError() == ERROR_FILE_NOT_FOUND ? ENOENT : ENOEXEC;
    free(line);
    errno = cause;
    return started.hProcess;
}

bool child_start(Child *child, const char *const *arguments) {
    int ends[2];
    if (_pipe(ends, PIPE_BYTES, _O_BINARY | _O_NOINHERIT) != 0) return false;
    FILE *input = _fdopen(ends[1], "wb");
    HANDLE process = input ? spawn(arguments, ends[0]) : NULL;
    int cause = errno;
    _close(ends[0]);
    if (!input) _close(ends[1]);
    if (input && !process) fclose(input);
    *child = process ? (Child){input, .handle = process} : (Child){0};
    errno = cause;
    return process;
}

static int reap(Child *child, DWORD milliseconds) {
    if (child->input) fclose(child->input);
    child->input = NULL;
    HANDLE process = child->handle;
    if (WaitForSingleObject(process, milliseconds) == WAIT_TIMEOUT) return CHILD_RUNNING;
    DWORD status = EXIT_FAILURE;
    GetExitCodeProcess(process, &status);
    CloseHandle(process);
    child->handle = NULL;
    return status <= INT_MAX ? (int)status : EXIT_FAILURE;
}

int child_finish(Child *child) {
    return reap(child, 0);
}

void child_kill(Child *child) {
    if (!child->handle) return;
    TerminateProcess(child->handle, EXIT_FAILURE);
    reap(child, INFINITE);
}
