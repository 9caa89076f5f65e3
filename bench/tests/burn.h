// For test strategies whose time is known in advance, so that a test can check the clock and the
// arithmetic without asserting any speed.
#pragma once

#include <stdint.h>
#include <time.h>

static inline int64_t thread_ns(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

// Uses that much CPU time.
static inline void burn_ns(int64_t ns) {
  const int64_t end = thread_ns() + ns;
  while (thread_ns() < end)
    continue;
}
