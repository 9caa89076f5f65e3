#!/bin/sh
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/lib.sh

# with_slip PROBLEM SLIP   writes PROBLEM.c
with_slip() {
  cp "$top/bench/try/tests/judge.h" .
  { echo "#define SLIP $2" && cat "$top/bench/try/tests/$1.c"; } >"$1.c"
}

# Each slip must be caught, with an input that shows it and that a right solution can solve.
catches_every_slip() {
  with_slip "$1" NONE
  cc -o right "$1.c"
  slips=$(sed -n '/^enum slip/,/}/s/^  \([A-Z_]*\),$/\1/p' "$1.c" | grep -v NONE)
  [ "$(echo "$slips" | wc -l)" -ge 8 ]
  for slip in $slips; do
    echo "$slip"
    with_slip "$1" "$slip"
    cc -o wrong "$1.c"
    exits 1 gridbench try "$1" --no-timing --out "$slip" "$1.c"
    has out "$1.c: wrong answer."
    equal "$(./right <"$slip/counterexample.in")" "$(cat "$slip/counterexample.out")"
    has out "Your answer:  $(./wrong <"$slip/counterexample.in")"
    [ "$(./wrong <"$slip/counterexample.in")" != "$(cat "$slip/counterexample.out")" ]
  done
}

test_every_blizzard_slip_is_caught() {
  catches_every_slip blizzard
  equal "$(sed 1q USES_A_STACK/counterexample.in)" '5 1'
  equal "$(sed 1q LEAVES_A_STALE_TAIL/counterexample.in) $(cat LEAVES_A_STALE_TAIL/counterexample.out)" '3 2 0'
  equal "$(sed 1q CAPS_THE_WAVES/counterexample.in | cut -d' ' -f2)" 1
  equal "$(eval "$(tail -n 1 out)" | tail -n 1)" "$(cat "$slip/counterexample.out")"
}

test_every_dice_slip_is_caught() {
  catches_every_slip dice
  equal "$(sed 1q QUEUE_TOO_SMALL/counterexample.in)" '20 20 1'
}

test_a_solution_that_relies_on_the_guarantees_passes() {
  with_slip blizzard NONE
  mkdir tmp
  exits 0 env TMPDIR="$PWD/tmp" gridbench try blizzard --no-timing blizzard.c
  matches out 'passed all [0-9]+ judge-legal inputs'
  has out 'no promise'
  equal "$(find . | sort | xargs)" '. ./blizzard.c ./err ./judge.h ./out ./tmp'
}

test_a_right_solution_is_timed_as_a_process() {
  with_slip dice NONE
  mv dice.c 'my <dice>.c'
  exits 0 gridbench try dice 'my <dice>.c'
  equal "$(column results/latest/summary.csv family 'my <dice>' | cut -d' ' -f1-3)" 'start-up random uniform'
  equal "$(column results/latest/summary.csv status | tr ' ' '\n' | sort -u)" ok
  column results/latest/summary.csv peak_bytes 'start-up.*my <dice>' >peak
  matches peak '^[0-9]{6,9}$'
  has results/latest/run.csv timed,process
  has results/latest/index.html 'my &lt;dice&gt;.c'
}

verdict() {
  message=$1
  shift
  exits 1 gridbench try dice --timeout 1 --out found "$@"
  has out "$message"
}

test_failures_are_told_apart() {
  verdict 'crash, with signal 11' -- sh -c 'kill -s SEGV $$'
  verdict 'crash, with exit status 3' -- sh -c 'echo oops >&2; exit 3'
  has out oops
  verdict 'endless output' -- yes
  verdict 'Your answer:  (none)' -- true
  verdict 'remove the debugging lines' -- sh -c 'echo n = 5; gridbench solve dice'
  lacks out 'wrong answer'
  verdict 'extra output' -- sh -c 'gridbench solve dice; echo done'
  verdict 'extra output' -- sh -c 'printf ans=; gridbench solve dice'
  verdict 'wrong answer' -- echo 23 1 123
  refuses 'cannot run ./nothing' gridbench try dice -- ./nothing
  refuses 'either a source file' gridbench try dice
}

