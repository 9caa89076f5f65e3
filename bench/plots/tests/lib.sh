# shellcheck shell=sh
. scripts/tests/lib.sh

# Two small made-up runs. The second has builds, a revision, counts, marks and failures.
known_run() { cp -R "$top/bench/run/tests/saved/made-up-1.0.0" run; }
compared_run() { cp -R "$top/bench/run/tests/saved/made-up-1.1.0" run; }
draw() { exits 0 gridbench report run; }

# cells PLOT COLUMN [PATTERN]
cells() { column "run/plots/toy-$1.csv" "$2" "${3:-.}"; }

# shows PLOT TEXT...   The plot has these words, which may be wrapped.
shows() {
  sed -n 's/.*<text>\(..*\)<\/text>.*/\1/p; s/.*<tspan[^>]*>\(..*\)<\/tspan>.*/\1/p' "run/toy-$1.svg" | tr '\n' ' ' >words
  shift
  for text; do has words "$text"; done
}

# add_column FILE NAME [PATTERN VALUE]...   Other rows get an empty cell.
add_column() {
  file=run/$1
  edit "$file" "1s/\$/,$2/; 1!s/\$/,/"
  shift 2
  while [ $# -gt 0 ]; do
    edit "$file" "/$1/s/\$/$2/"
    shift 2
  done
}
