# shellcheck shell=sh
# Two small made-up runs. run-v1 is in the first format, and must open in every later version.
# run-compared has builds, a revision, counts, marks and failures.
. scripts/tests/lib.sh

known_run() { cp -R "$top/scripts/tests/run-v1" "$1"; }
compared_run() { cp -R "$top/scripts/tests/run-compared" "$1"; }
says() { for text; do has run/summary.md "$text"; done; }
words_in() { sed -n 's/.*<text>\(..*\)<\/text>.*/\1/p' "$1" | tr '\n' '|' >words; }
