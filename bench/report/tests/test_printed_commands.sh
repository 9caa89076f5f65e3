#!/bin/sh
# Each kind of command that a page prints runs as it is printed.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/copy.sh
PATH=${PATH#"$BUILD":} # as in a clone

# take_commands PATTERN...   The page has one command for each pattern, in this order, and no other.
# They are left in the files command-1, command-2 and so on.
take_commands() {
  sed -n '/^<pre>/,/^<\/pre>/p' "$page" | grep -E '^(make|[^ ]*gridbench) ' |
    sed 's/&quot;/"/g; s/&lt;/</g; s/&gt;/>/g; s/&amp;/\&/g' >commands
  equal "$(wc -l <commands | xargs)" $#
  number=0
  for pattern; do
    sed -n "$((number += 1))p" commands >"command-$number"
    matches "command-$number" "$pattern"
  done
}
page=results/latest/index.html

test_those_for_a_wrong_strategy() {
  unpack_a_copy
  cp bench/tests/dice/square-only.c .
  exits 1 build/gridbench run --report --quick --rounds 1 --problem dice --family checker --size 4 --pool 2 \
    --strategy cycle-skip --add square-only.c
  take_commands ' solve ' '^make bench'
  wrong=$(sed -n 's/.*It answered \([0-9]*\),.*/\1/p' "$page")
  exits 0 sh command-1
  equal "$(cat out)" "$wrong"
  exits 2 sh command-2 # make's own status for a finding
  has out "It answered $wrong,"
}

test_those_for_a_crash_in_a_file() {
  mkdir 'my files'
  cat >'my files/count.c' <<'END'
#include <gridbench.h>
static void *zeros(struct shape shape, struct rng *rng) { return calloc(shape.size, sizeof *rng); }
static int plain(const char *in) { return in[0]; }
static int broken(const char *in) { return *(volatile int *)(uintptr_t)(8 + in[0]); }
PROBLEM(.size = 4);
FAMILY(zeros, "Zeros.");
STRATEGY(plain);
STRATEGY(broken);
END
  exits 1 "$BUILD/gridbench" bench 'my files/count.c' --quick --rounds 1 --no-scaling
  take_commands " check 'my files/count.c'" ' --sanitize' " bench 'my files/count.c'"
  exits 1 sh command-1
  has out 'signal 11'
  exits 1 sh command-2
  has err Sanitizer
  exits 1 sh command-3
  has out 'broken (crashed)'
}

test_the_one_for_the_input_that_lost_most() {
  unpack_a_copy
  start_history
  cp bench/tests/burn.h impl
  commit first
  edit impl/dice/cached-groups.c '1s|^|#include "impl/burn.h"\
|; s|^static int64_t solve.*|& if (game->moves == 777) burn_ns(300000);|'
  exits 1 build/gridbench run --report --quick --problem dice --family checker --steps 777 --pool 2 \
    --strategy cached-groups --against first --fail-slower 50
  take_commands ' gen .* run ' '^make bench'
  exits 0 sh command-1
  matches out 'cached-groups.*× slower'
}

test_the_one_for_the_input_of_a_file_that_lost_most() {
  cat >count.c <<'END'
#include <gridbench.h>
enum { TURNS = 10 };
static void *zeros(struct shape shape, struct rng *rng) { return calloc(shape.size, sizeof *rng); }
static int plain(const char *in) {
  for (volatile int i = 0; i < TURNS; i++) {}
  return in[0];
}
PROBLEM(.size = 4);
FAMILY(zeros, "Zeros.");
STRATEGY(plain);
END
  start_history
  commit first
  edit count.c 's/= 10 /= 100000 /'
  exits 1 "$BUILD/gridbench" bench count.c --quick --pool 2 --against first --fail-slower 50
  take_commands ' run count.c .*--pool 1' ' bench count.c'
  exits 0 sh command-1
  matches out 'plain.*× slower'
}

test_those_for_programs() {
  unpack_a_copy
  printf '#!/bin/sh\nexec build/gridbench solve dice\n' >'my own'
  chmod +x 'my own'
  exits 0 build/gridbench try dice --search 0.01 --rounds 1 -- "$PWD/my own"
  take_commands '^make && build/gridbench try'
  exits 0 sh command-1
  has out 'Passed'
}

run_tests
