#!/bin/sh
# `gridbench run`: its files, its faults, and what it must never harm. No test here asserts a speed.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/lib.sh

small() { gridbench run --quick --problem dice --family checker --size 4 --pool 4 "$@"; }
# unlucky STRATEGIES FLAG...   enters those of them that are in bench/tests/dice/.
unlucky() {
  names=$1
  shift
  for name in $(echo "$names" | tr , ' '); do
    [ ! -f "$top/bench/tests/dice/$name.c" ] || set -- "$@" --add "$top/bench/tests/dice/$name.c"
  done
  gridbench run --quick --problem dice --family random --steps 777 --pool 4 --strategy "$names" "$@"
}
fingerprint() { (cd "$1" && find . -type f -exec cksum {} + | sort); }

test_a_run_writes_the_promised_files_smoke() {
  exits 0 small --rounds 7 --seed 5 --isa portable --strategy cached-groups,bfs-per-move
  has results/latest/summary.csv suite,problem,family,size,steps,strategy,status,median_ns,low_ns,high_ns,ratio,ratio_low,ratio_high,rank,allocations,peak_bytes
  has results/latest/samples.csv suite,problem,family,size,steps,strategy,round,iterations,ns_per_solve
  equal "$(column results/latest/summary.csv strategy)" 'bfs-per-move cached-groups'
  equal "$(column results/latest/summary.csv allocations)" '2 3'
  equal "$(column results/latest/summary.csv peak_bytes)" '80 196'
  equal "$(column results/latest/samples.csv round bfs)" '1 2 3 4 5 6 7'
  equal "$(column results/latest/samples.csv ns_per_solve bfs | tr ' ' '\n' | sort -n | sed -n 4p)" "$(column results/latest/summary.csv median_ns ,bfs-per-move,ok)"
  equal "$(column results/latest/run.csv value '^(format_version|seed|isa|controls),')" '3 5 portable 1'
  has results/latest/catalog.csv 'its score by group number.",bfs-per-move,0'
  equal "$(grep -c '"name": "main/dice/checker/4/1000/bfs-per-move"' results/latest/benchmark.json)" 7
  equal "$(column results/latest/controls.csv strategy | tr ' ' '\n' | uniq -c | xargs)" '7 cached-groups'
  equal "$(column results/latest/samples.csv wall_ns | wc -w | xargs)" 14
  equal "$(column results/latest/summary.csv base)" ' bfs-per-move'
  equal "$(column results/latest/samples.csv stage | tr ' ' '\n' | sort -u)" main
  lacks out "$(printf '\033')"
  equal "$(sed 's/[^ -~]\{1,2\}/x/g' out | awk 'length > 80')" ''
}

