// Progress on standard error: a bar on a terminal, and elsewhere a line about every ten seconds.
// A command has one progress, which only rises. Work is in seconds, as well as they can be
// foreseen.
#pragma once

// Sets how much work is still to come, in this stage and all later ones. Call it whenever the
// forecast improves. If it is over ten minutes, that is said once.
void progress_expect(double seconds);
// Names what is going on, such as "timing the sweeps".
void progress_stage(const char *label);
// That much of the expected work is done. With 0 it only keeps the display alive.
void progress_advance(double seconds);
// Takes the bar off the screen, before anything else is printed.
void progress_clear(void);
// For a program that reports its progress in its own way.
void progress_hide(void);
