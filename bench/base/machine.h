// What surrounds a measurement: the CPU, the environment and the build.
#pragma once

#include <stdbool.h>
#include <sys/resource.h>
#include <sys/types.h>

const char *cpu_name(void);
const char *system_name(void);

// How long the process's first thread has been ready to run, and not running. 0 outside Linux.
double ns_waited_for_core(pid_t process);
double ns_of_cpu(const struct rusage *usage);
// The CPU time of this process and of its children that have ended.
double cpu_seconds_so_far(void);

// The bytes that this process could have at best.
double memory_limit(void);
// At least the size that was asked of malloc().
size_t bytes_in_block(void *block);

// Starts the program again without the variables that would change a measurement, if any is set.
// Libraries read them before main(), so unsetting them is not enough.
void restart_in_clean_environment(char *const *argv);

// Written by the build.
extern const char build_version[], build_commit[], build_benchmark_version[];
extern const char build_folder[]; // from the top of the checkout
// CC, and the CPPFLAGS and CFLAGS that were given to make, if any; ends with NULL.
extern const char *const build_command[];
extern const bool build_was_given_cflags;
