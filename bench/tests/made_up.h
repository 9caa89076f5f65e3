// For unit tests: a run whose slices are made up.
#pragma once

#include "bench/model/results.h"

enum { MADE_UP_STRATEGIES = 4, MADE_UP_ROUNDS = 200 };

// One case with the strategies a, b (built on a), c (built on b) and d, then the same four in the
// `other` build unless that is NULL, and then a control for a. It has a gate of 5%.
static inline struct run made_up_run(struct build *other) {
  static const struct strategy strategies[MADE_UP_STRATEGIES] = {{.name = "a"},
                                                                 {.name = "b", .builds_on = "a"},
                                                                 {.name = "c", .builds_on = "b"},
                                                                 {.name = "d"}};
  static const struct problem problem = {.name = "toy"};
  static const struct options options = {.fail_slower = "5", .against = "old"};
  const size_t count = other ? 2 * MADE_UP_STRATEGIES : MADE_UP_STRATEGIES;
  struct lineup *lineup = allocate_forever(1, sizeof *lineup);
  *lineup = (struct lineup){.problem = &problem,
                            .contenders = allocate_forever(count, sizeof(struct contender)),
                            .count = count,
                            .own_count = MADE_UP_STRATEGIES};
  for (size_t i = 0; i < count; i++)
    lineup->contenders[i] =
        (struct contender){.strategy = &strategies[i % MADE_UP_STRATEGIES],
                           .build = i < MADE_UP_STRATEGIES ? &own_build : other};
  struct run run = {.options = &options,
                    .builds = other,
                    .build_count = other != NULL,
                    .lineups = lineup,
                    .lineup_count = 1,
                    .fail_slower = 0.05};
  const struct bench_case model = {
      .lineup = lineup, .family.name = "any", .rounds = MADE_UP_ROUNDS};
  control_of(add_case(&run, model, 1))->contender = lineup->contenders;
  return run;
}
