// Runs a family under the ledger, and finds the slips that it has made.
#include "bench/measure/worker/making.h"

#include "bench/base/system.h"
#include "bench/measure/worker/work.h"
#include "bench/module/problems.h"
#include "inputs/memory.h"
#include "inputs/reader.h"

#include <unistd.h>

// For the calls from the family's code, which have no context.
static struct task *in_the_making;
static struct outcome *rehearsal;

const struct allocator through_ledger = {.allocate = ledger_allocate,
                                         .allocate_zeroed = ledger_allocate_zeroed,
                                         .allocate_aligned = ledger_allocate_aligned,
                                         .reallocate = ledger_reallocate,
                                         .release = ledger_release};

static _Noreturn void refuse(const char *cause) {
  snprintf(rehearsal->cause, sizeof rehearsal->cause, "%s", cause);
  _exit(EXIT_FAILURE);
}

static void refuse_overrun(size_t bytes) {
  if (rehearsal)
    refuse(text("wrote past the end of a block of %zu bytes", bytes));
}

static void stop_for_memory(void) {
  if (!rehearsal)
    out_of_memory();
  rehearsal->out_of_memory = true;
  _exit(EXIT_FAILURE);
}

static void take_output(const struct gridbench_output *declared) {
  struct task *task = in_the_making;
  task->outputs = realloc(task->outputs, (task->output_count + 1) * sizeof *task->outputs);
  if (!task->outputs)
    out_of_memory();
  size_t at = task->output_count;
  while (at > 0 && task->outputs[at - 1].declared.is_scratch && !declared->is_scratch) {
    task->outputs[at] = task->outputs[at - 1];
    at--;
  }
  task->outputs[at] = (struct output){.declared = *declared};
  task->output_count++;
}

static void *follow_recipe(const struct problem *problem, const struct task *task) {
  const struct recipe recipe = task->recipe;
  if (recipe.family)
    return generate(recipe.family, task->shape, recipe.seed);
  if (!problem->from_bytes)
    return parse_input(problem->format, recipe.bytes, "", &(struct complaint){""});
  return problem->from_bytes((const uint8_t *)recipe.bytes, recipe.length);
}

static void make_input(const struct problem *problem, struct task *task,
                       struct ledger_rules rules) {
  enum { BLOCK_OVERHEAD = 16 };
  const struct module_entry *entry = loaded(problem)->entry;
  in_the_making = task;
  rules.filler = RUBBISH;
  rules.on_refusal = stop_for_memory;
  ledger_start(rules);
  entry->use_allocator(&through_ledger);
  if (entry->take_outputs)
    entry->take_outputs(take_output);
  task->input = follow_recipe(problem, task);
  if (entry->take_outputs)
    entry->take_outputs(NULL);
  entry->use_allocator(NULL);
  task->blocks = ledger_blocks(&task->block_count);
  task->bytes = ledger_usage().live_bytes + BLOCK_OVERHEAD * task->block_count;
}

static void keep_outputs(const struct task *task) {
  for (size_t i = 0; i < task->output_count; i++) {
    struct output *output = &task->outputs[i];
    output->initial = allocate(output_bytes(output), 1);
    if (output_bytes(output) > 0)
      memcpy(output->initial, output->declared.start, output_bytes(output));
    if (!output->declared.is_scratch)
      output->expected = allocate(output_bytes(output), 1);
  }
}

void make_inputs(struct pool *pool) {
  const struct module *module = loaded(pool->problem)->module;
  // Or an input that is made of many blocks would be scattered over the holes that others have
  // left.
  if (!pool->is_guarded)
    compact_heap();
  const uint64_t state = state_of_problem(module);
  const struct ledger_rules rules = {.on_overrun = pool->is_guarded ? refuse_overrun : NULL};
  for (size_t i = 0; i < pool->count; i++) {
    heed_interrupt();
    make_input(pool->problem, &pool->tasks[i], rules);
    keep_outputs(&pool->tasks[i]);
  }
  pool->is_shared = state_of_problem(module) != state;
}

static bool lies_in_a_block(const struct output *output, const struct task *task) {
  for (size_t i = 0; i < task->block_count; i++) {
    const size_t offset = (uintptr_t)output->declared.start - (uintptr_t)task->blocks[i].start;
    if (offset <= task->blocks[i].bytes &&
        output->declared.count <= (task->blocks[i].bytes - offset) / output->declared.element_size)
      return true;
  }
  return output->declared.count == 0;
}

