#!/bin/sh
# Usage: install.sh install|uninstall   from the top folder, with BUILD, PREFIX and DESTDIR set
# gridbench finds its files by their path from bin/, so an installation can be moved.
set -eu

case $PREFIX in \~ | \~/*) PREFIX=$HOME${PREFIX#\~} ;; esac # not every shell expands it after =
root=${DESTDIR:-}$PREFIX
share=$root/share/gridbench

if [ -e "$share/Makefile" ]; then
  echo "$share is a checkout, which this would overwrite; choose another PREFIX" >&2
  exit 2
fi
folders='bench impl inputs scripts'

# An earlier installation may have files that this one has not, and they would be compiled.
remove_the_old_one() {
  rm -rf "${root:?}/bin/gridbench" "${root:?}/lib/gridbench"
  for folder in $folders; do rm -rf "${share:?}/$folder"; done
}

if [ "$1" = uninstall ]; then
  remove_the_old_one
  rmdir "$share" 2>/dev/null || :
  exit
fi

# Each part is made ready beside its place, so that a failure leaves the old installation whole.
program=$root/bin/gridbench.new modules=$root/lib/gridbench.new sources=$share/new
remove_the_new_one() { rm -rf "$program" "$modules" "$sources"; }
trap remove_the_new_one EXIT
trap 'exit 2' HUP INT TERM
remove_the_new_one
umask 022
mkdir -p "$root/bin" "$modules" "$sources"
cp "$BUILD/gridbench" "$program"
cp "$BUILD"/modules/* "$modules"
chmod 755 "$program" "$modules"/*
# shellcheck disable=SC2086 # a list
cp -RL $folders "$sources"
chmod -R u+w "$sources"
find "$sources" \( -name tests -o -name '.*' -o -name '*.md' \) -prune -exec rm -rf {} +
cp bench/manual/*.md "$sources/bench/manual"
chmod -R u=rwX,go=rX "$sources"

trap '' HUP INT TERM
remove_the_old_one
mv "$sources"/* "$share"
mv "$modules" "$root/lib/gridbench"
mv "$program" "$root/bin/gridbench"
echo "Installed $root/bin/gridbench, with its manual in $share/bench/manual/"
