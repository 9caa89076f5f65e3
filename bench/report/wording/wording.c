// Words names, links and comparisons.
#include "bench/report/wording/wording.h"

const char *id_of(const struct problem_entry *problem, const char *kind, const char *name) {
  return as_address(text("%s-%s%s%s", problem->name, kind, name[0] ? "-" : "", name));
}

const char *strategy_link(const struct problem_entry *problem,
                          const struct strategy_entry *strategy) {
  return linked_to(id_of(problem, "strategy", strategy->name), marked_name(problem, strategy));
}

const char *row_link(const struct row *row) {
  const struct problem_entry *problem = row->at->problem;
  if (row->status != OK || row->build->kind != OWN_BUILD)
    return strategy_link(problem, row->strategy);
  // It has the marks itself, which saves a look at every case for every cell.
  return linked_to(id_of(problem, "strategy", row->strategy->name),
                   text("%s%s", row->strategy->name, mark_signs(row->marks)));
}

const char *family_link(const struct bench_case *at) {
  return linked_to(id_of(at->problem, "families", ""), at->family->name);
}

const char *or_unknown(const char *fact) {
  return fact ? fact : "unknown";
}

// 1 for a gain, -1 for a loss, and 0 for neither.
static int direction_of(enum verdict verdict) {
  if (verdict == FASTER || verdict == SLIGHTLY_FASTER)
    return 1;
  return verdict == SLOWER || verdict == SLIGHTLY_SLOWER ? -1 : 0;
}

static bool is_decided(enum verdict verdict) {
  return verdict != UNDECIDED && verdict != NOT_COMPARED;
}

bool verdicts_differ(enum verdict one, enum verdict other) {
  return is_decided(one) && is_decided(other) && (is_clear(one) || is_clear(other)) &&
         direction_of(one) != direction_of(other);
}

enum tone tone_of(enum verdict verdict) {
  static const enum tone tones[VERDICT_COUNT] = {
      [NOT_COMPARED] = DOUBTFUL, [UNDECIDED] = DOUBTFUL, [FASTER] = GOOD, [SLOWER] = BAD};
  return tones[verdict];
}

const char *estimate_cell(struct estimate estimate, enum unit unit) {
  const double size = unit_size(estimate.median, unit);
  const char *interval =
      text("(%s to %s)", three_digits(estimate.low / size), three_digits(estimate.high / size));
  return text("%s%s", scaled(estimate.median, unit), in_small(isnan(estimate.low) ? "" : interval));
}

const char *time_cell(const struct row *row) {
  if (row && row->status == OK)
    return time_phrase(row);
  return in_tone(row && has_failed(row) ? BAD : MUTED, time_phrase(row));
}

const char *finding_cell(const struct finding *finding) {
  return text("%s%s", verdict_phrase(finding), in_small(evidence_phrase(finding)));
}

const char *speedup_cell(const struct comparison *comparison) {
  const struct finding *finding = &comparison->usual;
  if (!comparison->subject || comparison->subject->status != OK)
    return time_phrase(comparison->subject);
  if (comparison->verdict != FASTER)
    return finding_cell(finding);
  return text("%s%s", ratio_phrase(finding->speedup), in_small(evidence_phrase(finding)));
}

static bool rows_point_the_other_way(const struct comparison *comparison) {
  const struct row *subject = comparison->subject, *baseline = comparison->baseline;
  const int direction = direction_of(comparison->usual.verdict);
  if (!is_clear(comparison->usual.verdict))
    return false;
  const bool have_one_fastest = subject->build == baseline->build;
  return direction * (baseline->time.median - subject->time.median) < 0 ||
         (have_one_fastest && direction * (baseline->ratio.median - subject->ratio.median) < 0);
}

const char *versus_sentence(const struct comparison *comparison) {
  const char *baseline = row_link(comparison->baseline);
  if (comparison->verdict == NOT_COMPARED)
    return text("not compared with %s.", baseline);
  const char *change = estimate_phrase(comparison->usual.speedup);
  if (is_clear(comparison->verdict))
    return text("%s than %s.", in_bold(change), baseline);
  return text("%s %s: %s %s.", tie_phrase(comparison->verdict), baseline, change,
              evidence_phrase(&comparison->usual));
}

void write_note_on_direction(struct document *document, const struct comparison *comparison) {
  if (!rows_point_the_other_way(comparison))
    return;
  const struct row *subject = comparison->subject, *baseline = comparison->baseline;
  const struct bench_case *at = subject->at;
  const char *point = at->suite == MAIN_SUITE
                          ? ""
                          : text(" at %s", swept_phrase(at, whole_phrase((double)swept_value(at))));
  write_paragraph(
      document, MUTED,
      text("On %s%s, the separate figures of %s and %s point the other way, since each is a median "
           "by itself. The comparison pairs the two round by round, and is the one to go by.",
           at->family->name, point, label_of(subject->strategy, subject->build),
           label_of(baseline->strategy, baseline->build)));
}

void write_notes_on_direction(struct document *document, const struct bench_case *at) {
  const struct rows ranking = ranking_of(at);
  FOR_EACH (row, ranking) {
    const struct comparison gain = gain_of(row);
    write_note_on_direction(document, &gain);
  }
}

void write_notes_on_times(struct document *document, struct cases cases) {
  bool is_near_call_cost = false;
  bool can_wait = false;
  FOR_EACH (at, cases)
    FOR_EACH (row, at->rows) {
      is_near_call_cost |= row->marks.near_call_cost;
      can_wait |= row->status == TOO_SLOW && at->suite == MAIN_SUITE && at->problem->file;
    }
  if (is_near_call_cost)
    write_paragraph(document, DOUBTFUL, near_call_meaning);
  if (can_wait)
    write_paragraph(document, DOUBTFUL,
                    text("A solve that took too long was stopped, which is no failure. To wait ten "
                         "times as long, set %s in the environment.",
                         in_code("GRIDBENCH_PATIENCE=10")));
}

const char *count_difference(double own, double other, const char *noun) {
  const double factor = fmax(own, other) / fmin(own, other);
  const char *direction = own < other ? "fewer" : "more";
  if (factor < 1.005)
    return text("about as many %s", noun);
  if (factor < 1.1)
    return text("%.1f%% %s %s", 100 * fabs(own / other - 1), direction, noun);
  if (factor >= 1000) // one count is next to nothing, so the factor is mostly chance
    return text("far %s %s (%s against %s)", direction, noun, count_phrase(own),
                count_phrase(other));
  return text("%s× %s %s", two_digits(factor), direction, noun);
}
