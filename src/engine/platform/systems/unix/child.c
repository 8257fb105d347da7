#include "engine/platform/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { KILLED_STATUS = 128 }; // plus the signal's number, as in a shell

// Returns an error number, or 0.
static int spawn(pid_t *process, const char *const *arguments, int input) {
    posix_spawn_file_actions_t actions;
    int cause = posix_spawn_file_actions_init(&actions);
    if (cause) return cause;
    cause = posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    if (!cause)
        cause =
            posix_spawnp(process, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

bool child_start(Child *child, const char *const *arguments) {
    int ends[2];
    if (pipe(ends) != 0) return false;
    fcntl(ends[1], F_SETFD, FD_CLOEXEC); // or else the child would hold its own input open
    signal(SIGPIPE, SIG_IGN);
    signal(SIGCHLD, SIG_DFL); // if it were inherited as ignored, the exit status would be lost
    pid_t process = 0;
    FILE *input = fdopen(ends[1], "wb");
    int cause = input ? spawn(&process, arguments, ends[0]) : errno;
    close(ends[0]);
    if (!input) close(ends[1]);
    if (input && cause) fclose(input);
    *child = cause ? (Child){0} : (Child){input, process};
    errno = cause;
    return !cause;
}

static int reap(Child *child, int flags) {
    if (child->input) fclose(child->input);
    child->input = NULL;
    int status = 0;
    if (waitpid(child->id, &status, flags) == 0) return CHILD_RUNNING;
    child->id = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : KILLED_STATUS + WTERMSIG(status);
}

int child_finish(Child *child) {
    return reap(child, WNOHANG);
}

void child_kill(Child *child) {
    if (!child->id) return;
    kill(child->id, SIGKILL);
    reap(child, 0);
}
