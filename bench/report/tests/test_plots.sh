#!/bin/sh
# The shapes that gnuplot draws, measured in the SVG files, and the scripts that people take away.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/lib.sh

draw() {
  cp -R "$top/scripts/tests/$1" run
  exits 0 gridbench report run
}

# part PLOT N   prints what the Nth clause of the script's `plot` command drew.
part() { awk -v id="gnuplot_plot_$2\"" '/gnuplot_plot_/ { inside = index($0, id) } inside' "run/toy-$1.svg"; }

# bars PLOT   prints each bar's signed length, from 1× to its end, in multiples of the last bar's.
bars() {
  part "$1" 1 | sed -n "s/.*<polygon.*points *= *'\([^']*\)'.*/\1/p" | awk -F '[ ,]+' '
    { left[NR] = right[NR] = $1
      for (i = 3; i < NF; i += 2) { if ($i < left[NR]) left[NR] = $i; if ($i > right[NR]) right[NR] = $i } }
    END { for (i = 1; i <= NR; i++) if (right[i] > left[i])
            printf "%.2f\n", (right[i] + left[i] - 2 * left[NR]) / (right[NR] - left[NR]) }' | xargs
}

test_ladder_bars_are_as_long_as_the_logarithms() {
  draw run-compared
  equal "$(bars ladder)" '0.00 0.44 0.72 1.00' # 1×, 3×, 6× and 12×
}

test_a_loss_points_left_and_a_gain_right() {
  draw run-v1
  equal "$(bars ideas)" '-0.14 1.00' # 0.5× and 125×
}

# slope N   prints how far a line's markers rise from the first to the second, in pixels.
slope() {
  part size-hard "$1" | sed -n 's/.*translate([0-9.]*,\([0-9.]*\)).*/\1/p' |
    awk 'NR == 1 { first = $1 } NR == 2 { print first - $1 }'
}

test_lines_rise_as_their_times_do() {
  draw run-v1
  # After four bands come the lines: plain grows 10,000 times, and turbo 10 times.
  equal "$(awk -v a="$(slope 5)" -v b="$(slope 8)" 'BEGIN { if (b > 0) printf "%.1f", a / b }')" 4.0
}

test_slower_cells_are_darker() {
  draw run-v1
  # The red of plain's two cells, 1× and 500×, at the two ends of the palette.
  equal "$(part heatmap 2 | sed -n "s/.*<polygon fill *= *'rgb(\([0-9]*\),.*/\1/p" | sed 2q | xargs)" '253 111'
}

test_functions_share_their_bar_by_their_instructions() {
  draw run-compared
  # The right ends of plain's pieces, of 73%, 17% and 10%, on a bar from 14 px to 442 px.
  ends=$(part instructions-easy 1 | sed -n "s/.*<polygon.*points *= *'\([^']*\)'.*/\1/p" | sed 3q |
    awk -F '[ ,]+' '{ printf "%.2f\n", (($5 > $1 ? $5 : $1) - 14) / 428 }' | xargs)
  equal "$ends" '0.73 0.90 1.00'
}

# Of the cascade and the empty board, only the cascade has marbles that explode: all that are not struck.
test_a_picture_has_the_work_in_focus() {
  exits 0 gridbench run --report --quick --no-scaling --problem blizzard --family empty --strategy cut-waves --out run
  count() { grep -cE "^blizzard,$1" run/pictures.csv || :; }
  equal "$(count empty,focus)" 0
  equal "$(count cascade,focus)" $(($(count 'cascade,cell,[0-9]+,[0-9]+,[1-3]') - $(count cascade,mark)))
  bright=$(grep -c "polygon fill *= *'rgb(242,176,30)'" run/blizzard-inputs.svg)
  equal "$bright" $(($(count '[a-z]+,focus,[0-9]+,[0-9]+,1,') + 1)) # and one in the key
  cd run/plots
  exits 0 gnuplot blizzard-inputs.gp
  equal "$(cat err)" ''
}

test_every_script_draws_in_a_copied_folder() {
  draw run-compared
  mv run/plots 'else where'
  cd 'else where'
  for plot in ../run/*.svg; do
    plot=${plot##*/}
    exits 0 gnuplot "${plot%.svg}.gp"
    has "$plot" '</svg>'
  done
}

test_the_recipe_for_a_slide_works() {
  draw run-compared
  mkdir results
  mv run results/latest
  sed -n '/^# A figure for a slide/,/^done/p' "$top/bench/report/README.md" >recipe
  exits 0 sh -e recipe
  has slide/toy-ladder.svg 'viewBox="0 0 1280 720"'
  has slide/toy-ladder.svg 'Each step, measured'
  has slide/toy-ladder.svg '12.0×'
}

run_tests
