// The program's own files, and whole files at once. Failure ends the program, except where a
// function returns NULL or false for it; errno then says why.
#pragma once

#include "bench/base/text.h"

#include <stdio.h>
#include <sys/stat.h>

void remember_self(const char *argv0);
const char *self_path(void);
const char *self_as_typed(void);
// The checkout, or the installed copy of its scripts and sources.
const char *source_root(void);
bool is_installed_copy(void);
// The same file from any working folder. A link is not followed, so it keeps its name.
const char *absolute_path(const char *path);

FILE *open_to_read(const char *path);
// All its bytes and a zero, for free(). The file is closed.
char *read_to_the_end(FILE *file, const char *name, size_t *length);
// All of a user's text, which is UTF-8 unless a byte order mark says UTF-16, as UTF-8 with no mark.
// The file is closed.
char *read_text(FILE *file, const char *name);
char *read_text_file(const char *path);
// The bytes as they are. Ends with a zero, which is not counted. `size` may be NULL.
char *read_file(const char *path, size_t *size);
char *read_if_present(const char *path, size_t *size);
void write_file(const char *path, const char *content);
// These two replace the file in one step, so another process sees the old one or the new, whole.
bool try_to_write(const char *path, const void *bytes, size_t size);
bool copy_program(const char *from, const char *to);
bool create_folders(const char *path, mode_t mode); // like `mkdir -p`
// The names in a folder that match a shell's pattern, in alphabetical order.
struct words names_in(const char *folder, const char *pattern);
void remove_tree(const char *path);
