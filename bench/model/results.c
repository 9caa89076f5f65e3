// Builds a run in memory, and answers simple questions about it.
#include "bench/model/results.h"

#include "bench/base/files.h"

#include <inttypes.h>
#include <string.h>

const char *const status_names[] = {"ok", "wrong", "crashed", "hung", "too-slow"};
const char *const checker_names[] = {"reference", "peers", "unchecked"};
const char *const suite_names[] = {"main", "size", "steps", "setting"};
const char *const clock_names[] = {"cpu", "thread", "wall"};
const struct build own_build = {.kind = OWN_BUILD};

double margin_of(const struct run *run) {
  return run->options->fail_slower ? fmin(run->fail_slower, usual_margin) : usual_margin;
}

static double *empty_series(size_t rounds) {
  double *ns = allocate_forever(rounds, sizeof *ns);
  for (size_t round = 0; round < rounds; round++)
    ns[round] = (double)NAN;
  return ns;
}

static struct row empty_row(struct contender *contender, size_t rounds) {
  return (struct row){.contender = contender,
                      .ns = empty_series(rounds),
                      .every_ns = empty_series(rounds),
                      .versus_mean = no_estimate,
                      .work = no_estimate};
}

struct bench_case *add_case(struct run *run, struct bench_case model, uint64_t seed) {
  const size_t count = row_count(&model);
  model.rows = allocate_forever(count, sizeof *model.rows);
  for (size_t i = 0; i < count; i++) {
    const bool is_control = i == model.lineup->count;
    model.rows[i] = empty_row(is_control ? NULL : &model.lineup->contenders[i], model.rounds);
  }
  model.slices = allocate_forever(model.rounds * count, sizeof *model.slices);

  struct bench_case **end = &run->cases;
  for (; *end; end = &(*end)->next)
    seed += UINT32_MAX; // so that each case has an order of its own
  model.order = allocate_forever(model.rounds * count, sizeof *model.order);
  order_of_play(model.order, count, model.rounds, &(struct rng){seed});
  *end = allocate_forever(1, sizeof model);
  **end = model;
  return *end;
}

void record_slice(struct bench_case *bench_case, struct slice slice) {
  bench_case->slices[bench_case->slice_count++] = slice;
  slice.row->ns[slice.round] = slice.ns;
  slice.row->every_ns[slice.round] = slice.ns;
  if (slice.round >= bench_case->rounds_played)
    bench_case->rounds_played = slice.round + 1;
}

size_t row_count(const struct bench_case *bench_case) {
  return bench_case->lineup->count + (bench_case->suite == MAIN_SUITE);
}

struct row *control_of(const struct bench_case *bench_case) {
  return bench_case->suite == MAIN_SUITE ? &bench_case->rows[bench_case->lineup->count] : NULL;
}

struct row *find_row(const struct bench_case *bench_case, const char *name,
                     const struct build *build) {
  for (struct row *row = bench_case->rows; row < bench_case->rows + bench_case->lineup->count;
       row++)
    if (row->contender->build == build && strcmp(row->contender->strategy->name, name) == 0)
      return row;
  return NULL;
}

struct row *own_row_of(const struct bench_case *bench_case, const struct row *row) {
  return find_row(bench_case, row->contender->strategy->name, &own_build);
}

struct row *revision_row_of(const struct bench_case *bench_case, const struct row *row) {
  for (size_t i = 0; i < bench_case->lineup->count; i++) {
    const struct contender *other = bench_case->rows[i].contender;
    if (other->build->kind == REVISION && other->strategy == row->contender->strategy)
      return &bench_case->rows[i];
  }
  return NULL;
}

bool is_unchanged(const struct bench_case *at, const struct row *row) {
  for (size_t i = 0; i < at->lineup->count; i++)
    if (at->rows[i].contender->build->kind == COMPILER)
      return false;
  const struct row *then = revision_row_of(at, row);
  return then && then->contender->same_code;
}

enum status status_of(const struct row *row) {
  if (row->contender && row->contender->fault.status != OK)
    return row->contender->fault.status;
  return row->too_slow || !row->contender ? TOO_SLOW : OK;
}

