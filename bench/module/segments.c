#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for dl_iterate_phdr
#include "bench/module/segments.h"

#ifdef __linux__
#include <link.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static int keep_if_named(struct dl_phdr_info *object, size_t size, void *context) {
  (void)size;
  struct dl_phdr_info *wanted = context;
  if (strcmp(object->dlpi_name, wanted->dlpi_name) == 0)
    *wanted = *object;
  return 0;
}

// It has no segments if it is not loaded.
static struct dl_phdr_info find_object(const char *path) {
  struct dl_phdr_info object = {.dlpi_name = path};
  dl_iterate_phdr(keep_if_named, &object);
  return object;
}

static uint8_t *start_of(const struct dl_phdr_info *object, const ElfW(Phdr) * segment) {
  return (uint8_t *)(object->dlpi_addr + segment->p_vaddr); // NOLINT(*-int-to-ptr)
}

// A sanitizer would object to reading the gaps between the variables, here and below.
__attribute__((no_sanitize_address)) uint64_t hash_static_data(const char *path) {
  const uint64_t fnv_prime = 0x100000001b3U;
  const struct dl_phdr_info object = find_object(path);
  uint64_t hash = 0;
  for (size_t i = 0; i < object.dlpi_phnum; i++) {
    const ElfW(Phdr) *segment = &object.dlpi_phdr[i];
    const uint8_t *bytes = segment->p_type == PT_TLS ? object.dlpi_tls_data : NULL;
    if (segment->p_type == PT_LOAD && (segment->p_flags & PF_W))
      bytes = start_of(&object, segment);
    // Zeros are left out, so thread-local data hashes the same before and after it is allocated.
    for (size_t at = 0; bytes && at < segment->p_memsz; at++)
      if (bytes[at])
        hash = (hash ^ (at << 8 | bytes[at])) * fnv_prime;
  }
  return hash;
}

// The kernel copies a page of a file when it is first written to.
__attribute__((no_sanitize_address)) static void copy_pages(uint8_t *start, size_t bytes,
                                                            int protection) {
  const size_t page_bytes = (size_t)sysconf(_SC_PAGESIZE);
  const size_t lead = (uintptr_t)start % page_bytes;
  uint8_t *first_page = start - lead;
  if (mprotect(first_page, lead + bytes, protection | PROT_WRITE) != 0)
    return;
  for (size_t at = 0; at < lead + bytes; at += page_bytes) {
    volatile uint8_t *byte = &first_page[at];
    *byte = *byte;
  }
  mprotect(first_page, lead + bytes, protection);
}

void move_code_to_new_pages(const char *path) {
  const struct dl_phdr_info object = find_object(path);
  for (size_t i = 0; i < object.dlpi_phnum; i++) {
    const ElfW(Phdr) *segment = &object.dlpi_phdr[i];
    if (segment->p_type != PT_LOAD || (segment->p_flags & PF_W))
      continue;
    const int protection = (segment->p_flags & PF_X) ? PROT_READ | PROT_EXEC : PROT_READ;
    copy_pages(start_of(&object, segment), segment->p_memsz, protection);
  }
}
#else
uint64_t hash_static_data(const char *path) {
  (void)path;
  return 0;
}

void move_code_to_new_pages(const char *path) {
  (void)path;
}
#endif
