#!/bin/sh
# All that `try` knows about languages. Builds a solution in WORK as the judge would, and writes:
#   WORK/launch     how to run it there, a word a line
#   WORK/limits     seconds for one input; seconds for the search; megabytes, or 0 for no limit
#   WORK/suspects   the lines of the source that open a file
# Usage: build.sh SOURCE WORK
set -eu
unset CDPATH
export LC_ALL=C

fail() {
  printf 'gridbench: %s\n' "$1" >&2
  exit 2
}

need() {
  command -v "$1" >/dev/null || fail "$name needs $1; install it (Debian: apt-get install $2)"
}

does_not_compile() {
  cat errors >&2
  fail "$name does not compile"
}

# Source files come in UTF-16 from Windows, and in CP949 from Korean editors.
to_utf8() {
  case $(od -An -tx1 -N2 original) in
    *'ff fe' | *'fe ff') iconv -f UTF-16 -t UTF-8 <original >unmarked ;;
    *) sed "1s/^$(printf '\357\273\277')//" original >unmarked ;;
  esac || fail "cannot read $name as text"
  for encoding in UTF-8 CP949 ISO-8859-1; do
    if iconv -f $encoding -t UTF-8 <unmarked >"./$name" 2>/dev/null; then break; fi
  done
}

# Tries each standard in turn, since newer ones take names that older solutions use.
native() {
  compiler=$1 language=$2
  shift 2
  need "$compiler" "$compiler"
  echo ./solution >launch
  echo 3 5 2048 >limits
  log=errors
  for standard; do
    "$compiler" -std="$standard" -O2 -DONLINE_JUDGE -w -iquote "$folder" -x "$language" "./$name" \
      -o solution -lm >$log 2>&1 || { log=/dev/null && continue; }
    # Lines that were commented or compiled out leave no trace in the program.
    grep -aqE 'f(re)?open|fstream|filebuf' solution || : >suspects
    return
  done
  does_not_compile
}

java_class() {
  need javac default-jdk-headless
  # A class that is not public may be in a file of any name.
  awk '{ text = text $0 "\n" }
    END { while (match(text, /public([ \t\r\n]+(final|abstract))*[ \t\r\n]+(class|interface|enum|record)[ \t\r\n]/))
            text = substr(text, 1, RSTART - 1) "      " substr(text, RSTART + 6)
          printf "%s", text }' "./$name" >converted
  mv converted "./$name"
  utf8=$(locale -a 2>/dev/null | grep -iE '^(C|en_US)\.utf-?8$' | sed 1q) # for class files named in Hangul
  export LC_ALL="${utf8:-C.UTF-8}"
  mkdir classes
  javac -J-Dfile.encoding=UTF-8 -encoding UTF-8 -nowarn -d classes "./$name" >errors 2>&1 || does_not_compile
  main=$(find classes -name '*.class' -exec javap -J-Dfile.encoding=UTF-8 {} + | awk '
    /(class|interface) .*\{/ { sub(/.*(class|interface) /, ""); sub(/[ <].*/, ""); class = $0 }
    /public static .*void main\(java.lang.String/ && (!main || class ~ /(^|\.)Main$/) { main = class }
    END { print main }')
  [ -n "$main" ] || fail "$name has no class with a public static void main(String[])"
  printf '%s\n' env "LC_ALL=$LC_ALL" java -DONLINE_JUDGE=1 -Xss256m -Xmx1g -XX:+UseSerialGC \
    -XX:-UsePerfData -cp classes "$main" >launch
  echo 10 25 0 >limits
}

python_script() {
  need python3 python3
  # Under its own name, a file such as queue.py would hide the module that it imports.
  mv "./$name" converted
  if sed 2q original | grep -aq 'coding[:=]'; then cp original solution.py; else cp converted solution.py; fi
  python3 -m py_compile solution.py >errors 2>&1 || does_not_compile
  # The interpreter itself, since a version manager's wrapper can take longer than the solution.
  python3 -c 'import sys; print(sys.executable); print("solution.py")' >launch
  echo 10 25 2048 >limits
}

case $1 in /*) source=$1 ;; *) source=$PWD/$1 ;; esac
name=${source##*/} folder=${source%/*}/
case $name in
  *.c) build='native gcc c gnu11' ;;
  *.cc | *.cpp | *.cxx | *.c++ | *.C | *.CPP) build='native g++ c++ gnu++20 gnu++17 gnu++11' ;;
  *.java) build=java_class ;;
  *.py) build=python_script ;;
  *) fail "$name does not end in .c, .cpp, .cc, .java or .py; for another language, put the command that runs it after --" ;;
esac
cd "$2"
cat "$source" >original || fail "cannot read $1"
to_utf8
grep -anE 'f(re)?open|[io]fstream|File(InputStream|Reader|Writer)|new File\(|Files\.|getResource|open *\([^0]' "./$name" |
  grep -avE '^[0-9]+:[[:space:]]*(//|#|import )|/dev/stdin' | tr -d '\r' >suspects
$build
