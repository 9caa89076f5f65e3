// Plans the timing of whole processes, and times each turn that the round loop asks for.
#include "bench/try/timing.h"

#include "bench/base/files.h"
#include "bench/base/progress.h"
#include "bench/base/system.h"
#include "bench/measure/plan/catalog.h"
#include "bench/measure/timing/rounds.h"
#include "bench/module/alone.h"
#include "bench/module/problems.h"
#include "bench/run/find.h"
#include "bench/run/judge.h"
#include "bench/try/attempt.h"

#include <unistd.h>

enum { USUAL_ROUNDS = 21, FEWEST_ROUNDS = 7 };
static const double seconds_for_a_strategy = 0.003; // for one process; it only moves the progress

// A strategy, one of the user's programs, or the control.
struct player {
  struct solution *solution;
  struct rows rows; // one for each case
  size_t rounds;
  LIST(double) startup_bytes, work_bytes; // one for each round that it has played
  bool startup_is_bound;                  // gridbench's own size hid its memory at start-up
};

// A case's input in this round, which every player gets.
struct case_input {
  struct bench_case *at;
  struct family family;
  const char *path;
  void *input;
  struct question question;
  struct ending ending; // of the player that ran last
};

struct timing {
  struct problem_entry *entry;
  const struct problem *problem;
  struct solutions solutions;
  uint64_t seed;
  LIST(struct case_input *) cases; // the first is the start-up
  LIST(struct player *) players;
  size_t *case_order; // by round and then turn
};

static void plan_case(struct timing *timing, const struct family_entry *entry, struct family family,
                      struct shape shape) {
  struct bench_case *at = add_case(timing->entry, entry, MAIN_SUITE, shape, 0);
  const char *path = work_file(text("case-%zu.in", timing->cases.count));
  APPEND(timing->cases, NEW(struct case_input, .at = at, .family = family, .path = path));
}

static void plan_cases(struct timing *timing) {
  const struct format *format = timing->problem->format;
  struct family_entry *startup =
      NEW(struct family_entry, .name = "start-up",
          .description = "The smallest input: what a process costs before it does any work.");
  APPEND(timing->entry->families, startup);
  plan_case(timing, startup, format->families[0], smallest_shape(format));
  for (const struct family *family = format->families; family->name; family++)
    if (!family->setting)
      plan_case(timing, enter_family(timing->entry, family), *family, judge_shape(format));
}

static void add_player(struct timing *timing, struct solution *solution,
                       const struct strategy_entry *strategy) {
  struct player *player = NEW(struct player, .solution = solution);
  FOR_EACH (at, timing->entry->main_suite)
    APPEND(player->rows, add_row(at, strategy, own_build(timing->entry->run)));
  APPEND(timing->players, player);
}

static void add_control_for(struct timing *timing, const struct player *original) {
  struct player *control = NEW(struct player, .solution = original->solution);
  FOR_EACH (row, original->rows)
    APPEND(control->rows, add_control(row));
  APPEND(timing->players, control);
}

static struct solution *strategy_solution(const struct module *module) {
  const char *copy = work_file(text("%s.so", module->name));
  if (!save_module(module, copy))
    fail_to_build(text("cannot copy %s", module->name));
  const struct words command = alone_command(module, copy);
  struct solution *solution =
      command_solution(module->problem, new_program(module->name, STRATEGY_PROGRAM), command);
  solution->file_prefix = text("%s.", module->name);
  return solution;
}

static void plan_players(struct timing *timing) {
  struct problem_entry *entry = timing->entry;
  const struct modules modules = own_modules(timing->problem);
  FOR_EACH (module, modules)
    add_player(timing, strategy_solution(module), enter_strategy(entry, module));
  FOR_EACH (solution, timing->solutions) {
    if (solution->program->status == NOT_BUILT)
      continue;
    struct strategy_entry *strategy =
        NEW(struct strategy_entry, .name = solution->program->name,
            .description = "Your own solution.", .order = entry->strategies.count + 1);
    APPEND(entry->strategies, strategy);
    add_player(timing, solution, strategy);
  }
  add_control_for(timing, timing->players.items[0]);
}

static double seconds_for_a_turn(const struct player *player) {
  const struct solution *solution = player->solution;
  const double seconds = solution->at_maximum > 0
                             ? solution->at_maximum_ns / 1e9 / (double)solution->at_maximum
                             : seconds_for_a_strategy;
  return seconds * (double)player->rows.count;
}

// A slow solution plays fewer rounds, so that it costs the others none of theirs.
static size_t affordable_rounds(const struct player *player, size_t rivals) {
  const double fewest = fmax(FEWEST_ROUNDS, (double)fewest_rounds_to_rank(rivals));
  const double in_time = player->solution->search_seconds / seconds_for_a_turn(player);
  return (size_t)fmax(fewest, fmin(USUAL_ROUNDS, in_time));
}

// Returns the most that any player has.
static size_t plan_rounds(struct timing *timing, size_t asked) {
  size_t most = 0;
  FOR_EACH (player, timing->players) {
    if (player->solution->program->kind != USERS_PROGRAM || !is_passing(player->solution))
      continue;
    player->rounds = asked ? asked : affordable_rounds(player, count_passing(timing->solutions));
    if (player->rounds > most)
      most = player->rounds;
  }
  FOR_EACH (player, timing->players)
    if (player->solution->program->kind == STRATEGY_PROGRAM)
      player->rounds = most;
  return most;
}

