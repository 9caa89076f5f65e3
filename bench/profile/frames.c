// Runs addr2line, and keeps the frames that lie in the project's or the user's own files.
#include "bench/profile/frames.h"

#include "bench/base/files.h"
#include "bench/base/system.h"
#include "bench/modules/kept.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static int by_address(const void *a, const void *b) {
  const struct origin *x = a, *y = b;
  return (x->address > y->address) - (x->address < y->address);
}

const struct origin *origin_of(struct origins origins, uint64_t address) {
  const struct origin wanted = {.address = address};
  return bsearch(&wanted, origins.items, origins.count, sizeof wanted, by_address);
}

static struct origins distinct_addresses(const struct charge *charges) {
  size_t most = 0;
  for (const struct charge *charge = charges; charge; charge = charge->next)
    most += 2;
  struct origin *items = allocate_forever(most, sizeof *items);
  size_t count = 0;
  for (const struct charge *charge = charges; charge; charge = charge->next) {
    items[count++].address = charge->address;
    if (charge->kind == CALL_IN_MODULE)
      items[count++].address = charge->callee;
  }
  qsort(items, count, sizeof *items, by_address);
  struct origins origins = {.items = items};
  for (size_t i = 0; i < count; i++)
    if (i == 0 || items[i].address != items[origins.count - 1].address)
      items[origins.count++] = items[i];
  return origins;
}

static const char *ask_addr2line(struct origins origins, const char *module) {
  enum { LINE_ROOM = sizeof "0x0123456789abcdef\n" };
  char *list = allocate_forever(origins.count, LINE_ROOM);
  size_t length = 0;
  for (size_t i = 0; i < origins.count; i++)
    length +=
        (size_t)snprintf(list + length, LINE_ROOM, "0x%" PRIx64 "\n", origins.items[i].address);
  const char *list_path = text("%s.addresses", module);
  if (!try_to_write(list_path, list, length))
    return NULL;
  return output_of(
      WORDS("/bin/sh", "-c", "exec addr2line -a -f -i -e \"$0\" <\"$1\"", module, list_path));
}

// The module may have been built elsewhere, so only the end of the path counts.
static const char *name_in_project(const char *path, const struct build *build) {
  const char *name = NULL;
  for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
    const bool is_ours = strncmp(slash, "/impl/", 6) == 0 || strncmp(slash, "/inputs/", 8) == 0;
    if (is_ours && kept_text(text("%s%s", root_of(build), slash)))
      name = slash + 1;
  }
  return name;
}

// The path from the folder of a file given to --add, or NULL if it lies outside that.
static const char *name_beside(const char *path, const char *added) {
  char folder[PATH_MAX], parent[PATH_MAX];
  if (!realpath(folder_of(added), folder) || !realpath(folder_of(path), parent))
    return NULL;
  const char *real = text("%s/%s", parent, base_name(path));
  const size_t length = strlen(folder);
  return strncmp(real, folder, length) == 0 && real[length] == '/' ? real + length + 1 : NULL;
}

// Returns false for a file of the compiler or the C library.
static bool find_file(struct frame *frame, const char *path, const struct contender *contender) {
  const char *ours = name_in_project(path, contender->build);
  const char *users = contender->added ? name_beside(path, contender->added) : NULL;
  // The checkout may itself lie below the user's folder.
  const bool is_users = users && (!ours || !strchr(users, '/'));
  frame->file = is_users ? users : ours;
  if (frame->file)
    frame->path = text("%s/%s", is_users ? folder_of(contender->added) : root_of(contender->build),
                       frame->file);
  return frame->file != NULL;
}

// `function` may be "search.constprop.0", and `location` "/a/b.c:12 (discriminator 3)".
static void add_frame(struct origin *origin, const char *function, const char *location,
                      const struct contender *contender) {
  const char *colon = strrchr(location, ':');
  struct frame frame = {0};
  if (!colon || !find_file(&frame, text("%.*s", (int)(colon - location), location), contender))
    return;
  if (words_contain(WORDS("impl/heap.h", "impl/heap.c"), frame.file)) {
    origin->in_heap = true;
    // The file alone does not tell: gcc can give a line of heap.h to the function that inlined it.
    origin->in_heap_function =
        strcmp(frame.file, "impl/heap.c") == 0 || strncmp(function, "heap_", 5) == 0;
    return;
  }
  origin->in_heap_function = false;
  frame.line = strtoul(colon + 1, NULL, 10);
  frame.function = text("%.*s", (int)strcspn(function, "."), function);
  if (strcmp(frame.function, "solve_untyped") == 0) // the STRATEGY macro's wrapper
    frame.function = "solve";

  struct frame **end = &origin->innermost;
  while (*end)
    end = &(*end)->caller;
  *end = allocate_forever(1, sizeof frame);
  **end = frame;
}

struct origins find_origins(const struct charge *charges, const char *module,
                            const struct contender *contender) {
  const struct origins origins = distinct_addresses(charges);
  const char *answer = ask_addr2line(origins, module);
  if (!answer)
    return (struct origins){0};
  // Each address is repeated on a line, and then each of its frames has two, the innermost first.
  const struct words lines = lines_of(answer);
  size_t at = 0;
  for (size_t i = 0; i < origins.count; i++) {
    if (at >= lines.count)
      return (struct origins){0};
    struct origin *origin = &origins.items[i];
    for (at++; at + 1 < lines.count && strncmp(lines.items[at], "0x", 2) != 0; at += 2)
      add_frame(origin, lines.items[at], lines.items[at + 1], contender);
    // Where the compiler has lost the calling line, that of the instruction before is the nearest.
    if (i > 0 && origin->in_heap && !origin->in_heap_function && !origin->innermost)
      origin->innermost = origins.items[i - 1].innermost;
  }
  return origins;
}
