// Google Benchmark's timed loop, for C.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

struct timed_work {
  void *context;
  size_t iterations;
  void (*solve)(void *context, size_t iterations);
  // These are not timed. They run after the library's own setting up, and before its tidying.
  void (*before)(void *context);
  void (*after)(void *context);
  bool whole_process; // the CPU time is that of all threads, and not of the calling one
};

struct timing {
  double wall_ns, cpu_ns; // for one iteration; 0 if the work was not run
};

struct timing stopwatch_time(const struct timed_work *work);

// Lets the library study the machine now, once, and not again in every child. What it prints
// about clock rates and thread affinity, as on macOS, has no bearing on a slice and is dropped.
void stopwatch_prepare(void);

#ifdef __cplusplus
}
#endif
