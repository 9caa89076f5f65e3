#!/bin/sh
# Unpacks a revision in FOLDER, without touching the working tree or the index, and asks its Makefile
# how it builds. FOLDER then has these files:
#   commit, strategies     the commit's short name; a line PROBLEM/STRATEGY for each strategy
#   command, link-flags    the compiler and its flags, a word on each line; LDFLAGS and LDLIBS
#   commands/P/S           the command for one strategy, where the Makefile builds modules
# Usage: revision.sh ROOT REVISION FOLDER ['environment NAME=VALUE' | 'command NAME=VALUE']...
set -eu
unset CDPATH

fail() {
  printf 'gridbench: --against %s: %s\n' "$revision" "$1" >&2
  exit 2
}

here=${0%/*} root=$1 revision=$2 folder=$3
shift 3
command -v git >/dev/null || fail 'this needs git'
if [ -f "$root/Makefile" ]; then
  cd "$root"
else
  cd "./$(git rev-parse --show-cdup 2>/dev/null)"
  echo "gridbench: this installed copy compares the strategies that it was installed with, not those in $PWD" >&2
fi
git rev-parse --git-dir >/dev/null || fail "$PWD is not a git checkout"
commit=$(git rev-parse --verify --quiet --end-of-options "$revision^{commit}") ||
  fail 'git knows no such revision (a shallow clone may have to fetch it)'
[ "$(git ls-tree --name-only "$commit" impl inputs | wc -l)" -eq 2 ] || fail 'it has no impl/ and inputs/'
mkdir "$folder"
# shellcheck disable=SC2046 # these names have no spaces
git archive -o "$folder/tar" "$commit" $(git ls-tree --name-only "$commit" impl inputs Makefile bench scripts) ||
  fail 'git cannot unpack it'
git rev-parse --short "$commit" >"$folder/commit"
cd "$folder"
tar -xf tar --exclude=tests
rm tar
sh "$here/strategies.sh" impl/*/*.c | sed 's|^impl/||; s|\.c$||' >strategies
[ -f Makefile ] || exit 0

# The revision's make gets the variables that the user gave to today's, in the same way.
unset CC CPPFLAGS CFLAGS LDFLAGS LDLIBS BUILD MAKEFLAGS MFLAGS MAKELEVEL GNUMAKEFLAGS
for given; do
  shift
  case $given in environment*) export "${given#* }" ;; *) set -- "$@" "${given#* }" ;; esac
done
cat >question.mk <<'END'
question: $(MODULES)
	COMMAND $(CC) $(CPPFLAGS) $(CFLAGS)
	COMMON $(filter-out -I.,$(LANGUAGE)) $(ALIGNMENT)
	LINK $(strip $(LDFLAGS) $(LDLIBS))
END
make -n -f Makefile -f question.mk question "$@" >answer || fail 'make cannot read its Makefile'

words() { eval "printf '%s\n' $1"; }
words "$(sed -n 's/^COMMAND //p' answer)" >./command
sed -n 's/^LINK *//p' answer >link-flags
mkdir -p bench/modules
[ -f bench/modules/flags ] || sed -n 's/^COMMON //p' answer >bench/modules/flags
sed -n 's|.*sh bench/modules/build.sh \. impl/\([^ ]*\)\.c [^ ]* |\1 |p' answer | while read -r strategy command; do
  mkdir -p "commands/${strategy%/*}"
  words "$command" >"commands/$strategy"
done
