// The section on a run of `try`: who failed and how, who passed, and the ranking.
#include "bench/report/programs/parts.h"

#include "bench/report/context/context.h"

static const char *name_cell(const struct program *program) {
  return program->kind == STRATEGY_PROGRAM ? in_tone(MUTED, program->name) : in_bold(program->name);
}

static const char *amount_cell(double value, enum unit unit) {
  return isnan(value) ? NULL : scaled(value, unit);
}

static const char *peak_cell(struct peak peak, enum unit unit, bool is_bound) {
  if (isnan(peak.value))
    return NULL;
  const char *amount = text("%s%s", is_bound ? "≤ " : "", scaled(peak.value, unit));
  return is_over_limit(peak) ? in_tone(DOUBTFUL, amount) : amount;
}

// "1.20 ms (1.15 to 1.31)", "in the noise (under 30.0 µs)" or "too few rounds". A terminal has no
// room for the brackets.
static const char *cost_cell(const struct document *document, struct estimate cost,
                             enum unit unit) {
  if (isnan(cost.median))
    return "";
  if (isnan(cost.low))
    return "too few rounds";
  if (stands_out(cost))
    return is_full(document) ? estimate_cell(cost, unit) : scaled(cost.median, unit);
  const bool has_bound = cost.high > 0 && is_full(document);
  return text("in the noise%s",
              in_small(has_bound ? text("(under %s)", scaled(cost.high, unit)) : ""));
}

// One that differs clearly from no other may have any rank.
static const char *rank_cell(const struct standing *standing, size_t programs) {
  if (isnan(standing->best_rank))
    return text("1-%zu", programs);
  if (standing->best_rank == standing->worst_rank)
    return text("%.0f", standing->best_rank);
  return text("%.0f-%.0f", standing->best_rank, standing->worst_rank);
}

static void write_ranking(struct document *document, const struct run *run) {
  const enum measure measure = ranked_measure(run);
  const struct programs ranked = programs_by(run, measure);
  const struct words sentences = standing_sentences(run);
  write_gap(document);
  FOR_EACH (sentence, sentences)
    write_paragraph(document, STRONG, sentence);
  struct table *table = new_table(
      NULL, WORDS("Program", "Rank", "Whole run", "Start-up", "Work", "Slowest", "Memory"));
  struct words for_scale = {0};
  const struct programs programs = timed_programs(run);
  FOR_EACH (program, programs) {
    const struct estimate whole = program->by[WHOLE_RUN].ns;
    const bool has_rank = program->kind == USERS_PROGRAM && has_any_rank(run);
    if (program->kind == STRATEGY_PROGRAM)
      add_word(&for_scale, program->name);
    add_cells(table, WORDS(name_cell(program),
                           has_rank ? rank_cell(&program->by[measure], ranked.count) : NULL,
                           isnan(whole.low) ? amount_cell(whole.median, NANOSECONDS)
                                            : cost_cell(document, whole, NANOSECONDS),
                           amount_cell(program->startup_ns.median, NANOSECONDS),
                           cost_cell(document, program->by[WORK].ns, NANOSECONDS),
                           peak_cell(program->time, NANOSECONDS, false),
                           peak_cell(program->memory, BYTES, program->memory_is_bound)));
  }
  write_table(document, table);
  write_paragraph(
      document, MUTED,
      text("A whole run is on an input of the maximum size, and start-up on the smallest; work is "
           "the difference. Slowest and Memory are the most on any input, which a judge limits. "
           "For scale, the table ends with gridbench's own %s.",
           list_phrase(for_scale)));
  show_plot(document, run->problems.items[0], "programs", "");
}

// The first case is the start-up itself, which has no work.
static void write_families(struct document *document, const struct run *run) {
  const struct cases cases = run->problems.items[0]->main_suite;
  write_heading(document, 2, "Work on each family", "Families");
  struct table *table = new_table(NULL, WORDS("Program"));
  for (size_t i = 1; i < cases.count; i++)
    add_word(&table->header, cases.items[i]->family->name);
  const struct programs programs = timed_programs(run);
  FOR_EACH (program, programs) {
    add_cells(table, WORDS(name_cell(program)));
    for (size_t i = 1; i < cases.count; i++) {
      const struct row *row = program_row(cases.items[i], program);
      add_cell(table, cost_cell(document, row ? row->work : no_estimate, NANOSECONDS));
    }
  }
  write_table(document, table);
}

static void write_memory(struct document *document, const struct run *run) {
  write_heading(document, 2, "Resident memory", "Memory");
  struct table *table = new_table(NULL, WORDS("Program", "At start-up", "For the work"));
  const struct programs programs = timed_programs(run);
  FOR_EACH (program, programs) {
    const char *startup = amount_cell(program->startup_bytes.median, BYTES);
    add_cells(table, WORDS(name_cell(program), startup ? startup : "unknown",
                           cost_cell(document, program->work_bytes, BYTES)));
  }
  write_table(document, table);
  write_paragraph(document, MUTED,
                  "A new process begins as a copy of gridbench, and the system counts that too. "
                  "So the memory of a smaller program is unknown, or only an upper bound (≤).");
}

void write_programs(struct document *document, const struct run *run, const char *folder) {
  const bool is_timed = programs_by(run, WORK).count > 0;
  write_outcomes(document, run, folder);
  if (is_timed)
    write_ranking(document, run);
  if (is_timed && is_full(document)) {
    write_families(document, run);
    write_memory(document, run);
  }
  if (run->warnings.count > 0)
    write_gap(document);
  write_notes_and_warnings(document, run);
}

void print_programs(const struct run *run, const char *folder) {
  struct document *document = new_document(TERMINAL);
  write_programs(document, run, folder);
  print_document(document);
}
