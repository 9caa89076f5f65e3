// Growable arrays that live until the program ends. A list starts as zeros.
#pragma once

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#define LIST_OF(type)                                                                              \
  type *items; /* NOLINT(bugprone-macro-parentheses): a type */                                    \
  size_t count, capacity
#define LIST(type)                                                                                 \
  struct {                                                                                         \
    LIST_OF(type);                                                                                 \
  }

// Items move as the list grows, so a list of things that others point to holds pointers.
// Zeros follow the last item, as exec() needs. Do not append to both a list and a copy of it.
#define APPEND(list, ...)                                                                          \
  do {                                                                                             \
    (list).items = with_room_for_one_more((list).items, (list).count, &(list).capacity,            \
                                          sizeof(__typeof__(*(list).items)));                      \
    (list).items[(list).count] = (__VA_ARGS__);                                                    \
    (list).count++;                                                                                \
  } while (0)

// Declares `name` as each item in turn, in a list of pointers that does not grow meanwhile.
// NOLINTBEGIN(bugprone-macro-parentheses): `name` is declared here
#define FOR_EACH(name, list)                                                                       \
  for (__typeof__((void)0, *(list).items) name = NULL, *name##_slot = (list).items;                \
       name##_slot && name##_slot < (list).items + (list).count && (name = *name##_slot, 1);       \
       name##_slot++)
// NOLINTEND(bugprone-macro-parentheses)

#define SORT(list, compare)                                                                        \
  do {                                                                                             \
    if ((list).count > 1)                                                                          \
      qsort((list).items, (list).count, sizeof(__typeof__(*(list).items)), compare);               \
  } while (0)

// A struct with these fields, which is never freed.
#define NEW(type, ...) /* NOLINTNEXTLINE(bugprone-macro-parentheses): a type */                    \
  ((type *)memcpy(allocate_forever(1, sizeof(type)), &(type){__VA_ARGS__}, sizeof(type)))

void *allocate_forever(size_t count, size_t size); // zeroed
void *with_room_for_one_more(void *items, size_t count, size_t *capacity, size_t item_size);
