#!/bin/sh
# What was written against a release, or saved by one, still works. Its folder here never changes.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/copy.sh

release=$top/scripts/tests/release-1.0.0

test_its_run_opens_with_every_plot() {
  cp -R "$release/run" run
  exits 0 gridbench report run
  grep -E '[.](svg|html|md)$' "$release/run/.manifest" >promised
  equal "$(wc -l <promised | xargs)" 27
  while read -r file; do [ -s "run/$file" ] || complain "there is no $file"; done <promised
  has run/index.html '17.2 ms'
  for file in "$release"/run/*.csv; do cmp "$file" "run/${file##*/}"; done
}

test_its_columns_keep_their_places() {
  exits 0 gridbench run --quick --problem dice --family checker --size 4 --pool 2 --out run
  for file in summary.csv samples.csv catalog.csv run.csv; do
    matches "run/$file" "^$(sed 1q "$release/run/$file" | tr -d '\r')"
  done
  cut -d, -f1 "$release/run/run.csv" | while read -r key; do matches run/run.csv "^$key,"; done
}

test_its_recipes_and_strategies_still_work() {
  unpack_a_copy
  follow_recipes "$release/recipes.md" "$release/recipes.md"
  copies=
  for file in "$release"/*/*.c; do
    name=my-${file##*/} folder=${file%/*}
    cp "$file" "impl/${folder##*/}/$name"
    copies=$copies,${name%.c}
  done
  export CFLAGS=-O1
  exits 0 make -j2 bench ARGS="--quick --no-scaling --pool 2 --strategy memo-cells,running-sum$copies --family stripes,digits,random"
  lacks err warning
  equal "$(column results/latest/summary.csv status | tr ' ' '\n' | uniq -c | xargs)" '16 ok'
  recipe "$release/recipes.md" '# Did my change make it faster?' | sed 's/--no-scaling/& --quick --pool 2/' >compare
  exits 0 sh -e compare
  equal "$(column results/latest/summary.csv strategy ,random,)" 'cached-groups mine'
}

run_tests
