#include "bench/output/output.h"

#include "bench/base/console.h"
#include "bench/base/machine.h"
#include "bench/model/summary.h"
#include "bench/output/terminal.h"
#include "impl/isa.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

static const char *speedup_of(const struct row *row) {
  if (!row->base)
    return "";
  const bool tie = strcmp(verdict_on(row), "tie") == 0;
  return text("%s %s %s", padded(describe_ratio(row->speedup), -20), tie ? "ties" : "over",
              clipped(row->base->contender->strategy->name, NAME_WIDTH));
}

static void print_row(const struct run *run, const struct row *row) {
  const enum status status = status_of(row);
  const char *name = row->contender->strategy->name;
  printf("%4s ", status == OK ? text("%s%zu", row->tied ? "=" : "", row->rank) : "-");
  if (width_of(name) > NAME_WIDTH)
    printf("%s\n%*s", clipped(name, LINE_WIDTH - 5), 5 + NAME_WIDTH, "");
  else
    fputs(styled(row->rank == 1 ? GREEN : PLAIN, padded(name, -NAME_WIDTH)), stdout);
  if (status != OK) {
    printf(" %s\n", styled(status == TOO_SLOW ? DIM : RED, padded(status_names[status], 8)));
    return;
  }
  const bool counted = !row->contender->uncounted;
  printf(" %s %s %s %s  %s\n", padded(scaled(row->time.median, NANOSECONDS), 8),
         padded(text("%s×", three_digits(row->ratio.median)), 7),
         padded(run->whole_process ? ""
                : counted          ? scaled((double)row->heap.allocations, ITEMS)
                                   : "?",
                7),
         padded(counted ? scaled((double)row->heap.peak_bytes, BYTES) : "?", 8), speedup_of(row));
  print_marks(row, NULL);
}

static void print_case(const struct run *run, const struct bench_case *at) {
  printf("%s: size %" PRId64 ", steps %" PRId64 ", %zu input%s, %zu round%s\n",
         styled(BOLD, clipped(at->family.name, 32)), at->shape.size, at->shape.steps, at->pool,
         at->pool == 1 ? "" : "s", at->rounds, at->rounds == 1 ? "" : "s");
  for (size_t i = 0; i < at->lineup->own_count; i++)
    print_row(run, &at->rows[i]);
  if (count_ok(at->rows, at->lineup->own_count) == 0)
    return;
  if (at->pool == 1)
    puts("     With one input the branch predictor can learn it: expect slower times on unseen "
         "ones.");
  if (at->checker == BY_PEERS)
    puts("     The reference is too slow here, so the strategies checked each other.");
  if (at->checker == UNCHECKED)
    puts(styled(YELLOW,
                "     Unchecked: neither the reference nor a second strategy was fast enough."));
}

// `last` ends the sweep.
static void print_sweep(const struct bench_case *last) {
  const char *what = suite_names[last->suite];
  printf("%s: growth with %s, up to %" PRId64 "\n", styled(BOLD, last->family.name), what,
         swept_value(last));
  for (size_t i = 0; i < last->lineup->own_count; i++) {
    const struct bench_case *reached = last;
    while (reached->previous_in_sweep && status_of(&reached->rows[i]) != OK)
      reached = reached->previous_in_sweep;
    const struct row *row = &reached->rows[i];
    const char *growth = describe_growth(row->exponent);
    printf("     %s ", padded(clipped(row->contender->strategy->name, 40), -NAME_WIDTH));
    if (status_of(row) != OK)
      fputs(status_names[status_of(row)], stdout);
    else if (growth)
      fputs(strcmp(growth, "flat") == 0 ? growth : text("exponent %s", growth), stdout);
    if (status_of(row) == OK && reached != last)
      printf("  too-slow past %" PRId64, swept_value(reached));
    if (status_of(row) == OK && reached->checker == UNCHECKED)
      printf("  unchecked at %" PRId64, swept_value(reached));
    putchar('\n');
    print_marks(row, NULL);
  }
}

static void print_problem(const struct run *run, const struct lineup *lineup) {
  printf("\n%s\n", styled(BOLD, lineup->problem->name));
  puts(styled(DIM, text("rank strategy       %8s vs best %7s %8s  speed-up (95%% interval)",
                        run->whole_process ? "process" : "solve",
                        run->whole_process ? "" : "allocs", "peak")));
  for (const struct bench_case *at = run->cases; at; at = at->next)
    if (at->lineup == lineup && at->suite == MAIN_SUITE)
      print_case(run, at);
    else if (at->lineup == lineup && ends_sweep(at))
      print_sweep(at);
  for (const struct bench_case *at = run->cases; at; at = at->next)
    if (at->lineup == lineup)
      print_counts(at);
  print_builds(run, lineup);
}

static void print_each(enum style style, const char *prefix, struct words sentences) {
  for (size_t i = 0; i < sentences.count; i++)
    print_wrapped(style, text("%s%s", prefix, sentences.items[i]));
}

void print_run(const struct run *run) {
  for (size_t i = 0; i < run->lineup_count; i++)
    print_problem(run, &run->lineups[i]);
  printf("\n\"=\" marks a tie: too close to tell apart, or within %.0f%%.\n",
         100 * least_difference);
  if (run->whole_process)
    puts("These are whole processes. \"start-up\" is what each costs before it does any work.");
  printf("Seed %" PRIu64 ", %s on %s.\n", run->options->seed, isa_names[isa_in_use],
         clipped(cpu_name(), 56));
  if (run->counted_isa)
    printf("Counts are of the %s code. Branch and first-level cache misses are a model's, not this "
           "CPU's.\n",
           run->counted_isa);
  if (run->controls)
    print_wrapped(
        PLAIN, text("Noise floor: %.1f%%, the most that a copy of a strategy differed from it in "
                    "%zu case%s. That is about ratios within this run; times move by far more.",
                    100 * run->noise_floor, run->controls, run->controls == 1 ? "" : "s"));
  if (run->not_counted)
    say("%s", run->not_counted);
  print_each(PLAIN, "", run->comparisons);
  print_each(YELLOW, "Warning: ", run->warnings);
  print_each(RED, "Slowdown: ", run->slowdowns);
}
