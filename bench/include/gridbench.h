// All that a problem's own file needs. `gridbench new FILE.c` writes an example to start from.
//
//   PROBLEM(.size = 1000, ...)     once, at the start of a line; the fields are below
//   FAMILY(function, "purpose")    `void *function(struct shape shape, struct rng *rng)` makes one
//                                  input with malloc, off the clock. The first is the headline
//   STRATEGY(function, ...)        takes a pointer to the input, and returns nothing, an integer or
//                                  a floating-point number. The first is the reference
//   OUTPUT(pointer, count)         in a family: strategies write this array, and each solve finds
//                                  it as the family left it
//   OUTPUT(pointer, room, .length_returned = true)
//                                  only as many elements as the strategy returns are its answer
//   SCRATCH(pointer, count)        strategies may write this too, and it is no part of the answer
#pragma once

#include "inputs/output.h"
#include "inputs/rng.h"
#include "inputs/shape.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// The fields of PROBLEM. Only the first is required.
struct gridbench_problem {
  int64_t size;     // the size that is ranked
  const char *unit; // what the size counts, such as "numbers"
  int64_t smallest,
      largest;   // the sizes that the families take; 1 and 100 times `size` if not given
  int64_t steps; // a second number, `shape.steps`, with a sweep of its own
  const char *steps_unit;
  bool rate; // units a second stand beside the time; as GB/s if the unit is "bytes"
  // Floating-point answers agree within this share of the larger, or this much near 0.
  double tolerance;
  // Judges the outputs in place of the reference, where several answers are right.
  bool (*verify)(const void *input);
  // Makes an input of a file that is given to --input, as a family would.
  void *(*from_bytes)(const uint8_t *bytes, size_t length);
  const char *description;
};

// A FAMILY or a STRATEGY line. The first four fields are those that STRATEGY may give.
struct gridbench_line {
  const char *idea;          // one sentence
  const char *builds_on;     // the strategy that it is compared with; the first, if not given
  bool tuned;                // as fast as possible, where a plain strategy shows one idea
  const char *plain_version; // for a tuned strategy, the plain one with the same idea

  const char *name, *purpose;
  void *(*make)(struct shape shape, struct rng *rng);
  int64_t (*solve)(const void *input);
  enum gridbench_kind returns;
};

// The rest is how the macros work.

enum { GRIDBENCH_MOST_LINES = 64 };
extern const struct gridbench_problem gridbench_problem;
extern const struct gridbench_line *const gridbench_lines[GRIDBENCH_MOST_LINES];
void gridbench_start_input(const struct rng *rng);
void gridbench_declare(struct gridbench_output output);

