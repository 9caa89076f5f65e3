// A spell wave by wave, for any line: chains may meet, and the board may have gaps and long runs.
//
// The marbles stay where they are. The line is a linked list of its surviving pieces, and a wave
// looks only at the joints that the last one made. A run that does not explode is at most three
// long, so a chain reaction takes time linear in its own length, whatever the length of the line.
#pragma once

#include "impl/blizzard/line.h"
#include "impl/heap.h"

// The guards belong to the first and the last piece.
struct piece {
  ptrdiff_t begin, end;    // positions on the line
  ptrdiff_t before, after; // pieces
};

// Pieces `left` and `right` are to meet, losing the marbles from `from` up to `to`.
struct joint {
  ptrdiff_t left, right, from, to;
};

struct waves {
  struct piece *pieces;
  struct joint *joints; // those that the next wave looks at, in order
  ptrdiff_t last_piece, joint_count;
};

// Ends the last piece at `from`, and starts another at `to`.
static inline void cut(struct waves *waves, ptrdiff_t from, ptrdiff_t to) {
  const ptrdiff_t left = waves->last_piece;
  waves->last_piece++;
  waves->pieces[left].end = from;
  waves->pieces[left].after = left + 1;
  waves->pieces[left + 1] = (struct piece){.begin = to, .before = left};
  waves->joints[waves->joint_count++].left = left;
}

// For a line with no gap and no run of four, where only a cut can bring such a run about.
static inline void cut_where_struck(struct waves *waves, struct line line, struct spell spell) {
  for (size_t distance = 1; distance <= spell.distance; distance++) {
    const ptrdiff_t at = (ptrdiff_t)struck_position(spell.direction, distance);
    if (at < line.length)
      cut(waves, at, at + 1);
  }
}

// For any line: strikes, closes the gaps, and makes a joint that loses nothing in each long run.
static inline void cut_long_runs(struct waves *waves, struct line *line, struct spell spell) {
  uint8_t *marbles = line->marbles;
  for (size_t distance = 1; distance <= spell.distance; distance++)
    marbles[struck_position(spell.direction, distance)] = 0;
  ptrdiff_t kept = 0;
  for (ptrdiff_t at = 0; at < line->length; at++) {
    const uint8_t marble = marbles[at];
    marbles[kept] = marble;
    kept += marble != 0;
  }
  line->length = kept;
  set_guards(*line);
  for (ptrdiff_t at = 0; at + 4 <= kept; at++)
    if (memcmp(marbles + at, marbles + at + 1, 3) == 0) {
      cut(waves, at + 1, at + 1);
      at += 3;
    }
}

// Widens the joint after piece `left` over the run that crosses it, and returns the run's length.
static inline ptrdiff_t measure_run(const struct piece *pieces, const uint8_t *marbles,
                                    ptrdiff_t left, struct joint *joint) {
  ptrdiff_t right = pieces[left].after;
  ptrdiff_t from = pieces[left].end;
  ptrdiff_t to = pieces[right].begin;
  ptrdiff_t run = 0;
  const uint8_t marble = marbles[to];
  if (marbles[from - 1] != marble)
    return 0;
  while (marbles[from - 1] == marble) {
    from--;
    if (from == pieces[left].begin) {
      left = pieces[left].before;
      from = pieces[left].end;
    }
    run++;
  }
  while (marbles[to] == marble) {
    to++;
    if (to == pieces[right].end) {
      right = pieces[right].after;
      to = pieces[right].begin;
    }
    run++;
  }
  *joint = (struct joint){.left = left, .right = right, .from = from, .to = to};
  return run;
}

// One wave. All runs are measured before any is removed, since they vanish at the same moment.
static inline int64_t explode_wave(struct waves *waves, const uint8_t *marbles) {
  struct piece *pieces = waves->pieces;
  struct joint *joints = waves->joints;
  ptrdiff_t count = 0, gone_up_to = -1;
  int64_t score = 0;
  for (ptrdiff_t i = 0; i < waves->joint_count; i++) {
    const ptrdiff_t end = pieces[joints[i].left].end;
    struct joint joint;
    const ptrdiff_t run =
        end > gone_up_to ? measure_run(pieces, marbles, joints[i].left, &joint) : 0;
    if (run < 4)
      continue;
    score += (int64_t)run * marbles[end - 1];
    if (joint.from <= gone_up_to) { // no marble is left between this run and the last
      count--;
      joint.left = joints[count].left;
      joint.from = joints[count].from;
    }
    joints[count++] = joint;
    gone_up_to = joint.to;
  }
  for (const struct joint *joint = joints; joint < joints + count; joint++) {
    pieces[joint->left].end = joint->from;
    pieces[joint->left].after = joint->right;
    pieces[joint->right].begin = joint->to;
    pieces[joint->right].before = joint->left;
  }
  waves->joint_count = count;
  return score;
}

// Copies the pieces end to end, guards and all, and returns the number of marbles.
static inline ptrdiff_t close_up(const struct waves *waves, const uint8_t *marbles,
                                 uint8_t *closed) {
  ptrdiff_t length = -1;
  for (ptrdiff_t i = 0;; i = waves->pieces[i].after) {
    const struct piece piece = waves->pieces[i];
    copy_blocks(closed + length, marbles + piece.begin, piece.end - piece.begin);
    length += piece.end - piece.begin;
    if (i == waves->last_piece)
      return length - 1;
  }
}

// `settled` promises that the line has no gap and no run of four.
static struct outcome spell_in_waves(struct line line, struct spell spell, bool settled,
                                     uint8_t *closed) {
  const size_t most_cuts = settled ? spell.distance : (size_t)line.length / 4;
  struct waves waves = {.pieces = heap_alloc(most_cuts + 1, sizeof(struct piece)),
                        .joints = heap_alloc(most_cuts, sizeof(struct joint))};
  waves.pieces[0].begin = -1;
  if (settled)
    cut_where_struck(&waves, line, spell);
  else
    cut_long_runs(&waves, &line, spell);
  struct piece *last = &waves.pieces[waves.last_piece];
  last->end = line.length + 1;
  int64_t score = 0;
  while (waves.joint_count > 0)
    score += explode_wave(&waves, line.marbles);
  const ptrdiff_t length = close_up(&waves, line.marbles, closed);
  const ptrdiff_t tail = line.length - last->begin;
  heap_free(waves.joints);
  heap_free(waves.pieces);
  return (struct outcome){.length = length, .tail = tail, .score = score};
}
