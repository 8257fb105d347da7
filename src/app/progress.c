#include "app/progress.h"

#include "engine/platform/clock.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const double BAR_SECONDS = 0.1, LINE_SECONDS = 2;
static const char FULL_BAR[] = "########################";
enum { BAR_COLUMNS = sizeof FULL_BAR - 1, LINE_COLUMNS = 64 };

void progress_show(Progress *progress, const char *label, double done) {
    double now = clock_seconds();
    bool terminal = isatty(STDERR_FILENO);
    bool is_new = !progress->label || strcmp(label, progress->label) != 0;
    if (is_new) *progress = (Progress){label, now, now, progress->bar_is_up};
    double since_shown = now - progress->shown_at;
    if (terminal ? !is_new && since_shown < BAR_SECONDS : since_shown < LINE_SECONDS) return;
    progress->shown_at = now;
    done = fmin(fmax(done, 0), 1);
    char left[32] = "", line[2 * LINE_COLUMNS];
    if (done > 0.01 && done < 1) {
        int seconds = (int)ceil((now - progress->started_at) * (1 - done) / done);
        snprintf(left, sizeof left, ", %d:%02d left", seconds / 60, seconds % 60);
    }
    snprintf(line, sizeof line, "%s [%-*.*s] %d%%%s", label, BAR_COLUMNS, (int)(done * BAR_COLUMNS),
             FULL_BAR, (int)(done * 100), left);
    if (terminal)
        fprintf(stderr, "%-*s\r", LINE_COLUMNS, line);
    else
        fprintf(stderr, "%s\n", line);
    progress->bar_is_up = terminal;
}

void progress_clear(Progress *progress) {
    if (progress->bar_is_up) fprintf(stderr, "%*s\r", LINE_COLUMNS, "");
    *progress = (Progress){0};
}
