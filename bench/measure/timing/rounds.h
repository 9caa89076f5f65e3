// The round loop, for `run` and `try` alike. It knows nothing of what is timed.
#pragma once

#include "inputs/rng.h"

// The players that are timed against each other, such as the rows of one case.
struct round_plan {
  void *context;
  size_t players;
  // How many rounds each is to play. One that has fewer than another plays only in rounds that the
  // other plays too, and those are spread among all.
  const size_t *rounds;
  void (*start_round)(void *context, size_t round); // may be NULL
  void (*time_slice)(void *context, size_t player, size_t round);
};

// The plans take turns, so that each one's rounds are spread over the whole time, and a busy
// neighbour or a hot CPU never falls on one alone. Within a round the order is balanced.
// Each plan's rounds are numbered from 0.
void play_rounds(const struct round_plan *plans, size_t count, struct rng *rng);
