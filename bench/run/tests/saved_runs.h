// For tests that save runs, or spoil a copy of one and load it.
#pragma once

#include "bench/base/tests/refusal.h"

#include "bench/run/files/files.h"
#include "bench/run/find.h"

#define SAVED "bench/run/tests/saved/"

static inline const char *new_path(void) {
  static size_t serial;
  serial++;
  return work_file(text("run-%zu", serial));
}

static inline const char *saved(const struct run *run) {
  struct folder *folder = claim_folder(new_path());
  save_run(run, (struct words){0}, folder);
  publish(folder, IN_PLACE_OF_THE_RUN);
  return folder_path(folder);
}

static inline const char *copy_of(const char *path) {
  const char *copy = new_path();
  assert_int_equal(run_command(WORDS("/bin/cp", "-R", path, copy)), 0);
  return copy;
}

static inline const char *file_in(const char *path, const char *name) {
  return read_file(text("%s/%s", path, name), NULL);
}

// Replaces every `from` in one of a run's files, and returns `path`.
static inline const char *edited(const char *path, const char *name, const char *from,
                                 const char *to) {
  assert_says(file_in(path, name), from);
  write_file(text("%s/%s", path, name), replaced(file_in(path, name), from, to));
  return path;
}

// The first row with that label in the main suites.
static inline struct row *row_labelled(const struct run *run, const char *label) {
  const struct cases cases = all_cases(run);
  FOR_EACH (at, cases)
    FOR_EACH (row, at->rows)
      if (strcmp(label_of(row->strategy, row->build), label) == 0)
        return row;
  fail_msg("there is no row %s", label);
  abort();
}
