// What the files that make dice inputs share.
#pragma once

#include "inputs/dice/input.h"

// Its cells are still to be filled.
struct dice *dice_new(size_t rows, size_t columns, int64_t moves);
void dice_scatter(struct dice *game, size_t least, size_t most, struct rng *rng);

extern const struct family dice_families[];
void *dice_probe(struct shape shape, bool wild, struct rng *rng);
void *dice_large(size_t n);
void *dice_simplify(const void *input, size_t edit);
