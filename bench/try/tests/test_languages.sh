#!/bin/sh
# Sources as people have them are built as the judge would build them.
# shellcheck disable=SC2317 # run_tests calls them
. bench/try/tests/lib.sh

# The sources below print 24 and stop. That wrong answer shows that they were built and run.
builds() { fails_with 'It printed: 24' "$1"; }

# Java starts sooner without its optimising compiler.
export JAVA_TOOL_OPTIONS=-XX:TieredStopAtLevel=1

test_the_judges_macros_and_its_older_gcc() {
  mkdir bin
  for compiler in gcc clang clang-19 gcc-14; do
    command -v "$compiler" >/dev/null || continue
    ln -sf "$(command -v "$compiler")" bin/gcc
    exits 0 env PATH="$PWD/bin:$PATH" gridbench try dice --no-timing --search 0.01 "$here/cases/judge_macro.c"
  done
}

test_c_and_cpp_as_people_have_them() {
  printf '\357\273\277#include <bits/stdc++.h>\r\n// \307\321\261\333\r\nint main() { std::vector v{24}; std::ranges::sort(v); std::cout << v[0]; }' >'a b.cc'
  builds 'a b.cc'
  printf '#include <stdio.h>\n#include <stdlib.h>\nint main() { int *new = malloc(4); *new = 24;\n#ifndef ONLINE_JUDGE\nabort();\n#endif\nprintf("%%d", *new); }' |
    iconv -t UTF-16 >./-c.c
  mkdir apple
  printf '#!/bin/sh\n%s "$@" | sed "s/ /  /g; s/$/    /"\n' "$(command -v od)" >apple/od
  chmod +x apple/od
  usual_path=$PATH
  PATH=$PWD/apple:$PATH
  builds ./-c.c
  PATH=$usual_path
  echo 'int main() { return missing; }' >broken.cpp
  refuses 'broken.cpp does not compile' gridbench try dice broken.cpp
  matches err 'broken.cpp:1:.*missing'
  lacks err -Wno-
  printf '#include <stdio.h>\nint main() { int n = 0; freopen("in.txt", "r", stdin); scanf("%%d", &n); printf("%%d", n); }' >file.c
  fails_with 'uses a file in place of standard input' file.c
  says out 'see line 2.'
  printf '#include <stdio.h>\nint main() {\n#ifndef ONLINE_JUDGE\nfreopen("in.txt", "r", stdin);\n#endif\nreturn 3; }' >guarded.c
  fails_with 'crashed, with exit status 3' guarded.c
  touch solution.rs
  refuses 'after --' gridbench try dice solution.rs
}

test_a_compiler_without_bits_stdcxx_gets_a_stand_in() {
  echo '#include <bits/stdc++.h>' >probe.cc
  own=$(g++ -M probe.cc | tr ' ' '\n' | sed -n 's|/bits/stdc++.h$||p')
  [ -n "$own" ] || skip 'this g++ has no bits/stdc++.h, so the test before this one used the stand-in'
  # A g++ with the same search path, in which a copy of that folder lacks the header.
  cp -RL "$own" stripped
  rm stripped/bits/stdc++.h
  search=$(LC_ALL=C g++ -E -v -x c++ /dev/null 2>&1 | sed -n '/^#include <\.\.\.>/,/^End/s/^ //p' |
    sed "s|^$own\$|$PWD/stripped|; s/^/-isystem /" | xargs)
  mkdir bin
  printf '#!/bin/sh\nexec %s -nostdinc %s "$@"\n' "$(command -v g++)" "$search" >bin/g++
  chmod +x bin/g++
  PATH=$PWD/bin:$PATH
  exits 1 g++ -E probe.cc
  echo 'int main() { std::map<int, std::deque<int>> m; m[0].push_back(24); printf("%d", m[0][0]); }' >>probe.cc
  builds probe.cc
}

test_java_as_people_have_it() {
  skip_without_java
  printf '\357\273\277package boj.gold;\r\nclass Die {}\r\npublic final\r\nclass \354\243\274\354\202\254\354\234\204 { static public void main(String... a) { System.out.println(24); } }' >Main.java
  builds Main.java
  echo 'class Other { static int n = 24; public static void main(String[] a) {} }' >Other.java
  echo 'class Judged { public static void main(String[] a) { boolean judge = System.getProperty("BOJ") != null &&
    Runtime.getRuntime().maxMemory() > 1500 << 20; System.out.println(judge ? Other.n : 0); } }' >Judged.java
  builds Judged.java
}

test_java_without_a_class_or_a_static_main() {
  skip_without_java
  [ "$(javac -version 2>/dev/null | sed 's/javac //; s/[^0-9].*//')" -ge 25 ] || skip 'this Java is older than 25'
  echo 'void main() { IO.println(24); }' >1234.java
  builds 1234.java
  echo 'class Die {} public class Main { void main(String[] a) { System.out.println(24); } }' >Main.java
  builds Main.java
}

test_the_stacks_of_many_threads_are_not_counted_as_memory() {
  cat >threads.cpp <<'END'
#include <atomic>
#include <iostream>
#include <thread>
#include <vector>
int main() {
  std::atomic<int> total{0};
  std::vector<std::thread> threads;
  for (int i = 0; i < 24; i++) threads.emplace_back([&] { total++; });
  for (auto &thread : threads) thread.join();
  std::cout << total;
}
END
  builds threads.cpp
}

test_python_as_people_have_it() {
  skip_without python3
  printf '# \307\321\261\333\r\nimport queue\r\nprint(24 + queue.Queue().qsize())' >queue.py
  builds queue.py
  mkdir package
  echo 'n = 20' >solution.py
  echo 'n = 4' >package/more.py
  printf 'import queue, solution, package.more\nprint(solution.n + package.more.n + queue.Queue().qsize())' >imports.py
  builds imports.py
  equal "$(find . -name __pycache__)" ''
  printf 'name = "in.txt"\nprint(open(name).read())' >file.py
  fails_with 'uses a file' file.py
  has found/stderr.txt 'File "file.py", line 2'
  echo 'print(24' >broken.py
  refuses SyntaxError gridbench try dice broken.py
  has err 'File "broken.py", line 1'
}

# A whole `try` would start the JVM some eighty times, so they get one large input of each family.
test_the_examples_are_right() {
  skip_without_java
  set -- "$top/bench/try/example/Linked.java" "$top/bench/try/example/Array.java"
  javac -d . "$@"
  for family in random sparse cascade empty; do
    gridbench gen blizzard "$family" >input
    for class in Linked Array; do equal "$(java "$class" <input)" "$(gridbench solve blizzard input)"; done
  done
  # The comparison is fair only while they are otherwise alike.
  equal "$(sed '1,/^  }/d' "$1")" "$(sed '1,/^  }/d' "$2")"
}

test_a_missing_compiler_is_named() {
  mkdir bin
  for tool in cc cat mkdir od iconv sed grep tr; do ln -s "$(command -v "$tool")" bin; done
  touch Main.java
  refuses 'install default-jdk-headless' env PATH="$PWD/bin" "$BUILD/gridbench" try dice Main.java
}

run_tests
