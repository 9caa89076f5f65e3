// Decides which line and function each instruction's cost belongs to.
#include "bench/explain/frames.h"

// A function with fewer lines that cost anything is shown as part of its caller.
enum { FEWEST_LINES = 4 };

struct frames {
  LIST_OF(const struct frame *);
};

static void add_if_new(struct frames *lines, const struct frame *frame) {
  FOR_EACH (known, *lines)
    if (known->line == frame->line && strcmp(known->function, frame->function) == 0)
      return;
  APPEND(*lines, frame);
}

static bool is_small(const char *function, struct frames lines) {
  size_t count = 0;
  FOR_EACH (line, lines)
    count += strcmp(line->function, function) == 0;
  return count < FEWEST_LINES;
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
  struct frames lines = {0}; // one for each line that costs anything
  for (size_t i = 0; i < origins.count; i++)
    for (const struct frame *frame = origins.items[i].innermost; frame; frame = frame->caller)
      add_if_new(&lines, frame);

  struct line_costs costs = {0};
  FOR_EACH (charge, charges) {
    if (!is_taken(charge, origins))
      continue;
    const struct origin *origin = origin_of(origins, charge->address);
    const struct frame *frame = origin->innermost;
    while (frame && frame->caller && is_small(frame->function, lines))
      frame = frame->caller;
    struct counts *sum = &cost_of_line(&costs, function_for(charge, origin, frame), frame)->counts;
    sum->instructions += charge->counts.instructions / (double)solves;
    sum->branch_misses += charge->counts.branch_misses / (double)solves;
    sum->cache_misses += charge->counts.cache_misses / (double)solves;
  }
  return costs;
}
