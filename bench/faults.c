#include "bench/faults.h"

#include "bench/console.h"
#include "bench/folder.h"
#include "bench/system.h"
#include "bench/text.h"

#include <inttypes.h>

const char *describe_fault(const struct pool *pool, struct outcome outcome) {
  if (outcome.status == CRASHED)
    return text("ended with %s", describe_end(outcome.wait_status));
  if (outcome.status == HUNG)
    return text("gave no answer in %d s", HANG_SECONDS);
  if (pool->answers_unknown)
    return text("answered %" PRId64 ", against other strategies (the reference is too slow here)",
                outcome.answer);
  return text("answered %" PRId64 ", but the answer is %" PRId64, outcome.answer,
              pool->tasks[outcome.task].answer);
}

static void blame(struct entrant *entrant, const struct pool *pool, struct outcome outcome) {
  const struct task *task = &pool->tasks[outcome.task];
  const char *what = describe_fault(pool, outcome);
  entrant->fault = (struct fault){
      outcome.status, task->source ? text("%s on %s", what, printable(task->source)) : what,
      input_text(pool->problem->format, task->input),
      pool->answers_unknown ? NULL : text("%" PRId64 "\n", task->answer)};
  say("%s %s: %s", pool->problem->name, entrant->strategy->name, status_names[outcome.status]);
}

bool survives(struct entry *entry, const struct pool *pool, struct outcome outcome) {
  if (outcome.status == TOO_SLOW)
    entry->too_slow = true;
  else if (outcome.status != OK)
    blame(entry->entrant, pool, outcome);
  return outcome.status == OK;
}

bool has_faults(const struct run *run) {
  for (const struct field *field = run->fields; field < run->fields + run->field_count; field++)
    for (size_t i = 0; i < field->count; i++)
      if (field->entrants[i].fault.status != OK)
        return true;
  return false;
}

static const char *save_fault(const char *problem, const struct entrant *entrant) {
  const struct fault *fault = &entrant->fault;
  const char *name = entrant->strategy->name;
  const char *path = folder_put(text("failed-%s-%s.in", problem, name), fault->input);
  if (fault->answer)
    folder_put(text("failed-%s-%s.out", problem, name), fault->answer);
  const char *how = entrant->strategy->solve
                        ? text("--strategy %s --isa %s", name, isa_names[isa_in_use])
                        : "--trace";
  return text("%s %s: %s. It %s. To repeat it:\n  %s solve %s %s %s\n", problem, name,
              status_names[fault->status], fault->what, shell_word(self_as_typed()), problem,
              shell_word(path), how);
}

const char *save_faults(const struct run *run) {
  const char *account = "";
  for (const struct field *field = run->fields; field < run->fields + run->field_count; field++)
    for (size_t i = 0; i < field->count; i++)
      if (field->entrants[i].fault.status != OK)
        account = text("%s%s", account, save_fault(field->problem->name, &field->entrants[i]));
  if (account[0])
    folder_put("failures.txt", account);
  return account;
}
