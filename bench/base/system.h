// The process and its surroundings: its own files, signals and children.
#pragma once

#include <stdbool.h>
#include <sys/types.h>

void remember_self(const char *argv0);
const char *self_path(void);
const char *self_as_typed(void);

// From here on Ctrl-C and its kin only set a flag, and heed_interrupt() acts on it:
// it runs the clean-ups, then dies of the same signal.
void defer_interrupts(void);
void heed_interrupt(void);
// Runs at exit or on an interrupt, newest first, and never in a child.
void on_leaving(void (*clean_up)(void));

// The child has the default signal actions, leaves no core file and, on Linux, dies with us.
pid_t start_child(void);
// Waits for the child, and returns its wait status.
int await_child(pid_t child);
// Runs a shipped shell script, whose arguments end with NULL, and returns its exit status.
int run_script(const char *path, ...);
// "signal 11 (Segmentation fault)" or "exit status 3".
const char *describe_end(int wait_status);

void remove_tree(const char *path);
