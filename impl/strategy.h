// The header for a strategy's file. bench/manual/strategies.md has the rules and a recipe.
#pragma once

#include "impl/heap.h"
#include "impl/problem.h"

#include <stdlib.h>

// A module holds one strategy, under this symbol. The unit tests link them all together, so their
// build defines these from the file's path. Either way, a copy under a new name needs no edit.
#ifndef STRATEGY_SYMBOL
#define STRATEGY_SYMBOL unnamed_strategy
#define STRATEGY_PROBLEM ""
#define STRATEGY_NAME ""
#endif

// Enters `function` as this file's strategy; the rest are fields of `struct strategy`.
// The build looks for this word at the start of a line.
#define STRATEGY(function, ...)                                                                    \
  static int64_t solve_untyped(const void *input) {                                                \
    return function(input);                                                                        \
  }                                                                                                \
  extern const struct strategy STRATEGY_SYMBOL;                                                    \
  const struct strategy STRATEGY_SYMBOL = {                                                        \
      .problem = STRATEGY_PROBLEM, .name = STRATEGY_NAME, .solve = solve_untyped, __VA_ARGS__}
