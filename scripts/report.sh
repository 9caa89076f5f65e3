#!/bin/sh
# Draws a run's plots, index.html and summary.md from its CSV files, which it never changes.
# Usage: report.sh DIR
set -eu
unset CDPATH
export LC_ALL=C

fail() {
  printf 'gridbench: %s\n' "$1" >&2
  exit 2
}

scripts=$(cd "$(dirname "$0")" && pwd)
case $1 in /*) folder=$1 ;; *) folder=./$1 ;; esac
export RUN="${1%/}"
[ -d "$folder" ] || fail "there is no folder $RUN; \`make bench\` or \`gridbench run\` makes a run"
cd "$folder" || exit 2
for file in run.csv catalog.csv summary.csv samples.csv; do
  [ -r $file ] || fail "$RUN is not a complete run: cannot read its $file"
  iconv -f UTF-8 -t UTF-8 <$file >/dev/null 2>&1 ||
    fail "$RUN/$file is not UTF-8 text; save it as \"CSV UTF-8\""
done
command -v gnuplot >/dev/null ||
  fail "the plots need gnuplot (Debian: apt-get install gnuplot-nox); the CSV files are in $RUN"

# Everything is made out of sight, so that a failure leaves an earlier report as it was.
work=$(mktemp -d "$PWD/.partial-report.XXXXXX") || fail "cannot write to $RUN"
trap 'rm -rf "$work"' EXIT
trap 'exit 2' HUP INT QUIT TERM
cd "$work"

parts=$scripts/report
awk -f "$parts/text.awk" -f "$parts/csv.awk" -f "$parts/model.awk" -f "$parts/canvas.awk" \
  -f "$parts/plots.awk" -f "$parts/document.awk" -f "$parts/page.awk" || exit 2

while read -r kind name; do
  if ! gnuplot -d "./$name.layout" "$scripts/plots/style.gp" "$scripts/plots/$kind.gp" \
    "$scripts/plots/words.gp" </dev/null >drawn 2>log ||
    ! awk -v name="$name" -f "$parts/svg.awk" drawn >"./$name.svg"; then
    cat log >&2
    fail "the plot $name.svg failed or came out empty; the CSV files in $RUN are unharmed"
  fi
done <plots

STYLE=$parts/page.css awk '
  /^<!--include / { file = $2 == "style" ? ENVIRON["STYLE"] : "./" $2 ".svg"
                    while ((getline line < file) > 0) print line
                    next }
  { print }' page >index.html || fail "cannot write to $RUN"

# The manifest tells `--out` which files are gridbench's own, and so may be replaced.
printf '%s\n' index.html summary.md ./*.svg | sed 's|^\./||' >made
{ cat made; [ ! -f ../.manifest ] || cat ../.manifest; } | sort -u >.manifest
mv .manifest index.html summary.md ./*.svg .. || fail "cannot write to $RUN"
printf 'Report: %s/index.html\n' "$RUN"
