// Decides which line and function each instruction's cost belongs to.
#include "bench/explain/frames.h"

// A function with fewer lines that cost anything is shown as part of its caller.
enum { FEWEST_LINES = 4 };

// A function, and those of its lines that cost anything.
struct function {
  const char *name;
  LIST(size_t) lines;
};
struct functions {
  LIST_OF(struct function *);
};

static struct function *function_named(struct functions *functions, const char *name) {
  FOR_EACH (function, *functions)
    if (strcmp(function->name, name) == 0)
      return function;
  struct function *function = NEW(struct function, .name = name);
  APPEND(*functions, function);
  return function;
}

static void note_line(struct function *function, size_t line) {
  for (size_t i = 0; i < function->lines.count; i++)
    if (function->lines.items[i] == line)
      return;
  APPEND(function->lines, line);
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
         function_named(functions, frame->function)->lines.count < FEWEST_LINES)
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
  const char *file = frame ? frame->file : "";
  const size_t line = frame ? frame->line : 0;
  FOR_EACH (cost, *costs)
    if (cost->line == line && strcmp(cost->function, function) == 0 &&
        strcmp(cost->file, file) == 0)
      return cost;
  struct line_cost *cost = NEW(struct line_cost, .function = function, .file = file, .line = line);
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
