#pragma once

#include <stdint.h>

// How large an input is. `steps` is 1 for a problem that has none.
struct shape {
  int64_t size, steps;
};
