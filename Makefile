# What the user gave to make, noted before this file changes it. --against gives a revision the same.
given = $(if $(filter command environment,$(origin $1)),$(firstword $(origin $1)) $1=$($1))
$(foreach name,CC CPPFLAGS CFLAGS LDFLAGS LDLIBS,$(eval export GIVEN_$(name) := $$(call given,$(name))))

VERSION := 1.2.0
COMMIT := $(shell [ -e .git ] && git describe --always --dirty 2>/dev/null || cat .commit 2>/dev/null)
# gridbench finds its scripts from build/ and from any folder directly in it.
BUILD ?= build
PREFIX ?= /usr/local
CFLAGS ?= -O2
CXXFLAGS ?= -O2
PKG_CONFIG ?= pkg-config

# The C standard, and a fixed alignment so that an edit to one function does not change another's time.
LANGUAGE := $(shell cat bench/modules/flags)
WARNINGS := -Wall -Wextra
STRICT := $(WARNINGS) -Werror -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wcast-qual \
  -Wdouble-promotion -Wformat=2 -Wundef -Wvla
STRICT_C := $(STRICT) -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings
RECORDED_FLAGS := $(strip $(filter-out -D%,$(LANGUAGE)) $(CPPFLAGS) $(CFLAGS))
LINK_FLAGS = $(strip $(LDFLAGS) $(LDLIBS))
export VERSION COMMIT CC CXX PKG_CONFIG RECORDED_FLAGS LINK_FLAGS PREFIX DESTDIR
unexport ARGS

# Asked only when a recipe runs, which is after the set-up.
package = $(shell $(PKG_CONFIG) $1)
comma := ,
libraries = $(call package,--libs $1) $(patsubst -L%,-Wl$(comma)-rpath$(comma)%,$(call package,--libs-only-L $1))
COMPILE = $(CC) $(LANGUAGE) -I. $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@
# Modules may call whatever the program that loads them has. A run that is going keeps the old file.
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -rdynamic $(filter %.o,$^) -o $@.new $1 -lm -ldl -pthread $(LDLIBS) && mv -f $@.new $@
BENCHMARK = $(call libraries,benchmark) -lstdc++
objects = $(patsubst %,$(BUILD)/%.o,$(basename $1))
# Generated files keep their time unless their text changes, so nothing is rebuilt needlessly.
update = mkdir -p $(@D) && { $1; } >$@.new && { cmp -s $@.new $@ && rm $@.new || mv $@.new $@; }
quietly = $(if $(V),,@echo "  $1" >&2;)

# Such a name would not get through make and the shell in one piece.
MISNAMED := $(shell printf '%s\n' impl/*.c impl/*/*.c inputs/*.c inputs/*/*.c | \
  awk '{ rest = $$0; gsub("[-/_.+,@]", "", rest) } rest ~ /[[:punct:][:blank:]]/')
