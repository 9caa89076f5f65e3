// Chooses what to count, runs it under callgrind, and gives each row its costs.
#include "bench/profile/explain.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/system.h"
#include "bench/modules/compile.h"
#include "bench/modules/kept.h"
#include "bench/modules/module.h"
#include "bench/profile/costs.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

// On two cores, callgrind needs about ten seconds for solves that take this long in all.
static const double affordable_ns = 1.5e8;

static bool is_installed(const char *program) {
  return output_of(WORDS("/bin/sh", "-c", "command -v \"$0\"", program)) != NULL;
}

const char *obstacle_to_counting(void) {
  if (!is_installed("valgrind"))
    return "valgrind is not installed (Debian: apt-get install valgrind)";
  if (!is_installed("addr2line"))
    return "addr2line is not installed (Debian: apt-get install binutils)";
  if (!keep_prebuilt("alone") || !source_root_if_any())
    return "this copy of gridbench lacks its modules or its sources";
  return obstacle_to_building();
}

// Returns false, for the caller to pass on.
static bool give_up(struct run *run, const char *reason) {
  const char *obstacle = likely_obstacle();
  run->not_counted = text("Counts are missing, since %s.", obstacle ? obstacle : reason);
  return false;
}

static bool cannot_write(struct run *run) {
  return give_up(run, text("a temporary file cannot be written (%s)", strerror(errno)));
}

// It follows from the pool alone, so that every run counts the same inputs.
static size_t inputs_to_count(const struct bench_case *at) {
  enum { FEWEST = 3, MOST = 32, ONE_IN = 64 };
  const size_t share = at->pool / ONE_IN;
  if (share < FEWEST)
    return at->pool < FEWEST ? at->pool : FEWEST;
  return share < MOST ? share : MOST;
}

// The first input is the warm-up. It is the one after those that are counted. On failure there
// are no paths.
static struct words write_inputs(const struct bench_case *at, uint64_t seed) {
  const size_t count = inputs_to_count(at);
  struct words paths = {0};
  for (size_t i = 0; i <= count; i++) {
    const size_t number = i == 0 ? count : i - 1;
    void *made = at->own_input ? NULL : generate(&at->family, at->shape, seed + number);
    const char *content = input_text(at->lineup->problem->format, made ? made : at->own_input);
    free(made);
    add_word(&paths, work_file(text("counted-%zu.in", i)));
    if (!try_to_write(paths.items[i], content, strlen(content)))
      return (struct words){0};
  }
  return paths;
}

// The files of one row: its module, callgrind's output, and the log.
static const char *file_for(size_t row, const char *ending) {
  return work_file(text("counted-%03zu.%s", row, ending));
}

// A revision's row whose module is today's needs no count of its own.
static bool shares_module(const struct bench_case *at, const struct row *row) {
  return row->contender->build->kind == REVISION &&
         row->contender->module == own_row_of(at, row)->contender->module;
}

static bool is_countable(const struct row *row) {
  return status_of(row) == OK && row->contender->module && row->contender->build->kind != COMPILER;
}

// The program that holds the module and solves the inputs.
static struct words holder_for(const struct bench_case *at, size_t row, struct words inputs) {
  return joined_words(WORDS(work_file("alone"), at->lineup->problem->name, file_for(row, "so"),
                            module_isa_cap ? module_isa_cap : ""),
                      inputs);
}

static bool read_row(struct run *run, const struct bench_case *at, size_t index) {
  struct row *row = &at->rows[index];
  const char *label = label_of(row->contender), *module = file_for(index, "so");
  const struct charge *charges = read_charges(file_for(index, "out"), module);
  if (!charges)
    return give_up(run, text("callgrind wrote no complete counts for %s", label));
  const struct origins origins = find_origins(charges, module, row->contender);
  if (origins.count == 0)
    return give_up(run, text("addr2line cannot read this build of %s", label));
  row->counted_inputs = inputs_to_count(at);
  row->costs = costs_by_line(charges, origins, row->counted_inputs);

  static const char announcement[] = "vector instructions: ";
  const char *log = read_if_present(file_for(index, "log"), NULL);
  const char *level = log ? strstr(log, announcement) : NULL;
  if (level)
    run->counted_isa = first_line(level + strlen(announcement));
  return true;
}

static bool report_failure(struct run *run, const struct bench_case *at, size_t index) {
  const char *log = read_if_present(file_for(index, "log"), NULL);
  return give_up(run, text("valgrind cannot run this build of %s: %s",
                           label_of(at->rows[index].contender), callgrind_failure(log ? log : "")));
}

// Returns whether it is worth going on to the next case.
static bool count_case(struct run *run, const struct bench_case *at, double *budget_ns) {
  const size_t count = at->lineup->count;
  const struct words inputs = write_inputs(at, run->options->seed);
  if (inputs.count == 0)
    return cannot_write(run);

  // The later strategies are the faster ones, and get the budget first.
  struct words *commands = allocate_forever(count, sizeof *commands);
  for (size_t i = count; i-- > 0;) {
    const struct row *row = &at->rows[i];
    if (!is_countable(row) || shares_module(at, row))
      continue;
    const double cost_ns = row->rough_ns * (double)inputs.count;
    if (cost_ns > *budget_ns) {
      run->not_counted = "The slowest strategies were not counted; --explain waits for them.";
      continue;
    }
    *budget_ns -= cost_ns;
    if (!copy_program(module_file(row->contender->module, TIMED_COPY), file_for(i, "so")))
      return cannot_write(run);
    commands[i] = logged(callgrind_command(file_for(i, "out"), holder_for(at, i, inputs)),
                         file_for(i, "log"));
  }

  const size_t failed = run_commands(commands, count);
  for (size_t i = 0; i < failed; i++) {
    struct row *row = &at->rows[i];
    if (commands[i].count && !read_row(run, at, i))
      return false;
    if (is_countable(row) && shares_module(at, row)) {
      row->costs = own_row_of(at, row)->costs;
      row->counted_inputs = own_row_of(at, row)->counted_inputs;
    }
  }
  return failed == count || report_failure(run, at, failed);
}

void count_costs(struct run *run, bool at_any_cost) {
  if (obstacle_to_building() ||
      !copy_program(kept_path(keep_prebuilt("alone")), work_file("alone"))) {
    cannot_write(run);
    return;
  }
  const bool asked = run->options->families.count || run->options->inputs.count;
  double budget_ns = at_any_cost ? (double)INFINITY : affordable_ns;
  progress_start((double)run->lineup_count);
  for (const struct bench_case *at = run->cases; at && at->suite == MAIN_SUITE; at = at->next) {
    const bool is_first = at->family.name == at->lineup->problem->format->families[0].name;
    if (!is_first && !asked)
      continue;
    progress_stage(text("%s: counting on %s", at->lineup->problem->name, at->family.name));
    if (!count_case(run, at, &budget_ns))
      return;
    progress_advance(is_first);
  }
}
