// A folder of results. Files are staged out of sight and moved in together, so none is ever half
// written, and a folder that has a run.csv is complete. Failure ends the program.
#pragma once

#include "bench/base/text.h"

#include <stdio.h>

struct folder;

// Locks `path`, or a new results/runs/TIMESTAMP if that is NULL, until the program ends. Refuses a
// folder that another process has locked, or that holds anything which its .manifest does not list.
struct folder *claim_folder(const char *path);
// Locks a folder that holds a run, in order to read it and add to it. Other files may be there.
// It is refused while another process has it.
struct folder *open_folder(const char *path);
const char *folder_path(const struct folder *folder);
// The names that the .manifest in `path` lists; none if there is no manifest.
struct words listed_files(const char *path);
// Whether a file of that name is the page, a plot, or a part or copy of one.
bool is_part_of_report(const char *name);

// A name is that of a file in the folder, or in its plots/.
void stage_text(struct folder *folder, const char *name, const char *content);
// A stream to that file, which publish() closes and checks.
FILE *stage_stream(struct folder *folder, const char *name);
// Where another program, such as gnuplot, is to write that file. If there is no file at that path
// when the folder is published, the name is removed from it.
const char *stage_path(struct folder *folder, const char *name);
// The names that wait to be published. What their streams hold so far is written out.
struct words staged_files(struct folder *folder);

enum placing {
  IN_PLACE_OF_THE_RUN,    // removes every file that the manifest lists first
  IN_PLACE_OF_THE_REPORT, // removes the page, the plots and their copies first
  BESIDE_THE_RUN,         // only overwrites files of the same name
};
// Moves in what has been staged since the last time.
void publish(struct folder *folder, enum placing placing);
// Removes a file that the manifest lists, and publishes what has been staged beside the run.
void unpublish(struct folder *folder, const char *name);
// Points results/latest at a folder that claim_folder() has named.
void mark_latest(const struct folder *folder);
