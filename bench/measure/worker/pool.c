// Grows and frees a pool.
#include "bench/measure/worker/pool.h"

#include "bench/base/machine.h"
#include "bench/base/system.h"
#include "inputs/memory.h"

struct pool new_pool(const struct problem *problem, double time_limit) {
  struct pool pool = {.problem = problem, .overdue = HUNG, .time_limit = time_limit};
  if (has_text_form(problem->format))
    pool.patient_up_to = judge_shape(problem->format);
  return pool;
}

void pool_add(struct pool *pool, struct task task) {
  heed_interrupt();
  const bool full = (pool->count & (pool->count - 1)) == 0; // the room doubles
  if (full)
    pool->tasks = realloc(pool->tasks, (2 * pool->count + 1) * sizeof task);
  if (!pool->tasks)
    out_of_memory();
  pool->tasks[pool->count++] = task;
}

static void free_task(const struct task *task, bool is_shared) {
  static LIST(void *) kept; // so that a leak checker sees that they are meant to stay
  for (size_t i = 0; i < task->block_count; i++)
    if (is_shared)
      APPEND(kept, task->blocks[i].start);
    else
      free(task->blocks[i].start);
  for (size_t i = 0; i < task->output_count; i++) {
    free(task->outputs[i].initial);
    free(task->outputs[i].expected);
  }
  free(task->blocks);
  free(task->outputs);
}

void pool_keep(struct pool *pool, size_t count) {
  while (pool->count > count) {
    pool->count--;
    free_task(&pool->tasks[pool->count], pool->is_shared);
  }
  if (count > 0)
    return;
  free(pool->tasks);
  pool->tasks = NULL;
}

struct shape shape_of_block(const struct problem *problem, const void *input) {
  struct shape shape = problem->format->shape_of(input);
  if (!has_steps(problem->format))
    shape.steps = 1;
  return shape;
}

struct task task_of_block(const struct problem *problem, void *input) {
  struct task task = {.shape = shape_of_block(problem, input),
                      .input = input,
                      .blocks = allocate(1, sizeof *task.blocks),
                      .block_count = 1,
                      .bytes = bytes_in_block(input)};
  task.blocks[0] = (struct block){.start = input, .bytes = task.bytes};
  return task;
}

bool is_within(struct shape shape, struct shape limits) {
  return shape.size <= limits.size && shape.steps <= limits.steps;
}

size_t output_bytes(const struct output *output) {
  return output->declared.count * output->declared.element_size;
}
