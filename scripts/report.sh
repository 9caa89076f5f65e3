#!/bin/sh
# Draws a run's plots, index.html and summary.md from its CSV files, which it never changes.
# Usage: report.sh DIR [FORMATS]   FORMATS is png, pdf or both, with a comma: copies of each plot
set -eu
unset CDPATH
export LC_ALL=C

fail() {
  printf 'gridbench: %s\n' "$1" >&2
  exit 2
}

case ${2:-} in
  '' | png | pdf | png,pdf | pdf,png) ;;
  *) fail "--format takes png, pdf or png,pdf, not \"$2\"" ;;
esac
[ -z "${2:-}" ] || command -v rsvg-convert >/dev/null ||
  fail '--format needs rsvg-convert (Debian: apt-get install librsvg2-bin; Homebrew: librsvg)'
formats=$(echo "${2:-}" | tr , ' ')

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
for part in text csv model phrases findings canvas plots sweeps counts builds document trust page
do cat "$parts/$part.awk"; done >program
awk -f program || exit 2

while read -r kind name; do
  if ! gnuplot -d "./$name.layout" "$scripts/plots/style.gp" "$scripts/plots/$kind.gp" \
    "$scripts/plots/words.gp" </dev/null >drawn 2>log ||
    ! awk -v name="$name" -f "$parts/svg.awk" drawn >"./$name.svg"; then
    cat log >&2
    fail "the plot $name.svg failed or came out empty; the CSV files in $RUN are unharmed"
  fi
  for format in $formats; do
    rsvg-convert --format "$format" --zoom 3 --output "./$name.$format" "./$name.svg" ||
      fail "rsvg-convert could not make $name.$format"
  done
done <plots

STYLE=$parts/page.css awk '
  /^<!--include / { file = $2 == "page.css" ? ENVIRON["STYLE"] : $2
                    while ((getline line < file) > 0) print line
                    next }
  { print }' page >index.html || fail "cannot write to $RUN"

# The manifest tells `--out` which files are gridbench's own, and so may be replaced.
set -- index.html summary.md
for format in svg $formats; do set -- "$@" ./*."$format"; done
{ printf '%s\n' "$@"; cat ../.manifest 2>/dev/null || :; } | sed 's|^\./||' | sort -u >.manifest
mv .manifest "$@" .. || fail "cannot write to $RUN"
printf 'Report: %s/index.html\n' "$RUN"
