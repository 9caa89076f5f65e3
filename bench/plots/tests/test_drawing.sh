#!/bin/sh
# The shapes that gnuplot draws, measured in the SVG files, and the files that people take away.
# shellcheck disable=SC2317 # run_tests calls them
. bench/plots/tests/lib.sh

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
  compared_run
  draw
  equal "$(bars ladder)" '0.00 0.44 0.72 1.00' # 1×, 3×, 6× and 12×
}

test_a_loss_points_left_and_a_gain_right() {
  known_run
  draw
  equal "$(bars ideas)" '-0.14 1.00' # 0.5× and 125×
}

# slope N   prints how far a line's markers rise from the first to the second, in pixels.
slope() {
  part size-hard "$1" | sed -n 's/.*translate([0-9.]*,\([0-9.]*\)).*/\1/p' |
    awk 'NR == 1 { first = $1 } NR == 2 { print first - $1 }'
}

test_lines_rise_as_their_times_do() {
  known_run
  draw
  # After two bands come the lines: plain grows 10,000 times, and turbo 10 times.
  equal "$(awk -v a="$(slope 3)" -v b="$(slope 4)" 'BEGIN { if (b > 0) printf "%.1f", a / b }')" 4.0
}

test_slower_cells_are_darker() {
  known_run
  draw
  # The red of plain's two cells, 1× and 500×, at the two ends of the palette. It is the last row.
  equal "$(part heatmap 2 | sed -n "s/.*<polygon fill *= *'rgb(\([0-9]*\),.*/\1/p" | sed -n 5,6p | xargs)" '226 92'
}

test_functions_share_their_bar_by_their_instructions() {
  compared_run
  draw
  # The right ends of plain's pieces, of 73%, 17% and 10%, on a bar from 14 px to 442 px.
  ends=$(part instructions-easy 1 | sed -n "s/.*<polygon.*points *= *'\([^']*\)'.*/\1/p" | sed 3q |
    awk -F '[ ,]+' '{ printf "%.2f\n", (($5 > $1 ? $5 : $1) - 14) / 428 }' | xargs)
  equal "$ends" '0.73 0.90 1.00'
}

test_every_script_draws_in_a_copied_folder() {
  compared_run
  draw
  mv run/plots 'else where'
  cd 'else where'
  for plot in ../run/*.svg; do
    plot=${plot##*/}
    exits 0 gnuplot "${plot%.svg}.gp"
    has "$plot" '</svg>'
  done
}

test_the_recipe_for_a_slide_works() {
  compared_run
  draw
  mkdir results
  mv run results/latest
  sed -n '/^# A figure for a slide/,/^done/p' "$top/bench/manual/plots.md" >recipe
  exits 0 sh -e recipe
  has slide/toy-ladder.svg 'viewBox="0 0 1280 720"'
  has slide/toy-ladder.svg 'Each step, measured'
  has slide/toy-ladder.svg '12×'
}

test_copies_for_slides_and_papers() {
  known_run
  refuses '--format takes png, pdf or png,pdf, not "gif"' gridbench report run --format gif
  refuses librsvg2-bin env PATH=/nowhere "$BUILD/gridbench" report run --format png
  skip_without rsvg-convert
  exits 0 gridbench report run --format png,pdf
  equal "$(head -c 4 run/toy-ladder.png | tail -c 3) $(head -c 4 run/toy-ladder.pdf)" 'PNG %PDF'
  has run/.manifest toy-ladder.png
  equal "$(find run/plots -type f ! -name '*.csv' ! -name '*.gp')" ''
}

test_long_names_stay_apart() {
  compared_run
  long=$(printf 'very-long-%s' 1 2 3 4 5 6 7 8 9 10 11 12)
  for file in run/*.csv; do edit "$file" "s/,easy,/,$long-A,/; s/,hard,/,$long-B,/"; done
  draw
  for end in A B; do
    has run/toy-times-*-"$end".svg "$long-$end</title>"
    matches run/toy-heatmap.svg "$end</(text|tspan)>"
  done
}

# shellcheck disable=SC2016 # none of it may ever be expanded
test_smoke_text_stays_text() {
  compared_run
  for file in run/*.csv; do
    edit "$file" 's/,hard,/,"'\''=<b>\&`touch x`,""a_b^c"" \\n 한글 #@",/; s/,old,/,"it'\''s,""`touch x`",/; s/Made-up CPU/`touch x`/'
  done
  mv run "./-it's \$a run"
  exits 0 gridbench report -- -it*
  mv ./-it* run
  shows ideas '=&lt;b>&amp;`touch' 'Measured on `touch x`' ' 25× '
  shows heatmap ' 25× '
  shows builds "it's,\"\`touch x\`" '2.0× faster 2.0× faster'
  equal "$(grep -c 'touch x' run/plots/toy-ideas.csv)" 2
  equal "$(find . -name x)" ''
}

test_an_empty_or_failed_plot_is_an_error_and_harms_nothing() {
  known_run
  draw
  cp -R run before
  mkdir bin
  # shellcheck disable=SC2016 # it is for the stand-in to expand
  printf '#!/bin/sh\necho "<svg></svg>" >"${2%%.gp}.svg"\n' >bin/gnuplot
  chmod +x bin/gnuplot
  refuses 'came out empty' env PATH="$PWD/bin:$PATH" gridbench report run
  printf '#!/bin/sh\necho no such terminal >&2; exit 1\n' >bin/gnuplot
  refuses 'no such terminal' env PATH="$PWD/bin:$PATH" gridbench report run
  diff -r before run
}

run_tests
