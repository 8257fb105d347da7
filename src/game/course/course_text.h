// Course files; docs/courses.md describes the format.
#pragma once

#include "engine/base/error.h"
#include "game/course/parsed_course.h"

// `name` is for messages, which start NAME:LINE:COLUMN:. NULL on failure.
ParsedCourse *course_parse(const char *name, const char *text, Error *error);
void course_free(ParsedCourse *parsed);
