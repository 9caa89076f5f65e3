// Prints the counts and their change since a revision, and writes profile.csv and sources.csv.
#include "bench/output/counts.h"

#include "bench/output/csv.h"
#include "bench/output/folder.h"
#include "bench/output/terminal.h"

#include <math.h>
#include <string.h>

enum { FUNCTIONS_NAMED = 3 };
// The same build repeats its counts to about this share of the total, so less is not worth naming.
static const double negligible = 0.005;

// The model of the misses is no more exact than this.
static const char *two_digits(double count) {
  const double unit = pow(10, fmax(0, floor(log10(fmax(count, 1))) - 1));
  const double value = round(count / unit) * unit;
  return value >= 1e6   ? text("%g M", value / 1e6)
         : value >= 1e3 ? text("%g k", value / 1e3)
                        : text("%g", value);
}

static const char *whole(double count) {
  return scaled(round(count), ITEMS);
}

// The instructions that a function has gained from `then` to `now`. A row without costs has none.
static double gain_in(const char *function, const struct row *now, const struct row *then) {
  return counts_in(now, function).instructions - counts_in(then, function).instructions;
}

// The functions that gained or lost the most, the largest first.
static struct words most_changed(const struct row *now, const struct row *then) {
  const double total = fmax(counts_in(now, NULL).instructions, counts_in(then, NULL).instructions);
  const struct cost *const sides[] = {now->costs, then->costs};
  struct words chosen = {0};
  while (chosen.count < FUNCTIONS_NAMED) {
    const char *largest = NULL;
    double most = total * negligible;
    for (size_t side = 0; side < 2; side++)
      for (const struct cost *cost = sides[side]; cost; cost = cost->next) {
        const double change = fabs(gain_in(cost->place, now, then));
        if (change > most && !words_contain(chosen, cost->place)) {
          most = change;
          largest = cost->place;
        }
      }
    if (!largest)
      break;
    add_word(&chosen, largest);
  }
  return chosen;
}

static const char *costliest_functions(const struct row *row) {
  enum { ROOM = 57 }; // what is left of the line
  const struct words functions = most_changed(row, &(struct row){0});
  const char *list = NULL;
  for (size_t i = 0; i < functions.count; i++) {
    const char *function = functions.items[i];
    const double share = counts_in(row, function).instructions / counts_in(row, NULL).instructions;
    const char *longer = listed(list, text("%s %.0f%%", printable(function), 100 * share));
    if (list && strlen(longer) > ROOM)
      break;
    list = longer;
  }
  return list ? list : "";
}

static const char *describe_instructions(double now, double then) {
  const double change = now / then - 1;
  const char *figures = text("(from %s to %s)", whole(then), whole(now));
  if (fabs(change) < negligible)
    return text("about as many instructions %s", figures);
  if (change >= 1)
    return text("%s× as many instructions %s", three_digits(now / then), figures);
  return text("%.1f%% %s instructions %s", 100 * fabs(change), change > 0 ? "more" : "fewer",
              figures);
}

static const char *describe_misses(const char *kind, double now, double then) {
  if (strcmp(two_digits(now), two_digits(then)) == 0)
    return text("%s stay at %s", kind, two_digits(now));
  return text("%s go from %s to %s", kind, two_digits(then), two_digits(now));
}

const char *describe_count_change(const struct row *now, const struct row *then) {
  if (!now || !then || !now->costs || !then->costs)
    return NULL;
  const struct words functions = most_changed(now, then);
  const char *changes = NULL;
  for (size_t i = 0; i < functions.count; i++) {
    const double gain = gain_in(functions.items[i], now, then);
    changes = listed(changes, text("%s %c%s", printable(functions.items[i]), gain > 0 ? '+' : '-',
                                   whole(fabs(gain))));
  }
  const struct counts after = counts_in(now, NULL), before = counts_in(then, NULL);
  return text("It runs %s%s; %s, and %s.",
              describe_instructions(after.instructions, before.instructions),
              changes ? text(", with the largest changes in %s", changes) : "",
              describe_misses("branch misses", after.branch_misses, before.branch_misses),
              describe_misses("cache misses", after.cache_misses, before.cache_misses));
}