static void require_sound_output(const struct problem *problem, const struct task *task,
                                 const struct output *output) {
  const struct gridbench_output *declared = &output->declared;
  if (!lies_in_a_block(output, task))
    refuse(text("declared %s with %zu elements, but no block that it took from malloc in this call "
                "holds them; the count is of elements, and each input needs an array of its own",
                declared->name, declared->count));
  if (declared->is_scratch)
    return;
  if (problem->tolerance > 0 && declared->kind >= GRIDBENCH_NOTHING && !problem->verify)
    refuse(text("declared OUTPUT(%s), whose elements are no plain numbers, so the .tolerance could "
                "not apply to them; declare it as an array of float or double, or give a .verify",
                declared->name));
  if (declared->length_returned && problem->returns > GRIDBENCH_UNSIGNED)
    refuse(text("declared OUTPUT(%s) with .length_returned, but the strategies return no integer",
                declared->name));
}

static void require_sound_input(const struct problem *problem, const struct task *task) {
  if (feof(stdin))
    refuse("read the standard input; a problem takes a file by .from_bytes and --input");
  if (!task->input)
    refuse("returned NULL, where it must return the input");
  for (size_t i = 0; i < task->block_count; i++)
    if (!ledger_is_intact(task->blocks[i]))
      refuse_overrun(task->blocks[i].bytes);
  bool has_answer = problem->returns != GRIDBENCH_NOTHING;
  for (size_t i = 0; i < task->output_count; i++) {
    require_sound_output(problem, task, &task->outputs[i]);
    has_answer |= !task->outputs[i].declared.is_scratch;
  }
  if (!has_answer)
    refuse("declared no OUTPUT, and the strategies return nothing, so no answer could be checked; "
           "call OUTPUT(pointer, count) for what they write, or have them return their result");
}

// Each family may fill static data in its first call. If that changed for every input, all inputs
// would see what the last one left there.
static void require_steady_state(struct work *work, size_t made) {
  const struct pool *pool = work->job->pool;
  const bool is_among_first =
      made <= family_count(pool->problem->format) &&
      (made == 1 || pool->tasks[made - 1].recipe.family != pool->tasks[0].recipe.family);
  const bool is_looked_at = (made & (made - 1)) == 0 || made == pool->count; // hashing can be slow
  if (!is_among_first && !is_looked_at)
    return;
  const uint64_t state = state_of_problem(loaded(pool->problem)->module);
  if (!is_among_first && state != work->state)
    refuse("or another of the file, changes static data from one input to the next, so the inputs "
           "would depend on each other. Keep whatever varies in the input, and take random numbers "
           "from `rng`. A table that is the same for all may be static");
  work->state = state;
}

// With their two copies, outputs take three times their size.
static size_t footprint_of(const struct task *task) {
  size_t bytes = task->bytes;
  for (size_t i = 0; i < task->output_count; i++)
    bytes += 2 * output_bytes(&task->outputs[i]);
  return bytes;
}

void rehearse(struct work *work) {
  const struct job *job = work->job;
  const struct pool *pool = job->pool;
  rehearsal = &work->shared->outcome;
  if (!freopen("/dev/null", "r", stdin))
    refuse("could not be given an empty standard input");
  work->shared->is_solving = true;
  size_t input_bytes = 0;
  for (size_t i = 0; i < job->count; i++) {
    struct task *task = &pool->tasks[i];
    make_input(pool->problem, task,
               (struct ledger_rules){.on_overrun = refuse_overrun,
                                     .most_bytes = job->most_bytes - rehearsal->bytes});
    require_sound_input(pool->problem, task);
    require_steady_state(work, i + 1);
    input_bytes += task->bytes;
    rehearsal->bytes += footprint_of(task);
    const size_t to_come = pool->is_flexible ? 0 : pool->count - (i + 1);
    if (rehearsal->bytes + to_come * footprint_of(task) >= job->most_bytes) {
      rehearsal->bytes += to_come * footprint_of(task);
      stop_for_memory();
    }
    work->shared->solves++;
    if (job->enough_bytes > 0 && input_bytes >= job->enough_bytes && i + 1 >= FEWEST_INPUTS)
      return;
  }
}
