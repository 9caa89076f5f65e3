// The plot of each strategy's instructions by function.
#include "bench/report/lettering.h"
#include "bench/report/plots.h"

enum { MOST_FUNCTIONS = 5, LABEL_ROOM = 190, KEY_COLUMNS = 2 };
static const double least_share = 0.03;

// One piece of a strategy's bar. Its entry in the key is in the rows below the bar.
struct piece {
  const struct result *result;
  struct function_cost cost;
  const char *kind;
  size_t bar_row, place; // `place` counts from 0
  double start;          // the share of the pieces before it
};

static double share_of(struct piece piece) {
  return piece.cost.instructions / piece.result->instructions;
}

static void put_piece(struct figure *figure, struct piece piece) {
  const char *label = text("%s %s", share_phrase(share_of(piece)), piece.cost.name);
  put_strategy(figure, piece.result->strategy);
  csv_text(&figure->csv, "function", piece.cost.name);
  csv_text(&figure->csv, "kind", piece.kind);
  csv_count(&figure->csv, "row", piece.bar_row);
  csv_count(&figure->csv, "place", piece.place);
  csv_number(&figure->csv, "instructions", piece.cost.instructions, 0);
  csv_number(&figure->csv, "start", piece.start, 4);
  csv_number(&figure->csv, "share", share_of(piece), 4);
  csv_text(&figure->csv, "label", shortened_to(label, LABEL_ROOM));
  csv_end_row(&figure->csv);
}

static size_t add_blank_row(struct figure *figure) {
  return add_caption(figure, &figure->rows, (struct caption){.name = ""});
}

// Returns the piece with its place and start moved on, ready for the next.
static struct piece add_piece(struct figure *figure, struct piece piece) {
  if (piece.place % KEY_COLUMNS == 0)
    add_blank_row(figure);
  put_piece(figure, piece);
  piece.place++;
  piece.start += share_of(piece);
  return piece;
}

static void add_strategy(struct figure *figure, const struct result *result) {
  struct caption heading = caption_for(result->strategy);
  heading.name = text("%s: %s", heading.name, count_phrase(result->instructions));
  heading.is_heading = true;
  add_caption(figure, &figure->rows, heading);
  const struct function_costs costs = costs_by_function(result);
  struct piece piece = {.result = result, .bar_row = add_blank_row(figure)};
  struct function_cost rest = {.name = "the rest"};
  for (size_t i = 0; i < costs.count; i++) {
    piece.cost = costs.items[i];
    // Calls out of the strategy's code are saved as "(allocator)" and the like.
    piece.kind = piece.cost.name[0] == '(' ? "call" : "own";
    if (i < MOST_FUNCTIONS && share_of(piece) >= least_share)
      piece = add_piece(figure, piece);
    else
      rest.instructions += piece.cost.instructions;
  }
  piece.cost = rest;
  piece.kind = "rest";
  if (share_of(piece) >= least_share)
    add_piece(figure, piece);
}

static void plot_case(struct gallery *gallery, const struct saved_case *at) {
  struct figure *figure = NULL;
  struct words largest = {0};
  for (size_t s = 0; s < at->problem->strategy_count; s++) {
    const struct result *result = &at->results[s];
    if (!result->costs || !(result->instructions > 0))
      continue;
    if (!figure) {
      figure = start_figure(
          gallery, (struct figure){.problem = at->problem,
                                   .kind = "instructions",
                                   .subject = at->family->name,
                                   .drawing = "instructions",
                                   .title = text("instructions on %s", at->family->name),
                                   .subtitle = "For one solve, split by function. Grey "
                                               "marks calls out of the strategy's own code.",
                                   .row_height = 22});
      put_piece(figure, (struct piece){.result = result, .cost.name = ""}); // the header
    }
    add_strategy(figure, result);
    add_word(&largest,
             text("%s for %s", costs_by_function(result).items[0].name, result->strategy->name));
  }
  if (!figure)
    return;
  figure->description = text("The largest part is %s.", list_phrase(largest));
  finish_figure(gallery, figure);
}

void plot_instructions(struct gallery *gallery, const struct saved_problem *problem) {
  for (size_t i = 0; i < problem->main_suite.count; i++)
    plot_case(gallery, &problem->main_suite.cases[i]);
}
