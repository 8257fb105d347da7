// Makes the links that carry a course or a replay.
#pragma once

// For an `option` of "course": the page's address and then "#course=CODE". With no address, a
// command that gives that to --course. The caller frees it. NULL if memory ran out or `text` is
// NULL.
char *link_make(const char *option, const char *text, const char *address);
