// CPU time in short laps. The CPU clocks take a system call, which is as long as a short window and
// disturbs the next. But a wait for a core is always long, so a short lap goes by the wall clock,
// and the CPU clock is read only after a long one.
#pragma once

// The process's CPU time where that works, or else the thread's, or else the wall clock.
enum clock_kind { CPU_CLOCK, THREAD_CLOCK, WALL_CLOCK };

// Call this before any timing job. It tests the CPU clocks, and returns the one that will be used.
enum clock_kind choose_clock(void);
// For the rest of this worker's life.
void use_wall_clock(void);
// What a lap of nothing takes. It is taken off every lap.
double empty_lap_ns(void);

struct laps {
  double started;             // the present lap, on the wall clock
  double wall_then, cpu_then; // when the CPU clock was last read
};
struct lap {
  double ns, wall_ns;
};

struct laps start_laps(void);
// Ends a lap, and starts the next.
struct lap take_lap(struct laps *laps);
