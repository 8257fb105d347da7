#include "app/devtools/inspector.h"

#include "engine/gl/pick.h"
#include "engine/platform/paths.h"
#include "game/ui/overlay.h"

static const Shape *contours_of(Inspector *inspector, const Shape *shape) {
    for (int i = 0; i < MAX_INSPECTED_SHAPES; i++) {
        if (inspector->contours[i].of && inspector->contours[i].of != shape) continue;
        inspector->contours[i].of = shape;
        inspector->contours[i].shape = (Shape){shape->file, shape->params, .small = true,
                                               .shade = "engine/debug/contours.glsl"};
        return &inspector->contours[i].shape;
    }
    return NULL;
}

// They go on the world's list, whose uniforms the shape may read.
static void draw_contours(Inspector *inspector, DrawList *world, Picked picked) {
    Batch batch = *picked.batch;
    const Shape *contours = contours_of(inspector, batch.shape);
    world->mode = DRAW_OVER;
    void *copy = contours ? draw_shapes(world, contours, batch.scale, 1) : NULL;
    if (copy)
        memcpy(copy, batch_instance(world, &batch, picked.instance), batch.shape->params.size);
}

static void describe_cut(StringBuilder *out, const ShapeProgram *program) {
    const char *obstacle = program->obstacle.text;
    if (*obstacle)
        string_append(out, "\n%s:\n%.*s",
                      program->layout.tape ? "Cut only to its outline" : "Not cut",
                      (int)strcspn(obstacle, "\n"), obstacle);
    else
        string_append(out, "\n%s", program->layout.cut ? "Cut" : "One quad, as it is small");
}

static void describe(StringBuilder *out, Programs *programs, const Shape *shape) {
    const char *file = shape_name(shape), *slash = strrchr(file, '/');
    const char *name = slash ? slash + 1 : file;
    string_append(out, "%.*s\n%s/%s", (int)(path_extension(name) - name), name,
                  shader_folder_locate(&programs->folder, file), file);
    Error shown_elsewhere;
    const ShapeProgram *program = programs_get(programs, shape, &shown_elsewhere);
    if (strcmp(file, "engine/sprite.vert") == 0)
        string_append(out, "\nA mesh, coloured by %s", PROP_FACETS.vertex[0]);
    else if (!shape->file || shape->effect)
        string_append(out, "\nNot a distance field");
    else if (program)
        describe_cut(out, program);
}

bool inspector_draw(Inspector *inspector, Graphics *graphics, Error *error) {
    if (!inspector->pointing) {
        inspector_close(inspector);
        return true;
    }
    Pass world;
    Picked picked;
    if (!graphics_world_pass(graphics, &world, error) ||
        !pick_pixel(graphics->renderer, world, &inspector->scratch, inspector->pointer, &picked,
                    error))
        return false;
    if (!picked.batch) return true;
    const Shape *shape = picked.batch->shape;
    StringBuilder text = {0};
    describe(&text, &graphics->renderer->programs, shape);
    if (graphics->effects.post)
        string_append(&text, "\nThen through %s", shape_name(graphics->effects.post));
    if (!text.out_of_memory)
        overlay_draw_label(&graphics->overlay, text.chars.items, inspector->pointer);
    array_free(&text.chars);
    if (shape->file && !shape->effect) draw_contours(inspector, &graphics->list, picked);
    return true;
}

void inspector_close(Inspector *inspector) {
    target_close(&inspector->scratch);
}
