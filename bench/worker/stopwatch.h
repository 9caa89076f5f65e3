// Google Benchmark's timed loop, for C.
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

struct timing {
  double wall_ns, cpu_ns; // for one iteration, and all threads; 0 if the work was not run
};

// Times one call of `work`, which does `iterations` units of it.
struct timing stopwatch_time(void (*work)(void *context, size_t iterations), void *context,
                             size_t iterations);

// Lets the library study the machine now, once, and not again in every child.
void stopwatch_prepare(void);

#ifdef __cplusplus
}
#endif
