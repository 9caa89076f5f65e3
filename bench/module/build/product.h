// A product is what one command of the compiler makes: an object, or a link of objects. It is
// stored with a note of all that it was made from, and made again unless all of that is still the
// same.
#pragma once

#include "bench/module/build/toolchain.h"

struct product {
  const char *stem, *ending; // of its file's name
  const struct toolchain *toolchain;
  const char *root;     // the folder in which the command runs
  struct words command; // without its output
  // What decides its bytes, apart from the compiler and the sources; NULL if that cannot be known.
  const char *key;
  bool is_object;              // then the compiler lists the sources
  struct words search_folders; // where it looks for headers, besides the system's folders
  const char *failure;         // the message if the command fails

  // These are filled in.
  bool is_asked_for;
  const char *path;
  struct words files; // all that the compiler read, the source first
};
struct products {
  LIST_OF(struct product *);
};

// Gives each its path, and makes those that the store lacks, on every core. Failure ends the
// program.
void make_products(struct products products);
// Whether the file was found in one of the product's search folders, and not among the system's.
bool is_own_file(const struct product *object, const char *path);
