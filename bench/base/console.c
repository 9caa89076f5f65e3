// Writes messages and the progress bar to standard error.
#include "bench/base/console.h"

#include "bench/base/clock.h"
#include "bench/base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"
#define WRAPPING_OFF "\033[?7l"
#define WRAPPING_ON "\033[?7h"

static const double seconds_between_drawings = 0.2;
static const double least_share_to_predict_from = 0.02;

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
    fputs(ERASE_LINE, stderr);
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

static void draw_bar(double now) {
  static const char full_bar[] = "################";
  const int width = (int)strlen(full_bar);
  const double share = progress.done / progress.total;
  char left[32] = "";
  if (share > least_share_to_predict_from)
    snprintf(left, sizeof left, "%.0f s left", (now - progress.started) * (1 - share) / share);
  // Wrapping is off while the line is drawn, since '\r' could not undo it.
  fputs(ERASE_LINE WRAPPING_OFF, stderr);
  fprintf(stderr, "[%-*.*s] %3.0f%% %10s  %s" WRAPPING_ON "\r", width, (int)(share * width),
          full_bar, 100 * share, left, progress.label);
  progress.drawn = now;
  progress.visible = true;
}

void progress_advance(double work) {
  progress.done = fmin(progress.done + work, progress.total);
  const double now = seconds_now();
  if (now - progress.drawn >= seconds_between_drawings && is_terminal(STDERR_FILENO))
    draw_bar(now);
}
