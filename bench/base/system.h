// The process and its surroundings: signals, children and a folder to work in.
#pragma once

#include "bench/base/text.h"

#include <sys/types.h>

// From here on Ctrl-C and similar signals only set a flag, and heed_interrupt() acts on it:
// it runs the clean-ups, then dies of the same signal.
void defer_interrupts(void);
void heed_interrupt(void);
// Runs at exit or on an interrupt, newest first, and never in a child.
void on_leaving(void (*clean_up)(void));
// Runs on an interrupt alone, before the clean-ups. NULL takes it back.
void on_interrupt(void (*last_step)(void));
// Runs the clean-ups now, and lets interrupts act at once again.
void stop_deferring(void);

// A path in a temporary folder, which is removed on leaving. So it defers interrupts.
const char *work_file(const char *name);
// Creates an empty folder there, whose name starts with `name`.
const char *new_work_folder(const char *name);
// Why programs cannot be built and run in that folder, and what to do about it; or NULL.
const char *obstacle_to_building(void);
// Ends the program if there is such an obstacle. Call it before building anything.
void require_room_to_build(void);
// Ends the program after a failed build, blaming the folder if it has such an obstacle.
_Noreturn void fail_to_build(const char *message);

size_t usable_cores(void);
// The child has the default signal actions, leaves no core file and, on Linux, dies with us.
pid_t start_child(void);
// Waits for the child, and returns its wait status.
int await_child(pid_t child);
// The command that runs a script, given by its path in the checkout.
struct words script(const char *path, struct words arguments);
// The command with its standard output and standard error sent to a file.
struct words logged(struct words command, const char *log_path);
struct words words_until_null(const char *const *items);

// An interrupt ends a command at once, with all that it has started. Returns the exit status.
int run_command(struct words command);
// Returns what the command prints, or NULL if it fails. It needs no temporary folder.
const char *output_of(struct words command);
// One on each core, skipping empty ones. Returns the index of the first that failed, or `count`.
// Those before it have all succeeded.
size_t run_commands(const struct words *commands, size_t count);
// "signal 11 (Segmentation fault)" or "exit status 3".
const char *describe_end(int wait_status);
