#include "bench/model/results.h"

#include "bench/base/text.h"

const char *const status_names[] = {"ok", "wrong", "crashed", "hung", "too-slow"};
const char *const checker_names[] = {"reference", "peers", "unchecked"};
const char *const suite_names[] = {"main", "size", "steps"};

struct bench_case *add_case(struct run *run, struct bench_case model, uint64_t seed) {
  const size_t count = row_count(&model);
  model.rows = allocate_forever(count, sizeof *model.rows);
  for (size_t i = 0; i < count; i++)
    model.rows[i] = (struct row){
        .contender = i < model.lineup->count ? &model.lineup->contenders[i] : NULL,
        .real_ns = allocate_forever(model.rounds, sizeof(double)),
        .cpu_ns = allocate_forever(model.rounds, sizeof(double)),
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

bool has_faults(const struct run *run) {
  for (const struct lineup *lineup = run->lineups; lineup < run->lineups + run->lineup_count;
       lineup++)
    for (size_t i = 0; i < lineup->count; i++)
      if (lineup->contenders[i].fault.status != OK)
        return true;
  return false;
}
