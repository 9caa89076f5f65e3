#include "bench/base/console.h"

#include "bench/base/clock.h"
#include "bench/base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct {
  double total, done, started, drawn;
  const char *label;
  bool visible;
} progress;

bool is_terminal(int stream) {
  const char *terminal = getenv("TERM");
  return isatty(stream) && !(terminal && strcmp(terminal, "dumb") == 0);
}

void progress_clear(void) {
  if (progress.visible)
    fputs("\r\033[K", stderr);
  progress.visible = false;
}

void say(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = text_from(format, arguments);
  va_end(arguments);
  progress_clear();
  fflush(stdout);
  fprintf(stderr, "%s\n", message);
}

void fail(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say("gridbench: %s", text_from(format, arguments));
  va_end(arguments);
  exit(CANNOT_DO);
}

void progress_start(double total_work) {
  progress.total = total_work;
  progress.done = 0;
  progress.started = seconds_now();
}

void progress_stage(const char *label) {
  progress.label = label;
  progress.drawn = 0;
  if (is_terminal(STDERR_FILENO))
    progress_advance(0);
  else
    say("[%3.0f%%] %s", 100 * progress.done / progress.total, label);
}

void progress_advance(double work) {
  enum { WIDTH = 16 };
  progress.done = fmin(progress.done + work, progress.total);
  const double now = seconds_now();
  if (now - progress.drawn < 0.2 || !is_terminal(STDERR_FILENO))
    return;
  const double share = progress.done / progress.total;
  char left[32] = "";
  if (share > 0.02)
    snprintf(left, sizeof left, "%.0f s left", (now - progress.started) * (1 - share) / share);
  // Wrapping is off while the line is drawn, since '\r' could not undo it.
  fprintf(stderr, "\r\033[K\033[?7l[%-*.*s] %3.0f%% %10s  %s\033[?7h\r", WIDTH,
          (int)(share * (double)WIDTH), "################", 100 * share, left, progress.label);
  progress.drawn = now;
  progress.visible = true;
}
