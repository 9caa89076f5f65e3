#include "bench/commands/commands.h"

#include "bench/base/console.h"
#include "bench/base/system.h"
#include "bench/base/text.h"
#include "bench/measure/check.h"
#include "bench/measure/measure.h"
#include "bench/measure/plan.h"
#include "bench/measure/stopwatch.h"
#include "bench/model/summary.h"
#include "bench/output/failures.h"
#include "bench/output/folder.h"
#include "bench/output/save.h"
#include "bench/output/table.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

// Enough to reach every kind of trial; the timed slices check the rest as they go.
enum { TRIALS_BEFORE_TIMING = 200 };

int publish(struct run *run, bool with_report) {
  progress_clear();
  summarise(run);
  save_run(run);
  const char *faults = save_faults(run);
  folder_commit();
  print_run(run);
  printf("%s%s\nSaved in %s\n", faults[0] ? "\n" : "", faults, folder_path());
  if (!run->options->out)
    folder_mark_latest();
  if (with_report && draw_report(folder_path()) != ALL_WELL)
    return CANNOT_DO;
  return has_faults(run) ? FINDING : ALL_WELL;
}

static void protect_inputs(const struct options *options) {
  char out[PATH_MAX], input[PATH_MAX];
  for (size_t i = 0; options->out && i < options->inputs.count; i++)
    if (realpath(options->out, out) && realpath(options->inputs.items[i], input) &&
        strcmp(input, text("%s/%s", out, base_name(input))) == 0)
      fail("%s is in the --out folder, which the run would replace",
           printable(options->inputs.items[i]));
}

int command_run(const struct options *options) {
  static struct run run; // static, since it holds the user's inputs until the end
  run.options = options;
  choose_lineups(&run, options->problem);
  plan_cases(&run);
  protect_inputs(options);
  defer_interrupts();
  folder_claim(options->out);
  stopwatch_prepare();

  const double work_in_check = 0.3;
  double total = work_in_check * (double)run.lineup_count;
  for (const struct bench_case *at = run.cases; at; at = at->next)
    total += work_in(at);
  progress_start(total);
  for (size_t i = 0; i < run.lineup_count; i++) {
    progress_stage(text("%s: checking answers", run.lineups[i].problem->name));
    check_before_timing(&run.lineups[i], options->seed, TRIALS_BEFORE_TIMING);
    progress_advance(work_in_check);
  }
  for (struct bench_case *at = run.cases; at; at = measure_from(at, options->seed))
    progress_stage(text("%s: %s%s%s", at->lineup->problem->name, at->family.name,
                        at->suite == MAIN_SUITE ? "" : ", sweeping the ",
                        at->suite == MAIN_SUITE ? "" : suite_names[at->suite]));
  return publish(&run, options->report);
}
