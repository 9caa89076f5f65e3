#!/bin/sh
# `gridbench report` and `compare` on saved runs. bench/report/tests has the tests of the words.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/lib.sh

saved=$top/bench/run/tests/saved

draw() {
  cp -R "$saved/$1" run
  exits 0 gridbench report run
}
says() { for text; do has run/summary.md "$text"; done; }

test_smoke_the_figures_are_those_of_the_csv() {
  draw made-up-1.0.0
  says '| plain | 3rd | 5.00 ms (4.90 to 5.20) |' \
    '| 2.50 MB in 12,345 |' '| 2.0× slower (1.9 to 2.1) | plain |' '| 120× (120 to 130) | plain |' \
    '**plain and turbo share the first rank** on easy inputs' \
    '> **Failed:** toy broken: wrong' 'up to side 10 and 100 turns'
  has run/index.html '<svg'
  has run/index.html '.short {'
  lacks run/index.html ' src='
}

test_the_page_stands_alone_and_the_summary_has_its_pictures() {
  draw made-up-1.1.0
  sed -n 's/^!\[.*](\(.*\))$/\1/p' run/summary.md >files
  has files toy-ladder.svg
  while read -r file; do [ -f "run/$file" ] || complain "there is no $file"; done <files
  equal "$(grep -c '<a [^>]*href="[^#]' run/index.html)" 0
  equal "$(sed -n '/<table/,/<\/table/p' run/index.html | grep -c '<a ')" 0
}

test_builds_come_first_and_face_the_right_way() {
  draw made-up-1.1.0
  equal "$(grep -m 1 '^## ' run/summary.md)" '## The working tree against old'
  says '| clever | easy | **1.2× slower (1.2 to 1.3)' 'The same machine code: plain.' \
    '| plain | 12.0 µs | **2.0× faster (1.96 to 2.04)** 6.00 µs |' '| not counted | not counted |' \
    '> **Failed:** toy broken: crashed. It ended' 'clever is 1.25× slower than at old on easy.' \
    'it has 7.4× fewer instructions and 12× fewer mispredicted branches.' 'goes from 73% to 1%.'
  has run/index.html '<b>80%</b><i>3</i><code>  push(queue, &quot;&lt;/code&gt;&quot;);</code>'
  has run/index.html '<b>10%</b><i>2</i><code>static inline'
  lacks run/index.html 'A cold line'
}

test_a_failed_gate_of_an_older_release_is_slower_on_the_page() {
  draw 1.2.0-gate
  matches run/summary.md '^\*\*The gate of 5% against .* failed\.\*\*$'
  matches run/summary.md 'slower.* in the mean over all inputs'
}

test_smoke_runs_of_any_release_can_be_compared() {
  for run in 1.0.0 1.1.0 1.2.0; do
    exits 0 gridbench compare "$saved/$run" "$saved/$run"
    has out 'The ranking holds.'
  done
  exits 0 gridbench compare "$saved/1.0.0" "$saved/1.2.0"
  lacks out 'The ranking'
  exits 0 gridbench compare "$saved/made-up-1.0.0" "$saved/made-up-1.1.0"
  has out 'The ranking changes.'
  has out 'In toy on easy, clever is faster than plain in the second run'
}

test_a_gnuplot_that_fails_hides_no_finding_and_fails_no_program() {
  mkdir bin
  printf '#!/bin/sh\nexit 1\n' >bin/gnuplot
  printf '#!/bin/sh\nexec gridbench solve dice\n' >right
  chmod +x bin/gnuplot right
  PATH=$PWD/bin:$PATH
  set -- gridbench run --report --problem dice --strategy cycle-skip --family random --size 5 --rounds 1
  refuses 'no page was drawn, since the plot' "$@"
  exits 1 "$@" --add "$top/bench/tests/dice/square-only.c"
  has err 'no page was drawn'
  lacks out index.html
  exits 0 gridbench try dice --search 0.01 --rounds 1 -- ./right
  has err 'no page was drawn'
  lacks out index.html
}

# repeats GIVEN   prints the words that the report's command would hand to gridbench.
repeats() {
  rm -rf run
  cp -R "$saved/made-up-1.0.0" run
  edit run/summary.csv 3,\$d
  edit run/run.csv '/^repeat,/d'
  printf 'repeat,"%s"\n' "$(printf '%s' "$1" | sed 's/"/""/g')" >>run/run.csv
  exits 0 gridbench report run
  sh -c "$(tail -n 1 run/summary.md)"
}

# shellcheck disable=SC2016 # none of it may ever be expanded
test_the_command_repeats_the_run_in_a_clone() {
  mkdir build
  printf '#!/bin/sh\nprintf "[%%s]" "$@"\n' >build/gridbench
  chmod +x build/gridbench
  printf 'all:\n\t@:\nbench:\n\t@build/gridbench run --report $(value ARGS)\n' >Makefile
  equal "$(repeats 'gridbench run --report --seed 1')" '[run][--report][--seed][1]'
  equal "$(repeats "gridbench run --build 'cc -O3'")" '[run][--report][--build][cc -O3]'
  equal "$(repeats "gridbench run --input 'a \"\$b\"'")" '[run][--report][--input][a "$b"]'
  equal "$(repeats "gridbench try toy 'my file.c'")" '[try][toy][my file.c]'
}

test_the_reference_run_has_todays_words() {
  mkdir run
  cp "$top"/results/reference/*.csv "$top"/results/reference/*.json run
  exits 0 gridbench report run
  cmp run/summary.md "$top/results/reference/summary.md" ||
    complain 'draw it again with: build/gridbench report results/reference'
}

run_tests
