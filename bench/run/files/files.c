// Saves and loads a run, part by part.
#include "bench/run/files/files.h"

#include "bench/base/console.h"
#include "bench/run/files/parts.h"

#include <unistd.h>

void save_run(const struct run *run, struct words slowdowns, struct folder *folder) {
  save_catalog(run, folder);
  save_problems(run, folder);
  save_summary(run, folder);
  save_comparisons(run, folder);
  save_samples(run, folder);
  save_code(run, folder);
  save_programs(run, folder);
  save_failures(run, folder);
  save_attachments(run, folder);
  save_facts(run, slowdowns, folder);
}

static void require_complete_run(const char *path) {
  if (access(text("%s/.", path), F_OK) != 0)
    fail("there is no folder %s; `make bench` or `gridbench run` makes a run", printable(path));
  const struct words needed = WORDS("run.csv", "catalog.csv", "summary.csv", "samples.csv");
  FOR_EACH (name, needed)
    if (access(text("%s/%s", path, name), R_OK) != 0)
      fail("%s is not a complete run: cannot read its %s", printable(path), name);
}

struct run *load_run(const char *path) {
  require_complete_run(path);
  struct loading *loading = NEW(struct loading, .run = new_run(), .path = path);
  load_facts(loading);
  loading->summary = read_part(loading, &summary_format);
  check_files(loading);
  load_programs(loading);
  // `try` has programs to show even where it timed none of them.
  if (loading->summary->records.count == 0 && loading->run->programs.count == 0)
    fail("%s/summary.csv: there are no rows", printable(path));
  load_catalog(loading);
  load_cases(loading);
  load_samples(loading);
  load_code(loading);
  load_problems(loading);
  if (loading->format_version < 3)
    load_worded_failures(loading);
  else
    load_failures(loading);
  if (loading->format_version == 1)
    complete_legacy_run(loading);
  else
    load_comparisons(loading);
  // Last, since a reader that misses a cell can say which it is.
  check_cells(loading, loading->facts);
  FOR_EACH (table, loading->parts)
    check_cells(loading, table);
  return loading->run;
}
