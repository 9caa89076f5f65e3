// Runs the strategies under callgrind, and reads their costs.
#include "bench/profile/explain.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/system.h"
#include "bench/modules/kept.h"
#include "impl/isa.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Under callgrind a solve takes some hundred times as long, so this much is about ten seconds.
static const double affordable_ns = 1.5e8;

const char *obstacle_to_counting(void) {
  if (run_command(WORDS("/bin/sh", "-c", "command -v valgrind >/dev/null")) != 0)
    return "valgrind is not installed (Debian: apt-get install valgrind)";
  if (run_command(WORDS("/bin/sh", "-c", "command -v addr2line >/dev/null")) != 0)
    return "addr2line is not installed (Debian: apt-get install binutils)";
  return keep_prebuilt("alone") ? NULL : "this copy of gridbench has no modules";
}

// It follows from the pool alone, so that every run counts the same inputs.
static size_t inputs_to_count(const struct bench_case *at) {
  const size_t share = at->pool / 64;
  return at->pool < 3 ? at->pool : share < 3 ? 3 : share > 32 ? 32 : share;
}

// One more than are counted, which goes first as the warm-up.
static struct words write_inputs(const struct bench_case *at, uint64_t seed, const char *prefix) {
  const size_t count = inputs_to_count(at);
  struct words paths = {0};
  for (size_t i = 0; i <= count; i++) {
    void *made =
        at->own_input ? NULL : generate(&at->family, at->shape, seed + (i ? i - 1 : count));
    add_word(&paths, text("%s-%zu.in", prefix, i));
    write_file(paths.items[i],
               input_text(at->lineup->problem->format, made ? made : at->own_input));
    free(made);
  }
  return paths;
}

// profile.sh says what the file holds.
static void read_costs(struct run *run, struct row *row, const char *path) {
  char *rest = read_file(path, NULL);
  run->counted_isa = strsep(&rest, "\n");
  const double inputs = (double)row->counted_inputs;
  struct cost **end = &row->costs;
  for (char *line; (line = strsep(&rest, "\n")) && line[0]; end = &(*end)->next) {
    struct cost *cost = *end = allocate_forever(1, sizeof *cost);
    cost->line = strtoul(line, &line, 10);
    cost->counts.instructions = strtod(line, &line) / inputs;
    cost->counts.branch_misses = strtod(line, &line) / inputs;
    cost->counts.cache_misses = strtod(line, &line) / inputs;
    strsep(&line, "\t");
    cost->place = strsep(&line, "\t");
    cost->file = strsep(&line, "\t");
    cost->path = line;
  }
}

// Returns whether valgrind could run them.
static bool count_case(struct run *run, const struct bench_case *at, double *budget_ns) {
  const size_t count = at->lineup->own_count;
  const struct words inputs = write_inputs(at, run->options->seed, work_file("counted"));
  struct words *commands = allocate_forever(count, sizeof *commands);
  for (size_t i = count; i-- > 0;) { // the fastest first, in case not all can be afforded
    const struct row *row = &at->rows[i];
    const double cost_ns = row->rough_ns * (double)inputs.count;
    if (status_of(row) != OK)
      continue;
    if (cost_ns > *budget_ns) {
      run->not_counted = "The slowest strategies were not counted; --explain waits for them.";
      continue;
    }
    *budget_ns -= cost_ns;
    commands[i] =
        script("bench/profile/profile.sh",
               WORDS(work_file(text("%zu.costs", i)), FIRST_CACHE, source_of(row->contender),
                     keep_prebuilt("alone"), at->lineup->problem->name, row->contender->module,
                     isa_names[isa_in_use]));
    commands[i] = joined_words(commands[i], inputs);
  }
  const size_t failed = run_commands(commands, count);
  if (failed < count) {
    const char *why = work_file(text("%zu.costs.why", failed));
    run->not_counted =
        text("Counts are missing, since valgrind cannot run this build of %s: %s",
             label_of(at->rows[failed].contender),
             access(why, R_OK) == 0 ? printable(first_line(read_file(why, NULL))) : "it failed");
  }
  for (size_t i = 0; i < failed; i++)
    if (commands[i].count) {
      at->rows[i].counted_inputs = inputs.count - 1;
      read_costs(run, &at->rows[i], work_file(text("%zu.costs", i)));
    }
  return failed == count;
}

void count_costs(struct run *run, bool at_any_cost) {
  const bool asked = run->options->families.count || run->options->inputs.count;
  double budget_ns = at_any_cost ? 1e30 : affordable_ns;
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
