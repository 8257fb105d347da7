// From a place in a preprocessed shader back to the file and line that a person edits.
#include "engine/glsl/source.h"

#include <stdio.h>

const char *source_folder_of(const Source *source, const char *name) {
    for (size_t i = 0; i < source->files.count; i++)
        if (strcmp(source->files.items[i].name, name) == 0) return source->files.items[i].folder;
    return source->folder;
}

static bool error_in_file(const Source *source, const char *name, int line, const char *cause,
                          const char *quoted, Error *error) {
    char path[sizeof error->text / 2];
    snprintf(path, sizeof path, "%s/%s", source_folder_of(source, name), name);
    quoted += strspn(quoted, " \t");
    int length = (int)strcspn(quoted, "\n");
    return error_at(error, path, line, "%.*s%s%.*s", (int)strcspn(cause, "\r\n"), cause,
                    length ? "\n    " : "", length, quoted);
}

bool source_error(const Source *source, size_t offset, const char *cause, Error *error) {
    size_t line = source->origins.count;
    while (line > 0 && source->origins.items[line - 1].offset > offset)
        line--;
    if (line == 0) return error_in_file(source, source->main_name, 0, cause, "", error);
    Origin origin = source->origins.items[line - 1];
    return error_in_file(source, source->files.items[origin.file].name, origin.line, cause,
                         source->text.chars.items + origin.offset, error);
}

// The line of the text that a line of the log is about, or 0. Moves `log` to the cause.
static int logged_line(const char **log) {
    static const char *const FORMS[] = {
        "%*d:%9d(%*d): %n",   // Mesa
        "%*d(%9d) : %n",      // NVIDIA
        "ERROR: %*d:%9d: %n", // ANGLE, AMD, Apple, Intel
    };
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS; i++) {
        int line = 0, end = 0;
        if (sscanf(*log, FORMS[i], &line, &end) != 1 || end == 0) continue; // NOLINT(cert-err34-c)
        *log += end;
        return line;
    }
    return 0;
}

bool source_map_error(const Source *source, const char *log, Error *error) {
    for (const char *entry = log; *entry; entry += strcspn(entry, "\n"), entry += *entry == '\n') {
        const char *cause = entry;
        int line = logged_line(&cause);
        const char *warning = strstr(cause, "warning");
        if (line < 1 || (warning && warning < cause + strcspn(cause, ":"))) continue;
        bool within = (size_t)line <= source->origins.count;
        return source_error(
            source, within ? source->origins.items[line - 1].offset : source->text.chars.count,
            cause, error);
    }
    return error_in_file(source, source->main_name, 0, log, "", error);
}
