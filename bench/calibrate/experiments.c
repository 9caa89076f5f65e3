// Compiles the specimens, and measures them against each other.
#include "bench/calibrate/experiments.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/system.h"
#include "bench/measure/check/pools.h"
#include "bench/measure/measure.h"
#include "bench/measure/plan/choices.h"
#include "bench/module/build/sources.h"
#include "bench/run/find.h"
#include "bench/run/judge.h"

#include <glob.h>

static const struct module *compile_form(const char *source, const char *name, int percent,
                                         int edition) {
  const char *path = text("%s/%s.c", new_work_folder("specimen"), name);
  write_file(path, text("#define EXTRA_PERCENT %d\n#define EDITION \"%d\"\n%s", percent, edition,
                        read_file(source, NULL)));
  return compile_file(path, NULL);
}

struct specimens compile_specimens(void) {
  glob_t sources;
  if (glob("bench/tests/calibration/*.c", 0, NULL, &sources) != 0)
    fail("there is no bench/tests/calibration here; run `make calibrate` in the checkout");
  struct specimens specimens = {0};
  for (size_t i = 0; i < sources.gl_pathc; i++) {
    const char *source = sources.gl_pathv[i];
    const struct module *original = compile_form(source, "original", 0, 1);
    APPEND(specimens,
           NEW(struct specimen, .original = original,
               .base = find_module(original->problem, original->builds_on),
               .edited = compile_form(source, "edited", 0, 2),
               .two = compile_form(source, "two", 2, 1), .five = compile_form(source, "five", 5, 1),
               .eight = compile_form(source, "eight", 8, 1)));
  }
  globfree(&sources);
  return specimens;
}

static struct plan *plan_on_first_family(const struct specimen *specimen, uint64_t trial) {
  // Answering whole pools, and passes over them, would take most of the time.
  enum { POOL_DIVISOR = 4 };
  struct options *options =
      NEW(struct options, .seed = 1, .pool = specimen->original->problem->pool / POOL_DIVISOR);
  add_word(&options->families, specimen->original->problem->format->families[0].name);
  options->families_as_typed = options->families;
  struct plan *plan = start_plan(options);
  plan->rng = (struct rng){trial};
  return plan;
}

// The run's own rows come first, in the order in which they were entered.
static struct comparison between_rows(const struct plan *plan, size_t subject, size_t baseline) {
  const struct rows rows = plan->main_suite.items[0]->rows;
  return comparison_of(rows.items[subject], rows.items[baseline]);
}

static struct result result_of(struct comparison comparison, bool happened) {
  return (struct result){.happened = happened, .speedup = comparison.usual.speedup};
}

static bool is_any_difference(enum verdict verdict) {
  return is_clear(verdict) || verdict == SLIGHTLY_FASTER || verdict == SLIGHTLY_SLOWER;
}

static void rank(const struct specimen *specimen, uint64_t trial, struct result *results) {
  enum { BASE, ORIGINAL, COPY, FIVE };
  struct plan *plan = plan_on_first_family(specimen, trial);
  add_contender(plan, specimen->base);
  add_contender(plan, specimen->original);
  add_contender(plan, specimen->edited);
  add_contender(plan, specimen->five);
  const struct problem_entry *problem = plan->run->problems.items[0];
  problem->strategies.items[COPY]->builds_on = specimen->original->name;
  problem->strategies.items[FIVE]->builds_on = specimen->original->name;
  plan_main_suite(plan);
  plan->main_suite.items[0]->workload->has_control = false;
  prepare_main_suite(plan);
  time_main_suite(plan);
  free_pools(plan->main_suite);

  const struct comparison copy = between_rows(plan, COPY, ORIGINAL);
  const struct comparison five = between_rows(plan, FIVE, ORIGINAL);
  results[COPY_DIFFERS] = result_of(copy, is_any_difference(copy.verdict));
  results[FIVE_IS_BEHIND] = result_of(five, five.verdict == SLOWER);
  results[INTERVAL_HOLDS] = result_of(between_rows(plan, ORIGINAL, BASE), false);
}