size_t count_ok(const struct row *rows, size_t count) {
  size_t ok = 0;
  for (size_t i = 0; i < count; i++)
    ok += status_of(&rows[i]) == OK;
  return ok;
}

size_t counted_rounds(const struct bench_case *bench_case, const struct row *row) {
  size_t count = 0;
  for (size_t round = 0; round < bench_case->rounds_played; round++)
    if (!isnan(row->ns[round]))
      count++;
  return count;
}

double mean_ns_of(const struct bench_case *bench_case, const struct row *row) {
  double total = 0;
  for (size_t i = 0; i < bench_case->pool; i++)
    total += row->input_ns[i];
  return total / (double)bench_case->pool;
}

size_t slowest_input_of(const struct bench_case *bench_case, const struct row *row,
                        const struct row *baseline) {
  size_t slowest = 0;
  double most = -(double)INFINITY;
  for (size_t i = 0; i < bench_case->pool; i++) {
    const double ns = row->input_ns[i] - (baseline ? baseline->input_ns[i] : 0);
    if (ns > most) {
      most = ns;
      slowest = i;
    }
  }
  return slowest;
}

int64_t swept_value(const struct bench_case *bench_case) {
  if (bench_case->suite == SETTING_SWEEP)
    return bench_case->family.value;
  return bench_case->suite == STEPS_SWEEP ? bench_case->shape.steps : bench_case->shape.size;
}

const char *family_as_typed(const struct bench_case *bench_case) {
  const struct family *family = &bench_case->family;
  return bench_case->suite == SETTING_SWEEP ? text("%s:%" PRId64, family->name, family->value)
                                            : family->name;
}

bool ends_sweep(const struct bench_case *bench_case) {
  return bench_case->suite != MAIN_SUITE &&
         !(bench_case->next && bench_case->next->previous_in_sweep);
}

const char *label_of(const struct contender *contender) {
  const struct build *build = contender->build;
  if (build->kind == OWN_BUILD)
    return contender->strategy->name;
  return text("%s %s %s", contender->strategy->name, build->kind == REVISION ? "at" : "built by",
              printable(build->name));
}

const char *source_name(const struct contender *contender) {
  const struct strategy *strategy = contender->strategy;
  if (contender->added)
    return base_name(contender->added);
  return contender->module
             ? text("impl/%s/%s.c", strategy->problem, strategy->name)
             : NULL;
}

const char *root_of(const struct build *build) {
  return build->kind == REVISION ? build->root : source_root();
}

const char *source_of(const struct contender *contender) {
  return contender->added ? contender->added
                          : text("%s/%s", root_of(contender->build), source_name(contender));
}

bool has_faults(const struct run *run, bool in_revision_too) {
  for (size_t p = 0; p < run->lineup_count; p++)
    for (size_t i = 0; i < run->lineups[p].count; i++) {
      const struct contender *contender = &run->lineups[p].contenders[i];
      if (contender->fault.status != OK && (in_revision_too || contender->build->kind != REVISION))
        return true;
    }
  return false;
}

struct slice_counts count_slices(const struct run *run) {
  struct slice_counts counts = {0};
  for (const struct bench_case *at = run->cases; at; at = at->next)
    for (size_t i = 0; i < at->slice_count; i++) {
      counts.all++;
      counts.disturbed += at->slices[i].disturbed;
    }
  return counts;
}

struct counts counts_in(const struct row *row, const char *place) {
  struct counts sum = {0};
  for (const struct cost *cost = row->costs; cost; cost = cost->next)
    if (!place || strcmp(cost->place, place) == 0) {
      sum.instructions += cost->counts.instructions;
      sum.branch_misses += cost->counts.branch_misses;
      sum.cache_misses += cost->counts.cache_misses;
    }
  return sum;
}

size_t leak_in(const struct row *row) {
  return row->heap.live_bytes ? row->heap.live_bytes : row->contender->leaked_bytes;
}

const char *describe_marks(const struct contender *contender, size_t leaked_bytes) {
  const char *marks = contender->keeps_state ? "keeps state between solves" : NULL;
  if (contender->uncounted)
    marks = listed(marks, "memory not counted (not all from heap.h)");
  return leaked_bytes ? listed(marks, text("leaks %zu bytes in a solve", leaked_bytes)) : marks;
}
