// The way into the module of one strategy.
#include "common.h"
#include "impl/heap.h"
#include "impl/problem.h"

extern const struct strategy unnamed_strategy;

// heap.h has pointers of its own, which are spared the way through the module's malloc.
static void use_allocator(const struct allocator *allocator) {
  gridbench_use_allocator(allocator);
  heap.allocate = gridbench_allocator.allocate;
  heap.allocate_zeroed = gridbench_allocator.allocate_zeroed;
  heap.release = gridbench_allocator.release;
}

struct module_entry enter_module(const char *isa_cap) {
  static struct solver solver;
  solver = (struct solver){.solve = unnamed_strategy.solve,
                           .idea = unnamed_strategy.idea,
                           .builds_on = unnamed_strategy.builds_on,
                           .plain_version = unnamed_strategy.plain_version,
                           .tuned = unnamed_strategy.tuned};
  struct module_entry entry = start_entry(isa_cap);
  entry.solvers = &solver;
  entry.solver_count = 1;
  entry.use_allocator = use_allocator;
  use_allocator(NULL);
  return entry;
}
