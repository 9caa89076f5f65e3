// Every vector level that this CPU has: its kernel against the portable one, and its whole game
// against the reference. It does without cmocka, so that arm.sh can build it for ARM.
// With an argument, it fails unless that is the level that the CPU takes by default.
#include "impl/blizzard/simd-regroup.c" // NOLINT(bugprone-suspicious-include): for its kernels
#include "inputs/blizzard/draft.h"

#include <inttypes.h>

extern const struct problem blizzard_problem;

static regroup_kernel *const kernels[ISA_COUNT] = {
    [ISA_PORTABLE] = regroup_portable,
#if defined(__x86_64__)
    [ISA_AVX2] = regroup_avx2,
    [ISA_AVX512] = regroup_avx512,
#elif defined(__aarch64__)
    [ISA_NEON] = regroup_neon,
#endif
};

static void require(bool holds, const char *what, uint64_t which) {
  if (holds)
    return;
  fprintf(stderr, "[  FAILED  ] level_%s: %s (case %" PRIu64 ")\n", isa_names[isa_in_use], what,
          which);
  exit(EXIT_FAILURE);
}

// `size` bytes of rubbish that start at `alignment` past a multiple of 64, with only the SLACK
// after them, so that AddressSanitizer sees a kernel go further.
struct buffer {
  void *block;
  uint8_t *bytes;
};

static struct buffer buffer_new(size_t size, size_t alignment, struct rng *rng) {
  _Static_assert(SLACK % 64 == 0, "the slack must keep the alignment");
  const size_t total = SLACK + alignment + size + SLACK;
  void *block = NULL;
  if (posix_memalign(&block, 64, total) != 0)
    out_of_memory();
  uint8_t *bytes = memset(block, (int)rng_between(rng, 0, 255), total);
  return (struct buffer){block, bytes + SLACK + alignment};
}

// Some lines have only runs of one, and some only runs of three: the most output and the least.
static void lay_runs(uint8_t *marbles, size_t length, struct rng *rng) {
  const size_t shortest = rng_between(rng, 1, 3), longest = rng_between(rng, shortest, 3);
  for (size_t at = 0, run; at < length; at += run) {
    run = rng_between(rng, shortest, longest);
    const uint8_t marble = marble_other_than(at ? marbles[at - 1] : 0, 0, rng);
    memset(marbles + at, marble, run < length - at ? run : length - at);
  }
}

static void kernel_matches_on_every_length_and_alignment(regroup_kernel *kernel) {
  enum { LONGEST = 4 * 64 + 2 };
  for (uint64_t which = 0; which < (uint64_t)(LONGEST + 1) * 64 * 2; which++) {
    struct rng rng = {which};
    const size_t length = which / 128, alignment = which / 2 % 64;
    const struct buffer line = buffer_new(length, alignment, &rng);
    const struct buffer pairs = buffer_new(2 * length, (alignment + length) % 64, &rng);
    lay_runs(line.bytes, length + 1, &rng);
    line.bytes[-1] = FRONT_GUARD;
    if (which % 2) // otherwise the line goes on past its horizon
      line.bytes[length] = BACK_GUARD;

    uint8_t right[2 * LONGEST];
    const ptrdiff_t written = regroup_portable(line.bytes, (ptrdiff_t)length, right);
    require(kernel(line.bytes, (ptrdiff_t)length, pairs.bytes) == written, "kernel's length",
            which);
    require(memcmp(pairs.bytes, right, (size_t)written) == 0, "kernel's pairs", which);
    free(pairs.block);
    free(line.block);
  }
}

static void require_right_score(void *game, const char *what, uint64_t which) {
  require(solve(game) == blizzard_problem.reference(game, NULL), what, which);
  free(game);
}

// No side is too large for a quick spell. Its pieces outgrow one copy at side 27, and two at 51;
// its strides outgrow a byte at 65, and its positions 16 bits at 257.
static void chains_meet_at_sides_around_every_limit(void) {
  static const int64_t sides[] = {3, 5, 7, 9, 11, 13, 23, 25, 27, 47, 49, 51, 63, 65, 67, 255, 257};
  for (size_t i = 0; i < sizeof sides / sizeof *sides; i++) {
    const uint64_t side = (uint64_t)sides[i], games = side < 15 ? 2000 : 400000 / (side * side);
    for (uint64_t seed = side * 10000; seed < side * 10000 + games; seed++) {
      const struct shape shape = {sides[i], 1 + (int64_t)(seed % 11)};
      require_right_score(blizzard_probe(shape, seed % 5 == 0, &(struct rng){seed}), "chains",
                          seed);
    }
  }
}

static void families_match_at_the_judges_size(void) {
  const struct shape shape = {blizzard_format.size.judge, blizzard_format.steps.judge};
  for (const struct family *family = blizzard_families; family->name; family++)
    for (uint64_t seed = 0; seed < 8; seed++)
      require_right_score(generate(family, shape, seed), family->name, seed);
}

int main(int argc, char **argv) {
  isa_choose(ISA_COUNT);
  const enum isa best = isa_in_use;
  require(argc < 2 || strcmp(argv[1], isa_names[best]) == 0, "not the level asked for", 0);
  for (enum isa level = ISA_PORTABLE; level < ISA_COUNT; level++) {
    isa_choose(level);
    if (isa_in_use != level) {
      const bool has_avx2 = level == ISA_AVX512 && best == ISA_AVX2;
      require(level != best && isa_in_use == (has_avx2 ? ISA_AVX2 : ISA_PORTABLE), "fallback",
              level);
      printf("[  SKIPPED ] level_%s: this CPU lacks it\n", isa_names[level]);
      continue;
    }
    kernel_matches_on_every_length_and_alignment(kernels[level]);
    chains_meet_at_sides_around_every_limit();
    families_match_at_the_judges_size();
    printf("[       OK ] level_%s\n", isa_names[level]);
  }
  return EXIT_SUCCESS;
}
