// Part of every module: the functions through which the program reaches it. It is compiled against
// the headers of the module's own revision, so it uses only what every release has had.
#include "impl/heap.c" // NOLINT(bugprone-suspicious-include): the module's own copy of the heap

#include "impl/problem.h"

extern const struct strategy unnamed_strategy;
// Release 1.0.0 has none, and its modules get the program's.
extern char *heap_misuse; // NOLINT(readability-redundant-declaration)

#pragma GCC visibility push(default)
const struct strategy *module_entry(char *misuse);
void module_replace_heap(void *(*new_allocate)(size_t), void *(*new_zeroed)(size_t, size_t),
                         void (*new_release)(void *));
#pragma GCC visibility pop

const struct strategy *module_entry(char *misuse) {
  heap_misuse = misuse;
  return &unnamed_strategy;
}

void module_replace_heap(void *(*new_allocate)(size_t), void *(*new_zeroed)(size_t, size_t),
                         void (*new_release)(void *)) {
  heap.allocate = new_allocate;
  heap.allocate_zeroed = new_zeroed;
  heap.release = new_release;
}
