#!/bin/sh
# `make compilers`: each problem's first family, under two compilers at four levels.
# Usage: compilers.sh GRIDBENCH [FLAG]...
set -eu

gridbench=$1
shift
for compiler in gcc clang; do
  if ! command -v $compiler >/dev/null; then
    echo "$compiler is not installed, so it is left out" >&2
    continue
  fi
  for flags in -O0 -O2 -O3 '-O3 -march=native'; do set -- "$@" --build "$compiler $flags"; done
done
problem=$(printf '%s\n' "$@" | sed -n '/^--problem$/{n;p;}; s/^--problem=//p')
families=$("$gridbench" list | awk -v only="$problem:" '
  /^[^ ]/ { wanted = only == ":" || only == $1 }
  first && wanted { printf "%s%s", count++ ? "," : "", $1 }
  { first = $0 == "  families" }')
case " $* " in *' --family'* | *' --input'*) ;; *) set -- --family "$families" "$@" ;; esac
exec "$gridbench" run --report --no-scaling "$@"
