// A streak of spells on a packed line, which is how AVX2 plays nearly the whole game.
//
//   pairs.h         the packed line
//   seam-spell.h    a spell that only notes where the line is to be joined: its seams
//   seam-regroup.h  the kernel, which regroups the pieces between them
//
// Two buffers take turns, and regrouping is the only copy from one to the other. A spell that
// seam-spell.h gives up on ends the streak. game.h then plays it, with one marble to a byte.
#pragma once

#include "impl/blizzard/game.h"
#include "impl/blizzard/seam-spell.h"

// A `streak` as game.h defines it.
AVX2 OUT_OF_LINE void play_seams(const struct blizzard *game, const ptrdiff_t *horizons,
                                 struct progress *progress) {
  const ptrdiff_t most_pairs = (ptrdiff_t)line_capacity(game->side) / 2;
  const size_t buffer_size = 2 * (size_t)(most_pairs + SLACK); // regrouping may double the line
  uint8_t *buffers = heap_alloc(2 * buffer_size, 1);
  const struct seam_lists lists = {.seams = heap_alloc(most_seams(game->side), sizeof *lists.seams),
                                   .exploding =
                                       heap_alloc(most_seams(game->side), sizeof(struct seam *))};
  struct packed_line line = {.pairs = buffers + SLACK, .count = progress->line.length / 2};
  uint8_t *other_buffer = line.pairs + buffer_size;
  pack_for_seams(progress->line.marbles, line);
  line.pairs[-1] = 0;

  struct progress now = *progress;
  while (now.turn + 1 < game->spell_count) {
    const struct spell spell = game->spells[now.turn];
    const int64_t score = try_seam_spell(line, now.whole, spell, lists);
    if (UNLIKELY(score == GAVE_UP))
      break;
    now.score += score;

    // The struck marbles take up positions too, so the horizon lies that much further out.
    const ptrdiff_t wanted = smaller(line.count, (horizons[now.turn] + spell.distance) >> 1);
    now.whole &= wanted == line.count;
    uint8_t *source = line.pairs;
    line.pairs = other_buffer;
    other_buffer = source;
    line.count = regroup_between_seams(source, lists.seams, 2 * (size_t)wanted, line.pairs);
    line.count -= now.whole ? 0 : 1; // where the line goes on unseen, so may its last run
    now.whole |= line.count >= most_pairs;
    line.count = smaller(line.count, most_pairs);
    now.turn++;
  }

  if (now.turn > progress->turn) {
    unpack_from_seams(line, now.line.marbles);
    now.line.length = 2 * line.count;
    *progress = now;
  }
  heap_free(lists.exploding);
  heap_free(lists.seams);
  heap_free(buffers);
}
