#!/bin/sh
# The examples, through every command that takes a problem's file.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/copy.sh

examples=$top/bench/examples
cell() { column run/summary.csv "$@"; }
brief() { gridbench run --rounds 1 --no-scaling --pool 2 --out run "$@"; }

test_smoke_a_new_file_is_ranked_swept_and_drawn() {
  exits 0 gridbench new sort.c
  refuses 'cannot write sort.c: File exists' gridbench new sort.c
  exits 0 gridbench bench sort.c --quick
  equal "$(echo ./*)" './err ./out ./results ./sort.c'
  summary=results/latest/summary.csv
  equal "$(column "$summary" status ^main) $(column "$summary" steps ^main,sort,shuffled)" 'ok ok ok ok ok ok 1 1 1'
  equal "$(column "$summary" base ^main,sort,shuffled) $(column "$summary" size ^size.*,radix,)" ' with_qsort with_qsort 10 100 1000 10000'
  equal "$(column "$summary" peak_bytes ^main,sort,shuffled)" '0 0 4000'
  has results/latest/index.html radix
  exits 0 gridbench list sort.c
  has out 'size (numbers): 1 to 100000; ranked at 1000'
}

test_the_sorts_are_counted_and_built_otherwise() {
  skip_unless_it_can_count
  exits 0 brief "$examples/sort.c" --family shuffled --size 100 --explain --build 'cc -O1' --isa portable
  equal "$(cell status ^main)" 'ok ok ok ok ok ok'
  has run/profile.csv radix,sort_by_byte,sort.c
  matches run/profile.csv 'radix,\(allocator\),sort.c'
  has run/profile.csv insertion,insertion,sort.c
}

test_smoke_a_filter_takes_a_file_and_shows_a_rate() {
  printf 'a b  c\n' >my.txt
  equal "$(gridbench solve "$examples/filter.c" my.txt --strategy by_runs | xargs)" '4 97 98 99 10'
  exits 0 brief "$examples/filter.c" --input my.txt --family words
  equal "$(cell size my.txt) $(cell status)" '7 7 7 ok ok ok ok ok ok'
  has out GB/s
  has run/run.csv 'can learn an input as small as my.txt, which'
  refuses .from_bytes gridbench run "$examples/sort.c" --input my.txt
}

test_smoke_look_ups_have_steps_and_sweeps() {
  exits 0 gridbench run "$examples/lookup.c" --size 50 --steps 20 --sweep steps=3,9 --sweep size=7 --rounds 1 --out run
  equal "$(cell size hash_table)/$(cell steps hash_table)" '50 50 50 7/20 3 9 20'
  refuses 'has no .steps' gridbench run "$examples/sort.c" --steps 2
}

test_the_examples_pass_the_whole_check_and_the_sanitizers() {
  for name in sort filter lookup; do exits 0 gridbench check "$examples/$name.c" --seed 7; done
  exits 0 gridbench solve "$examples/sort.c" --strategy radix --size 9 --sanitize
}

test_what_needs_a_text_form_says_so() {
  refuses 'a text form' gridbench gen "$examples/sort.c" shuffled
  refuses 'a text form' gridbench try "$examples/sort.c" -- true
  refuses 'add a STRATEGY line' gridbench run "$examples/sort.c" --add mine.c
}

test_each_version_of_a_file_makes_its_own_inputs() {
  cp "$examples/sort.c" .
  start_history
  commit first
  edit sort.c 's/^  size_t count;/  size_t count;\/\/ moved/; s/starts\[256 + 1\]/starts[300]/'
  exits 0 brief sort.c --family shuffled --against first
  equal "$(cell versus_verdict ^main.*,first,)" 'same-code same-code tie'
  edit sort.c 's/^  size_t count;/  long added; &/'
  exits 0 brief sort.c --family shuffled --against first
  equal "$(cell status ^main)" 'ok ok ok ok ok ok'

  git checkout -q sort.c
  edit sort.c 's/(a > b) - (a < b)/(a < b) - (a > b)/'
  exits 1 brief sort.c --family shuffled --strategy with_qsort --against first
  matches out 'with_qsort: wrong'
  exits 1 eval "$(grep -e --against run/failures.txt)"
}

run_tests
