// The way into the module of a problem's own file: its lines become the descriptor of any problem.
#include "bench/include/gridbench.h"
#include "common.h"
#include "impl/problem.h"

static void (*output_taker)(const struct gridbench_output *output);

static unsigned input_seed; // 0 unless an input is being made

static void take_outputs(void (*taker)(const struct gridbench_output *output)) {
  output_taker = taker;
  input_seed = 0;
}

void gridbench_declare(struct gridbench_output output) {
  if (output_taker)
    output_taker(&output);
}

// These stand in for the C library's, so that a family which gives them a fixed seed still makes
// another input each time.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): stdlib.h has other names
__attribute__((weak, visibility("hidden"))) void srand(unsigned seed) {
  __typeof__(srand) *in_library = NULL;
  gridbench_look_up(&in_library, "srand");
  in_library(seed ^ input_seed);
}

__attribute__((weak, visibility("hidden"))) void srandom(unsigned seed) {
  __typeof__(srandom) *in_library = NULL;
  gridbench_look_up(&in_library, "srandom");
  in_library(seed ^ input_seed);
}

__attribute__((weak, visibility("hidden"))) void srand48(long seed) {
  __typeof__(srand48) *in_library = NULL;
  gridbench_look_up(&in_library, "srand48");
  in_library(seed ^ (long)input_seed);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

// So a family that draws from the C library's generators still makes the same input of a seed.
void gridbench_start_input(const struct rng *rng) {
  srand((unsigned)rng->state);
  srandom((unsigned)rng->state);
  srand48((long)rng->state);
  input_seed = (unsigned)rng->state;
}

static struct family families[GRIDBENCH_MOST_LINES + 1];
static struct solver solvers[GRIDBENCH_MOST_LINES];
static struct format format;
static struct problem problem;

static void describe_problem(void) {
  const struct gridbench_problem *given = &gridbench_problem;
  format = (struct format){.size = {.meaning = given->unit,
                                    .least = given->smallest,
                                    .judge = given->size,
                                    .most = given->largest},
                           .steps = {.meaning = given->steps_unit, .judge = given->steps},
                           .families = families};
  problem = (struct problem){.description = given->description,
                             .format = &format,
                             .shows_rate = given->rate,
                             .tolerance = given->tolerance,
                             .verify = given->verify,
                             .from_bytes = given->from_bytes};
}

struct module_entry enter_module(const char *isa_cap) {
  struct module_entry entry = start_entry(isa_cap);
  describe_problem();
  entry.problem = &problem;
  entry.solvers = solvers;
  entry.take_outputs = take_outputs;
  size_t family_count = 0;
  for (size_t i = 0; i < GRIDBENCH_MOST_LINES; i++) {
    const struct gridbench_line *line = gridbench_lines[i];
    if (line->make) {
      families[family_count] =
          (struct family){.name = line->name,
                          .purpose = line->purpose,
                          .generate = line->make,
                          .sweep_size = family_count == 0,
                          .sweep_steps = family_count == 0 && format.steps.judge > 0};
      family_count++;
    }
    if (line->solve) {
      solvers[entry.solver_count] = (struct solver){.name = line->name,
                                                    .solve = line->solve,
                                                    .returns = line->returns,
                                                    .idea = line->idea,
                                                    .builds_on = line->builds_on,
                                                    .plain_version = line->plain_version,
                                                    .tuned = line->tuned};
      entry.solver_count++;
    }
  }
  return entry;
}
