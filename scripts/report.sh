#!/bin/sh
# Draws a run's plots, index.html and summary.md: `gridbench report`, by the gridbench that this
# script came with. In a checkout, it first builds the program if that is missing.
# Usage: report.sh DIR [FORMATS]   FORMATS is png, pdf or both, with a comma: copies of each plot
set -eu
unset CDPATH

root=$(cd "$(dirname -- "$0")/.." && pwd)
case ${BUILD:=build} in /*) built=$BUILD ;; *) built=$root/$BUILD ;; esac
if [ ! -f "$root/Makefile" ]; then
  built=$root/../../bin # installed, in PREFIX/share/gridbench
elif [ ! -x "$built/gridbench" ]; then
  make -C "$root" BUILD="$BUILD" >&2 || exit 2
fi

[ -z "${2:-}" ] || exec "$built/gridbench" report --format "$2" -- "$1"
exec "$built/gridbench" report -- "${1:-}"
