// Words names, links and comparisons.
#include "bench/report/wording.h"

// Ids are numbers, since a name may hold anything.
static const char *problem_id(const struct problem_entry *problem) {
  size_t index = 0;
  while (problem->run->problems.items[index] != problem)
    index++;
  return text("p%zu", index + 1);
}

const char *strategy_id(const struct problem_entry *problem,
                        const struct strategy_entry *strategy) {
  size_t index = 0;
  while (index < problem->strategies.count && problem->strategies.items[index] != strategy)
    index++;
  return text("%s-s%zu", problem_id(problem), index + 1);
}

const char *family_id(const struct problem_entry *problem, const struct family_entry *family) {
  size_t index = 0;
  while (index < problem->families.count && problem->families.items[index] != family)
    index++;
  return text("%s-f%zu", problem_id(problem), index + 1);
}

const char *table_id(const struct problem_entry *problem, const char *kind,
                     const struct family_entry *family) {
  return text("%s-%s", family ? family_id(problem, family) : problem_id(problem), kind);
}

const char *strategy_link(const struct problem_entry *problem,
                          const struct strategy_entry *strategy) {
  return linked_to(strategy_id(problem, strategy), marked_name(problem, strategy));
}

const char *row_link(const struct row *row) {
  const struct problem_entry *problem = row->at->problem;
  if (row->status != OK || row->build->kind != OWN_BUILD)
    return strategy_link(problem, row->strategy);
  // It has the marks itself, which saves a look at every case for every cell.
  return linked_to(strategy_id(problem, row->strategy),
                   text("%s%s", row->strategy->name, mark_signs(row->marks)));
}

const char *family_link(const struct bench_case *at) {
  return linked_to(family_id(at->problem, at->family), at->family->name);
}

const char *case_shape(const struct bench_case *at) {
  return shape_phrase(at->problem, (double)at->shape.size, (double)at->shape.steps);
}

const char *or_unknown(const char *fact) {
  return fact ? fact : "unknown";
}

void show_plot(struct document *document, struct plots plots, const struct problem_entry *problem,
               const char *kind, const struct family_entry *family, const char *table_kind) {
  const struct plot *plot = find_plot(plots, problem, kind, family ? family->name : "");
  if (plot)
    write_picture(document, plot->name, plot->description, plot->svg,
                  table_kind ? table_id(problem, table_kind, family) : NULL);
}

struct comparison gain_of(struct row *row) {
  const struct comparison step = step_of(row);
  if (step.baseline && step.baseline->status == OK)
    return step;
  struct row *plainest = plainest_in(row->at);
  return comparison_of(row, plainest == row ? NULL : plainest);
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

const char *finding_cell(const struct finding *finding) {
  return text("%s%s", verdict_phrase(finding), in_small(evidence_phrase(finding)));
}

const char *speedup_cell(const struct comparison *comparison) {
  const struct finding *finding = &comparison->usual;
  if (!comparison->subject || comparison->subject->status != OK)
    return time_phrase(comparison->subject);
  if (comparison->verdict != FASTER)
    return finding_cell(finding);
  return text("%s%s", speedup_phrase(finding->speedup.median), in_small(evidence_phrase(finding)));
}

const char *versus_phrase(const struct comparison *comparison) {
  const char *baseline = row_link(comparison->baseline);
  if (comparison->verdict == NOT_COMPARED)
    return text("not compared with %s", baseline);
  const char *change = change_phrase(comparison->usual.speedup.median);
  const char *evidence = evidence_phrase(&comparison->usual);
  if (is_clear(comparison->verdict))
    return text("%s %s than %s", in_bold(change), evidence, baseline);
  return text("%s %s: %s %s", comparison->verdict == UNDECIDED ? "undecided against" : "tied with",
              baseline, change, evidence);
}

bool rows_point_the_other_way(const struct comparison *comparison) {
  const struct row *subject = comparison->subject, *baseline = comparison->baseline;
  const int direction = direction_of(comparison->usual.verdict);
  if (direction == 0)
    return false;
  const bool have_one_fastest = subject->build == baseline->build;
  return direction * (baseline->time.median - subject->time.median) < 0 ||
         (have_one_fastest && direction * (baseline->ratio.median - subject->ratio.median) < 0);
}

static const char why_they_differ[] =
    "point the other way, since each is a median by itself. The comparison pairs the two round by "
    "round, and is the one to go by.";

const char *note_on_direction(const struct comparison *comparison) {
  return rows_point_the_other_way(comparison) ? text(" Their own figures %s", why_they_differ) : "";
}

void write_note_on_direction(struct document *document, const struct comparison *comparison) {
  if (!rows_point_the_other_way(comparison))
    return;
  const struct row *subject = comparison->subject, *baseline = comparison->baseline;
  write_paragraph(document, MUTED,
                  text("On %s, the separate figures of %s and %s %s", subject->at->family->name,
                       label_of(subject->strategy, subject->build),
                       label_of(baseline->strategy, baseline->build), why_they_differ));
}
