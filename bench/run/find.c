// Looks things up in a run.
#include "bench/run/find.h"

#include <inttypes.h>

struct problem_entry *problem_named(const struct run *run, const char *name) {
  FOR_EACH (problem, run->problems)
    if (strcmp(problem->name, name) == 0)
      return problem;
  return NULL;
}

struct strategy_entry *strategy_named(const struct problem_entry *problem, const char *name) {
  FOR_EACH (strategy, problem->strategies)
    if (name && strcmp(strategy->name, name) == 0)
      return strategy;
  return NULL;
}

struct family_entry *family_named(const struct problem_entry *problem, const char *name) {
  FOR_EACH (family, problem->families)
    if (strcmp(family->name, name) == 0)
      return family;
  return NULL;
}

const struct build *build_named(const struct run *run, const char *name) {
  FOR_EACH (build, run->builds)
    if (build->name && strcmp(build->name, name) == 0)
      return build;
  return NULL;
}

struct source_file *source_named(const struct run *run, const char *name) {
  FOR_EACH (source, run->sources)
    if (name && strcmp(source->name, name) == 0)
      return source;
  return NULL;
}

const char *attachment_named(const struct run *run, const char *name) {
  FOR_EACH (attachment, run->attachments)
    if (name && strcmp(attachment->name, name) == 0)
      return attachment->content;
  return NULL;
}

const struct build *own_build(const struct run *run) {
  return run->builds.items[0];
}

const struct build *revision_of(const struct run *run) {
  FOR_EACH (build, run->builds)
    if (build->kind == REVISION_BUILD)
      return build;
  return NULL;
}

struct cases all_cases(const struct run *run) {
  struct cases cases = {0};
  FOR_EACH (problem, run->problems)
    FOR_EACH (at, problem->main_suite)
      APPEND(cases, at);
  FOR_EACH (problem, run->problems)
    FOR_EACH (at, problem->small_suite)
      APPEND(cases, at);
  FOR_EACH (problem, run->problems)
    FOR_EACH (sweep, problem->sweeps)
      FOR_EACH (at, *sweep)
        APPEND(cases, at);
  return cases;
}

const struct bench_case *main_case_of(const struct bench_case *at) {
  FOR_EACH (other, at->problem->main_suite)
    if (other->family == at->family)
      return other;
  return NULL;
}

int64_t swept_value(const struct bench_case *at) {
  if (at->suite == SETTING_SWEEP)
    return at->setting;
  return at->suite == STEPS_SWEEP ? at->shape.steps : at->shape.size;
}

const char *family_as_typed(const struct bench_case *at) {
  const char *name = at->family->name;
  return at->suite == SETTING_SWEEP ? text("%s:%" PRId64, name, at->setting) : name;
}

struct row *row_of(const struct bench_case *at, const struct strategy_entry *strategy,
                   const struct build *build) {
  FOR_EACH (row, at->rows)
    if (row->strategy == strategy && row->build == build)
      return row;
  return NULL;
}

struct row *own_row_of(const struct bench_case *at, const struct strategy_entry *strategy) {
  return row_of(at, strategy, own_build(at->problem->run));
}

bool has_failed(const struct row *row) {
  return row->status != OK && row->status != TOO_SLOW;
}

const char *label_of(const struct strategy_entry *strategy, const struct build *build) {
  if (build->kind == OWN_BUILD)
    return strategy->name;
  return text("%s %s %s", strategy->name, build->kind == REVISION_BUILD ? "at" : "built by",
              printable(build->name));
}

struct marks marks_of(const struct problem_entry *problem, const struct strategy_entry *strategy) {
  struct marks marks = {0};
  // A strategy has the same marks in every case in which it has a time.
  FOR_EACH (at, problem->main_suite) {
    const struct row *row = own_row_of(at, strategy);
    if (row && row->status == OK)
      marks = row->marks;
  }
  return marks;
}

enum verdict opposite(enum verdict verdict) {
  switch (verdict) {
  case FASTER: return SLOWER;
  case SLOWER: return FASTER;
  case SLIGHTLY_FASTER: return SLIGHTLY_SLOWER;
  case SLIGHTLY_SLOWER: return SLIGHTLY_FASTER;
  default: return verdict;
  }
}

static struct finding reversed(struct finding finding) {
  finding.speedup = inverse(finding.speedup);
  finding.verdict = opposite(finding.verdict);
  return finding;
}

