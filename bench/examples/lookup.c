// Asks whether keys are in a set.      gridbench bench lookup.c
//
// One look-up is no workload: the branch predictor and the caches would learn it. So an input holds
// many queries. The family builds every strategy's structure, which keeps that off the clock.
#include <gridbench.h>

struct sets {
  size_t count, query_count;
  uint32_t *queries;
  uint32_t *sorted; // the keys, none of which is 0
  uint32_t *slots;  // the same in a hash table, with 0 in an empty slot
  size_t slot_mask;
};

// The slot that has the key, or else the empty one that it would take.
static size_t slot_for(const struct sets *in, uint32_t key) {
  size_t slot = (size_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> 32) & in->slot_mask;
  while (in->slots[slot] != 0 && in->slots[slot] != key)
    slot = (slot + 1) & in->slot_mask;
  return slot;
}

static void *half_present(struct shape shape, struct rng *rng) {
  struct sets *in = malloc(sizeof *in);
  in->count = (size_t)shape.size;
  in->sorted = malloc(in->count * sizeof *in->sorted);
  for (size_t i = 0; i < in->count; i++)
    in->sorted[i] = (uint32_t)(2 * i + rng_between(rng, 1, 2));

  size_t slot_count = 2;
  while (slot_count < 2 * in->count)
    slot_count *= 2;
  in->slots = calloc(slot_count, sizeof *in->slots);
  in->slot_mask = slot_count - 1;
  for (size_t i = 0; i < in->count; i++)
    in->slots[slot_for(in, in->sorted[i])] = in->sorted[i];

  in->query_count = (size_t)shape.steps;
  in->queries = malloc(in->query_count * sizeof *in->queries);
  for (size_t i = 0; i < in->query_count; i++)
    in->queries[i] = (uint32_t)rng_between(rng, 1, 2 * in->count);
  return in;
}

static bool is_found_by_halves(const struct sets *in, uint32_t key) {
  size_t low = 0, high = in->count;
  while (low < high) {
    const size_t middle = low + (high - low) / 2;
    if (in->sorted[middle] == key)
      return true;
    if (in->sorted[middle] < key)
      low = middle + 1;
    else
      high = middle;
  }
  return false;
}

static bool is_found_without_branches(const struct sets *in, uint32_t key) {
  const uint32_t *start = in->sorted;
  for (size_t left = in->count; left > 1; left -= left / 2)
    start += start[left / 2] <= key ? left / 2 : 0;
  return *start == key;
}

static bool is_hashed(const struct sets *in, uint32_t key) {
  return in->slots[slot_for(in, key)] == key;
}

// The sum of the keys that are found. It is inlined, so the call to `has` is too.
static inline uint64_t sum_found(const struct sets *in, bool has(const struct sets *, uint32_t)) {
  uint64_t sum = 0;
  for (size_t i = 0; i < in->query_count; i++)
    sum += has(in, in->queries[i]) ? in->queries[i] : 0;
  return sum;
}

static uint64_t binary_search(const struct sets *in) {
  return sum_found(in, is_found_by_halves);
}

static uint64_t branchless_search(const struct sets *in) {
  return sum_found(in, is_found_without_branches);
}

static uint64_t hash_table(const struct sets *in) {
  return sum_found(in, is_hashed);
}

PROBLEM(.size = 10000, .unit = "keys", .steps = 16384, .steps_unit = "queries",
        .description = "Looks keys up in a set that has been built already.");
FAMILY(half_present, "Half of the queries are in the set.");
STRATEGY(binary_search, .idea = "Halves a sorted array, and stops at the key.");
STRATEGY(branchless_search, .idea = "Halves it with a conditional move, always to the end.");
STRATEGY(hash_table, .idea = "Probes a table that is at most half full.");
