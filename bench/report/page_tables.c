// The tables that hold every figure of a problem.
#include "bench/report/page.h"

const char *table_id(const struct saved_problem *problem, const char *kind,
                     const struct saved_family *family) {
  return text("%s-%s", family ? family->id : problem->id, kind);
}

struct words strategy_header(const char *first, const struct saved_problem *problem) {
  struct words header = {0};
  add_word(&header, first);
  for (size_t i = 0; i < problem->strategy_count; i++)
    add_word(&header, strategy_link(&problem->strategies[i]));
  return header;
}

static const char *with_interval(const char *figure, struct estimate ratio) {
  return text("%s%s", figure,
              isnan(ratio.low) ? "" : in_small(text("(%s)", interval_phrase(ratio))));
}

static const char *unchecked_note(const struct result *result) {
  return in_small(result->unchecked ? "unchecked" : "");
}

static const char *time_cell(const struct result *result) {
  const struct estimate time = result->time;
  const char *interval = isnan(time.low) ? ""
                                         : text("(%s to %s)", scaled(time.low, NANOSECONDS),
                                                scaled(time.high, NANOSECONDS));
  return text("%s%s%s", time_phrase(result), in_small(interval), unchecked_note(result));
}

static const char *pool_cell(const struct result *result) {
  if (isnan(result->mean_ns))
    return "";
  const char *slowest = "";
  if (!isnan(result->worst_ns))
    slowest = text("slowest: %s%s", scaled(result->worst_ns, NANOSECONDS),
                   isnan(result->worst_input) ? "" : text(", input %.0f", result->worst_input));
  const double notable_share = 0.1;
  const char *doubt = "";
  if (result->disturbed_inputs > notable_share * result->pool)
    doubt = text("may be too long: %s disturbed", plural_phrase(result->disturbed_inputs, "input"));
  return text("%s%s%s", scaled(result->mean_ns, NANOSECONDS), in_small(slowest), in_small(doubt));
}

static const char *memory_cell(const struct result *result) {
  if (isnan(result->peak_bytes))
    return "not counted";
  const char *leak =
      result->leaked_bytes > 0 ? text("leaks %s", scaled(result->leaked_bytes, BYTES)) : "";
  return text("%s%s", scaled(result->peak_bytes, BYTES), in_small(leak));
}

static void write_result(const struct result *result, bool has_means) {
  const char *name = strategy_link(result->strategy);
  if (result->status != TIMED) {
    write_row(WORDS(name, status_phrase(result)));
    return;
  }
  const struct estimate ratio = result->ratio;
  const bool is_fastest = ratio.median == 1 && !(ratio.low < ratio.high);
  const struct words cells =
      WORDS(name, rank_phrase(result), time_cell(result),
            with_interval(factor_phrase(ratio.median), is_fastest ? no_estimate : ratio),
            isnan(result->rounds) ? "" : whole_phrase(result->rounds),
            isnan(result->allocations) ? "not counted" : count_phrase(result->allocations),
            memory_cell(result), has_means ? pool_cell(result) : "");
  write_row(cells);
}

static void write_case_table(const struct saved_case *at) {
  const struct saved_problem *problem = at->problem;
  const struct ranking ranking = ranking_of(at);
  bool has_means = false;
  for (size_t i = 0; i < ranking.count; i++)
    has_means |= !isnan(ranking.results[i]->mean_ns);
  struct words header = joined_words((struct words){0},
                                     WORDS("Strategy", "Rank", "Median time", "Against the fastest",
                                           "Rounds", "Allocations", "Peak memory"));
  if (has_means)
    add_word(&header, "Mean over the inputs");
  const bool has_pool = ranking.count && !isnan(ranking.results[0]->pool);
  start_table(
      table_id(problem, "figures", at->family),
      text("%s, at %s%s", in_bold(family_link(at->family)),
           shape_phrase(problem, at->size, at->steps),
           has_pool ? text(", over %s", plural_phrase(ranking.results[0]->pool, "input")) : ""),
      header);
  for (size_t i = 0; i < problem->strategy_count; i++)
    write_result(&at->results[i], has_means);
}

// A tie is told in words, and a clear difference with its interval below it.
static const char *verdict_cell(struct comparison comparison) {
  if (comparison.verdict == NOT_COMPARED)
    return comparison.subject->status == TIMED ? "not compared" : status_phrase(comparison.subject);
  return with_interval(verdict_label(comparison), comparison.verdict == SLOWER
                                                      ? inverse(comparison.speedup)
                                                      : comparison.speedup);
}

static void write_ladder_table(const struct saved_case *lead) {
  const struct ranking ranking = ranking_of(lead);
  const struct result *plainest = plainest_in(lead);
  if (ranking.count < 2)
    return;
  start_table(table_id(lead->problem, "ladder", NULL),
              text("%s, %s, on %s", in_bold("Against the plainest"),
                   strategy_link(plainest->strategy), family_link(lead->family)),
              WORDS("Strategy", "Median time", "Speed-up"));
  for (size_t i = ranking.count; i > 0; i--) {
    const struct result *result = ranking.results[i - 1];
    write_row(WORDS(strategy_link(result->strategy), time_phrase(result),
                    result == plainest ? "" : verdict_cell(compare_results(result, plainest))));
  }
}

