#!/bin/sh
# All that `try` knows about languages. Builds a solution in WORK as the judge would, and writes:
#   WORK/launch     how to run it there, a word a line
#   WORK/limits     seconds for one input; seconds for the search; megabytes, or 0 for no limit
#   WORK/suspects   the numbers of the source's first few lines that open a file
# Usage: build.sh SOURCE WORK LABEL   Messages call the solution LABEL.
set -eu
unset CDPATH
export LC_ALL=C

fail() {
  printf 'gridbench: %s\n' "$1" >&2
  exit 2
}

need() {
  command -v "$1" >/dev/null || fail "$label needs $1; install it (Debian: apt-get install $2)"
}

does_not_compile() {
  grep -av -e -Wno- errors >&2 || : # a compiler may remark on those of $tolerated that it lacks
  fail "$label does not compile"
}

# Source files come in UTF-16 from Windows, and in CP949 from Korean editors.
to_utf8() {
  case $(od -An -tx1 -N2 original | tr -d ' \t') in
    fffe | feff) iconv -f UTF-16 -t UTF-8 <original >unmarked ;;
    *) sed "1s/^$(printf '\357\273\277')//" original >unmarked ;;
  esac || fail "cannot read $label as text"
  for encoding in UTF-8 CP949 ISO-8859-1; do
    if iconv -f $encoding -t UTF-8 <unmarked >"./$name" 2>/dev/null; then break; fi
  done
}

# What the judge's older gcc lets pass, and today's compilers make errors of.
tolerated='implicit-int implicit-function-declaration int-conversion return-type return-mismatch
  incompatible-pointer-types incompatible-function-pointer-types declaration-missing-parameter-type
  register'

# Most C++ solutions include bits/stdc++.h, which only GCC's library has; a Mac's g++ is clang.
# The compiler looks in this folder last, so its own header wins where it has one.
write_stand_in() {
  mkdir -p stand-in/bits
  for header in algorithm any array atomic bit bitset cassert cctype cerrno cfloat charconv chrono \
    cinttypes climits clocale cmath compare complex concepts csetjmp csignal cstdarg cstddef \
    cstdint cstdio cstdlib cstring ctime cwchar cwctype deque exception forward_list fstream \
    functional initializer_list iomanip ios iostream istream iterator limits list locale map \
    memory mutex new numbers numeric optional ostream queue random ranges ratio regex set span \
    sstream stack stdexcept streambuf string string_view thread tuple type_traits typeinfo \
    unordered_map unordered_set utility valarray variant vector; do
    printf '#if __has_include(<%s>)\n#include <%s>\n#endif\n' "$header" "$header"
  done >stand-in/bits/stdc++.h
}

# native COMPILER LANGUAGE STANDARD...
# Tries each standard in turn, since newer ones take names that older solutions use. Only the first
# one's errors are shown.
native() {
  compiler=$1 language=$2
  shift 2
  need "$compiler" "$compiler"
  lenient=$(for warning in $tolerated; do echo "-Wno-$warning"; done)
  write_stand_in
  echo ./solution >launch
  echo 3 5 2048 >limits
  log=errors
  for standard; do
    # shellcheck disable=SC2086 # it is several words
    if "$compiler" -std="$standard" -O2 -DONLINE_JUDGE -DBOJ -w $lenient -iquote "$folder" \
      -idirafter stand-in -x "$language" "./$name" -o solution -lm >$log 2>&1; then
      # Lines that were commented or compiled out leave no trace in the program.
      grep -aqE 'f(re)?open|fstream|filebuf' solution || : >suspects
      return
    fi
    log=/dev/null
  done
  does_not_compile
}

