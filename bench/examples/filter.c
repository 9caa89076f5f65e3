// Removes the spaces from a text.      gridbench bench filter.c --input book.txt
#include <gridbench.h>

struct text {
  size_t length;
  uint8_t *bytes;
  uint8_t *kept; // where a strategy writes, with room for all the bytes
};

static struct text *new_text(size_t length) {
  struct text *in = malloc(sizeof *in);
  *in = (struct text){.length = length, .bytes = malloc(length), .kept = malloc(length)};
  OUTPUT(in->kept, length, .length_returned = true);
  return in;
}

static struct text *with_spaces(size_t length, size_t one_in, struct rng *rng) {
  struct text *in = new_text(length);
  for (size_t i = 0; i < length; i++)
    in->bytes[i] = rng_one_in(rng, one_in) ? ' ' : (uint8_t)rng_between(rng, 'a', 'z');
  return in;
}

static void *words(struct shape shape, struct rng *rng) {
  return with_spaces((size_t)shape.size, 6, rng);
}

static void *long_lines(struct shape shape, struct rng *rng) {
  return with_spaces((size_t)shape.size, 500, rng);
}

static void *from_file(const uint8_t *bytes, size_t length) {
  struct text *in = new_text(length);
  memcpy(in->bytes, bytes, length);
  return in;
}

// These two copy the struct, since a store of a byte could otherwise change any of its fields.
static size_t with_branch(const struct text *in) {
  const struct text text = *in;
  size_t count = 0;
  for (size_t i = 0; i < text.length; i++)
    if (text.bytes[i] != ' ') {
      text.kept[count] = text.bytes[i];
      count++;
    }
  return count;
}

static size_t branchless(const struct text *in) {
  const struct text text = *in;
  size_t count = 0;
  for (size_t i = 0; i < text.length; i++) {
    const uint8_t byte = text.bytes[i];
    text.kept[count] = byte;
    count += byte != ' ';
  }
  return count;
}

static size_t by_runs(const struct text *in) {
  size_t count = 0;
  size_t start = 0;
  while (start < in->length) {
    const uint8_t *run = in->bytes + start;
    const uint8_t *space = memchr(run, ' ', in->length - start);
    const size_t length = space ? (size_t)(space - run) : in->length - start;
    memcpy(in->kept + count, run, length);
    count += length;
    start += length + 1;
  }
  return count;
}

PROBLEM(.size = 16384, .unit = "bytes", .rate = true, .from_bytes = from_file,
        .description = "Copies a text without its spaces.");
FAMILY(words, "One byte in six is a space, as in prose.");
FAMILY(long_lines, "One byte in 500 is a space.");
STRATEGY(with_branch, .idea = "Tests each byte, and copies it unless it is a space.");
STRATEGY(branchless, .idea = "Copies every byte, and moves on only if it is no space.");
STRATEGY(by_runs, .idea = "Finds the next space with memchr, and copies up to it with memcpy.");
