#include "app/profile/last_course.h"

#include "app/profile/saved_file.h"
#include "app/run/replay_file.h"

static const char NAME[] = "last-course.txt";

bool last_course_load(Setup *course) {
    Path path;
    Replay replay;
    Error ignored;
    if (!saved_path(FOLDER_DATA, NAME, &path, &ignored) ||
        !replay_load(path.text, &replay, &ignored))
        return false;
    *course = setup_afresh(replay.setup);
    replay_free(&replay);
    return true;
}

void last_course_save(Setup course) {
    Setup stored;
    Path path;
    Error ignored;
    if (last_course_load(&stored) && setup_same_course(stored, course) &&
        stored.course == course.course)
        return;
    if (saved_path(FOLDER_DATA, NAME, &path, &ignored) && folder_prepare(path.text, &ignored))
        replay_save(path.text, &(Replay){setup_afresh(course)}, &ignored);
}
