#!/bin/sh
# setup.sh on a mock machine, whose apt-get only takes notes and whose gnuplot is missing.
# shellcheck disable=SC2317,SC2016 # run_tests calls them; the mocks expand their own variables
. scripts/tests/lib.sh

mock() { printf '#!/bin/sh\n%s\n' "$2" >"bin/$1" && chmod +x "bin/$1"; }

machine_with_user() {
  mkdir bin
  ln -s /bin/sh /usr/bin/env bin
  mock id "echo $1"
  mock apt-get 'echo "$*" >>asked; echo chatter; [ "$1" = update ] || /bin/cp bin/id bin/gnuplot'
}

setup() { env CXX=c++ PKG_CONFIG=pkg-config PATH="$PWD/bin" /bin/sh "$top/scripts/setup.sh" "$@" </dev/null; }

test_root_installs_once() {
  machine_with_user 0
  exits 0 setup sh gnuplot
  equal "$(cat out err)" 'Installing gnuplot-nox with apt-get'
  exits 0 setup sh gnuplot
  equal "$(cat err asked | xargs)" 'update install -y --no-install-recommends gnuplot-nox'
}

test_the_managers_output_is_shown_on_failure_or_on_request() {
  machine_with_user 0
  export V=1
  exits 0 setup gnuplot
  has err chatter
  unset V
  mock apt-get 'echo "no route"; exit 100'
  refuses 'no route' setup cmocka
  has err 'apt-get install -y --no-install-recommends libcmocka-dev'
}

# on_a_terminal REPLY   The output goes to a pipe, as with `make bench 2>&1 | tee log`.
on_a_terminal() {
  echo "$1" | top=$top SHELL=/bin/sh script -qc 'PATH=$PWD/bin /bin/sh "$top/scripts/setup.sh" gnuplot 2>&1 | cat >log' /dev/null >screen
}

test_even_root_is_asked_whenever_the_input_is_a_terminal() {
  skip_unless_linux 'this use of script'
  skip_without script
  machine_with_user 0
  on_a_terminal n
  has screen 'Run it now?'
  has log 'Nothing was installed'
  [ ! -e asked ]
  on_a_terminal y
  has asked gnuplot-nox
}

test_pacman_and_apk_have_their_own_names() {
  mkdir bin
  mock id 'echo 0'
  export NO_INSTALL=1
  mock apk :
  refuses 'apk add g++ pkgconf benchmark-dev gnuplot' setup c++ pkg-config benchmark gnuplot
  has err untried
  mock pacman :
  refuses 'pacman -S --needed --noconfirm gcc pkgconf benchmark gnuplot' setup c++ pkg-config benchmark gnuplot
}

test_what_is_missing_has_a_name_to_search_for() {
  mkdir bin
  mock id 'echo 0'
  export NO_INSTALL=1
  refuses 'Missing: a C++ compiler, Google Benchmark (the library and its headers), clang with libFuzzer' setup c++ benchmark fuzzer
  mock dnf :
  refuses 'dnf install -y clang compiler-rt' setup fuzzer
}

test_an_old_google_benchmark_is_named_by_its_version() {
  machine_with_user 0
  mock pkg-config '[ "$1" = --exists ] || echo 1.5.0'
  refuses 'needs Google Benchmark 1.6.1 or later, and pkg-config finds 1.5.0' setup benchmark
  for version in 1.6.1 v1.8.3 1.10.0 0.0.0; do
    mock pkg-config "[ \$1 = --exists ] || echo $version"
    exits 0 setup benchmark
  done
}

test_no_install_only_prints() {
  machine_with_user 0
  export NO_INSTALL=1
  refuses 'libbenchmark-dev gnuplot-nox' setup benchmark gnuplot
  [ ! -e asked ]
}

test_others_need_sudo_without_a_password() {
  machine_with_user 1000
  refuses 'sudo env DEBIAN_FRONTEND=noninteractive apt-get install' setup gnuplot
  mock sudo 'exit 1'
  refuses 'no terminal' setup gnuplot
  [ ! -e asked ]
  # One that remembers a password, unless -k tells it not to.
  mock sudo 'case $1 in -k) exit 1 ;; -n) ;; *) exec "$@" ;; esac'
  refuses 'no terminal' setup gnuplot
  [ ! -e asked ]
  mock sudo 'unset DEBIAN_FRONTEND; case $1 in -*) ;; *) exec "$@" ;; esac'
  mock apt-get 'echo "$DEBIAN_FRONTEND $*" >>asked; /bin/cp bin/id bin/gnuplot'
  exits 0 setup gnuplot
  matches asked '^noninteractive install .*gnuplot-nox'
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
  refuses 'Still missing after the installation: cmocka' setup cmocka
}

run_tests
