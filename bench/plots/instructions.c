// The plot of each strategy's instructions by function.
#include "bench/plots/kinds.h"

#include "bench/run/find.h"
#include "bench/run/phrases.h"

static const struct caption blank_row = {.name = ""};
enum { MOST_FUNCTIONS = 5, LABEL_ROOM = 190, KEY_COLUMNS = 2 };
static const double least_share = 0.03;

// A strategy's bar, which grows piece by piece. The key to the pieces is in the rows below it.
struct bar {
  const struct row *row;
  size_t figure_row, pieces;
  double filled; // the share that its pieces have so far
};

static void add_piece(struct figure *figure, struct bar *bar, const char *kind,
                      const char *function, double instructions) {
  const double share = instructions / bar->row->counts.instructions;
  if (bar->pieces % KEY_COLUMNS == 0)
    add_caption(&figure->rows, blank_row);
  put_strategy(figure, bar->row->strategy);
  put_text(figure, "function", function);
  put_text(figure, "kind", kind);
  put_count(figure, "row", bar->figure_row);
  put_count(figure, "place", bar->pieces);
  put_number(figure, "instructions", instructions, 0);
  put_number(figure, "start", bar->filled, 4);
  put_number(figure, "share", share, 4);
  put_text(figure, "label", shortened_to(text("%s %s", share_phrase(share), function), LABEL_ROOM));
  end_record(figure);
  bar->pieces++;
  bar->filled += share;
}

static bool is_call_out(const char *function) {
  return strcmp(function, ALLOCATOR_FUNCTION) == 0 || strcmp(function, LIBRARY_FUNCTION) == 0;
}

// Returns the number of its pieces.
static size_t add_bar(struct figure *figure, const struct row *row) {
  const struct line_costs functions = costs_by_function(row);
  const double least = least_share * row->counts.instructions;
  struct caption heading = caption_for(figure, row->strategy);
  heading.name = text("%s: %s instructions", heading.name, count_phrase(row->counts.instructions));
  heading.is_heading = true;
  heading.reading = text("most in %s", functions.items[0]->function);
  add_caption(&figure->rows, heading);
  add_caption(&figure->rows, blank_row);
  struct bar bar = {.row = row, .figure_row = figure->rows.count};
  double rest = 0;
  FOR_EACH (cost, functions) {
    const char *kind = is_call_out(cost->function) ? "call" : "own";
    if (bar.pieces < MOST_FUNCTIONS && cost->counts.instructions >= least)
      add_piece(figure, &bar, kind, cost->function, cost->counts.instructions);
    else
      rest += cost->counts.instructions;
  }
  if (rest >= least)
    add_piece(figure, &bar, "rest", "the rest", rest);
  return bar.pieces;
}

void plot_instructions(struct gallery *gallery, const struct bench_case *at) {
  struct figure figure = {.problem = at->problem,
                          .kind = "instructions",
                          .subject = at->family->name,
                          .drawing = "instructions",
                          .title = text("shares of instructions on %s", at->family->name),
                          .subtitle = "Each bar is 100% of one solve, split by function. Dark grey "
                                      "marks calls out of the strategy's own code.",
                          .row_height = 22};
  bool is_split = false;
  FOR_EACH (strategy, at->problem->strategies) {
    const struct row *row = own_row_of(at, strategy);
    if (row && row->costs.count > 0 && row->counts.instructions > 0)
      is_split |= add_bar(&figure, row) > 1;
  }
  if (is_split)
    finish_figure(gallery, &figure);
  else
    drop_figure(&figure);
}
