#include "bench/results.h"

#include "bench/text.h"

const char *const status_names[] = {"ok", "wrong", "crashed", "hung", "too-slow"};
const char *const checker_names[] = {"reference", "peers", "unchecked"};
const char *const suite_names[] = {"main", "size", "steps"};

struct bench_case *add_case(struct run *run, struct bench_case model, uint64_t seed) {
  const size_t count = entry_count(&model);
  model.entries = lasting(count, sizeof *model.entries);
  for (size_t i = 0; i < count; i++)
    model.entries[i] = (struct entry){
        .entrant = i < model.field->count ? &model.field->entrants[i] : NULL,
        .real_ns = lasting(model.rounds, sizeof(double)),
        .cpu_ns = lasting(model.rounds, sizeof(double)),
    };

  struct bench_case **end = &run->cases;
  for (; *end; end = &(*end)->next)
    seed += UINT32_MAX; // so that each case has an order of its own
  model.order = lasting(model.rounds * count, sizeof *model.order);
  order_of_play(model.order, count, model.rounds, &(struct rng){seed});
  *end = lasting(1, sizeof model);
  **end = model;
  return *end;
}

size_t entry_count(const struct bench_case *bench_case) {
  return bench_case->field->count + (bench_case->suite == MAIN_SUITE);
}

struct entry *control_of(const struct bench_case *bench_case) {
  return bench_case->suite == MAIN_SUITE ? &bench_case->entries[bench_case->field->count] : NULL;
}

enum status status_of(const struct entry *entry) {
  if (entry->entrant && entry->entrant->fault.status != OK)
    return entry->entrant->fault.status;
  return entry->too_slow || !entry->entrant ? TOO_SLOW : OK;
}

size_t count_ok(const struct entry *entries, size_t count) {
  size_t ok = 0;
  for (size_t i = 0; i < count; i++)
    ok += status_of(&entries[i]) == OK;
  return ok;
}

int64_t swept_value(const struct bench_case *bench_case) {
  return bench_case->suite == STEPS_SWEEP ? bench_case->shape.steps : bench_case->shape.size;
}

bool ends_sweep(const struct bench_case *bench_case) {
  return bench_case->suite != MAIN_SUITE &&
         !(bench_case->next && bench_case->next->previous_in_sweep);
}
