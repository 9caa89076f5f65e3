// A streak of spells on a packed line, which is how AVX-512 plays nearly the whole game.
//
//   packed-regroup.h  the packed line and its kernel
//   packed-spell.h    a spell that leaves holes, so that the line is never copied to close it up
//
// Two buffers take turns: a spell changes the line in place, and regrouping writes it to the other.
// A spell that packed-spell.h gives up on ends the streak. game.h then plays it, with one
// marble to a byte.
#pragma once

#include "impl/blizzard/game.h"
#include "impl/blizzard/packed-spell.h"

// A `streak` as game.h defines it.
AVX512 static void play_packed(const struct blizzard *game, const ptrdiff_t *horizons,
                               struct progress *progress) {
  const ptrdiff_t most_pairs = (ptrdiff_t)line_capacity(game->side) / 2;
  // Regrouping may double the line. Aligned blocks load faster.
  const size_t buffer_size = (size_t)whole_blocks(2 * most_pairs) + 2 * (size_t)SLACK;
  uint8_t *memory = heap_alloc(2 * buffer_size + PACKED_BLOCK, 1);
  uint8_t *first_buffer = memory + SLACK + -(uintptr_t)memory % PACKED_BLOCK;
  struct packed_line line = {.pairs = first_buffer, .count = progress->line.length / 2};
  struct packed_line source = {.pairs = first_buffer + buffer_size}; // what `line` was made from
  pack_marbles(progress->line.marbles, line);

  struct progress now = *progress;
  while (now.turn + 1 < game->spell_count) {
    const struct spell spell = game->spells[now.turn];
    const int64_t score = try_packed_spell(line, now.whole, spell);
    if (UNLIKELY(score == GAVE_UP)) {
      regroup_packed(source, line.pairs); // undoes the spell
      break;
    }
    now.score += score;

    // The holes take up positions too, so the horizon lies that much further out.
    const ptrdiff_t wanted = whole_blocks((horizons[now.turn] + spell.distance) / 2);
    now.whole &= line.count <= wanted;
    uint8_t *other_buffer = source.pairs;
    source = (struct packed_line){.pairs = line.pairs, .count = smaller(line.count, wanted)};
    line =
        (struct packed_line){.pairs = other_buffer, .count = regroup_packed(source, other_buffer)};
    line.count -= now.whole ? 0 : 1; // where the line goes on unseen, so may its last run
    now.whole |= line.count >= most_pairs;
    line.count = smaller(line.count, most_pairs);
    now.turn++;
  }

  if (now.turn > progress->turn) {
    unpack_marbles(line, now.line.marbles);
    now.line.length = 2 * line.count;
    *progress = now;
  }
  heap_free(memory);
}
