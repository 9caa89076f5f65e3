// The program's own files, scratch files, and whole files at once. Failure ends the program.
#pragma once

#include <stdbool.h>
#include <stdio.h>

void remember_self(const char *argv0);
const char *self_path(void);
const char *self_as_typed(void);
// The checkout, or the installed copy of its scripts and sources.
const char *source_root(void);

FILE *open_to_read(const char *path);
// Ends with a zero, which is not counted. `size` may be NULL.
char *read_file(const char *path, size_t *size);
void write_file(const char *path, const char *content);
bool same_bytes(const char *path, const char *other_path);
void remove_tree(const char *path);
