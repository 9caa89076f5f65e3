// Reads the clocks.
#include "bench/base/clock.h"

#include <stddef.h>

double ns_on(clockid_t clock) {
  struct timespec now = {0};
  clock_gettime(clock, &now);
  return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

double seconds_now(void) {
  return ns_on(CLOCK_MONOTONIC) * 1e-9;
}

// A coarse clock stands still during most short spins.
bool is_fine_grained(clockid_t clock) {
  enum { SPINS = 20, MOST_UNSEEN = 2 };
  const double spin_seconds = 20e-6;
  size_t unseen = 0;
  for (size_t spin = 0; spin < SPINS; spin++) {
    const double before = ns_on(clock);
    const double end = seconds_now() + spin_seconds;
    while (seconds_now() < end)
      continue;
    unseen += ns_on(clock) <= before;
  }
  return unseen <= MOST_UNSEEN;
}
