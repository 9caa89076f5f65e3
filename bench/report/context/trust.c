// How far the run can be trusted: its method, its limits, and how to repeat it.
#include "bench/report/context/context.h"

#include "bench/base/files.h"

#include <inttypes.h>

const char *conditions_of(const struct run *run) {
  return text("Timed on %s, %s, seed %" PRIu64 ".", machine_phrase(run), or_unknown(run->isa),
              run->seed);
}

static void write_method(struct document *document, const struct run *run) {
  write_point(document, PLAIN, "Answers were checked.",
              text("Before any timing, each strategy had to give the right answers to %s generated "
                   "inputs. Timed answers were "
                   "held against the reference, or against each other where it is too slow.",
                   isnan(run->checked_inputs) ? "many" : whole_phrase(run->checked_inputs)));
  write_point(document, PLAIN, "Strategies took turns.",
              text("In each round, every strategy was timed for one short slice. A ratio is the "
                   "median over the rounds of one slice against another, so most drift cancels, "
                   "and it need not equal the quotient of two median times.%s",
                   run->slices > 0 && run->disturbed_slices > 0
                       ? text(" Of %s slices, %s were set aside because the machine was disturbed.",
                              whole_phrase(run->slices), whole_phrase(run->disturbed_slices))
                       : ""));
}

void write_trust(struct document *document, const struct run *run) {
  const bool is_cpu_time = run->clock && words_contain(WORDS("cpu", "thread"), run->clock);
  write_heading(document, 2, "How far to trust it", "Trust");
  open_block(document, "pair", NULL);
  if (!run->whole_process)
    write_method(document, run);
  if (!isnan(run->noise_floor))
    write_point(
        document, PLAIN, text("The noise floor is %.1f%%.", 100 * run->noise_floor),
        "That is the most that a strategy differed from a copy of itself, in the same rounds.");
  write_point(
      document, PLAIN, "A shared rank is not equality.",
      text("In a tie the two differ by less than %s; or the run may have left it undecided. "
           "Figures in brackets are 95%% confidence intervals, and cover this run's noise alone.",
           isnan(run->margin) ? "the margin" : text("%g%%", 100 * run->margin)));
  write_point(document, PLAIN, "Trust ratios, not times.",
              text("Times drift with the machine's load, and another processor or compiler can "
                   "move even ratios by more than their intervals.%s",
                   run->whole_process
                       ? ""
                       : text(" A time is the solve alone, with warm caches, %s.",
                              is_cpu_time ? "less any wait for a core" : "by the wall clock")));
  close_block(document);
}

// `gridbench` is not on the PATH of a fresh clone, and `make bench` installs what a report needs.
static const char *command_for_a_clone(const char *command) {
  const struct words starts = WORDS("gridbench run --report ", "gridbench run ");
  FOR_EACH (start, starts)
    if (strncmp(command, start, strlen(start)) == 0)
      return text("make bench ARGS=%s", shell_word(command + strlen(start)));
  return text("make && build/%s", command);
}

// With the program as this user calls it, since it need not be on the PATH.
static const char *command_as_typed(const char *command) {
  return text("%s%s", shell_word(self_as_typed()), command + strcspn(command, " "));
}

static void write_fact(struct document *document, const char *title, const char *content) {
  write_item(document, text("%s %s", in_bold(text("%s:", title)), content));
}

void write_run_facts(struct document *document, const struct run *run) {
  write_heading(document, 2, "This run", "This run");
  write_fact(document, "Machine",
             text("%s, %s; vector instructions: %s", or_unknown(run->cpu), or_unknown(run->system),
                  or_unknown(run->isa)));
  FOR_EACH (build, run->builds)
    if (build->kind == OWN_BUILD)
      write_fact(document, build->unoptimised ? "Own build (unoptimised)" : "Own build",
                 text("%s, %s", or_unknown(run->compiler), or_unknown(run->flags)));
    else
      write_fact(document, build_phrase(run, build), or_unknown(build->description));
  write_fact(document, "Versions",
             text("gridbench %s%s, Google Benchmark %s", or_unknown(run->version),
                  run->commit ? text(" (%s)", run->commit) : "",
                  or_unknown(run->benchmark_version)));
  write_fact(document, "Files",
             "summary.csv has every figure, and each plot is also an SVG file, with its data in "
             "plots/. They are in the "
             "run's folder, which is under results/runs/ unless --out named another.");
  if (!run->repeat)
    return;
  const bool is_of_file = run->problems.count > 0 && run->problems.items[0]->file;
  write_paragraph(document, PLAIN,
                  text("It was made at %s. To repeat it, in %s:", or_unknown(run->date),
                       is_of_file ? "the folder where it was made" : "a clone of gridbench"));
  write_code(document,
             is_of_file ? command_as_typed(run->repeat) : command_for_a_clone(run->repeat));
}
