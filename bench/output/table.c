#include "bench/output/table.h"

#include "bench/base/console.h"
#include "bench/base/machine.h"
#include "bench/base/text.h"
#include "bench/model/summary.h"
#include "impl/isa.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { NAME_WIDTH = 14, LINE_WIDTH = 96 };
enum style { PLAIN = 0, BOLD = 1, DIM = 2, RED = 31, GREEN = 32, YELLOW = 33 };

static const char *styled(enum style style, const char *string) {
  const char *no_colour = getenv("NO_COLOR");
  const bool colour = is_terminal(STDOUT_FILENO) && !(no_colour && no_colour[0]);
  return colour && style != PLAIN ? text("\033[%dm%s\033[0m", style, string) : string;
}

// Takes the characters from U+3000 on, such as Hangul, for the double-width ones.
static int width_of(const char *string) {
  int width = 0;
  for (const uint8_t *byte = (const uint8_t *)string; *byte; byte++)
    width += ((*byte & 0xc0) != 0x80) + (*byte >= 0xe3);
  return width;
}

// Padded on the left, or with a negative width on the right.
static const char *padded(const char *string, int width) {
  const int room = abs(width) > width_of(string) ? abs(width) - width_of(string) : 0;
  return width < 0 ? text("%s%*s", string, room, "") : text("%*s%s", room, "", string);
}

static const char *clipped(const char *string, int width) {
  char *copy = text("%s", string);
  if (width_of(copy) <= width)
    return copy;
  for (size_t end = strlen(copy); width_of(copy) >= width; copy[end] = '\0')
    while ((copy[--end] & 0xc0) == 0x80)
      continue;
  return text("%s~", copy);
}

static const char *three_digits(double value) {
  return text("%.*f", value < 9.995 ? 2 : value < 99.95 ? 1 : 0, value);
}

static const char *scaled(double value, const char *const units[4]) {
  size_t unit = 0;
  for (; value >= 999.5 && unit < 3; unit++)
    value /= 1000;
  return text("%s%s", unit || value != floor(value) ? three_digits(value) : text("%.0f", value),
              units[unit]);
}

// The wider side of the interval.
static const char *margin(struct estimate estimate) {
  const double most = fmax(estimate.high / estimate.median - 1, 1 - estimate.low / estimate.median);
  return isnan(most) ? "" : text("±%.*f%%", most < 0.0995, 100 * most);
}

static const char *speedup_of(const struct row *row) {
  if (!row->base)
    return "";
  const bool tie = strcmp(verdict_on(row), "tie") == 0;
  return text("%s %s %s %s", padded(text("%s×", three_digits(row->speedup.median)), 6),
              padded(margin(row->speedup), -5), tie ? "ties" : "over",
              clipped(row->base->contender->strategy->name, NAME_WIDTH));
}

static void print_row(const struct run *run, const struct row *row) {
  static const char *const times[] = {" ns", " µs", " ms", " s"};
  static const char *const counts[] = {"", " k", " M", " G"};
  static const char *const bytes[] = {" B", " kB", " MB", " GB"};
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
  printf(" %s %s %s %s %s %s\n", padded(scaled(row->time.median, times), 8),
         styled(DIM, padded(margin(row->time), -5)),
         padded(text("%s×", three_digits(row->ratio.median)), 7),
         padded(run->whole_process ? "" : scaled((double)row->heap.allocations, counts), 7),
         padded(scaled((double)row->heap.peak_bytes, bytes), 8), speedup_of(row));
}

static void print_case(const struct run *run, const struct bench_case *at) {
  printf("%s: size %" PRId64 ", steps %" PRId64 ", %zu input%s, %zu round%s\n",
         styled(BOLD, clipped(at->family.name, 32)), at->shape.size, at->shape.steps, at->pool,
         at->pool == 1 ? "" : "s", at->rounds, at->rounds == 1 ? "" : "s");
  for (size_t i = 0; i < at->lineup->count; i++)
    print_row(run, &at->rows[i]);
  if (count_ok(at->rows, at->lineup->count) == 0)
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
  for (size_t i = 0; i < last->lineup->count; i++) {
    const struct bench_case *reached = last;
    while (reached->previous_in_sweep && status_of(&reached->rows[i]) != OK)
      reached = reached->previous_in_sweep;
    const struct row *row = &reached->rows[i];
    printf("     %s ", padded(clipped(row->contender->strategy->name, 40), -NAME_WIDTH));
    if (status_of(row) != OK)
      fputs(status_names[status_of(row)], stdout);
    else if (!isnan(row->exponent))
      printf("%s^%.1f", what, round(row->exponent * 10) / 10 + 0.0); // + 0.0: never "-0.0"
    if (status_of(row) == OK && reached != last)
      printf("  too-slow past %" PRId64, swept_value(reached));
    if (status_of(row) == OK && reached->checker == UNCHECKED)
      printf("  unchecked at %" PRId64, swept_value(reached));
    putchar('\n');
  }
}

void print_run(const struct run *run) {
  for (const struct lineup *lineup = run->lineups; lineup < run->lineups + run->lineup_count;
       lineup++) {
    printf("\n%s\n", styled(BOLD, lineup->problem->name));
    puts(styled(DIM, text("rank strategy       %8s 95%%   vs best %7s %8s speed-up",
                          run->whole_process ? "process" : "solve",
                          run->whole_process ? "" : "allocs", "peak")));
    for (const struct bench_case *at = run->cases; at; at = at->next)
      if (at->lineup == lineup && at->suite == MAIN_SUITE)
        print_case(run, at);
      else if (at->lineup == lineup && ends_sweep(at))
        print_sweep(at);
  }
  printf("\n\"=\" marks a tie: too close to tell apart, or within %.0f%%.\n",
         100 * least_difference);
  if (run->whole_process)
    puts("These are whole processes. \"start-up\" is what each costs before it does any work.");
  printf("Seed %" PRIu64 ", %s on %s.\n", run->options->seed, isa_names[isa_in_use],
         clipped(cpu_name(), 56));
  if (run->controls)
    printf("Noise floor: %.1f%%, the most that one strategy differed from itself in %zu case%s.\n",
           100 * run->noise_floor, run->controls, run->controls == 1 ? "" : "s");
  for (size_t i = 0; i < run->warnings.count; i++)
    puts(styled(YELLOW, text("Warning: %s", run->warnings.items[i])));
}
