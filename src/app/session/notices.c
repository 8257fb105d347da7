#include "app/session/notices.h"

#include "engine/platform/clock.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const double NOTICE_SECONDS = 2.5, ERROR_SECONDS = 8;

void notices_show(Notices *notices, const char *format, ...) {
    if (notices->error_unseen) return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notices->text, sizeof notices->text, format, arguments);
    va_end(arguments);
    notices->is_error = false;
    notices->until = clock_seconds() + NOTICE_SECONDS;
}

// The screen has room for the first line, without the folders that lead to the file.
void notices_error(Notices *notices, const Error *error) {
    if (strcmp(error->text, notices->last_error.text) != 0) fprintf(stderr, "%s\n", error->text);
    notices->last_error = *error;
    const char *text = error->text;
    for (const char *c = text; *c && *c != ':'; c++)
        if (*c == '/') text = c + 1;
    notices->error_unseen = false;
    notices_show(notices, "%.*s", (int)strcspn(text, "\n"), text);
    notices->is_error = notices->error_unseen = true;
    notices->until = clock_seconds() + ERROR_SECONDS;
}

bool notices_expire(Notices *notices, double now) {
    notices->error_unseen = false;
    if (!notices->text[0] || now <= notices->until) return false;
    notices->text[0] = '\0';
    return true;
}