$(if $(MISNAMED),$(error $(MISNAMED): name it with letters, digits, - and _ only))
sources = $(sort $(filter-out $(wildcard */tests/*.c */tests/*/*.c */*/tests/*.c),$(wildcard $1)))
INPUTS := $(call sources,inputs/*.c inputs/*/*.c)
IMPL := $(call sources,impl/*.c impl/*/*.c)
MAIN := $(wildcard bench/main.c bench/cli/main.c)
CALIBRATE := $(wildcard bench/calibrate/*.c)
SHIM := $(wildcard bench/*/*.cc bench/*/*/*.cc)
BENCH := $(filter-out $(MAIN) $(CALIBRATE) bench/modules/alone.c bench/modules/inside/%,\
  $(call sources,bench/*/*.c bench/*/*/*.c)) $(SHIM)
LIBRARY := $(call objects,$(INPUTS) $(IMPL) $(BENCH) stamp)
PROBLEMS := $(filter %/problem.c,$(IMPL))
STRATEGIES := $(shell sh bench/modules/strategies.sh $(IMPL))
HELPERS := $(filter-out $(PROBLEMS) $(STRATEGIES),$(wildcard $(addsuffix *.c,$(dir $(PROBLEMS)))))
MODULES := $(patsubst impl/%.c,$(BUILD)/gridbench.modules/%.so,$(STRATEGIES))
MODULE_PARTS := Makefile bench/modules/flags bench/modules/build.sh bench/modules/uncounted.h \
  $(wildcard bench/modules/inside/*.c) $(call objects,impl/heap.c impl/isa.c) $(BUILD)/helpers
ALONE := $(BUILD)/gridbench.modules/alone
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard */tests/test_*.c bench/*/tests/test_*.c bench/*/*/tests/test_*.c))
SCRIPT_TESTS := $(wildcard */tests/test_*.sh bench/*/tests/test_*.sh bench/*/*/tests/test_*.sh)
TOP_LEVEL := Makefile README.md inputs impl bench scripts results/README.md results/reference \
  .ci .clang-format .clang-tidy .gitignore
# All that is read while gridbench runs: the modules, the scripts, and what --add and --build compile.
SHIPPED = $(ALONE) $(foreach module,$(MODULES),$(module) $(addprefix $(module).,bare watched sources imports)) \
  $(shell find scripts bench inputs impl \( -name tests -o -name '.*' \) -prune -o -type f ! -name '*.md' \
    \( ! -path 'bench/*' -o -path 'bench/modules/*' -o ! \( -name '*.[ch]' -o -name '*.cc' \) -o -path 'bench/*/*/*' \) -print)
# The solutions in cases/ are as people write them, which no linter would pass.
found = $(shell find inputs impl bench scripts -name cases -prune -o -name $1 -print | sort)

NEEDS_bench := gnuplot valgrind
NEEDS_compilers := gnuplot
NEEDS_calibrate := git
NEEDS_plots := gnuplot
NEEDS_test := gnuplot cmocka
NEEDS_lint := cmocka gcc clang clang-format clang-tidy shellcheck
NEEDS_format := clang-format
NEEDS_fuzz := fuzzer

.PHONY: all objects list-objects bench compilers plots test lint format fuzz calibrate install uninstall dist clean help setup always
.DELETE_ON_ERROR:
ifneq ($(filter clean,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

all: $(BUILD)/gridbench ## Build build/gridbench
	@sh scripts/record.sh finish '$(BUILD)'

bench: all ## Check, measure, rank and plot; ARGS='...' goes to `gridbench run`
	@$(BUILD)/gridbench run --report --auto-explain $(value ARGS)

compilers: all ## Like bench, under gcc and clang, from -O0 to -O3 -march=native
	@sh scripts/compilers.sh $(BUILD)/gridbench $(value ARGS)

plots: all ## Draw the latest run again from its CSV files
	@$(BUILD)/gridbench report results/latest

test: all $(UNIT_TESTS) ## Run every test
	@BUILD='$(BUILD)' sh scripts/tests/run.sh $(SCRIPT_TESTS) $(UNIT_TESTS)

calibrate: all $(BUILD)/calibrate ## Measure how often the ranking is wrong on this machine
	@$(BUILD)/calibrate $(value ARGS)

FUZZ_SECONDS ?= 600
fuzz: | setup ## Fuzz the input reader for FUZZ_SECONDS (600)
	@sh inputs/tests/fuzz.sh '$(BUILD)' '$(FUZZ_SECONDS)' $(LANGUAGE) -I. $(INPUTS)

STRICT_COMPILERS ?= gcc clang
lint: | setup ## Check formatting and includes, and run the linters and the strict warnings
	clang-format --dry-run -Werror $(call found,'*.[ch]') $(call found,'*.cc')
	awk -f scripts/tests/layers.awk $(filter-out bench/tests/% scripts/%,$(call found,'*.[ch]') $(call found,'*.cc'))
	shellcheck -x .ci/run $(call found,'*.sh')
	@for cc in $(STRICT_COMPILERS); do echo "$$cc with strict warnings"; \
	  echo $(call found,'*.c') | xargs -n 1 -P 2 $$cc $(LANGUAGE) -I. $(STRICT_C) -O2 -o /dev/null -c || exit; \
	  $$cc -std=c++17 -I. $(STRICT) -fsyntax-only $(SHIM) || exit; done
	@echo clang-tidy; echo $(call found,'*.c') | xargs -n 1 -P 2 sh -c 'clang-tidy --quiet "$$0" -- $(LANGUAGE) -I. -fno-caret-diagnostics'
	@# The analyser cannot see that Google Benchmark frees what is registered with it.
	@clang-tidy --quiet --checks=-clang-analyzer-cplusplus.NewDeleteLeaks $(SHIM) \
	  -- -std=c++17 -I. -fno-caret-diagnostics

format: | setup ## Format the C as `make lint` requires
	clang-format -i $(call found,'*.[ch]') $(call found,'*.cc')

install: all ## Install under PREFIX (/usr/local), staged in DESTDIR
	@sh scripts/install.sh install $(BUILD)/gridbench $(SHIPPED)

uninstall: ## Remove what `make install` put there
	@sh scripts/install.sh uninstall $(BUILD)/gridbench $(SHIPPED)

dist: ## Pack the source as build/gridbench-VERSION.tar.gz
	@rm -rf $(BUILD)/gridbench-$(VERSION) && mkdir -p $(BUILD)/gridbench-$(VERSION)
	@tar -cf - $(TOP_LEVEL) | tar -xf - -C $(BUILD)/gridbench-$(VERSION)
	@cd $(BUILD) && echo '$(COMMIT)' >gridbench-$(VERSION)/.commit && \
	  tar -czf gridbench-$(VERSION).tar.gz gridbench-$(VERSION) && rm -r gridbench-$(VERSION)
	@echo $(BUILD)/gridbench-$(VERSION).tar.gz

clean: ## Remove build/; runs are kept
	rm -rf $(BUILD)

help: ## Show this
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-10s %s\n", $$1, $$2 }' Makefile
	@echo "CC and CFLAGS (-O2) choose how all the C is compiled: make bench CC=clang CFLAGS='-O3'"

# The C alone, for a cross-compiler that has no Google Benchmark to link with.
C_OBJECTS := $(call objects,$(INPUTS) $(IMPL) $(filter %.c,$(BENCH)) $(MAIN) stamp registry)
objects: $(C_OBJECTS) $(call objects,bench/modules/alone.c)
list-objects:
	@echo $(C_OBJECTS)

setup:
	@mkdir -p '$(BUILD)' 2>/dev/null && [ -w '$(BUILD)' ] || { \
	  echo 'make cannot write to $(BUILD)/. If this checkout is read-only, build in a copy of it.' >&2; exit 2; }
	@sh scripts/setup.sh c++ pkg-config benchmark $(sort $(foreach goal,$(MAKECMDGOALS),$(NEEDS_$(goal))))

$(BUILD)/gridbench: $(call objects,$(MAIN) registry) $(LIBRARY) $(BUILD)/sources | $(MODULES) $(ALONE)
	$(call quietly,link $@) $(call LINK,$(BENCHMARK))
	@sh scripts/record.sh finish '$(BUILD)'

$(BUILD)/calibrate: $(call objects,$(CALIBRATE) registry) $(LIBRARY)
	$(call quietly,link $@) $(call LINK,$(BENCHMARK))

# Stripped, since valgrind 3.19 gives up on clang's debugging data.
$(ALONE): $(call objects,bench/modules/alone.c bench/modules/module.c $(INPUTS) $(IMPL))
	@mkdir -p $(@D)
	$(call quietly,link $@) $(call LINK,-Wl$(comma)-S)

# The strategy's object depends on its headers, so the module need not. It has shown the warnings too.
# revision.sh reads this recipe's command from `make -n`.
$(MODULES): $(BUILD)/gridbench.modules/%.so: $(BUILD)/impl/%.o $(call objects,$(HELPERS)) $(MODULE_PARTS)
	@mkdir -p $(@D)
	$(call quietly,module $*) sh bench/modules/build.sh . impl/$*.c $@ $(CC) $(CPPFLAGS) $(CFLAGS) -w

$(filter $(BUILD)/bench/%,$(UNIT_TESTS)): $(LIBRARY)
$(UNIT_TESTS): %: %.o $(call objects,registry $(INPUTS) $(IMPL))
	$(call quietly,link $@) $(call LINK,$(call libraries,cmocka) $(BENCHMARK))

# The statistics need NAN, whatever CFLAGS allow the strategies.
$(BUILD)/bench/%.o: FILE_FLAGS = -fno-fast-math -fno-finite-math-only
$(UNIT_TESTS:=.o): FILE_FLAGS = -fno-fast-math -fno-finite-math-only $(call package,--cflags cmocka)
$(call objects,$(STRATEGIES)): FILE_FLAGS = -DSTRATEGY_PROBLEM='"$(notdir $(*D))"' \
  -DSTRATEGY_NAME='"$(*F)"' -DSTRATEGY_SYMBOL=strategy_$(subst -,_,$(notdir $(*D))_$(*F))

$(BUILD)/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(call quietly,compile $<) $(COMPILE) $(FILE_FLAGS)

$(call objects,stamp registry): %.o: %.c $(BUILD)/flags
	@$(COMPILE)

$(BUILD)/%.o: %.cc $(BUILD)/flags
	@mkdir -p $(@D)
	$(call quietly,compile $<) $(CXX) -std=c++17 -I. $(WARNINGS) $(call package,--cflags benchmark) \
	  $(CPPFLAGS) $(CXXFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/flags: export LINK_AND_CXX_FLAGS = $(LDFLAGS) $(LDLIBS) $(CXXFLAGS)
$(BUILD)/flags: always | setup
	@echo "$$CC $$CXX $$RECORDED_FLAGS $$LINK_AND_CXX_FLAGS $(call package,--modversion benchmark)" | \
	  sh scripts/record.sh start '$(BUILD)'

# The rule above writes it.
$(BUILD)/sources: $(BUILD)/flags always
	@:

# So that the modules are built again when a helper is removed.
$(BUILD)/helpers: always | setup
	@$(call update,echo $(HELPERS))

$(BUILD)/stamp.c: always | setup
	@$(call update,sh scripts/stamp.sh $(CC) $(CPPFLAGS) $(CFLAGS))

$(BUILD)/registry.c: always | setup
	@$(call update,sh scripts/registry.sh $(PROBLEMS) $(STRATEGIES))

-include $(wildcard $(BUILD)/*.d $(patsubst %.o,%.d,$(LIBRARY) $(call objects,$(MAIN) $(CALIBRATE) bench/modules/alone.c)) $(UNIT_TESTS:=.d))
