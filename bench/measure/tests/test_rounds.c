// The round loop, the probe, and the exponents of a sweep.
#include "bench/base/clock.h"
#include "bench/measure/timing/rounds.h"
#include "bench/measure/worker/probe.h"
#include "bench/run/summary.h"
#include "inputs/tests/unit.h"

#include <signal.h>
#include <sys/time.h>

enum { ROUNDS = 60, PLAYERS = 3 };

struct tally {
  bool played[ROUNDS][PLAYERS];
  size_t started_at[ROUNDS];
};

static void note_round(void *context, size_t round) {
  static size_t rounds_so_far;
  struct tally *tally = context;
  tally->started_at[round] = rounds_so_far++;
}

static void note_slice(void *context, size_t player, size_t round) {
  struct tally *tally = context;
  tally->played[round][player] = true;
}

TEST(fewer_rounds_are_shared_with_the_others_and_spread_among_theirs) {
  static struct tally longer, shorter;
  const struct round_plan plans[] = {{.start_round = note_round,
                                      .time_slice = note_slice,
                                      .context = &longer,
                                      .players = PLAYERS,
                                      .rounds = (const size_t[]){12, ROUNDS, 30}},
                                     {.start_round = note_round,
                                      .time_slice = note_slice,
                                      .context = &shorter,
                                      .players = 1,
                                      .rounds = (const size_t[]){6}}};
  play_rounds(plans, 2, &(struct rng){1});
  size_t played[PLAYERS] = {0};
  size_t late = 0;
  for (size_t round = 0; round < ROUNDS; round++) {
    for (size_t player = 0; player < PLAYERS; player++)
      played[player] += longer.played[round][player];
    assert_true(!longer.played[round][0] || longer.played[round][2]);
    late += longer.played[round][0] && round >= ROUNDS / 2;
  }
  assert_true(played[0] == 12 && played[1] == ROUNDS && played[2] == 30);
  assert_in_range(late, 3, 9);
  assert_true(shorter.started_at[0] < ROUNDS / 3 && shorter.started_at[5] > ROUNDS);
}

static const double intrusion_ns = 2e7;

static void intrude(int number) {
  (void)number;
  const double end =
      ns_on(CLOCK_MONOTONIC) + intrusion_ns; // NOLINT(*-signal-handler, cert-sig30-c)
  while (ns_on(CLOCK_MONOTONIC) < end)       // NOLINT(*-signal-handler, cert-sig30-c)
    continue;
}

// Nearly all the time goes to probing, so the signal falls inside a probe sooner or later.
TEST(the_probe_shows_when_something_else_has_had_the_core) {
  enum { ATTEMPTS = 20, PROBES = 200 };
  double slowest = 0;
  double fastest = (double)INFINITY;
  sigaction(SIGALRM, &(struct sigaction){.sa_handler = intrude}, NULL);
  for (size_t attempt = 0; attempt < ATTEMPTS && slowest < intrusion_ns; attempt++) {
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = 500}, NULL);
    for (size_t i = 0; i < PROBES; i++) {
      const double ns = time_probe();
      slowest = fmax(slowest, ns);
      fastest = fmin(fastest, ns);
    }
  }
  assert_true(slowest >= intrusion_ns);
  assert_true(fastest > 0 && calm_factor * fastest < intrusion_ns);
}

// The first strategy takes size^2 up to size 40, and is too slow past it. The second takes the same
// up to there, and then grows faster.
TEST(each_exponent_is_fitted_at_the_end_of_its_own_line) {
  struct run *run = new_run();
  struct problem_entry *problem = add_problem(run, "toy");
  static const struct family_entry family = {.name = "any"};
  static const struct strategy_entry strategies[] = {{.name = "a"}, {.name = "b"}};
  for (int64_t size = 5; size <= 160; size *= 2) {
    struct bench_case *at = add_case(problem, &family, SIZE_SWEEP, (struct shape){.size = size}, 0);
    for (size_t i = 0; i < 2; i++) {
      struct row *row = add_row(at, &strategies[i], run->builds.items[0]);
      for (size_t round = 0; round < FEWEST_FOR_INTERVAL; round++)
        add_sample(
            (struct sample){.row = row,
                            .stage = MAIN_STAGE,
                            .round = round,
                            .ns = pow((double)size, 2) * pow(fmax(1, (double)size / 40), 2)});
    }
    if (size > 40)
      withdraw_row(at->rows.items[0], TOO_SLOW);
  }
  summarise(run);
  struct row *const *rows = problem->sweeps.items[0]->items[0]->rows.items;
  assert_true(fabs(rows[0]->exponent - 2) < 1e-9 && fabs(rows[1]->exponent - 4) < 1e-9);
  assert_true(rows[0]->exponent_from == 10 && rows[0]->exponent_to == 40);
  assert_true(rows[1]->exponent_from == 40 && rows[1]->exponent_to == 160);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(fewer_rounds_are_shared_with_the_others_and_spread_among_theirs),
      cmocka_unit_test(the_probe_shows_when_something_else_has_had_the_core),
      cmocka_unit_test(each_exponent_is_fitted_at_the_end_of_its_own_line),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
