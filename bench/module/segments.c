#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for dl_iterate_phdr
#include "bench/module/segments.h"

#include "bench/base/list.h"

// A sanitizer would object to reading the gaps between the variables, here and below. Zeros are
// not written, so a large table that is never used takes no memory.
__attribute__((no_sanitize_address)) uint8_t *copy_of_static_data(struct static_data data) {
  uint8_t *copy = allocate_forever(data.bytes, 1);
  for (size_t at = 0; at < data.bytes; at++)
    if (data.start[at])
      copy[at] = data.start[at];
  return copy;
}

__attribute__((no_sanitize_address)) bool
repeat_changes(struct static_data data, const uint8_t *initial, struct static_data other) {
  enum { SMALLEST_PAGE = 4096, WORD = sizeof(uintptr_t) };
  if (data.bytes == 0 || other.bytes != data.bytes ||
      (uintptr_t)data.start % SMALLEST_PAGE != (uintptr_t)other.start % SMALLEST_PAGE)
    return false;
  for (size_t at = 0; at < data.bytes; at++) {
    if (data.start[at] == initial[at])
      continue;
    // A pointer must be taken whole, though some of its bytes are as they were.
    const size_t word = at - (uintptr_t)&data.start[at] % WORD;
    for (size_t byte = word; byte < word + WORD && byte < data.bytes; byte++)
      ((volatile uint8_t *)other.start)[byte] = data.start[byte];
  }
  return true;
}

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

// The variables are in the last segment that can be written.
struct static_data static_data_of(const char *path) {
  const struct dl_phdr_info object = find_object(path);
  struct static_data data = {0};
  for (size_t i = 0; i < object.dlpi_phnum; i++) {
    const ElfW(Phdr) *segment = &object.dlpi_phdr[i];
    if (segment->p_type == PT_LOAD && (segment->p_flags & PF_W))
      data = (struct static_data){.start = start_of(&object, segment), .bytes = segment->p_memsz};
  }
  return data;
}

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
struct static_data static_data_of(const char *path) {
  (void)path;
  return (struct static_data){0};
}

uint64_t hash_static_data(const char *path) {
  (void)path;
  return 0;
}

void move_code_to_new_pages(const char *path) {
  (void)path;
}
#endif
