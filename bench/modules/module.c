// Loads a module, connects it to the program, and looks at its static data.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for dl_iterate_phdr
#include "bench/modules/module.h"

#include "impl/heap.h"

#include <dlfcn.h>
#include <string.h>

const char *module_isa_cap;

static void *loaded;
static const char *loaded_path;

// ISO C has no cast from dlsym()'s result to a function pointer.
static bool find_function(void *function_pointer, const char *name) {
  void *address = loaded ? dlsym(loaded, name) : NULL;
  memcpy(function_pointer, &address, sizeof address);
  return address != NULL;
}

const struct strategy *module_load(const char *path) {
  // Binding now, since binding later would both take time and change the static data.
  loaded = dlopen(path, RTLD_NOW);
  loaded_path = path;
  const struct strategy *(*entry)(char *misuse);
  if (!find_function(&entry, "module_entry"))
    return NULL;
  void (*choose_isa)(const char *cap_name);
  if (find_function(&choose_isa, "module_choose_isa"))
    choose_isa(module_isa_cap);
  return entry(heap_misuse);
}

void module_share_heap(void) {
  void (*replace_heap)(void *(*)(size_t), void *(*)(size_t, size_t), void (*)(void *));
  if (find_function(&replace_heap, "module_replace_heap"))
    replace_heap(heap.allocate, heap.allocate_zeroed, heap.release);
}

#ifdef __linux__
#include <link.h>

// A sanitizer would object to reading the gaps between the variables.
__attribute__((no_sanitize_address)) static uint64_t hashed(uint64_t hash, const uint8_t *bytes,
                                                            size_t count) {
  const uint64_t fnv_prime = 0x100000001b3U;
  // Zeros are left out, so thread-local data hashes the same before and after it is allocated.
  for (size_t i = 0; i < count; i++)
    if (bytes[i])
      hash = (hash ^ (i << 8 | bytes[i])) * fnv_prime;
  return hash;
}

static int hash_if_loaded_module(struct dl_phdr_info *object, size_t size, void *context) {
  (void)size;
  uint64_t *hash = context;
  if (strcmp(object->dlpi_name, loaded_path) != 0)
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
  if (loaded)
    dl_iterate_phdr(hash_if_loaded_module, &hash);
  return hash;
}
#else
uint64_t module_state(void) {
  (void)loaded_path;
  return 0;
}
#endif
