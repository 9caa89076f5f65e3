// Instructions and misses, and what they say about a step.
#include "bench/report/ranking/ranking.h"

static const double notable_share = 0.2; // of the instructions, in the allocator
static const double least_factor = 1.25; // by which one ratio stands out from another

static bool is_counted(const struct row *row) {
  return row && row->counts.instructions > 0;
}

struct row *first_counted(const struct problem_entry *problem,
                          const struct strategy_entry *strategy) {
  FOR_EACH (at, problem->main_suite)
    if (is_counted(own_row_of(at, strategy)))
      return own_row_of(at, strategy);
  return NULL;
}

static double allocator_share(const struct row *row) {
  return row->allocator_instructions / row->counts.instructions;
}

// Whether one row's misses say more about its being the slower than its instructions do.
static bool misses_stand_out(const struct row *row, double misses, const struct row *other,
                             double other_misses) {
  // A miss costs tens of instructions, so rarer ones than this cannot account for much time.
  const double least_per_instruction = 0.003;
  const double more_instructions = fmax(1, row->counts.instructions / other->counts.instructions);
  return misses >= least_per_instruction * row->counts.instructions &&
         misses / fmax(other_misses, 1) >= least_factor * more_instructions;
}

static void add_misses(struct words *differences, const char *noun, const struct row *own,
                       double own_misses, const struct row *base, double base_misses) {
  if (misses_stand_out(own, own_misses, base, base_misses) ||
      misses_stand_out(base, base_misses, own, own_misses))
    add_word(differences, count_difference(own_misses, base_misses, noun));
}

const char *counts_sentence(const struct problem_entry *problem,
                            const struct strategy_entry *strategy) {
  const struct row *own = first_counted(problem, strategy);
  if (!own)
    return NULL;
  const struct row *base = own_row_of(own->at, untuned_version_of(problem, strategy));
  if (!is_counted(base))
    return text("On %s it runs %s instructions%s.", family_link(own->at),
                count_phrase(own->counts.instructions),
                allocator_share(own) >= notable_share
                    ? text(", %s of them in the allocator", share_phrase(allocator_share(own)))
                    : "");

  const struct counts mine = own->counts, theirs = base->counts;
  struct words differences = {0};
  add_word(&differences, count_difference(mine.instructions, theirs.instructions, "instructions"));
  add_misses(&differences, "mispredicted branches", own, mine.branch_misses, base,
             theirs.branch_misses);
  add_misses(&differences, "cache misses", own, mine.cache_misses, base, theirs.cache_misses);
  const bool is_lead = own->at == problem->main_suite.items[0];
  const char *sentence =
      text("Compared with %s%s, it has %s.", row_link(base),
           is_lead ? "" : text(" on %s", family_link(own->at)), list_phrase(differences));
  if (!(fmax(allocator_share(own), allocator_share(base)) >= notable_share))
    return sentence;
  return text("%s The allocator's share of the instructions goes from %s to %s.", sentence,
              share_phrase(allocator_share(base)), share_phrase(allocator_share(own)));
}

// What the slower row's counts have against it, the most telling first.
static const char *reason_between(const struct row *fast, const struct row *slow) {
  const struct counts few = fast->counts, many = slow->counts;
  if (allocator_share(slow) >= notable_share &&
      slow->allocator_instructions > 2 * fast->allocator_instructions)
    return text("%s runs %s of its instructions in the allocator", row_link(slow),
                share_phrase(allocator_share(slow)));
  // Instructions are counted and misses only modelled, so misses explain only what instructions do
  // not.
  const double fewer = many.instructions / few.instructions;
  const bool leave_a_gap = fewer * least_factor < slow->time.median / fast->time.median;
  const char *difference = NULL;
  if (leave_a_gap && misses_stand_out(slow, many.cache_misses, fast, few.cache_misses))
    difference = count_difference(few.cache_misses, many.cache_misses, "cache misses");
  else if (leave_a_gap && misses_stand_out(slow, many.branch_misses, fast, few.branch_misses))
    difference = count_difference(few.branch_misses, many.branch_misses, "mispredicted branches");
  else if (fewer > 1 + fast->at->problem->run->margin)
    difference = count_difference(few.instructions, many.instructions, "instructions");
  if (!difference)
    return text("the counts do not show why %s is faster than %s", row_link(fast), row_link(slow));
  return text("%s has %s than %s", row_link(fast), difference, row_link(slow));
}

void write_reason(struct document *document, const struct problem_entry *problem) {
  if (problem->main_suite.count == 0)
    return;
  const struct rows ranking = ranking_of(problem->main_suite.items[0]);
  if (ranking.count < 2)
    return;
  struct row *fast = ranking.items[0];
  struct row *slow = plainest_in(fast->at);
  if (comparison_of(fast, slow).verdict != FASTER)
    slow = ranking.items[ranking.count - 1];
  if (is_counted(fast) && is_counted(slow) && comparison_of(fast, slow).verdict == FASTER)
    write_point(document, PLAIN, text("Why, in %s:", problem->name),
                text("%s.", reason_between(fast, slow)));
}

static const char *costliest_function(const struct row *row) {
  const struct line_costs functions = costs_by_function(row);
  if (functions.count == 0)
    return "";
  const struct line_cost *costliest = functions.items[0];
  const double share = costliest->counts.instructions / row->counts.instructions;
  return text("%s%s", costliest->function, in_small(share_phrase(share)));
}

static const char *count_cell(double count) {
  return isnan(count) ? "" : count_phrase(count);
}

static void write_counts_table(struct document *document, const struct bench_case *at,
                               const struct build *build) {
  struct table *table = new_table(NULL, WORDS("strategy", "instructions", "branch misses",
                                              "cache misses", "costliest function"));
  table->first_of_words = 4;
  FOR_EACH (row, at->rows) {
    if (row->build != build || !is_counted(row))
      continue;
    add_cells(table, WORDS(row_link(row), count_cell(row->counts.instructions),
                           count_cell(row->counts.branch_misses),
                           count_cell(row->counts.cache_misses), costliest_function(row)));
    const bool is_named = build->kind != OWN_BUILD || build->unoptimised;
    table->caption =
        text("One solve on %s%s%s", family_link(at),
             is_named ? text(", for %s", build_phrase(at->problem->run, build)) : "",
             isnan(row->counted_inputs)
                 ? ""
                 : text(", as a mean over %s", plural_phrase(row->counted_inputs, "input")));
  }
  write_table(document, table);
}

void write_counts(struct document *document, const struct problem_entry *problem) {
  const struct run *run = problem->run;
  bool has_counts = false;
  FOR_EACH (strategy, problem->strategies)
    has_counts |= first_counted(problem, strategy) != NULL;
  if (!has_counts)
    return;
  write_heading(document, 3, text("%s: where the instructions go", problem->name), "Counts");
  write_paragraph(
      document, MUTED,
      text("Misses are modelled (caches: %s). Vector instructions counted: %s; timed: %s.",
           or_unknown(run->counted_caches), or_unknown(run->counted_isa), or_unknown(run->isa)));
  open_block(document, "pair", NULL);
  FOR_EACH (at, problem->main_suite) {
    show_plot(document, problem, "instructions", at->family->name);
    FOR_EACH (build, run->builds)
      write_counts_table(document, at, build);
  }
  close_block(document);
}
