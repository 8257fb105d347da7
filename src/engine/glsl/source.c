#include "engine/glsl/source.h"

#include "engine/base/lines.h"
#include "engine/glsl/evaluator.h"
#include "engine/glsl/macros.h"

#include <stdio.h>

enum { MAX_NESTED_IFS = 64 };

// Of a group of #if, #elif and #else.
typedef enum { BRANCH_TAKEN, BRANCH_AWAITED, BRANCH_PASSED } Branch;

typedef struct {
    Source *source;
    const ShaderFiles *files;
    Error *error;
    Macros macros;
    Tokens pending; // since the last directive, as a macro's arguments may span lines
    Branch ifs[MAX_NESTED_IFS];
    int if_count;
} Preprocessor;

typedef struct {
    Line line;
    bool in_comment;
} Reader;

// Copies the line that the reader is on, and returns the end of the copy.
static char *copy_without_comments(Reader *reader, char *to, int length) {
    for (const char *at = reader->line.start, *end = at + length; at < end; at++) {
        if (!reader->in_comment && strncmp(at, "//", 2) == 0) break;
        const char *closing_quote =
            !reader->in_comment && *at == '"' ? memchr(at + 1, '"', (size_t)(end - at - 1)) : NULL;
        if (closing_quote) { // a file's name, in which slashes start no comment
            while (at < closing_quote)
                *to++ = *at++;
            *to++ = *at;
        } else if (strncmp(at, reader->in_comment ? "*/" : "/*", 2) == 0) {
            reader->in_comment = !reader->in_comment;
            at++;
            *to++ = ' ';
        } else if (!reader->in_comment) {
            *to++ = *at;
        }
    }
    return to;
}

// Ends the line in place, without its comments. A backslash joins the next line to it, and so does
// a comment within a directive.
static char *finish_line(Reader *reader) {
    char *start = (char *)reader->line.start, *to = start;
    for (bool goes_on = true; goes_on;) {
        Line line = reader->line;
        bool joined = line.length > 0 && line.start[line.length - 1] == '\\';
        to = copy_without_comments(reader, to, line.length - joined);
        bool directive = start + strspn(start, " \t") < to && start[strspn(start, " \t")] == '#';
        goes_on = (joined || (reader->in_comment && directive)) && line_next(&reader->line);
    }
    while (to > start && (to[-1] == ' ' || to[-1] == '\t'))
        to--;
    *to = '\0';
    return start;
}

static bool fail(const Preprocessor *p, const char *cause) {
    return source_error(p->source, p->source->text.chars.count, cause, p->error);
}

static bool flush_tokens(Preprocessor *p) {
    bool expanded =
        macros_expand(&p->macros, p->pending.items, p->pending.count, &p->source->tokens);
    size_t offset = p->pending.count ? p->pending.items[0].offset : 0;
    p->pending.count = 0;
    return expanded || source_error(p->source, offset, "macros grow past the limit", p->error);
}

// Joins a folder and a path, taking out `.` and `..`, so that a file has only one name.
static bool resolve(char name[SOURCE_NAME_SIZE], const char *beside, const char *path) {
    const char *slash = strrchr(beside, '/');
    int length =
        snprintf(name, SOURCE_NAME_SIZE, "%.*s", slash ? (int)(slash - beside) : 0, beside);
    for (int part; *path; path += part + (path[part] != '\0')) {
        part = (int)strcspn(path, "/\\");
        char *last = strrchr(name, '/');
        bool up = part == 2 && strncmp(path, "..", 2) == 0;
        if (up && length && strcmp(last ? last + 1 : name, "..") != 0)
            name[length = last ? (int)(last - name) : 0] = '\0';
        else if (part > 1 || (part == 1 && *path != '.'))
            length += snprintf(name + length, (size_t)(SOURCE_NAME_SIZE - length), "%s%.*s",
                               length ? "/" : "", part, path);
        if (length >= SOURCE_NAME_SIZE) return false;
    }
    return true;
}

static bool read_file(Preprocessor *p, const char *name, bool included);

