#include "app/cli/file_checks.h"

#include "app/benchmark/report/report_files.h"
#include "app/cli/table.h"
#include "app/profile/saved_file.h"
#include "engine/platform/files.h"
#include "engine/platform/os.h"
#include "engine/platform/paths.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

// Any other ending is allowed, as a temporary file's name can end in anything.
static bool names_a_format(const char *extension) {
    static const char *const FORMATS[] = {
        ".png",  ".jpg",  ".jpeg", ".gif",  ".webp",   ".avif",   ".bmp",  ".tga",
        ".tif",  ".tiff", ".ppm",  ".ico",  ".svg",    ".pdf",    ".wav",  ".mp3",
        ".ogg",  ".opus", ".flac", ".m4a",  ".aac",    ".aiff",   ".mp4",  ".webm",
        ".mkv",  ".mov",  ".avi",  ".json", ".csv",    ".html",   ".glsl", ".vert",
        ".frag", ".ini",  ".zip",  ".gz",   ".replay", ".course",
    };
    for (size_t i = 0; i < sizeof FORMATS / sizeof *FORMATS; i++)
        if (strcasecmp(extension, FORMATS[i]) == 0) return true;
    return false;
}

static bool has_extension_of(const OptionSpec *output, const char *path) {
    for (const char *const *each = output->extensions; *each; each++)
        if (strcasecmp(path_extension(path), *each) == 0) return true;
    return false;
}

static bool check_extension(const OptionSpec *output, const char *path, Error *error) {
    return has_extension_of(output, path) || !names_a_format(path_extension(path)) ||
           error_set(error, "--%s writes a %s file, so it cannot be '%s'", output->name,
                     option_extensions(output).text, path);
}

// A shader may include a file of any name, so any file in such a folder may be an input.
static bool check_folder(const OptionSpec *output, const char *path, const OptionSpec *input,
                         const char *folder, Error *error) {
    Path target;
    if (!file_has_contents(path) || !path_is_inside(path, folder) ||
        (os_follow_links(path, &target) && has_extension_of(output, target.text)))
        return true;
    return error_set(error,
                     "--%s would replace '%s' in the folder of --%s; use a name ending in %s",
                     output->name, path, input->name, option_extensions(output).text);
}

static bool check_against(const OptionSpec *output, const char *path, const OptionSpec *other,
                          const char *other_path, Error *error) {
    if (other == output) return true;
    if (other->kind == VALUE_FOLDER) return check_folder(output, path, other, other_path, error);
    if (output->may_replace && strcmp(other->name, output->may_replace) == 0) return true;
    if (other->kind == VALUE_OUTPUT && file_is_standard(other_path)) return true;
    return !path_same_file(other_path, path) ||
           error_set(error, "--%s and --%s are the same file, '%s'", other->name, output->name,
                     path);
}

static bool is_saved_data(const char *path) {
    static const struct {
        Folder folder;
        const char *name;
    } SAVED[] = {{FOLDER_SETTINGS, "settings.ini"},
                 {FOLDER_DATA, "records.txt"},
                 {FOLDER_DATA, "current.replay"},
                 {FOLDER_DATA, "last-course.txt"},
                 {FOLDER_DATA, "stages.txt"},
                 {FOLDER_DATA, "window.txt"},
                 {FOLDER_DATA, "best"},
                 {FOLDER_DATA, "unfinished"}};
    for (size_t i = 0; i < sizeof SAVED / sizeof *SAVED; i++) {
        Path saved;
        Error no_home;
        if (saved_path(SAVED[i].folder, SAVED[i].name, &saved, &no_home) &&
            (path_same_file(saved.text, path) || path_is_inside(path, saved.text)))
            return true;
    }
    return false;
}

static bool check_output(const OptionSpec *output, const Options *options, Error *error) {
    const char *path = option_path(output, options, 0);
    if (file_is_standard(path))
        return output->is_text || !isatty(STDOUT_FILENO) ||
               error_set(error, "--%s - would write binary data to the terminal", output->name);
    if (!check_extension(output, path, error)) return false;
    if (file_is_stream(path)) return true;
    for (const OptionSpec *other = OPTIONS; other->name; other++)
        for (int i = 0; option_path(other, options, i); i++)
            if (!check_against(output, path, other, option_path(other, options, i), error))
                return false;
    if (is_saved_data(path))
        return error_set(error, "--%s cannot be '%s', where the game keeps its own data",
                         output->name, path);
    Path target;
    return !os_follow_links(path, &target) || check_extension(output, target.text, error);
}

static bool names_standard_stream(const OptionSpec *option, const Options *options) {
    for (int i = 0; option_path(option, options, i); i++)
        if (file_is_standard(option_path(option, options, i))) return true;
    return false;
}

// Standard input can be read once, and standard output holds one thing. `user` is the option that
// has the stream already, or NULL.
static bool check_stream(ValueKind kind, const char *user, const Options *options, Error *error) {
    for (const OptionSpec *option = OPTIONS; option->name; option++) {
        if (option->kind != kind || !names_standard_stream(option, options)) continue;
        if (user)
            return error_set(error, "--%s and --%s cannot both use standard %s", user, option->name,
                             kind == VALUE_INPUT ? "input" : "output");
        user = option->name;
    }
    return true;
}

// A benchmark's table gives way to its CSV or its page.
bool options_check_files(const Options *options, Error *error) {
    bool benchmark_prints = options->benchmark && (options->json || !report_files_print(options));
    const char *printer = options->trace     ? "trace"
                          : options->summary ? "summary"
                          : benchmark_prints ? "benchmark"
                          : options->check   ? "check"
                                             : NULL;
    if (!check_stream(VALUE_INPUT, NULL, options, error) ||
        !check_stream(VALUE_OUTPUT, printer, options, error))
        return false;
    for (const OptionSpec *option = OPTIONS; option->name; option++)
        if (option->kind == VALUE_OUTPUT && option_path(option, options, 0) &&
            !check_output(option, options, error))
            return false;
    return true;
}
