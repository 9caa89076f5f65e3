#!/bin/sh
# --out replaces an earlier run with its plots/, and never a user's own files.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/lib.sh

quick_run() { gridbench run --quick --problem dice --family checker --size 3 --pool 2 --out run; }

an_earlier_run() {
  mkdir -p run/plots
  printf '%s\n' run.csv plots/times.csv plots/times.gp >run/.manifest
  touch run/run.csv run/plots/times.csv run/plots/times.gp run/plots/times.svg
}

test_the_plots_go_with_the_run() {
  an_earlier_run
  exits 0 quick_run
  [ ! -e run/plots ]
}

test_a_users_file_among_the_plots_is_refused() {
  an_earlier_run
  touch run/plots/mine.svg
  refuses 'holds "plots/mine.svg"' quick_run
  equal "$(find run -type f | wc -l | xargs)" 6
}

test_a_folder_that_cannot_be_made_is_named_with_the_cause() {
  skip_if_root
  mkdir locked
  chmod a-w locked
  refuses 'cannot create locked/a: Permission denied' gridbench try dice --out locked/a/b -- true
  has err '--out DIR'
}

test_a_link_to_other_plots_is_not_followed() {
  an_earlier_run
  mv run/plots kept
  ln -s ../kept run/plots
  refuses 'holds "plots"' quick_run
  [ -e kept/times.csv ]
}

run_tests
