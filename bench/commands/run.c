// `gridbench run`: checks, times and ranks the strategies, and saves the run.
#include "bench/base/console.h"
#include "bench/base/system.h"
#include "bench/check/check.h"
#include "bench/check/lineups.h"
#include "bench/commands/commands.h"
#include "bench/explain/explain.h"
#include "bench/measure/measure.h"
#include "bench/measure/plan.h"
#include "bench/model/changes.h"
#include "bench/model/remarks.h"
#include "bench/model/summary.h"
#include "bench/output/folder.h"
#include "bench/output/output.h"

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

static void count_case(struct run *run, const struct bench_case *at) {
  const size_t share = at->pool / 64, fewest = at->pool < 3 ? at->pool : 3;
  const size_t count = share < 3 ? fewest : share < 32 ? share : 32;
  struct words inputs = {0};
  for (size_t i = 0; i <= count; i++) {
    const uint64_t seed = run->options->seed + (i == 0 ? count : i - 1);
    void *made = at->own_input ? NULL : generate(&at->family, at->shape, seed);
    add_word(&inputs, input_text(at->lineup->problem->format, made ? made : at->own_input));
    free(made);
  }
  LIST(struct count_request) requests = {0};
  LIST(struct row *) rows = {0};
  for (struct row *row = at->rows; row < at->rows + at->lineup->count; row++)
    if (status_of(row) == OK && row->contender->build->kind != COMPILER) {
      APPEND(requests, (struct count_request){.module = row->contender->module, .inputs = inputs});
      APPEND(rows, row);
    }
  const struct counting counting = count_costs(requests.items, requests.count);
  run->counted_isa = counting.isa ? counting.isa : run->counted_isa;
  if (counting.failure)
    run->not_counted = text("Counts are missing, since %s.", counting.failure);
  for (size_t i = 0; i < rows.count; i++)
    FOR_EACH (line, requests.items[i].costs) {
      struct cost *cost = allocate_forever(1, sizeof *cost);
      *cost = (struct cost){.next = rows.items[i]->costs,
                            .place = line->function,
                            .file = line->file,
                            .line = line->line,
                            .counts = line->counts};
      rows.items[i]->costs = cost;
      rows.items[i]->counted_inputs = count;
    }
}

static void count_run(struct run *run) {
  const bool asked = run->options->families.count || run->options->inputs.count;
  for (const struct bench_case *at = run->cases; at && at->suite == MAIN_SUITE; at = at->next)
    if (asked || at->family.name == at->lineup->problem->format->families[0].name)
      count_case(run, at);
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
    count_run(&run);
    save(&run);
  }
  print_run(&run);
  printf("%s%s\nSaved in %s\n", failures[0] ? "\n" : "", failures, folder_path());
  const bool undrawn = options->report && draw_report(folder_path(), NULL) != ALL_WELL;
  if (options->against)
    print_tally(&run);
  return undrawn ? CANNOT_DO : exit_status_of(&run);
}
