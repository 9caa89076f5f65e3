#!/bin/sh
# Sweeps, and families with a setting.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/lib.sh

dice() { gridbench run --quick --problem dice --strategy cached-groups,cycle-skip --pool 2 --out run "$@"; }
cell() { column run/summary.csv "$1" "$2.*,cycle-skip,"; }

test_the_usual_sweeps_pass_the_limits_and_start_at_one_step() {
  exits 0 dice --family random,blocks
  equal "$(cell size ^size)" '6 20 43'
  equal "$(cell steps ^steps)" '1 100 1000 3162'
  equal "$(cell setting ^setting | cut -d ' ' -f 1)/$(cell exponent ^setting | xargs)" 1/
  exits 0 gridbench run --quick --problem blizzard --strategy simd-regroup --pool 2 --out run
  equal "$(column run/summary.csv steps ^setting,blizzard,chain | tr ' ' '\n' | sort -u)" 1
  equal "$(column run/summary.csv family ^main)" 'random sparse cascade empty'
}

test_the_users_own_values_replace_them() {
  exits 0 dice --family checker --sweep size=9,5,17,9 --sweep steps=1,2,5 --sweep blocks=1,4,16
  equal "$(cell size ^size,dice,checker)/$(cell steps ^steps,dice,checker)" '5 9 17/1 2 5'
  equal "$(cell setting ^setting,dice,blocks)" '1 4 16'
  equal "$(cell suite '' | wc -w | xargs)" 10
  equal "$(grep -c 'setting/dice/blocks:4/20/1000/cycle-skip' run/benchmark.json)" 6
  matches run/catalog.csv '^family,dice,blocks,.*cells in a group'
  matches out ' 1 +4 +16$'
}

test_nothing_is_too_slow_until_it_has_been_tried() {
  export GRIDBENCH_PATIENCE=0.3
  exits 0 dice --family random --sweep size=23,24,1000
  equal "$(cell status ^size)" 'ok ok ok'
  exits 0 dice --family random --sweep steps=10,100,100000000000,1000000000000
  equal "$(column run/summary.csv status '^steps.*0,cached-groups,[ot]')" 'ok ok too-slow too-slow'
  equal "$(cell status ^steps)" 'ok ok ok ok'
  equal "$(cell exponent_to ^steps | cut -d ' ' -f 1)" 1000000000000
}

test_a_setting_is_written_wherever_a_family_is() {
  exits 0 dice --family blocks:4,blocks:100,blocks:4 --no-scaling
  equal "$(cell family ^main)/$(cell setting ^main)" 'blocks:4 blocks:100/4 100'
  gridbench gen dice blocks:1 >small
  gridbench gen dice blocks:400 >large
  [ "$(gridbench solve dice large)" -gt $((30 * $(gridbench solve dice small))) ]
  exits 0 gridbench check blizzard --family chain:7 --pool 2 --strategy flat-array
  has out '2 of chain:7'
  exits 0 gridbench list
  has out 'blocks:N'
}

test_what_cannot_be_swept_is_refused() {
  refuses 'from 2 to 1000, not "1001"' dice --sweep size=5,1001
  refuses 'not ""' dice --sweep size=5,
  refuses 'from 1 to 400, not "401"' dice --sweep blocks=401
  refuses 'choose from: size, steps, blocks' dice --sweep random=1
  refuses 'AXIS=V1,V2' dice --sweep size
  refuses 'size twice' dice --sweep size=5 --sweep size=9
  refuses 'at most 100 points' dice --sweep "steps=$(seq 99 | xargs | tr ' ' ,)" --sweep size=5,9
  refuses 'cannot go with --no-scaling' dice --sweep size=5 --no-scaling
  refuses 'for one problem' gridbench run --sweep size=5
  refuses 'odd number' gridbench run --problem blizzard --sweep size=4
  refuses 'at size 3, blocks:N takes a whole number from 1 to 9' dice --family blocks:16 --sweep size=3,9
  refuses 'random has no setting' gridbench gen dice random:3
  refuses 'not "0"' gridbench gen dice blocks:0
  [ ! -e run ]
}

run_tests
