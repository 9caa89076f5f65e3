// Standard error: messages, and progress as a bar on a terminal or as plain lines elsewhere.
#pragma once

#include <stdbool.h>

enum exit_status {
  ALL_WELL,
  FINDING,   // the code under test gave a wrong answer, crashed, hung or had a regression
  CANNOT_DO, // bad usage, bad input, a missing tool or a failed write
};

__attribute__((format(printf, 1, 2))) void say(const char *format, ...);
// Says why the command cannot do its job, and exits.
__attribute__((format(printf, 1, 2))) _Noreturn void fail(const char *format, ...);

// Whether a file descriptor leads to a terminal that understands escape sequences.
bool is_terminal(int stream);

// Work is in any unit; the time left follows from the share that is done.
void progress_start(double total_work);
void progress_stage(const char *label);
void progress_advance(double work);
void progress_clear(void);