static void *input_for(const struct timing *timing, const struct case_input *given, size_t round) {
  return generate(&given->family, given->at->shape, timing->seed + round);
}

static void start_round(void *context, size_t round) {
  const struct timing *timing = context;
  FOR_EACH (given, timing->cases) {
    free(given->input);
    given->input = input_for(timing, given, round);
    given->question = pose(timing->problem, given->input, given->path);
  }
}

static void run_case(const struct timing *timing, struct solution *solution, size_t index,
                     size_t round) {
  if (!is_passing(solution))
    return;
  struct case_input *given = timing->cases.items[index];
  const struct attempt result = attempt_and_keep_peaks(solution, given->question);
  given->ending = result.ending;
  if (result.outcome != RIGHT)
    mark_failed(solution, input_for(timing, given, round), &result);
}

static void keep_turn(const struct timing *timing, struct player *player, size_t round) {
  const struct ending *startup = &timing->cases.items[0]->ending;
  double work_bytes = 0;
  for (size_t i = 0; i < timing->cases.count; i++) {
    const struct ending *ending = &timing->cases.items[i]->ending;
    struct row *row = player->rows.items[i];
    add_sample((struct sample){.row = row,
                               .stage = MAIN_STAGE,
                               .round = round,
                               .iterations = 1,
                               .ns = ending->ns,
                               .wall_ns = ending->wall_ns,
                               .probe_ns = NO_FIGURE});
    row->peak_bytes = fmax(row->peak_bytes, (double)ending->peak_bytes);
    if (ending->peak_is_own) // any other says nothing about its work
      work_bytes += (double)ending->peak_bytes - (double)startup->peak_bytes;
  }
  APPEND(player->startup_bytes, (double)startup->peak_bytes);
  APPEND(player->work_bytes, work_bytes / (double)(timing->cases.count - 1));
  if (!startup->peak_is_own)
    player->startup_is_bound = true;
}

// A player runs all the cases one after another, so that its start-up is timed close to its work.
// The first run after another program finds the caches cold, so one that is not timed comes first.
static void time_turn(void *context, size_t index, size_t round) {
  const struct timing *timing = context;
  struct player *player = timing->players.items[index];
  if (count_passing(timing->solutions) == 0)
    return;
  run_case(timing, player->solution, 0, round);
  const size_t *order = &timing->case_order[round * timing->cases.count];
  for (size_t turn = 0; turn < timing->cases.count; turn++)
    run_case(timing, player->solution, order[turn], round);
  if (is_passing(player->solution))
    keep_turn(timing, player, round);
  progress_advance(seconds_for_a_turn(player));
}

static void play(struct timing *timing, size_t most_rounds) {
  struct rng rng = {timing->seed};
  timing->case_order = allocate_forever(most_rounds * timing->cases.count, sizeof(size_t));
  order_of_play(timing->case_order, timing->cases.count, most_rounds, &rng);
  LIST(size_t) rounds = {0};
  double seconds = 0;
  FOR_EACH (player, timing->players) {
    APPEND(rounds, player->rounds);
    seconds += (double)player->rounds * seconds_for_a_turn(player);
  }
  progress_stage(text("timing start-up and every family, for %zu rounds", most_rounds), seconds);
  const struct round_plan plan = {.context = timing,
                                  .players = timing->players.count,
                                  .rounds = rounds.items,
                                  .start_round = start_round,
                                  .time_slice = time_turn};
  play_rounds(&plan, 1, &rng);
}

static void estimate_memory(const struct player *player) {
  struct program *program = player->solution->program;
  const size_t rounds = player->work_bytes.count;
  program->startup_bytes = estimate_median(player->startup_bytes.items, rounds, usual_risk);
  program->work_bytes = estimate_median(player->work_bytes.items, rounds, usual_risk);
  if (player->startup_is_bound) {
    // The true start-up is anything up to what was measured, and the work is the rest.
    program->work_bytes.high += program->startup_bytes.high;
    program->startup_bytes = no_estimate;
  }
}

static void withdraw(const struct player *player) {
  FOR_EACH (row, player->rows)
    withdraw_row(row, player->solution->program->status);
}

// The plainest is listed first, and the fastest is the problem's default. Choosing the fastest by
// this run's times would choose by noise.
static bool is_strategy_to_show(const struct timing *timing, const struct solution *solution) {
  const struct program *program = solution->program;
  return program->kind == STRATEGY_PROGRAM &&
         (solution == timing->players.items[0]->solution || !is_passing(solution) ||
          strcmp(program->name, timing->problem->default_strategy) == 0);
}

struct solutions time_solutions(struct run *run, struct solutions solutions,
                                const struct options *options) {
  struct timing timing = {.entry = run->problems.items[0],
                          .problem = solutions.items[0]->problem,
                          .solutions = solutions,
                          .seed = options->seed};
  plan_cases(&timing);
  plan_players(&timing);
  const size_t rounds = plan_rounds(&timing, options->rounds);
  play(&timing, rounds);

  struct solutions shown = {0};
  FOR_EACH (player, timing.players) {
    if (!is_passing(player->solution))
      withdraw(player);
    if (player->rows.items[0] == timing.cases.items[0]->at->control)
      continue;
    if (is_passing(player->solution))
      estimate_memory(player);
    if (is_strategy_to_show(&timing, player->solution))
      APPEND(shown, player->solution);
  }
  FOR_EACH (given, timing.cases) {
    given->at->pool = (double)rounds;
    list_comparisons(given->at);
    free(given->input);
  }
  return shown;
}
