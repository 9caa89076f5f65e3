#!/bin/sh
# The files that the report reads and writes: edited, saved again, spoiled, or with awkward names.
# shellcheck disable=SC2317 # run_tests calls them
. bench/report/tests/lib.sh

misfit() {
  rm -rf run
  compared_run run
  edit "run/$1" "$2"
  exits 0 gridbench report run
  has err "disagree on 1 row, first at $3."
  has run/index.html "disagree on 1 row, first at $3."
}

test_samples_that_do_not_fit_are_named() {
  misfit samples.csv 3d 'line 3 of summary.csv'
  misfit samples.csv 2s/,12000,/,13000,/ 'line 2 of summary.csv'
  misfit profile.csv 2d 'line 2 of summary.csv'
  misfit summary.csv \$d 'line 21 of samples.csv'
}

test_a_run_that_was_cut_down_by_hand_still_opens() {
  compared_run run
  edit run/summary.csv '/,plain,/d; /,clever,/s/,ok,/,too-slow,/'
  exits 0 gridbench report run
  says 'It has no time on easy: **too-slow**.'
  lacks run/index.html '-strategy1>'
}

test_long_names_stay_apart() {
  compared_run run
  long=$(printf 'very-long-%s' 1 2 3 4 5 6 7 8 9 10 11 12)
  for file in run/*.csv; do edit "$file" "s/,easy,/,$long-A,/; s/,hard,/,$long-B,/"; done
  exits 0 gridbench report run
  says "**$long-A**" "**$long-B**"
  for end in A B; do
    has run/toy-times-*-"$end".svg "$long-$end</title>"
    matches run/toy-heatmap.svg "$end</(text|tspan)>"
  done
}

test_plots_for_slides_and_papers() {
  compared_run run
  refuses '--format takes png, pdf or png,pdf, not "gif"' sh "$top/scripts/report.sh" run gif
  refuses 'librsvg2-bin' env PATH=/nowhere "$(command -v sh)" "$top/scripts/report.sh" run png
  skip_without rsvg-convert
  exits 0 sh "$top/scripts/report.sh" run png,pdf
  equal "$(head -c 4 run/toy-ladder.png | tail -c 3) $(head -c 4 run/toy-ladder.pdf)" 'PNG %PDF'
  equal "$(cd run && find . -type f \( -path './plots/*' -o ! -name '*.csv' \) ! -name .manifest | cut -c3- | sort)" "$(sort run/.manifest)"
}

test_a_spreadsheet_changes_nothing() {
  known_run run
  exits 0 gridbench report run
  without_line='s/first at line [0-9]*//' # of the warning that this run lacks most of its samples
  edit run/index.html "$without_line"
  known_run commas
  { printf '\357\273\277' && awk -F, '{ row = ""; for (i = NF; i > 0; i--) row = row "\"" $i "\"" (i > 1 ? "," : "\r"); rows[NR] = row }
      END { print rows[1]; for (i = NR; i > 1; i--) print rows[i]; print ",,,\r" }' run/summary.csv; } >commas/summary.csv
  known_run semicolons
  sed 's/,/;/g; s/5000000.00/5.00E+06/; s/\./,/g' run/summary.csv >semicolons/summary.csv
  for saved in commas semicolons; do
    exits 0 gridbench report "$saved"
    edit "$saved"/index.html "$without_line"
    cmp run/index.html "$saved"/index.html
  done
}

test_text_stays_text() {
  known_run "./-it's \$a run"
  cd ./-it*
  # shellcheck disable=SC2016 # none of it may ever be expanded
  for file in *.csv; do edit "$file" 's/,hard,/,"'\''=<b>\&`touch x`,""a_b^c"" \\n 한글 #@",/'; done
  cd ..
  exits 0 gridbench report -- -it*
  # shellcheck disable=SC2016
  {
    has ./-it*/index.html '=&lt;b&gt;&amp;`touch x`,&quot;a_b^c&quot; \n 한글 #@'
    has ./-it*/summary.md '=\<b\>\&\`touch x\`,"a\_b^c" \\n 한글 \#\@'
  }
  # shellcheck disable=SC2016
  has ./-it*/toy-ideas.svg '=&lt;b>&amp;`touch'
  equal "$(tail -n +2 ./-it*/plots/toy-ideas.csv | grep -c 'touch x')" 1
  has ./-it*/toy-ideas.svg '>125×<'
  lacks ./-it*/index.html '<b>&'
  equal "$(find . "$top" -name x)" ''
}

spoiled() {
  rm -rf run
  known_run run
  edit "run/$1" "$2"
  refuses "$3" gridbench report run
  equal "$(find run ! -name '*.csv')" run
}

test_an_unreadable_run_names_the_cause() {
  spoiled summary.csv '1s/median_ns/median/' 'run/summary.csv:1: the header has no column "median_ns"'
  spoiled summary.csv '3s/2000.00/"2,000"/' 'summary.csv:3: found "2,000" in column median_ns'
  spoiled summary.csv '3s/2000.00/0/' 'expected a positive number'
  spoiled summary.csv '4s/,,,$//' 'summary.csv:4: found 20 fields, but the header has 23'
  spoiled summary.csv '4s/wrong/"wrong/' 'a quote is never closed'
  spoiled summary.csv '4s/wrong/bad/' 'in column status'
  spoiled summary.csv 's/,/;/g; s/\./,/g; s/;100;/;1.000;/' 'found "1.000" in column steps'
  spoiled summary.csv '3s/easy/Easy/' 'summary.csv:3: catalog.csv has no family "Easy"'
  spoiled summary.csv 2p 'the same case and strategy as line 2'
  spoiled summary.csv 1q 'there are no rows'
  spoiled samples.csv d 'the file is empty'
  spoiled catalog.csv "s/toy problem/$(printf '\377')/" 'not UTF-8'
  spoiled run.csv 's/^format_version,1/format_version,2/' 'format_version "2"'
  rm run/run.csv
  refuses 'not a complete run' gridbench report run
  refuses 'there is no folder' gridbench report nowhere
}

test_an_empty_plot_is_an_error_and_harms_nothing() {
  known_run run
  exits 0 gridbench report run
  cp -R run before
  mkdir bin
  printf '#!/bin/sh\necho "<svg></svg>"\n' >bin/gnuplot
  chmod +x bin/gnuplot
  refuses 'came out empty' env PATH="$PWD/bin:$PATH" gridbench report run
  diff -r before run
}

# The program is a stand-in for that of an early release, whose `report` ran report.sh.
test_an_old_program_is_built_again_and_never_loops() {
  mkdir build scripts
  cp "$top/scripts/report.sh" scripts
  cat >build/gridbench <<'END'
#!/bin/sh
echo called >>calls
[ "$(wc -l <calls)" -lt 5 ] && exec sh scripts/report.sh run
END
  printf '#!/bin/sh\necho "new $*"\n' >new
  chmod +x build/gridbench new
  printf 'all:\n\t@:\n' >Makefile
  refuses 'from an earlier release' env BUILD=build sh scripts/report.sh run
  rm calls
  printf 'all:\n\t@cp new build/gridbench\n' >Makefile
  exits 0 env BUILD=build sh scripts/report.sh run
  equal "$(cat out)" 'new report -- run'
}

run_tests
