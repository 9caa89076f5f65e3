#include "bench/try/hunt.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/check/lineups.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_ROUNDS = 21, FEWEST_ROUNDS = 7 };

static void plan_race(struct run *run, const struct solution *solution, double slowest_seconds) {
  choose_lineups(run, solution->problem->name);
  struct lineup *lineup = run->lineups;
  struct strategy *own = allocate_forever(1, sizeof *own);
  *own = (struct strategy){solution->problem->name, solution->name, .idea = "Your own solution."};
  lineup->contenders[lineup->count++] = (struct contender){own, .build = &own_build};
  lineup->own_count++;

  const struct format *format = solution->problem->format;
  const double families = (double)family_count(format);
  const double affordable = solution->search_seconds / families / slowest_seconds;
  const size_t rounds = (size_t)fmax(FEWEST_ROUNDS, fmin(MOST_ROUNDS, affordable));

  struct bench_case model = {.lineup = lineup, .rounds = rounds, .pool = rounds};
  model.shape = smallest_shape(format);
  model.family = (struct family){
      "start-up", "The smallest input: what a process costs before it does any work.",
      .generate = format->families[0].generate};
  add_case(run, model, run->options->seed);
  model.shape = judge_shape(format);
  for (const struct family *family = format->families; family->name; family++) {
    model.family = *family;
    if (!family->setting)
      add_case(run, model, run->options->seed);
  }
  progress_start((families + 1) * (double)rounds);
}

static struct attempt attempt_strategy(const struct solution *solution, struct contender *contender,
                                       const void *input, int64_t answer) {
  const struct strategy *strategy = contender->strategy;
  const char *words[] = {self_path(),  "solve",        strategy->problem,
                         "--strategy", strategy->name, NULL};
  struct solution ours = *solution;
  ours.program = (struct program){words, .timeout = HANG_SECONDS};
  const struct attempt attempt = attempt_posed(&ours, answer);
  if (attempt.verdict != RIGHT)
    contender->fault =
        (struct fault){attempt.verdict == CRASH      ? CRASHED
                       : attempt.verdict == TIME_OUT ? HUNG
                                                     : WRONG,
                       "failed as a process", input_text(solution->problem->format, input),
                       text("%jd\n", (intmax_t)answer), .check_flags = ""};
  return attempt;
}

// Returns whether the solution was right.
static bool play_round(struct bench_case *at, size_t round, const void *input,
                       struct solution *solution, struct attempt *own) {
  const int64_t answer = pose_input(solution, input);
  for (size_t turn = 0; turn < row_count(at); turn++) {
    struct row *row = &at->rows[at->order[round * row_count(at) + turn]];
    if (status_of(row) != OK)
      continue;
    const bool is_ours = row->contender != &at->lineup->contenders[at->lineup->count - 1];
    const struct attempt attempt = is_ours
                                       ? attempt_strategy(solution, row->contender, input, answer)
                                       : (*own = attempt_posed(solution, answer));
    if (!is_ours && attempt.verdict != RIGHT)
      return false;
    row->iterations = 1;
    record_slice(at, (struct slice){.row = row,
                                    .round = round,
                                    .ns = attempt.ending.ns,
                                    .wall_ns = attempt.ending.wall_ns});
    if (attempt.ending.peak_bytes > row->heap.peak_bytes)
      row->heap.peak_bytes = attempt.ending.peak_bytes;
  }
  return true;
}

void race(struct run *run, struct solution *solution, struct hunt *found) {
  run->whole_process = true;
  plan_race(run, solution, found->slowest_seconds);
  for (struct bench_case *at = run->cases; at; at = at->next) {
    progress_stage(text("timing %s", at->family.name));
    control_of(at)->contender = &at->lineup->contenders[at->lineup->count - 2]; // the last strategy
    for (size_t round = 0; round < at->rounds; round++) {
      // Made one at a time: a child's peak memory includes whatever its parent held at the fork.
      void *input = generate(&at->family, at->shape, run->options->seed + round);
      if (!play_round(at, round, input, solution, &found->attempt)) {
        found->counterexample = input;
        return;
      }
      free(input);
      progress_advance(1);
    }
  }
}
