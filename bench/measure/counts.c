// Chooses what to count, and gives each row its counts.
#include "bench/measure/counts.h"

#include "bench/base/progress.h"
#include "bench/explain/explain.h"
#include "bench/measure/plan/catalog.h"
#include "bench/module/alone.h"
#include "bench/run/find.h"

// callgrind needs about ten seconds for solves that take this long.
static const double affordable_ns = 2e8;

// It follows from the pool alone, so that every run counts the same inputs.
static size_t inputs_to_count(const struct bench_case *at) {
  enum { FEWEST = 2, MOST = 32, ONE_IN = 64 };
  const size_t share = pool_size_of(at) / ONE_IN;
  if (share < FEWEST)
    return pool_size_of(at) < FEWEST ? pool_size_of(at) : FEWEST;
  return share < MOST ? share : MOST;
}

// The first is the warm-up, for which fewer steps are enough.
static struct words inputs_for(const struct row *row, uint64_t seed) {
  enum { WARM_UP_DIVISOR = 10 };
  const struct bench_case *at = row->at;
  const struct problem *problem = row->contender->module->problem;
  const struct recipe own = at->workload->own_input;
  if (own.path) {
    const char *copy = bytes_for_alone(own.bytes, own.length);
    return joined_words(WORDS(copy), WORDS(copy));
  }
  const size_t count = inputs_to_count(at);
  struct shape shorter = at->shape;
  if (shorter.steps / WARM_UP_DIVISOR >= problem->format->steps.least)
    shorter.steps /= WARM_UP_DIVISOR;
  struct words inputs = {0};
  add_word(&inputs, generated_for_alone(problem, &at->workload->family, shorter, seed + count));
  for (size_t i = 0; i < count; i++)
    add_word(&inputs, generated_for_alone(problem, &at->workload->family, at->shape, seed + i));
  return inputs;
}

static bool is_to_be_counted(const struct plan *plan, const struct bench_case *at) {
  const bool is_named = plan->options->families.count || plan->options->inputs.count;
  return (is_named && at->suite == MAIN_SUITE) || at == at->problem->main_suite.items[0];
}

static bool is_countable(const struct row *row) {
  return row->status == OK && row->contender->build->kind != COMPILER_BUILD &&
         !row->contender->same_code;
}

// Only in the strategy's own file, since a kept version has the text of no other.
static const char *code_of(const struct line_cost *cost, const struct module *module) {
  const struct source_file *own = module->code->sources.items[0];
  const bool is_in_it = strcmp(own->name, cost->file) == 0 && cost->line <= own->lines.count;
  return is_in_it && cost->line > 0 ? own->lines.items[cost->line - 1] : NULL;
}

static void give_costs(struct run *run, struct row *row, const struct count_request *request) {
  row->costs = request->costs;
  row->counted_inputs = (double)(request->inputs.count - 1);
  row->counts = (struct counts){0};
  row->allocator_instructions = 0;
  FOR_EACH (cost, row->costs) {
    cost->code = code_of(cost, request->module);
    row->counts.instructions += cost->counts.instructions;
    row->counts.branch_misses += cost->counts.branch_misses;
    row->counts.cache_misses += cost->counts.cache_misses;
    if (strcmp(cost->function, ALLOCATOR_FUNCTION) == 0)
      row->allocator_instructions += cost->counts.instructions;
    if (row->build->kind == OWN_BUILD)
      enter_sources(run, request->module, cost->file);
  }
}

// A revision whose code is today's has today's counts.
static void share_counts(const struct run *run) {
  const struct comparisons changes = comparisons_of_kind(run, VERSIONS);
  FOR_EACH (change, changes) {
    if (change->verdict != SAME_CODE || change->baseline->status != OK)
      continue;
    change->baseline->costs = change->subject->costs;
    change->baseline->counts = change->subject->counts;
    change->baseline->allocator_instructions = change->subject->allocator_instructions;
    change->baseline->counted_inputs = change->subject->counted_inputs;
  }
}

void count_rows(const struct plan *plan, bool at_any_cost) {
  struct run *run = plan->run;
  LIST(struct count_request) requests = {0};
  struct rows rows = {0};
  FOR_EACH (at, plan->main_suite) {
    if (!is_to_be_counted(plan, at))
      continue;
    FOR_EACH (row, at->rows) {
      if (!is_countable(row))
        continue;
      const struct words inputs = inputs_for(row, run->seed);
      if (!at_any_cost && row->time.median * (double)inputs.count > affordable_ns) {
        run->not_counted = "The slowest strategies were not counted; --explain waits for them.";
        continue;
      }
      APPEND(requests, (struct count_request){.module = row->contender->module, .inputs = inputs});
      APPEND(rows, row);
    }
  }

  progress_stage("counting instructions", 0);
  const struct counting counting = count_costs(requests.items, requests.count);
  for (size_t i = 0; i < requests.count; i++)
    if (requests.items[i].costs.count > 0)
      give_costs(run, rows.items[i], &requests.items[i]);
  share_counts(run);
  run->counted_isa = counting.isa;
  run->counted_caches = counting.isa ? counting.caches : NULL;
  if (counting.failure)
    run->not_counted = text("Counts are missing, since %s.", counting.failure);
}
