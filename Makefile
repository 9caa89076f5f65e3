# `make help` lists the goals. This file has the settings, the lists of files, the goals, and last
# the rules that compile, which the goals run on every core.

## Settings

VERSION := 3.0.0
COMMIT := $(shell [ -e .git ] && git describe --always --dirty 2>/dev/null || cat .commit 2>/dev/null)
# It must lie within the checkout, where gridbench finds its scripts and its strategies.
# Only the command line sets it, since conda leaves a BUILD in the environment.
BUILD := build
PREFIX ?= /usr/local
CXXFLAGS ?= -O2
PKG_CONFIG ?= pkg-config
CORES := $(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)

# Strategies are compiled by gridbench, with the flags in this file and with the CC, CPPFLAGS and
# CFLAGS that you give to make. A flag that is added in the Makefile reaches only the program.
GIVEN_CPPFLAGS := $(CPPFLAGS)
GIVEN_CFLAGS := $(CFLAGS)
WAS_GIVEN_CFLAGS := $(if $(filter command environment,$(origin CFLAGS)),true,false)
include bench/module/flags

WARNINGS := -Wall -Wextra
STRICT := $(WARNINGS) -Werror -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wcast-qual \
  -Wdouble-promotion -Wformat=2 -Wundef -Wvla
STRICT_C := $(STRICT) -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings
export V VERSION COMMIT BUILD CXX PKG_CONFIG PREFIX DESTDIR WAS_GIVEN_CFLAGS
unexport ARGS

## Files

# make and the shell would take such a name apart, and C could not make a symbol of it.
MISNAMED := $(shell printf '%s\n' impl/*/*.c inputs/*/*.c | LC_ALL=C grep -v '^[A-Za-z0-9/_*-]*\.c$$')
$(if $(MISNAMED),$(error $(MISNAMED): name it with letters, digits, - and _ only))

sources = $(sort $(foreach file,$(wildcard $1),$(if $(findstring /tests/,$(file)),,$(file))))
INPUTS := $(call sources,inputs/*.c inputs/*/*.c)
PROBLEMS := $(wildcard impl/*/problem.c)
# For the unit tests and the cross-compilers; gridbench finds the strategies by itself.
STRATEGIES := $(shell grep -l '^[[:space:]]*STRATEGY[^_]' $(call sources,impl/*/*.c))
IMPL := $(filter-out $(STRATEGIES),$(call sources,impl/*.c impl/*/*.c))
MAIN := bench/cli/main.c
CALIBRATE := $(call sources,bench/calibrate/*.c)
SHIM := $(call sources,bench/*/*.cc bench/*/*/*.cc)
BENCH := $(filter-out $(MAIN) $(CALIBRATE) bench/examples/% bench/module/inside/% bench/module/programs/%,\
  $(call sources,bench/*/*.c bench/*/*/*.c))

tests = $(wildcard */tests/test_$1 bench/*/tests/test_$1 bench/*/*/tests/test_$1)
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(call tests,*.c))
SCRIPT_TESTS := $(call tests,*.sh)

