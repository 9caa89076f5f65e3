#!/bin/sh
# What the report says about a run.
# shellcheck disable=SC2317 # run_tests calls them
. bench/report/tests/lib.sh

test_the_numbers_are_those_of_the_csv() {
  known_run run
  exits 0 gridbench report run
  equal "$(cat out)" 'Report: run/index.html'
  says '| plain | 3rd | 5.00 ms (4.90 ms to 5.20 ms) | 500× (490 to 520) |  | 12,345 | 2.50 MB |' \
    '| turbo | joint 1st | 1.01 µs (990 ns to 1.05 µs) | 1.01× (0.99 to 1.05) |' \
    '| broken | wrong |' '| side 10 | 5.00 ms | not run | not run | **10.0 µs** |' '| exponent | 4.0 |  |  | 1.0 |' \
    '| clever over plain | 2.00× slower (1.92 to 2.08) | 125× (120 to 130) |' \
    '**plain and turbo share the first rank** on easy inputs: plain is undecided (' \
    '- On hard, turbo ranks 1st: it is **500× faster (490 to 520)** than plain.' \
    '- On hard, clever is **125× faster (120 to 130)** than plain.' \
    '> **Failed:** broken (toy) gave a wrong answer' 'up to side 10 and 100 turns'
  for text in 'One idea, added.' 'Rather more.' 'Made-up CPU' '1.2%' 'not times' 'made up for a test'; do
    has run/index.html "$text"
  done
  lacks run/index.html ' src='
}

