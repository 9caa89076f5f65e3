// Times a fixed loop that keeps a core's integer units full, so that any sharing of them shows.
#include "bench/measure/worker/probe.h"

#include "bench/base/clock.h"

#include <stddef.h>
#include <stdint.h>

enum { WARM_UP_STEPS = 1000, TIMED_STEPS = 32000 };

// Eight sums that do not wait for each other. The empty asm stops the compiler from folding them.
__attribute__((noinline)) static void add_in_eight_chains(size_t steps) {
  uint64_t a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
  for (size_t step = 0; step < steps; step++) {
    a += step;
    b += step;
    c += step;
    d += step;
    e += step;
    f += step;
    g += step;
    h += step;
    __asm__ volatile("" : "+r"(a), "+r"(b), "+r"(c), "+r"(d), "+r"(e), "+r"(f), "+r"(g), "+r"(h));
  }
}

double time_probe(void) {
  seconds_now(); // its first call in a process is slow
  add_in_eight_chains(WARM_UP_STEPS);
  const double start = seconds_now();
  add_in_eight_chains(TIMED_STEPS);
  return (seconds_now() - start) * 1e9;
}
