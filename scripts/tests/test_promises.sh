#!/bin/sh
# What was saved by a release still opens. A release's saved run never changes.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/lib.sh

first=$top/bench/run/tests/saved/1.0.0
second=$top/bench/run/tests/saved/1.1.0
third=$top/bench/run/tests/saved/1.2.0
fourth=$top/bench/run/tests/saved/2.0.0

# opens_whole RELEASE FILES TEXT   The report has all FILES that it had then, and shows TEXT.
opens_whole() {
  cp -R "$1" run
  exits 0 gridbench report run
  grep -E '[.](svg|html|md)$' "$1/.manifest" >promised
  equal "$(wc -l <promised | xargs)" "$2"
  while read -r file; do
    [ -s "run/$file" ] || complain "there is no $file"
  done <promised
  has run/index.html "$3"
  for file in "$1"/*.csv; do
    cmp "$file" "run/${file##*/}"
  done
}

test_a_run_of_1_0_0_opens_with_every_plot() { opens_whole "$first" 27 '17.2 ms'; }
test_a_run_of_1_1_0_opens_with_every_plot() { opens_whole "$second" 31 '8.11 ms'; }

test_a_run_of_2_0_0_opens_with_its_failures_and_its_gate() {
  cp -R "$fourth" run
  exits 0 gridbench report run
  has run/index.html 'It answered 9, but the answer is 8'
  has run/index.html '--against HEAD --sanitize'
  has run/index.html '4.9× slower'
  lacks run/index.html 'Warning:'
}

quick_run() { gridbench run --quick --problem dice --family checker --size 4 --pool 2 --strategy cached-groups --out run "$@"; }

# keeps_columns SAVED_FILE   Today's file starts with the same columns, in the same order.
# disturbed_inputs went in 3.0.0.
keeps_columns() {
  header=$(sed 1q "$1" | tr -d '\r' | sed 's/,disturbed_inputs//')
  sed 1q "run/${1##*/}" | tr -d '\r' >header
  matches header "^$header(,|\$)"
}

test_columns_keep_their_positions() {
  exits 0 quick_run
  for saved in "$first"/*.csv "$second"/*.csv "$third"/*.csv "$fourth"/*.csv; do
    case $saved in
      */profile.csv | */sources.csv) ;; # the next test has them
      */passes.csv) ;;                   # only a run against a revision has it
      *) keeps_columns "$saved" ;;
    esac
  done
  # Numbered keys, such as warning_1, come and go with what a run has to say.
  cut -d, -f1 "$first/run.csv" "$second/run.csv" "$third/run.csv" "$fourth/run.csv" |
    grep -vE '_[0-9]*$|^lines_in_|^case_warnings$' >keys
  while read -r key; do
    matches run/run.csv "^$key,"
  done <keys
}

test_the_columns_of_the_counts_keep_their_positions() {
  skip_unless_it_can_count
  exits 0 quick_run --explain
  keeps_columns "$second/profile.csv"
  keeps_columns "$second/sources.csv"
}

test_a_new_run_replaces_a_saved_one() {
  for release in "$first" "$third" "$fourth"; do
    rm -rf run
    cp -R "$release" run
    while read -r file; do
      touch "run/$file"
    done <"$release/.manifest"
    exits 0 quick_run
    equal "$(column run/summary.csv family | tr ' ' '\n' | uniq)" checker
    equal "$(cd run && find . -type f ! -name .manifest | cut -c3- | sort)" "$(sort run/.manifest)"
    [ ! -e run/index.html ] || complain 'the old report is still there'
  done
}

run_tests
