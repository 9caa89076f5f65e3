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

test_a_run_writes_the_promised_files() {
  exits 0 small --rounds 7 --seed 5 --isa portable --strategy cached-groups,bfs-per-move
  has results/latest/summary.csv suite,problem,family,size,steps,strategy,status,median_ns,low_ns,high_ns,ratio,ratio_low,ratio_high,rank,allocations,peak_bytes
  has results/latest/samples.csv suite,problem,family,size,steps,strategy,round,iterations,ns_per_solve
  equal "$(column results/latest/summary.csv strategy)" 'bfs-per-move cached-groups'
  equal "$(column results/latest/summary.csv allocations)" '2 3'
  equal "$(column results/latest/summary.csv peak_bytes)" '80 196'
  equal "$(column results/latest/samples.csv round bfs)" '1 2 3 4 5 6 7'
  equal "$(column results/latest/samples.csv ns_per_solve bfs | tr ' ' '\n' | sort -n | sed -n 4p)" "$(column results/latest/summary.csv median_ns bfs)"
  equal "$(column results/latest/run.csv value '^(format_version|seed|isa|controls),')" '1 5 portable 1'
  has results/latest/catalog.csv 'its score by group number.",bfs-per-move,0'
  equal "$(grep -c '"name": "main/dice/checker/4/1000/bfs-per-move"' results/latest/benchmark.json)" 7
  equal "$(column results/latest/controls.csv strategy | tr ' ' '\n' | uniq -c | xargs)" '7 cached-groups'
  equal "$(column results/latest/samples.csv wall_ns | wc -w | xargs)" 14
  equal "$(cd results/latest && echo *)" 'benchmark.json catalog.csv controls.csv pictures.csv problems.csv run.csv samples.csv sources.csv summary.csv'
  matches out 'bfs-per-move: .*(faster|slower|the same)'
  has out 'Noise floor:'
  lacks out "$(printf '\033')"
  equal "$(sed 's/[^ -~]\{1,2\}/x/g' out | awk 'length > 100')" ''
}

test_own_files_become_families() {
  mkdir other
  echo 2 3 7 1 2 3 6 5 4 | tee '=a,"b".in' >'other/=a,"b".in'
  exits 0 gridbench run --quick --problem dice --input '=a,"b".in' --input other/* --out run
  has run/summary.csv "main,dice,\"'=a,\"\"b\"\".in\",3,7,bfs-per-move,ok,"
  has run/summary.csv '.in (2)",3,7,'
  has run/benchmark.json '=a,\"b\".in'
  has out 'branch predictor can learn it'
  long=a-name-that-is-far-too-long-for-any-heading-in-a-table
  tee "$long"-1.in <'=a,"b".in' >"$long"-2.in
  exits 0 gridbench run --quick --problem dice --input "$long"-1.in --input "$long"-2.in --out run
  has out 'table-1.in: size'
  has out 'table-2.in: size'
}

test_faults_are_named_and_contained() {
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
  set -- --steps 1000000000000 --out run
  exits 0 unlucky cached-groups,cycle-skip "$@"
  equal "$(column run/summary.csv status) $(column run/summary.csv checked ,ok,)" 'too-slow ok unchecked'
  has out 'Unchecked'
  exits 1 unlucky narrow-total,crashes,cycle-skip "$@"
  equal "$(column run/summary.csv status)" 'ok wrong ok'
  equal "$(column run/summary.csv checked ,ok,)" 'peers peers'
  exits 1 unlucky narrow-total,crashes "$@"
  equal "$(column run/summary.csv status)" 'ok wrong'
  refuses 'is in the --out folder' gridbench run --problem dice --input run/failed-*.in --out run
}

test_only_a_real_lack_of_memory_is_status_2() {
  export ASAN_OPTIONS=allocator_may_return_null=1
  refuses 'out of memory' unlucky greedy --out run
  has err 'greedy needs more'
  [ ! -e run ]
  exits 1 unlucky exits,negative-size,cycle-skip --out run
  equal "$(column run/summary.csv status)" 'crashed crashed ok'
}

test_out_takes_only_an_earlier_run() {
  exits 0 small --out run --report
  exits 0 small --out run --strategy cycle-skip
  equal "$(column run/summary.csv strategy)" cycle-skip
  [ ! -e run/index.html ]
  [ ! -e results ]
  echo mine >run/dice-notes.svg
  before=$(fingerprint run)
  refuses 'holds "dice-notes.svg"' small --out run
  equal "$(fingerprint run)" "$before"
  refuses 'cannot write to run/run.csv' small --out run/run.csv
}

test_a_kill_or_a_full_disk_harms_no_run() {
  exits 0 small
  latest=$(readlink results/latest)
  before=$(fingerprint results/latest)
  for signal in TERM KILL; do
    for out in '' results/latest; do
      rm -f log
      gridbench run --problem dice --rounds 5000 ${out:+--out $out} 2>log &
      await grep -q 'dice: random' log
      [ -z "$out" ] || refuses 'another run is writing' small --out "$out"
      kill -s "$signal" $!
      wait $! && complain 'it ended well'
    done
  done
  refuses 'cannot write' sh -c 'ulimit -f 1; exec "$@"' - gridbench run --quick --problem dice --size 4 --pool 4
  equal "$(readlink results/latest)" "$latest"
  equal "$(fingerprint results/latest)" "$before"
  equal "$(find results -name run.csv)" "results/$latest/run.csv"
}

test_two_runs_at_once_keep_apart() {
  small --seed 11 >/dev/null &
  small --seed 12 >/dev/null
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
