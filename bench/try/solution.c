// Gives each solution on the command line a name of its own, and builds it.
#include "bench/try/solution.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/system.h"
#include "bench/module/build/sources.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

// For a command, whose language is unknown. Those of sources are in build.sh.
enum { COMMAND_TIMEOUT_SECONDS = 10, COMMAND_SEARCH_SECONDS = 25 };
// In bytes. It leaves a file's name within the usual 255.
enum { LONGEST_FILE_PREFIX = 200 };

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
  FOR_EACH (other, paths)
    if (strcmp(other, path) != 0 && strcmp(tail_of(other, depth), tail_of(path, depth)) == 0)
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

static const char *as_file_name(const char *name) {
  return replaced(printable(text("%.*s", LONGEST_FILE_PREFIX, name)), "/", "-");
}

// A problem that does not know a limit has 0 for it.
static double known_limit(double limit) {
  return limit > 0 ? limit : NO_FIGURE;
}

struct solution *command_solution(const struct problem *problem, struct program *program,
                                  struct words words) {
  program->time.limit = known_limit(problem->judge_seconds * 1e9);
  program->memory.limit = known_limit((double)problem->judge_megabytes * 1e6);
  return NEW(struct solution, .program = program, .problem = problem, .file_prefix = "",
             .command = {.words = words.items, .timeout = COMMAND_TIMEOUT_SECONDS},
             .search_seconds = COMMAND_SEARCH_SECONDS);
}

struct solutions list_solutions(const struct problem *problem, const struct options *options) {
  const struct words paths = {.items = options->operands.items + 1,
                              .count = options->operands.count - 1};
  if ((paths.count > 0) == (options->program.count > 0))
    fail("try takes either a source file (or several), or -- and a command");
  struct solutions solutions = {0};
  if (paths.count == 0)
    APPEND(solutions,
           command_solution(problem, new_program("your command", USERS_PROGRAM), options->program));
  struct words names = {0};
  struct words file_names = {0};
  FOR_EACH (path, paths) {
    const char *name = take_name(&names, short_name(path, paths));
    struct solution *solution =
        command_solution(problem, new_program(name, USERS_PROGRAM), (struct words){0});
    solution->source = path;
    if (paths.count > 1)
      solution->file_prefix = text("%s.", take_name(&file_names, as_file_name(name)));
    APPEND(solutions, solution);
  }
  return solutions;
}

// Why the source cannot be a whole program, or NULL.
static const char *objection_to(const struct solution *solution) {
  const char *source = solution->source;
  struct stat status;
  if (access(source, R_OK) != 0 || stat(source, &status) != 0) {
    const char *reason = strerror(errno);
    const char *advice = ". If that is a command, drop the quotes and put -- before it";
    return text("%s: cannot read it: %s%s", printable(source), reason,
                strpbrk(source, " \t") ? advice : "");
  }
  if (S_ISDIR(status.st_mode))
    return text("%s is a folder; name the source files in it", printable(source));
  if (is_strategy_file(".", source))
    return text("%s is a strategy, and not a whole program. To check and time it:\n  %s compare %s",
                printable(source), shell_word(self_as_typed()), shell_word(source));
  return NULL;
}

static const char *read_from(const char *folder, const char *name) {
  return read_file(text("%s/%s", folder, name), NULL);
}

// Has build.sh build the source in a new folder, and reads the files that it leaves there.
static bool compile(struct solution *solution) {
  const char *objection = objection_to(solution);
  if (objection) {
    solution->build_log = text("gridbench: %s\n", objection);
    return false;
  }
  require_room_to_build();
  const char *folder = new_work_folder("build");
  const char *name = solution->program->name;
  const char *log = text("%s.log", folder);
  say("building %s", name);
  const struct words build = script("bench/try/build.sh", WORDS(solution->source, folder, name));
  if (run_command(logged(build, log)) != 0) {
    if (obstacle_to_building()) // then no other source would fare better
      fail_to_build(text("cannot build %s", name));
    solution->build_log = read_file(log, NULL);
    return false;
  }

  solution->command.words = lines_of(read_from(folder, "launch")).items;
  solution->command.folder = folder;
  solution->suspects = lines_of(read_from(folder, "suspects"));
  char *rest = NULL;
  solution->command.timeout = strtod(read_from(folder, "limits"), &rest);
  solution->search_seconds = strtod(rest, &rest);
  solution->command.megabytes = strtoul(rest, NULL, 10);
  return true;
}

void build_solution(struct solution *solution, const struct options *options) {
  if (solution->source && !compile(solution)) {
    fputs(solution->build_log, stderr);
    solution->program->status = NOT_BUILT;
  }
  if (options->timeout > 0)
    solution->command.timeout = options->timeout;
  if (options->search > 0)
    solution->search_seconds = options->search;
}

size_t count_passing(struct solutions solutions) {
  size_t count = 0;
  FOR_EACH (solution, solutions)
    if (is_passing(solution))
      count++;
  return count;
}
