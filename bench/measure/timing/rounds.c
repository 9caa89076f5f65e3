// Decides who plays when.
#include "bench/measure/timing/rounds.h"

#include "bench/base/list.h"
#include "bench/measure/worker/core.h"
#include "bench/run/stats.h"

struct schedule {
  struct round_plan plan;
  size_t rounds, played;
  size_t *order;    // of players, by round and then turn
  size_t *priority; // by round: a player with n rounds plays those whose priority is below n
};

static struct schedule schedule_for(struct round_plan plan, struct rng *rng) {
  struct schedule schedule = {.plan = plan};
  for (size_t player = 0; player < plan.players; player++)
    if (plan.rounds[player] > schedule.rounds)
      schedule.rounds = plan.rounds[player];
  schedule.order = allocate_forever(schedule.rounds * plan.players, sizeof(size_t));
  order_of_play(schedule.order, plan.players, schedule.rounds, rng);
  schedule.priority = allocate_forever(schedule.rounds, sizeof(size_t));
  shuffle(schedule.priority, schedule.rounds, rng);
  return schedule;
}

static void play_round(struct schedule *schedule) {
  const struct round_plan plan = schedule->plan;
  const size_t round = schedule->played;
  if (plan.start_round)
    plan.start_round(plan.context, round);
  for (size_t turn = 0; turn < plan.players; turn++) {
    const size_t player = schedule->order[round * plan.players + turn];
    if (schedule->priority[round] < plan.rounds[player])
      plan.time_slice(plan.context, player, round);
  }
  schedule->played++;
}

void play_rounds(const struct round_plan *plans, size_t count, struct rng *rng) {
  struct schedule *schedules = allocate_forever(count, sizeof *schedules);
  size_t laps = 0;
  for (size_t i = 0; i < count; i++) {
    schedules[i] = schedule_for(plans[i], rng);
    if (schedules[i].rounds > laps)
      laps = schedules[i].rounds;
  }
  for (size_t lap = 1; lap <= laps; lap++)
    for (size_t i = 0; i < count; i++) {
      const size_t due = lap * schedules[i].rounds / laps;
      if (schedules[i].played < due)
        play_round(&schedules[i]);
    }
  unpin_from_core();
}
