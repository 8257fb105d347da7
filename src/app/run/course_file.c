#include "app/run/course_file.h"

#include "engine/base/link_data.h"
#include "engine/base/string_builder.h"
#include "engine/platform/files.h"
#include "game/course/library.h"
#include "game/course/parsed_course.h"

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
    char *code = link_encode(course->text);
    bool too_long = code && strlen(code) > MAX_LINK_BYTES;
    StringBuilder link = {.out_of_memory = !code || too_long};
    if (code && address) string_append(&link, "%s" LINK_KEY "%s", address, code);
    if (code && !address) string_append(&link, "beholder --course \"" LINK_KEY "%s\"", code);
    free(code);
    char *text = string_finish(&link);
    if (!text)
        error_set(error, too_long ? "this course is too large for a link: share its file"
                                  : "out of memory");
    return text;
}
