// Reads the names and numbers that a user has typed.
#include "bench/base/options.h"

#include "bench/base/console.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>

bool is_named(const char *name, const char *candidate, const char **valid) {
  *valid = listed(*valid, candidate);
  return strcmp(name, candidate) == 0;
}

void fail_unknown(const char *kind, const char *name, const char *valid) {
  fail("there is no %s \"%s\"; choose from: %s", kind, printable(name), valid ? valid : "(none)");
}

void require_among(const char *kind, struct words names, struct words valid) {
  FOR_EACH (name, names)
    if (!words_contain(valid, name))
      fail_unknown(kind, name, valid.count ? joined_by(valid, ", ") : NULL);
}

bool is_wanted(struct words wanted, const char *name) {
  return wanted.count == 0 || words_contain(wanted, name);
}

double parse_seconds(const char *option, const char *word) {
  const double least = 0.001, most = 3600;
  char *end = NULL;
  const double seconds = strtod(word, &end);
  if (*end || !(seconds >= least && seconds <= most))
    fail("%s takes a number of seconds from %g to %g, not \"%s\"", option, least, most,
         printable(word));
  return seconds;
}

uint64_t parse_number(const char *option, const char *word, uint64_t least, uint64_t most) {
  char *end = NULL;
  errno = 0;
  const uint64_t value = strtoull(word, &end, 10);
  if (word[0] < '0' || word[0] > '9' || *end || errno || value < least || value > most)
    fail("%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\"", option, least, most,
         printable(word));
  return value;
}

struct words split_list(const char *list) {
  struct words words = {0};
  char *rest = text("%s", list);
  while (rest)
    add_word(&words, strsep(&rest, ","));
  return words;
}

const char *family_name_in(const char *typed) {
  const char *colon = strrchr(typed, ':');
  const bool has_setting = colon && !isalpha((unsigned char)colon[1]);
  return has_setting ? text("%.*s", (int)(colon - typed), typed) : typed;
}
