#include "app/run/course_file.h"

#include "engine/platform/files.h"
#include "game/course/course_text.h"
#include "game/course/library.h"

#include <stdlib.h>

const Course *course_load(const char *path, int *last_line, Error *error) {
    char *text = file_read_text(path, MAX_COURSE_BYTES, error);
    const Course *course = text ? library_add(path, text, last_line, error) : NULL;
    free(text);
    return course;
}