test_a_hung_program_is_stopped_with_its_children() {
  detach=$(command -v setsid || :)
  verdict time-out -- sh -c "$detach sleep 600 & echo \$! >>children; echo \$\$ >>children; [ \$(wc -l <children) -gt 4 ] || sleep 600"
  [ "$(wc -l <children)" -ge 4 ]
  while read -r child; do
    if kill -0 "$child"; then complain 'a process survived'; fi
  done <children
}

test_a_time_out_must_happen_twice() {
  # The first time it is slow, and the third time gridbench is stopped, as by Ctrl-Z. The sixth ends the test.
  # shellcheck disable=SC2016 # the inner shell expands these
  verdict 'exit status 7' -- sh -c 'echo >>runs
    case $(($(wc -l <runs))) in
      1) sleep 5 ;;
      3) kill -s STOP $PPID; sleep 1.5; kill -s CONT $PPID ;;
      2 | 4 | 5) ;;
      *) exit 7 ;;
    esac
    gridbench solve dice'
}

test_waiting_for_a_core_is_no_time_out() {
  skip_unless_linux 'the time spent waiting'
  skip_without taskset
  [ -r /proc/self/schedstat ] || skip 'this kernel does not count the time spent waiting'
  # It needs 0.4 s of a core, which it shares with three children that spin. Then it answers wrongly.
  cat >crowded.c <<'END'
#include <stdio.h>
#include <time.h>
#include <unistd.h>
int main(void) {
  if (access("ran", F_OK) == 0) return 3;
  for (int i = 0; i < 3; i++)
    if (fork() == 0) for (;;) {}
  while (clock() < CLOCKS_PER_SEC * 0.4) {}
  symlink(".", "ran");
  puts("-1");
}
END
  core=$(taskset -cp $$ | sed 's/.*: *//; s/[^0-9].*//')
  exits 1 taskset -c "$core" gridbench try dice --timeout 1 --out found crowded.c
  has out 'wrong answer'
}

test_only_a_program_that_reads_nothing_is_told_so() {
  verdict 'wrong answer' -- sh -c 'wc -w /dev/stdin | cut -c1'
  lacks out 'not to have read'
  verdict 'wrong answer' -- echo 5
  touch -a -t 197001020000 out
  cat out >/dev/null
  [ -n "$(find out -atime -1)" ] || skip 'this file system keeps no time of access'
  has out 'not to have read'
}

test_a_failure_leaves_an_earlier_run_alone() {
  set -- gridbench run --quick --problem dice --family checker --size 3 --pool 2 --out found
  exits 0 "$@"
  cp -R found before
  verdict 'wrong answer' -- echo 5
  for file in before/*; do cmp "$file" "found/${file#*/}"; done
  [ -s found/counterexample.in ]
  exits 0 "$@"
}

test_the_judges_macros_and_its_older_gcc() {
  mkdir bin
  for compiler in gcc clang clang-19 gcc-14; do
    command -v "$compiler" >/dev/null || continue
    ln -sf "$(command -v "$compiler")" bin/gcc
    exits 0 env PATH="$PWD/bin:$PATH" gridbench try dice --no-timing "$top/bench/try/tests/cases/judge_macro.c"
  done
}

test_a_slow_start_does_not_hide_the_largest_inputs() {
  skip_without_java
  exits 1 env JAVA_TOOL_OPTIONS=-Dpause=400 gridbench try blizzard --no-timing "$top/bench/try/tests/cases/BigBoard.java"
  has out ArrayIndexOutOfBounds
  equal "$(sed 1q results/runs/*/counterexample.in | cut -d' ' -f1)" 49
}

# The sources below print 23 and stop. That is right for the first input alone, so the verdict on
# the second shows that they were built and run.
builds() {
  exits 1 gridbench try dice --out found "$1"
  has out 'Your answer:  23'
}

