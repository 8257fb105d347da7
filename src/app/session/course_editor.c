#include "app/session/course_editor.h"

#include "app/run/course_file.h"
#include "engine/platform/files.h"
#include "engine/platform/paths.h"
#include "game/course/drawing.h"
#include "game/run/replay_text.h"
#include "game/ui/banner.h"
#include "game/ui/hud/hud_canvas.h"
#include "game/view/marks.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

bool course_editor_suits(const char *path) {
    if (strcasecmp(path_extension(path), ".course") == 0) return true;
    Error error;
    char *text = file_read_text(path, MAX_REPLAY_BYTES, &error);
    Words words = {0};
    for (Line line = {.next = text ? text : ""}; words.count == 0 && line_next(&line);)
        words = line_words(line);
    free(text);
    return strcmp(words.word[0], "beholder-course") == 0;
}

bool course_editor_open(CourseEditor *editor, const char *path) {
    course_editor_free(editor);
    snprintf(editor->path.text, sizeof editor->path.text, "%s", path);
    watch_add(&editor->watch, path);
    return course_editor_reload(editor);
}

bool course_editor_reload(CourseEditor *editor) {
    const Course *course = course_load(editor->path.text, &editor->last_line, &editor->mistake);
    if (!course) return false;
    editor->course = course;
    editor->mistake = (Error){0};
    return true;
}

void course_editor_free(CourseEditor *editor) {
    watch_free(&editor->watch);
    background_solver_free(&editor->background);
    *editor = (CourseEditor){0};
}

bool course_editor_owns(const CourseEditor *editor, Setup setup) {
    return editor->course && setup.course && setup.course->id == editor->course->id;
}

typedef struct {
    char text[160];
} Status;

static Status describe_finish(const CourseEditor *editor, const Solution *solution) {
    Status status;
    TextPlace place = drawing_ground_place(editor->last_line, solution->furthest);
    int rate = rules_for(solution->route.setup).ticks_per_second;
    if (solution->finish == VERDICT_FOUND)
        snprintf(status.text, sizeof status.text, "Solver: %.2f s",
                 (double)solution->route.ticks / rate);
    else
        snprintf(status.text, sizeof status.text, "Solver: %s after line %d, column %d",
                 solution->finish == VERDICT_IMPOSSIBLE ? "impossible" : "no way found", place.line,
                 place.column);
    return status;
}

static void draw_status(const CourseEditor *editor, const Solution *solution,
                        const FrameInput *frame, DrawList *overlay) {
    Status status = {"Solving..."};
    if (editor->background.phase == SOLVER_OUT_OF_MEMORY)
        status = (Status){"Solver: out of memory"};
    if (solution) status = describe_finish(editor, solution);
    size_t used = strlen(status.text);
    if (solution && editor->background.phase == SOLVED && solution->coins > 0)
        snprintf(status.text + used, sizeof status.text - used, " · %d of %d coins",
                 solution->coins - (int)solution->missed.count, solution->coins);
    float unit = hud_unit(overlay);
    hud_plate(&(HudCanvas){overlay, frame, unit, 0}, status.text, 3 * unit, 17 * unit,
              (PlateStyle){2.8f, ALIGN_LEFT, overlay->width - 6 * unit, .opacity = 1});
}

void course_editor_draw(const CourseEditor *editor, const Scene *scene, const FrameInput *frame,
                        DrawList *overlay) {
    if (!course_editor_owns(editor, frame->run->setup)) return;
    const BackgroundSolver *background = &editor->background;
    const Solution *solution =
        background->course_id == editor->course->id ? background_solver_solution(background) : NULL;
    if (!frame->hide_hud && solution) marks_draw(scene, frame, solution, overlay);
    if (!frame->hide_hud) draw_status(editor, solution, frame, overlay);
    if (*editor->mistake.text) banner_draw(overlay, editor->mistake.text, 0);
}
