// A libFuzzer target: any bytes give either a one-line complaint, or an input that survives being
// written and read again.
#include "inputs/blizzard/input.h"
#include "inputs/dice/input.h"
#include "inputs/memory.h"
#include "inputs/reader.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool condition) {
  if (!condition)
    abort();
}

// Returns the input as the judge would give it, or NULL.
static char *rewritten(const struct format *format, const void *data, size_t size) {
  char *copy = memcpy(allocate(size + 1, 1), data, size);
  copy[size] = '\0';
  struct complaint complaint = {""};
  void *input = parse_input(format, copy, "f", &complaint);
  require(input ? !complaint.text[0] : strstr(complaint.text, ", expected ") != NULL);
  for (const char *at = complaint.text; *at; at++)
    require((uint8_t)*at >= ' ');
  free(copy);

  char *text = input ? written_input(format, input) : NULL;
  free(input);
  return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  const struct format *const formats[] = {&blizzard_format, &dice_format, NULL};
  for (const struct format *const *format = formats; *format && size > 0; format++) {
    char *once = rewritten(*format, data, size);
    char *twice = once ? rewritten(*format, once, strlen(once)) : NULL;
    require(!once || (twice && strcmp(once, twice) == 0));
    free(once);
    free(twice);
  }
  return 0;
}
