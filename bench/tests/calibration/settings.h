// What `make calibrate` may define before it includes one of the strategies in this folder.
#pragma once

#include "bench/tests/borrow.h"

#ifndef EXTRA_PERCENT
#define EXTRA_PERCENT 0
#endif
// It changes the module's bytes, and nothing that the module does.
#ifndef EDITION
#define EDITION "1"
#endif

// Volatile, so that the code is the same whatever the share is.
static const volatile uint32_t extra_percent = EXTRA_PERCENT;

// True in that share of the calls. A slice is a new process with few calls, so each starts at
// another point of the cycle, which it takes from its first input's address.
static inline bool is_extra_solve_due(const void *input) {
  static uint32_t owed_percent = UINT32_MAX;
  if (owed_percent == UINT32_MAX)
    owed_percent = (uint32_t)rng_between(&(struct rng){(uintptr_t)input}, 0, 99);
  owed_percent += extra_percent;
  const bool is_due = owed_percent >= 100;
  owed_percent %= 100;
  return is_due;
}
