// The descriptors: all that the harness knows about problems and their strategies.
#pragma once

#include "inputs/format.h"
#include "inputs/output.h"

#include <inttypes.h>
#include <string.h>

struct strategy {
  const char *problem, *name; // from the folder and the file; only the unit tests have them
  int64_t (*solve)(const void *input);
  const char *idea;      // one sentence
  const char *builds_on; // a strategy's name, or NULL
  bool tuned;            // as fast as possible, where a plain strategy shows one idea
  // For a tuned strategy, the name of the plain one with the same idea; or NULL.
  const char *plain_version;
};

struct known_answer {
  const char *input;
  int64_t answer;
};

// A picture is a grid, with row 0 at the top, in layers.
enum layer {
  CELL_LAYER,  // what a cell holds; 0 is empty
  PATH_LAYER,  // points to join, in the order given
  MARK_LAYER,  // cells to cross out
  FOCUS_LAYER, // cells that cause the work; the others are then drawn pale
};

struct picture_point {
  enum layer layer;
  size_t column, row;
  int64_t value;
};

// Takes a picture, one point at a time.
struct canvas {
  void (*add)(void *context, struct picture_point point);
  void *context;
};

// How the report shows one input of each family.
struct pictures {
  struct shape shape; // small enough to take in at a glance
  uint64_t seed;
  const char *caption; // says what the layers show
  void (*draw)(const void *input, struct canvas canvas);
};

// A few words that stand beside one strategy in the table.
struct remark {
  const char *strategy, *text;
};

struct problem {
  const struct format *format;

  // The rest is optional.

  const char *name, *description;
  // The rules, as plainly as they can be written. Narrates the game unless `trace` is NULL. Without
  // it, the first strategy is the reference.
  int64_t (*reference)(const void *input, FILE *trace);
  const struct known_answer *known_answers; // ends with one that has no input
  const char *default_strategy;
  size_t pool; // how many inputs a case has; without it, a megabyte's worth

  double judge_seconds; // the judge's limits for one input
  size_t judge_megabytes;
  // Enough to solve it by. These two are paragraphs, each ending with '\n'.
  const char *rules, *input_format;
  // Lines of at most 40 columns for a fixed-width font, each ending with '\n': a drawing that goes
  // with the rules, and a whole input with its answer.
  const char *example, *whole_example;
  const char *link; // the URL of the judge's statement
  const struct pictures *pictures;
  struct remark remark;

  // bench/include/gridbench.h explains these.
  bool shows_rate;
  double tolerance;
  bool (*verify)(const void *input);
  void *(*from_bytes)(const uint8_t *bytes, size_t length);

  // The harness sets these.
  const char *file; // the problem's own file, as it was typed; NULL for one in impl/
  enum gridbench_kind returns;
};

// What a command is given for the problem.
static inline const char *typed_name(const struct problem *problem) {
  return problem->file ? problem->file : problem->name;
}

enum { LONGEST_ANSWER = 32 };

// A floating-point answer is kept as its bits.
static inline const char *spell_answer(enum gridbench_kind kind, int64_t answer,
                                       char digits[LONGEST_ANSWER]) {
  double floating = 0;
  memcpy(&floating, &answer, sizeof floating);
  if (kind == GRIDBENCH_FLOATING)
    snprintf(digits, LONGEST_ANSWER, "%.17g", floating);
  else
    snprintf(digits, LONGEST_ANSWER, kind == GRIDBENCH_UNSIGNED ? "%" PRIu64 : "%" PRId64, answer);
  return digits;
}
