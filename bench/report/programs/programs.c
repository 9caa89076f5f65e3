// The section on a run of `try`: who is right, who is faster in all, and then the work.
#include "bench/report/programs/parts.h"

#include "bench/report/context/context.h"

static const char *name_cell(const struct program *program) {
  if (program->kind == STRATEGY_PROGRAM)
    return in_tone(MUTED, text("%s%s", program->name, in_small("(for scale)")));
  return in_bold(program->name);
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

static const char *rank_cell(const struct standing *standing) {
  if (isnan(standing->best_rank))
    return NULL;
  if (standing->best_rank == standing->worst_rank)
    return text("%.0f", standing->best_rank);
  return text("%.0f-%.0f", standing->best_rank, standing->worst_rank);
}

// Those that were timed: the user's, the fastest by this measure first, and then the strategies.
static struct programs timed_programs(const struct run *run, enum measure measure) {
  struct programs programs = programs_by(run, measure);
  if (programs.count == 0) // a run of an older release has only the work
    programs = programs_by(run, WORK);
  FOR_EACH (program, run->programs)
    if (program->kind == STRATEGY_PROGRAM && program->rounds > 0)
      APPEND(programs, program);
  return programs;
}

static void write_standings(struct document *document, const struct run *run,
                            enum measure measure) {
  const struct words sentences = standing_sentences(run, measure);
  FOR_EACH (sentence, sentences)
    write_paragraph(document, measure == WHOLE_RUN ? STRONG : PLAIN, sentence);
  write_gap(document);
}

static void write_whole_runs(struct document *document, const struct run *run) {
  write_standings(document, run, WHOLE_RUN);
  struct table *table = new_table(NULL, WORDS("Program", "Rank", "Whole run", "Slowest", "Memory"));
  const struct programs programs = timed_programs(run, WHOLE_RUN);
  FOR_EACH (program, programs) {
    const struct estimate ns = program->by[WHOLE_RUN].ns;
    add_cells(table, WORDS(name_cell(program), rank_cell(&program->by[WHOLE_RUN]),
                           isnan(ns.low) ? amount_cell(ns.median, NANOSECONDS)
                                         : cost_phrase(ns, NANOSECONDS),
                           peak_cell(program->time, NANOSECONDS, false),
                           peak_cell(program->memory, BYTES, program->memory_is_bound)));
  }
  write_table(document, table);
  write_paragraph(document, MUTED,
                  "A whole run is on an input of the maximum size, on average over the families, "
                  "with its 95% interval. The slowest run and the memory are the most on any "
                  "input, which is what a judge limits.");
}

static void write_work(struct document *document, const struct run *run) {
  write_heading(document, 2, "Start-up and work", "Work");
  write_standings(document, run, WORK);
  struct table *table = new_table(NULL, WORDS("Program", "Rank", "Start-up", "Work"));
  const struct programs programs = timed_programs(run, WORK);
  FOR_EACH (program, programs)
    add_cells(table, WORDS(name_cell(program), rank_cell(&program->by[WORK]),
                           amount_cell(program->startup_ns.median, NANOSECONDS),
                           cost_phrase(program->by[WORK].ns, NANOSECONDS)));
  write_table(document, table);
  write_paragraph(document, MUTED,
                  "Start-up is the time on the smallest input. Work is what a whole run takes "
                  "beyond that, and includes reading the input. A rank of 2-4 says that the run "
                  "could not narrow it further.");
  show_plot(document, run->problems.items[0], "programs", "");
}

// The first case is the start-up itself, which has no work.
static void write_families(struct document *document, const struct run *run) {
  const struct cases cases = run->problems.items[0]->main_suite;
  write_heading(document, 2, "Work on each family", "Families");
  struct table *table = new_table(NULL, WORDS("Program"));
  for (size_t i = 1; i < cases.count; i++)
    add_word(&table->header, cases.items[i]->family->name);
  const struct programs programs = timed_programs(run, WORK);
  FOR_EACH (program, programs) {
    add_cells(table, WORDS(name_cell(program)));
    for (size_t i = 1; i < cases.count; i++) {
      const struct row *row = program_row(cases.items[i], program);
      add_cell(table, cost_phrase(row ? row->work : no_estimate, NANOSECONDS));
    }
  }
  write_table(document, table);
}

static void write_memory(struct document *document, const struct run *run) {
  write_heading(document, 2, "Resident memory", "Memory");
  struct table *table = new_table(NULL, WORDS("Program", "At start-up", "For the work"));
  const struct programs programs = timed_programs(run, WORK);
  FOR_EACH (program, programs) {
    const char *startup = amount_cell(program->startup_bytes.median, BYTES);
    add_cells(table, WORDS(name_cell(program), startup ? startup : "unknown",
                           cost_phrase(program->work_bytes, BYTES)));
  }
  write_table(document, table);
  write_paragraph(document, MUTED,
                  "A new process begins as a copy of gridbench, and the system counts that too. "
                  "So the memory of a smaller program is unknown, or only an upper bound (≤).");
}

void write_programs(struct document *document, const struct run *run, const char *folder) {
  const bool is_timed = programs_by(run, WORK).count > 0;
  write_outcomes(document, run, folder);
  if (is_timed) {
    write_whole_runs(document, run);
    write_work(document, run);
    write_gap(document);
  }
  write_program_failures(document, run, folder);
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
