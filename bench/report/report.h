// From a saved run to its plots, index.html and summary.md.
#pragma once

// Writes them into the run's folder, and never changes the run's own files. `formats` is NULL, or
// "png", "pdf" or both with a comma, for copies of each plot. Failure ends the program.
void make_report(const char *folder, const char *formats);
