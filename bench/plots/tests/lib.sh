# shellcheck shell=sh
. scripts/tests/lib.sh

# Two small made-up runs. The second has builds, a revision, counts, marks and failures.
known_run() { cp -R "$top/bench/plots/tests/runs/known" run; }
compared_run() { cp -R "$top/bench/plots/tests/runs/compared" run; }
draw() {
  exits 0 gridbench report run
  equal "$(cat err)" ''
}

# cells PLOT COLUMN [PATTERN]
cells() { column "run/plots/toy-$1.csv" "$2" "${3:-.}"; }

# shows PLOT TEXT...   The plot has these words, which may be wrapped.
shows() {
  sed -n 's/.*<text>\(..*\)<\/text>.*/\1/p; s/.*<tspan[^>]*>\(..*\)<\/tspan>.*/\1/p' "run/toy-$1.svg" | tr '\n' ' ' >words
  shift
  for text; do has words "$text"; done
}

# set_cells FILE PATTERN COLUMN=VALUE...   in the rows that match, which must have no quoted field.
set_cells() {
  file=run/$1 pattern=$2
  shift 2
  for cell; do
    awk -F, -v OFS=, -v pattern="$pattern" -v name="${cell%%=*}" -v value="${cell#*=}" '
      NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) at = i; if (!at) exit 1 }
      NR > 1 && $0 ~ pattern { $at = value }
      { print }' "$file" >edited
    mv edited "$file"
  done
}
