#include "bench/base/system.h"

#include "bench/base/console.h"
#include "bench/base/files.h"

#include <errno.h>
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

static void take_default_signals(void) {
  for (size_t i = 0; i < sizeof interrupts / sizeof *interrupts; i++)
    if (signal(interrupts[i], SIG_IGN) != SIG_IGN)
      signal(interrupts[i], SIG_DFL);
  signal(SIGPIPE, SIG_DFL);
  signal(SIGXFSZ, SIG_DFL);
}

void stop_deferring(void) {
  heed_interrupt();
  leave();
  take_default_signals();
}

static const char *work;

static void remove_work(void) {
  remove_tree(work);
}

const char *work_file(const char *name) {
  if (!work) {
    defer_interrupts();
    const char *parent = getenv("TMPDIR");
    char *pattern = text("%s/gridbench-XXXXXX", parent && parent[0] ? parent : "/tmp");
    if (!mkdtemp(pattern) || !(work = realpath(pattern, allocate_forever(PATH_MAX, 1))))
      fail("cannot create %s: %s", printable(pattern), strerror(errno));
    on_leaving(remove_work);
  }
  return text("%s/%s", work, name);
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
  take_default_signals();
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

struct words script(const char *path, struct words arguments) {
  struct words command = {0};
  add_word(&command, "/bin/sh");
  add_word(&command, text("%s/%s", source_root(), path));
  return joined_words(command, arguments);
}

static pid_t start_command(struct words command) {
  progress_clear();
  const pid_t child = start_child();
  if (child != 0)
    return child;
  char **words = allocate_forever(command.count + 1, sizeof *words);
  for (size_t i = 0; i < command.count; i++)
    words[i] = text("%s", command.items[i]);
  execv(words[0], words);
  fail("cannot run %s: %s", words[0], strerror(errno));
}

int run_command(struct words command) {
  const int status = await_child(start_command(command));
  heed_interrupt();
  return WIFEXITED(status) ? WEXITSTATUS(status) : CANNOT_DO;
}

size_t run_commands(const struct words *commands, size_t count) {
  const size_t cores = (size_t)sysconf(_SC_NPROCESSORS_ONLN);
  pid_t *children = allocate_forever(count, sizeof *children);
  size_t failed = count;
  for (size_t started = 0, ended = 0; ended < (failed < count ? started : count); ended++) {
    for (; failed == count && started < count && started < ended + cores; started++)
      children[started] = commands[started].count ? start_command(commands[started]) : 0;
    if (children[ended] && await_child(children[ended]) != 0 && failed == count)
      failed = ended;
  }
  heed_interrupt();
  return failed;
}

const char *describe_end(int wait_status) {
  return WIFSIGNALED(wait_status)
             ? text("signal %d (%s)", WTERMSIG(wait_status), strsignal(WTERMSIG(wait_status)))
             : text("exit status %d", WEXITSTATUS(wait_status));
}
