// Asks the system about the CPU, memory and scheduling.
#include "bench/base/machine.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/system.h"

#include <errno.h>
#include <fnmatch.h>
#include <math.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <unistd.h>
#ifdef __APPLE__
#include <malloc/malloc.h>
#define malloc_usable_size malloc_size
#else
#include <malloc.h>
#endif

// Each system has its own source. On ARM, Linux gives only part numbers, which lscpu can name.
const char *cpu_name(void) {
  const char *ask = "{ sed -n 's/^model name[^:]*: *//p' /proc/cpuinfo | grep . ||"
                    "  LC_ALL=C lscpu | sed -n 's/^ *Model name: *//p' | grep '[[:alnum:]]' ||"
                    "  /usr/sbin/sysctl -n machdep.cpu.brand_string; } 2>/dev/null";
  const char *answer = output_of(WORDS("/bin/sh", "-c", ask));
  return text("%s (%zu core%s)", answer && answer[0] ? first_line(answer) : "unknown CPU",
              usable_cores(), usable_cores() == 1 ? "" : "s");
}

const char *system_name(void) {
  struct utsname system;
  return uname(&system) == 0 ? text("%s %s", system.sysname, system.machine) : "unknown";
}

// The number after `skipped` others on a file's first line, or 0.
static double number_in(const char *path, size_t skipped) {
  char line[256] = "", *at = line;
  FILE *file = fopen(path, "r");
  if (file && !fgets(line, sizeof line, file))
    line[0] = '\0';
  if (file)
    fclose(file);
  while (skipped-- > 0)
    strtod(at, &at);
  return strtod(at, NULL);
}

double ns_waited_for_core(pid_t process) {
  char path[64];
  snprintf(path, sizeof path, "/proc/%d/schedstat", (int)process);
  return number_in(path, 1);
}

double ns_of_cpu(const struct rusage *usage) {
  return (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) * 1e9 +
         (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) * 1e3;
}

double cpu_seconds_so_far(void) {
  struct rusage self, children;
  getrusage(RUSAGE_SELF, &self);
  getrusage(RUSAGE_CHILDREN, &children);
  return (ns_of_cpu(&self) + ns_of_cpu(&children)) / 1e9;
}

double memory_limit(void) {
  double bytes = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
  const double container = number_in("/sys/fs/cgroup/memory.max", 0);
  struct rlimit process;
  if (getrlimit(RLIMIT_AS, &process) == 0)
    bytes = fmin(bytes, (double)process.rlim_cur);
  return container > 0 ? fmin(bytes, container) : bytes;
}

size_t bytes_in_block(void *block) {
  return malloc_usable_size(block);
}

static bool changes_measurement(const char *variable) {
  static const char *const patterns[] = {"BENCHMARK_*", "V=*", "MALLOC_*", "Malloc*",
                                         "GLIBC_TUNABLES=*"};
  for (size_t i = 0; i < sizeof patterns / sizeof *patterns; i++)
    if (fnmatch(patterns[i], variable, 0) == 0)
      return true;
  return false;
}

void restart_in_clean_environment(char *const *argv) {
  extern char **environ;
  size_t kept = 0, count = 0;
  for (; environ[count]; count++)
    if (!changes_measurement(environ[count]))
      environ[kept++] = environ[count];
  if (kept == count)
    return;
  environ[kept] = NULL;
  execv(self_path(), argv);
  fail("cannot restart %s: %s", self_path(), strerror(errno));
}
