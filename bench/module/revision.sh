#!/bin/sh
# Unpacks a revision of the current folder's repository into FOLDER, without touching the working
# tree or the index. Prints the repository's top folder, the revision's short commit name and then,
# if it is no ancestor of HEAD, that of their merge base; or "unknown" if a shallow clone lacks it.
# Usage: revision.sh REVISION FOLDER LABEL   Messages start with LABEL.
set -eu

revision=$1 folder=$2 label=$3
refuse() {
  printf 'gridbench: %s: %s\n' "$label" "$1" >&2
  exit 2
}

# unpack COMMIT FOLDER   from the top of a repository. It is a checkout and no archive, which would
# lack the submodules and whatever is marked export-ignore.
unpack() {
  rm -f "$folder.index"
  GIT_INDEX_FILE=$folder.index git -c core.sparseCheckout=false read-tree "$1" &&
    GIT_INDEX_FILE=$folder.index git checkout-index --all --prefix="$2/" || return
  modules=$(git rev-parse --absolute-git-dir)/modules
  git ls-tree -r -z "$1" | tr '\0' '\n' | sed -n 's/^160000 commit //p' | while read -r pinned path; do
    # One that has been removed since is still among git's own files. One that was never fetched
    # is missing today too.
    if [ -e "$path/.git" ]; then place=$path; elif [ -d "$modules/$path" ]; then place=$modules/$path; else continue; fi
    (
      cd "$place"
      unset GIT_DIR GIT_WORK_TREE
      [ -e .git ] || export GIT_DIR=. GIT_WORK_TREE=.
      git cat-file -e "$pinned" 2>/dev/null && unpack "$pinned" "$2/$path"
    ) || refuse "its submodule $path was at commit $pinned, which is not here; fetch that in the submodule"
  done
}

command -v git >/dev/null || refuse 'this needs git'
# Not quietly, since git may know more: that the checkout is another user's, for instance.
top=$(git rev-parse --show-toplevel) || refuse "$PWD is not a git checkout"
cd "$top"
commit=$(git rev-parse --verify --quiet --end-of-options "$revision^{commit}" 2>/dev/null) ||
  refuse 'git knows no such revision (a shallow clone may have to fetch it)'
unpack "$commit" "$folder" || refuse 'cannot unpack it'

pwd -P
git rev-parse --short "$commit"
if base=$(git merge-base "$commit" HEAD 2>/dev/null); then
  [ "$base" = "$commit" ] || git rev-parse --short "$base"
elif [ "$(git rev-parse --is-shallow-repository)" = true ]; then
  echo unknown
fi
