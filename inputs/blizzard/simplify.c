// The edits that shrink a counterexample. Each says whether it changed the draft.
#include "inputs/blizzard/draft.h"
#include "inputs/span.h"

#include <string.h>

static size_t marble_count(const struct draft *draft) {
  size_t count = line_capacity(draft->side);
  while (count > 0 && !draft->line[count - 1])
    count--;
  return count;
}

static bool drop_spells(struct draft *draft, size_t n) {
  const struct span span = nth_span(n + 1, draft->spell_count);
  memmove(draft->spells + span.begin, draft->spells + span.end,
          (draft->spell_count - span.end) * sizeof *draft->spells);
  draft->spell_count -= span.end - span.begin;
  return span.end > span.begin;
}

static bool shrink_board(struct draft *draft, size_t n) {
  const size_t rings = draft->side / 2;
  const struct span span = nth_span(n, rings);
  if (span.end != rings || span.begin == 0 || span.begin == rings)
    return false;
  draft->side = 2 * span.begin + 1;
  for (size_t i = 0; i < draft->spell_count; i++)
    if (draft->spells[i].distance > span.begin)
      draft->spells[i].distance = (uint16_t)span.begin;
  return true;
}

static bool drop_span(struct draft *draft, struct span span) {
  const size_t count = marble_count(draft);
  memmove(draft->line + span.begin, draft->line + span.end, count - span.end);
  memset(draft->line + count - (span.end - span.begin), 0, span.end - span.begin);
  return span.end > span.begin;
}

static bool drop_marbles(struct draft *draft, size_t n) {
  return drop_span(draft, nth_span(n, marble_count(draft)));
}

static size_t end_of_run(const struct draft *draft, size_t start) {
  size_t end = start;
  while (end < marble_count(draft) && draft->line[end] == draft->line[start])
    end++;
  return end;
}

// One or two whole runs, which halving would cut through.
static bool drop_runs(struct draft *draft, size_t n) {
  const size_t begin = n / 2;
  if (begin >= marble_count(draft) || (begin > 0 && draft->line[begin - 1] == draft->line[begin]))
    return false;
  const size_t end = end_of_run(draft, begin);
  return drop_span(draft, (struct span){begin, n % 2 ? end_of_run(draft, end) : end});
}

// With fewer marbles a spell must aim elsewhere to do the same, so this changes both. There are
// many such edits, so they wait until the line is short.
static bool drop_runs_and_turn(struct draft *draft, size_t n) {
  struct spell *spell = &draft->spells[n / 4 % 2 ? draft->spell_count - 1 : 0];
  const struct spell turned = {(uint16_t)(UP + n % 4), 1};
  if (marble_count(draft) > 24 || memcmp(spell, &turned, sizeof turned) == 0)
    return false;
  *spell = turned;
  return drop_runs(draft, n / 8);
}

static bool shorten_spells(struct draft *draft, size_t n) {
  const struct span span = nth_span(n, draft->spell_count);
  bool changed = false;
  for (size_t i = span.begin; i < span.end; i++)
    if (draft->spells[i].distance > 1) {
      draft->spells[i].distance--;
      changed = true;
    }
  return changed;
}

void *blizzard_simplify(const void *input, size_t edit) {
  static bool (*const edits[])(struct draft *, size_t) = {
      drop_spells, shrink_board, drop_marbles, drop_runs, shorten_spells, drop_runs_and_turn};
  const size_t kinds = sizeof edits / sizeof *edits;
  struct draft draft = draft_of(input);
  if (edits[edit % kinds](&draft, edit / kinds))
    return draft_finish(draft);
  draft_free(draft);
  return NULL;
}
