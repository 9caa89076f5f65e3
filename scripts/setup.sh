#!/bin/sh
# Installs whichever of the named needs are missing, and touches nothing if none is.
# valgrind is optional: it is installed only along with another package, and its absence is no error.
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
    dnf:clang-format | dnf:clang-tidy) echo clang-tools-extra ;;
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

stop() {
  echo "$1" >&2
  exit 2
}

manager=
for candidate in brew dnf apt-get; do
  if has $candidate; then manager=$candidate; fi
done
missing='' packages='' optional=''
for need; do
  if is_met "$need"; then
    continue
  elif [ "$need" != valgrind ]; then
    missing="$missing $need" packages="$packages $(package "$need")"
  elif [ "$manager" != brew ]; then
    optional=" $need"
  fi
done
[ -n "$missing" ] || exit 0

sudo='sudo '
if [ "$(id -u)" = 0 ] || [ "$manager" = brew ]; then sudo=; fi
case $manager in
  apt-get) install="${sudo}apt-get update && ${sudo}apt-get install -y --no-install-recommends$packages" ;;
  dnf) install="${sudo}dnf install -y$packages" ;;
  brew) install="brew install$packages" ;;
  *) stop "Missing:$missing. Install them with your package manager, then try again." ;;
esac
printf 'Missing:%s. This installs what is needed:\n\n    %s\n\n' "$missing" "$install$optional" >&2

[ "${NO_INSTALL:-0}" = 0 ] || stop "NO_INSTALL is set, so run that yourself, then try again."
if [ -t 0 ] && [ -t 2 ]; then
  printf 'Run it now? [y/N] ' >&2
  read -r reply || reply=
  case $reply in [yY]*) ;; *) stop "Nothing was installed." ;; esac
elif [ "$(id -u)" != 0 ] && ! { [ -n "$sudo" ] && sudo -n true 2>/dev/null; }; then
  stop "There is no terminal to ask on, so run that yourself, then try again."
fi
export DEBIAN_FRONTEND=noninteractive
sh -c "$install$optional" >&2 || { [ -n "$optional" ] && sh -c "$install" >&2; } || stop "The installation failed."
hint=
[ "$manager" != brew ] || hint=' Homebrew leaves llvm and openjdk off the PATH: see "brew info".'
for need in $missing; do
  is_met "$need" || stop "$need is still missing after the installation.$hint"
done
