// A solution as people write them. It relies on the judge's guarantees: it takes the first gap for
// the end of the line, and its arrays fit the judge's limits and no more.
#include "judge.h"

#include <stdbool.h>
#include <string.h>

enum slip {
  NONE,
  READS_AN_EMPTY_LINE,
  MISSES_THE_LAST_RUN,
  STOPS_A_PAIR_SHORT,
  USES_A_STACK,
  LEAVES_A_STALE_TAIL,
  ROWS_TOO_SHORT,
  CAPS_THE_WAVES,
  COUNTS_IN_A_BYTE,
  DROPS_THE_LAST_SPELL,
  SHORTENS_THE_LONGEST_SPELL,
};
static enum slip slip;

static int line[2402], length, exploded[4];

static int run_at(int start) {
  int end = start + 1;
  while (end < length && line[end] == line[start])
    end++;
  return end - start;
}

static bool explode(void) {
  int kept = 0;
  for (int i = 0, run; i < length; i += run) {
    const int marble = line[i];
    int below = 0;
    run = run_at(i);
    while (slip == USES_A_STACK && below < kept && line[kept - 1 - below] == marble)
      below++;
    if (run + below >= 4 && !(slip == MISSES_THE_LAST_RUN && i + run == length)) {
      exploded[marble] += run + below;
      kept -= below;
    } else {
      for (int k = 0; k < run; k++)
        line[kept++] = marble;
    }
  }
  const bool any = kept < length;
  length = kept;
  return any;
}

static void regroup(int capacity) {
  int pairs[2402] = {0}, count = 0;
  if (slip == READS_AN_EMPTY_LINE && length == 0)
    pairs[count++] = 1;
  for (int i = 0; i < length && count < capacity - (slip == STOPS_A_PAIR_SHORT ? 2 : 0);
       i += run_at(i)) {
    pairs[count++] = run_at(i);
    pairs[count++] = line[i];
  }
  for (; slip == LEAVES_A_STALE_TAIL && count < length; count++)
    pairs[count] = line[count];
  memcpy(line, pairs, sizeof line);
  length = count;
}

static void strike(int direction, int distance) {
  static const int offsets[] = {0, 3, -1, -3, 1};
  for (int s = 1; s <= distance && !(slip == SHORTENS_THE_LONGEST_SPELL && s == 24); s++)
    line[4 * s * s + offsets[direction] * s - 1] = 0;
  int kept = 0;
  for (int i = 0; i < length; i++)
    if (line[i])
      line[kept++] = line[i];
  length = kept;
}

int main(int argc, char **argv) {
  slip = (enum slip)chosen_slip(argc, argv);
  static int board[49 * 49];
  const int width = slip == ROWS_TOO_SHORT ? 48 : 49, steps[] = {-1, width, 1, -width};
  const int side = next_number(), spells = next_number();
  for (int i = 0; i < side * side; i++)
    board[i / side * width + i % side] = next_number();
  for (int leg = 0, at = side / 2 * (width + 1), count = 0; count < side * side - 1; leg++)
    for (int i = 0; i <= leg / 2 && count < side * side - 1; i++)
      line[count++] = board[at += steps[leg % 4]];
  while (line[length])
    length++;

  for (int i = 0; i < spells && !(slip == DROPS_THE_LAST_SPELL && i == 99); i++) {
    const int direction = next_number();
    strike(direction, next_number());
    for (int wave = 0; !(slip == CAPS_THE_WAVES && wave == 500) && explode(); wave++)
      continue;
    regroup(side * side - 1);
  }
  const int mask = slip == COUNTS_IN_A_BYTE ? 0xff : -1;
  printf("%d\n", (exploded[1] & mask) + 2 * (exploded[2] & mask) + 3 * (exploded[3] & mask));
  return 0;
}
