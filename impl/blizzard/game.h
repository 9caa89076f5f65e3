// The game as the tuned strategies play it, around a regrouping kernel of their choice.
//
// Regrouping stretches the line by about 1.3, so a marble far out is pushed off the end before
// most spells can reach it. The game therefore works out only as much of the line as the coming
// spells should need: its horizon. That is a guess, so each spell checks that nothing happened at
// the edge of what is known. If something did, the game starts again with the whole line.
#pragma once

#include "impl/blizzard/waves.h"
#include "impl/heap.h"

// Writes a (length, marble) pair for each run of `marbles`, none of which is longer than three,
// and returns the bytes written. It may stop once it has written `wanted`, and may use the SLACK.
typedef int32_t regroup_kernel(const uint8_t *marbles, int32_t length, uint8_t *pairs,
                               int32_t wanted);

// Every marble writes its pair, and only the last of a run moves on: no branch to mispredict.
static inline int32_t regroup_portable(const uint8_t *marbles, int32_t length, uint8_t *pairs,
                                       int32_t wanted) {
  size_t written = 0, run = 1;
  for (int32_t i = 0; i < length && written < (size_t)wanted; i++) {
    const uint8_t marble = marbles[i];
    const size_t continues = marble == marbles[i + 1];
    pairs[written] = (uint8_t)run;
    pairs[written + 1] = marble;
    written += 2 - 2 * continues;
    run = (run & -continues) + 1;
  }
  return (int32_t)written;
}

// horizons[i] is how much of the line spell i is given. It must cover that spell's own cuts, and
// grow into the next horizon, with some marbles to spare for explosions.
static inline void plan_horizons(const struct blizzard *game, int32_t *horizons) {
  enum { SPARE = 32 };
  const size_t capacity = line_capacity(game->side);
  size_t horizon = 0;
  horizons[game->spell_count] = 0;
  for (size_t i = game->spell_count; i-- > 0;) {
    const struct spell spell = game->spells[i];
    const size_t reach = struck_position(spell.direction, spell.distance);
    const size_t seed_of_next = horizon * 13 / 16 + spell.distance;
    horizon = (reach > seed_of_next ? reach : seed_of_next) + SPARE;
    horizons[i] = (int32_t)(horizon < capacity ? horizon : capacity);
  }
}

// Reads the board ring by ring, each of its four sides in the same pass.
static inline void unwind_spiral(const struct blizzard *game, uint8_t *marbles) {
  const ptrdiff_t side = (ptrdiff_t)game->side;
  const uint8_t *centre = game->cells + side * side / 2;
  for (ptrdiff_t ring = 1; ring <= side / 2; marbles += 8 * ring++) {
    const uint8_t *top_left = centre - ring * (side + 1),
                  *bottom_right = centre + ring * (side + 1);
    memcpy(marbles + 2 * ring, bottom_right - 2 * ring + 1, (size_t)(2 * ring));
    for (ptrdiff_t i = 1; i <= 2 * ring; i++) {
      marbles[i - 1] = top_left[i * side];
      marbles[4 * ring + i - 1] = bottom_right[-i * side];
      marbles[8 * ring - i] = top_left[i - 1];
    }
  }
}

// The given board may have gaps and long runs anywhere, so the first spell looks at all of it.
INLINED void first_strike(const struct blizzard *game, struct line *line, uint8_t *spare) {
  const struct spell spell = game->spells[0];
  unwind_spiral(game, spare);
  for (size_t distance = 1; distance <= spell.distance; distance++)
    spare[struck_position(spell.direction, distance)] = 0;

  uint8_t *end = line->marbles;
  // The capacity is a multiple of eight.
  for (const uint8_t *at = spare; at < spare + line_capacity(game->side); at += 8) {
    const uint64_t eight = load_eight(at);
    if (!zero_bytes(eight)) {
      end = (uint8_t *)memcpy(end, at, 8) + 8;
    } else if (eight) {
      for (size_t i = 0; i < 8; i++) {
        *end = at[i];
        end += at[i] != 0;
      }
    }
  }
  line->length = (int32_t)(end - line->marbles);
  cut_long_runs(line);
}

// Whether the spell's cuts and explosions all kept clear of the end of a line that goes on unseen.
INLINED bool stayed_in_view(const struct line *line, struct spell spell) {
  return (int32_t)struck_position(spell.direction, spell.distance) < line->length &&
         line->pieces[line->last_piece].begin + 4 <= line->length;
}

// Returns the score, or -1 if the horizons were too near. With none, that cannot happen.
INLINED int64_t play_within(const struct blizzard *game, const int32_t *horizons, struct line line,
                            uint8_t *closed, regroup_kernel *regroup) {
  const int32_t capacity = (int32_t)line_capacity(game->side);
  bool whole = true;
  int64_t score = 0;
  first_strike(game, &line, closed);
  for (size_t turn = 0;; strike(&line, game->spells[turn])) {
    while (line.joint_count > 0)
      score += explode_wave(&line);
    if (!whole && !stayed_in_view(&line, game->spells[turn]))
      return -1;
    const int32_t length = close_up(&line, closed);
    if (++turn == game->spell_count || length == 0)
      return score;

    const int32_t wanted = horizons ? horizons[turn] : capacity;
    // Where the line goes on unseen, so may its last run: that pair is dropped.
    const int32_t doubtful = whole ? 0 : 2;
    line.length = regroup(closed, length, line.marbles, wanted + doubtful) - doubtful;
    if (line.length >= wanted) {
      line.length = wanted;
      whole = wanted == capacity;
    }
  }
}

INLINED int64_t play(const struct blizzard *game, regroup_kernel *regroup) {
  const size_t capacity = line_capacity(game->side), most_pieces = capacity / 4 + 2;
  uint8_t *bytes = heap_zeroed(2 * capacity + 3 * (size_t)SLACK, 1);
  uint8_t *closed = bytes + capacity + 2 * (size_t)SLACK;
  const struct line line = {.marbles = bytes + SLACK,
                            .pieces = heap_alloc(most_pieces, sizeof(struct piece)),
                            .joints = heap_alloc(most_pieces, sizeof(struct joint))};
  int32_t *horizons = heap_alloc(game->spell_count + 1, sizeof *horizons);
  plan_horizons(game, horizons);

  int64_t score = -1;
  for (const int32_t *plan = horizons; score < 0; plan = NULL)
    score = play_within(game, plan, line, closed, regroup);
  heap_free(horizons);
  heap_free(line.joints);
  heap_free(line.pieces);
  heap_free(bytes);
  return score;
}
