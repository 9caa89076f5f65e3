// For tests of what ends the program with a message.
#pragma once

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/system.h"

// After console.h, since cmocka has a macro named fail.
#include "inputs/tests/unit.h"

#include <sys/wait.h>
#include <unistd.h>

// What `attempt` said as it failed, in a process of its own; or "" if it did not fail.
static inline const char *refusal_of(void (*attempt)(const char *path), const char *path) {
  const char *log = work_file("refusal");
  fflush(NULL);
  const pid_t child = start_child();
  if (child == 0) {
    if (!freopen(log, "w", stderr))
      _exit(FINDING);
    attempt(path);
    _exit(ALL_WELL);
  }
  const int status = await_child(child);
  assert_true(WIFEXITED(status));
  assert_int_not_equal(WEXITSTATUS(status), FINDING);
  return WEXITSTATUS(status) == CANNOT_DO ? read_file(log, NULL) : "";
}

static inline void assert_says(const char *message, const char *part) {
  if (!strstr(message, part))
    fail_msg("\"%s\" lacks \"%s\"", message, part);
}
