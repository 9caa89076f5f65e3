// Chooses the CPU clock, and reads it as seldom as it can.
#include "bench/measure/worker/laps.h"

#include "bench/base/clock.h"
#include "bench/run/stats.h"

static const double long_lap_ns = 30000;

static enum clock_kind clock_in_use = WALL_CLOCK;
static double empty_ns;

static double cpu_ns(void) {
  static const clockid_t clocks[] = {[CPU_CLOCK] = CLOCK_PROCESS_CPUTIME_ID,
                                     [THREAD_CLOCK] = CLOCK_THREAD_CPUTIME_ID,
                                     [WALL_CLOCK] = CLOCK_MONOTONIC};
  return ns_on(clocks[clock_in_use]);
}

struct laps start_laps(void) {
  struct laps laps;
  laps.cpu_then = cpu_ns();
  laps.wall_then = ns_on(CLOCK_MONOTONIC);
  laps.started = laps.wall_then;
  return laps;
}

struct lap take_lap(struct laps *laps) {
  const double now = ns_on(CLOCK_MONOTONIC);
  const double wall_ns = now - laps->started - empty_ns;
  laps->started = now;
  if (wall_ns < long_lap_ns)
    return (struct lap){.ns = wall_ns, .wall_ns = wall_ns};
  // Whatever the two clocks have drifted apart since, they did so in this lap. The process may also
  // be made to wait just as it has read its CPU time, which belongs to no lap.
  const double drift_ns = (cpu_ns() - laps->cpu_then) - (now - laps->wall_then);
  *laps = start_laps();
  return (struct lap){.ns = wall_ns + drift_ns, .wall_ns = wall_ns};
}

void use_wall_clock(void) {
  clock_in_use = WALL_CLOCK;
}

double empty_lap_ns(void) {
  return empty_ns;
}

// The mean of a batch is right even under a clock that ticks more slowly than a lap takes.
static double time_empty_laps(void) {
  enum { BATCHES = 9, LAPS = 100 };
  double means[BATCHES] = {0};
  for (size_t batch = 0; batch < BATCHES; batch++) {
    struct laps laps = start_laps();
    for (size_t lap = 0; lap < LAPS; lap++)
      means[batch] += take_lap(&laps).wall_ns / (double)LAPS;
  }
  return quantile(means, BATCHES, 0);
}

enum clock_kind choose_clock(void) {
  if (is_fine_grained(CLOCK_PROCESS_CPUTIME_ID))
    clock_in_use = CPU_CLOCK;
  else if (is_fine_grained(CLOCK_THREAD_CPUTIME_ID))
    clock_in_use = THREAD_CLOCK;
  empty_ns = time_empty_laps();
  return clock_in_use;
}
