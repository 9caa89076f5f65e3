// Shows how far a stage has got, and how long it has left.
#include "bench/base/progress.h"

#include "bench/base/clock.h"
#include "bench/base/console.h"
#include "bench/base/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"
#define WRAPPING_OFF "\033[?7l"
#define WRAPPING_ON "\033[?7h"

static const double seconds_between_bars = 0.2, seconds_between_lines = 10;

static struct {
  const char *label;
  double work, done, started, shown_at;
  bool is_hidden, is_visible;
} progress;

void progress_clear(void) {
  if (progress.is_visible)
    fputs(ERASE_LINE, stderr);
  progress.is_visible = false;
}

void progress_hide(void) {
  progress.is_hidden = true;
}

void progress_stage(const char *label, double work) {
  progress.started = seconds_now();
  if (!progress.label)
    progress.shown_at = progress.started;
  progress.label = label;
  progress.work = work;
  progress.done = 0;
  progress_advance(0);
}

static void draw_bar(double share, const char *left) {
  static const char full_bar[] = "################";
  const int width = (int)strlen(full_bar);
  // Wrapping is off while the line is drawn, since '\r' could not undo it.
  fprintf(stderr, ERASE_LINE WRAPPING_OFF "[%-*.*s] %s%s" WRAPPING_ON "\r", width,
          (int)(share * width), full_bar, progress.label, left);
  progress.is_visible = true;
}

void progress_advance(double work) {
  progress.done += work;
  const double now = seconds_now();
  if (progress.is_hidden || !progress.label || now - progress.shown_at < seconds_between_bars)
    return;
  const bool is_bar = is_terminal(STDERR_FILENO);
  if (!is_bar && now - progress.shown_at < seconds_between_lines)
    return;
  progress.shown_at = now;
  const double share = progress.work > 0 ? fmin(1, progress.done / progress.work) : 0;
  const double seconds_left = ceil((now - progress.started) * (1 - share) / share);
  const char *left = share > 0 && share < 1 ? text(", about %.0f s left", seconds_left) : "";
  if (is_bar)
    draw_bar(share, left);
  else
    say("Still %s%s.", progress.label, left);
}