objects = $(patsubst %,$(BUILD)/%.o,$(basename $1))
C_LIBRARY := $(call objects,$(call sources,inputs/*.c) impl/isa.c impl/ledger.c $(BENCH) stamp)
LIBRARY := $(C_LIBRARY) $(call objects,$(SHIM))

# The solutions in cases/ are as people write them, which no linter would pass.
found = $(shell find inputs impl bench scripts -name cases -prune -o -name $1 -print | sort)

## Goals

ifndef COMPILING
.PHONY: all bench compilers plots test calibrate fuzz lint format install uninstall dist clean help \
  objects list-objects setup always
.NOTPARALLEL:

# Builds the files $1 by the rules at the end. It says so in one line; V=1 shows every command.
define build
@sh scripts/prepare.sh $(CC) $(GIVEN_CPPFLAGS) $(GIVEN_CFLAGS)
@+$(MAKE) -s -q COMPILING=1 $1 || echo 'Building gridbench in $(BUILD)/' >&2
@+$(MAKE) $(if $(V),,-s) $(if $(filter -j%,$(MAKEFLAGS)),,-j$(CORES)) --no-print-directory COMPILING=1 $1
endef
export PROGRAM_FLAGS = $(COMMON_FLAGS) $(CPPFLAGS) $(CFLAGS) $(CXXFLAGS) $(LDFLAGS) $(LDLIBS)
export COMPILER = $(CC)
export PROBLEMS STRATEGIES

all: setup ## Build build/gridbench and the strategies
	$(call build,$(BUILD)/gridbench $(BUILD)/prebuild)
	@$(BUILD)/prebuild

bench: all ## Check, measure, rank and plot; ARGS='...' goes to `gridbench run`
	@$(BUILD)/gridbench bench $(value ARGS)

compilers: all ## Like bench, under gcc and clang, from -O0 to -O3 -march=native
	@sh scripts/compilers.sh $(BUILD)/gridbench $(value ARGS)

plots: all ## Draw the latest run again from its CSV files
	@$(BUILD)/gridbench report results/latest

test: all ## Run every test; ONLY=word picks the shell tests by name
	$(call build,$(UNIT_TESTS))
	@sh scripts/tests/run.sh $(SCRIPT_TESTS) $(UNIT_TESTS)

calibrate: all ## Measure how often the ranking is wrong on this machine
	$(call build,$(BUILD)/calibrate)
	@$(BUILD)/calibrate $(value ARGS)

FUZZ_SECONDS ?= 600
fuzz: setup ## Fuzz the input reader for FUZZ_SECONDS (600)
	@sh inputs/tests/fuzz.sh '$(BUILD)' '$(FUZZ_SECONDS)' $(COMMON_FLAGS) -I. $(INPUTS)

STRICT_COMPILERS ?= gcc clang
lint: setup ## Check formatting and includes, and run the linters and the strict warnings
	@clang-format --dry-run -Werror $(call found,'*.[ch]') $(call found,'*.cc')
	@awk -f scripts/tests/layers.awk $(filter-out bench/tests/% scripts/%,$(call found,'*.[ch]') $(call found,'*.cc'))
	@C_FLAGS='$(COMMON_FLAGS) -I. -Ibench/include $(STRICT_C)' CXX_FLAGS='-std=c++17 -I. $(STRICT)' COMPILERS='$(STRICT_COMPILERS)' \
	  sh scripts/tests/lint.sh $(call found,'*.cc') $(call found,'*.c') $(call found,'*.sh') .ci/run

format: setup ## Format the C as `make lint` requires
	clang-format -i $(call found,'*.[ch]') $(call found,'*.cc')

install: all ## Install under PREFIX (/usr/local), staged in DESTDIR
	@sh scripts/install.sh install

uninstall: ## Remove what `make install` put there
	@sh scripts/install.sh uninstall

PACKED := Makefile README.md inputs impl bench scripts results/README.md results/reference \
  .ci .clang-format .clang-tidy .gitattributes .gitignore
dist: ## Pack the source as build/gridbench-VERSION.tar.gz
	@rm -rf $(BUILD)/gridbench-$(VERSION) && mkdir -p $(BUILD)/gridbench-$(VERSION)
	@tar -cf - $(PACKED) | tar -xf - -C $(BUILD)/gridbench-$(VERSION)
	@cd $(BUILD) && echo '$(COMMIT)' >gridbench-$(VERSION)/.commit && \
	  tar -czf gridbench-$(VERSION).tar.gz gridbench-$(VERSION) && rm -r gridbench-$(VERSION)
	@echo $(BUILD)/gridbench-$(VERSION).tar.gz

clean: ## Remove build/; runs are kept
	rm -rf $(BUILD)

help: ## Show this
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-10s %s\n", $$1, $$2 }' Makefile
	@echo "CC and CFLAGS ($(CFLAGS)) choose how all the C is compiled: make bench CC=clang CFLAGS='-O3'"
	@echo 'V=1 shows the commands that build and install.'

# The C alone, for a cross-compiler that has no Google Benchmark to link with.
objects: setup
	$(call build,$(C_LIBRARY) $(call objects,$(MAIN) $(INPUTS) $(IMPL) $(STRATEGIES) $(call sources,bench/module/*/*.c)))
list-objects:
	@echo $(C_LIBRARY) $(call objects,$(MAIN))

# A single file, such as one unit test. The program is of no use without its modules.
$(BUILD)/gridbench: all
$(BUILD)/%: setup always
	$(call build,$@)

