// Reads what stands behind the summary, samples.csv and profile.csv, and keeps what agrees with it.
#include "bench/report/load.h"

enum { MOST_ROUND = 10000000, MOST_LINES = 100000000 };
static const double rounding = 1.01; // a spreadsheet may have rounded either side

// The rows on which a file and summary.csv disagree.
struct disagreement {
  size_t count;
  const struct record *first;
};

static void disagree(struct disagreement *found, const struct record *record) {
  if (found->count == 0 ||
      (record->table == found->first->table && record->line < found->first->line))
    found->first = record;
  found->count++;
}

static void warn_of(struct saved_run *run, struct disagreement found, const char *file) {
  if (found.count == 0)
    return;
  add_word(&run->misfits,
           text("%s and summary.csv disagree on %zu row%s, first at line %zu of %s. The figures "
                "are those of summary.csv, and what does not fit them is left out.",
                file, found.count, found.count == 1 ? "" : "s", found.first->line,
                base_name(found.first->table->path)));
}

static size_t round_in(const struct record *record) {
  return cell_index(record, "round", 1, MOST_ROUND);
}

static void make_room_for_samples(struct result *result, void *unused) {
  (void)unused;
  result->samples = allocate_forever(result->at->rounds, sizeof *result->samples);
  for (size_t round = 0; round < result->at->rounds; round++)
    result->samples[round] = (double)NAN;
}

static void check_samples(struct result *result, void *found) {
  size_t count = 0;
  size_t above = 0;
  size_t below = 0;
  for (size_t round = 0; round < result->at->rounds; round++) {
    if (!isnan(result->samples[round]))
      count++;
    above += result->samples[round] > result->time.median * rounding;
    below += result->samples[round] < result->time.median / rounding;
  }
  // Before there was a column for it, every strategy had every round.
  const double expected = isnan(result->rounds) ? (double)result->at->rounds : result->rounds;
  if (count > 0 && (double)count == expected && 2 * above <= count && 2 * below <= count) {
    result->rounds = expected;
    return;
  }
  result->samples = NULL;
  disagree(found, result->record);
}

void load_samples(struct saved_run *run) {
  const struct table *table = read_table(
      run->folder, "samples.csv",
      WORDS("suite", "problem", "family", "size", "steps", "strategy", "round", "ns_per_solve"));
  const struct record *const end = table->records + table->count;
  struct disagreement found = {0};
  for (const struct record *record = table->records; record < end; record++) {
    const struct result *result = result_for(run, record);
    if (!result || result->status == NOT_RUN)
      disagree(&found, record);
    else if (round_in(record) > result->at->rounds)
      result->at->rounds = round_in(record);
  }
  each_timed_result(run, make_room_for_samples, NULL);
  for (const struct record *record = table->records; record < end; record++) {
    const struct result *result = result_for(run, record);
    if (cell_whole(record, "disturbed") > 0 || !result || result->status != TIMED)
      continue;
    result->samples[round_in(record) - 1] = cell_positive(record, "ns_per_solve");
  }
  each_timed_result(run, check_samples, &found);
  warn_of(run, found, "samples.csv");
}

static void check_costs(struct result *result, void *found) {
  double total = 0;
  for (const struct line_cost *cost = result->costs; cost; cost = cost->next)
    total += cost->instructions;
  const bool is_uncounted = isnan(result->instructions) && !result->costs;
  const double slack = 1 + result->instructions / 1000; // each row is rounded
  if (is_uncounted || fabs(total - result->instructions) <= slack)
    return;
  result->costs = NULL;
  disagree(found, result->record);
}

void load_profile(struct saved_run *run) {
  const struct table *table =
      read_table(run->folder, "profile.csv",
                 WORDS("problem", "family", "strategy", "place", "file", "line", "instructions"));
  if (table->columns.count == 0)
    return;
  struct disagreement found = {0};
  for (size_t i = 0; i < table->count; i++) {
    const struct record *record = &table->records[i];
    struct result *result = result_for(run, record);
    if (!result || result->status == NOT_RUN) {
      disagree(&found, record);
      continue;
    }
    struct line_cost *cost = allocate_forever(1, sizeof *cost);
    *cost = (struct line_cost){
        .function = cell_is(record, "place", "") ? "(unknown)" : cell_text(record, "place"),
        .file = cell_text(record, "file"),
        .line = cell_is(record, "line", "") ? 0 : cell_index(record, "line", 0, MOST_LINES),
        .instructions = cell_number(record, "instructions"),
        .next = result->costs};
    result->costs = cost;
  }
  each_timed_result(run, check_costs, &found);
  warn_of(run, found, "profile.csv");
}
