// A sign's text may hold {jump}, {left} and {right}, which stand for the controls in use.
#pragma once

#include "game/course/parsed_course.h"

// Each reads well after "Jump with" or "Hold". NULL stands for the default key.
typedef struct {
    const char *jump, *left, *right;
} ControlNames;

typedef struct {
    char text[2 * MAX_SIGN_BYTES];
} SignText;

SignText sign_text(const char *sign, ControlNames names);
