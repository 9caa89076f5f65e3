#!/bin/sh
# Unpacks a revision into FOLDER, without touching the working tree or the index. Prints its short
# commit name and then, if it is no ancestor of HEAD, that of their merge base.
# Usage: revision.sh REVISION FOLDER LABEL   from the top folder. Messages start with LABEL.
set -eu

revision=$1 tree=$2 label=$3
refuse() {
  printf 'gridbench: %s: %s\n' "$label" "$1" >&2
  exit 2
}

command -v git >/dev/null || refuse 'this needs git'
# Not quietly, since git may know more: that the checkout is another user's, for instance.
git rev-parse --git-dir >/dev/null || refuse 'the folder that gridbench was built in is not a git checkout'
commit=$(git rev-parse --verify --quiet --end-of-options "$revision^{commit}" 2>/dev/null) ||
  refuse 'git knows no such revision (a shallow clone may have to fetch it)'
# The whole tree, since a strategy may include a file from anywhere in it.
{ git archive -o "$tree.tar" "$commit" && tar -xf "$tree.tar" -C "$tree"; } || refuse 'cannot unpack it'

inside=bench/module/inside
if [ ! -f "$tree/bench/module/flags" ]; then
  grep -qs '^VERSION := 1\.2\.' "$tree/Makefile" ||
    refuse 'it has no bench/module/flags, and cannot be built; release 1.2.0 is the oldest that can'
  # That release has no entry, the common flags in another file, and the default ones in its Makefile.
  mkdir -p "$tree/$inside"
  cp $inside/entry.c "$tree/$inside"
  sed 's/^/COMMON_FLAGS = /' "$tree/bench/modules/flags" >"$tree/bench/module/flags"
  sed -n '/^C\(PP\)*FLAGS/p' "$tree/Makefile" >>"$tree/bench/module/flags"
fi
rm -f "$tree.tar" "$tree/$inside/entry.h"
cp $inside/entry.h "$tree/$inside"

git rev-parse --short "$commit"
if base=$(git merge-base "$commit" HEAD 2>/dev/null) && [ "$base" != "$commit" ]; then
  git rev-parse --short "$base"
fi
