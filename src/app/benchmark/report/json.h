// A report for scripts. docs/benchmark.md lists the fields.
#pragma once

#include "app/benchmark/report/report.h"

#include <cJSON.h>

// Rounded, so that it prints briefly.
cJSON *json_number(double value);
void json_add_number(cJSON *object, const char *name, double value);

// A double cannot hold every seed, so its digits are written as they are.
void json_add_seed(cJSON *object, uint64_t seed);

// Returns a new object at the end of the array.
cJSON *json_add_element(cJSON *array);

// Prints it, and frees it.
bool json_print(cJSON *json, Error *error);

// The version, the GL driver and the shaders.
void report_add_system(cJSON *json, const Report *report);

void report_add_json(cJSON *json, const Report *report);