// Constructors run in no reliable order. So there is a row of slots, which are tentative
// definitions and hold zeros, and each line initialises the next.
// clang-format off
#define GRIDBENCH_TEN(X, tens)                                                                     \
  X(tens##0) X(tens##1) X(tens##2) X(tens##3) X(tens##4)                                           \
  X(tens##5) X(tens##6) X(tens##7) X(tens##8) X(tens##9)
#define GRIDBENCH_SLOTS(X)                                                                         \
  GRIDBENCH_TEN(X, ) GRIDBENCH_TEN(X, 1) GRIDBENCH_TEN(X, 2) GRIDBENCH_TEN(X, 3)                   \
  GRIDBENCH_TEN(X, 4) GRIDBENCH_TEN(X, 5) X(60) X(61) X(62) X(63)
// clang-format on
#define GRIDBENCH_DECLARE_SLOT(n) static const struct gridbench_line gridbench_slot_##n;
#define GRIDBENCH_POINT_AT_SLOT(n) &gridbench_slot_##n,
#define GRIDBENCH_FILL_SLOT(n)                                                                     \
  _Static_assert((n) < GRIDBENCH_MOST_LINES, "a file has at most 64 families and strategies");     \
  static const struct gridbench_line gridbench_slot_##n
#define GRIDBENCH_SLOT(n) GRIDBENCH_FILL_SLOT(n)

#define PROBLEM(...)                                                                               \
  GRIDBENCH_SLOTS(GRIDBENCH_DECLARE_SLOT)                                                          \
  const struct gridbench_line *const gridbench_lines[] = {                                         \
      GRIDBENCH_SLOTS(GRIDBENCH_POINT_AT_SLOT)};                                                   \
  const struct gridbench_problem gridbench_problem = {__VA_ARGS__}

// clang-format off
#define GRIDBENCH_KIND_OF(value)                                                                   \
  _Generic((__typeof__(value) *)0,                                                                 \
      void *: GRIDBENCH_NOTHING,                                                                   \
      float *: GRIDBENCH_FLOATING, double *: GRIDBENCH_FLOATING,                                   \
      long double *: GRIDBENCH_FLOATING,                                                           \
      signed char *: GRIDBENCH_SIGNED, short *: GRIDBENCH_SIGNED, int *: GRIDBENCH_SIGNED,         \
      long *: GRIDBENCH_SIGNED, long long *: GRIDBENCH_SIGNED,                                     \
      bool *: GRIDBENCH_UNSIGNED, char *: GRIDBENCH_UNSIGNED,                                      \
      unsigned char *: GRIDBENCH_UNSIGNED, unsigned short *: GRIDBENCH_UNSIGNED,                   \
      unsigned *: GRIDBENCH_UNSIGNED, unsigned long *: GRIDBENCH_UNSIGNED,                         \
      unsigned long long *: GRIDBENCH_UNSIGNED,                                                    \
      default: GRIDBENCH_OTHER)
// clang-format on

// A floating-point answer travels as its bits.
static inline int64_t gridbench_bits_of(double value) {
  int64_t bits = 0;
  memcpy(&bits, &value, sizeof bits);
  return bits;
}

// A strategy may take a pointer that is not const.
static inline void *gridbench_writable(const void *input) {
  void *same = NULL;
  memcpy(&same, &input, sizeof same);
  return same;
}

// The functions that wrap a family and a strategy are external, so that each can be linked alone to
// see whether its code has changed.
#define FAMILY(...) GRIDBENCH_FAMILY(__VA_ARGS__, )
#define GRIDBENCH_FAMILY(function, ...)                                                            \
  void *gridbench_family_##function(struct shape gridbench_shape, struct rng *gridbench_rng);      \
  void *gridbench_family_##function(struct shape gridbench_shape, struct rng *gridbench_rng) {     \
    gridbench_start_input(gridbench_rng);                                                          \
    return function(gridbench_shape, gridbench_rng);                                               \
  }                                                                                                \
  GRIDBENCH_SLOT(__COUNTER__) = {                                                                  \
      .name = #function, .make = gridbench_family_##function, .purpose = "" __VA_ARGS__}

#define STRATEGY(...) GRIDBENCH_STRATEGY(__VA_ARGS__, )
#define GRIDBENCH_STRATEGY(function, ...)                                                          \
  enum { gridbench_kind_##function = GRIDBENCH_KIND_OF(function(gridbench_writable(NULL))) };      \
  _Static_assert(gridbench_kind_##function != (int)GRIDBENCH_OTHER,                                \
                 "a strategy returns nothing, an integer or a floating-point number, and writes "  \
                 "anything else to an OUTPUT");                                                    \
  int64_t gridbench_strategy_##function(const void *gridbench_input);                              \
  int64_t gridbench_strategy_##function(const void *gridbench_input) {                             \
    void *gridbench_argument = gridbench_writable(gridbench_input);                                \
    __extension__ const __auto_type gridbench_result = __builtin_choose_expr(                      \
        gridbench_kind_##function < (int)GRIDBENCH_NOTHING, function(gridbench_argument),          \
        ((void)function(gridbench_argument), 0));                                                  \
    return gridbench_kind_##function == (int)GRIDBENCH_FLOATING                                    \
               ? gridbench_bits_of((double)gridbench_result)                                       \
               : (int64_t)gridbench_result;                                                        \
  }                                                                                                \
  GRIDBENCH_SLOT(__COUNTER__) = {.name = #function,                                                \
                                 .solve = gridbench_strategy_##function,                           \
                                 .returns = (enum gridbench_kind)gridbench_kind_##function,        \
                                 __VA_ARGS__}

#define OUTPUT(...) GRIDBENCH_OUTPUT(__VA_ARGS__, )
#define SCRATCH(pointer, count) GRIDBENCH_OUTPUT(pointer, count, .is_scratch = true)
#define GRIDBENCH_OUTPUT(pointer, elements, ...)                                                   \
  gridbench_declare((struct gridbench_output){.name = #pointer,                                    \
                                              .start = (pointer),                                  \
                                              .count = (size_t)(elements),                         \
                                              .element_size = sizeof *(pointer),                   \
                                              .kind = GRIDBENCH_KIND_OF(*(pointer)),               \
                                              __VA_ARGS__})
