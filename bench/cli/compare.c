// `gridbench compare`: strategies against others or their previous versions, or two saved runs.
#include "bench/base/console.h"
#include "bench/base/progress.h"
#include "bench/base/system.h"
#include "bench/cli/commands.h"
#include "bench/cli/edits.h"
#include "bench/explain/explain.h"
#include "bench/measure/check/check.h"
#include "bench/measure/check/failures.h"
#include "bench/measure/counts.h"
#include "bench/measure/measure.h"
#include "bench/measure/warnings.h"
#include "bench/module/versions.h"
#include "bench/report/report.h"
#include "bench/run/files/files.h"

#include <sys/stat.h>

static bool is_folder(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static int compare_runs(const struct options *options) {
  const struct words folders = options->operands;
  if (folders.count != 2 || !is_folder(folders.items[0]) || !is_folder(folders.items[1]))
    fail("a saved run can be compared only with another; give two folders");
  if (options->problem || options->families.count || options->explain || options->isa ||
      options->size || options->steps || options->rounds || options->pool)
    fail("those options are for timing strategies, and not for saved runs");
  print_two_runs(load_run(folders.items[0]), folders.items[0], load_run(folders.items[1]),
                 folders.items[1]);
  return ALL_WELL;
}

// A kept version that fails today is no finding. Its edit is then shown as not compared.
static bool has_finding(const struct plan *plan, const struct choice *choice) {
  return has_faults(plan, !choice->is_older_kept);
}

static int report_failures(const struct plan *plan, const struct choice *choice) {
  progress_clear();
  fputs(publish_failures(plan), stdout);
  bool has_new_answers = false;
  FOR_EACH (contender, plan->contenders)
    has_new_answers |= contender->fault.other_version != NULL;
  if (has_new_answers && choice->is_older_kept)
    printf("If the new answers are the right ones, forget the older version:\n    rm -r %s\n",
           shell_word(history_folder(choice->today)));
  return FINDING;
}

static void print_edits(const struct plan *plan, const struct choice *choice) {
  struct comparisons shown = {0};
  FOR_EACH (edit, choice->edits) {
    struct comparison *comparison = allocate_forever(1, sizeof *comparison);
    FOR_EACH (at, plan->main_suite) // the older version may lack a family
      if (!comparison->baseline)
        *comparison = comparison_for(edit, at);
    APPEND(shown, comparison);
  }
  progress_clear();
  print_comparison(plan->run, choice->remarks, shown);
}

int command_compare(const struct options *options) {
  FOR_EACH (operand, options->operands)
    if (is_folder(operand))
      return compare_runs(options);
  const char *obstacle = options->explain ? obstacle_to_counting() : NULL;
  if (obstacle)
    fail("cannot --explain: %s", obstacle);
  struct plan *plan = start_plan(options);
  const struct choice choice = choose_edits(options);
  plan_comparison(plan, choice.edits, choice.older_build);

  defer_interrupts();
  check_before_timing(plan);
  if (has_finding(plan, &choice))
    return report_failures(plan, &choice);
  prepare_main_suite(plan);
  time_edits(plan, keep_only_edits(plan, choice.edits));
  if (has_finding(plan, &choice))
    return report_failures(plan, &choice);
  if (options->explain)
    count_rows(plan, true);

  add_warnings(plan);
  print_edits(plan, &choice);
  remember_version(choice.today, timing_options(options), choice.has_changed);
  return plan->run->not_counted ? CANNOT_DO : ALL_WELL;
}
