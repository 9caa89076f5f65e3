// What the entries of all modules share.
#pragma once

#include "entry.h"
#include "impl/isa.h"

__attribute__((visibility("default"))) enter_function enter_module;

// allocator.c
extern struct allocator gridbench_allocator;
void gridbench_use_allocator(const struct allocator *allocator);
// Points `*function` at the C library's function of that name, past the module's own.
void gridbench_look_up(void *function, const char *name);

// The cap comes by name, since revisions may number their levels differently.
static inline enum isa level_named(const char *name) {
  if (!name)
    return ISA_COUNT;
  for (enum isa level = ISA_PORTABLE; level < ISA_COUNT; level++)
    if (strcmp(isa_names[level], name) == 0)
      return level;
  return ISA_PORTABLE;
}

static inline struct module_entry start_entry(const char *isa_cap) {
  isa_choose(level_named(isa_cap));
  struct module_entry entry = {.isa = isa_names[isa_in_use],
                               .use_allocator = gridbench_use_allocator};
#ifdef __OPTIMIZE__
  entry.optimised = true;
#endif
  return entry;
}
