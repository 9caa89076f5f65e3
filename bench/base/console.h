// Messages on standard error, and the exit status.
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
