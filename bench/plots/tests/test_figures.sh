#!/bin/sh
# What the plots say about a run: the cells of plots/NAME.csv, and the words that are drawn.
# shellcheck disable=SC2317 # run_tests calls them
. bench/plots/tests/lib.sh

test_smoke_the_figures_are_those_of_the_run() {
  known_run
  draw
  equal "$(cells heatmap value ^clever)" '2 4'
  equal "$(cells heatmap label ^plain) $(cells heatmap note '^plain.*hard')" 'fastest* 500× slower'
  equal "$(cells heatmap strategy easy)" "$(cells ladder strategy)"
  equal "$(cells ideas speedup)" '0.5000 125.0000'
  equal "$(cells ideas label)" '2.0× slower 120×'
  equal "$(cells tuned strategy)" 'turbo turbo'
  equal "$(cells times-hard label ',(median|none),')" '5.00 ms 40.0 µs 10.0 µs'
  equal "$(cells times-hard ns '^turbo.*,round,')" '9500.0000 10000.0000 10500.0000' # one was disturbed
  equal "$(cells memory label hard)" '1.50 kB 64 B 2.50 MB'
  equal "$(cells size-hard size ^plain)" '1 10'
  has run/toy-times-hard.svg 'plain: 5.00 ms; clever: 40.0 µs; turbo: 10.0 µs.</desc>'
  has run/toy-ideas.svg 'clever over plain; easy: 2.0× slower; hard: 120×.</desc>'
  equal "$(grep -c 'shares its rank' run/toy-heatmap.svg)" 1
  shows memory heap
  shows allocations heap
  for plot in run/*.svg; do
    matches "$plot" '^<desc>[a-zA-Z].* .*\.</desc>$'
    has "$plot" 'Made-up CPU'
  done
}

test_the_ladder_tells_a_step_from_the_total() {
  compared_run
  draw
  equal "$(cells ladder strategy)" 'plain memo clever turbo'
  equal "$(cells ladder speed ^turbo) $(cells ladder step ^turbo) $(cells ladder base_speed ^turbo)" '12.0000 2.0000 6.0000'
  shows ladder '12×' '2.0× over clever'
  lacks words dashed
}

test_a_step_that_loses_is_dashed_and_explained() {
  known_run
  draw
  equal "$(cells ladder speed ^clever) $(cells ladder base_speed ^clever)" '0.5000 1.0000'
  has run/toy-ladder.svg stroke-dasharray
  shows ladder 'A dashed box'
}

test_a_label_keeps_its_thousands() {
  known_run
  edit run/summary.csv 's/,500.0000,490.0000,520.0000,/,1234567,1200000,1300000,/'
  draw
  shows heatmap '1,200,000×'
}

test_a_revision_and_builds_face_the_right_way() {
  compared_run
  draw
  equal "$(cells builds speedup '^(clever|turbo).*easy')" '0.8000 2.0000'
  equal "$(cells builds verdict '^(clever|turbo)')" 'slower tie faster faster'
  equal "$(cells builds label '^memo.*easy')" 'not compared: new'
  equal "$(cells builds-easy ns ^clever.*median)" '2000.0000 5000.0000 1600.0000'
  shows builds-easy 'cc -O3'
}

test_a_slower_mean_is_slower_though_the_usual_input_gained() {
  compared_run
  set_cells comparisons.csv ',easy,.*,turbo,,,turbo,old,' mean_speedup=0.4 mean_verdict=slower verdict=slower gate=failed
  set_cells summary.csv ',easy,.*,turbo,.*,old,' versus_mean=0.4 versus_mean_verdict=faster fails_gate=1
  edit run/run.csv '/^seed,/{p; s/.*/gate,failed/p; s/.*/gate_threshold,0.25/; }'
  draw
  equal "$(cells builds speedup ^turbo)" '0.4000 2.0000'
  equal "$(cells builds verdict ^turbo)" 'slower faster'
  shows builds '2.5× slower in the mean' 'fails the gate' 'the gate: 25% slower'
  has run/plots/toy-builds.gp 'gate = 0.8'
  has run/toy-builds.svg stroke-dasharray
}

