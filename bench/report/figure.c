// Collects a plot's figures and captions; figure_script.c then writes its script.
#include "bench/report/figure.h"

#include "bench/base/console.h"
#include "bench/report/lettering.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <strings.h>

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
  for (const struct figure *figure = gallery->first; figure; figure = figure->next)
    if (strcasecmp(figure->name, name) == 0)
      return true;
  return false;
}

struct figure *start_figure(struct gallery *gallery, struct figure figure) {
  figure.subject = figure.subject ? figure.subject : "";
  figure.width = figure_width;
  figure.settings = "";
  const char *wanted = file_name_for(text("%s-%s%s%s", figure.problem->name, figure.kind,
                                          figure.subject[0] ? "-" : "", figure.subject));
  figure.name = wanted;
  for (size_t n = 1; is_taken(gallery, figure.name); n++)
    figure.name = text("%s-%zu", wanted, n);
  const char *path = text("%s/%s.csv", gallery->folder, figure.name);
  figure.csv.file = fopen(path, "w");
  if (!figure.csv.file)
    fail("cannot write %s: %s", printable(path), strerror(errno));

  struct figure **end = &gallery->first;
  while (*end)
    end = &(*end)->next;
  *end = allocate_forever(1, sizeof figure);
  **end = figure;
  return *end;
}

const struct figure *find_figure(const struct gallery *gallery, const struct saved_problem *problem,
                                 const char *kind, const char *subject) {
  for (const struct figure *figure = gallery->first; figure; figure = figure->next)
    if (figure->problem == problem && strcmp(figure->kind, kind) == 0 &&
        strcmp(figure->subject, subject) == 0)
      return figure;
  return NULL;
}

size_t add_caption(struct figure *figure, struct captions *captions, struct caption caption) {
  struct caption *items = allocate_forever(captions->count + 1, sizeof *items);
  for (size_t i = 0; i < captions->count; i++)
    items[i] = captions->items[i];
  caption.note = caption.note ? caption.note : "";
  items[captions->count++] = caption;
  captions->items = items;
  if (caption.strategy) {
    figure->marks.keeps_state |= caption.strategy->marks.keeps_state;
    figure->marks.uncounted |= caption.strategy->marks.uncounted;
  }
  return captions->count;
}

struct caption caption_for(const struct saved_strategy *strategy) {
  return (struct caption){.name = marked_name(strategy), .strategy = strategy};
}

void cover_value(struct axis *axis, double value) {
  if (isnan(value) || value <= 0)
    return;
  axis->low = axis->low > 0 ? fmin(axis->low, value) : value;
  axis->high = fmax(axis->high, value);
}

void cover_estimate(struct axis *axis, struct estimate estimate) {
  cover_value(axis, estimate.low);
  cover_value(axis, estimate.median);
  cover_value(axis, estimate.high);
}

void reserve_label(struct figure *figure, double x, double width) {
  struct end_label *label = allocate_forever(1, sizeof *label);
  *label = (struct end_label){.x = x, .width = width, .next = figure->labels};
  figure->labels = label;
}

void add_number_setting(struct figure *figure, const char *name, double value) {
  figure->settings = text("%s%s = %#.6g\n", figure->settings, name, value);
}

void add_flag_setting(struct figure *figure, const char *name, bool value) {
  figure->settings = text("%s%s = %d\n", figure->settings, name, value);
}

void add_text_setting(struct figure *figure, const char *name, const char *value) {
  figure->settings =
      text("%s%s = %s\n", figure->settings, name, gnuplot_text(value, (double)INFINITY));
}

void put_estimate(struct figure *figure, const char *name, struct estimate estimate) {
  const int decimals = estimate.median < 0.1 ? 9 : 4;
  csv_number(&figure->csv, name, estimate.median, decimals);
  csv_number(&figure->csv, text("%s_low", name), estimate.low, decimals);
  csv_number(&figure->csv, text("%s_high", name), estimate.high, decimals);
}

void put_label(struct figure *figure, const char *column, const char *label) {
  csv_text(&figure->csv, column, label ? replaced(label, ",", "_") : NULL);
}

void put_strategy(struct figure *figure, const struct saved_strategy *strategy) {
  csv_text(&figure->csv, "strategy", strategy->name);
  csv_count(&figure->csv, "series", strategy->order);
}
