// Writes comparison.md: the comparison with a revision, as a note to paste into a pull request.
#include "bench/output/output.h"

#include "bench/base/machine.h"
#include "bench/output/counts.h"
#include "bench/output/folder.h"
#include "bench/output/revision.h"

#include <inttypes.h>
#include <string.h>

// With the lines around them, these come to at most 40.
enum { MOST_LISTED = 30 };

// Names and file names must not be taken for Markdown or HTML.
static const char *escaped(const char *plain) {
  const char *safe = printable(plain);
  char *result = allocate_forever(2 * strlen(safe) + 1, 1);
  size_t length = 0;
  for (const char *next = safe; *next; next++) {
    if (strchr("\\`*_[]<>&|~#!$", *next))
      result[length++] = '\\';
    result[length++] = *next;
  }
  return result;
}

// What became of one strategy, over all its cases. The list is in this order.
enum standing { WORSE, IN_DOUBT, OTHERWISE_CHANGED, SAME_TIMES, SAME_MACHINE_CODE };

static enum standing standing_of(const struct change *change) {
  if (change->kind == SAME_CODE)
    return SAME_MACHINE_CODE;
  if (change->kind == FAILS_NOW || is_slower(change))
    return WORSE;
  if (change->kind == NOT_COMPARABLE || change->verdict == UNDECIDED ||
      change->then->contender->files_not_compared)
    return IN_DOUBT;
  return change->verdict == THE_SAME ? SAME_TIMES : OTHERWISE_CHANGED;
}

struct entry {
  const char *name;
  enum standing standing; // the worst among its cases
  // Each outcome once, and the families that had it.
  struct words outcomes, families;
  const char *worst_input; // a command, or NULL
  const char *counts;      // how they changed in its first case that has any, or NULL
};

static void add_outcome(struct entry *entry, const char *outcome, const char *family) {
  for (size_t i = 0; i < entry->outcomes.count; i++)
    if (strcmp(entry->outcomes.items[i], outcome) == 0) {
      entry->families.items[i] = listed(entry->families.items[i], family);
      return;
    }
  add_word(&entry->outcomes, outcome);
  add_word(&entry->families, family);
}

static struct entry entry_of(const struct run *run, const struct lineup *lineup, size_t row) {
  struct entry entry = {
      .name = text("%s %s", lineup->problem->name, lineup->contenders[row].strategy->name),
      .standing = SAME_MACHINE_CODE};
  double most_lost = 0;
  for (const struct bench_case *at = run->cases; at; at = at->next) {
    if (at->lineup != lineup)
      continue;
    const struct change change = change_of(run, at, &at->rows[row]);
    add_outcome(&entry, describe_change(run, &change), at->family.name);
    if (standing_of(&change) < entry.standing)
      entry.standing = standing_of(&change);
    const char *counts = describe_count_change(change.now, change.then);
    if (counts && !entry.counts)
      entry.counts = text("Counted on %s: %s", at->family.name, counts);
    const char *command = command_for_worst_input(run, &change);
    if (!command)
      continue;
    const size_t worst = slowest_input_of(at, change.now, change.then);
    const double lost = change.now->input_ns[worst] - change.then->input_ns[worst];
    if (lost > most_lost) {
      most_lost = lost;
      entry.worst_input = command;
    }
  }
  return entry;
}

static void write_entry(FILE *file, const struct entry *entry) {
  fprintf(file, "- **%s**.", escaped(entry->name));
  for (size_t i = 0; i < entry->outcomes.count; i++)
    fprintf(file, " On %s: %s.", escaped(entry->families.items[i]),
            escaped(entry->outcomes.items[i]));
  if (entry->counts)
    fprintf(file, " %s", escaped(entry->counts));
  if (entry->worst_input)
    fprintf(file, " The input that suffers most: `` %s ``", printable(entry->worst_input));
  putc('\n', file);
}

static void write_changed(FILE *file, const struct entry *entries, size_t count) {
  size_t changed = 0;
  for (enum standing standing = WORSE; standing < SAME_TIMES; standing++)
    for (size_t i = 0; i < count; i++) {
      if (entries[i].standing != standing)
        continue;
      if (changed < MOST_LISTED)
        write_entry(file, &entries[i]);
      changed++;
    }
  if (changed > MOST_LISTED)
    fprintf(file, "- %zu more are in summary.csv.\n", changed - MOST_LISTED);
  if (changed)
    putc('\n', file);
}

static const char *names_with(enum standing standing, const struct entry *entries, size_t count) {
  const char *names = NULL;
  for (size_t i = 0; i < count; i++)
    if (entries[i].standing == standing)
      names = listed(names, escaped(entries[i].name));
  return names;
}

static void write_unchanged(FILE *file, const struct entry *entries, size_t count, double margin) {
  const char *same_times = names_with(SAME_TIMES, entries, count);
  const char *same_code = names_with(SAME_MACHINE_CODE, entries, count);
  if (same_times)
    fprintf(file, "The same within %g%%: %s.%s", 100 * margin, same_times, same_code ? " " : "");
  if (same_code)
    fprintf(file, "The same machine code: %s.", same_code);
  if (same_times || same_code)
    fputs("\n\n", file);
}

static void write_sentences(FILE *file, struct words sentences) {
  for (size_t i = 0; i < sentences.count; i++)
    fprintf(file, "%s%s", escaped(sentences.items[i]), i + 1 < sentences.count ? " " : "\n\n");
}

void save_comparison(const struct run *run) {
  size_t count = 0;
  for (size_t p = 0; p < run->lineup_count; p++)
    count += run->lineups[p].own_count;
  struct entry *entries = allocate_forever(count, sizeof *entries);
  struct entry *next = entries;
  for (size_t p = 0; p < run->lineup_count; p++)
    for (size_t row = 0; row < run->lineups[p].own_count; row++)
      *next++ = entry_of(run, &run->lineups[p], row);

  FILE *file = folder_create("comparison.md");
  fprintf(file, "**%s** %s\n\n", escaped(describe_verdict(run)), describe_tally(run));
  write_changed(file, entries, count);
  write_unchanged(file, entries, count, margin_of(run));
  // The warnings about single cases are about ranks, or repeat what is listed above.
  struct words notes = {0};
  for (size_t i = run->case_warnings; i < run->warnings.count; i++)
    add_word(&notes, run->warnings.items[i]);
  write_sentences(file, joined_words(run->comparisons, notes));
  fprintf(file,
          "gridbench %s against commit %s, with seed %" PRIu64
          ", on %s. Brackets hold 95%% confidence intervals.\n",
          build_version, run->builds[run->build_count - 1].description, run->options->seed,
          escaped(cpu_name()));
  folder_close(file);
}
