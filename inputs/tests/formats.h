// Every problem's format, as the build lists them, and its families by name.
#pragma once

#include "inputs/format.h"
#include "inputs/tests/unit.h"

#include <stdlib.h>
#include <string.h>

const struct format *nth_format(size_t n); // NULL after the last

static inline const struct family *family_named(const struct format *format, const char *name) {
  for (const struct family *family = format->families; family->name; family++)
    if (strcmp(family->name, name) == 0)
      return family;
  abort();
}
