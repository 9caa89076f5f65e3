// Explosions that start only where the line was cut.
//
// The marbles stay where they are. The line is a linked list of its surviving pieces, and a wave
// looks only at the joints that the last one made. A run that does not explode is at most three
// long, so a chain reaction takes time linear in its own length, whatever the length of the line.
#pragma once

#include "inputs/blizzard/input.h"

#include <string.h>

// For all that handles a `struct line`: it then stays in registers, where no store of a marble can
// alias it, and the code gets the vector instructions of its caller.
#define INLINED __attribute__((always_inline)) static inline

// marbles[-1] and marbles[length] hold these. They belong to the first and last piece and match
// nothing, so no scan needs a bounds check.
enum { FRONT_GUARD = 4, BACK_GUARD = 0 };

// Bytes that may be read, or written with rubbish below 128, before and after a line.
enum { SLACK = 160 };

struct piece {
  int32_t begin, end;    // places on the line
  int32_t before, after; // pieces
};

// Pieces `left` and `right` are to meet, losing the marbles from `from` up to `to`.
struct joint {
  int32_t left, right, from, to;
};

struct line {
  uint8_t *marbles;
  int32_t length;
  struct piece *pieces;
  int32_t last_piece;
  struct joint *joints; // those that the next wave looks at, in order
  int32_t joint_count;
};

#define ONES UINT64_C(0x0101010101010101)

// Eight marbles in a word, the first lowest.
static inline uint64_t load_eight(const uint8_t *at) {
  uint64_t word;
  memcpy(&word, at, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
  word = __builtin_bswap64(word);
#endif
  return word;
}

// The top bit of each byte that is zero. All must be below 128.
static inline uint64_t zero_bytes(uint64_t word) {
  return ~(word + 0x7f * ONES) & 0x80 * ONES;
}

// The top bit of each of the first five bytes that starts four equal ones.
static inline uint64_t long_run_starts(uint64_t word) {
  const uint64_t changes = word ^ word >> 8;
  return zero_bytes(changes | changes >> 8 | changes >> 16) & 0x8080808080U;
}

INLINED void start_pieces(struct line *line) {
  line->marbles[-1] = FRONT_GUARD;
  line->marbles[line->length] = BACK_GUARD;
  line->pieces[0].begin = -1;
  line->last_piece = line->joint_count = 0;
}

// Ends the last piece at `from` and starts another at `to`. No branch depends on `may_explode`.
INLINED void cut(struct line *line, int32_t from, int32_t to, bool may_explode) {
  const int32_t left = line->last_piece++;
  line->pieces[left].end = from;
  line->pieces[left].after = left + 1;
  line->pieces[left + 1].begin = to;
  line->pieces[left + 1].before = left;
  line->joints[line->joint_count].left = left;
  line->joint_count += may_explode;
}

INLINED void finish_pieces(struct line *line) {
  line->pieces[line->last_piece].end = line->length + 1;
}

// For a line that regrouping made: it has no run of four, so only a cut can bring one about.
// Cuts are at least nine apart, so the three marbles on each side tell whether one does.
INLINED void strike(struct line *line, struct spell spell) {
  start_pieces(line);
  const int32_t farthest = (int32_t)struck_position(spell.direction, spell.distance);
  const int32_t last = farthest < line->length ? farthest : line->length - 1;
  int32_t at = (int32_t)struck_position(spell.direction, 1);
  for (int32_t stride = at + 9; at <= last; at += stride, stride += 8) {
    // A byte is zero where its marble equals the one after the cut. Three zeros make a run: all
    // before the cut, two before and one after, or one before and two after.
    const uint64_t differs = load_eight(line->marbles + at - 3) ^ line->marbles[at + 1] * ONES;
    cut(line, at, at + 1,
        !(differs & 0xffffff) | !(differs & 0xff0000ffff00) | !(differs & 0xffff0000ff0000));
  }
  finish_pieces(line);
}

// For the line as it was given: makes a joint, with nothing lost, inside every long run.
INLINED void cut_long_runs(struct line *line) {
  start_pieces(line);
  for (int32_t at = 0; at + 4 <= line->length;) {
    const uint64_t starts = long_run_starts(load_eight(line->marbles + at));
    if (!starts) {
      at += 5;
      continue;
    }
    at += __builtin_ctzll(starts) / 8;
    if (at + 4 <= line->length)
      cut(line, at + 1, at + 1, true);
    at += 4;
  }
  finish_pieces(line);
}

// Widens the joint after piece `left` over the run that crosses it, and returns the run's length.
INLINED int32_t measure_run(const struct line *line, int32_t left, struct joint *joint) {
  const struct piece *pieces = line->pieces;
  int32_t right = pieces[left].after, from = pieces[left].end, to = pieces[right].begin, run = 0;
  const uint8_t marble = line->marbles[to];
  if (line->marbles[from - 1] != marble)
    return 0;
  for (; line->marbles[from - 1] == marble; run++)
    if (--from == pieces[left].begin) {
      left = pieces[left].before;
      from = pieces[left].end;
    }
  for (; line->marbles[to] == marble; run++)
    if (++to == pieces[right].end) {
      right = pieces[right].after;
      to = pieces[right].begin;
    }
  *joint = (struct joint){left, right, from, to};
  return run;
}

// One wave. All runs are measured before any is removed, since they vanish at the same moment.
INLINED int64_t explode_wave(struct line *line) {
  struct joint *joints = line->joints;
  int32_t count = 0, gone_up_to = -1;
  int64_t score = 0;
  for (int32_t i = 0; i < line->joint_count; i++) {
    const int32_t end = line->pieces[joints[i].left].end;
    struct joint joint;
    const int32_t run = end > gone_up_to ? measure_run(line, joints[i].left, &joint) : 0;
    if (run < 4)
      continue;
    score += (int64_t)run * line->marbles[end - 1];
    if (joint.from <= gone_up_to) { // no marble is left between this run and the last
      joint.left = joints[--count].left;
      joint.from = joints[count].from;
    }
    joints[count++] = joint;
    gone_up_to = joint.to;
  }
  for (const struct joint *joint = joints; joint < joints + count; joint++) {
    line->pieces[joint->left].end = joint->from;
    line->pieces[joint->left].after = joint->right;
    line->pieces[joint->right].begin = joint->to;
    line->pieces[joint->right].before = joint->left;
  }
  line->joint_count = count;
  return score;
}

// Copies the pieces end to end, guards and all, and returns the number of marbles.
// Whole blocks overshoot a piece, but spare the branches on its exact length.
INLINED int32_t close_up(const struct line *line, uint8_t *closed) {
  typedef uint8_t block __attribute__((vector_size(32), aligned(1), may_alias));
  int32_t length = -1;
  for (int32_t i = 0;; i = line->pieces[i].after) {
    const struct piece piece = line->pieces[i];
    const uint8_t *from = line->marbles + piece.begin, *end = line->marbles + piece.end;
    for (block *to = (block *)(closed + length); from < end; from += 2 * sizeof *to, to += 2) {
      to[0] = ((const block *)from)[0];
      to[1] = ((const block *)from)[1];
    }
    length += piece.end - piece.begin;
    if (i == line->last_piece)
      return length - 1;
  }
}
