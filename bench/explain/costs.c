// Decides which line and function each instruction's cost belongs to.
#include "bench/explain/costs.h"

#include <string.h>

// A function with fewer lines that cost anything is shown as part of its caller.
enum { FEWEST_LINES = 4 };

// A function, and enough of its lines to tell whether it is shown.
struct function {
  const char *name;
  size_t lines[FEWEST_LINES], line_count;
};
struct functions {
  LIST_OF(struct function *);
};

static struct function *function_named(struct functions *functions, const char *name) {
  FOR_EACH (function, *functions)
    if (strcmp(function->name, name) == 0)
      return function;
  struct function *function = allocate_forever(1, sizeof *function);
  function->name = name;
  APPEND(*functions, function);
  return function;
}

static void note_line(struct function *function, size_t line) {
  for (size_t i = 0; i < function->line_count; i++)
    if (function->lines[i] == line)
      return;
  if (function->line_count < FEWEST_LINES) {
    function->lines[function->line_count] = line;
    function->line_count++;
  }
}

static struct functions functions_in(struct origins origins) {
  struct functions functions = {0};
  for (size_t i = 0; i < origins.count; i++)
    for (const struct frame *frame = origins.items[i].innermost; frame; frame = frame->caller)
      note_line(function_named(&functions, frame->function), frame->line);
  return functions;
}

static const struct frame *frame_to_show(const struct origin *origin, struct functions *functions) {
  const struct frame *frame = origin->innermost;
  while (frame && frame->caller &&
         function_named(functions, frame->function)->line_count < FEWEST_LINES)
    frame = frame->caller;
  return frame;
}

// Each cost is taken once. A call into the heap's functions stands for all that they do, while the
// strategy's own functions are taken instruction by instruction.
static bool is_taken(const struct charge *charge, struct origins origins) {
  if (origin_of(origins, charge->address)->in_heap_function)
    return false;
  return charge->kind != CALL_IN_MODULE || origin_of(origins, charge->callee)->in_heap_function;
}

static const char *function_for(const struct charge *charge, const struct origin *origin,
                                const struct frame *frame) {
  if (origin->in_heap || charge->kind == CALL_TO_ALLOCATOR || charge->kind == CALL_IN_MODULE)
    return ALLOCATOR_FUNCTION;
  return charge->kind == CALL_TO_LIBRARY || !frame ? LIBRARY_FUNCTION : frame->function;
}

static struct line_cost *cost_of_line(struct line_costs *costs, const char *function,
                                      const struct frame *frame) {
  const struct line_cost wanted = {
      .function = function, .file = frame ? frame->file : "", .line = frame ? frame->line : 0};
  FOR_EACH (cost, *costs)
    if (cost->line == wanted.line && strcmp(cost->function, wanted.function) == 0 &&
        strcmp(cost->file, wanted.file) == 0)
      return cost;
  struct line_cost *cost = allocate_forever(1, sizeof *cost);
  *cost = wanted;
  APPEND(*costs, cost);
  return cost;
}

struct line_costs costs_by_line(struct charges charges, struct origins origins, size_t solves) {
  struct functions functions = functions_in(origins);
  struct line_costs costs = {0};
  FOR_EACH (charge, charges) {
    if (!is_taken(charge, origins))
      continue;
    const struct origin *origin = origin_of(origins, charge->address);
    const struct frame *frame = frame_to_show(origin, &functions);
    struct counts *sum = &cost_of_line(&costs, function_for(charge, origin, frame), frame)->counts;
    sum->instructions += charge->counts.instructions / (double)solves;
    sum->branch_misses += charge->counts.branch_misses / (double)solves;
    sum->cache_misses += charge->counts.cache_misses / (double)solves;
  }
  return costs;
}
