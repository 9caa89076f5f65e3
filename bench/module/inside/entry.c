// Part of every module: its own heap and choice of vector instructions, and the way in.
#include "bench/module/inside/entry.h"

// NOLINTBEGIN(bugprone-suspicious-include): the module's own copies
#include "impl/heap.c"
#include "impl/isa.c"
#include "impl/problem.h"
#include "inputs/memory.c"
// NOLINTEND(bugprone-suspicious-include)

extern const struct strategy unnamed_strategy;
__attribute__((visibility("default"))) enter_function enter_module;
// build.sh links in another definition if the strategy calls malloc or the like.
__attribute__((weak)) bool calls_an_allocator = false;

#ifdef __OPTIMIZE__
static const bool is_optimised = true;
#else
static const bool is_optimised = false;
#endif

// The cap comes by name, since revisions may number their levels differently.
static enum isa level_named(const char *name) {
  if (!name)
    return ISA_COUNT;
  for (enum isa level = ISA_PORTABLE; level < ISA_COUNT; level++)
    if (strcmp(isa_names[level], name) == 0)
      return level;
  return ISA_PORTABLE;
}

static void start_counting(uint8_t filler) {
  heap_filler = filler;
  heap_start_counting();
}

struct module_entry enter_module(const char *isa_cap, char *misuse) {
  heap_misuse = misuse;
  isa_choose(level_named(isa_cap));
  return (struct module_entry){
      .solve = unnamed_strategy.solve,
      .idea = unnamed_strategy.idea,
      .builds_on = unnamed_strategy.builds_on,
      .plain_version = unnamed_strategy.plain_version,
      .tuned = unnamed_strategy.tuned,
      .optimised = is_optimised,
      .uncounted = calls_an_allocator,
      .isa = isa_names[isa_in_use],
      .start_counting = start_counting,
      .allocations = &usage.allocations,
      .peak_bytes = &usage.peak_bytes,
      .live_bytes = &usage.live_bytes,
      .lacks_memory = &ran_out_of_memory,
      .heap_data = {{&usage, sizeof usage},
                    {&heap, sizeof heap},
                    {&heap_filler, sizeof heap_filler}},
  };
}
