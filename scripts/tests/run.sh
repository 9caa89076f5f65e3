#!/bin/sh
# Runs cmocka programs and the single tests of test scripts, one on each core, and adds their results up.
# Usage: run.sh TEST...   from the top folder, with BUILD in the environment
set -u

logs=$(mktemp -d)
trap 'rm -rf "$logs"' EXIT
trap 'exit 2' HUP INT TERM
export logs XDG_CACHE_HOME="$logs/.cache"

# Prints a file and a test's name on each line. A cmocka program is run whole.
jobs_in() {
  for file; do
    case $file in
      *.sh) sed -n "s|^\(test_[a-z0-9_]*${ONLY:-}[a-z0-9_]*\)().*|$file \1|p" "$file" ;;
      *) echo "$file all" ;;
    esac
  done
}

# shellcheck disable=SC2016 # the inner shell expands these
jobs_in "$@" | xargs -n 2 -P "$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)" sh -c '
  log=$logs/$(echo "$0-$1" | tr / _)
  case $0 in *.sh) ONE_TEST=$1 sh "$0" ;; *) "$0" ;; esac >"$log" 2>&1 </dev/null || echo "[  BROKEN  ] $0" >>"$log"
  grep -Ev "^\[(=+| RUN +|  PASSED  )\]" "$log"; true'

# A program that died counts as one failure, unless it had already named its own.
awk 'FNR == 1 { named = 0 }
     /^\[       OK \]/ { passed++ }
     /test\(s\), listed below/ { next }
     /^\[  SKIPPED \]/ && !seen[FILENAME, $0]++ { skipped++ }
     /^\[  FAILED  \] [a-z]/ && !seen[FILENAME, $0]++ { failed++; named = 1 }
     /^\[  BROKEN  \]/ && !named { failed++ }
     END { printf "%d passed, %d failed%s\n", passed, failed, skipped ? ", " skipped " skipped" : ""
           exit failed || !passed }' "$logs"/*
