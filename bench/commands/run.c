// `gridbench run`: checks, times and ranks the strategies, and saves the run.
#include "bench/base/console.h"
#include "bench/base/system.h"
#include "bench/check/check.h"
#include "bench/check/lineups.h"
#include "bench/commands/commands.h"
#include "bench/measure/measure.h"
#include "bench/measure/plan.h"
#include "bench/model/changes.h"
#include "bench/model/remarks.h"
#include "bench/model/summary.h"
#include "bench/output/folder.h"
#include "bench/output/output.h"
#include "bench/profile/explain.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static double read_gate(const struct options *options) {
  if (!options->against)
    fail("--fail-slower needs --against");
  char *end = NULL;
  const double percent = strtod(options->fail_slower, &end);
  if (*end || options->fail_slower[strspn(options->fail_slower, "0123456789.")])
    fail("--fail-slower takes a number such as 5 or 7.5, not \"%s\"",
         printable(options->fail_slower));
  if (options->rounds && options->rounds < FEWEST_FOR_INTERVAL)
    fail("with fewer than %d rounds there is no confidence interval, so --fail-slower could "
         "never fail; raise --rounds, or leave it out",
         FEWEST_FOR_INTERVAL);
  return percent / 100;
}

static void check_usage(const struct options *options) {
  if (!options->problem && (options->size || options->steps || options->inputs.count ||
                            options->added.count || options->sweeps.count))
    fail("--size, --steps, --input, --add and --sweep need --problem");
  if (options->sweeps.count && (options->no_scaling || options->against || options->builds.count))
    fail("--sweep cannot go with --no-scaling, --build or --against, which leave sweeps out");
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

// Returns the account of any failures.
static const char *save(const struct run *run) {
  progress_clear();
  save_run(run);
  const char *failures = save_failures(run);
  folder_commit(IN_PLACE_OF_THE_OLD);
  if (!run->options->out)
    folder_mark_latest();
  return failures;
}

static int exit_status_of(const struct run *run) {
  if (has_faults(run, false) || gate_of(run) == GATE_FAILED)
    return FINDING;
  if (gate_of(run) != NO_GATE && tally_changes(run).compared == 0)
    return CANNOT_DO;
  return run->options->explain && run->not_counted ? CANNOT_DO : ALL_WELL;
}

int command_run(const struct options *options) {
  static struct run run; // static, since it holds the user's inputs until the end
  run.options = options;
  check_usage(options);
  if (options->fail_slower)
    run.fail_slower = read_gate(options);
  const bool explaining = will_explain(&run);
  choose_lineups(&run, options->problem);
  plan_cases(&run, !options->no_scaling);
  defer_interrupts();
  folder_claim(options->out);

  check_before_timing(&run);
  measure_cases(&run);
  summarise(&run);
  judge_noise(&run);
  make_remarks(&run);

  // Saved before the counting too, so that nothing can cost a finished measurement.
  const char *failures = save(&run);
  if (explaining) {
    count_costs(&run, options->explain);
    save(&run);
  }
  print_run(&run);
  printf("%s%s\nSaved in %s\n", failures[0] ? "\n" : "", failures, folder_path());
  const bool undrawn = options->report && draw_report(folder_path(), NULL) != ALL_WELL;
  if (options->against)
    print_tally(&run);
  return undrawn ? CANNOT_DO : exit_status_of(&run);
}