static void write_step_row(struct series series, const struct saved_strategy *strategy,
                           const struct saved_strategy *baseline) {
  struct words cells = {0};
  add_word(&cells, text("%s over %s", strategy_link(strategy), strategy_link(baseline)));
  for (size_t i = 0; i < series.count; i++)
    add_word(&cells, verdict_cell(compare_strategies(&series.cases[i], strategy, baseline)));
  write_row(cells);
}

static bool has_steps(const struct saved_problem *problem) {
  for (size_t i = 0; i < problem->strategy_count; i++)
    if (tuning_baseline(&problem->strategies[i]))
      return true;
  return false;
}

static void write_steps_table(const struct saved_problem *problem) {
  const struct series suite = problem->main_suite;
  struct words header = {0};
  add_word(&header, "Step");
  for (size_t i = 0; i < suite.count; i++)
    add_word(&header, family_link(suite.cases[i].family));
  start_table(table_id(problem, "steps", NULL), in_bold("Each step's speed-up"), header);
  for (size_t i = 0; i < problem->strategy_count; i++) {
    const struct saved_strategy *strategy = &problem->strategies[i];
    if (strategy->base)
      write_step_row(suite, strategy, strategy->base);
    if (strategy->plain_version && strategy->plain_version != strategy->base)
      write_step_row(suite, strategy, strategy->plain_version);
  }
}

static const char *point_name(const struct saved_case *point) {
  return swept_phrase(point, whole_phrase(point->swept));
}

static void write_sweep_table(const struct saved_run *run, struct series sweep) {
  const struct saved_problem *problem = sweep.cases->problem;
  start_table(table_id(problem, sweep_name(sweep), sweep.cases->family),
              text("One %s on %s, with the first rank in bold; too-slow means left out, as too "
                   "long to time",
                   timed_noun(run), in_bold(family_link(sweep.cases->family))),
              strategy_header("Input", problem));
  for (const struct saved_case *at = sweep.cases; at < sweep.cases + sweep.count; at++) {
    struct words cells = {0};
    add_word(&cells, point_name(at));
    for (size_t s = 0; s < problem->strategy_count; s++) {
      const struct result *result = &at->results[s];
      const char *time = time_phrase(result);
      add_word(&cells,
               text("%s%s", result->rank == 1 ? in_bold(time) : time, unchecked_note(result)));
    }
    write_row(cells);
  }
  if (sweep.cases->suite == OVER_SETTING)
    return;
  struct words exponents = {0};
  add_word(&exponents, "exponent");
  for (size_t s = 0; s < problem->strategy_count; s++)
    add_word(&exponents, last_timed(sweep, &problem->strategies[s])->growth);
  write_row(exponents);
}

static void write_sweep_speedups(struct series sweep) {
  const struct saved_problem *problem = sweep.cases->problem;
  const struct saved_strategy *const end = problem->strategies + problem->strategy_count;
  struct words header = {0};
  add_word(&header, "Input");
  for (const struct saved_strategy *strategy = problem->strategies; strategy < end; strategy++)
    if (strategy->base)
      add_word(&header, text("%s%s", strategy_link(strategy),
                             in_small(text("over %s", strategy->base->name))));
  if (header.count == 1)
    return;
  start_table(table_id(problem, "speedup", sweep.cases->family),
              text("Each step's speed-up on %s", in_bold(family_link(sweep.cases->family))),
              header);
  for (const struct saved_case *at = sweep.cases; at < sweep.cases + sweep.count; at++) {
    struct words cells = {0};
    add_word(&cells, point_name(at));
    for (const struct saved_strategy *strategy = problem->strategies; strategy < end; strategy++)
      if (strategy->base)
        add_word(&cells, verdict_cell(compare_strategies(at, strategy, strategy->base)));
    write_row(cells);
  }
}

void write_tables(const struct saved_run *run, const struct saved_problem *problem) {
  open_block(NULL, table_id(problem, "figures", NULL));
  for (size_t i = 0; i < problem->main_suite.count; i++)
    write_case_table(&problem->main_suite.cases[i]);
  close_block();
  if (problem->lead)
    write_ladder_table(problem->lead);
  if (problem->lead && has_steps(problem))
    write_steps_table(problem);
  for (size_t i = 0; i < problem->sweep_count; i++) {
    write_sweep_table(run, problem->sweeps[i]);
    if (problem->sweeps[i].cases->suite == OVER_SETTING)
      write_sweep_speedups(problem->sweeps[i]);
  }
}

static const char *misses_cell(double misses) {
  return isnan(misses) ? "" : count_phrase(misses);
}

void write_counts_table(const struct saved_case *at, const struct saved_build *build) {
  bool is_started = false;
  for (size_t i = 0; i < at->problem->strategy_count; i++) {
    const struct result *result = result_of(at, &at->problem->strategies[i], build);
    if (!(result->instructions > 0))
      continue;
    if (!is_started)
      start_table(
          build ? NULL : table_id(at->problem, "counts", at->family),
          text("One solve on %s%s%s", family_link(at->family),
               build ? text(", for %s", build->name) : "",
               isnan(result->counted_inputs)
                   ? ""
                   : text(", as a mean over %s", plural_phrase(result->counted_inputs, "input"))),
          WORDS("Strategy", "Instructions", "In the allocator", "Branch misses", "Cache misses"));
    is_started = true;
    const double allocator = result->allocator_instructions / result->instructions;
    write_row(WORDS(strategy_link(result->strategy), count_phrase(result->instructions),
                    isnan(allocator) ? "" : share_phrase(allocator),
                    misses_cell(result->branch_misses), misses_cell(result->cache_misses)));
  }
}
