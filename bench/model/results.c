#include "bench/model/results.h"

#include "bench/base/files.h"

#include <string.h>

const char *const status_names[] = {"ok", "wrong", "crashed", "hung", "too-slow"};
const char *const checker_names[] = {"reference", "peers", "unchecked"};
const char *const suite_names[] = {"main", "size", "steps"};
const struct build own_build = {.kind = OWN_BUILD};

struct bench_case *add_case(struct run *run, struct bench_case model, uint64_t seed) {
  const size_t count = row_count(&model);
  model.rows = allocate_forever(count, sizeof *model.rows);
  for (size_t i = 0; i < count; i++)
    model.rows[i] = (struct row){
        .contender = i < model.lineup->count ? &model.lineup->contenders[i] : NULL,
        .ns = allocate_forever(model.rounds, sizeof(double)),
        .wall_ns = allocate_forever(model.rounds, sizeof(double)),
    };

  struct bench_case **end = &run->cases;
  for (; *end; end = &(*end)->next)
    seed += UINT32_MAX; // so that each case has an order of its own
  model.order = allocate_forever(model.rounds * count, sizeof *model.order);
  order_of_play(model.order, count, model.rounds, &(struct rng){seed});
  *end = allocate_forever(1, sizeof model);
  **end = model;
  return *end;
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

int64_t swept_value(const struct bench_case *bench_case) {
  return bench_case->suite == STEPS_SWEEP ? bench_case->shape.steps : bench_case->shape.size;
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
  return strategy->solve || contender->build->kind == REVISION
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
