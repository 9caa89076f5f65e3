// Decides which line and function each instruction's cost belongs to.
#include "bench/profile/costs.h"

#include <string.h>

// A function with fewer lines that cost anything is shown as part of its caller.
enum { FEWEST_LINES = 4 };

// A function, and enough of its lines to tell whether it is shown.
struct function {
  struct function *next;
  const char *name;
  size_t lines[FEWEST_LINES], line_count;
};

static struct function *function_named(struct function **list, const char *name) {
  while (*list && strcmp((*list)->name, name) != 0)
    list = &(*list)->next;
  if (!*list) {
    *list = allocate_forever(1, sizeof **list);
    (*list)->name = name;
  }
  return *list;
}

static void note_line(struct function *function, size_t line) {
  for (size_t i = 0; i < function->line_count; i++)
    if (function->lines[i] == line)
      return;
  if (function->line_count < FEWEST_LINES)
    function->lines[function->line_count++] = line;
}

static struct function *functions_in(struct origins origins) {
  struct function *functions = NULL;
  for (size_t i = 0; i < origins.count; i++)
    for (const struct frame *frame = origins.items[i].innermost; frame; frame = frame->caller)
      note_line(function_named(&functions, frame->function), frame->line);
  return functions;
}

static const struct frame *frame_to_show(const struct origin *origin, struct function **functions) {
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
    return "(allocator)";
  return charge->kind == CALL_TO_LIBRARY || !frame ? "(library)" : frame->function;
}

static struct cost *cost_of_line(struct cost **list, const char *function,
                                 const struct frame *frame) {
  const struct cost wanted = {.place = function,
                              .file = frame ? frame->file : "",
                              .path = frame ? frame->path : "",
                              .line = frame ? frame->line : 0};
  for (; *list; list = &(*list)->next)
    if ((*list)->line == wanted.line && strcmp((*list)->place, wanted.place) == 0 &&
        strcmp((*list)->file, wanted.file) == 0)
      return *list;
  *list = allocate_forever(1, sizeof wanted);
  **list = wanted;
  return *list;
}

struct cost *costs_by_line(const struct charge *charges, struct origins origins, size_t solves) {
  struct function *functions = functions_in(origins);
  struct cost *costs = NULL;
  for (const struct charge *charge = charges; charge; charge = charge->next) {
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
