// Progress on standard error: a bar on a terminal, and elsewhere a line about every ten seconds.
#pragma once

// Names what is going on, such as "timing the sweeps", and how much work that is, in any unit; 0 if
// that is not known. The time left follows from the pace so far.
void progress_stage(const char *label, double work);
// That much more of it is done. With 0 it only keeps the display alive.
void progress_advance(double work);
// Takes the bar off the screen, before anything else is printed.
void progress_clear(void);
// For a program that reports its progress in its own way.
void progress_hide(void);
