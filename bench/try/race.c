// Plans the timing of whole processes, and plays its rounds.
#include "bench/try/race.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/system.h"
#include "bench/check/lineups.h"
#include "bench/try/ranking.h"
#include "bench/try/verdict.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

enum { USUAL_ROUNDS = 21, FEWEST_ROUNDS = 7 };

// One case in one round. Every lane gets the same input.
struct heat {
  struct bench_case *bench_case;
  const char *path;
  uint64_t seed;
  void *input;
  struct question question;
  struct ending ending; // of the lane that ran last
};

enum status status_of_failure(enum outcome_kind outcome) {
  if (outcome == CRASH)
    return CRASHED;
  return outcome == TIME_OUT ? HUNG : WRONG;
}

static void disqualify(struct lane *lane, const void *input, const struct attempt *failure) {
  lane->contender->fault =
      (struct fault){.status = status_of_failure(failure->outcome),
                     .what = "failed as a process",
                     .input = input_text(lane->solution->problem->format, input),
                     .answer = text("%" PRId64 "\n", failure->answer),
                     .check_flags = ""};
}

// Where it can, this names the running program, which `make` cannot replace in the meantime.
static const char *gridbench_path(void) {
  return access("/proc/self/exe", X_OK) == 0 ? "/proc/self/exe" : self_path();
}

static struct lane strategy_lane(const struct problem *problem, struct contender *contender) {
  const char *name = contender->strategy->name;
  const struct words command =
      joined_words(WORDS(gridbench_path(), "solve", problem->name), WORDS("--strategy", name));
  struct solution *solution = allocate_forever(1, sizeof *solution);
  *solution = (struct solution){.name = name,
                                .problem = problem,
                                .built = true,
                                .program = {.words = command.items, .timeout = HANG_SECONDS},
                                .suspects = ""};
  return (struct lane){.solution = solution, .contender = contender};
}

static struct lane solution_lane(struct solution *solution, struct contender *contender) {
  struct strategy *strategy = allocate_forever(1, sizeof *strategy);
  *strategy = (struct strategy){
      .problem = solution->problem->name, .name = solution->name, .idea = "Your own solution."};
  *contender = (struct contender){.strategy = strategy, .build = &own_build};
  struct lane lane = {.solution = solution, .contender = contender};
  if (solution->counterexample)
    disqualify(&lane, solution->counterexample, &solution->failure);
  return lane;
}

static void enter_lanes(struct race *race, struct solutions solutions) {
  const struct problem *problem = solutions.items[0].problem;
  choose_lineups(&race->run, problem->name);
  struct lineup *lineup = race->run.lineups;
  race->strategy_count = lineup->count;
  const size_t most = lineup->count + solutions.count;
  struct contender *contenders = allocate_forever(most, sizeof *contenders);
  race->lanes = allocate_forever(most + 1, sizeof *race->lanes);

  size_t count = 0;
  for (; count < race->strategy_count; count++) {
    contenders[count] = lineup->contenders[count];
    race->lanes[count] = strategy_lane(problem, &contenders[count]);
  }
  for (size_t i = 0; i < solutions.count; i++)
    if (solutions.items[i].built) {
      race->lanes[count] = solution_lane(&solutions.items[i], &contenders[count]);
      count++;
    }
  race->lanes[count] = strategy_lane(problem, &contenders[race->strategy_count - 1]); // the control
  race->lane_count = count + 1;
  lineup->contenders = contenders;
  lineup->count = count;
  lineup->own_count = count;
}

static bool is_users(const struct race *race, size_t lane) {
  return lane >= race->strategy_count && lane + 1 < race->lane_count;
}

static bool is_running(const struct lane *lane) {
  return lane->contender->fault.status == OK;
}

static size_t count_running_solutions(const struct race *race) {
  size_t count = 0;
  for (size_t i = 0; i < race->lane_count; i++)
    if (is_users(race, i) && is_running(&race->lanes[i]))
      count++;
  return count;
}

// A slow solution plays fewer rounds, so that it costs the others none of theirs.
static size_t affordable_rounds(const struct solution *solution, size_t rivals) {
  const double families = (double)family_count(solution->problem->format);
  const double usual_ns = solution->at_maximum_ns / fmax(1, (double)solution->at_maximum);
  const double round_seconds = families * usual_ns / 1e9;
  const double fewest = fmax(FEWEST_ROUNDS, (double)fewest_rounds_to_rank(rivals));
  return (size_t)fmin(USUAL_ROUNDS, fmax(fewest, solution->search_seconds / round_seconds));
}

static struct usage empty_usage(size_t rounds) {
  const struct usage usage = {.startup = allocate_forever(rounds, sizeof(double)),
                              .work = allocate_forever(rounds, sizeof(double))};
  for (size_t round = 0; round < rounds; round++) {
    usage.startup[round] = (double)NAN;
    usage.work[round] = (double)NAN;
  }
  return usage;
}

static void plan_rounds(struct race *race) {
  const size_t asked = race->run.options->rounds;
  const size_t rivals = count_running_solutions(race);
  for (size_t i = 0; i < race->lane_count; i++) {
    struct lane *lane = &race->lanes[i];
    if (!is_users(race, i) || !is_running(lane))
      continue;
    lane->rounds = asked ? asked : affordable_rounds(lane->solution, rivals);
    if (lane->rounds > race->rounds)
      race->rounds = lane->rounds;
  }
  for (size_t i = 0; i < race->lane_count; i++) {
    if (!is_users(race, i))
      race->lanes[i].rounds = race->rounds;
    race->lanes[i].ns = empty_usage(race->rounds);
    race->lanes[i].bytes = empty_usage(race->rounds);
  }
}

