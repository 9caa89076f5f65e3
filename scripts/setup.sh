#!/bin/sh
# Installs whichever of the named needs are missing, and touches nothing if none is.
# valgrind is optional: it is installed only along with another package, and its absence is no error.
# Only the names and commands for apt-get have been tried.
# Usage: setup.sh NEED...
set -eu

has() { command -v "$1" >/dev/null 2>&1; }
has_library() { has "${PKG_CONFIG:-pkg-config}" && "${PKG_CONFIG:-pkg-config}" --exists "$1"; }

is_met() {
  case $1 in
    c++) compiler=${CXX:-c++} && has "${compiler%% *}" ;;
    pkg-config) has "${PKG_CONFIG:-pkg-config}" ;;
    benchmark | cmocka) has_library "$1" ;;
    javac) javac -version >/dev/null 2>&1 ;; # macOS has one that only says that Java is missing
    fuzzer)
      echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' |
        clang -fsanitize=fuzzer,address -x c - -o /dev/null 2>/dev/null
      ;;
    *) has "$1" ;;
  esac
}

package() {
  case $manager:$1 in
    apt-get:c++) echo g++ ;;
    apt-get:benchmark) echo libbenchmark-dev ;;
    apt-get:cmocka) echo libcmocka-dev ;;
    apt-get:gnuplot) echo gnuplot-nox ;;
    apt-get:fuzzer) echo clang libclang-rt-dev ;;
    apt-get:javac) echo default-jdk-headless ;;
    apt-get:aarch64-linux-gnu-gcc) echo gcc-aarch64-linux-gnu libc6-dev-arm64-cross ;;
    apt-get:qemu-aarch64) echo qemu-user ;;
    apt-get:clang-19) echo clang-19 libclang-rt-19-dev ;;
    apt-get:chromium) echo chromium fonts-liberation ;;
    apt-get:pdftotext) echo poppler-utils ;;
    apt-get:rsvg-convert) echo librsvg2-bin ;;
    dnf:c++) echo gcc-c++ ;;
    dnf:benchmark) echo google-benchmark-devel ;;
    dnf:cmocka) echo libcmocka-devel ;;
    dnf:javac) echo java-latest-openjdk-devel ;;
    dnf:clang-format | dnf:clang-tidy) echo clang-tools-extra ;;
    pacman:c++) echo gcc ;;
    pacman:pkg-config | apk:pkg-config) echo pkgconf ;;
    pacman:clang-format | pacman:clang-tidy) echo clang ;;
    dnf:fuzzer | pacman:fuzzer | apk:fuzzer) echo clang compiler-rt ;;
    pacman:javac) echo jdk-openjdk ;;
    apk:c++) echo g++ ;;
    apk:benchmark) echo benchmark-dev ;;
    apk:cmocka) echo cmocka-dev ;;
    apk:clang-format | apk:clang-tidy) echo clang-extra-tools ;;
    apk:javac) echo openjdk17-jdk ;;
    brew:benchmark) echo google-benchmark ;;
    brew:c++) echo gcc ;;
    brew:pkg-config) echo pkgconf ;;
    brew:clang | brew:clang-tidy | brew:fuzzer) echo llvm ;;
    brew:javac) echo openjdk ;;
    brew:pdftotext) echo poppler ;;
    brew:rsvg-convert) echo librsvg ;;
    *) echo "$1" ;;
  esac
}

# For a user to search for.
in_words() {
  case $1 in
    c++) echo 'a C++ compiler' ;;
    benchmark) echo 'Google Benchmark (the library and its headers)' ;;
    cmocka) echo 'cmocka (the library and its headers)' ;;
    javac) echo 'a Java Development Kit' ;;
    fuzzer) echo "clang with libFuzzer (compiler-rt)" ;;
    *) echo "$1" ;;
  esac
}

stop() {
  echo "$1" >&2
  exit 2
}

# Only a version that is known to be too old is refused, since some builds give theirs as 0.0.0.
require_recent_benchmark() {
  version=$("${PKG_CONFIG:-pkg-config}" --modversion benchmark)
  case ${version#v} in
    1.[0-5].* | 1.6.0) stop "gridbench needs Google Benchmark 1.6.1 or later, and pkg-config finds $version.
Install a later one, and put the folder of its benchmark.pc in PKG_CONFIG_PATH." ;;
  esac
}

manager=
for candidate in brew apk pacman dnf apt-get; do
  if has $candidate; then manager=$candidate; fi
done
missing='' names='' packages='' optional=''
for need; do
  if is_met "$need"; then
    [ "$need" != benchmark ] || require_recent_benchmark
  elif [ "$need" != valgrind ]; then
    missing="$missing $need" names="${names:+$names, }$(in_words "$need")"
    packages="$packages $(package "$need")"
  elif [ "$manager" != brew ]; then
    optional=" $need"
  fi
done
[ -n "$missing" ] || exit 0

sudo='sudo '
if [ "$(id -u)" = 0 ] || [ "$manager" = brew ]; then sudo=; fi
case $manager in
  # Nobody would see a package's question. The variable comes after sudo, which would drop it.
  apt-get) install="${sudo}apt-get update && ${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends$packages" ;;
  dnf) install="${sudo}dnf install -y$packages" ;;
  pacman) install="${sudo}pacman -S --needed --noconfirm$packages" ;;
  apk) install="${sudo}apk add$packages" ;;
  brew) install="brew install$packages" ;;
  *) stop "Missing: $names.
Install them with your package manager, then try again." ;;
esac
untried=
[ "$manager" = apt-get ] || untried=" (the names for $manager are untried)"
offer="Missing: $names.
This installs what is needed$untried:

    $install$optional
"

# -k makes sudo ignore a password that was typed a moment ago, for something else.
may_install_unasked() { [ "$(id -u)" = 0 ] || { [ -n "$sudo" ] && sudo -k -n true 2>/dev/null; }; }
ask() { printf '%s\nRun it now? [y/N] ' "$offer"; }

if [ "${NO_INSTALL:-0}" != 0 ]; then
  stop "$offer
NO_INSTALL is set, so run that yourself, then try again."
elif [ -t 0 ]; then
  # The question goes to the terminal, also when the output goes to a file.
  if [ -t 2 ] || ! (ask >/dev/tty) 2>/dev/null; then ask >&2; fi
  read -r reply || reply=
  case $reply in [yY]*) ;; *) stop "Nothing was installed." ;; esac
elif ! may_install_unasked; then
  stop "$offer
There is no terminal to ask on, so run that yourself, then try again."
fi

install_all() {
  sh -c "$install$optional" || { [ -n "$optional" ] && sh -c "$install"; }
}
echo "Installing$packages$optional with $manager" >&2
output=
if [ -n "${V:-}" ]; then install_all </dev/null >&2; else output=$(install_all </dev/null 2>&1); fi ||
  stop "$output
The installation failed: $install$optional"
hint=
[ "$manager" != brew ] || hint=' Homebrew leaves llvm and openjdk off the PATH: see "brew info".'
for need in $missing; do
  is_met "$need" || stop "Still missing after the installation: $(in_words "$need").$hint"
  [ "$need" != benchmark ] || require_recent_benchmark
done
