// The versions of a strategy's or a problem's file that `compare` has timed. The last two different
// ones are kept in the user's cache folder, for each file, problem, compiler and set of flags.
// `strategies` are today's: one of a built-in problem, or all of a problem's file.
#pragma once

#include "bench/module/module.h"

struct version {
  struct modules strategies;
  const char *timed_at; // "2026-12-29 14:03:10", in local time
  const char *options;  // as they were given to remember_version()
};
enum age { LAST_VERSION, VERSION_BEFORE };

// NULL if there is none. One that is damaged is dropped, with a message.
const struct version *kept_version(struct modules strategies, enum age age);
// If the code has changed, the last version becomes the one before. Says so if that fails.
void remember_version(struct modules strategies, const char *options, bool has_changed);
// The folder in which they are kept.
const char *history_folder(struct modules strategies);