static void plan_case(struct race *race, struct family family, struct shape shape) {
  const struct bench_case model = {.lineup = race->run.lineups,
                                   .family = family,
                                   .shape = shape,
                                   .pool = race->rounds,
                                   .rounds = race->rounds,
                                   .first_rounds = race->rounds};
  struct bench_case *added = add_case(&race->run, model, race->run.options->seed);
  control_of(added)->contender = race->lanes[race->lane_count - 1].contender;
  race->case_count++;
}

static void plan_cases(struct race *race) {
  const struct format *format = race->run.lineups->problem->format;
  struct family startup = format->families[0];
  startup.name = "start-up";
  startup.purpose = "The smallest input: what a process costs before it does any work.";
  plan_case(race, startup, smallest_shape(format));
  for (const struct family *family = format->families; family->name; family++)
    if (!family->setting)
      plan_case(race, *family, judge_shape(format));
}

// Returns whether the lane's answer was right.
static bool run_heat(struct race *race, size_t index, struct heat *heat) {
  struct lane *lane = &race->lanes[index];
  const struct attempt result = attempt_and_record(lane->solution, heat->question);
  heat->ending = result.ending;
  if (result.outcome == RIGHT)
    return true;
  disqualify(lane, heat->input, &result);
  if (is_users(race, index)) {
    const struct bench_case *at = heat->bench_case;
    lane->solution->counterexample = generate(&at->family, at->shape, heat->seed);
    lane->solution->failure = result;
  }
  return false;
}

// A peak that is not the program's own says nothing about its work.
static double bytes_beyond(const struct ending *ending, const struct ending *startup) {
  return ending->peak_is_own ? (double)ending->peak_bytes - (double)startup->peak_bytes : 0;
}

static void record_turn(struct race *race, size_t index, const struct heat *heats, size_t round) {
  const double families = (double)(race->case_count - 1);
  const struct ending *startup = &heats[0].ending;
  double work_ns = 0;
  double work_bytes = 0;
  for (size_t i = 0; i < race->case_count; i++) {
    const struct ending *ending = &heats[i].ending;
    struct row *row = &heats[i].bench_case->rows[index];
    record_slice(
        heats[i].bench_case,
        (struct slice){.row = row, .round = round, .ns = ending->ns, .wall_ns = ending->wall_ns});
    row->iterations = 1;
    if (ending->peak_bytes > row->heap.peak_bytes)
      row->heap.peak_bytes = ending->peak_bytes;
    if (i > 0) {
      work_ns += ending->ns - startup->ns;
      work_bytes += bytes_beyond(ending, startup);
    }
  }
  struct lane *lane = &race->lanes[index];
  lane->ns.startup[round] = startup->ns;
  lane->ns.work[round] = work_ns / families;
  lane->bytes.startup[round] = (double)startup->peak_bytes;
  lane->bytes.work[round] = work_bytes / families;
  if (!startup->peak_is_own)
    lane->startup_bytes_hidden = true;
}

// A lane runs all the cases one after another, so that its start-up is timed close to its work.
// The first run after another program finds the caches cold, so one that is not timed comes first.
static void play_turn(struct race *race, size_t index, struct heat *heats, const size_t *case_order,
                      size_t round) {
  if (!run_heat(race, index, &heats[0]))
    return;
  for (size_t i = 0; i < race->case_count; i++)
    if (!run_heat(race, index, &heats[case_order[i]]))
      return;
  record_turn(race, index, heats, round);
}

static void play_round(struct race *race, struct heat *heats, const size_t *case_order,
                       size_t round) {
  for (struct heat *heat = heats; heat < heats + race->case_count; heat++) {
    const struct bench_case *at = heat->bench_case;
    heat->seed = race->run.options->seed + round;
    heat->input = generate(&at->family, at->shape, heat->seed);
    heat->question = pose(at->lineup->problem, heat->input, heat->path);
  }
  const size_t *lane_order = &race->run.cases->order[round * race->lane_count];
  for (size_t turn = 0; turn < race->lane_count; turn++) {
    const struct lane *lane = &race->lanes[lane_order[turn]];
    if (is_running(lane) && round < lane->rounds)
      play_turn(race, lane_order[turn], heats, case_order, round);
    progress_advance(1);
  }
  for (size_t i = 0; i < race->case_count; i++)
    free(heats[i].input);
}

struct race run_race(struct solutions solutions, const struct options *options) {
  struct race race = {.run = {.options = options, .whole_process = true}};
  enter_lanes(&race, solutions);
  plan_rounds(&race);
  plan_cases(&race);

  struct heat *heats = allocate_forever(race.case_count, sizeof *heats);
  struct bench_case *at = race.run.cases;
  for (size_t i = 0; i < race.case_count; i++) {
    heats[i] = (struct heat){.bench_case = at, .path = work_file(text("case-%zu.in", i))};
    at = at->next;
  }
  size_t *case_order = allocate_forever(race.rounds * race.case_count, sizeof *case_order);
  order_of_play(case_order, race.case_count, race.rounds, &(struct rng){options->seed});

  progress_start((double)(race.rounds * race.lane_count));
  progress_stage(text("timing start-up and every family, for %zu rounds", race.rounds));
  for (size_t round = 0; round < race.rounds && count_running_solutions(&race) > 0; round++)
    play_round(&race, heats, &case_order[round * race.case_count], round);
  progress_clear();
  return race;
}
