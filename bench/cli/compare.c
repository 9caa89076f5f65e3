// `gridbench compare`: one strategy against another or its previous version, or two saved runs.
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
#include "bench/measure/plan/choices.h"
#include "bench/measure/warnings.h"
#include "bench/module/sources.h"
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
  if (options->problem || options->families.count || options->explain || options->isa)
    fail("--problem, --family, --isa and --explain are for timing strategies, and not for saved "
         "runs");
  print_two_runs(load_run(folders.items[0]), folders.items[0], load_run(folders.items[1]),
                 folders.items[1]);
  return ALL_WELL;
}

// It is the source on disk, whatever make has built.
static const struct module *compile_named(const char *name, const struct problem *known) {
  const struct problem *owner = NULL;
  const char *valid = NULL;
  const struct words problems = problem_names();
  FOR_EACH (problem, problems) {
    if (known && strcmp(problem, known->name) != 0)
      continue;
    const struct words names = strategies_in(source_root(), problem);
    FOR_EACH (candidate, names) {
      if (!is_named(name, candidate, &valid))
        continue;
      if (owner)
        fail("both %s and %s have a strategy named %s; add --problem", owner->name, problem, name);
      owner = find_problem(problem);
    }
  }
  if (!owner)
    fail_unknown(known ? text("%s strategy", known->name) : "file, folder or strategy", name,
                 valid);
  return compile_module(own_toolchain(), &(struct module){.problem = owner, .name = name});
}

static const struct module *compile_operand(const char *operand, const struct problem *problem) {
  const bool is_file = strpbrk(operand, "./"); // a strategy's name has neither
  return is_file ? compile_file(operand, problem) : compile_named(operand, problem);
}

static void add_old(struct comparands *comparands, const char *operand) {
  const struct module *old = compile_operand(operand, comparands->subject->problem);
  if (!are_versions(old, comparands->subject)) {
    comparands->rival = old;
    return;
  }
  comparands->older = old;
  comparands->older_name = operand;
}

// A version that was right when it was kept may not be so with today's inputs.
static bool passes_check(const struct options *options, const struct module *module) {
  struct plan *plan = start_plan(options);
  add_contender(plan, module);
  check_before_timing(plan);
  return !has_faults(plan, true);
}

static void add_base_and_previous(struct comparands *comparands, const struct options *options) {
  const struct module *subject = comparands->subject;
  if (subject->builds_on && strcmp(subject->builds_on, subject->name) != 0)
    comparands->rival = compile_named(subject->builds_on, subject->problem);
  struct previous_version previous = previous_version_of(subject);
  if (previous.module && !passes_check(options, previous.module))
    previous =
        (struct previous_version){.obstacle = "the one that was kept no longer passes the check"};
  if (!previous.module) {
    say("%s has no previous version to be compared with, since %s.", subject->name,
        previous.obstacle);
    return;
  }
  comparands->older = previous.module;
  comparands->older_name = "its previous version";
  comparands->older_description = text("last timed at %s", previous.timed_at);
}

static struct comparands chosen_comparands(const struct options *options) {
  const struct words operands = options->operands;
  const struct problem *problem = options->problem ? find_problem(options->problem) : NULL;
  struct comparands comparands = {.subject =
                                      compile_operand(operands.items[operands.count - 1], problem)};
  FOR_EACH (family, options->families_as_typed) // this refuses one that the problem lacks
    chosen_family(comparands.subject->problem, family,
                  judge_shape(comparands.subject->problem->format));
  if (operands.count == 2)
    add_old(&comparands, operands.items[0]);
  else
    add_base_and_previous(&comparands, options);
  return comparands;
}

static int report_failures(const struct plan *plan) {
  progress_clear();
  fputs(publish_failures(plan), stdout);
  return FINDING;
}

int command_compare(const struct options *options) {
  FOR_EACH (operand, options->operands)
    if (is_folder(operand))
      return compare_runs(options);
  const char *obstacle = options->explain ? obstacle_to_counting() : NULL;
  if (obstacle)
    fail("cannot --explain: %s", obstacle);
  struct plan *plan = start_plan(options);
  const struct contender *subject = plan_comparison(plan, chosen_comparands(options));

  defer_interrupts();
  check_before_timing(plan);
  if (has_faults(plan, true))
    return report_failures(plan);
  prepare_main_suite(plan);
  time_main_suite(plan);
  end_with_the_rounds(plan);
  if (has_faults(plan, true))
    return report_failures(plan);
  const char *forgotten = remember_version(subject->module);
  if (forgotten)
    say("This version is not kept for next time, since %s.", forgotten);
  if (options->explain)
    count_rows(plan, true);

  add_warnings(plan);
  progress_clear();
  print_comparison(plan->run, subject->strategy);
  return plan->run->not_counted ? CANNOT_DO : ALL_WELL;
}