test_the_unchanged_take_one_line_and_alone_no_plot() {
  compared_run
  for file in run/*.csv; do edit "$file" '/,memo,/d; /,broken,/d'; done
  draw
  shows builds 'The same machine code: plain'
  set_cells comparisons.csv ,versions, usual_verdict=same-code verdict=same-code gate=passed
  set_cells summary.csv ,old, versus_verdict=same-code versus_tie=
  draw
  [ ! -e run/toy-builds.svg ]
}

test_marks_and_an_unoptimised_build_follow_the_figures() {
  compared_run
  edit run/summary.csv 's/keeps-state uncounted/& prints/'
  set_cells catalog.csv '^build,' unoptimised=1
  edit run/run.csv 's/^unoptimised,0/unoptimised,1/'
  draw
  for plot in ladder heatmap ideas times-easy memory allocations instructions-easy builds builds-easy; do
    shows "$plot" 'memo†‡§' '† keeps state' '§ prints' 'cc 1.0 (unoptimised)'
  done
  shows builds-easy 'cc -O3 (unoptimised)'
  equal "$(cells allocations note '^memo.*easy')" counted
}

test_instructions_are_shares() {
  compared_run
  draw
  equal "$(cells instructions-easy share ^plain)" '0.7300 0.1700 0.1000'
  equal "$(cells instructions-easy kind ^plain)" 'call own own'
  shows instructions-easy shares '73% (allocator)' 'plain: 74,000 instructions'
}

test_exponents_state_their_range() {
  known_run
  draw
  shows size-hard 'plain exponent 4.0 at 1–10 too-slow at 100 ' 'turbo exponent 1.0 at 1–100 unchecked at 100 '
}

test_lines_that_cross_are_shown_close_up() {
  known_run
  draw
  [ ! -e run/toy-crossing-size-hard.svg ]
  set_cells catalog.csv ,turbo, builds_on=plain
  draw
  equal "$(cells crossing-size-hard speedup)" '0.5000 500.0000'
  shows crossing-size-hard ' 1× ' ' 3× '
  lacks words ' 10× '
}

test_tuning_is_set_against_the_plain_version() {
  compared_run
  draw
  equal "$(cells tuned baseline)" 'clever clever'
  lacks run/toy-tuned.svg 'what tuning adds'
  set_cells catalog.csv ,turbo, plain_version=memo
  draw
  equal "$(cells tuned baseline)" 'memo memo'
  shows tuned 'what tuning adds'
}

test_a_sweep_of_a_setting_shows_where_a_step_pays() {
  known_run
  set_cells catalog.csv ,hard, setting_means=knots
  set_cells catalog.csv ,turbo, builds_on=plain
  for size in 1 10 100; do
    for file in summary.csv comparisons.csv samples.csv; do
      set_cells "$file" "^size,toy,hard,$size," setting=$((2 * size))
    done
  done
  set_cells summary.csv ^size, size=10 exponent= growth= suite=setting
  set_cells samples.csv ^size, size=10 suite=setting
  set_cells comparisons.csv ^size, size=10 kind=step suite=setting
  draw
  equal "$(cells speedup-hard setting) $(cells speedup-hard speedup)" '2 20 0.5000 500.0000'
  shows speedup-hard knots 'over plain'
  lacks run/toy-setting-hard.svg xponent
}

test_only_measured_families_are_pictured() {
  known_run
  printf '%s\n' problem,family,layer,column,row,value toy,easy,cell,0,0,1 toy,easy,cell,1,1,2 toy,easy,mark,1,1, \
    toy,easy,focus,0,0,1 toy,easy,path,0,0, toy,eas,cell,0,0,1 toy,unused,cell,0,0,1 >run/pictures.csv
  draw
  equal "$(cells inputs family)" 'easy easy easy easy easy'
  # The cell in focus is in full colour, as is its entry in the key.
  equal "$(grep -c "polygon fill *= *'rgb(242,176,30)'" run/toy-inputs.svg)" 2
  cd run/plots
  exits 0 gnuplot toy-inputs.gp
  equal "$(cat err)" ''
}

run_tests
