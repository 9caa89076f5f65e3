// `gridbench gen`: prints one generated input.
#include "bench/base/console.h"
#include "bench/cli/commands.h"
#include "bench/measure/plan/choices.h"

#include <stdlib.h>

int command_gen(const struct options *options) {
  const struct problem *problem = find_text_problem(options->operands.items[0], "gen");
  const struct shape shape = chosen_shape(problem, options);
  const struct family family = chosen_family(problem, options->operands.items[1], shape);
  void *input = generate(&family, shape, options->seed);
  problem->format->write(input, stdout);
  free(input);
  return ALL_WELL;
}
