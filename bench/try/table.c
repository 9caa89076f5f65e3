// Prints the programs side by side, and says which is faster.
#include "bench/try/results.h"

#include "bench/output/terminal.h"

#include <string.h>

enum { WIDEST_NAME = 20 };
enum column { RANK, NAME, PASSED, SLOWEST, STARTUP, WORK, PEAK, WORK_BYTES, COLUMN_COUNT };

struct line {
  const char *cells[COLUMN_COUNT];
};

// The terminal has no room for the confidence interval of memory.
static const char *describe_work_bytes(struct estimate work) {
  if (isnan(work.median))
    return "";
  if (!has_interval(work))
    return "unknown";
  return stands_out(work) ? scaled(work.median, BYTES) : "noise";
}

static struct line line_of(const struct program_result *result) {
  return (struct line){{
      [RANK] = describe_rank(result),
      [NAME] = clipped(result->name, WIDEST_NAME),
      [PASSED] = describe_passed(result),
      [SLOWEST] = describe_amount(result->time.value, NANOSECONDS),
      [STARTUP] = describe_amount(result->startup_ns.median, NANOSECONDS),
      [WORK] = describe_work(result->work_ns, NANOSECONDS),
      [PEAK] = describe_peak_memory(result),
      [WORK_BYTES] = describe_work_bytes(result->work_bytes),
  }};
}

static void widen(int widths[COLUMN_COUNT], struct line line) {
  for (size_t i = 0; i < COLUMN_COUNT; i++)
    if (width_of(line.cells[i]) > widths[i])
      widths[i] = width_of(line.cells[i]);
}

static void print_line(enum style style, struct line line, const int widths[COLUMN_COUNT]) {
  char *joined = text("%s", padded(line.cells[RANK], widths[RANK]));
  for (size_t i = RANK + 1; i < COLUMN_COUNT; i++) {
    const bool is_left_aligned = i == NAME || i == WORK;
    joined =
        text("%s  %s", joined, padded(line.cells[i], is_left_aligned ? -widths[i] : widths[i]));
  }
  for (size_t end = strlen(joined); end > 0 && joined[end - 1] == ' '; end--)
    joined[end - 1] = '\0';
  puts(styled(style, joined));
}

static enum style style_of(const struct program_result *result) {
  if (result->is_strategy)
    return DIM;
  if (result->status != PROGRAM_OK)
    return RED;
  return is_over_limit(result->time) || is_over_limit(result->memory) ? YELLOW : PLAIN;
}

static void print_table(struct program_results results) {
  const struct line header = {{
      [RANK] = count_timed_programs(results) > 1 ? "rank" : "",
      [NAME] = "program",
      [PASSED] = "passed",
      [SLOWEST] = "slowest",
      [STARTUP] = "start-up",
      [WORK] = "work (95% interval)",
      [PEAK] = "memory",
      [WORK_BYTES] = "for work",
  }};
  int widths[COLUMN_COUNT] = {0};
  widen(widths, header);
  for (size_t i = 0; i < results.count; i++)
    widen(widths, line_of(&results.items[i]));

  print_line(BOLD, header, widths);
  for (size_t i = 0; i < results.count; i++) {
    const struct program_result *result = &results.items[i];
    if (i > 0 && result->is_strategy && !results.items[i - 1].is_strategy)
      puts(styled(DIM, text("%*s  For scale, gridbench's plainest and fastest strategies:",
                            widths[RANK], "")));
    print_line(style_of(result), line_of(result), widths);
  }
}

void print_programs(const struct problem *problem, struct program_results results) {
  const char *limits = describe_limits(&results.items[0]);
  printf("\n%s%s%s\n", styled(BOLD, problem->name), limits ? ": " : "", limits ? limits : "");
  print_table(results);
  print_wrapped(DIM, "Start-up is the time on the smallest input. Work is what an input of the "
                     "maximum size takes beyond that, on average over the families. Memory is "
                     "the peak on any input, and \"for work\" leaves its start-up out likewise.");
  putchar('\n');
  const struct words sentences = compare_programs(results);
  for (size_t i = 0; i < sentences.count; i++)
    print_wrapped(BOLD, sentences.items[i]);
}
