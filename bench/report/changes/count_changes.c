// The functions and lines whose counts differ most between two rows.
#include "bench/report/changes/changes.h"

enum { MOST_NAMED = 3 };
// The same build repeats its counts to about this share of the total, so less is not worth naming.
static const double negligible = 0.005;

// The instructions that a function or a line has gained.
struct gain {
  const char *key, *name;
  double instructions;
};
struct gains {
  LIST_OF(struct gain *);
};

static void add_gain(struct gains *gains, const char *key, const char *name, double instructions) {
  FOR_EACH (gain, *gains)
    if (strcmp(gain->key, key) == 0) {
      gain->instructions += instructions;
      return;
    }
  APPEND(*gains, NEW(struct gain, .key = key, .name = name, .instructions = instructions));
}

static int largest_first(const void *first, const void *second) {
  const struct gain *a = *(const struct gain *const *)first;
  const struct gain *b = *(const struct gain *const *)second;
  if (fabs(a->instructions) != fabs(b->instructions))
    return fabs(a->instructions) > fabs(b->instructions) ? -1 : 1;
  return strcmp(a->key, b->key);
}

static struct gains largest_of(struct gains gains, const struct comparison *comparison) {
  const double total =
      fmax(comparison->subject->counts.instructions, comparison->baseline->counts.instructions);
  struct gains largest = {0};
  SORT(gains, largest_first);
  FOR_EACH (gain, gains)
    if (largest.count < MOST_NAMED && fabs(gain->instructions) > negligible * total)
      APPEND(largest, gain);
  return largest;
}

static const char *signed_count(double value) {
  return text("%c%s", value > 0 ? '+' : '-', count_phrase(fabs(value)));
}

// The model of the misses is no more exact than two digits.
static const char *misses_phrase(double count) {
  return count < 10 ? whole_phrase(count) : two_digits(count);
}

static bool both_have_costs(const struct comparison *comparison) {
  return comparison->subject && comparison->baseline && comparison->subject->costs.count > 0 &&
         comparison->baseline->costs.count > 0;
}

void write_changed_functions(struct document *document, const struct comparison *comparison) {
  if (!both_have_costs(comparison))
    return;
  const struct row *now = comparison->subject, *then = comparison->baseline;
  struct gains gains = {0};
  FOR_EACH (cost, now->costs)
    add_gain(&gains, cost->function, cost->function, cost->counts.instructions);
  FOR_EACH (cost, then->costs)
    add_gain(&gains, cost->function, cost->function, -cost->counts.instructions);
  const struct gains largest = largest_of(gains, comparison);
  const char *list = NULL;
  FOR_EACH (gain, largest)
    list = listed(list, text("%s %s", gain->name, signed_count(gain->instructions)));
  write_paragraph(
      document, PLAIN,
      text("On %s, %s runs %s (from %s to %s)%s; branch misses go from %s to %s, and cache misses "
           "from %s to %s.",
           family_link(now->at), row_link(now),
           count_difference(now->counts.instructions, then->counts.instructions, "instructions"),
           count_phrase(then->counts.instructions), count_phrase(now->counts.instructions),
           list ? text(", with the largest changes in %s", list) : "",
           misses_phrase(then->counts.branch_misses), misses_phrase(now->counts.branch_misses),
           misses_phrase(then->counts.cache_misses), misses_phrase(now->counts.cache_misses)));
}

// An edit moves lines, so a line is known by its function and its text. Returns whether any is.
static bool add_lines(struct gains *gains, const struct row *row, double sign) {
  bool has_code = false;
  FOR_EACH (cost, row->costs) {
    if (!cost->code)
      continue;
    has_code = true;
    const char *code = cost->code + strspn(cost->code, " \t");
    const char *place = text("%s%s:%zu", sign < 0 ? "was " : "", base_name(cost->file), cost->line);
    add_gain(gains, text("%s %s", cost->function, code), text("%s: %s", place, without_tabs(code)),
             sign * cost->counts.instructions);
  }
  return has_code;
}

void write_changed_lines(struct document *document, const struct comparison *comparison) {
  struct gains gains = {0};
  if (!both_have_costs(comparison) || !add_lines(&gains, comparison->subject, 1) ||
      !add_lines(&gains, comparison->baseline, -1))
    return;
  const struct gains largest = largest_of(gains, comparison);
  struct table *table = new_table(NULL, WORDS("instructions", "line"));
  table->first_of_words = 1;
  FOR_EACH (gain, largest)
    add_cells(table, WORDS(signed_count(gain->instructions), gain->name));
  write_table(document, table);
}
