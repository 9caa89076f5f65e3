// The plot of each strategy's instructions by function.
#include "bench/report/lettering.h"
#include "bench/report/plots.h"

enum { MOST_FUNCTIONS = 4, FUNCTION_ROOM = 150 };
static const double least_share = 0.03;

// Calls out of the strategy's code are saved as "(allocator)" and the like.
static void put_function(struct figure *figure, const struct result *result,
                         struct function_cost cost, const char *kind) {
  const double share = cost.instructions / result->instructions;
  put_strategy(figure, result->strategy);
  csv_text(&figure->csv, "function", cost.name);
  csv_text(&figure->csv, "kind", kind);
  csv_count(&figure->csv, "row", figure->rows.count);
  csv_number(&figure->csv, "instructions", cost.instructions, 0);
  csv_number(&figure->csv, "share", share, 4);
  csv_text(&figure->csv, "label", share_phrase(share));
  csv_end_row(&figure->csv);
}

static void add_function(struct figure *figure, const struct result *result,
                         struct function_cost cost, const char *kind) {
  add_caption(figure, &figure->rows,
              (struct caption){.name = shortened_to(cost.name, FUNCTION_ROOM)});
  put_function(figure, result, cost, kind);
}

static void add_strategy(struct figure *figure, const struct result *result) {
  struct caption heading = caption_for(result->strategy);
  heading.name = text("%s: %s", heading.name, count_phrase(result->instructions));
  heading.is_heading = true;
  add_caption(figure, &figure->rows, heading);
  const struct function_costs costs = costs_by_function(result);
  struct function_cost rest = {.name = "the rest"};
  for (size_t i = 0; i < costs.count; i++) {
    const struct function_cost cost = costs.items[i];
    if (i < MOST_FUNCTIONS && cost.instructions >= least_share * result->instructions)
      add_function(figure, result, cost, cost.name[0] == '(' ? "call" : "own");
    else
      rest.instructions += cost.instructions;
  }
  if (rest.instructions >= least_share * result->instructions)
    add_function(figure, result, rest, "rest");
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
                                   .subtitle = "For one solve, with each function's share. Grey "
                                               "marks calls out of the strategy's own code.",
                                   .row_height = 22,
                                   .room_right = 42});
      put_function(figure, result, (struct function_cost){0}, NULL); // the header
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
