// All that the harness knows about one problem's inputs.
#pragma once

#include "inputs/rng.h"
#include "inputs/shape.h"

#include <stdio.h>

struct reader;

struct limit {
  const char *meaning;
  int64_t least, judge, most; // the second is ranked; only that is required
  bool odd;
};

// With the defaults for what it leaves out. One that is left out whole is always 1.
static inline struct limit completed_limit(struct limit limit) {
  const int64_t usual_range = 100;
  const int64_t largest = INT64_C(1) << 53; // a run's files keep it exactly
  if (limit.judge == 0)
    return (struct limit){.least = 1, .judge = 1, .most = 1};
  if (limit.least == 0)
    limit.least = 1;
  if (limit.most == 0)
    limit.most = limit.judge < largest / usual_range ? usual_range * limit.judge : largest;
  return limit;
}

// A family's one whole-number setting: the N of FAMILY:N.
struct setting {
  const char *meaning; // what N counts, such as "cells in a group"
  int64_t usual;       // N where none is given
  // N runs from 1 to this. A larger N is treated as this one.
  int64_t (*most)(struct shape shape);
  // Like a family's `generate`, and never given a value out of range.
  void *(*generate)(struct shape shape, int64_t value, struct rng *rng);

  // The rest is optional.

  const int64_t *sweep; // the rising values that `make bench` sweeps; ends with 0
  int64_t sweep_steps;  // the steps of a sweep over N, or 0 for the judge's maximum
};

struct family {
  const char *name;
  const char *purpose;
  // Takes every accepted shape, and is judge-legal wherever the shape is. A family with a setting
  // has none, so call it through generate() below.
  void *(*generate)(struct shape shape, struct rng *rng);
  bool sweep_size, sweep_steps;
  const struct setting *setting; // or NULL
  int64_t value;                 // N, which the harness sets in its own copy; 0 means `usual`
};

struct format {
  struct limit size;
  const struct family *families; // ends with a nameless one

  // The rest is optional.

  struct limit steps;
  // The text form, in which a judge gives an input. Such an input is a single block for free().
  // Need not check for failure, except before it allocates: see reader.h.
  void *(*read)(struct reader *reader);
  void (*write)(const void *input, FILE *file);
  struct shape (*shape_of)(const void *input);

  // Whatever the judge guarantees besides size and steps.
  bool (*keeps_guarantees)(const void *input);
  // An input built to trip a wrong solution. Only a `wild` one may break the guarantees.
  void *(*probe)(struct shape shape, bool wild, struct rng *rng);
  // The input made strictly simpler in the edit-th way, boldest first; NULL where that way
  // does not apply.
  void *(*simplify)(const void *input, size_t edit);
  // The n-th of a few accepted inputs whose lengths, positions, counts and sums overflow 8 and
  // 16 bits, or NULL after the last. They are checked before every run, so they must be cheap even
  // for the plainest strategy.
  void *(*large)(size_t n);
};

static inline bool has_text_form(const struct format *format) {
  return format->read != NULL;
}

static inline bool has_steps(const struct format *format) {
  return format->steps.most > 1;
}

static inline struct shape smallest_shape(const struct format *format) {
  return (struct shape){.size = format->size.least, .steps = format->steps.least};
}

static inline struct shape judge_shape(const struct format *format) {
  return (struct shape){.size = format->size.judge, .steps = format->steps.judge};
}

// A format has at least one.
static inline size_t family_count(const struct format *format) {
  size_t count = 1;
  while (format->families[count].name)
    count++;
  return count;
}

static inline bool within_judge_limits(const struct format *format, struct shape shape) {
  return shape.size <= format->size.judge && shape.steps <= format->steps.judge;
}

static inline bool is_judge_legal(const struct format *format, const void *input) {
  return within_judge_limits(format, format->shape_of(input)) &&
         (!format->keeps_guarantees || format->keeps_guarantees(input));
}

// The N that a family with a setting really uses at this shape.
static inline int64_t setting_value(const struct family *family, struct shape shape) {
  const int64_t wanted = family->value ? family->value : family->setting->usual;
  const int64_t most = family->setting->most(shape);
  return wanted < most ? wanted : most;
}

static inline void *generate_from(const struct family *family, struct shape shape,
                                  struct rng *rng) {
  if (family->setting)
    return family->setting->generate(shape, setting_value(family, shape), rng);
  return family->generate(shape, rng);
}

static inline void *generate(const struct family *family, struct shape shape, uint64_t seed) {
  return generate_from(family, shape, &(struct rng){seed});
}

// Prints a grid of one-digit numbers as a judge would.
static inline void write_digits(const uint8_t *cells, size_t rows, size_t columns, FILE *file) {
  for (size_t i = 0; i < rows * columns; i++) {
    putc('0' + cells[i], file);
    putc((i + 1) % columns ? ' ' : '\n', file);
  }
}
