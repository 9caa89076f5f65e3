// Collects a plot's figures and captions, and stages its files.
#include "bench/plots/figure/figure.h"

#include "bench/run/find.h"
#include "bench/run/overview.h"
#include "bench/run/phrases.h"
#include "inputs/memory.h"

#include <ctype.h>

void add_caption(struct captions *captions, struct caption caption) {
  caption.note = caption.note ? caption.note : "";
  APPEND(*captions, caption);
}

void add_reading(struct captions *captions, const char *words) {
  struct caption *last = &captions->items[captions->count - 1];
  last->reading = listed(last->reading, words);
}

void add_footnote(struct figure *figure, const char *sentence) {
  if (!words_contain(figure->footnotes, sentence))
    add_word(&figure->footnotes, sentence);
}

const char *name_in(struct figure *figure, const struct strategy_entry *strategy) {
  const struct words meanings = mark_meanings(marks_of(figure->problem, strategy));
  FOR_EACH (meaning, meanings)
    add_footnote(figure, text("%s.", meaning));
  const struct comparison *loss = worst_loss_of(figure->problem, strategy);
  if (loss)
    add_footnote(figure, text("▼ %s is %s.", strategy->name, loss_phrase(loss)));
  return text("%s%s", marked_name(figure->problem, strategy), loss ? "▼" : "");
}

struct caption caption_for(struct figure *figure, const struct strategy_entry *strategy) {
  return (struct caption){.name = name_in(figure, strategy), .strategy = strategy};
}

const char *time_in(struct figure *figure, const struct row *row) {
  if (row && row->marks.near_call_cost)
    add_footnote(figure, near_call_meaning);
  return time_phrase(row);
}

void set_number(struct figure *figure, const char *name, double value) {
  add_word(&figure->settings, text("%s = %g", name, value));
}

void set_text(struct figure *figure, const char *name, const char *value) {
  add_word(&figure->settings, text("%s = %s", name, gnuplot_lines(WORDS(value))));
}

// Returns where the column's next cell is to be written.
static struct csv *cell_in(struct figure *figure, const char *column) {
  if (!figure->csv.file)
    figure->csv.file = open_memstream(&figure->records, &figure->records_size);
  if (!figure->csv.file)
    out_of_memory();
  if (!words_contain(figure->header, column))
    add_word(&figure->header, column);
  return &figure->csv;
}

void put_text(struct figure *figure, const char *column, const char *value) {
  csv_text(cell_in(figure, column), value);
}

void put_number(struct figure *figure, const char *column, double value, int decimals) {
  csv_number(cell_in(figure, column), value, decimals);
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

void put_value(struct figure *figure, const char *name, struct estimate value,
               struct end_label label) {
  label.x = fmax(label.x, fmax(value.median, value.high));
  cover_estimate(&figure->x, value);
  if (label.words) {
    APPEND(figure->labels, label);
    add_reading(&figure->rows, label.words);
  }
  put_count(figure, "row", figure->rows.count);
  put_estimate(figure, name, value);
  put_number(figure, "label_at", label.x, 4);
  put_label(figure, "label", label.words);
}

void put_strategy(struct figure *figure, const struct strategy_entry *strategy) {
  put_text(figure, "strategy", strategy->name);
  put_count(figure, "series", strategy->order);
}

void end_record(struct figure *figure) {
  csv_end_record(&figure->csv);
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

// "plain: 5.00 ms; clever: 40.0 µs"
static const char *readings_of(struct captions captions) {
  struct words parts = {0};
  for (size_t i = 0; i < captions.count; i++) {
    const struct caption caption = captions.items[i];
    const char *note = caption.note[0] ? text(" (%s)", replaced(caption.note, "\n", ", ")) : "";
    const char *reading = caption.reading ? text(": %s", caption.reading) : "";
    if (caption.name[0])
      add_word(&parts, text("%s%s%s", caption.name, note, reading));
  }
  return joined_by(parts, "; ");
}

void drop_figure(struct figure *figure) {
  if (figure->csv.file)
    fclose(figure->csv.file);
  free(figure->records);
}

void finish_figure(struct gallery *gallery, struct figure *figure) {
  if (!figure->csv.file)
    return;
  if (fclose(figure->csv.file) != 0)
    out_of_memory();
  const char *subject = figure->subject ? text("-%s", figure->subject) : "";
  const char *name = file_name_for(text("%s-%s%s", figure->problem->name, figure->kind, subject));
  struct plot *plot =
      NEW(struct plot, .problem = figure->problem, .kind = figure->kind,
          .subject = figure->subject ? figure->subject : "",
          .name = take_name(&gallery->names, name), .description = figure->description,
          .title = text("%s: %s", figure->problem->name, figure->title));
  if (!plot->description)
    plot->description = text("%s. %s.", plot->title,
                             readings_of(figure->key.count > 0 ? figure->key : figure->rows));
  APPEND(gallery->plots, plot);
  stage_text(gallery->folder, text("plots/%s.csv", plot->name),
             text("%s\r\n%s", joined_by(figure->header, ","), figure->records));
  free(figure->records);
  stage_text(gallery->folder, text("plots/%s.gp", plot->name), script_of(figure, plot));
}