static struct comparison turned_round(const struct comparison *comparison) {
  struct comparison turned = *comparison;
  turned.subject = comparison->baseline;
  turned.baseline = comparison->subject;
  turned.verdict = opposite(comparison->verdict);
  turned.usual = reversed(comparison->usual);
  turned.mean = reversed(comparison->mean);
  return turned;
}

struct comparison comparison_of(struct row *subject, struct row *baseline) {
  if (subject && baseline)
    FOR_EACH (comparison, subject->at->comparisons) {
      if (comparison->subject == subject && comparison->baseline == baseline)
        return *comparison;
      if (comparison->subject == baseline && comparison->baseline == subject)
        return turned_round(comparison);
    }
  return blank_comparison(RIVALS, subject, baseline);
}

struct comparison step_of(struct row *row) {
  const struct strategy_entry *base = strategy_named(row->at->problem, row->strategy->builds_on);
  return comparison_of(row, row_of(row->at, base, row->build));
}

struct comparisons comparisons_of_kind(const struct run *run, enum comparison_kind kind) {
  struct comparisons found = {0};
  const struct cases cases = all_cases(run);
  FOR_EACH (at, cases)
    FOR_EACH (comparison, at->comparisons)
      if (comparison->kind == kind && (at->suite == MAIN_SUITE || at->suite == SMALL_SUITE))
        APPEND(found, comparison);
  return found;
}

const struct finding *leading_finding(const struct comparison *comparison) {
  const struct finding *usual = &comparison->usual;
  const struct finding *mean = &comparison->mean;
  const bool usual_lost_more =
      usual->verdict == SLOWER && usual->speedup.median <= mean->speedup.median;
  return mean->verdict == SLOWER && !usual_lost_more ? mean : usual;
}

bool is_clear(enum verdict verdict) {
  return verdict == FASTER || verdict == SLOWER;
}

static int by_rank(const void *first, const void *second) {
  const struct row *a = *(const struct row *const *)first;
  const struct row *b = *(const struct row *const *)second;
  if (a->rank != b->rank)
    return a->rank < b->rank ? -1 : 1;
  if (a->ratio.median != b->ratio.median)
    return a->ratio.median < b->ratio.median ? -1 : 1;
  return (a->strategy->order > b->strategy->order) - (a->strategy->order < b->strategy->order);
}

struct rows ranking_of(const struct bench_case *at) {
  struct rows ranking = {0};
  FOR_EACH (row, at->rows)
    if (row->status == OK && row->build->kind == OWN_BUILD)
      APPEND(ranking, row);
  SORT(ranking, by_rank);
  return ranking;
}

static bool is_built_on(const struct problem_entry *problem, const struct strategy_entry *base) {
  FOR_EACH (strategy, problem->strategies)
    if (strategy_named(problem, strategy->builds_on) == base)
      return true;
  return false;
}

struct row *plainest_in(const struct bench_case *at) {
  struct row *first = NULL;
  FOR_EACH (row, at->rows) {
    if (row->status != OK || row->build->kind != OWN_BUILD)
      continue;
    if (is_built_on(at->problem, row->strategy))
      return row;
    if (!first)
      first = row;
  }
  return first;
}

const struct strategy_entry *untuned_version_of(const struct problem_entry *problem,
                                                const struct strategy_entry *strategy) {
  const struct strategy_entry *plain = strategy_named(problem, strategy->plain_version);
  return plain ? plain : strategy_named(problem, strategy->builds_on);
}

static int most_instructions_first(const void *first, const void *second) {
  const struct line_cost *a = *(const struct line_cost *const *)first;
  const struct line_cost *b = *(const struct line_cost *const *)second;
  if (a->counts.instructions != b->counts.instructions)
    return a->counts.instructions > b->counts.instructions ? -1 : 1;
  return strcmp(a->function, b->function);
}

static struct line_cost *sum_for(struct line_costs *sums, const char *function) {
  FOR_EACH (sum, *sums)
    if (strcmp(sum->function, function) == 0)
      return sum;
  struct line_cost *sum = NEW(struct line_cost, .function = function, .file = "");
  APPEND(*sums, sum);
  return sum;
}

struct line_costs costs_by_function(const struct row *row) {
  struct line_costs sums = {0};
  FOR_EACH (cost, row->costs) {
    struct counts *sum = &sum_for(&sums, cost->function)->counts;
    sum->instructions += cost->counts.instructions;
    sum->branch_misses += cost->counts.branch_misses;
    sum->cache_misses += cost->counts.cache_misses;
  }
  SORT(sums, most_instructions_first);
  return sums;
}
