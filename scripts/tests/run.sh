#!/bin/sh
# Runs cmocka programs and test scripts, two at a time, and adds their results up.
# Usage: run.sh TEST...   from the top folder, with BUILD in the environment
set -u

logs=$(mktemp -d)
trap 'rm -rf "$logs"' EXIT
trap 'exit 2' HUP INT TERM
export logs

# shellcheck disable=SC2016 # the inner shell expands these
printf '%s\n' "$@" | xargs -n 1 -P 2 sh -c '
  log=$logs/$(echo "$0" | tr / _)
  case $0 in *.sh) sh "$0" ;; *) "$0" ;; esac >"$log" 2>&1 </dev/null || echo "[  BROKEN  ] $0" >>"$log"
  grep -Ev "^\[(=+| RUN +|  PASSED  )\]" "$log"; true'

# A program that died counts as one failure, unless it had already named its own.
awk 'FNR == 1 { named = 0 }
     /^\[       OK \]/ { passed++ }
     /^\[  SKIPPED \]/ { skipped++ }
     /^\[  FAILED  \] [a-z]/ && !seen[FILENAME, $0]++ { failed++; named = 1 }
     /^\[  BROKEN  \]/ && !named { failed++ }
     END { printf "%d passed, %d failed%s\n", passed, failed, skipped ? ", " skipped " skipped" : ""
           exit failed || !passed }' "$logs"/*
