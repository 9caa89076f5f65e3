#!/bin/sh
# The report, from run-v1: a small made-up run in format 1, which must open in every later version.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/lib.sh
exec 3>&1 # where a test says why it is skipped

known_run() { cp -R "$top/scripts/tests/run-v1" "$1"; }
edit() { sed "$2" "$1" >edited && mv edited "$1"; }
words_in() { sed -n 's/.*<text>\(.*\)<\/text>.*/\1/p' "$1" | tr '\n' '|' >words; }

test_the_numbers_are_those_of_the_csv() {
  known_run run
  exits 0 gridbench report run
  equal "$(cat out)" 'Report: run/index.html'
  has run/summary.md '| plain | 3 | 5.00 ms | 4.90 ms to 5.20 ms | 500× |  | 12,345 | 2.50 MB |'
  has run/summary.md '| turbo | =1 | 1.01 µs | 990 ns to 1.05 µs | 1.01× | 1.98× | 1 | 64 B |'
  has run/summary.md '| broken |  | wrong |'
  has run/summary.md '| plain | 4.0 (too slow past 10) |'
  has run/index.html 'It is 125× as fast as plain on hard. It loses on easy (2.00× slower).'
  has run/index.html 'It is 1.98× to 4.00× as fast as clever on every family.'
  has run/index.html 'turbo is fastest on every family (a tie on easy). Failed, and so not timed: broken (wrong).'
  for text in 'One idea, added.' 'Rather more.' 'Made-up CPU' '1.2%' 'gridbench run --seed 42' 'made up for a test'; do
    has run/index.html "$text"
  done
  lacks run/index.html ' src='
}

test_the_plots_say_the_same() {
  known_run run
  exits 0 gridbench report run
  words_in run/toy-heatmap.svg
  has words '1.01×|1.00×|2.00×|4.00×|1.00×|500×|tie|tie|wrong|wrong|'
  has words '|turbo|clever|plain|broken|'
  words_in run/toy-ideas.svg
  has words '2.00× slower|125×|'
  lacks words turbo
  words_in run/toy-times-hard.svg
  has words '10 µs|100 µs|1 ms|5.00 ms|40.0 µs|10.0 µs|wrong|'
  words_in run/toy-size-hard.svg
  has words 'exponent 4.0|too slow past 10|exponent 1.0|unchecked at 100|'
  words_in run/toy-memory.svg
  has words '0 B to 2.50 MB|1.50 kB|64 B|wrong|'
}

test_every_awk_draws_the_same() {
  mkdir bin
  first='' compared=0
  for awk in gawk mawk original-awk; do
    command -v "$awk" >/dev/null || continue
    ln -sf "$(command -v "$awk")" bin/awk
    known_run "$awk"
    exits 0 env PATH="$PWD/bin:$PATH" gridbench report "$awk"
    if [ -z "$first" ]; then first=$awk; else diff -r "$first" "$awk" && compared=1 || exit; fi
  done
  [ $compared = 1 ] || { echo 'Comparing awks needs two of gawk, mawk and original-awk.' >&3 && exit 77; }
}

test_a_spreadsheet_changes_nothing() {
  known_run run
  exits 0 gridbench report run
  known_run commas
  { printf '\357\273\277' && awk -F, '{ row = ""; for (i = NF; i > 0; i--) row = row "\"" $i "\"" (i > 1 ? "," : "\r"); rows[NR] = row }
      END { print rows[1]; for (i = NR; i > 1; i--) print rows[i]; print ",,,\r" }' run/summary.csv; } >commas/summary.csv
  known_run semicolons
  sed 's/,/;/g; s/5000000.00/5.00E+06/; s/\./,/g' run/summary.csv >semicolons/summary.csv
  for saved in commas semicolons; do
    exits 0 gridbench report "$saved"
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
  has ./-it*/toy-times-_*.svg '=&#60;b&#62;&#38;&#96;touch x&#96;,&#34;a&#95;b&#94;c&#34; &#92;n 한글 &#35;&#64;'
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
  spoiled summary.csv '3s/slower/Slower/' 'expected faster or slower or tie'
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

test_a_run_with_no_times_still_has_a_report() {
  known_run run
  edit run/summary.csv '1b
/wrong/!d'
  exits 0 gridbench report run
  has run/index.html 'No strategy has a time.'
}

test_the_reference_run_opens() {
  mkdir run
  cp "$top"/results/reference/*.csv run
  exits 0 gridbench report run
  cmp run/summary.md "$top/results/reference/summary.md"
}

run_tests
