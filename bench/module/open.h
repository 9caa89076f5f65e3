// Opens a module's file in this process. It needs nothing else of bench/, so that programs/alone.c
// can use it.
#pragma once

#include "bench/module/inside/entry.h"

#include <dlfcn.h>
#include <string.h>

// On NULL, dlerror() says why.
static inline enter_function *open_module(const char *path) {
  // Binding now, since binding later would both take time and change the static data.
  void *library = dlopen(path, RTLD_NOW);
  void *address = library ? dlsym(library, ENTER_SYMBOL) : NULL;
  enter_function *enter = NULL;
  memcpy(&enter, &address, sizeof enter); // ISO C has no cast to a function pointer
  return enter;
}
