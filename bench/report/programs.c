// The section that leads the page of a run of `try`, from programs.csv.
#include "bench/report/programs.h"

#include "bench/report/page.h"

static const struct table *programs_of(const struct saved_run *run) {
  return read_table(run->folder, "programs.csv", (struct words){0});
}

bool has_programs(const struct saved_run *run) {
  return programs_of(run)->count > 0;
}

void plot_programs(struct gallery *gallery, const struct saved_run *run) {
  (void)gallery;
  (void)run;
}

void write_programs(const struct saved_run *run, const struct gallery *gallery) {
  const struct table *programs = programs_of(run);
  write_heading(2, text("Programs for %s", run->problems->name), "Programs");
  write_figure(find_figure(gallery, run->problems, "programs", ""), "programs");
  start_table("programs", "Each program that was tried", programs->columns);
  for (size_t i = 0; i < programs->count; i++)
    write_row(
        (struct words){.items = programs->records[i].cells, .count = programs->columns.count});
}
