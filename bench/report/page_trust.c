// How far the run can be trusted: its method, its limits, and how to repeat it.
#include "bench/report/page.h"

#include <string.h>

static void write_point(const char *title, const char *content) {
  write_paragraph(text("%s %s", in_bold(title), content), NULL);
}

static void write_checks(const struct saved_run *run) {
  const char *inputs = run_fact(run, "checked_inputs");
  const char *before =
      text("Before any timing, each strategy had to give the known answers, and to "
           "agree with a plain reference solution on %s generated inputs. ",
           inputs[0] ? inputs : "many");
  write_point("Answers were checked.",
              text("%sTimed answers were held against the reference%s.%s",
                   run->whole_process ? "" : before,
                   run->checked_by_peers ? ", or against each other where it is too slow" : "",
                   run->has_unchecked ? " Times marked \"unchecked\" had no second opinion." : ""));
}

static void write_method(const struct saved_run *run) {
  const double slices = run_number(run, "slices");
  const double disturbed = run_number(run, "disturbed_slices");
  write_point("Strategies took turns.",
              text("In each round, every strategy was timed for one short slice. A ratio is the "
                   "median over the rounds of one slice against another, so most drift cancels.%s",
                   slices > 0 && disturbed > 0
                       ? text(" Of %s slices, %s were set aside because the machine was disturbed.",
                              whole_phrase(slices), whole_phrase(disturbed))
                       : ""));
  const bool is_cpu_time = words_contain(WORDS("cpu", "thread"), run_fact(run, "clock"));
  write_point(
      "Trust ratios, not times.",
      text("Times drift with the machine's load, so one case can take different times in "
           "two tables, and none carries over to another run. %s",
           is_cpu_time ? "Waiting for a core is left out." : "They are by the wall clock."));
}

void write_trust(const struct saved_run *run) {
  const double noise = run_number(run, "noise_floor");
  write_heading(2, "How far to trust it", "Trust");
  open_block("pair", NULL);
  write_checks(run);
  write_method(run);
  write_point(isnan(noise) ? "The noise floor is unknown."
                           : text("The noise floor is %.1f%%.", 100 * noise),
              "That is the most that a strategy differed from a copy of itself, in the same "
              "rounds. It is about ratios, not times.");
  write_point(
      "A shared rank is not equality.",
      text("The two may be the same within %g%%, or differ by less than that; or the run may "
           "have left it undecided. Figures in brackets are 95%% confidence intervals, and "
           "cover this run's noise alone.",
           100 * run->margin));
  write_point("Other conditions give other figures.",
              text("Another processor or compiler can move ratios by more than their intervals.%s",
                   run->whole_process ? ""
                                      : " A time is the solve alone, with warm caches; on a judge, "
                                        "start-up and reading may outweigh it."));
  close_block();
}

// What follows these first words of a command, or NULL if it does not start with them.
static const char *after_words(const char *command, const char *words) {
  const size_t length = strlen(words);
  if (strncmp(command, words, length) != 0 || (command[length] && command[length] != ' '))
    return NULL;
  return command + length + strspn(command + length, " ");
}

// `gridbench` is not on the PATH of a fresh clone.
static const char *command_for_a_clone(const char *command) {
  const char *arguments = after_words(command, "gridbench run --report");
  if (!arguments)
    arguments = after_words(command, "gridbench run");
  if (!arguments)
    return text("make && build/%s", command);
  if (strchr(arguments, '\'') && !strpbrk(arguments, "\"$`\\!"))
    return text("make bench ARGS=\"%s\"", arguments);
  return text("make bench ARGS=%s", shell_word(arguments));
}

void write_run_facts(const struct saved_run *run) {
  const char *commit = run_fact(run, "commit");
  write_heading(2, "This run", "This run");
  write_item(text("%s %s, %s; vector instructions: %s", in_bold("Machine:"), run_fact(run, "cpu"),
                  run_fact(run, "system"), run_fact(run, "isa")),
             NULL);
  write_item(
      text("%s %s, %s", in_bold("Own build:"), run_fact(run, "compiler"), run_fact(run, "flags")),
      NULL);
  for (size_t i = 0; i < run->problems->build_count; i++) {
    const struct saved_build *build = &run->problems->builds[i];
    write_item(text("%s %s", in_bold(text("%s:", build->name)), build->description), NULL);
  }
  write_item(text("%s gridbench %s%s, Google Benchmark %s", in_bold("Versions:"),
                  run_fact(run, "gridbench_version"), commit[0] ? text(" (%s)", commit) : "",
                  run_fact(run, "benchmark_version")),
             NULL);
  write_paragraph(
      text("It was made at %s. To repeat it, in a clone of gridbench:", run_fact(run, "date")),
      NULL);
  write_code(command_for_a_clone(run_fact(run, "repeat")));
}
