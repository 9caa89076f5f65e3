// The files that a run started with. It keeps them, whatever an editor or `make` does meanwhile.
#pragma once

#include "bench/base/text.h"

// Keeps a file that `make` put with the modules, and returns its path; or NULL if this copy of the
// program has none.
const char *keep_prebuilt(const char *name);
// The same for a strategy's module, with all the files that build.sh writes beside it.
const char *keep_prebuilt_module(const char *problem, const char *strategy);
// A path by which this process and its workers, but no other program, can open what was kept.
// For a file that was not kept, it is `path` itself.
const char *kept_path(const char *path);

// The file's text when it was first asked for, or NULL if it could not be read then.
const char *kept_text(const char *path);
// Keeps the text of the sources that modules are built from, and returns their paths in the
// checkout: impl/ and inputs/ without their tests, the Makefile and the common flags.
struct words keep_sources(void);
// Keeps the text of a file given to --add, and of the C files and headers beside it.
void keep_added_sources(const char *path);
// One of the checkout's, by its path in the checkout; or NULL.
const char *kept_source(const char *name);
