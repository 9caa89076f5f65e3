#!/bin/sh
# Usage: install.sh install|uninstall PROGRAM SHIPPED_FILE...   with PREFIX and DESTDIR in the environment
# gridbench finds its files by their place beside bin/, so an installation can be moved.
set -eu

action=$1 program=$2
shift 2
case $PREFIX in \~ | \~/*) PREFIX=$HOME${PREFIX#\~} ;; esac # not every shell expands it after =
root=${DESTDIR:-}$PREFIX
share=$root/share/gridbench

if [ "$action" = install ]; then
  umask 022
  mkdir -p "$root/bin"
  install -m 755 "$program" "$root/bin/gridbench"
  for file; do
    mkdir -p "$share/${file%/*}"
    install -m 644 "$file" "$share/$file"
  done
  echo "Installed $root/bin/gridbench"
else
  rm -f "$root/bin/gridbench"
  for file; do rm -f "$share/$file"; done
  [ ! -d "$share" ] || find "$share" -depth -type d -empty -delete
fi