static struct plan *time_versions(const struct specimen *specimen, const struct module *newer,
                                  uint64_t trial, double gate_threshold) {
  struct plan *plan = plan_on_first_family(specimen, trial);
  struct edit *edit = NEW(struct edit, .subject = newer, .older = specimen->original);
  const struct edits edits = {.items = &edit, .count = 1};
  const double longest_pass_seconds = plan->longest_pass_seconds;
  plan_comparison(plan, edits, NEW(struct build, .kind = REVISION_BUILD, .name = "old"));
  prepare_main_suite(plan);
  if (isnan(gate_threshold)) {
    time_edits(plan, keep_only_edits(plan, edits));
    return plan;
  }
  set_gate(plan->run, gate_threshold);
  plan->longest_pass_seconds = longest_pass_seconds;
  time_main_suite(plan);
  time_changes_singly(plan);
  compare_with_revision(plan);
  free_pools(plan->main_suite);
  return plan;
}

static struct result gate(const struct specimen *specimen, const struct module *newer,
                          uint64_t trial, double threshold, enum gate counted) {
  const struct plan *plan = time_versions(specimen, newer, trial, threshold);
  return result_of(between_rows(plan, 0, 1), plan->run->gate == counted);
}

void experiment_with_run(const struct specimen *specimen, uint64_t trial, struct result *results) {
  rank(specimen, trial, results);
  results[TWO_FAILS_GATE] = gate(specimen, specimen->two, trial, 0.01, GATE_FAILED);
  results[EIGHT_PASSES_GATE] = gate(specimen, specimen->eight, trial, 0.05, GATE_PASSED);
  results[EDIT_PASSES_GATE] = gate(specimen, specimen->edited, trial, 0.05, GATE_PASSED);
}

void experiment_with_compare(const struct specimen *specimen, uint64_t trial,
                             struct result *results) {
  const struct comparison two =
      between_rows(time_versions(specimen, specimen->two, trial, NO_FIGURE), 0, 1);
  results[COMPARE_NAMES_TWO] = result_of(two, two.verdict == SLOWER);
  const struct comparison edit =
      between_rows(time_versions(specimen, specimen->edited, trial, NO_FIGURE), 0, 1);
  results[COMPARE_NAMES_EDIT] = result_of(edit, is_any_difference(edit.verdict));
}

// The module's source, with instructions that do nothing at the start of its solve.
static const struct module *with_no_ops(const struct module *module, size_t count) {
  const struct words lines = source_lines(source_root(), module->source);
  const char *source = "";
  FOR_EACH (line, lines) {
    source = text("%s%s\n", source, line);
    if (starts_with(line, "static int64_t solve("))
      source = text("%s__asm__ volatile(\".rept %zu\\nnop\\n.endr\");\n", source, count);
  }
  const char *path = text("%s/%s.c", new_work_folder("padded"), module->name);
  write_file(path, source);
  return compile_file(path, module->problem);
}

void experiment_with_no_ops(const struct specimen *specimen, uint64_t trial,
                            struct result *results) {
  enum { MOST_NO_OPS = 63 };
  struct modules all = {0};
  const struct words names = problem_names();
  FOR_EACH (name, names) {
    const struct modules modules = own_modules(find_problem(name));
    FOR_EACH (module, modules)
      APPEND(all, module);
  }
  if (all.count == 0)
    fail("there are no strategies");
  const struct module *module = all.items[trial % all.count];
  // One no-op on the older side too, since an asm statement may change the code around it.
  specimen = &(struct specimen){.original = with_no_ops(module, 1)};
  const struct module *padded =
      with_no_ops(module, rng_between(&(struct rng){trial}, 2, MOST_NO_OPS));
  if (padded->identity == specimen->original->identity)
    fail("%s has no function named solve to put no-ops in", module->name);
  const struct comparison edit =
      between_rows(time_versions(specimen, padded, trial, NO_FIGURE), 0, 1);
  results[COMPARE_NAMES_NO_OPS] = result_of(edit, is_clear(edit.verdict));
  results[NO_OPS_FAIL_GATE] = gate(specimen, padded, trial, 0.05, GATE_FAILED);
}
