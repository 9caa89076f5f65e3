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
# An earlier installation may have files that this one has not, and they would be compiled.
rm -rf "${root:?}/bin/gridbench" "${root:?}/lib/gridbench"
for folder in bench impl inputs scripts; do rm -rf "${share:?}/$folder"; done
rmdir "$share" 2>/dev/null || :
[ "$1" = install ] || exit 0

umask 022
mkdir -p "$root/bin" "$root/lib/gridbench" "$share"
install -m 755 "$BUILD/gridbench" "$root/bin/gridbench"
install -m 755 "$BUILD"/modules/* "$root/lib/gridbench"
find bench impl inputs scripts \( -name tests -o -name '.*' \) -prune -o ! -type d ! -name '*.md' -print |
  tar -chf - -T - | tar -xof - -C "$share"
chmod -R u=rwX,go=rX "$share"
echo "Installed $root/bin/gridbench"
