// The files that --csv and --report ask for.
#pragma once

#include "app/benchmark/report/report.h"

// Whether the outputs can be written, so that a long run can fail before it starts.
bool report_files_check(const Options *options, Error *error);

// Whether one of them takes standard output, and so the place of the printed report.
bool report_files_print(const Options *options);

// `summary` is text for the top of the page, or NULL.
bool report_files_write(const Options *options, const Report *reports, int count,
                        const char *summary, Error *error);
