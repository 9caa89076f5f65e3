// Ever smaller parts of a sequence, for the edits that shrink a counterexample.
#pragma once

#include <stddef.h>

struct span {
  size_t begin, end;
};

// Span 0 is all of `length` items, 1 and 2 its halves, 3 to 6 its quarters, and so on.
// They come out empty once single items have had their turn.
static inline struct span nth_span(size_t n, size_t length) {
  size_t parts = 1;
  while (n >= parts) {
    n -= parts;
    parts *= 2;
  }
  if (parts >= 2 * length)
    return (struct span){0, 0};
  return (struct span){.begin = n * length / parts, .end = (n + 1) * length / parts};
}
