#include "engine/gl/shader_audit.h"

#include "engine/base/spelling.h"
#include "engine/platform/folders.h"
#include "engine/platform/paths.h"

#include <stdio.h>
#include <strings.h>

// The folder may be any at all, such as a home folder.
enum { MAX_DEPTH = 4, MAX_ENTRIES = 4096, MAX_REPORTED = 4 };

typedef struct {
    char name[SOURCE_NAME_SIZE];
    const char *root;
    bool used;
} FoundFile;

typedef struct {
    ShaderFolder *folder;
    ARRAY(const char *) known; // the names that the client reads
    ARRAY(FoundFile) found;    // on disk, with other names
    const char *root, *subfolder;
    int depth, entries;
} Audit;

bool shader_audit_outdated(ShaderFolder *folder, Error *error) {
    for (const OutdatedShader *old = folder->options.outdated; old && old->name; old++) {
        char *text = folder->files.read(folder, old->name, error);
        if (!text) return false;
        free(text);
    }
    error->text[0] = '\0';
    return true;
}

static bool is_known(const Audit *audit, const char *name, size_t length) {
    for (size_t i = 0; i < audit->known.count; i++)
        if (strncmp(audit->known.items[i], name, length) == 0) return true;
    return false;
}

static bool has_extension(const char *name, const char *const *extensions) {
    while (*extensions && strcasecmp(path_extension(name), *extensions) != 0)
        extensions++;
    return *extensions;
}

static const char *likely_name(const Audit *audit, const char *name) {
    return spelling_nearest_file(name, audit->known.items, audit->known.count);
}

// Notes, pictures and editors' backups may lie beside shaders.
static bool seems_a_shader(const Audit *audit, const char *name) {
    static const char *const SHADERS[] = {".glsl", ".frag", ".vert", ".fs", ".vs", ".fsh", NULL};
    static const char *const OTHERS[] = {".bak", ".orig", ".old", ".tmp", ".swp",  ".md",
                                         ".png", ".jpg",  ".gif", ".mp4", ".webm", NULL};
    if (strchr("~#", name[strlen(name) - 1]) || has_extension(name, OTHERS)) return false;
    return has_extension(name, SHADERS) || likely_name(audit, name);
}

static void visit(void *context, const char *entry);

static void walk(Audit *audit, const char *path, const char *subfolder) {
    if (audit->depth == MAX_DEPTH) return;
    const char *outer = audit->subfolder;
    if (audit->depth <= 1) watch_add(&audit->folder->listings, path);
    audit->subfolder = subfolder;
    audit->depth++;
    folder_list(path, visit, audit);
    audit->depth--;
    audit->subfolder = outer;
}

static void visit(void *context, const char *entry) {
    Audit *audit = context;
    FoundFile file = {.root = audit->root};
    Path path;
    int length = snprintf(file.name, sizeof file.name, "%s%s%s", audit->subfolder,
                          *audit->subfolder ? "/" : "", entry);
    if (*entry == '.' || ++audit->entries > MAX_ENTRIES || length >= (int)sizeof file.name ||
        strcmp(file.name, THEMES_FOLDER) == 0 || !path_join(audit->root, file.name, &path))
        return;
    if (folder_exists(path.text))
        walk(audit, path.text, file.name);
    else if (!is_known(audit, file.name, sizeof file.name) && seems_a_shader(audit, file.name))
        (void)array_push(&audit->found, file);
}

// A folder of the user's own from which anything is included is a library, and is used in part.
static void mark_used(Audit *audit, const char *name) {
    size_t folder = strcspn(name, "/") + 1;
    bool library = name[folder - 1] && !is_known(audit, name, folder);
    for (FoundFile *file = audit->found.items; file < audit->found.items + audit->found.count;
         file++)
        file->used |= strncmp(file->name, name, library ? folder : sizeof file->name) == 0;
}

static void follow_includes(Audit *audit, bool es) {
    for (size_t i = 0; i < audit->known.count; i++) {
        Source source;
        Error reported_when_built;
        source_load(&source, &audit->folder->files, (const char *[]){audit->known.items[i], NULL},
                    es, &reported_when_built);
        for (size_t file = 1; file < source.files.count; file++)
            mark_used(audit, source.files.items[file].name);
        source_free(&source);
    }
}

static void describe(const Audit *audit, const FoundFile *file, StringBuilder *out) {
    static const char *const STAGES[] = {".vert", ".frag", NULL};
    const char *likely = likely_name(audit, file->name);
    string_append(out, "%s/%s: nothing uses this file", file->root, file->name);
    if (likely) string_append(out, "; did you mean %s?", likely);
    if (likely && has_extension(file->name, STAGES) && !has_extension(likely, STAGES))
        string_append(out, " A shape is one .glsl file, which defines sdf and paint");
    const char *const *optional = audit->folder->options.optional;
    for (int i = 0; !likely && optional && optional[i]; i++)
        string_append(out, "%s%s", i ? " or " : "; include it, or name an effect ", optional[i]);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(((const FoundFile *)a)->name, ((const FoundFile *)b)->name);
}

static void report(Audit *audit, Error *warning) {
    StringBuilder out = {0};
    int count = 0;
    qsort(audit->found.items, audit->found.count, sizeof(FoundFile), compare_names);
    for (size_t i = 0; i < audit->found.count; i++) {
        if (audit->found.items[i].used || ++count > MAX_REPORTED) continue;
        if (count > 1) string_append(&out, "\n");
        describe(audit, &audit->found.items[i], &out);
    }
    if (count > MAX_REPORTED) string_append(&out, "\nand %d more", count - MAX_REPORTED);
    if (out.chars.count) error_set(warning, "%s", out.chars.items);
    array_free(&out.chars);
}

static bool list_known(Audit *audit) {
    const ShaderFolderOptions *options = &audit->folder->options;
    bool listed = options->embedded;
    for (const char *const *name = options->optional; listed && name && *name; name++)
        listed = array_push(&audit->known, *name);
    for (EmbeddedShader each = {0}; listed && embedded_shader_next(options->embedded, &each);)
        listed = shader_is_in_theme(each.file.name) || array_push(&audit->known, each.file.name);
    return listed;
}

bool shader_audit_unused(ShaderFolder *folder, bool es, Error *warning) {
    Audit audit = {folder};
    warning->text[0] = '\0';
    bool listed = list_known(&audit);
    for (int i = 0; listed && (audit.root = shader_folder_on_disk(folder, i)); i++)
        walk(&audit, audit.root, "");
    if (audit.found.count) {
        follow_includes(&audit, es);
        report(&audit, warning);
    }
    array_free(&audit.known);
    array_free(&audit.found);
    return !*warning->text;
}
