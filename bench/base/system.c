#include "bench/base/system.h"

#include "bench/base/console.h"
#include "bench/base/text.h"

#include <errno.h>
#include <ftw.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

static char self[PATH_MAX];
static const char *typed;

void remember_self(const char *argv0) {
  typed = argv0;
  if (realpath("/proc/self/exe", self) || (strchr(argv0, '/') && realpath(argv0, self)))
    return;
  const char *path = getenv("PATH");
  for (char *rest = text("%s", path ? path : ""), *folder; (folder = strsep(&rest, ":"));)
    if (realpath(text("%s/%s", folder, argv0), self))
      return;
}

const char *self_path(void) {
  return self;
}

const char *self_as_typed(void) {
  return typed;
}

// Finds a file that ships with gridbench, by its path in the checkout.
static const char *shipped_file(const char *path) {
  // Installed; in build/; in a folder of build/.
  static const char *const roots[] = {"../share/gridbench", "..", "../.."};
  const char *folder = text("%.*s", (int)(base_name(self) - self), self);
  for (size_t i = 0; i < sizeof roots / sizeof *roots; i++) {
    const char *candidate = text("%s%s/%s", folder, roots[i], path);
    if (access(candidate, R_OK) == 0)
      return candidate;
  }
  fail("cannot find %s%s/%s; `make install` puts it there", folder, roots[0], path);
}

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static volatile sig_atomic_t interrupt;
static void (*clean_ups[8])(void);
static size_t clean_up_count;

static void note_interrupt(int number) {
  interrupt = number;
}

static void leave(void) {
  while (clean_up_count > 0)
    clean_ups[--clean_up_count]();
}

void defer_interrupts(void) {
  for (size_t i = 0; i < sizeof interrupts / sizeof *interrupts; i++)
    if (signal(interrupts[i], SIG_IGN) != SIG_IGN) // as under nohup
      sigaction(interrupts[i], &(struct sigaction){.sa_handler = note_interrupt}, NULL);
  // These two become failed writes, which get a message.
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
}

void heed_interrupt(void) {
  if (!interrupt)
    return;
  say("gridbench: interrupted");
  leave();
  signal(interrupt, SIG_DFL);
  raise(interrupt);
}

void on_leaving(void (*clean_up)(void)) {
  if (clean_up_count == 0)
    atexit(leave);
  clean_ups[clean_up_count++] = clean_up;
}

pid_t start_child(void) {
  heed_interrupt();
  fflush(NULL);
  const pid_t child = fork();
  if (child < 0)
    fail("cannot start a process: %s", strerror(errno));
  if (child > 0)
    return child;
  clean_up_count = 0;
  for (size_t i = 0; i < sizeof interrupts / sizeof *interrupts; i++)
    if (signal(interrupts[i], SIG_IGN) != SIG_IGN)
      signal(interrupts[i], SIG_DFL);
  signal(SIGPIPE, SIG_DFL);
  signal(SIGXFSZ, SIG_DFL);
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  return 0;
}

int await_child(pid_t child) {
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR)
    if (interrupt)
      kill(child, interrupt);
  return status;
}

int run_script(const char *path, ...) {
  char *words[8] = {text("sh"), text("%s", shipped_file(path))};
  va_list arguments;
  va_start(arguments, path);
  for (size_t i = 2; (words[i] = va_arg(arguments, char *)); i++)
    continue;
  va_end(arguments);
  progress_clear();
  const pid_t child = start_child();
  if (child == 0) {
    execv("/bin/sh", words);
    fail("cannot run /bin/sh: %s", strerror(errno));
  }
  const int status = await_child(child);
  heed_interrupt();
  return WIFEXITED(status) ? WEXITSTATUS(status) : CANNOT_DO;
}

const char *describe_end(int wait_status) {
  return WIFSIGNALED(wait_status)
             ? text("signal %d (%s)", WTERMSIG(wait_status), strsignal(WTERMSIG(wait_status)))
             : text("exit status %d", WEXITSTATUS(wait_status));
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
  (void)status, (void)kind, (void)place;
  remove(path);
  return 0;
}

void remove_tree(const char *path) {
  nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}
