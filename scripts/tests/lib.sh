# shellcheck shell=sh
# What the test scripts share. A script defines functions named test_*, and ends with run_tests.
# Each runs under `set -e` in an empty folder of its own. ONLY=word picks tests by name.
# Those with `smoke` in their names also run under clang and the sanitizers; see .ci/run.

top=$PWD
case ${BUILD:=build} in /*) ;; *) BUILD=$top/$BUILD ;; esac
PATH=$BUILD:$PATH
unset MAKEFLAGS MFLAGS MAKELEVEL NO_INSTALL PREFIX DESTDIR V

complain() {
  printf '%s\n' "$@" >&2
  exit 1
}

skip() {
  echo "$1"
  exit 77
}
skip_without() { command -v "$1" >/dev/null || skip "there is no $1"; }
# skip_unless_linux FEATURE
skip_unless_linux() { [ "$(uname)" = Linux ] || skip "$1 needs Linux"; }
# macOS has a javac that only says that Java is missing.
skip_without_java() { javac -version >/dev/null 2>&1 || skip 'there is no Java compiler'; }
skip_if_root() { [ "$(id -u)" != 0 ] || skip 'root may write anywhere'; }
skip_if_sanitized() { if grep -q -e -fsanitize "$BUILD/flags"; then skip "$1"; fi; }
skip_unless_it_can_count() {
  skip_without valgrind
  skip_if_sanitized 'valgrind may not run this build'
  if grep -q -e -march "$BUILD/flags"; then skip 'valgrind may not run this build'; fi
}

edit() { sed "$2" "$1" >edited && mv edited "$1"; }

# exits STATUS COMMAND...   leaves the command's output in the files `out` and `err`.
exits() {
  wanted=$1 status=0
  shift
  "$@" >out 2>err || status=$?
  [ "$status" = "$wanted" ] || complain "$*: exit status $status, expected $wanted" "$(cat out err)"
}

has() { grep -qF -- "$2" "$1" || complain "$1 lacks: $2" "$(sed 40q "$1")"; }
matches() { grep -qE -- "$2" "$1" || complain "$1 has no match for: $2" "$(sed 40q "$1")"; }
lacks() {
  [ -f "$1" ] || complain "there is no $1"
  if grep -qF -- "$2" "$1"; then complain "$1 has: $2"; fi
}
equal() { [ "$1" = "$2" ] || complain "found \"$1\", expected \"$2\""; }

# refuses MESSAGE COMMAND...
refuses() {
  message=$1
  shift
  exits 2 "$@"
  has err "$message"
}

# column FILE NAME [PATTERN]   prints the cells of matching rows on one line. Not for quoted fields.
column() {
  tr -d '\r' <"$1" | awk -F, -v name="$2" -v pattern="${3:-.}" '
    NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) at = i; if (!at) exit 1; next }
    $0 ~ pattern { printf "%s%s", count++ ? " " : "", $at }'
}

# await COMMAND...   retries for up to half a minute.
await() {
  tries=0
  until "$@" 2>/dev/null; do
    [ $((tries += 1)) -lt 600 ] || complain "never came true: $*"
    sleep 0.05
  done
}

# A process whose parent has gone may stay listed as a zombie.
has_ended() { ! kill -0 "$1" 2>/dev/null || grep -q ') Z' "/proc/$1/stat"; }

# run.sh runs one test at a time, which it names in ONE_TEST.
run_tests() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  export XDG_CACHE_HOME="$scratch/cache"
  names=${ONE_TEST:-$(sed -n "s/^\(test_[a-z0-9_]*${ONLY:-}[a-z0-9_]*\)().*/\1/p" "$0")}
  unset ONE_TEST
  failures=0
  for name in $names; do
    mkdir "$scratch/$name"
    (
      set -eu
      cd "$scratch/$name"
      "$name"
    ) >"$scratch/log" 2>&1
    case $? in
      0) echo "[       OK ] $name" ;;
      77) echo "[  SKIPPED ] $name: $(tail -n 1 "$scratch/log")" ;;
      *) cat "$scratch/log" && echo "[  FAILED  ] $name" && failures=1 ;;
    esac
  done
  exit $failures
}
