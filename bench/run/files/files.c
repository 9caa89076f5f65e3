// Saves and loads a run, part by part.
#include "bench/run/files/files.h"

#include "bench/base/console.h"
#include "bench/run/files/parts.h"
#include "bench/run/files/programs.h"

#include <sys/stat.h>
#include <unistd.h>

void save_run(const struct run *run, struct folder *folder) {
  save_catalog(run, folder);
  save_problems(run, folder);
  save_summary(run, folder);
  save_comparisons(run, folder);
  save_samples(run, folder);
  save_code(run, folder);
  save_programs(run, folder);
  FOR_EACH (attachment, run->attachments)
    stage_text(folder, attachment->name, attachment->content);
  save_facts(run, folder);
}

static void require_complete_run(const char *path) {
  struct stat status;
  if (stat(path, &status) != 0 || !S_ISDIR(status.st_mode))
    fail("there is no folder %s; `make bench` or `gridbench run` makes a run", printable(path));
  const struct words needed = WORDS("run.csv", "catalog.csv", "summary.csv", "samples.csv");
  FOR_EACH (name, needed)
    if (access(text("%s/%s", path, name), R_OK) != 0)
      fail("%s is not a complete run: cannot read its %s", printable(path), name);
}

struct run *load_run(const char *path) {
  require_complete_run(path);
  struct run *run = new_run();
  struct loading *loading = NEW(struct loading, .run = run, .path = path);
  load_facts(loading);
  check_lengths(loading);
  load_catalog(loading);
  load_summary(loading);
  load_programs(run, path);
  // `try` has programs to show even where it timed none of them.
  if (run->programs.count == 0) {
    if (loading->summary.count == 0)
      fail("%s/summary.csv: there are no rows", printable(path));
    trim_catalog(loading);
  }
  load_samples(loading);
  load_code(loading);
  load_problems(loading);
  if (loading->format_version < FORMAT_VERSION)
    complete_legacy_run(loading);
  else
    load_comparisons(loading);
  return run;
}