NEEDS_bench := gnuplot valgrind
NEEDS_compilers := gnuplot
NEEDS_plots := gnuplot
NEEDS_test := gnuplot cmocka
NEEDS_lint := cmocka gcc clang clang-format clang-tidy shellcheck
NEEDS_format := clang-format
NEEDS_fuzz := fuzzer
setup:
	@mkdir -p '$(BUILD)' 2>/dev/null && [ -w '$(BUILD)' ] || { \
	  echo 'make cannot write to $(BUILD)/. If this checkout is read-only, build in a copy of it.' >&2; exit 2; }
	@sh scripts/setup.sh c++ pkg-config benchmark $(sort $(foreach goal,$(MAKECMDGOALS),$(NEEDS_$(goal))))

else

## Rules. scripts/prepare.sh has written the flags, the generated C files and the list of files.

.DELETE_ON_ERROR:
# Under `make -n` it has not.
$(BUILD)/flags $(BUILD)/files $(patsubst %,$(BUILD)/%.c,stamp registry): ;
comma := ,
package = $(shell $(PKG_CONFIG) $1)
libraries = $(call package,--libs $1) $(patsubst -L%,-Wl$(comma)-rpath$(comma)%,$(call package,--libs-only-L $1))
# CC links, since CFLAGS such as -flto are its own, but with the C++ library of CXX. clang would look
# for that beside the newest gcc, which on Ubuntu often has none.
CXX_LIBRARY = $(or $(filter /%,$(shell $(CXX) -print-file-name=libstdc++.so)),-lstdc++)
BENCHMARK = $(call libraries,benchmark) $(CXX_LIBRARY)
ICONV := $(if $(filter Darwin,$(shell uname)),-liconv)
COMPILE = $(CC) $(COMMON_FLAGS) -I. $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(FILE_FLAGS) -MMD -MP -c $< -o $@
# The new file takes the old one's place, so a run that is going keeps its program.
LINK = $(CC) $(CFLAGS) $(LDFLAGS) $(filter %.o,$^) -o $@.new $1 -lm -ldl -pthread $(ICONV) $(LDLIBS) && mv -f $@.new $@

$(BUILD)/gridbench: $(call objects,$(MAIN))
$(BUILD)/calibrate: $(call objects,$(CALIBRATE))
$(BUILD)/prebuild: $(call objects,bench/module/programs/prebuild.c)
$(BUILD)/gridbench $(BUILD)/calibrate $(BUILD)/prebuild: $(LIBRARY) $(BUILD)/files
	$(call LINK,$(BENCHMARK))

# The tests of impl/ and inputs/ call the strategies directly, so each needs a symbol of its own.
$(filter $(BUILD)/bench/%,$(UNIT_TESTS)): $(LIBRARY)
$(filter-out $(BUILD)/bench/%,$(UNIT_TESTS)): $(call objects,$(INPUTS) $(IMPL) $(STRATEGIES) registry)
$(UNIT_TESTS): %: %.o
	$(call LINK,$(call libraries,cmocka) $(BENCHMARK))
$(call objects,$(STRATEGIES)): FILE_FLAGS = -DSTRATEGY_PROBLEM='"$(notdir $(*D))"' \
  -DSTRATEGY_NAME='"$(*F)"' -DSTRATEGY_SYMBOL=strategy_$(subst -,_,$(notdir $(*D))_$(*F))

# The statistics need NAN, whatever CFLAGS allow the strategies.
$(BUILD)/bench/%.o: FILE_FLAGS = -fno-fast-math -fno-finite-math-only
$(UNIT_TESTS:=.o): FILE_FLAGS = -fno-fast-math -fno-finite-math-only $(call package,--cflags cmocka)

$(BUILD)/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE)

$(call objects,stamp registry): %.o: %.c $(BUILD)/flags
	$(COMPILE)

$(BUILD)/%.o: %.cc $(BUILD)/flags
	@mkdir -p $(@D)
	$(CXX) -std=c++17 -I. $(WARNINGS) $(call package,--cflags benchmark) $(CPPFLAGS) $(CXXFLAGS) -MMD -MP -c $< -o $@

-include $(wildcard $(BUILD)/*.d $(addprefix $(BUILD)/,$(addsuffix .d,$(basename $(call found,'*.c') $(SHIM)))))
endif