java_class() {
  need javac default-jdk-headless
  # Blanks out `public` before each class, since only then may its file have any name.
  awk '{ text = text $0 "\n" }
    END { while (match(text, /public([ \t\r\n]+(final|abstract))*[ \t\r\n]+(class|interface|enum|record)[ \t\r\n]/))
            text = substr(text, 1, RSTART - 1) "      " substr(text, RSTART + 6)
          printf "%s", text }' "./$name" >converted
  mv converted "./$name"
  utf8=$(locale -a 2>/dev/null | grep -iE '^(C|en_US)\.utf-?8$' | sed 1q) # for class files named in Hangul
  export LC_ALL="${utf8:-C.UTF-8}"
  mkdir classes judged
  # A source without a class is named after its file, which 1234.java cannot be. The judge's can.
  cp "./$name" judged/Main.java
  set -- javac -J-Dfile.encoding=UTF-8 -encoding UTF-8 -nowarn -d classes
  "$@" "./$name" >errors 2>&1 || "$@" -sourcepath "$folder" "./$name" >/dev/null 2>&1 ||
    "$@" judged/Main.java >/dev/null 2>&1 || does_not_compile
  # Of the classes with a main method, prefer those of this source, then those whose method is of the
  # form that Java before 25 requires, and then one named Main.
  main=$(find classes -name '*.class' -exec javap -J-Dfile.encoding=UTF-8 {} + | OWN=$name awk '
    /^Compiled from/ { own = index($0, "\"" ENVIRON["OWN"] "\"") }
    /(class|interface) .*\{/ { sub(/.*(class|interface) /, ""); sub(/[ <].*/, ""); class = $0 }
    / void main\((\)|java.lang.String)/ {
      merit = 1
      if (own) merit += 4
      if (/public static .*String/) merit += 2
      if (class ~ /(^|\.)Main$/) merit += 1
      if (merit > best) { main = class; best = merit }
    }
    END { print main }')
  [ -n "$main" ] || fail "$label has no class with a main method"
  printf '%s\n' env "LC_ALL=$LC_ALL" java -DONLINE_JUDGE=1 -DBOJ=1 -Xss512m -Xmx1920m -XX:+UseSerialGC \
    -XX:-UsePerfData -cp classes "$main" >launch
  echo 10 25 0 >limits
}

python_script() {
  need python3 python3
  # Python imports from the script's folder first, where a file such as queue.py would hide the
  # module that it imports. So it lies there under another name, and is run through a link with its
  # own, which tracebacks show. For that reason too, it sees only those neighbours that hide nothing.
  mkdir imported
  script=imported/the-solution.py
  if sed 2q original | grep -aq 'coding[:=]'; then cp original $script; else cp "./$name" $script; fi
  ln -sf $script "./$name"
  # It is run by the interpreter itself, since a version manager's wrapper can take longer than it.
  python3 - "$folder" "$name" >launch 2>errors <<'END' || does_not_compile
import sys
del sys.path[0]
import importlib.util, os, py_compile
folder, name = sys.argv[1:]
try:
    py_compile.compile(name, "compiled", doraise=True)
except py_compile.PyCompileError as error:
    sys.exit(error.msg)
for entry in os.listdir(folder) if os.access(folder, os.R_OK) else []:
    module = entry[:-3] if entry.endswith(".py") else entry
    if module.isidentifier() and module[:2] != "__" and not importlib.util.find_spec(module):
        os.symlink(folder + entry, "imported/" + entry)
print(sys.executable, "-B", "--", name, sep="\n")
END
  echo 10 25 2048 >limits
}

case $1 in /*) source=$1 ;; *) source=$PWD/$1 ;; esac
name=${source##*/}
folder=${source%/*}/
label=$3
case $name in
  *.c) build='native gcc c gnu11' ;;
  *.cc | *.cpp | *.cxx | *.c++ | *.C | *.CPP) build='native g++ c++ gnu++20 gnu++17 gnu++11' ;;
  *.java) build=java_class ;;
  *.py) build=python_script ;;
  *) fail "$label does not end in .c, .cpp, .cc, .java or .py; for another language, put the command that runs it after --" ;;
esac
cd "$2"
cat "$source" >original || fail "cannot read $1"
to_utf8
grep -anE 'f(re)?open|[io]fstream|File(InputStream|Reader|Writer)|new File\(|Files\.|getResource|open *\([^0]' "./$name" |
  grep -avE '^[0-9]+:[[:space:]]*(//|#|import )|/dev/stdin' | sed 's/:.*//; 5q' >suspects
$build
