// expand_shader es|core FOLDER: writes every view's shaders into FOLDER as a driver gets them, both
// as their authors wrote them and as the engine rewrites them. tools/lint checks them there.
#include "engine/draw/ui.h"
#include "engine/shape/shape_source.h"
#include "game/view/diorama/props.h"
#include "game/view/scene.h"
#include "game/view/shaders.h"

#include <stdio.h>

typedef struct {
    ShaderFolder shaders;
    const char *folder;
    bool es;
    ARRAY(const Shape *) done;
    Error error;
} Job;

static bool write_source(Job *job, const Source *source, const Shape *shape, const char *ending) {
    const char *name = shape_name(shape), *slash = strrchr(name, '/');
    StringBuilder path = {0}, text = {0};
    string_append(&path, "%s/%zu-%s%s", job->folder, job->done.count, slash ? slash + 1 : name,
                  ending);
    string_append(&text, "%s%s", source->header.chars.items, source->text.chars.items);
    bool written = !path.out_of_memory && !text.out_of_memory &&
                   file_write(path.chars.items, text.chars.items, text.chars.count, &job->error);
    array_free(&path.chars);
    array_free(&text.chars);
    return written;
}

static bool write_shape(Job *job, const Shape *shape) {
    for (size_t i = 0; i < job->done.count; i++)
        if (job->done.items[i] == shape) return true;
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the array is one of pointers
    bool good = array_push(&job->done, shape);
    for (int as_written = 0; good && as_written < 2; as_written++) {
        ShapeSource source;
        good = shape_source_load(&source, shape, &job->shaders.files,
                                 (Dialect){job->es, INTERPOLATE_FLAT, as_written}, &job->error) &&
               write_source(job, &source.vertex, shape, as_written ? ".written.vert" : ".vert") &&
               write_source(job, &source.fragment, shape, as_written ? ".written.frag" : ".frag");
        shape_source_free(&source);
    }
    return good;
}

// A stretch of Classic has every kind of thing that the views draw.
static bool write_views(Job *job, Sprites *sprites) {
    static Scene scene;
    DrawList list = {0};
    Run run = run_start((Setup){MODE_CLASSIC, 1});
    bool good = true;
    for (int i = 0; good && i < 40 * VIEW_COUNT; i++) {
        run.previous.x = run.state.x += BLOCK_WIDTH;
        scene_draw(
            &scene,
            &(FrameInput){&run, .alpha = 1, .view = i % VIEW_COUNT, .width = 640, .height = 360},
            sprites, &list);
        for (size_t batch = 0; good && batch < list.batches.count; batch++)
            good = write_shape(job, list.batches.items[batch].shape);
    }
    draw_list_free(&list);
    return good && write_shape(job, &CIRCLE_SHAPE) && write_shape(job, &FILL_SHAPE) &&
           write_shape(job, &PROP_FACETS);
}

int main(int argc, char **argv) {
    static Job job = {.error = {"usage: expand_shader es|core FOLDER"}};
    static Mesh meshes[MESH_COUNT];
    static Sprites sprites;
    static Models models;
    models = props_models(meshes);
    sprites.models = &models;
    job.folder = argc == 3 ? argv[2] : NULL;
    job.es = argc == 3 && strcmp(argv[1], "es") == 0;
    if (job.folder && shader_folder_open(&job.shaders, game_shaders(NULL), &job.error) &&
        props_load(meshes, &job.error) && write_views(&job, &sprites))
        return 0;
    fprintf(stderr, "%s\n", job.error.text);
    return 1;
}
