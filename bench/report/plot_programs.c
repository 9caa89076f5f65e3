// The plot of each program's work.
#include "bench/report/lettering.h"
#include "bench/report/programs.h"

enum { ROW_HEIGHT = 26 };

static const char *work_label(struct estimate work) {
  return stands_out(work) ? scaled(work.median, NANOSECONDS) : "in the noise";
}

// Work that is lost in the noise has only an upper bound, which may itself be 0 or less.
static void put_program(struct figure *figure, const struct program_result *result) {
  const struct estimate work = result->work_ns;
  csv_count(&figure->csv, "for_scale", result->is_strategy);
  csv_count(&figure->csv, "row", figure->rows.count);
  csv_count(&figure->csv, "in_the_noise", !stands_out(work));
  put_estimate(figure, "work_ns", work);
  csv_text(&figure->csv, "label", work_label(work));
  // Last, since gnuplot miscounts the columns after a name that has a quote and a comma.
  csv_text(&figure->csv, "program", result->name);
  csv_end_row(&figure->csv);
}

static void add_program(struct figure *figure, const struct program_result *result) {
  const struct estimate work = result->work_ns;
  const char *note = result->is_strategy ? "for scale" : NULL;
  add_caption(figure, &figure->rows, (struct caption){.name = result->name, .note = note});
  if (stands_out(work))
    cover_estimate(&figure->x, work);
  else
    cover_value(&figure->x, work.high / 2); // leaves room for a stretch of its line
  cover_value(&figure->x, work.high);
  if (work.high > 0)
    reserve_label(figure, work.high, lettering_width(work_label(work)));
  put_program(figure, result);
}

static bool has_work_to_show(struct program_results results) {
  for (size_t i = 0; i < results.count; i++)
    if (stands_out(results.items[i].work_ns))
      return true;
  return false;
}

void plot_programs(struct gallery *gallery, const struct saved_run *run) {
  const struct program_results results = load_programs(run);
  if (!has_work_to_show(results))
    return;
  struct figure *figure = start_figure(
      gallery, (struct figure){.problem = run->problems,
                               .kind = "programs",
                               .drawing = "programs",
                               .title = "work, without start-up",
                               .subtitle = "Medians with 95% intervals; further left is faster "
                                           "(log scale). A dashed line ends at an upper bound.",
                               .description = "Each program's work, as in the table of times.",
                               .x.unit = TIME_AXIS,
                               .row_height = ROW_HEIGHT});
  put_program(figure, &results.items[0]); // the header
  for (size_t i = 0; i < results.count; i++)
    if (has_interval(results.items[i].work_ns))
      add_program(figure, &results.items[i]);
  add_number_setting(figure, "least_ns", figure->x.low);
  finish_figure(gallery, figure);
}
