// A report for people to read.
#pragma once

#include "app/benchmark/report/report.h"
#include "engine/base/string_builder.h"

// The version and the GL driver.
void report_write_system(StringBuilder *out, const Report *report);

void report_write_text(StringBuilder *out, const Report *report);
