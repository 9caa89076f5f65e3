// A strategy's source, with each line shaded by its share of the instructions.
#include "bench/report/ranking/ranking.h"

static const double least_hot_share = 0.005;

// One for each line of the file. `counted` may be NULL.
static const double *shares_in(const struct source_file *file, const struct row *counted) {
  double *shares = allocate_forever(file->lines.count + 1, sizeof *shares);
  if (!counted)
    return shares;
  FOR_EACH (cost, counted->costs)
    if (cost->line > 0 && cost->line <= file->lines.count && strcmp(cost->file, file->name) == 0)
      shares[cost->line - 1] += cost->counts.instructions / counted->counts.instructions;
  return shares;
}

static void write_listing(struct document *document, const struct source_file *file,
                          const struct row *counted, bool hot_lines_only) {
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

void write_source(struct document *document, const struct problem_entry *problem,
                  const struct strategy_entry *strategy) {
  const struct source_file *own = source_named(problem->run, strategy->source);
  if (!own || document->destination != PAGE)
    return;
  const struct row *counted = first_counted(problem, strategy);
  if (counted && counted->costs.count == 0)
    counted = NULL;
  const char *note = counted ? text("Shaded by each line's share of the instructions on %s. A call "
                                    "out of the strategy counts at the calling line.",
                                    counted->at->family->name)
                             : "This run has no instruction counts for its lines.";
  write_html(document, text("<details class=source><summary>The source of %s</summary>",
                            as_html(marked_name(problem, strategy))));
  write_html(document, text("<p class=muted id=\"%s\">%s</p>",
                            id_of(problem, "source", strategy->name), as_html(note)));
  write_listing(document, own, counted, false);
  // Headers are shared between strategies, so only their hot lines are shown.
  FOR_EACH (file, problem->run->sources)
    if (counted && file != own)
      write_listing(document, file, counted, true);
  write_html(document, "</details>");
}
