#include "app/run/course_file.h"

#include "app/run/link.h"
#include "engine/base/link_data.h"
#include "engine/platform/files.h"
#include "game/course/library.h"
#include "game/course/parsed_course.h"

#include <stdlib.h>
#include <string.h>

#define LINK_KEY "#course="

bool course_source_is_link(const char *source) {
    return link_code(source, LINK_KEY) && !file_exists(source);
}

const char *course_source_name(const char *source) {
    return course_source_is_link(source) ? "link" : source;
}

const Course *course_load(const char *source, int *last_line, Error *error) {
    char *text = course_source_is_link(source)
                     ? link_decode(link_code(source, LINK_KEY), MAX_COURSE_BYTES, error)
                     : file_read_text(source, MAX_COURSE_BYTES, error);
    const Course *course =
        text ? library_add(course_source_name(source), text, last_line, error) : NULL;
    free(text);
    return course;
}

char *course_link(const Course *course, const char *address, Error *error) {
    char *link = link_make("course", course->text, address);
    if (link && strlen(link) <= MAX_LINK_BYTES) return link;
    error_set(error, link ? "This course is too large for a link: send its file" : "out of memory");
    free(link);
    return NULL;
}
