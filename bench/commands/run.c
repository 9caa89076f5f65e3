#include "bench/base/console.h"
#include "bench/base/system.h"
#include "bench/check/check.h"
#include "bench/check/lineups.h"
#include "bench/commands/commands.h"
#include "bench/measure/measure.h"
#include "bench/measure/plan.h"
#include "bench/model/summary.h"
#include "bench/output/folder.h"
#include "bench/output/output.h"
#include "bench/profile/explain.h"
#include "bench/worker/stopwatch.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

int publish(struct run *run, bool with_report) {
  progress_clear();
  summarise(run);
  make_remarks(run);
  save_run(run);
  const char *failures = save_failures(run);
  folder_commit(IN_PLACE_OF_THE_OLD);
  print_run(run);
  printf("%s%s\nSaved in %s\n", failures[0] ? "\n" : "", failures, folder_path());
  if (!run->options->out)
    folder_mark_latest();
  if (with_report && draw_report(folder_path(), NULL) != ALL_WELL)
    return CANNOT_DO;
  return has_faults(run, false) || run->slowdowns.count ? FINDING : ALL_WELL;
}

static void check_usage(struct run *run) {
  const struct options *options = run->options;
  if (!options->problem &&
      (options->size || options->steps || options->inputs.count || options->added.count))
    fail("--size, --steps, --input and --add need --problem");
  if (options->fail_slower && !options->against)
    fail("--fail-slower needs --against");
  if (options->fail_slower) {
    char *end = NULL;
    run->fail_slower = strtod(options->fail_slower, &end) / 100;
    if (*end || options->fail_slower[strspn(options->fail_slower, "0123456789.")])
      fail("--fail-slower takes a number such as 5 or 7.5, not \"%s\"",
           printable(options->fail_slower));
  }
  char out[PATH_MAX], input[PATH_MAX];
  for (size_t i = 0; options->out && i < options->inputs.count; i++)
    if (realpath(options->out, out) && realpath(options->inputs.items[i], input) &&
        strcmp(folder_of(input), out) == 0)
      fail("%s is in the --out folder, which the run would replace",
           printable(options->inputs.items[i]));
}

static bool will_explain(struct run *run) {
  const struct options *options = run->options;
  const bool brief = options->quick || options->against || options->builds.count;
  if (!options->explain && (!options->auto_explain || brief))
    return false;
  const char *obstacle = obstacle_to_counting();
  if (obstacle && options->explain)
    fail("cannot --explain: %s", obstacle);
  if (obstacle)
    run->not_counted = text("Nothing was counted, since %s.", obstacle);
  return !obstacle;
}

int command_run(const struct options *options) {
  static struct run run; // static, since it holds the user's inputs until the end
  run.options = options;
  check_usage(&run);
  const bool explaining = will_explain(&run);
  choose_lineups(&run, options->problem);
  plan_cases(&run, !options->no_scaling);
  defer_interrupts();
  folder_claim(options->out);
  stopwatch_prepare();

  check_before_timing(&run);
  measure_cases(&run);
  if (explaining)
    count_costs(&run, options->explain);
  const int status = publish(&run, options->report);
  return status == ALL_WELL && options->explain && run.not_counted ? CANNOT_DO : status;
}