// Looks beside the including file, and then at the root.
static bool include(Preprocessor *p, const char *argument, int from) {
    char path[SOURCE_NAME_SIZE], name[SOURCE_NAME_SIZE];
    int end = 0;
    sscanf(argument, " %*1[\"<]%255[^\">]%*1[\">]%n", path, &end); // NOLINT: `end` tells
    if (end == 0) return fail(p, "expected #include \"FILE\"");
    const char *includer = p->source->files.items[from].name;
    bool beside = resolve(name, includer, path) && strcmp(name, includer) != 0 &&
                  p->files->exists(p->files->context, name);
    return beside || resolve(name, "", path) ? read_file(p, name, true)
                                             : fail(p, "too long a name");
}

static bool condition_holds(Preprocessor *p, Token directive, bool *holds) {
    Token token = token_after(directive);
    if (token_is(directive, "ifdef") || token_is(directive, "ifndef")) {
        *holds = macros_has(&p->macros, token) == token_is(directive, "ifdef");
        return token.kind == TOKEN_NAME || fail(p, "expected the name of a macro");
    }
    Tokens written = {0}, expanded = {0};
    bool good = true;
    for (; good && token.kind; token = token_after(token)) {
        bool asks = token_is(token, "defined"),
             bracketed = asks && token_is(token_after(token), "(");
        for (int skip = asks + bracketed; skip > 0; skip--)
            token = token_after(token);
        good = array_push(&written,
                          asks ? token_read(macros_has(&p->macros, token) ? "1" : "0") : token);
        if (bracketed) token = token_after(token);
    }
    good = good && macros_expand(&p->macros, written.items, written.count, &expanded);
    for (size_t i = 0; i < expanded.count; i++)
        if (expanded.items[i].kind == TOKEN_NAME) expanded.items[i] = token_read("0");
    good = good && array_push(&expanded, token) && evaluate_condition(&expanded, holds);
    array_free(&written);
    array_free(&expanded);
    return good || fail(p, "expected a condition of whole numbers and macros");
}

static bool is_skipping(const Preprocessor *p) {
    return p->if_count > 0 && p->ifs[p->if_count - 1] != BRANCH_TAKEN;
}

static bool branch(Preprocessor *p, Token directive) {
    if (*directive.text == 'i') {
        if (p->if_count == MAX_NESTED_IFS) return fail(p, "#if is nested more than 64 deep");
        Branch first = is_skipping(p) ? BRANCH_PASSED : BRANCH_AWAITED;
        p->ifs[p->if_count++] = first;
    }
    if (p->if_count == 0) return fail(p, "there is no #if before this");
    Branch *group = &p->ifs[p->if_count - 1];
    bool holds = true;
    if (token_is(directive, "endif"))
        p->if_count--;
    else if (*group != BRANCH_AWAITED)
        *group = BRANCH_PASSED;
    else if (!token_is(directive, "else") && !condition_holds(p, directive, &holds))
        return false;
    else if (holds)
        *group = BRANCH_TAKEN;
    return true;
}

// The driver gets only macros' definitions and what is not known here. The rest become blank
// lines, after any error has quoted them.
static bool obey(Preprocessor *p, Token directive, int file) {
    static const char *const BRANCHES[] = {"if", "ifdef", "ifndef", "elif", "else", "endif"};
    Source *source = p->source;
    size_t number = source->origins.count, start = source->origins.items[number - 1].offset;
    bool good = true, branches = false;
    for (size_t i = 0; i < sizeof BRANCHES / sizeof *BRANCHES; i++)
        branches |= token_is(directive, BRANCHES[i]);
    if (branches)
        good = branch(p, directive);
    else if (is_skipping(p) || token_is(directive, "version") || token_is(directive, "line"))
        good = true;
    else if (token_is(directive, "include"))
        good = include(p, directive.text + directive.length, file);
    else if (token_is(directive, "extension"))
        string_append(&source->header, "#line %zu\n#%s\n", number, directive.text);
    else if (token_is(directive, "define"))
        return macros_define(&p->macros, token_after(directive)) || fail(p, "out of memory");
    else if (token_is(directive, "undef"))
        return macros_undefine(&p->macros, token_after(directive)), true;
    else
        return true;
    memset(source->text.chars.items + start, ' ', strcspn(source->text.chars.items + start, "\n"));
    return good;
}

