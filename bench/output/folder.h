// The one folder that this process writes results to. Files are staged out of sight and moved in
// together, run.csv last, so a folder that has a run.csv is complete.
#pragma once

#include <stdio.h>

// Takes `path`, or a new results/runs/TIMESTAMP if that is NULL. Refuses a folder that another
// run is using, or that holds anything which its .manifest does not list as gridbench's own.
void folder_claim(const char *path);
const char *folder_path(void); // NULL until then
// Removes a file of gridbench's own that no longer holds, if a folder is claimed and has it.
void folder_forget(const char *name);

FILE *folder_create(const char *name);
// Any failure to write the file ends the program here.
void folder_close(FILE *file);
// Writes a whole file, and returns the path that it will have.
const char *folder_put(const char *name, const char *content);

// Moves in the files created since the last commit; a process may commit any number of times.
// IN_PLACE_OF_THE_OLD first removes every file of gridbench's own, this process's earlier commits
// and plots/ included, so it is only for a whole run. BESIDE_THE_OLD overwrites files of the same
// name, and keeps the rest.
enum placing { IN_PLACE_OF_THE_OLD, BESIDE_THE_OLD };
void folder_commit(enum placing placing);
// Points results/latest at the folder, which must not have been named by the user.
void folder_mark_latest(void);
