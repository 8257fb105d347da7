// The course file that the player has opened: watches it, and shows its mistakes and what the
// solver makes of it. A zeroed CourseEditor has no file; course_editor_free releases any other.
#pragma once

#include "app/session/background_solver.h"
#include "engine/platform/os.h"
#include "engine/platform/watch.h"
#include "game/view/scene.h"

typedef struct {
    Path path;
    Watch watch;
    const Course *course; // the last good one, or NULL if there has been none
    int last_line;        // of its drawing
    Error mistake;        // empty while the file is good
    BackgroundSolver background;
} CourseEditor;

// Whether the file is meant as a course, by its name or its first word.
bool course_editor_suits(const char *path);

// Both are false, with `mistake` set, if the file is not good. It is watched either way.
bool course_editor_open(CourseEditor *editor, const char *path);
bool course_editor_reload(CourseEditor *editor);

void course_editor_free(CourseEditor *editor);

// Whether that is a run on the file's course.
bool course_editor_owns(const CourseEditor *editor, Setup setup);

// Draws nothing for a run on another course.
void course_editor_draw(const CourseEditor *editor, const Scene *scene, const FrameInput *frame,
                        DrawList *overlay);
