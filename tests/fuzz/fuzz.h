// Each other file here checks one parser, by defining fuzz_text. tools/fuzz feeds it through
// libFuzzer; the ordinary tests feed it the files in inputs/NAME, which include every finding.
#pragma once

#include "engine/base/error.h"

#include <stdbool.h>

// The text is the target's to change. It ends the process if something does not hold.
void fuzz_text(char *text);

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *condition, const char *file, int line);

// Whether the message starts with `start`, and is safe to print on a terminal.
bool fuzz_says(const Error *error, const char *start);
