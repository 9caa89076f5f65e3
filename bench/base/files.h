// The program's own files, and whole files at once. Failure ends the program, except where a
// function returns NULL or false for it; errno then says why.
#pragma once

#include "bench/base/text.h"

#include <stdbool.h>
#include <stdio.h>

void remember_self(const char *argv0);
const char *self_path(void);
const char *self_as_typed(void);
// The checkout, or the installed copy of its scripts and sources.
const char *source_root(void);
const char *source_root_if_any(void); // NULL for a program that has been copied elsewhere

FILE *open_to_read(const char *path);
// Ends with a zero, which is not counted. `size` may be NULL.
char *read_file(const char *path, size_t *size);
char *read_if_present(const char *path, size_t *size);
void write_file(const char *path, const char *content);
bool try_to_write(const char *path, const void *bytes, size_t size);
bool copy_program(const char *from, const char *to);
// The files in ROOT/FOLDER and below, as paths from ROOT; without tests, docs and hidden files.
struct words sources_under(const char *root, const char *folder);
bool same_bytes(const char *path, const char *other_path);
void remove_tree(const char *path);
