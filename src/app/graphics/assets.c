#include "app/graphics/assets.h"

#include "app/graphics/mesh_file.h"
#include "engine/base/hash.h"

#include <cglm/struct.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Path path_of(const Assets *assets, int mesh) {
    Path path;
    if (assets->file) {
        snprintf(path.text, sizeof path.text, "%s", assets->file);
        return path;
    }
    size_t length = strlen(assets->folder);
    snprintf(path.text, sizeof path.text, "%s%s%s.json", assets->folder,
             length && assets->folder[length - 1] == '/' ? "" : "/", MESH_NAMES[mesh]);
    return path;
}

static bool load_file(Assets *assets, int mesh, const char *path, bool announce, Error *error) {
    char *text = mesh_file_read(path, error);
    uint64_t hash = text ? hash_bytes(1, text, strlen(text)) : 0;
    bool same = hash == assets->hashes[mesh];
    bool good = text && (same || mesh_parse(&assets->meshes[mesh], text, path, error));
    free(text);
    assets->hashes[mesh] = good ? hash : 0;
    if (good && !same && announce) fprintf(stderr, "%s: reloaded\n", path);
    return good;
}

typedef struct {
    int found, bad;
} Tally;

// A folder need not have every mesh. One that shows nothing is reported, but is not bad.
static Tally load_files(Assets *assets, bool announce) {
    Tally tally = {0};
    assets->broken = false;
    for (int i = 0; i < assets->models.mesh_count; i++) {
        Path path = path_of(assets, i);
        if (!file_is_standard(path.text)) watch_add(&assets->watch, path.text);
        if (!assets->file && !file_exists(path.text)) continue;
        tally.found++;
        Error error;
        bool loaded = load_file(assets, i, path.text, announce, &error);
        if (loaded && mesh_file_check_visible(&assets->meshes[i], path.text, &error)) continue;
        if (announce || loaded) fprintf(stderr, "%s\n", error.text);
        if (!loaded || !tally.bad) assets->error = error;
        assets->broken = true;
        tally.bad += !loaded;
    }
    return tally;
}

bool assets_open(Assets *assets, const Options *options, Error *error) {
    *assets = (Assets){.folder = options->assets, .file = options->mesh};
    assets->models = assets->file
                         ? (Models){assets->meshes, .mesh_count = 1, .facets = &PROP_FACETS}
                         : props_models(assets->meshes);
    if (!assets->file && !props_load(assets->meshes, error)) return false;
    if (!assets->file && !assets->folder) return true;
    Tally tally = load_files(assets, false);
    if (tally.found == 0)
        return error_at(error, assets->folder, 0,
                        "not a folder with any of the game's meshes, such as grass.json. For any "
                        "other format, %s",
                        MESH_EXPORT_ADVICE);
    if (tally.bad == 0) return true;
    if (assets->file || options->action != ACTION_PLAY)
        return error_set(error, "%s", assets->error.text);
    fprintf(stderr, "%s\n", assets->error.text);
    return true;
}

void assets_close(Assets *assets) {
    for (int i = 0; i < MESH_COUNT; i++)
        mesh_free(&assets->meshes[i]);
    watch_free(&assets->watch);
}

bool assets_poll(Assets *assets) {
    if (!watch_changed(&assets->watch)) return false;
    load_files(assets, true);
    return true;
}

bool assets_report_too_large(Assets *assets, const Mesh *mesh) {
    vec3s size = glms_vec3_sub(mesh->max, mesh->min);
    Error before = assets->broken ? assets->error : (Error){""};
    assets->broken = true;
    error_at(&assets->error, path_of(assets, (int)(mesh - assets->meshes)).text, 0,
             "too much to draw: this mesh is %g by %g by %g tiles, in %d triangles; the game's are "
             "about 1 tile each way",
             size.x, size.y, size.z, mesh->triangle_count);
    return strcmp(before.text, assets->error.text) != 0;
}
