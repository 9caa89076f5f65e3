#!/bin/sh
# Tests the NEON kernel under QEMU and the sanitizers. Run it from the top folder.
set -eu
build=${1:?usage: sh impl/tests/arm.sh BUILD_FOLDER}

mkdir -p "$build"
aarch64-linux-gnu-gcc -std=c17 -I. -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -O2 -g \
  -Wall -Wextra -Wconversion -Werror -fsanitize=address,undefined -fno-sanitize-recover=all \
  impl/tests/test_levels.c impl/blizzard/problem.c impl/*.c \
  inputs/*.c inputs/blizzard/*.c -o "$build/test_levels"

# The loader lies in lib/ of the cross-compiler's root. QEMU cannot run the leak checker.
loader=$(aarch64-linux-gnu-gcc -print-file-name=ld-linux-aarch64.so.1)
ASAN_OPTIONS=detect_leaks=0 qemu-aarch64 -L "${loader%/*}/.." "$build/test_levels" neon
