// Google Benchmark's timed loop, for C.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

struct timing {
  double wall_ns, cpu_ns; // for one iteration; 0 if the work was not run
};

// Times one call of `work`, which does `iterations` units of it. The CPU time is that of the whole
// process, or else of the calling thread.
struct timing stopwatch_time(void (*work)(void *context, size_t iterations), void *context,
                             size_t iterations, bool whole_process);

// Lets the library study the machine now, once, and not again in every child. What it prints
// about clock rates and thread affinity, as on macOS, has no bearing on a slice and is dropped.
void stopwatch_prepare(void);

#ifdef __cplusplus
}
#endif
