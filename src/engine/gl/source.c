#include "engine/gl/source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// GLSL 3.30 has no use for precision, and allows no such statement for a sampler.
#define ES_PRECISION "precision highp float; precision highp int; precision highp sampler2D;"

typedef struct {
    Source *source;
    const ShaderFiles *files;
    Error *error;
    bool open[MAX_SOURCE_FILES]; // being expanded now, so that including it would be circular
    bool in_comment;
} Expander;

typedef struct {
    const char *start;
    int length;
} Line;

static bool error_on_line(const Source *source, Origin origin, Line line, const char *cause,
                          Error *error) {
    char path[sizeof error->text / 2];
    snprintf(path, sizeof path, "%s/%s", source->folder, source->names[origin.file]);
    int indent = (int)strspn(line.start, " \t");
    return error_at(error, path, origin.line, "%.*s\n    %.*s", (int)strcspn(cause, "\r\n"), cause,
                    line.length - indent, line.start + indent);
}

static bool append_line(Source *source, Line line, Origin origin) {
    size_t needed = source->size + (size_t)line.length + 2;
    if (needed > MAX_SOURCE_BYTES) return false;
    if (needed > source->capacity) {
        char *text = realloc(source->text, source->capacity = needed * 2);
        if (!text) return false;
        source->text = text;
    }
    if (source->line_count == source->line_capacity) {
        source->line_capacity = source->line_capacity * 2 + 256;
        Origin *origins = realloc(source->origins, (size_t)source->line_capacity * sizeof *origins);
        if (!origins) return false;
        source->origins = origins;
    }
    source->size += (size_t)sprintf(source->text + source->size, "%.*s\n", line.length, line.start);
    source->origins[source->line_count++] = origin;
    return true;
}

// What follows "#name" on the line, or NULL if the line is something else.
static const char *directive(Line line, const char *name) {
    const char *at = line.start + strspn(line.start, " \t");
    if (*at++ != '#') return NULL;
    at += strspn(at, " \t");
    if (strncmp(at, name, strlen(name)) != 0) return NULL;
    at += strlen(name);
    return at + strspn(at, " \t");
}

static bool ends_in_comment(Line line, bool in_comment) {
    for (const char *at = line.start; at + 1 < line.start + line.length; at++) {
        if (!in_comment && strncmp(at, "//", 2) == 0) break;
        if (strncmp(at, in_comment ? "*/" : "/*", 2) != 0) continue;
        in_comment = !in_comment;
        at++;
    }
    return in_comment;
}

static bool expand(Expander *expander, const char *name, const char *text);

static bool include(Expander *expander, const char *argument, Line line, Origin origin) {
    Source *source = expander->source;
    char name[SOURCE_NAME_SIZE];
    int end = 0;
    sscanf(argument, "%*1[\"<]%127[^\">\r\n]%*1[\">]%n", name, &end); // NOLINT: `end` tells
    if (end == 0)
        return error_on_line(source, origin, line, "expected #include \"FILE\"", expander->error);
    for (int file = 0; file < source->file_count; file++)
        if (strcmp(source->names[file], name) == 0)
            return !expander->open[file] ||
                   error_on_line(source, origin, line, "circular #include", expander->error);
    if (source->file_count == MAX_SOURCE_FILES)
        return error_on_line(source, origin, line, "more than 32 files in one shader",
                             expander->error);
    Error cause;
    char *text = expander->files->read(expander->files->context, name, &cause);
    bool expanded = text ? expand(expander, name, text)
                         : error_on_line(source, origin, line, cause.text, expander->error);
    free(text);
    return expanded;
}

static bool expand_line(Expander *expander, Line line, Origin origin) {
    const char *argument = expander->in_comment ? NULL : directive(line, "include");
    if (argument) return include(expander, argument, line, origin);
    if (!expander->in_comment && directive(line, "version")) return true;
    expander->in_comment = ends_in_comment(line, expander->in_comment);
    return append_line(expander->source, line, origin) ||
           error_on_line(expander->source, origin, line, "longer than the limit of 1 MiB",
                         expander->error);
}

static bool expand(Expander *expander, const char *name, const char *text) {
    Origin origin = {.file = expander->source->file_count++};
    snprintf(expander->source->names[origin.file], SOURCE_NAME_SIZE, "%s", name);
    expander->open[origin.file] = true;
    while (*text) {
        Line line = {text, (int)strcspn(text, "\r\n")};
        origin.line++;
        if (!expand_line(expander, line, origin)) return false;
        text += line.length;
        text += *text == '\r';
        text += *text == '\n';
    }
    expander->open[origin.file] = false;
    return true;
}

bool source_load(Source *source, const ShaderFiles *files, const char *name, bool es,
                 Error *error) {
    *source = (Source){.folder = files->folder};
    const char *header[] = {es ? "#version 300 es" : "#version 330 core", es ? ES_PRECISION : ""};
    for (int i = 0; i < 2; i++)
        if (!append_line(source, (Line){header[i], (int)strlen(header[i])}, (Origin){.line = 1}))
            return error_set(error, "out of memory");
    char *text = files->read(files->context, name, error);
    Expander expander = {.source = source, .files = files, .error = error};
    bool loaded = text && expand(&expander, name, text);
    free(text);
    return loaded;
}

void source_free(Source *source) {
    free(source->text);
    free(source->origins);
    *source = (Source){0};
}

// The line of the expanded text that a line of the log is about, or 0. Moves `log` to the cause.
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
        int number = logged_line(&cause);
        const char *warning = strstr(cause, "warning");
        if (number < 1 || (warning && warning < cause + strcspn(cause, ":"))) continue;
        if (number > source->line_count) number = source->line_count; // at the end of the text
        const char *start = source->text;
        for (int i = 1; i < number; i++)
            start = strchr(start, '\n') + 1;
        Line line = {start, (int)strcspn(start, "\n")};
        return error_on_line(source, source->origins[number - 1], line, cause, error);
    }
    return error_set(error, "%s/%s: %.*s", source->folder, source->names[0],
                     (int)strcspn(log, "\r\n"), log);
}
