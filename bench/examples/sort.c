// Three ways to sort numbers in place.      gridbench bench sort.c
#include <gridbench.h>

struct numbers {
  size_t count;
  uint32_t *values;
};

static void *shuffled(struct shape shape, struct rng *rng) {
  struct numbers *in = malloc(sizeof *in);
  in->count = (size_t)shape.size;
  in->values = malloc(in->count * sizeof *in->values);
  for (size_t i = 0; i < in->count; i++)
    in->values[i] = (uint32_t)rng_between(rng, 0, UINT32_MAX);
  OUTPUT(in->values, in->count); // each solve finds them shuffled again
  return in;
}

static void *nearly_sorted(struct shape shape, struct rng *rng) {
  struct numbers *in = shuffled(shape, rng);
  for (size_t i = 0; i < in->count; i++)
    in->values[i] = (uint32_t)(i + rng_between(rng, 0, 4));
  return in;
}

static int ascending(const void *one, const void *other) {
  const uint32_t a = *(const uint32_t *)one, b = *(const uint32_t *)other;
  return (a > b) - (a < b);
}

static void with_qsort(const struct numbers *in) {
  qsort(in->values, in->count, sizeof *in->values, ascending);
}

static void insertion(const struct numbers *in) {
  uint32_t *values = in->values;
  for (size_t next = 1; next < in->count; next++) {
    const uint32_t value = values[next];
    size_t at = next;
    while (at > 0 && values[at - 1] > value) {
      values[at] = values[at - 1];
      at--;
    }
    values[at] = value;
  }
}

// Copies the values in the order of one of their bytes. Equal bytes keep their order.
static void sort_by_byte(const uint32_t *from, uint32_t *to, size_t count, unsigned shift) {
  size_t starts[256 + 1] = {0};
  for (size_t i = 0; i < count; i++)
    starts[(from[i] >> shift & 255) + 1]++;
  for (size_t byte = 1; byte < 256; byte++)
    starts[byte] += starts[byte - 1];
  for (size_t i = 0; i < count; i++)
    to[starts[from[i] >> shift & 255]++] = from[i];
}

static void radix(const struct numbers *in) {
  uint32_t *spare = malloc(in->count * sizeof *spare);
  for (unsigned shift = 0; shift < 32; shift += 16) {
    sort_by_byte(in->values, spare, in->count, shift);
    sort_by_byte(spare, in->values, in->count, shift + 8);
  }
  free(spare);
}

PROBLEM(.size = 1000, .unit = "numbers", .description = "Sorts 32-bit numbers in place.");
FAMILY(shuffled, "In random order.");
FAMILY(nearly_sorted, "No number is more than four places from its own.");
STRATEGY(with_qsort, .idea = "The C library's sort. As the first strategy, it is the reference.");
STRATEGY(insertion, .idea = "Moves each number back past the larger ones.");
STRATEGY(radix, .idea = "Four passes, a byte at a time.");