test_the_plots_say_the_same() {
  known_run run
  exits 0 gridbench report run
  words_in run/toy-heatmap.svg
  has words '1.00×|500×|2.00×|4.00×|1.01×|1.00×|tied 1st|tied 1st|wrong|wrong|'
  words_in run/toy-ideas.svg
  has words '2.00× slower|125×|'
  lacks words turbo
  words_in run/toy-times-hard.svg
  has words '5.00 ms|40.0 µs|wrong|10.0 µs|'
  words_in run/toy-size-hard.svg
  has words '|exponent 4.0; stopped|'
  has words '|exponent 1.0; unchecked|'
  words_in run/toy-memory.svg
  has words '0 B|2.50 MB|1.50 kB|1.50 kB|64 B|64 B|wrong|wrong|'
  for plot in run/*.svg; do matches "$plot" '^<desc>[a-zA-Z].* .*\.</desc>$'; done
}

test_a_label_keeps_its_thousands() {
  known_run run
  edit run/summary.csv 's/,500.0000,490.0000,520.0000,/,1234567,1200000,1300000,/'
  exits 0 gridbench report run
  has run/toy-heatmap.svg '>1,234,567×<'
}

test_the_answer_is_a_ladder() {
  compared_run run
  exits 0 gridbench report run
  equal "$(cat err)" ''
  says '**turbo is the fastest** on easy inputs: **12.0× faster (11.8 to 12.2)** than plain, the plainest.'
  words_in run/toy-ladder.svg
  has words '1×|3.00×|6.00×|12.0×|2.94 to 3.06|5.88 to 6.12|11.8 to 12.2|12.0 µs|4.00 µs|2.00 µs|1.00 µs|'

  # A strategy from outside, with no base, is not the plainest just because it is listed first.
  edit run/catalog.csv 's/,plain,1,The/,plain,2,The/; s/,clever,2,/,clever,3,/; s/,memo,3,\(.*\),plain,/,memo,1,\1,,/'
  edit run/summary.csv '/,memo,/s/,[0-9.]*,[0-9.]*,[0-9.]*,faster,,reference/,,,,,,reference/'
  exits 0 gridbench report run
  says 'than plain, the plainest.'
}

test_builds_come_first_and_face_the_right_way() {
  compared_run run
  exits 0 gridbench report run
  equal "$(grep -m 1 '^## ' run/summary.md)" '## The working tree against old'
  says '- clever is now **1.25× slower (1.23 to 1.28)** on easy.' '- The same machine code: plain.' \
    '- **Not compared**: memo†‡ (new) and broken (new).' '- **Undecided**: clever (on hard).' \
    '| cc -O3 | 6.00 µs **2.00× faster (1.96 to 2.04)** | 5.00 µs **2.50× slower (2.45 to 2.55)** | 4.02 µs the same within 3%' \
    '| not run | wrong |' '> **Failed:** broken crashed' '> **Slower:** clever is 1.25× slower' \
    '> **Warning:** These figures'
  words_in run/toy-builds.svg
  has words 'same code|1.25× slower|undecided|not compared: new|'
  has run/toy-builds-easy.svg 'cc -O3'
}

test_marks_follow_the_figures() {
  compared_run run
  exits 0 gridbench report run
  says '| not counted | not counted |' 'memo†‡ (toy) keeps state' 'clever (toy) leaks up to 64 B'
  for plot in ladder heatmap ideas times-easy memory allocations instructions-easy builds-easy; do
    has "run/toy-$plot.svg" 'memo†‡'
    has "run/toy-$plot.svg" '† keeps state'
  done
  words_in run/toy-allocations.svg
  has words '478,785|478,785|3|3|0|0|not|not|crashed|crashed|counted|counted|'
}

test_the_counts_claim_what_they_show() {
  compared_run run
  exits 0 gridbench report run
  says 'Compared with plain, clever has 7.4× fewer instructions and 12× fewer mispredicted branches.' \
    'goes from 73% to 1%.' 'has about as many instructions' '| plain | 74,000 | 73% | 1,234 | 57 |' \
    'are modelled' 'counted: avx2; timed: avx512'
  words_in run/toy-instructions-easy.svg
  matches words '73% \(allocator\)\|17% [a-z_]+\|10% '
  has run/index.html '<b>80%</b><i>3</i><code>  push(queue, &quot;&lt;/code&gt;&quot;);</code>'
  has run/index.html '<b></b><i>5</i><code>--n;</code>'
  has run/index.html '<b>10%</b><i>2</i><code>static inline'
  lacks run/index.html 'A cold line'
}

# shows_growth EDIT TABLE PLOT
shows_growth() {
  rm -rf run
  known_run run
  edit run/summary.csv "1s/pool/pool,growth/; 2,\$s/\$/,/; /^size.*turbo/$1"
  exits 0 gridbench report run
  says "| exponent | 4.0 |  |  | $2 |"
  words_in run/toy-size-hard.svg
  has words "|$3; unchecked|"
}

test_an_exponent_reads_the_same_everywhere() {
  shows_growth 's/$/1.8 to 2.3/' '1.8 to 2.3' 'exponent 1.8 to 2.3'
  shows_growth 's/$/2/' 2.0 'exponent 2.0'
  shows_growth 's/,1.00,/,-0.10,/' flat flat
}

# repeats GIVEN   prints the words that the report's command would hand to gridbench.
repeats() {
  rm -rf run
  known_run run
  grep -v '^repeat,' "$top/scripts/tests/run-v1/run.csv" >run/run.csv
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

test_a_run_with_no_times_still_has_a_report() {
  known_run run
  edit run/summary.csv '1b
/wrong/!d'
  exits 0 gridbench report run
  has run/index.html 'No strategy has a time.'
}

test_tuning_is_set_against_the_plain_version() {
  compared_run run
  exits 0 gridbench report run
  lacks run/toy-tuned.svg 'what tuning adds'
  edit run/catalog.csv '1s/$/,plain_version/; 1!s/$/,/; /,turbo,/s/$/memo/'
  exits 0 gridbench report run
  has run/toy-tuned.svg 'what tuning adds'
  says '| turbo over memo†‡ | 4.00× (3.92 to 4.08) | 5.05× slower (4.95 to 5.15) |'
}

# sweep_with SPEEDUP...   adds a sweep over a setting of 1, 2, 3...; each is "median,low,high".
sweep_with() {
  rm -rf run
  known_run run
  edit run/catalog.csv '1s/$/,setting_means/; 1!s/$/,/; /,hard,/s/$/knots/'
  edit run/summary.csv '1s/$/,setting/; 1!s/$/,/'
  setting=0
  for speedup; do
    setting=$((setting + 1))
    echo "setting,toy,hard,10,100,plain,ok,100,,,1,,,1,0,0,,,,,,reference,2,$setting"
    echo "setting,toy,hard,10,100,clever,ok,100,,,1.5,,,1,0,0,$speedup,,,reference,2,$setting"
  done >>run/summary.csv
  exits 0 gridbench report run
}

test_a_step_pays_only_from_a_clear_crossing() {
  loss=0.5,0.4,0.6 unclear=1.2,0.8,1.5 gain=3,2.9,3.1
  sweep_with "$loss" "$unclear" "$gain" "$gain"
  says '- clever is faster than plain **from 3 knots**; at 1 it is slower.'
  has run/toy-speedup-hard.svg 'over plain'
  lacks run/toy-setting-hard.svg exponent
  sweep_with "$loss" "$gain" "$gain" "$unclear"
  says 'faster than plain **from 2 to 3 knots**; at 1 it is slower. At 4 it is undecided.'
  sweep_with "$unclear" "$gain" "$gain"
  lacks run/summary.md 'clever is faster than plain'
}

test_the_problem_and_its_failures_are_on_the_page() {
  compared_run run
  printf '%s\n' problem,part,text 'toy,rules,Add them up.' 'toy,example,  1  2' toy,link,https://example.org/1 >run/problems.csv
  printf '%s\n' problem,family,layer,column,row,value toy,easy,cell,0,0,1 toy,easy,cell,1,1,2 toy,easy,mark,1,1, \
    toy,easy,focus,0,0,1 >run/pictures.csv
  printf 'broken crashed with signal 11. To repeat it:\n  gridbench solve toy it.in\n' >run/failures.txt
  echo '7 8 9' >run/failed-toy-broken.in
  exits 0 gridbench report run
  says '# What failed' 'Add them up.' '      1  2' '(<https://example.org/1>)' '(toy-inputs.svg)' \
    '    gridbench solve toy it.in' '    7 8 9'
}

test_the_reference_run_opens() {
  mkdir run
  cp "$top"/results/reference/*.csv run
  exits 0 gridbench report run
  cmp run/summary.md "$top/results/reference/summary.md"
}

run_tests
