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

static bool drop_marbles(struct draft *draft, size_t n) {
  const size_t count = marble_count(draft);
  const struct span span = nth_span(n, count);
  memmove(draft->line + span.begin, draft->line + span.end, count - span.end);
  memset(draft->line + count - (span.end - span.begin), 0, span.end - span.begin);
  return span.end > span.begin;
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
  static bool (*const edits[])(struct draft *, size_t) = {drop_spells, shrink_board, drop_marbles,
                                                          shorten_spells};
  const size_t kinds = sizeof edits / sizeof *edits;
  struct draft draft = draft_of(input);
  if (edits[edit % kinds](&draft, edit / kinds))
    return draft_finish(draft);
  draft_free(draft);
  return NULL;
}