test_c_and_cpp_as_people_have_them() {
  printf '\357\273\277#include <bits/stdc++.h>\r\n// \307\321\261\333\r\nint main() { std::vector v{23}; std::ranges::sort(v); std::cout << v[0]; }' >'a b.cc'
  builds 'a b.cc'
  printf '#include <stdio.h>\n#include <stdlib.h>\nint main() { int *new = malloc(4); *new = 23;\n#ifndef ONLINE_JUDGE\nabort();\n#endif\nprintf("%%d", *new); }' |
    iconv -t UTF-16 >./-c.c
  builds ./-c.c
  mkdir apple
  printf '#!/bin/sh\n%s "$@" | sed "s/ /  /g; s/$/    /"\n' "$(command -v od)" >apple/od
  chmod +x apple/od
  usual_path=$PATH
  PATH=$PWD/apple:$PATH
  builds ./-c.c
  PATH=$usual_path
  echo 'int main() { return missing; }' >broken.cpp
  refuses 'broken.cpp does not compile' gridbench try dice broken.cpp
  matches err 'broken.cpp:1:.*missing'
  lacks err -Wno-
  printf '#include <stdio.h>\nint main() { int n = 0; freopen("in.txt", "r", stdin); scanf("%%d", &n); printf("%%d", n); }' >file.c
  verdict 'uses a file in place of standard input' file.c
  has out '2:int main'
  printf '#include <stdio.h>\nint main() {\n#ifndef ONLINE_JUDGE\nfreopen("in.txt", "r", stdin);\n#endif\nreturn 3; }' >guarded.c
  verdict 'crash, with exit status 3' guarded.c
  touch solution.rs
  refuses 'after --' gridbench try dice solution.rs
}

test_a_compiler_without_bits_stdcxx_gets_a_stand_in() {
  echo '#include <bits/stdc++.h>' >probe.cc
  own=$(g++ -M probe.cc | tr ' ' '\n' | sed -n 's|/bits/stdc++.h$||p')
  [ -n "$own" ] || skip 'this g++ has no bits/stdc++.h, so the test before this one used the stand-in'
  # A g++ with the same search path, in which a copy of that folder lacks the header.
  cp -RL "$own" stripped
  rm stripped/bits/stdc++.h
  search=$(LC_ALL=C g++ -E -v -x c++ /dev/null 2>&1 | sed -n '/^#include <\.\.\.>/,/^End/s/^ //p' |
    sed "s|^$own\$|$PWD/stripped|; s/^/-isystem /" | xargs)
  mkdir bin
  printf '#!/bin/sh\nexec %s -nostdinc %s "$@"\n' "$(command -v g++)" "$search" >bin/g++
  chmod +x bin/g++
  PATH=$PWD/bin:$PATH
  exits 1 g++ -E probe.cc
  echo 'int main() { std::map<int, std::deque<int>> m; m[0].push_back(23); printf("%d", m[0][0]); }' >>probe.cc
  builds probe.cc
}

test_java_as_people_have_it() {
  skip_without_java
  printf '\357\273\277package boj.gold;\r\nclass Die {}\r\npublic class \354\243\274\354\202\254\354\234\204 { public static void main(String[] a) { System.out.println(23); } }' >other.java
  builds other.java
  printf '// \307\321\261\333\npublic final\nclass Solution { static public void main(String... a) { System.out.println(23); } }' >Main.java
  builds Main.java
  echo 'class Other { static int n = 23; public static void main(String[] a) {} }' >Other.java
  echo 'class Judged { public static void main(String[] a) { boolean judge = System.getProperty("BOJ") != null &&
    Runtime.getRuntime().maxMemory() > 1500 << 20; System.out.println(judge ? Other.n : 0); } }' >Judged.java
  builds Judged.java
}

test_python_as_people_have_it() {
  skip_without python3
  printf '# \307\321\261\333\r\nimport queue\r\nprint(23 + queue.Queue().qsize())' >queue.py
  builds queue.py
  mkdir package
  echo 'n = 20' >solution.py
  echo 'n = 3' >package/more.py
  printf 'import queue, solution, package.more\nprint(solution.n + package.more.n + queue.Queue().qsize())' >imports.py
  builds imports.py
  equal "$(find . -name __pycache__)" ''
  printf 'name = "in.txt"\nprint(open(name).read())' >file.py
  verdict 'uses a file' file.py
  echo 'print(23' >broken.py
  refuses SyntaxError gridbench try dice broken.py
}

test_a_missing_compiler_is_named() {
  mkdir bin
  for tool in cat mkdir od iconv sed grep tr; do ln -s "$(command -v "$tool")" bin; done
  touch Main.java
  refuses 'install default-jdk-headless' env PATH="$PWD/bin" "$BUILD/gridbench" try dice Main.java
}

run_tests
