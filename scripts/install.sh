#!/bin/sh
# Usage: install.sh install|uninstall PROGRAM FILE...   with PREFIX and DESTDIR in the environment
# gridbench finds its files by their path from bin/, so an installation can be moved.
set -eu

action=$1 program=$2
shift 2
case $PREFIX in \~ | \~/*) PREFIX=$HOME${PREFIX#\~} ;; esac # not every shell expands it after =
root=${DESTDIR:-}$PREFIX

if [ -e "$root/share/gridbench/Makefile" ]; then
  echo "$root/share/gridbench is a checkout, which this would overwrite; choose another PREFIX" >&2
  exit 2
fi
# An older release has files that this one has not, and --sanitize would compile them.
for folder in lib/gridbench share/gridbench/bench share/gridbench/impl share/gridbench/inputs share/gridbench/scripts; do
  rm -rf "$root/${folder:?}"
done

umask 022
for file in "$program" "$@"; do
  case $file in
    "$program") mode=755 target=$root/bin/gridbench ;;
    "$program".modules/*) mode=755 target=$root/lib/gridbench/${file#"$program".modules/} ;;
    *) mode=644 target=$root/share/gridbench/$file ;;
  esac
  rm -f "$target"
  [ "$action" = install ] || continue
  mkdir -p "${target%/*}"
  install -m $mode "$file" "$target"
done
for folder in "$root/lib/gridbench" "$root/share/gridbench"; do
  [ ! -d "$folder" ] || find "$folder" -depth -type d -empty -delete
done
[ "$action" != install ] || echo "Installed $root/bin/gridbench"
