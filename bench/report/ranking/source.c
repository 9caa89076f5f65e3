// The strategies' sources, with each line shaded by its share of the instructions.
#include "bench/report/ranking/ranking.h"

static const double least_hot_share = 0.005;

// One for each line of the file: its largest share in any of these rows.
static const double *shares_in(const struct source_file *file, struct rows counted) {
  double *largest = allocate_forever(file->lines.count + 1, sizeof *largest);
  FOR_EACH (row, counted) {
    double *shares = allocate_forever(file->lines.count + 1, sizeof *shares);
    FOR_EACH (cost, row->costs)
      if (cost->line > 0 && cost->line <= file->lines.count && strcmp(cost->file, file->name) == 0)
        shares[cost->line - 1] += cost->counts.instructions / row->counts.instructions;
    for (size_t i = 0; i < file->lines.count; i++)
      largest[i] = fmax(largest[i], shares[i]);
  }
  return largest;
}

static void write_listing(struct document *document, const struct source_file *file,
                          struct rows counted, bool hot_lines_only) {
  const double *shares = shares_in(file, counted);
  bool is_started = false;
  for (size_t i = 0; i < file->lines.count; i++) {
    const bool is_hot = shares[i] >= least_hot_share;
    if (hot_lines_only && !is_hot)
      continue;
    if (!is_started)
      write_heading(document, 5, text("%s%s", file->name, hot_lines_only ? ", hot lines only" : ""),
                    NULL);
    is_started = true;
    write_html(document, text("<div%s><b>%s</b><i>%zu</i><code>%s</code></div>",
                              is_hot ? text(" style=--heat:%.2f", sqrt(shares[i])) : "",
                              is_hot ? share_phrase(shares[i]) : "", i + 1,
                              as_html(without_tabs(file->lines.items[i]))));
  }
}

static void write_source(struct document *document, const struct problem_entry *problem,
                         const struct source_file *own) {
  struct words names = {0};
  struct rows counted = {0};
  FOR_EACH (strategy, problem->strategies) {
    if (source_named(problem->run, strategy->source) != own)
      continue;
    add_word(&names, marked_name(problem, strategy));
    struct row *row = first_counted(problem, strategy);
    if (row && row->costs.count > 0)
      APPEND(counted, row);
  }
  const char *note =
      counted.count > 0
          ? text("Shaded by each line's share of its strategy's instructions on %s. A call "
                 "out of the strategy counts at the calling line.",
                 counted.items[0]->at->family->name)
          : "This run has no instruction counts for its lines.";
  write_html(document, text("<details class=source><summary>The source of %s</summary>",
                            as_html(list_phrase(names))));
  write_html(document, text("<p class=muted id=\"%s\">%s</p>", id_of(problem, "source", own->name),
                            as_html(note)));
  write_listing(document, own, counted, false);
  // Headers are shared between strategies, so only their hot lines are shown.
  FOR_EACH (file, problem->run->sources)
    if (file != own)
      write_listing(document, file, counted, true);
  write_html(document, "</details>");
}

void write_sources(struct document *document, const struct problem_entry *problem) {
  if (document->destination != PAGE)
    return;
  struct words shown = {0};
  FOR_EACH (strategy, problem->strategies) {
    const struct source_file *file = source_named(problem->run, strategy->source);
    if (!file || words_contain(shown, file->name))
      continue;
    add_word(&shown, file->name);
    write_source(document, problem, file);
  }
}
