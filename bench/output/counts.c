#include "bench/output/output.h"

#include "bench/base/files.h"
#include "bench/output/csv.h"
#include "bench/output/folder.h"
#include "bench/output/terminal.h"

#include <math.h>
#include <string.h>

// The model is no more exact than this.
static const char *two_digits(double count) {
  const double unit = pow(10, fmax(0, floor(log10(fmax(count, 1))) - 1));
  const double value = round(count / unit) * unit;
  return value >= 1e6   ? text("%g M", value / 1e6)
         : value >= 1e3 ? text("%g k", value / 1e3)
                        : text("%g", value);
}

static const char *top_places(const struct row *row, size_t room) {
  const double total = counts_in(row, NULL).instructions;
  const char *list = NULL;
  for (struct words shown = {0}; shown.count < 3;) {
    const char *top = NULL;
    double most = total / 200;
    for (const struct cost *cost = row->costs; cost; cost = cost->next)
      if (!words_contain(shown, cost->place) && counts_in(row, cost->place).instructions > most)
        most = counts_in(row, top = cost->place).instructions;
    const char *longer =
        top ? listed(list, text("%s %.0f%%", printable(top), 100 * most / total)) : NULL;
    if (!top || (list && strlen(longer) > room))
      break;
    list = longer;
    add_word(&shown, top);
  }
  return list ? list : "";
}

void print_counts(const struct bench_case *at) {
  bool started = false;
  for (const struct row *row = at->rows; row < at->rows + at->lineup->count; row++) {
    if (!row->costs)
      continue;
    if (!started)
      printf("\n%s: counts for one solve, the mean of %zu\n%s\n",
             styled(BOLD, clipped(at->family.name, 32)), row->counted_inputs,
             styled(DIM, "     strategy  instructions branch  cache  where the instructions go"));
    started = true;
    const struct counts counts = counts_in(row, NULL);
    printf("     %s %s %s %s  %s\n",
           padded(clipped(row->contender->strategy->name, NAME_WIDTH), -NAME_WIDTH),
           padded(scaled(round(counts.instructions), ITEMS), 7),
           padded(two_digits(counts.branch_misses), 6), padded(two_digits(counts.cache_misses), 6),
           top_places(row, 57));
    print_marks(row, NULL);
  }
}

static void profile_row(struct csv *csv, const struct bench_case *at, const struct row *row,
                        const struct cost *cost) {
  csv_text(csv, "problem", at->lineup->problem->name);
  csv_text(csv, "family", at->family.name);
  csv_text(csv, "strategy", row->contender->strategy->name);
  csv_text(csv, "place", cost->place);
  csv_text(csv, "file", cost->file);
  csv_count(csv, "line", cost->line);
  csv_number(csv, "instructions", cost->counts.instructions, 2);
  csv_number(csv, "branch_misses", cost->counts.branch_misses, 2);
  csv_number(csv, "cache_misses", cost->counts.cache_misses, 2);
  csv_end_row(csv);
}

static void source_row(struct csv *csv, const char *file, size_t line, const char *code) {
  csv_text(csv, "file", file);
  csv_count(csv, "line", line);
  csv_text(csv, "text", code);
  csv_end_row(csv);
}

static void save_source(struct csv *csv, struct words *saved, const char *file, const char *path) {
  if (!file[0] || words_contain(*saved, file))
    return;
  add_word(saved, file);
  char *rest = read_file(path, NULL);
  for (size_t line = 1; rest && rest[0]; line++) {
    const char *code = first_line(strsep(&rest, "\n"));
    for (const char *tab; (tab = strchr(code, '\t'));)
      code = text("%.*s%*s%s", (int)(tab - code), code, 4 - (int)(tab - code) % 4, "", tab + 1);
    source_row(csv, file, line, code);
  }
}

void save_counts(const struct run *run) {
  if (!run->counted_isa)
    return;
  struct csv profile = {.file = folder_create("profile.csv")},
             sources = {.file = folder_create("sources.csv")};
  profile_row(&profile, run->cases, run->cases->rows, &(struct cost){0}); // the headers
  source_row(&sources, NULL, 0, NULL);
  struct words saved = {0};
  for (const struct bench_case *at = run->cases; at; at = at->next)
    for (const struct row *row = at->rows; row < at->rows + at->lineup->own_count; row++) {
      save_source(&sources, &saved, source_name(row->contender), source_of(row->contender));
      for (const struct cost *cost = row->costs; cost; cost = cost->next) {
        profile_row(&profile, at, row, cost);
        save_source(&sources, &saved, cost->file, cost->path);
      }
    }
  folder_close(profile.file);
  folder_close(sources.file);
}
