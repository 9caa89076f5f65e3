#!/bin/sh
# The page and the plot of a run of `try`, drawn from made-up figures in the form that 1.2.0 saved.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/lib.sh

copy_run() { cp -R "$top/bench/run/tests/saved/made-up-try" run; }

draw() {
  exits 0 gridbench report run
  lacks err gridbench:
}

# set_cells NAME COLUMN=VALUE...   changes programs.csv, in the rows whose name matches.
set_cells() {
  row=$1
  shift
  for change; do
    awk -F, -v OFS=, -v row="$row" -v name="${change%%=*}" -v value="${change#*=}" '
      NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i }
      NR > 1 && $at["name"] ~ row { $at[name] = value }
      { print }' run/programs.csv >edited
    mv edited run/programs.csv
  done
}

# Prints the x of each dot in the plot, from the top row down.
dots() { sed -n "s/.*#dice-programs-gpPt6' transform='translate(\([0-9]*\).*/\1/p" run/dice-programs.svg; }

test_smoke_the_page_opens_with_who_failed_and_then_who_passed() {
  copy_run
  draw
  grep -oE "Passed:|Failed:|Within the|Over the limit:|Start-up aside" run/summary.md | uniq | xargs >order
  equal "$(cat order)" 'Failed: Passed: Within the Over the limit: Start-up aside'
  has run/summary.md 'wrong.c (wrong output)'
  has run/summary.md 'broken.cpp (not built)'
  has run/summary.md '2 s and 1024 MB: tiny.c, deque/Main.java, list/Main.java.'
  has run/summary.md 'slow.py took 2.50 s, and the judge allows 2 s.'
  has run/summary.md slow.py.slowest.in
  has run/summary.md wrong.c.counterexample.in
  lacks run/summary.md 'Whole run' # that release did not compare whole runs
  lacks run/dice-programs.svg wrong.c
}

test_the_page_shows_the_work_of_the_programs() {
  copy_run
  draw
  has run/summary.md 'deque/Main.java is 2.0× faster than list/Main.java (1.8 to 2.2).'
  has run/summary.md '| **deque/Main.java** | 2 | 62.0 ms | 12.0 ms (11.0 to 14.0) |'
  has run/summary.md '| **deque/Main.java** | 11.0 ms (10.0 to 12.0) |'
  has run/summary.md '| **deque/Main.java** | 38.0 MB | 4.00 MB (3.00 to 5.00) |'
  has run/summary.md "gridbench's own plainest"
  lacks run/index.html middling
  equal "$(cd run && echo ./*.svg)" ./dice-programs.svg
}

test_work_in_the_noise_has_no_figure() {
  copy_run
  draw
  has run/summary.md '| 1.00 ms | in the noise (under 50.0 µs) | 3.00 ms | ≤ 1.90 MB |'
  has run/summary.md '| **tiny.c** | unknown | in the noise'
  lacks run/index.html '15.0 µs'
}

test_a_counterexample_is_shown_as_text() {
  copy_run
  echo '<i>2 2 1' >run/wrong.c.counterexample.in
  echo wrong.c.counterexample.in >run/.manifest
  draw
  has run/index.html '&lt;i&gt;2 2 1'
}

test_the_plot_has_a_dot_at_each_work_that_stands_out() {
  copy_run
  draw
  # shellcheck disable=SC2046 # four numbers
  set -- $(dots)
  equal $# 4
  # deque, list, slow.py, the strategy. By start-up, the first three would be in the opposite order.
  [ "$4" -lt "$1" ]
  [ "$1" -lt "$2" ]
  [ "$2" -lt "$3" ]
  has run/dice-programs.svg '>24.0 ms<'
}

test_too_few_rounds_are_not_called_noise_or_a_tie() {
  copy_run
  set_cells 'tiny|java|py' rounds=2
  set_cells . work_low_ns= work_high_ns= best_rank= worst_rank= beats_next=
  draw
  has run/summary.md 'too few rounds to compare the programs'
  lacks run/summary.md 'lost in the noise'
  lacks run/summary.md 'told apart'
  [ ! -e run/dice-programs.svg ]
}

test_a_programs_name_stays_text() {
  copy_run
  dots_before=$(draw && dots | wc -l)
  for file in run/*.csv; do
    # shellcheck disable=SC2016 # the back-quotes are part of the name
    edit "$file" 's|,list/Main.java,|,"`>x`"",<b>'\''_^.c",|'
  done
  draw
  # shellcheck disable=SC2016
  has run/index.html '<th><b>`&gt;x`&quot;,&lt;b&gt;'\''_^.c</b></th>'
  matches run/dice-programs.svg '>.(>|&gt;)x.",&lt;b(>|&gt;)._\^\.c<'
  has run/dice-programs.svg '>24.0 ms<'
  equal "$(dots | wc -l)" "$dots_before"
  equal "$(find . -name x)" ''
}

test_sorted_rows_give_the_same_page() {
  copy_run
  draw
  mv run/index.html before.html
  for file in run/*.csv; do
    { sed 1q "$file" && sed 1d "$file" | sort -r; } >sorted
    mv sorted "$file"
  done
  draw
  cmp before.html run/index.html
}

test_a_spoiled_row_is_refused() {
  copy_run
  set_cells list order=2
  refuses 'programs.csv:4: found "2" in column order' gridbench report run
  set_cells list order=3 work_ns=
  refuses 'programs.csv:4: a program that has rounds needs' gridbench report run
}

run_tests
