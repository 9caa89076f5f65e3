// Runs each request under callgrind, and gives it its costs.
#include "bench/explain/explain.h"

#include "bench/base/files.h"
#include "bench/base/system.h"
#include "bench/explain/frames.h"
#include "bench/module/alone.h"

#include <errno.h>
#include <unistd.h>

static bool is_on_path(const char *program) {
  return output_of(WORDS("/bin/sh", "-c", "command -v \"$0\"", program)) != NULL;
}

const char *obstacle_to_counting(void) {
  if (!is_on_path("valgrind"))
    return "valgrind is not installed (Debian: apt-get install valgrind)";
  if (!is_on_path("addr2line"))
    return "addr2line is not installed (Debian: apt-get install binutils)";
  return obstacle_to_building();
}

// One of a request's temporary files.
static const char *file_for(size_t request, const char *ending) {
  return work_file(text("counted-%03zu.%s", request, ending));
}

// Writes the request's files, and returns the command that counts it; an empty one if it cannot.
static struct words prepare(const struct count_request *request, size_t index) {
  const char *module = file_for(index, "so"), *log = file_for(index, "log");
  const struct words holder = alone_command(request->module, module);
  if (!save_module(request->module, module))
    return (struct words){0};
  // A failure leaves a file behind, and no exit status, which would keep the others from starting.
  const char *failed = file_for(index, "failed"), *output = file_for(index, "out");
  unlink(failed);
  unlink(output);
  const struct words tolerant = WORDS("/bin/sh", "-c", "\"$@\" || : >\"$0\"", failed);
  return logged(
      joined_words(tolerant, callgrind_command(output, joined_words(holder, request->inputs))),
      log);
}

// Returns why the request has no costs, or NULL.
static const char *read_costs(struct count_request *request, size_t index, const char **isa) {
  const char *label = module_label(request->module), *module = file_for(index, "so");
  const char *log = read_if_present(file_for(index, "log"), NULL);
  if (!log || access(file_for(index, "failed"), F_OK) == 0)
    return text("valgrind cannot run this build of %s: %s", label,
                callgrind_failure(log ? log : ""));
  const struct charges charges = read_charges(file_for(index, "out"), module);
  if (charges.count == 0)
    return text("callgrind wrote no complete counts for %s", label);
  const struct origins origins = find_origins(charges, module, request->module);
  if (origins.count == 0)
    return text("addr2line cannot read this build of %s", label);
  request->costs = costs_by_line(charges, origins, request->inputs.count - 1);

  static const char announcement[] = "vector instructions: ";
  const char *level = strstr(log, announcement);
  if (level)
    *isa = first_line(level + strlen(announcement));
  return NULL;
}

struct counting count_costs(struct count_request *requests, size_t count) {
  struct counting counting = {.caches = MODEL_CACHE_IN_WORDS, .failure = obstacle_to_counting()};
  if (counting.failure)
    return counting;
  struct words *commands = allocate_forever(count, sizeof *commands);
  for (size_t i = 0; i < count; i++) {
    commands[i] = prepare(&requests[i], i);
    if (commands[i].count == 0)
      counting.failure = text("a temporary file cannot be written (%s)", strerror(errno));
  }
  run_commands(commands, count);
  for (size_t i = 0; i < count; i++) {
    const char *failure = commands[i].count ? read_costs(&requests[i], i, &counting.isa) : NULL;
    if (!counting.failure)
      counting.failure = failure;
  }
  // A temporary folder that has gone bad is the cause of whatever else went wrong.
  const char *obstacle = counting.failure ? obstacle_to_building() : NULL;
  if (obstacle)
    counting.failure = obstacle;
  return counting;
}
