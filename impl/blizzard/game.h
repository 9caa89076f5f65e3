// The game as the tuned strategies play it, around a regrouping kernel of their choice.
//
// Regrouping stretches the line by about 1.3, so a marble far out is pushed off the end before
// most spells can reach it. The game therefore regroups only as much of the line as the coming
// spells should need: its horizon. That is a guess, so each spell checks that nothing happened at
// the edge of what is known. If something did, the game starts again with the whole line.
#pragma once

#include "impl/blizzard/quick-spell.h"
#include "impl/blizzard/unwind.h"
#include "impl/blizzard/waves.h"

// Writes a (length, marble) pair for each run that ends within `length`, and returns the bytes
// written. No run is longer than three. It reads the guards, and may use the SLACK.
typedef ptrdiff_t regroup_kernel(const uint8_t *marbles, ptrdiff_t length, uint8_t *pairs);

// Every marble writes its pair, and only the last of a run moves on: no branch to mispredict.
static inline ptrdiff_t regroup_portable(const uint8_t *marbles, ptrdiff_t length, uint8_t *pairs) {
  size_t runs = 0, count = 1;
  for (ptrdiff_t i = 0; i < length; i++) {
    pairs[2 * runs] = (uint8_t)count;
    const uint8_t marble = marbles[i];
    pairs[2 * runs + 1] = marble;
    const size_t ends_run = marble != marbles[i + 1];
    runs += ends_run;
    count = (count & (ends_run - 1)) + 1;
  }
  return (ptrdiff_t)(2 * runs);
}

// horizons[i] is how much is regrouped after spell i. It must grow to cover the next spell's cuts,
// and that spell's own horizon, with some marbles to spare for explosions. 13 / 16 is a little
// more than 1 / 1.3, so it allows for a line that grows more slowly than usual.
static inline void plan_horizons(const struct blizzard *game, ptrdiff_t *horizons) {
  enum { SPARE = 32 };
  size_t horizon = 0;
  for (size_t i = game->spell_count; i-- > 0;) {
    horizons[i] = (ptrdiff_t)horizon;
    const struct spell spell = game->spells[i];
    const size_t reach = struck_position(spell.direction, spell.distance);
    const size_t kept = horizon + spell.distance;
    horizon = (reach > kept ? reach : kept) * 13 / 16 + SPARE;
  }
}

// Whether the given line is like one that regrouping makes: no marble after a gap, and no run of
// four. It looks at 16 positions at a time, in the compiler's own vectors.
INLINED bool is_settled(struct line line) {
  typedef uint8_t lanes __attribute__((vector_size(16), aligned(1), may_alias));
  memset(line.marbles + line.length, 0, 2 * sizeof(lanes));
  lanes faults = {0};
  for (const uint8_t *at = line.marbles; at < line.marbles + line.length; at += sizeof(lanes)) {
    const lanes a = *(const lanes *)at, b = *(const lanes *)(at + 1);
    const lanes c = *(const lanes *)(at + 2), d = *(const lanes *)(at + 3);
    faults |= b & (lanes)((a == 0) | ((a == b) & (a == c) & (a == d)));
  }
  return memcmp((const uint8_t *)&faults, (const uint8_t[sizeof faults]){0}, sizeof faults) == 0;
}

// How far the game has come: the line as the spell `turn` finds it.
struct progress {
  struct line line;
  size_t turn;
  int64_t score;
  bool whole; // nothing has been left out beyond a horizon
};

// A faster way to play spells on a line that regrouping has made. It plays as many as it can, which
// may be none, but never the last.
typedef void streak(const struct blizzard *game, const ptrdiff_t *horizons,
                    struct progress *progress);
enum { SHORTEST_STREAK = 4 }; // fewer spells would not repay its start

// Returns the score, or -1 if a spell came near the end of a line that was not whole.
INLINED int64_t play_within(const struct blizzard *game, const ptrdiff_t *horizons,
                            uint8_t *marbles, uint8_t *closed, regroup_kernel *regroup,
                            streak *play_streak) {
  const ptrdiff_t capacity = (ptrdiff_t)line_capacity(game->side);
  struct progress now = {.line = {.marbles = marbles, .length = capacity}, .whole = true};
  unwind_spiral(game, marbles);
  bool settled = is_settled(now.line);
  if (settled)
    now.line.length = (ptrdiff_t)strlen((const char *)marbles);

  for (;;) {
    const struct spell spell = game->spells[now.turn];
    const ptrdiff_t horizon = horizons[now.turn];
    struct outcome outcome;
    set_guards(now.line);
    if (UNLIKELY(!settled || !quick_spell(now.line, spell, closed, horizon, &outcome)))
      outcome = spell_in_waves(now.line, spell, settled, closed);
    const ptrdiff_t farthest = (ptrdiff_t)struck_position(spell.direction, spell.distance);
    if ((farthest >= now.line.length || outcome.tail < 4) && !now.whole)
      return -1;
    now.score += outcome.score;
    now.turn++;
    if (now.turn == game->spell_count || outcome.length == 0)
      return now.score;

    now.whole &= outcome.length <= horizon;
    ptrdiff_t length = regroup(closed, smaller(horizon, outcome.length), marbles);
    length -= now.whole ? 0 : 2; // where the line goes on unseen, so may its last run
    now.whole |= length >= capacity;
    now.line.length = smaller(length, capacity);
    settled = true;
    if (play_streak && now.turn + SHORTEST_STREAK < game->spell_count)
      play_streak(game, horizons, &now);
  }
}

// `play_streak` may be NULL.
INLINED int64_t play_in_streaks(const struct blizzard *game, regroup_kernel *regroup,
                                streak *play_streak) {
  const size_t capacity = line_capacity(game->side);
  // Regrouping may double the line before it is cut to its capacity.
  uint8_t *marbles = heap_alloc(2 * (capacity + SLACK), 1);
  uint8_t *closed = heap_alloc(capacity + 2 * (size_t)SLACK, 1);
  ptrdiff_t *horizons = heap_alloc(game->spell_count, sizeof *horizons);
  plan_horizons(game, horizons);

  int64_t score;
  for (;;) {
    score = play_within(game, horizons, marbles + SLACK, closed + SLACK, regroup, play_streak);
    if (score >= 0)
      break;
    for (size_t i = 0; i < game->spell_count; i++)
      horizons[i] = (ptrdiff_t)capacity;
  }
  heap_free(horizons);
  heap_free(closed);
  heap_free(marbles);
  return score;
}

INLINED int64_t play(const struct blizzard *game, regroup_kernel *regroup) {
  return play_in_streaks(game, regroup, NULL);
}
