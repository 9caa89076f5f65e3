#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for dl_iterate_phdr
#include "bench/modules/module.h"

#include <dlfcn.h>
#include <string.h>

const struct strategy *module_load(const char *path) {
  // Binding now, since binding later would both take time and change the static data.
  void *module = dlopen(path, RTLD_NOW);
  const struct strategy *const *strategy = module ? dlsym(module, "module_strategy") : NULL;
  return strategy ? *strategy : NULL;
}

#ifdef __linux__
#include <link.h>

struct search {
  const char *path;
  uint64_t hash;
};

// A sanitizer would object to the gaps between the variables.
__attribute__((no_sanitize_address)) static int hash_if_found(struct dl_phdr_info *object,
                                                              size_t size, void *context) {
  (void)size;
  struct search *search = context;
  for (size_t i = 0; i < object->dlpi_phnum && strcmp(object->dlpi_name, search->path) == 0; i++) {
    const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
    const uint8_t *bytes = segment->p_type == PT_TLS ? object->dlpi_tls_data : NULL;
    if (segment->p_type == PT_LOAD && (segment->p_flags & PF_W))
      bytes = (const uint8_t *)(object->dlpi_addr + segment->p_vaddr); // NOLINT(*-int-to-ptr)
    for (size_t k = 0; bytes && k < segment->p_memsz; k++)
      if (bytes[k])
        search->hash = (search->hash ^ (k << 8 | bytes[k])) * 0x100000001b3U;
  }
  return 0;
}

uint64_t module_state(const char *path) {
  struct search search = {path, 0};
  dl_iterate_phdr(hash_if_found, &search);
  return search.hash;
}
#else
uint64_t module_state(const char *path) {
  (void)path;
  return 0;
}
#endif
