// The clock that times the slices.
#pragma once

// The process's CPU time where that works, or else the thread's, or else the wall clock.
enum clock_kind { CPU_CLOCK, THREAD_CLOCK, WALL_CLOCK };

// Call this before any timing job. It tests the CPU clocks, and returns the one that will be used.
enum clock_kind prepare_timing(void);
