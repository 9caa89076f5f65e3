#include "bench/output/output.h"

#include "bench/model/summary.h"
#include "bench/output/terminal.h"

#include <math.h>
#include <string.h>

static void print_change(const struct row *old, const struct row *own) {
  const char *verdict = versus_verdict_on(old), *ratio = describe_ratio(inverse(old->versus));
  printf("     %s ", padded(clipped(own->contender->strategy->name, 30), -NAME_WIDTH));
  if (!verdict)
    printf("%s then, and %s now\n", status_names[status_of(old)], status_names[status_of(own)]);
  else if (strcmp(verdict, "faster") == 0)
    printf("%s     %s as long\n", styled(RED, "slower"), ratio);
  else if (strcmp(verdict, "slower") == 0)
    printf("%s     %s as fast\n", styled(GREEN, "faster"), describe_ratio(old->versus));
  else
    printf("no change  %s as long%s\n", ratio,
           old->contender->same_code ? "; the same machine code" : "");
  print_marks(own, "now");
  print_marks(old, "then");
}

static void print_revision(const struct bench_case *at, const struct build *revision) {
  printf("%s: now, against %s (%s)\n", styled(BOLD, clipped(at->family.name, 32)),
         clipped(printable(revision->name), 40), revision->description);
  for (const struct row *own = at->rows; own < at->rows + at->lineup->own_count; own++) {
    const char *name = own->contender->strategy->name;
    if (find_row(at, name, revision))
      print_change(find_row(at, name, revision), own);
    else
      printf("     %s new\n", padded(clipped(name, 30), -NAME_WIDTH));
  }
}

static const char *build_cell(const struct row *row) {
  if (status_of(row) != OK)
    return status_names[status_of(row)];
  const char *verdict = versus_verdict_on(row);
  if (!verdict)
    return scaled(row->time.median, NANOSECONDS);
  const char *sign = row->contender->same_code ? "≡" : strcmp(verdict, "tie") == 0 ? "=" : "";
  return text("%s%s×", sign, three_digits(row->versus.median));
}

static void print_compilers(const struct bench_case *at, const struct build *builds, size_t count) {
  printf("%s: time by build\n%s", styled(BOLD, clipped(at->family.name, 32)),
         styled(DIM, padded("this one", 5 + NAME_WIDTH + 9)));
  for (size_t b = 0; b < count; b++)
    fputs(styled(DIM, padded(text("(%zu)", b + 1), 9)), stdout);
  putchar('\n');
  for (const struct row *own = at->rows; own < at->rows + at->lineup->own_count; own++) {
    const char *name = own->contender->strategy->name;
    printf("     %s%s", padded(clipped(name, NAME_WIDTH), -NAME_WIDTH), padded(build_cell(own), 9));
    for (size_t b = 0; b < count; b++)
      fputs(padded(build_cell(find_row(at, name, &builds[b])), 9), stdout);
    putchar('\n');
    print_marks(own, NULL);
  }
}

void print_builds(const struct run *run, const struct lineup *lineup) {
  const size_t compilers = run->options->builds.count; // they come before the revision
  if (compilers)
    puts("\nOther builds, as multiples of this one's time. \"=\" is a tie, and \"≡\" the same "
         "machine code.");
  for (size_t b = 0; b < compilers; b++)
    printf("%4s %s\n", text("(%zu)", b + 1), clipped(printable(run->builds[b].name), 90));
  for (const struct bench_case *at = run->cases; at && compilers; at = at->next)
    if (at->lineup == lineup)
      print_compilers(at, run->builds, compilers);
  if (run->options->against)
    putchar('\n');
  for (const struct bench_case *at = run->cases; at && run->options->against; at = at->next)
    if (at->lineup == lineup)
      print_revision(at, &run->builds[compilers]);
}
