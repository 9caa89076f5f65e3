// What surrounds a measurement: the CPU, the environment and the build.
#pragma once

const char *cpu_name(void);
const char *system_name(void);

// Keeps this process and its new children on the core that it is on, so that rivals share one.
// Does nothing outside Linux.
void pin_to_core(void);
void unpin(void);

// Stops glibc from handing freed memory back to the kernel. Whether it does depends on the heap's
// history, and would charge some strategies for page faults on every solve, and others never.
void keep_freed_memory(void);

// Starts the program again without the variables that would change a measurement, if any is set.
// Libraries read them before main(), so unsetting them is not enough.
void restart_in_clean_environment(char *const *argv);

// Written by the build.
extern const char build_version[], build_commit[], build_compiler[], build_flags[],
    build_benchmark_version[];
