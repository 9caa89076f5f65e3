// The edits that shrink a counterexample. Each gives NULL where it would change nothing.
#include "inputs/dice/draft.h"
#include "inputs/span.h"

static const struct span nothing = {0, 0};

static bool holds(struct span span, size_t index) {
  return index >= span.begin && index < span.end;
}

static struct dice *without(const struct dice *game, struct span rows, struct span columns) {
  struct dice *copy = dice_new(game->rows - (rows.end - rows.begin),
                               game->columns - (columns.end - columns.begin), game->moves);
  size_t kept = 0;
  for (size_t cell = 0; cell < game->rows * game->columns; cell++)
    if (!holds(rows, cell / game->columns) && !holds(columns, cell % game->columns))
      copy->cells[kept++] = game->cells[cell];
  return copy;
}

static bool can_drop(struct span span, size_t length) {
  return span.end > span.begin && length - (span.end - span.begin) >= 2;
}

static struct dice *drop_last_moves(const struct dice *game, size_t n) {
  const struct span span = nth_span(n + 1, (size_t)game->moves);
  if (span.end != (size_t)game->moves || span.begin == span.end)
    return NULL;
  struct dice *copy = without(game, nothing, nothing);
  copy->moves = (int64_t)span.begin;
  return copy;
}

static struct dice *drop_rows(const struct dice *game, size_t n) {
  const struct span span = nth_span(n, game->rows);
  return can_drop(span, game->rows) ? without(game, span, nothing) : NULL;
}

static struct dice *drop_columns(const struct dice *game, size_t n) {
  const struct span span = nth_span(n, game->columns);
  return can_drop(span, game->columns) ? without(game, nothing, span) : NULL;
}

static struct dice *fill_with_ones(const struct dice *game, size_t n) {
  const struct span span = nth_span(n, game->rows * game->columns);
  struct dice *copy = NULL;
  for (size_t cell = span.begin; cell < span.end; cell++)
    if (game->cells[cell] != 1) {
      if (!copy)
        copy = without(game, nothing, nothing);
      copy->cells[cell] = 1;
    }
  return copy;
}

void *dice_simplify(const void *input, size_t edit) {
  static struct dice *(*const edits[])(const struct dice *, size_t) = {
      drop_last_moves, drop_rows, drop_columns, fill_with_ones};
  const size_t kinds = sizeof edits / sizeof *edits;
  return edits[edit % kinds](input, edit / kinds);
}
