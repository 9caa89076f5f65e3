// Collects a plot's figures and captions, and stages its files.
#include "bench/plots/figure/figure.h"

#include "bench/base/console.h"
#include "bench/base/csv.h"
#include "bench/run/find.h"
#include "bench/run/phrases.h"

#include <ctype.h>
#include <strings.h>

size_t add_caption(struct captions *captions, struct caption caption) {
  caption.note = caption.note ? caption.note : "";
  APPEND(*captions, caption);
  return captions->count;
}

const char *name_in(struct figure *figure, const struct strategy_entry *strategy) {
  const struct marks marks = marks_of(figure->problem, strategy);
  figure->marks.keeps_state |= marks.keeps_state;
  figure->marks.uncounted |= marks.uncounted;
  figure->marks.prints |= marks.prints;
  return marked_name(figure->problem, strategy);
}

struct caption caption_for(struct figure *figure, const struct strategy_entry *strategy) {
  return (struct caption){.name = name_in(figure, strategy), .strategy = strategy};
}

void reserve_label(struct figure *figure, double x, double width) {
  APPEND(figure->labels, (struct end_label){.x = x, .width = width});
}

void set_number(struct figure *figure, const char *name, double value) {
  add_word(&figure->settings, text("%s = %#.6g", name, value));
}

void set_flag(struct figure *figure, const char *name, bool value) {
  add_word(&figure->settings, text("%s = %d", name, value));
}

void set_text(struct figure *figure, const char *name, const char *value) {
  add_word(&figure->settings, text("%s = %s", name, gnuplot_text(value, (double)INFINITY)));
}

void set_array(struct figure *figure, const char *name, struct words items) {
  add_word(&figure->settings, text("array %s = [%s]", name, joined_by(items, ", ")));
}

void put_text(struct figure *figure, const char *column, const char *value) {
  APPEND(figure->cells, (struct cell){.column = column, .content = value, .is_text = true});
}

void put_number(struct figure *figure, const char *column, double value, int decimals) {
  const char *content = isnan(value) ? "" : text("%.*f", decimals, value);
  APPEND(figure->cells, (struct cell){.column = column, .content = content});
}

void put_count(struct figure *figure, const char *column, size_t value) {
  put_number(figure, column, (double)value, 0);
}

void put_estimate(struct figure *figure, const char *name, struct estimate estimate) {
  const int decimals = estimate.median < 0.1 ? 9 : 4;
  put_number(figure, name, estimate.median, decimals);
  put_number(figure, text("%s_low", name), estimate.low, decimals);
  put_number(figure, text("%s_high", name), estimate.high, decimals);
}

void put_label(struct figure *figure, const char *column, const char *label) {
  put_text(figure, column, label ? replaced(label, ",", "_") : NULL);
}

void put_strategy(struct figure *figure, const struct strategy_entry *strategy) {
  put_text(figure, "strategy", strategy->name);
  put_count(figure, "series", strategy->order);
}

void end_record(struct figure *figure) {
  if (figure->cells_in_a_record == 0)
    figure->cells_in_a_record = figure->cells.count;
}

static void write_cells(const struct figure *figure, FILE *file) {
  struct csv csv = {.file = file};
  for (size_t i = 0; i < figure->cells_in_a_record; i++)
    csv_text(&csv, figure->cells.items[i].column);
  for (size_t i = 0; i < figure->cells.count; i++) {
    const struct cell cell = figure->cells.items[i];
    if (i % figure->cells_in_a_record == 0)
      csv_end_record(&csv);
    if (cell.is_text)
      csv_text(&csv, cell.content);
    else
      csv_plain(&csv, "%s", cell.content);
  }
  csv_end_record(&csv);
}

// Letters, digits, - and _ only, and short enough for any file system.
static const char *file_name_for(const char *name) {
  enum { LONGEST = 100, KEPT_START = 60, KEPT_END = 39 };
  char *safe = allocate_forever(strlen(name) + 1, 1);
  size_t length = 0;
  bool is_replacing = false;
  for (const char *at = name; *at; at++) {
    const bool is_safe = isalnum((unsigned char)*at) || *at == '-' || *at == '_';
    if (is_safe)
      safe[length++] = *at;
    else if (!is_replacing)
      safe[length++] = '_';
    is_replacing = !is_safe;
  }
  return length <= LONGEST ? safe : text("%.*s_%s", KEPT_START, safe, safe + length - KEPT_END);
}

// Some file systems do not tell upper case from lower.
static bool is_taken(const struct gallery *gallery, const char *name) {
  FOR_EACH (plot, gallery->plots)
    if (strcasecmp(plot->name, name) == 0)
      return true;
  return false;
}

static const char *free_name(const struct gallery *gallery, const struct figure *figure) {
  const char *subject = figure->subject ? text("-%s", figure->subject) : "";
  const char *wanted = file_name_for(text("%s-%s%s", figure->problem->name, figure->kind, subject));
  const char *name = wanted;
  for (size_t n = 1; is_taken(gallery, name); n++)
    name = text("%s-%zu", wanted, n);
  return name;
}

void finish_figure(struct gallery *gallery, struct figure *figure) {
  if (figure->cells_in_a_record == 0)
    return;
  struct plot *plot = NEW(struct plot, .problem = figure->problem, .kind = figure->kind,
                          .subject = figure->subject ? figure->subject : "",
                          .name = free_name(gallery, figure), .description = figure->description);
  plot->title = text("%s: %s", figure->problem->name, figure->title);
  APPEND(gallery->plots, plot);

  const char *path = stage_path(gallery->folder, text("plots/%s.csv", plot->name));
  gallery->scripts = folder_of(path);
  FILE *file = fopen(path, "w");
  if (file)
    write_cells(figure, file);
  if (!file || ferror(file) || fclose(file) != 0)
    fail("cannot write plots/%s.csv in %s", plot->name, printable(folder_path(gallery->folder)));
  stage_text(gallery->folder, text("plots/%s.gp", plot->name), script_of(*figure, plot));
}
