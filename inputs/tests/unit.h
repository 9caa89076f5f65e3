// cmocka, after the headers that it needs.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// cmocka 2 has deprecated this, and cmocka 1 lacks what takes its place.
#ifdef assert_int_in_range
#undef assert_in_range
#define assert_in_range assert_int_in_range
#endif

#undef stop // cmocka 2 takes this name for something that no test uses

#define TEST(name) static void name(__attribute__((unused)) void **state)
