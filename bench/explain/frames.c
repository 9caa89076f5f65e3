// Runs addr2line, and keeps the frames that lie in the project's or the user's own files.
#include "bench/explain/frames.h"

#include "bench/base/system.h"

#include <inttypes.h>

static int by_address(const void *a, const void *b) {
  const struct origin *x = a, *y = b;
  return (x->address > y->address) - (x->address < y->address);
}

const struct origin *origin_of(struct origins origins, uint64_t address) {
  const struct origin wanted = {.address = address};
  return bsearch(&wanted, origins.items, origins.count, sizeof wanted, by_address);
}

// An address may be there more than once.
static struct origins addresses_in(struct charges charges) {
  struct origins origins = {0};
  FOR_EACH (charge, charges) {
    APPEND(origins, (struct origin){.address = charge->address});
    if (charge->kind == CALL_IN_MODULE)
      APPEND(origins, (struct origin){.address = charge->callee});
  }
  SORT(origins, by_address);
  return origins;
}

static const char *ask_addr2line(struct origins origins, const char *module) {
  struct words addresses = {0};
  for (size_t i = 0; i < origins.count; i++)
    add_word(&addresses, text("0x%" PRIx64, origins.items[i].address));
  return output_of(
      joined_words(WORDS("/usr/bin/env", "addr2line", "-a", "-f", "-i", "-e", module), addresses));
}

// The name of the module's source at that path, or NULL for a file of the compiler or the C
// library. The module may have been built in another folder, so only the end of the path counts.
static const char *source_at(const char *path, const struct module *module) {
  const char *name = NULL;
  size_t longest = 0;
  for (size_t i = 0; i < module->code->source_paths.count; i++) {
    const char *known = module->code->source_paths.items[i];
    const size_t length = strlen(known);
    if (length <= longest || length > strlen(path))
      continue;
    const char *end = path + strlen(path) - length;
    if (strcmp(end, known) == 0 && (end == path || end[-1] == '/')) {
      name = module->code->sources.items[i]->name;
      longest = length;
    }
  }
  return name;
}

// `function` may be "search.constprop.0", and `location` "/a/b.c:12 (discriminator 3)".
static void add_frame(struct origin *origin, const char *function, const char *location,
                      const struct module *module) {
  const char *colon = strrchr(location, ':');
  if (!colon)
    return;
  struct frame frame = {.file = source_at(text("%.*s", (int)(colon - location), location), module)};
  if (!frame.file || ends_with(frame.file, "/gridbench.h"))
    return;
  if (strcmp(frame.file, "impl/heap.h") == 0 || strcmp(frame.file, "impl/heap.c") == 0 ||
      ends_with(frame.file, "bench/module/inside/allocator.c")) {
    origin->in_heap = true;
    // The file alone does not tell: gcc can give a line of heap.h to the function that inlined it.
    origin->in_heap_function = ends_with(frame.file, ".c") || starts_with(function, "heap_");
    return;
  }
  origin->in_heap_function = false;
  frame.line = strtoul(colon + 1, NULL, 10);
  frame.function = text("%.*s", (int)strcspn(function, "."), function);
  if (strcmp(frame.function, "solve_untyped") == 0) // the STRATEGY macros' wrappers
    frame.function = "solve";
  if (starts_with(frame.function, "gridbench_strategy_"))
    frame.function += strlen("gridbench_strategy_");

  struct frame **end = &origin->innermost;
  while (*end)
    end = &(*end)->caller;
  *end = allocate_forever(1, sizeof frame);
  **end = frame;
}

struct origins find_origins(struct charges charges, const char *path, const struct module *module) {
  const struct origins origins = addresses_in(charges);
  const char *answer = ask_addr2line(origins, path);
  if (!answer)
    return (struct origins){0};
  // Each address is repeated on a line, and then each of its frames has two, the innermost first.
  const struct words lines = lines_of(answer);
  size_t at = 0;
  for (size_t i = 0; i < origins.count; i++) {
    if (at >= lines.count)
      return (struct origins){0};
    struct origin *origin = &origins.items[i];
    for (at++; at + 1 < lines.count && !starts_with(lines.items[at], "0x"); at += 2)
      add_frame(origin, lines.items[at], lines.items[at + 1], module);
    // Where the compiler has lost the calling line, that of the instruction before is the nearest.
    if (i > 0 && origin->in_heap && !origin->in_heap_function && !origin->innermost)
      origin->innermost = origins.items[i - 1].innermost;
  }
  return origins;
}
