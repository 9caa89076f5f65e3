// All that the harness knows about one problem's inputs. An input is a single block for free().
#pragma once

#include "inputs/rng.h"

#include <stdio.h>

struct reader;

struct shape {
  int64_t size, steps;
};

struct limit {
  const char *meaning;
  int64_t least, judge, most; // the judge's maximum, then this project's
  bool odd;
};

struct family {
  const char *name;
  const char *purpose;
  // Takes every accepted shape, and is judge-legal wherever the shape is.
  void *(*generate)(struct shape shape, struct rng *rng);
  bool sweep_size, sweep_steps;
};

struct format {
  struct limit size, steps;
  const struct family *families; // ends with a nameless one
  // Need not check for failure, except before it allocates: see reader.h.
  void *(*read)(struct reader *reader);
  void (*write)(const void *input, FILE *file);
  struct shape (*shape_of)(const void *input);

  // The rest is optional.

  // Whatever the judge guarantees besides size and steps.
  bool (*keeps_guarantees)(const void *input);
  // An input built to trip a wrong solution. Only a `wild` one may break the guarantees.
  void *(*probe)(struct shape shape, bool wild, struct rng *rng);
  // The input made strictly simpler in the edit-th way, boldest first; NULL where that way
  // does not apply.
  void *(*simplify)(const void *input, size_t edit);
};

static inline struct shape smallest_shape(const struct format *format) {
  return (struct shape){format->size.least, format->steps.least};
}

static inline struct shape judge_shape(const struct format *format) {
  return (struct shape){format->size.judge, format->steps.judge};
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

static inline void *generate(const struct family *family, struct shape shape, uint64_t seed) {
  return family->generate(shape, &(struct rng){seed});
}

// Prints a grid of one-digit numbers as a judge would.
static inline void write_digits(const uint8_t *cells, size_t rows, size_t columns, FILE *file) {
  for (size_t i = 0; i < rows * columns; i++) {
    putc('0' + cells[i], file);
    putc((i + 1) % columns ? ' ' : '\n', file);
  }
}
