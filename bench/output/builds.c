// Prints each strategy's time under the compilers and flags of --build.
#include "bench/output/output.h"

#include "bench/model/stats.h"
#include "bench/output/terminal.h"

static const char *sign_of(const struct row *row, double margin) {
  const enum verdict verdict = verdict_on(row->versus, margin);
  if (row->contender->same_code)
    return "≡";
  if (verdict == UNDECIDED)
    return "?";
  return is_clear(verdict) ? "" : "=";
}

static const char *build_cell(const struct row *row, double margin) {
  if (status_of(row) != OK)
    return status_names[status_of(row)];
  if (isnan(row->versus.median))
    return scaled(row->time.median, NANOSECONDS);
  return text("%s%s×", sign_of(row, margin), three_digits(row->versus.median));
}

static void print_compilers(const struct run *run, const struct bench_case *at, size_t count) {
  printf("%s: time by build\n%s", styled(BOLD, clipped(at->family.name, 32)),
         styled(DIM, padded("this one", 5 + NAME_WIDTH + 9)));
  for (size_t b = 0; b < count; b++)
    fputs(styled(DIM, padded(text("(%zu)", b + 1), 9)), stdout);
  putchar('\n');
  for (const struct row *own = at->rows; own < at->rows + at->lineup->own_count; own++) {
    const char *name = own->contender->strategy->name;
    printf("     %s%s", padded(clipped(name, NAME_WIDTH), -NAME_WIDTH),
           padded(build_cell(own, margin_of(run)), 9));
    for (size_t b = 0; b < count; b++)
      fputs(padded(build_cell(find_row(at, name, &run->builds[b]), margin_of(run)), 9), stdout);
    putchar('\n');
    print_marks(own, NULL);
  }
}

void print_builds(const struct run *run, const struct lineup *lineup) {
  const size_t compilers = run->options->builds.count; // they come before the revision
  if (compilers == 0)
    return;
  putchar('\n');
  print_wrapped(PLAIN,
                text("Other builds, as multiples of this one's time. \"=\" marks a difference "
                     "under %g%%, \"?\" an undecided one, and \"≡\" the same machine code.",
                     100 * margin_of(run)));
  for (size_t b = 0; b < compilers; b++)
    printf("%4s %s\n", text("(%zu)", b + 1), clipped(printable(run->builds[b].name), 90));
  for (const struct bench_case *at = run->cases; at; at = at->next)
    if (at->lineup == lineup)
      print_compilers(run, at, compilers);
}
