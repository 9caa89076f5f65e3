// Google Benchmark's timed loop, for C.
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

struct timed_work {
  void *context;
  size_t iterations;
  // Returns the nanoseconds that it has spent on the clock.
  double (*solve)(void *context, size_t iterations);
  // These are not timed. They run after the library's own setting up, and before its tidying.
  void (*before)(void *context);
  void (*after)(void *context);
};

// The nanoseconds for one iteration; 0 if the work was not run.
double stopwatch_time(const struct timed_work *work);

// Lets the library study the machine now, once, and not again in every child. What it prints
// about clock rates and thread affinity, as on macOS, has no bearing on a slice and is dropped.
void stopwatch_prepare(void);

#ifdef __cplusplus
}
#endif