test_own_files_become_families() {
  mkdir other
  echo 2 3 7 1 2 3 6 5 4 | tee '=a,"b".in' ' random' >'other/=a,"b".in'
  exits 0 gridbench run --quick --problem dice --strategy bfs-per-move,cycle-skip --input '=a,"b".in' --input other/* \
    --input './ random' --family random --pool 4 --out run --report
  has run/summary.csv "main,dice,\"'=a,\"\"b\"\".in\",3,7,bfs-per-move,ok,"
  has run/summary.csv '.in (2)",3,7,'
  has run/benchmark.json '=a,\"b\".in'
  has run/index.html 'branch predictor can learn an input'
  equal "$(grep -c '^main,.*,cycle-skip,ok,' run/summary.csv)" 4
}

test_faults_are_named_and_contained() {
  export GRIDBENCH_PATIENCE=0.1
  exits 1 unlucky crashes,hangs,drifts,square-only,cycle-skip --out 'a run'
  equal "$(column 'a run/summary.csv' strategy)" 'crashes drifts hangs square-only cycle-skip'
  equal "$(column 'a run/summary.csv' status)" 'crashed wrong hung wrong ok'
  equal "$(column 'a run/summary.csv' median_ns 'wrong|crashed|hung')" '   '
  equal "$(column 'a run/samples.csv' strategy | tr ' ' '\n' | sort -u)" cycle-skip
  equal "$(sed 1q 'a run/failed-dice-crashes.in')" '20 2 777'
  cp out said
  for name in crashes drifts; do
    repeat=$(grep -e "--strategy $name " 'a run/failures.txt' | sed 1q)
    has said "$repeat"
    exits 1 eval "$repeat"
  done
  has out 'drifts: wrong'
}

test_slow_beyond_the_limits_is_no_failure() {
  export GRIDBENCH_PATIENCE=0.3
  set -- --steps 1000000000000 --pool 2 --out run
  exits 0 unlucky cached-groups,cycle-skip "$@"
  equal "$(column run/summary.csv status) $(column run/summary.csv checked ,ok,)" 'too-slow ok unchecked'
  matches out '[Uu]nchecked'
  exits 1 unlucky narrow-total,lap-count "$@"
  equal "$(column run/summary.csv status ,narrow-total,) $(column run/summary.csv checked ,ok,)" 'wrong peers'
  has run/failures.txt "where cycle-skip answered"
  refuses 'is in the --out folder' gridbench run --problem dice --input run/failed-*.in --out run
}

test_only_a_real_lack_of_memory_is_status_2() {
  export ASAN_OPTIONS=allocator_may_return_null=1
  refuses 'greedy needs more' unlucky greedy --out run
  [ ! -e run ]
  exits 1 unlucky exits,negative-size,cycle-skip --out run
  equal "$(column run/summary.csv status)" 'crashed crashed ok'
}

test_out_takes_only_an_earlier_run() {
  exits 0 small --out run --report --strategy lap-count,cycle-skip
  exits 0 small --out run --strategy cycle-skip
  equal "$(column run/summary.csv strategy)" cycle-skip
  [ ! -e run/index.html ]
  [ ! -e results ]
  echo mine >run/dice-notes.svg
  before=$(fingerprint run)
  refuses 'holds "dice-notes.svg"' small --out run
  equal "$(fingerprint run)" "$before"
  refuses run/run.csv small --out run/run.csv
}

test_a_kill_or_a_full_disk_harms_no_run() {
  exits 0 small --strategy cycle-skip
  latest=$(readlink results/latest)
  before=$(fingerprint results/latest)
  for signal in TERM KILL; do
    rm -f log
    gridbench run --problem dice --strategy cycle-skip --pool 4 --rounds 5000 --out results/latest 2>log &
    await grep -q 'no wrong answer' log
    refuses 'another' small --out results/latest
    refuses 'another' gridbench report results/latest
    kill -s "$signal" $!
    wait $! && complain 'it ended well'
  done
  refuses 'cannot write' sh -c 'ulimit -f 1; exec "$@"' - gridbench run --quick --problem dice --size 4 --pool 4 --strategy cycle-skip
  equal "$(readlink results/latest)" "$latest"
  equal "$(fingerprint results/latest)" "$before"
  equal "$(find results -name run.csv)" "results/$latest/run.csv"
}

# The strategy never ends at 777 steps, so the run stays in its sweep until it is interrupted.
interrupt_after_the_ranking() {
  rm -f ranking
  gridbench run --quick --add "$top/bench/tests/dice/hangs.c" --strategy cycle-skip --family random --pool 4 \
    --sweep size=3,4 --sweep steps=777 "$@" >ranking 2>said &
  await grep -q cycle-skip ranking
  kill -s TERM $!
  wait $! && complain 'it ended well'
  partial=$(sed -n 's/.* saved in \(.*\), and marked as partial.*/\1/p' said)
  equal "$(column "$partial/run.csv" value ^partial,)" 1
  equal "$(column "$partial/summary.csv" status ^main)" 'ok ok'
  lacks "$partial/summary.csv" ,777,
}

test_an_interrupt_saves_a_partial_run_and_replaces_none() {
  exits 0 small --strategy cycle-skip
  latest=$(readlink results/latest)
  before=$(fingerprint results/latest)
  interrupt_after_the_ranking
  interrupt_after_the_ranking --out results/latest
  equal "$(readlink results/latest)" "$latest"
  equal "$(fingerprint results/latest)" "$before"
  exits 0 gridbench report "$partial"
  has "$partial/summary.md" partial
}

test_a_fault_in_a_sweep_withdraws_the_times() {
  exits 1 gridbench run --quick --add "$top/bench/tests/dice/crashes.c" --strategy cycle-skip --family random --pool 4 \
    --sweep steps=1,777 --out run
  equal "$(column run/summary.csv status ,crashes,)/$(column run/summary.csv median_ns ,crashes, | xargs)" 'crashed crashed crashed/'
  tail -n 3 out >last
  matches last '^crashes .*withdrawn'
}

test_the_default_output_is_one_screen() {
  exits 0 gridbench run --rounds 6 --pool 2 --no-scaling
  [ "$(cat out err | wc -l)" -le 35 ] || complain "$(cat out err)"
  equal "$(sed 's/[^ -~]\{1,2\}/x/g' out | awk 'length > 80')" ''
  lacks out cascade
  exits 0 gridbench run --rounds 6 --pool 2 --no-scaling --problem blizzard --strategy cut-waves,simd-regroup --full
  has out cascade
}

test_two_runs_at_once_keep_apart() {
  small --strategy cycle-skip --seed 11 >/dev/null &
  small --strategy cycle-skip --seed 12 >/dev/null
  wait $!
  equal "$(cat results/runs/*/run.csv | tr -d '\r' | grep ^seed | sort | xargs)" 'seed,11 seed,12'
}

test_the_environment_changes_nothing() {
  export V=9 BENCHMARK_FILTER=none BENCHMARK_LIST_TESTS=true BENCHMARK_DRY_RUN=true BENCHMARK_OUT=stray
  exits 0 small --out run --strategy cycle-skip
  equal "$(column run/samples.csv round)" '1 2 3 4 5 6 7 8 9'
  [ ! -e stray ]
  lacks err 'Running'
}

test_too_few_rounds_claim_nothing() {
  exits 0 small --rounds 3 --out run --strategy bfs-per-move,cycle-skip --report
  equal "$(column run/summary.csv rank)/$(column run/summary.csv low_ns)" '1 1/ '
  has out 'no intervals'
}

run_tests
