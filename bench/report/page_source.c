// A strategy's source, with each line shaded by its share of the instructions. It is on the page
// only, and not in summary.md.
#include "bench/report/page.h"

#include <string.h>

static const double least_hot_share = 0.005;

// `counted` may be NULL.
static double share_at(const struct result *counted, const char *path, size_t line) {
  double instructions = 0;
  for (const struct line_cost *cost = counted ? counted->costs : NULL; cost; cost = cost->next)
    if (cost->line == line && strcmp(cost->file, path) == 0)
      instructions += cost->instructions;
  return counted ? instructions / counted->instructions : 0;
}

static void write_listing(const struct source_file *file, const struct result *counted,
                          bool hot_lines_only) {
  bool is_started = false;
  for (size_t i = 0; i < file->line_count; i++) {
    const struct source_line line = file->lines[i];
    const double share = share_at(counted, file->path, line.number);
    const bool is_hot = share >= least_hot_share;
    if (hot_lines_only && !is_hot)
      continue;
    if (!is_started)
      write_html(
          text("<h5>%s%s</h5>", as_html(file->path), hot_lines_only ? ", hot lines only" : ""));
    is_started = true;
    write_html(text("<div%s><b>%s</b><i>%zu</i><code>%s</code></div>",
                    is_hot ? text(" style=--heat:%.2f", sqrt(share)) : "",
                    is_hot ? share_phrase(share) : "", line.number, as_html(line.text)));
  }
}

void write_source(const struct saved_run *run, const struct saved_problem *problem,
                  const struct saved_strategy *strategy) {
  const struct source_file *own = source_named(run, strategy->source);
  if (!own)
    return;
  const struct result *counted = first_counted(problem, strategy);
  if (counted && !counted->costs)
    counted = NULL;
  const char *note = counted ? text("Shaded by each line's share of the instructions on %s. A call "
                                    "out of the strategy counts at the calling line.",
                                    counted->at->family->name)
                             : "This run has no instruction counts for its lines.";
  write_html(text("<details class=source><summary>The source of %s</summary>",
                  as_html(marked_name(strategy))));
  write_html(text("<p class=muted id=%s-source>%s</p>", strategy->id, as_html(note)));
  write_listing(own, counted, false);
  // Headers are shared between strategies, so only their hot lines are shown.
  for (size_t i = 0; counted && i < run->source_count; i++)
    if (&run->sources[i] != own)
      write_listing(&run->sources[i], counted, true);
  write_html("</details>");
}
