// Reports as one web page, which has no script and loads nothing.
#pragma once

#include "app/benchmark/report/report.h"
#include "engine/base/string_builder.h"

// `summary` is text for the top of the page, or NULL.
void report_write_html(StringBuilder *out, const Report *reports, int count, const char *summary);
