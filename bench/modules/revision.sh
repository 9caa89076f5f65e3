#!/bin/sh
# Unpacks a revision's impl/ and inputs/ in FOLDER, without touching the working tree or the index.
# FOLDER/commit names the commit, and FOLDER/strategies lists each PROBLEM/STRATEGY in it.
# Usage: revision.sh ROOT REVISION FOLDER
set -eu
unset CDPATH

fail() {
  printf 'gridbench: --against %s: %s\n' "$revision" "$1" >&2
  exit 2
}

revision=$2 folder=$3
command -v git >/dev/null || fail 'this needs git'
# An installed copy has no history of its own, so it takes that of the current folder.
if [ -f "$1/Makefile" ]; then cd "$1"; else cd "./$(git rev-parse --show-cdup 2>/dev/null)"; fi
git rev-parse --git-dir >/dev/null || fail "$PWD is not a git checkout"
commit=$(git rev-parse --verify --quiet --end-of-options "$revision^{commit}") ||
  fail 'git knows no such revision (a shallow clone may have to fetch it)'
mkdir "$folder"
git archive -o "$folder/tar" "$commit" impl inputs || fail 'it has no impl/ and inputs/'
git rev-parse --short "$commit" >"$folder/commit"
cd "$folder"
tar -xf tar
grep -l '^[[:space:]]*STRATEGY[^_]' impl/*/*.c | sed 's|^impl/||; s|\.c$||' >strategies
