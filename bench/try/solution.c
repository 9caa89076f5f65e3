// Gives each solution on the command line a name of its own, and builds it.
#include "bench/try/solution.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/system.h"
#include "bench/model/lookup.h"
#include "bench/model/results.h"
#include "bench/module/sources.h"
#include "bench/output/terminal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { COMMAND_SEARCH_SECONDS = 25 };
// In columns. Even in Hangul this leaves a file's name within the usual 255 bytes.
enum { WIDEST_FILE_PREFIX = 100 };

// The path's last `depth` parts, or all of it.
static const char *tail_of(const char *path, size_t depth) {
  size_t slashes = 0;
  for (size_t at = strlen(path); at > 0; at--) {
    if (path[at - 1] == '/')
      slashes++;
    if (slashes == depth)
      return path + at;
  }
  return path;
}

static bool shares_tail(const char *path, size_t depth, struct words paths) {
  for (size_t i = 0; i < paths.count; i++)
    if (strcmp(paths.items[i], path) != 0 &&
        strcmp(tail_of(paths.items[i], depth), tail_of(path, depth)) == 0)
      return true;
  return false;
}

// The file's name, with as many of its folders as it takes to tell it from the others.
static const char *short_name(const char *path, struct words paths) {
  size_t depth = 1;
  while (shares_tail(path, depth, paths))
    depth++;
  return printable(tail_of(path, depth));
}

// Case is ignored, as some file systems do.
static bool is_taken(struct words taken, const char *name) {
  for (size_t i = 0; i < taken.count; i++)
    if (strcasecmp(taken.items[i], name) == 0)
      return true;
  return false;
}

// The wanted name, with a number after it if it is taken.
static const char *take_name(struct words *taken, const char *wanted) {
  const char *name = wanted;
  for (size_t n = 2; is_taken(*taken, name); n++)
    name = text("%s-%zu", wanted, n);
  add_word(taken, name);
  return name;
}

static const char *as_file_name(const char *name) {
  char *flat = text("%s", clipped(name, WIDEST_FILE_PREFIX));
  for (char *slash = strchr(flat, '/'); slash; slash = strchr(slash, '/'))
    *slash = '-';
  return flat;
}

static struct solutions list_sources(const struct problem *problem, struct words paths) {
  struct solution *items = allocate_forever(paths.count, sizeof *items);
  struct words names = {0};
  struct words file_names = {0};
  for (size_t i = 0; i < paths.count; i++) {
    const char *name = take_name(&names, short_name(paths.items[i], paths));
    const char *file_name = take_name(&file_names, as_file_name(name));
    items[i] = (struct solution){.name = name,
                                 .file_prefix = paths.count > 1 ? text("%s.", file_name) : "",
                                 .source = paths.items[i],
                                 .problem = problem};
  }
  return (struct solutions){.items = items, .count = paths.count};
}

struct solutions list_solutions(const struct options *options) {
  const struct problem *problem = find_problem(options->operands.items[0]);
  const struct words paths = {.items = options->operands.items + 1,
                              .count = options->operands.count - 1};
  if ((paths.count > 0) == (options->program.count > 0))
    fail("try takes either a source file (or several), or -- and a command");
  if (paths.count > 0)
    return list_sources(problem, paths);
  struct solution *only = allocate_forever(1, sizeof *only);
  *only = (struct solution){.name = "your command",
                            .file_prefix = "",
                            .problem = problem,
                            .program = {.words = options->program.items, .timeout = HANG_SECONDS},
                            .suspects = "",
                            .search_seconds = COMMAND_SEARCH_SECONDS};
  return (struct solutions){.items = only, .count = 1};
}

// Says why not, if the source cannot be a whole program.
static bool may_be_a_program(const struct solution *solution) {
  const char *source = solution->source;
  struct stat status;
  if (access(source, R_OK) != 0 || stat(source, &status) != 0) {
    say("gridbench: %s: cannot read it: %s", printable(source), strerror(errno));
    return false;
  }
  if (S_ISDIR(status.st_mode)) {
    say("gridbench: %s is a folder; name the source files in it", printable(source));
    return false;
  }
  if (is_strategy_file(".", source)) {
    say("gridbench: %s is a strategy, and not a whole program. To check and time it:\n"
        "  %s run --problem %s --add %s",
        printable(source), shell_word(self_as_typed()), solution->problem->name,
        shell_word(source));
    return false;
  }
  return true;
}

// Has build.sh build the source in a new folder, and reads the files that it leaves there.
static bool compile(struct solution *solution) {
  static size_t builds;
  builds++;
  require_room_to_build();
  const char *folder = work_file(text("build-%zu", builds));
  if (mkdir(folder, 0777) != 0)
    fail("cannot create %s: %s", printable(folder), strerror(errno));
  say("building %s", solution->name);
  if (run_command(script("bench/try/build.sh", WORDS(solution->source, folder, solution->name)))) {
    if (obstacle_to_building()) // then no other source would fare better
      fail_to_build(text("cannot build %s", solution->name));
    return false;
  }

  solution->program.words = lines_of(read_file(text("%s/launch", folder), NULL)).items;
  solution->program.folder = folder;
  solution->suspects = read_file(text("%s/suspects", folder), NULL);
  char *limits = read_file(text("%s/limits", folder), NULL);
  solution->program.timeout = strtod(limits, &limits);
  solution->search_seconds = strtod(limits, &limits);
  solution->program.megabytes = strtoul(limits, NULL, 10);
  return true;
}

void build_solution(struct solution *solution, const struct options *options) {
  solution->built = !solution->source || (may_be_a_program(solution) && compile(solution));
  if (options->timeout)
    solution->program.timeout = (double)options->timeout;
}
