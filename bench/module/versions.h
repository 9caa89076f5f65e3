// The versions of a strategy's file that `compare` has timed. The last two different ones are kept
// in the user's cache folder, by the file's path, the compiler and its flags.
#pragma once

#include "bench/module/module.h"

struct previous_version {
  const struct module *module; // NULL if there is none
  const char *timed_at;        // "2026-12-29 14:03:10", in local time
  const char *obstacle;        // why there is none, worded to follow "since"
};

// The last version that was remembered and whose code differs from this one's.
struct previous_version previous_version_of(const struct module *module);
// Returns NULL, or why it could not be kept.
const char *remember_version(const struct module *module);