static bool take_line(Preprocessor *p, const char *line, Origin origin) {
    Source *source = p->source;
    Token token = token_read(line);
    bool directive = token_is(token, "#");
    if (!directive && is_skipping(p)) return true;
    string_append(&source->text, "%s\n", line);
    if (source->text.out_of_memory || !array_push(&source->origins, origin))
        return error_set(p->error, "out of memory");
    if (source->text.chars.count > MAX_SOURCE_BYTES)
        return fail(p, "longer than the limit of 1 MiB");
    if (directive) return flush_tokens(p) && obey(p, token_after(token), origin.file);
    for (; token.kind; token = token_after(token)) {
        token.offset = origin.offset + (size_t)(token.text - line);
        if (!array_push(&p->pending, token)) return fail(p, "out of memory");
    }
    return true;
}

static bool read_file(Preprocessor *p, const char *name, bool included) {
    Source *source = p->source;
    for (size_t i = 0; i < source->files.count; i++)
        if (strcmp(source->files.items[i].name, name) == 0)
            return !source->files.items[i].open || fail(p, "circular #include");
    if (source->files.count == MAX_SOURCE_FILES)
        return fail(p, "more than 256 files in one shader");
    Error cause = {"out of memory"};
    SourceFile file = {.text = p->files->read(p->files->context, name, &cause), .open = true};
    snprintf(file.name, sizeof file.name, "%s", name);
    file.folder = p->files->locate ? p->files->locate(p->files->context, name) : source->folder;
    if (!file.text || !array_push(&source->files, file)) {
        free(file.text);
        return included ? fail(p, cause.text) : error_set(p->error, "%s", cause.text);
    }
    int number = (int)source->files.count - 1, outer_ifs = p->if_count;
    Reader reader = {.line.next = file.text};
    while (line_next(&reader.line)) {
        Origin origin = {number, reader.line.number, source->text.chars.count};
        if (!take_line(p, finish_line(&reader), origin)) return false;
    }
    source->files.items[number].open = false;
    if (reader.in_comment) return fail(p, "a comment is still open at the end of the file");
    return p->if_count == outer_ifs || fail(p, "#if and #endif do not pair up in this file");
}

bool source_load(Source *source, const ShaderFiles *files, const char *const *names, bool es,
                 Error *error) {
    *source = (Source){.folder = files->folder, .main_name = names[0]};
    Preprocessor p = {source, files, error};
    string_append(&source->header, "#version %s\n", es ? "300 es" : "330 core");
    bool good = macros_define(&p.macros, token_read(es ? "__VERSION__ 300" : "__VERSION__ 330")) &&
                macros_define(&p.macros, token_read("GL_FRAGMENT_PRECISION_HIGH 1")) &&
                macros_define(&p.macros, token_read(es ? "GL_ES 1" : "GL_core_profile 1"));
    if (!good) error_set(error, "out of memory");
    for (; good && *names; names++)
        good = read_file(&p, *names, false) && flush_tokens(&p);
    // GLSL 3.30 has no use for precision, and allows no such statement for a sampler.
    if (es)
        string_append(&source->header,
                      "precision highp float; precision highp int; precision highp sampler2D;\n");
    string_append(&source->header, "#line 1\n");
    bool fits = !source->header.out_of_memory && array_push(&source->tokens, token_read(""));
    array_free(&p.macros);
    array_free(&p.pending);
    return good && (fits || error_set(error, "out of memory"));
}

// The extension goes right after the version, as it must come before all that is not a directive.
static bool rewrite_header(Source *source, const char *version, const char *extension) {
    const char *old = source->header.chars.items;
    if (!version) version = old;
    StringBuilder header = {0};
    string_append(&header, "%.*s\n#extension %s : enable%s", (int)strcspn(version, "\n"), version,
                  extension, strchr(old, '\n'));
    array_free(header.out_of_memory ? &header.chars : &source->header.chars);
    if (!header.out_of_memory) source->header = header;
    return !header.out_of_memory;
}

bool source_enable_extension(Source *source, const char *name) {
    return rewrite_header(source, NULL, name);
}

void source_allow_conversions(Source *source) {
    source->converts = rewrite_header(source, "#version 310 es", CONVERSIONS_EXTENSION);
}

void source_free(Source *source) {
    for (size_t i = 0; i < source->files.count; i++)
        free(source->files.items[i].text);
    array_free(&source->header.chars);
    array_free(&source->text.chars);
    array_free(&source->tokens);
    array_free(&source->origins);
    array_free(&source->files);
    *source = (Source){0};
}
