#!/bin/sh
# Names each link of these Markdown pages that leads to no file or to no heading, and then exits 1.
# Usage: links.sh PAGE...
set -eu

links_in() { grep -oE '\]\([^)]+\)|src="[^"]+"' "$1" | sed -E 's/^(\]\(|src=")//; s/.$//; /^https?:/d'; }
anchors_in() { sed -n 's/^##* //p' "$1" | tr '[:upper:] ' '[:lower:]-' | tr -cd '[:alnum:]_\n-'; }

status=0
for page; do
  [ -f "$page" ] || { echo "there is no $page" && exit 1; }
  for link in $(links_in "$page"); do
    file=$(dirname "$page")/${link%%#*}
    case $link in '#'*) file=$page ;; esac
    case $link in
      *'#'*) anchors_in "$file" | grep -qxF -- "${link#*#}" ;;
      *) [ -e "$file" ] ;;
    esac || { echo "$page: $link leads nowhere" && status=1; }
  done
done
exit $status
