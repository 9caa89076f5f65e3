// The parts of an input that strategies write. A problem's own file sees these names, so each has a
// prefix.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// What a strategy returns, or an array holds.
enum gridbench_kind {
  GRIDBENCH_SIGNED,
  GRIDBENCH_UNSIGNED,
  GRIDBENCH_FLOATING,
  GRIDBENCH_NOTHING,
  GRIDBENCH_OTHER, // such as a struct, which is compared byte by byte
};

struct gridbench_output {
  const char *name; // as the family wrote it: "in->values"
  void *start;
  size_t count, element_size;
  enum gridbench_kind kind;
  bool is_scratch;      // it is no part of the answer
  bool length_returned; // only as many elements as the strategy returns are its answer
};
