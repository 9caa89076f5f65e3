// Handles interrupts, starts child processes, and runs commands.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for CPU affinity
#include "bench/base/system.h"

#include "bench/base/clock.h"
#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/progress.h"
#include "inputs/memory.h"

#include <errno.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sched.h>
#include <sys/prctl.h>
#endif

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static volatile sig_atomic_t interrupt;
static void (*clean_ups[8])(void);
static size_t clean_up_count;
static void (*interrupt_step)(void);

static void note_interrupt(int number) {
  interrupt = number;
}

static void leave(void) {
  while (clean_up_count > 0)
    clean_ups[--clean_up_count]();
}

static void handle_signals(void (*interrupt_action)(int), void (*write_action)(int)) {
  for (size_t i = 0; i < sizeof interrupts / sizeof *interrupts; i++)
    if (signal(interrupts[i], SIG_IGN) != SIG_IGN) // as under nohup
      sigaction(interrupts[i], &(struct sigaction){.sa_handler = interrupt_action}, NULL);
  signal(SIGPIPE, write_action);
  signal(SIGXFSZ, write_action);
}

// A write then fails without a signal, and gets a message.
void defer_interrupts(void) {
  handle_signals(note_interrupt, SIG_IGN);
}

void heed_interrupt(void) {
  const int number = interrupt;
  if (!number)
    return;
  interrupt = 0;
  say("gridbench: interrupted");
  // It may heed interrupts itself, and a second one then ends the program.
  void (*const last_step)(void) = interrupt_step;
  interrupt_step = NULL;
  if (last_step)
    last_step();
  leave();
  signal(number, SIG_DFL);
  raise(number);
}

void on_interrupt(void (*last_step)(void)) {
  interrupt_step = last_step;
}

static long cores_at_start;

// Before main(), since the program later pins itself to one.
__attribute__((constructor)) static void count_cores(void) {
#ifdef __linux__
  cpu_set_t allowed; // taskset or a container may allow fewer than there are
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
    cores_at_start = CPU_COUNT(&allowed);
#endif
}

size_t usable_cores(void) {
  const long cores = cores_at_start > 0 ? cores_at_start : sysconf(_SC_NPROCESSORS_ONLN);
  return cores > 1 ? (size_t)cores : 1;
}

void on_leaving(void (*clean_up)(void)) {
  if (clean_up_count == 0)
    atexit(leave);
  clean_ups[clean_up_count++] = clean_up;
}

void stop_deferring(void) {
  heed_interrupt();
  leave();
  handle_signals(SIG_DFL, SIG_DFL);
}

// Returns what fork() does.
static pid_t fork_child(void) {
  fflush(NULL);
  const pid_t child = fork();
  if (child != 0)
    return child;
  clean_up_count = 0;
  handle_signals(SIG_DFL, SIG_DFL);
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  return 0;
}

pid_t start_child(void) {
  heed_interrupt();
  const pid_t child = fork_child();
  if (child < 0)
    fail("cannot start a process: %s", strerror(errno));
  return child;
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

struct words logged(struct words command, const char *log_path) {
  return joined_words(WORDS("/bin/sh", "-c", "exec \"$@\" >\"$0\" 2>&1", log_path), command);
}

struct words words_until_null(const char *const *items) {
  struct words words = {0};
  for (; *items; items++)
    add_word(&words, *items);
  return words;
}

static _Noreturn void become(struct words command) {
  char **words = allocate_forever(command.count + 1, sizeof *words);
  for (size_t i = 0; i < command.count; i++)
    words[i] = text("%s", command.items[i]);
  execv(words[0], words);
  say("gridbench: cannot run %s: %s", words[0], strerror(errno));
  _exit(CANNOT_DO);
}

// A command leads a process group, so that one signal reaches all that it starts.
struct started {
  pid_t group; // 0 unless it is running
  int exit_status;
};

static struct started start_command(struct words command) {
  progress_clear();
  const pid_t child = fork_child();
  if (child < 0) {
    say("gridbench: cannot start a process: %s", strerror(errno));
    return (struct started){.exit_status = CANNOT_DO};
  }
  setpgid(child, child); // on both sides, since either may run first
  if (child == 0) {
    signal(SIGTTOU, SIG_IGN); // it may still write to the terminal
    become(command);
  }
  return (struct started){.group = child};
}

// Takes note of those that have ended, and returns how many have not.
static size_t count_running(struct started *all, size_t count) {
  size_t running = 0;
  for (struct started *each = all; each < all + count; each++) {
    int status = 0;
    if (each->group && waitpid(each->group, &status, WNOHANG) > 0) {
      if (interrupt)
        kill(-each->group, SIGKILL);
      *each = (struct started){.exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : CANNOT_DO};
    }
    running += each->group != 0;
  }
  return running;
}

static void pause_briefly(void) {
  nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
}

static void signal_all(const struct started *all, size_t count, int number) {
  for (size_t i = 0; i < count; i++)
    if (all[i].group)
      kill(-all[i].group, number);
}

// They get a moment to remove their temporary files.
static void end_all(struct started *all, size_t count) {
  const double grace_seconds = 0.3, deadline = seconds_now() + grace_seconds;
  signal_all(all, count, SIGTERM);
  while (count_running(all, count) > 0) {
    if (seconds_now() > deadline)
      signal_all(all, count, SIGKILL);
    pause_briefly();
  }
}

static size_t first_failure(const struct started *all, size_t count) {
  size_t i = 0;
  while (i < count && all[i].exit_status == 0)
    i++;
  return i;
}

// No command is started after one has failed.
static const struct started *run_all(const struct words *commands, size_t count) {
  const size_t cores = usable_cores();
  struct started *all = allocate_forever(count, sizeof *all);
  defer_interrupts();
  for (size_t next = 0; !interrupt;) {
    const size_t running = count_running(all, next);
    const bool more = next < count && first_failure(all, next) == next;
    if (more && running < cores) {
      if (commands[next].count)
        all[next] = start_command(commands[next]);
      next++;
    } else if (running > 0) {
      pause_briefly();
    } else {
      break;
    }
  }
  end_all(all, count);
  heed_interrupt();
  return all;
}

int run_command(struct words command) {
  return run_all(&command, 1)->exit_status;
}

size_t run_commands(const struct words *commands, size_t count) {
  return first_failure(run_all(commands, count), count);
}

const char *output_of(struct words command) {
  int ends[2];
  if (pipe(ends) != 0)
    return NULL;
  const pid_t child = fork_child();
  if (child == 0) {
    dup2(ends[1], STDOUT_FILENO);
    become(command);
  }
  close(ends[1]);
  FILE *stream = fdopen(ends[0], "r");
  if (!stream)
    out_of_memory();
  char *output = NULL;
  size_t capacity = 0;
  const bool has_output = getdelim(&output, &capacity, '\0', stream) > 0;
  fclose(stream);
  const bool has_succeeded = child > 0 && await_child(child) == 0;
  const char *result = has_succeeded ? text("%s", has_output ? output : "") : NULL;
  free(output);
  heed_interrupt();
  return result;
}

const char *describe_end(int wait_status) {
  return WIFSIGNALED(wait_status)
             ? text("signal %d (%s)", WTERMSIG(wait_status), strsignal(WTERMSIG(wait_status)))
             : text("exit status %d", WEXITSTATUS(wait_status));
}
