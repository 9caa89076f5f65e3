// `gridbench run`: checks, times and ranks the strategies, and saves the run.
#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/progress.h"
#include "bench/base/system.h"
#include "bench/cli/commands.h"
#include "bench/explain/explain.h"
#include "bench/measure/check/check.h"
#include "bench/measure/check/failures.h"
#include "bench/measure/counts.h"
#include "bench/measure/measure.h"
#include "bench/measure/warnings.h"
#include "bench/report/report.h"
#include "bench/run/files/files.h"
#include "bench/run/find.h"
#include "bench/run/judge.h"
#include "bench/run/summary.h"

#include <limits.h>

// Static, since an interrupt saves what they have so far.
static struct plan *plan;
static struct folder *folder;

static double gate_threshold_in(const struct options *options) {
  if (!options->against)
    fail("--fail-slower needs --against");
  char *end = NULL;
  const double percent = strtod(options->fail_slower, &end);
  if (*end || options->fail_slower[strspn(options->fail_slower, "0123456789.")])
    fail("--fail-slower takes a number such as 5 or 7.5, not \"%s\"",
         printable(options->fail_slower));
  if (options->rounds && options->rounds < FEWEST_FOR_INTERVAL)
    fail("with fewer than %d rounds there is no confidence interval, so --fail-slower could "
         "never pass; raise --rounds, or leave it out",
         FEWEST_FOR_INTERVAL);
  return percent / 100;
}

static void require_inputs_outside_out(const struct options *options) {
  char out[PATH_MAX];
  char input[PATH_MAX];
  FOR_EACH (path, options->inputs)
    if (options->out && realpath(options->out, out) && realpath(path, input) &&
        strcmp(folder_of(input), out) == 0)
      fail("%s is in the --out folder, which the run would replace", printable(path));
}

static bool will_count(const struct options *options, struct run *run) {
  const bool is_brief = options->quick || options->against || options->builds.count;
  if (!options->explain && (!options->auto_explain || is_brief))
    return false;
  const char *obstacle = obstacle_to_counting();
  if (obstacle && options->explain)
    fail("cannot --explain: %s", obstacle);
  if (obstacle)
    run->not_counted = text("Nothing was counted, since %s.", obstacle);
  return !obstacle;
}

static struct detail detail_for(const struct options *options) {
  const bool names_families = options->families.count > 0;
  return (struct detail){.every_case = options->full || names_families || options->inputs.count,
                         .sweeps = options->full || names_families || options->sweeps.count,
                         .counts = options->full || options->explain};
}

static struct contenders contenders_without_fault(void) {
  struct contenders right = {0};
  FOR_EACH (contender, plan->contenders)
    if (contender->fault.status == OK)
      APPEND(right, contender);
  return right;
}

static void save(struct folder *into) {
  struct run *run = plan->run;
  progress_clear();
  add_warnings(plan);
  attach_failures(plan, folder_path(into));
  struct words slowdowns = {0};
  if (revision_of(run)) {
    slowdowns = describe_slowdowns(run);
    stage_text(into, "comparison.md", note_text(run));
  }
  save_run(run, slowdowns, into);
  publish(into, IN_PLACE_OF_THE_RUN);
}

// It goes into a new folder, if the run's own has an earlier run.
static void save_partial_run(void) {
  plan->run->partial = true;
  summarise(plan->run);
  struct folder *into = listed_files(folder_path(folder)).count ? claim_folder(NULL) : folder;
  save(into);
  say("What was measured is saved in %s, and marked as partial.", printable(folder_path(into)));
}

static void take_the_slower_steps(bool counts) {
  if (!plan->options->against)
    time_inputs_singly(plan);
  FOR_EACH (sweep, plan->sweeps)
    time_sweep(plan, *sweep);
  if (counts)
    count_rows(plan, plan->options->explain);
}

static void print_last_lines(struct contenders ranked, const char *why_no_page) {
  const struct options *options = plan->options;
  FOR_EACH (contender, ranked)
    if (contender->fault.status != OK)
      printf("%s failed after the ranking was printed, so its times are withdrawn.\n",
             contender_label(contender));
  const char *path = options->out ? folder_path(folder) : "results/latest";
  if (why_no_page)
    say("gridbench: %s", why_no_page);
  else if (options->report)
    print_page_address(path);
  else
    printf("Saved in %s\nFor the plots: %s report %s\n", printable(folder_path(folder)),
           printable(shell_word(self_as_typed())), printable(shell_word(path)));
  if (!detail_for(options).every_case && plan->run->builds.count == 1)
    printf("Every case and sweep: %s\n",
           getenv("MAKELEVEL") && !options->operands.count ? "make bench ARGS=--full" : "--full");
  if (options->against)
    print_verdict(plan->run);
}

static int exit_status_of(const struct run *run) {
  if (has_faults(plan, false) || run->gate == GATE_FAILED)
    return FINDING;
  if (run->gate != NO_GATE && run->compared == 0 && !tally_of(run).has_other_inputs)
    return CANNOT_DO;
  return plan->options->explain && run->not_counted ? CANNOT_DO : ALL_WELL;
}

int command_run(const struct options *options) {
  plan = start_plan(options);
  require_inputs_outside_out(options);
  if (options->fail_slower)
    set_gate(plan->run, gate_threshold_in(options));
  const bool counts = will_count(options, plan->run);
  if (options->problem && options->operands.count)
    fail("%s is a problem, so --problem cannot go with it", printable(options->operands.items[0]));
  choose_contenders(plan, options->operands.count ? options->operands.items[0] : options->problem);
  plan_main_suite(plan);
  plan_small_suite(plan);
  plan_sweeps(plan);
  defer_interrupts();
  folder = claim_folder(options->out);

  check_before_timing(plan);
  say_how_the_check_went(plan, folder_path(folder));
  prepare_main_suite(plan);
  time_main_suite(plan);
  if (options->against) {
    time_changes_singly(plan);
    compare_with_revision(plan);
    time_inputs_singly(plan);
  }

  progress_clear();
  on_interrupt(save_partial_run);
  const struct contenders ranked = contenders_without_fault();
  print_main_suite(plan->run, detail_for(options));
  fflush(stdout);
  take_the_slower_steps(counts);
  heed_interrupt();
  on_interrupt(NULL);

  save(folder);
  if (!options->out)
    mark_latest(folder);
  print_the_rest(plan->run, detail_for(options));
  const char *why_no_page = options->report ? draw_report(folder, NULL) : NULL;
  progress_clear();
  print_last_lines(ranked, why_no_page);
  const int status = exit_status_of(plan->run);
  return status == ALL_WELL && why_no_page ? CANNOT_DO : status;
}

int command_bench(const struct options *options) {
  struct options *with_page = allocate_forever(1, sizeof *with_page);
  *with_page = *options;
  with_page->report = true;
  with_page->auto_explain = true;
  return command_run(with_page);
}
