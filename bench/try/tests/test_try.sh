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
  verdict time-out -- sh -c "[ -e children ] && exit; $detach sleep 600 & echo \$! \$\$ >children; sleep 600"
  read -r first second <children
  if kill -0 "$first" || kill -0 "$second"; then complain 'a process survived'; fi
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
  echo 'int main() { return missing; }' >broken.cpp
  refuses 'broken.cpp does not compile' gridbench try dice broken.cpp
  matches err 'broken.cpp:1:.*missing'
  printf '#include <stdio.h>\nint main() { int n = 0; freopen("in.txt", "r", stdin); scanf("%%d", &n); printf("%%d", n); }' >file.c
  verdict 'uses a file in place of standard input' file.c
  has out '2:int main'
  printf '#include <stdio.h>\nint main() {\n#ifndef ONLINE_JUDGE\nfreopen("in.txt", "r", stdin);\n#endif\nreturn 3; }' >guarded.c
  verdict 'crash, with exit status 3' guarded.c
  touch solution.rs
  refuses 'after --' gridbench try dice solution.rs
}

test_java_as_people_have_it() {
  skip_without javac
  printf '\357\273\277package boj.gold;\r\nclass Die {}\r\npublic class \354\243\274\354\202\254\354\234\204 { public static void main(String[] a) { System.out.println(23); } }' >other.java
  builds other.java
  printf '// \307\321\261\333\npublic final\nclass Solution { static public void main(String... a) { System.out.println(23); } }' >Main.java
  builds Main.java
}

test_python_as_people_have_it() {
  skip_without python3
  printf '# \307\321\261\333\r\nimport queue\r\nprint(23 + queue.Queue().qsize())' >queue.py
  builds queue.py
  printf 'name = "in.txt"\nprint(open(name).read())' >file.py
  verdict 'uses a file' file.py
  echo 'print(23' >broken.py
  refuses SyntaxError gridbench try dice broken.py
}

test_a_missing_compiler_is_named() {
  mkdir bin
  for tool in cat od iconv sed grep tr; do ln -s "$(command -v "$tool")" bin; done
  touch Main.java
  refuses 'install default-jdk-headless' env PATH="$PWD/bin" "$BUILD/gridbench" try dice Main.java
}

run_tests
