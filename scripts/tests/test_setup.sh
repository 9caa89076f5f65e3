#!/bin/sh
# setup.sh on a mock machine, whose apt-get only takes notes and whose gnuplot is missing.
# shellcheck disable=SC2317,SC2016 # run_tests calls them; the mocks expand their own variables
. scripts/tests/lib.sh

mock() { printf '#!/bin/sh\n%s\n' "$2" >"bin/$1" && chmod +x "bin/$1"; }

machine_with_user() {
  mkdir bin
  ln -s /bin/sh bin/sh
  mock id "echo $1"
  mock apt-get 'echo "$*" >>asked; [ "$1" = update ] || /bin/cp bin/id bin/gnuplot'
}

setup() { env PATH="$PWD/bin" /bin/sh "$top/scripts/setup.sh" "$@" </dev/null; }

test_root_installs_once() {
  machine_with_user 0
  exits 0 setup sh gnuplot
  has err 'apt-get update && apt-get install -y --no-install-recommends gnuplot-nox'
  exits 0 setup sh gnuplot
  equal "$(cat err asked | xargs)" 'update install -y --no-install-recommends gnuplot-nox'
}

test_no_install_only_prints() {
  machine_with_user 0
  export NO_INSTALL=1
  refuses 'libbenchmark-dev gnuplot-nox' setup benchmark gnuplot
  [ ! -e asked ]
}

test_others_need_sudo_without_a_password() {
  machine_with_user 1000
  refuses 'sudo apt-get install' setup gnuplot
  mock sudo 'exit 1'
  refuses 'no terminal' setup gnuplot
  [ ! -e asked ]
  mock sudo '[ "$1" = -n ] || exec "$@"'
  exits 0 setup gnuplot
  has asked gnuplot-nox
}

test_valgrind_comes_along_and_stops_nothing() {
  machine_with_user 0
  exits 0 setup sh valgrind
  [ ! -e asked ]
  mock apt-get 'echo "$*" >>asked; case $* in *valgrind) exit 100 ;; install*) /bin/cp bin/id bin/gnuplot ;; esac'
  exits 0 setup gnuplot valgrind
  has err 'gnuplot-nox valgrind'
  equal "$(tail -n 1 asked)" 'install -y --no-install-recommends gnuplot-nox'
}

test_a_fuzzer_is_there_if_it_links() {
  machine_with_user 0
  export NO_INSTALL=1
  mock clang 'exit 1'
  refuses libclang-rt-dev setup fuzzer
  mock clang 'case $* in *-fsanitize=fuzzer*) ;; *) exit 1 ;; esac'
  exits 0 setup fuzzer
}

test_homebrew_gets_its_own_names_and_apples_javac_is_no_java() {
  mkdir bin
  mock id 'echo 501'
  mock brew :
  mock javac 'echo "Unable to locate a Java Runtime." >&2; exit 1'
  export NO_INSTALL=1
  refuses 'brew install google-benchmark llvm llvm openjdk' setup benchmark clang-tidy fuzzer javac valgrind
}

test_an_installation_that_did_not_help_is_an_error() {
  machine_with_user 0
  refuses 'cmocka is still missing' setup cmocka
}

run_tests
