#!/bin/sh
# Draws a run's plots, index.html and summary.md: `gridbench report`, by the gridbench that this
# script came with.
# Usage: report.sh DIR [FORMATS]   FORMATS is png, pdf or both, with a comma: copies of each plot
set -eu
unset CDPATH

case $0 in */*) root=$(cd "${0%/*}/.." && pwd) ;; *) root=$(cd .. && pwd) ;; esac
case ${BUILD:=build} in /*) built=$BUILD ;; *) built=$root/$BUILD ;; esac
[ -f "$root/Makefile" ] || built=$root/../../bin # installed, in PREFIX/share/gridbench

# The `report` of gridbench 1.1.0 and earlier runs this script. So a call from within it means that
# the program is that old: build it again, once. A current build keeps the flags it was made with.
if [ "${GRIDBENCH_REPORT_CALLER:-}" = rebuilt ]; then
  echo "report.sh: $built/gridbench is from an earlier release; build or install it again" >&2
  exit 2
elif [ -n "${GRIDBENCH_REPORT_CALLER:-}" ] || [ ! -x "$built/gridbench" ]; then
  [ ! -f "$root/Makefile" ] || make -C "$root" BUILD="$BUILD" >&2 || exit 2
  export GRIDBENCH_REPORT_CALLER=rebuilt
else
  export GRIDBENCH_REPORT_CALLER=as-found
fi

[ -z "${2:-}" ] || exec "$built/gridbench" report --format "$2" -- "$1"
exec "$built/gridbench" report -- "${1:-}"