static void print_row(const struct row *row) {
  enum { INSTRUCTIONS_WIDTH = 7, MISSES_WIDTH = 6 };
  const struct counts counts = counts_in(row, NULL);
  printf("     %s %s %s %s  %s\n",
         padded(clipped(row->contender->strategy->name, NAME_WIDTH), -NAME_WIDTH),
         padded(whole(counts.instructions), INSTRUCTIONS_WIDTH),
         padded(two_digits(counts.branch_misses), MISSES_WIDTH),
         padded(two_digits(counts.cache_misses), MISSES_WIDTH), costliest_functions(row));
  print_marks(row, NULL);
}

void print_counts(const struct bench_case *at) {
  const struct row *const end = at->rows + at->lineup->own_count;
  bool has_heading = false;
  for (const struct row *row = at->rows; row < end; row++) {
    if (!row->costs)
      continue;
    if (!has_heading)
      printf("\n%s: instructions and misses for one solve, the mean of %zu\n%s\n",
             styled(BOLD, clipped(at->family.name, 32)), row->counted_inputs,
             styled(DIM, "     strategy  instructions branch  cache  where the instructions go"));
    has_heading = true;
    print_row(row);
  }
  for (const struct row *row = at->rows; row < end; row++) {
    const struct row *then = revision_row_of(at, row);
    const char *change = describe_count_change(row, then);
    if (change && !then->contender->same_code)
      print_wrapped(PLAIN, text("%s, since %s: %s", row->contender->strategy->name,
                                printable(then->contender->build->name), change));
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
  csv_text(csv, "build", row->contender->build->name);
  csv_end_row(csv);
}

static void save_profile(const struct run *run) {
  struct csv csv = {.file = folder_create("profile.csv")};
  profile_row(&csv, run->cases, run->cases->rows, &(struct cost){0}); // the header
  for (const struct bench_case *at = run->cases; at; at = at->next)
    for (const struct row *row = at->rows; row < at->rows + at->lineup->count; row++)
      for (const struct cost *cost = row->costs; cost; cost = cost->next)
        profile_row(&csv, at, row, cost);
  folder_close(csv.file);
}

static void source_row(struct csv *csv, const char *file, size_t line, const char *code) {
  csv_text(csv, "file", file);
  csv_count(csv, "line", line);
  csv_text(csv, "text", code);
  csv_end_row(csv);
}

static const char *without_tabs(const char *code) {
  enum { TAB_WIDTH = 4 };
  for (const char *tab; (tab = strchr(code, '\t'));) {
    const int column = (int)(tab - code);
    code = text("%.*s%*s%s", column, code, TAB_WIDTH - column % TAB_WIDTH, "", tab + 1);
  }
  return code;
}

// sources.csv is created with its first file, since a copy of the program may have no sources.
struct sources {
  struct csv csv;
  struct words saved;
};

static void save_source(struct sources *sources, const char *file, const struct module *module) {
  struct words lines = {0};
  FOR_EACH (source, module->sources)
    if (strcmp(source->name, file) == 0)
      lines = source->lines;
  if (!lines.count || words_contain(sources->saved, file))
    return;
  if (sources->saved.count == 0) {
    sources->csv.file = folder_create("sources.csv");
    source_row(&sources->csv, NULL, 0, NULL); // the header
  }
  add_word(&sources->saved, file);
  for (size_t i = 0; i < lines.count; i++)
    source_row(&sources->csv, file, i + 1, without_tabs(lines.items[i]));
}

static void save_sources_of(struct sources *sources, const struct row *row) {
  const struct contender *contender = row->contender;
  const char *name = source_name(contender);
  // A program without modules is an older copy, and the checkout's sources are not its own.
  if (name && contender->module)
    save_source(sources, name, contender->module);
  for (const struct cost *cost = row->costs; cost; cost = cost->next)
    if (cost->file[0])
      save_source(sources, cost->file, contender->module);
}

void save_counts(const struct run *run) {
  if (run->counted_isa)
    save_profile(run);
  struct sources sources = {0};
  for (const struct bench_case *at = run->cases; at; at = at->next)
    for (size_t i = 0; i < at->lineup->own_count; i++)
      save_sources_of(&sources, &at->rows[i]);
  if (sources.saved.count)
    folder_close(sources.csv.file);
}
