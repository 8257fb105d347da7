// cmocka, after the headers that it expects to find.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// Declares a test that has no fixture.
#define TEST(name) static void name(void **fixture __attribute__((unused)))
