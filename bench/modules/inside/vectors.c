// Part of each module whose strategy asks which vector instructions it may use. The module chooses
// them with the isa.c of its own revision.
#include "impl/isa.c" // NOLINT(bugprone-suspicious-include): the module's own copy

#include <string.h>

__attribute__((visibility("default"))) void module_choose_isa(const char *cap_name);

// The cap comes by name, since revisions number their levels differently. NULL is no cap.
void module_choose_isa(const char *cap_name) {
  enum isa cap = cap_name ? ISA_PORTABLE : ISA_COUNT;
  for (enum isa level = ISA_PORTABLE; cap_name && level < ISA_COUNT; level++)
    if (strcmp(isa_names[level], cap_name) == 0)
      cap = level;
  isa_choose(cap);
}
