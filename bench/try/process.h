// Runs a program on one input, and leaves nothing of it running.
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct command {
  const char *const *words; // ends with NULL
  const char *folder;       // where it runs; NULL for here
  double timeout;
  size_t megabytes; // of resident memory; 0 for no limit
};

// What was printed on one stream.
struct capture {
  char start[1024];
  char last_word[32]; // cut short if longer
  size_t bytes, words, word_length;
};

struct ending {
  bool timed_out, out_of_memory, flooded;
  bool has_read; // from standard input itself; a mapping or /dev/stdin does not show
  int wait_status;
  struct capture output, errors;
  double ns, wall_ns; // `ns` has no waiting for a core
  size_t peak_bytes;  // resident
  // The system counts what the process held before it started the program, while it was a copy of
  // gridbench. Unless the peak is clearly above that, it is only an upper bound.
  bool peak_is_own;
};

struct ending run_program(const struct command *command, const char *input_path);
