#!/bin/sh
# Builds one strategy as MODULE, and writes the files beside it that README.md lists. The Makefile,
# --add, --build and --against all come here, so the same source and command give the same code.
# Usage: build.sh ROOT SOURCE MODULE COMPILER [FLAG]...   where ROOT has impl/ and the common flags
set -eu
unset CDPATH

fail() {
  printf 'gridbench: %s\n' "$1" >&2
  exit 2
}

absolute() { case $1 in /*) cd "$1" ;; *) cd "./$1" ;; esac && pwd; }
here=$(absolute "$(dirname -- "$0")") root=$(absolute "$1") folder=$(absolute "$(dirname -- "$2")")
source=$folder/${2##*/} module=$3
shift 3
command -v -- "$1" >/dev/null || fail "there is no compiler \"$1\""

newline='
'
strategies=$(sh "$here/strategies.sh" "$folder"/*.c "$source" 2>/dev/null) || :
is_strategy() { case $newline$strategies$newline in *"$newline$1$newline"*) ;; *) false ;; esac; }
is_strategy "$source" || fail "${source##*/} is not a strategy: no line starts with STRATEGY"

# A Mach-O file holds its own name, and keeps its debugging data in a file apart.
case $("$@" -dumpmachine 2>/dev/null) in
  *-apple-* | *-macos*) link='-Wl,-undefined,dynamic_lookup -Wl,-dead_strip -Wl,-install_name,module' ;;
  *) link='-Wl,--build-id=none -Wl,--gc-sections' ;;
esac

# The common flags go before the command's own flags, which can then override them.
pending=$(cat "$root/bench/modules/flags")
for word; do
  shift
  # shellcheck disable=SC2086
  case $word in -*) set -- "$@" $pending && pending= ;; esac
  set -- "$@" "$word"
done
# shellcheck disable=SC2086 # valgrind 3.19 cannot read clang's DWARF 5
set -- "$@" $pending -fPIC -fvisibility=hidden -gdwarf-4 -fmacro-prefix-map="$root/="

parts=$module.parts
rm -rf "$parts" && mkdir -p "$parts/bare"
trap 'rm -rf "$parts"' EXIT
"$@" -I"$root" -MMD -c "$source" -o "$parts/strategy.o" || fail "${source##*/} does not compile"
# With a section for each function, the linker drops the parts of heap.c that only the program uses.
for part in entry vectors watched; do
  "$@" -w -I"$root" -I"$here/../.." -fno-lto -ffunction-sections -fdata-sections -MMD \
    -c "$here/inside/$part.c" -o "$parts/$part.o" || fail "impl/heap.c or impl/isa.c does not compile"
done

# From an archive the linker takes only what is called. Outside impl/, a neighbour can be anything.
${AR:-ar} qcs "$parts/optional.a" "$parts/vectors.o"
count=0
for helper in "$folder"/*.c; do
  object=$parts/helper-$((count += 1)).o
  if [ "${helper##*/}" = problem.c ] || is_strategy "$helper" || grep -qE '(^|[ *])main *\(' "$helper"; then
    continue
  elif "$@" -I"$root" -MMD -c "$helper" -o "$object" 2>"$parts/errors"; then
    ${AR:-ar} qcs "$parts/optional.a" "$object"
  elif [ -f "$folder/problem.c" ]; then
    cat "$parts/errors" >&2
    fail "${helper##*/} does not compile"
  fi
done

# shellcheck disable=SC2086 # it is several words
set -- "$@" -shared $link "$parts/strategy.o" "$parts/entry.o" "$parts/optional.a"
"$@" -lm -o "$parts/module" || fail "${source##*/} does not link"
"$@" -lm -Wl,-S -Wl,-x -o "$parts/bare/module" || fail "${source##*/} does not link"
"$@" "$parts/watched.o" -lm -o "$parts/watched" || fail "${source##*/} does not link"
if command -v dsymutil >/dev/null && [ "$(uname)" = Darwin ]; then
  dsymutil "$parts/module" -o "$module.dSYM"
fi
cat "$parts"/*.d >"$module.sources"
${NM:-nm} -u "$parts/module" >"$module.imports"
# Each is renamed and never overwritten, so a run that has the old file open keeps it.
mv -f "$parts/bare/module" "$module.bare"
mv -f "$parts/watched" "$module.watched"
mv -f "$parts/module" "$module"
