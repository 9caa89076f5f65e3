// Loads a module, connects it to the worker, and looks at its static data.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for dl_iterate_phdr
#include "bench/module/load.h"

#include "bench/base/console.h"
#include "bench/module/open.h"

#include <stdlib.h>

static const char *cap;
static struct {
  const struct module *module;
  const char *path;
  struct module_entry entry;
  bool *lacks_memory; // the caller's flag
} loaded;

void cap_isa(const char *level_or_null) {
  cap = level_or_null;
}

const char *isa_cap(void) {
  return cap;
}

static struct heap_usage loaded_heap_usage(void) {
  return (struct heap_usage){.allocations = *loaded.entry.allocations,
                             .peak_bytes = *loaded.entry.peak_bytes,
                             .live_bytes = *loaded.entry.live_bytes,
                             .uncounted = loaded.module->uncounted};
}

static void note_why_leaving(void) {
  if (*loaded.entry.lacks_memory)
    *loaded.lacks_memory = true;
}

const struct loaded_module *load_module(const struct module *module, char *misuse,
                                        bool *out_of_memory) {
  const char *path = module_file(module);
  enter_function *enter = open_module(path);
  if (!enter) {
    if (misuse)
      snprintf(misuse, HEAP_MISUSE_ROOM, "cannot be loaded: %s", dlerror());
    else
      say("gridbench: %s cannot be loaded: %s", module_label(module), dlerror());
    return NULL;
  }
  loaded.module = module;
  loaded.path = path;
  loaded.entry = enter(cap, misuse);
  loaded.lacks_memory = out_of_memory;
  if (out_of_memory)
    atexit(note_why_leaving);

  static struct loaded_module functions;
  functions = (struct loaded_module){.solve = loaded.entry.solve,
                                     .start_counting = loaded.entry.start_counting,
                                     .heap_usage = loaded_heap_usage};
  return &functions;
}

#ifdef __linux__
#include <link.h>

static bool is_heap_data(const uint8_t *byte) {
  const struct region *regions = loaded.entry.heap_data;
  for (size_t i = 0; i < sizeof loaded.entry.heap_data / sizeof *regions; i++)
    if ((uintptr_t)byte - (uintptr_t)regions[i].start < regions[i].bytes)
      return true;
  return false;
}

// A sanitizer would object to reading the gaps between the variables.
__attribute__((no_sanitize_address)) static uint64_t hashed(uint64_t hash, const uint8_t *bytes,
                                                            size_t count) {
  const uint64_t fnv_prime = 0x100000001b3U;
  // Zeros are left out, so thread-local data hashes the same before and after it is allocated.
  for (size_t i = 0; i < count; i++)
    if (bytes[i] && !is_heap_data(&bytes[i]))
      hash = (hash ^ (i << 8 | bytes[i])) * fnv_prime;
  return hash;
}

static int hash_if_loaded_module(struct dl_phdr_info *object, size_t size, void *context) {
  (void)size;
  uint64_t *hash = context;
  if (strcmp(object->dlpi_name, loaded.path) != 0)
    return 0;
  for (size_t i = 0; i < object->dlpi_phnum; i++) {
    const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
    const uint8_t *bytes = segment->p_type == PT_TLS ? object->dlpi_tls_data : NULL;
    if (segment->p_type == PT_LOAD && (segment->p_flags & PF_W))
      bytes = (const uint8_t *)(object->dlpi_addr + segment->p_vaddr); // NOLINT(*-int-to-ptr)
    if (bytes)
      *hash = hashed(*hash, bytes, segment->p_memsz);
  }
  return 0;
}

uint64_t module_state(void) {
  uint64_t hash = 0;
  if (loaded.path)
    dl_iterate_phdr(hash_if_loaded_module, &hash);
  return hash;
}
#else
uint64_t module_state(void) {
  return 0;
}
#endif
