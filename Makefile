# make setup run    install what is missing, build, and play
# make setup test   the same, then run the tests
# Also: all (the default), demo, demo-tournament, install, uninstall, dist, deb, test-web,
# test-released, test-systems, test-deployment, sim, fuzz, bench, tune, lint, format, clean.
# WERROR=1 makes warnings errors. SANITIZE=1 builds with ASan and UBSan, in build/sanitize.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
LOCALEDIR ?= $(DATADIR)/locale
UNITDIR ?= $(PREFIX)/lib/systemd/system

PKG_CONFIG ?= pkg-config
PYTHON ?= python3
CFLAGS ?= -O2 -g

BUILD ?= build$(if $(SANITIZE),/sanitize)
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes $(if $(WERROR),-Werror)
SANITIZERS := $(if $(SANITIZE),-fsanitize=address -fsanitize=undefined -fno-sanitize-recover=all)

# macOS has neither gettext nor iconv in its C library, and Homebrew keeps ncurses and SQLite where
# pkg-config does not look. To cross-compile for it, give SYSTEM=Darwin.
SYSTEM := $(shell uname -s)
ifeq ($(SYSTEM),Darwin)
HOMEBREW := $(or $(HOMEBREW_PREFIX),$(shell brew --prefix 2>/dev/null))/opt
SYSTEM_CFLAGS := -isystem $(HOMEBREW)/gettext/include
SYSTEM_LIBS := -L$(HOMEBREW)/gettext/lib -lintl -liconv
SEARCH := $(PKG_CONFIG_PATH):$(HOMEBREW)/ncurses/lib/pkgconfig:$(HOMEBREW)/sqlite/lib/pkgconfig
PKG_CONFIG_ENV := PKG_CONFIG_PATH='$(SEARCH)'
endif

# Asked only when a recipe runs, which is after "setup" has installed the libraries.
COMMON_PACKAGES := libutf8proc
SERVER_PACKAGES := $(COMMON_PACKAGES) libevent_core libevent_extra sqlite3 libqrencode
CLIENT_PACKAGES := $(SERVER_PACKAGES) ncursesw
package_libs = $(shell $(PKG_CONFIG_ENV) $(PKG_CONFIG) --libs $(1)) $(SYSTEM_LIBS)
PACKAGE_CFLAGS = $(filter-out -D_XOPEN_SOURCE% -D_DEFAULT_SOURCE, \
                   $(shell $(PKG_CONFIG_ENV) $(PKG_CONFIG) --cflags $(CLIENT_PACKAGES)))
LANGUAGE = -std=c11 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE -D_XOPEN_SOURCE=700 \
           -D_FILE_OFFSET_BITS=64 -I. $(PACKAGE_CFLAGS) $(SYSTEM_CFLAGS) \
           -DLOCALE_DIRECTORY='"$(LOCALEDIR)"' -DPROGRAM_DIRECTORY='"$(BINDIR)"'

objects_in = $(patsubst %.c,$(BUILD)/obj/%.o,$(filter-out %/main.c,$(wildcard $(1:%=%/*.c))))
COMMON_OBJECTS := $(call objects_in,common/*)
# The engine links no libevent.
PURE_OBJECTS := $(filter-out $(call objects_in,common/os),$(COMMON_OBJECTS))
SHARED_OBJECTS := $(call objects_in,protocol) $(COMMON_OBJECTS)
ENGINE_OBJECTS := $(call objects_in,engine engine/analysis engine/network engine/protocol engine/solver engine/threads)
WEB_FILES := $(wildcard $(addprefix client/web/*.,html css js svg))
SERVER_OBJECTS := $(call objects_in,server server/* server/*/*) $(BUILD)/obj/web_files.o $(SHARED_OBJECTS)
CLIENT_OBJECTS := $(call objects_in,client client/* client/*/*) $(SERVER_OBJECTS)
TEST_OBJECTS := $(call objects_in,tests/support) $(CLIENT_OBJECTS) $(ENGINE_OBJECTS)
FUZZ_TARGETS := $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))
UNIT_TESTS := $(patsubst tests/unit/%.c,$(BUILD)/tests/%,$(wildcard tests/unit/test_*.c))

C_DIRECTORIES := common/* protocol server server/* server/*/* client client/* client/*/* engine engine/* tests/*
C_SOURCES := $(wildcard $(C_DIRECTORIES:%=%/*.c))
C_HEADERS := $(wildcard $(C_DIRECTORIES:%=%/*.h))
SHELL_SCRIPTS := .ci/run dist/completion.bash $(wildcard dist/debian/p* scripts/*.sh)

VERSION := $(shell sed -n 's/.*GOMOKU_VERSION "\(.*\)"/\1/p' common/base/util.h)
LANGUAGES := $(patsubst po/%.po,%,$(wildcard po/*.po))
CATALOGUES := $(LANGUAGES:%=$(BUILD)/locale/%/LC_MESSAGES/gomoku.mo)

# In "make -j setup test", nothing may start before the packages are there.
AFTER_SETUP := $(filter setup,$(MAKECMDGOALS))
NEEDS := need-build need-test need-demo need-lint need-fuzz need-deb need-bench need-web \
         need-systems need-deployment need-roots need-npm

.PHONY: install uninstall dist deb update-po bench tune objects test-systems test-deployment
.PHONY: all setup run demo demo-tournament test test-web test-released sim fuzz lint format clean $(NEEDS)
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/gomokud $(BUILD)/gomoku $(BUILD)/pbrain-gomoku $(CATALOGUES)

# Compiles the programs without linking them.
objects: $(CLIENT_OBJECTS) $(ENGINE_OBJECTS) $(patsubst %,$(BUILD)/obj/%/main.o,client server engine)

setup:
	@$(PKG_CONFIG_ENV) sh scripts/deps.sh install build demo test \
		$(filter lint fuzz deb bench,$(MAKECMDGOALS)) $(if $(filter test-web,$(MAKECMDGOALS)),web) \
		$(if $(filter lint test-systems,$(MAKECMDGOALS)),npm) \
		$(if $(filter test-systems,$(MAKECMDGOALS)),deb roots systems) \
		$(if $(filter test-deployment,$(MAKECMDGOALS)),deb web roots deployment)

$(NEEDS): need-%: $(AFTER_SETUP)
	@$(PKG_CONFIG_ENV) CC='$(CC)' PKG_CONFIG='$(PKG_CONFIG)' sh scripts/deps.sh check $*

$(BUILD)/obj/%.o: %.c Makefile | need-build
	@mkdir -p $(@D)
	@echo "  CC    $<"
	@$(CC) $(LANGUAGE) $(WARNINGS) $(SANITIZERS) $(CPPFLAGS) $(CFLAGS) $(TUNER_CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/web/translations.js: $(WEB_FILES) $(wildcard po/*.po) protocol/presets.c \
                              scripts/translations.sh | need-build
	@mkdir -p $(@D)
	@sh scripts/translations.sh page >$@

$(BUILD)/obj/web_files.o: $(WEB_FILES) $(BUILD)/web/translations.js client/web scripts/embed.sh \
                          server/http/files.h | need-build
	@mkdir -p $(@D)
	@echo "  EMBED client/web"
	@sh scripts/embed.sh $(WEB_FILES) $(BUILD)/web/translations.js >$(@:.o=.c)
	@$(CC) $(LANGUAGE) $(CPPFLAGS) $(CFLAGS) -c $(@:.o=.c) -o $@

define link
	@mkdir -p $(@D)
	@echo "  LINK  $@"
	@$(CC) $(SANITIZERS) $(CFLAGS) $(LDFLAGS) $^ $(call package_libs,$(1)) -lm -pthread $(LDLIBS) -o $@
endef

$(BUILD)/gomokud: $(BUILD)/obj/server/main.o $(SERVER_OBJECTS)
	$(call link,$(SERVER_PACKAGES))

$(BUILD)/gomoku: $(BUILD)/obj/client/main.o $(CLIENT_OBJECTS)
	$(call link,$(CLIENT_PACKAGES))

$(BUILD)/pbrain-gomoku: $(BUILD)/obj/engine/main.o $(ENGINE_OBJECTS) $(PURE_OBJECTS)
	$(call link,$(COMMON_PACKAGES))

# The tuner runs only where it is built, and spends its time on sums of floats.
$(BUILD)/obj/engine/tune/%.o: TUNER_CFLAGS := -O3 -march=native -ffast-math
$(BUILD)/tune: $(BUILD)/obj/engine/tune/main.o $(call objects_in,engine/tune) $(ENGINE_OBJECTS) \
               $(PURE_OBJECTS)
	$(call link,$(COMMON_PACKAGES))

# Makes the engine's weights again from nothing, and tunes its margins.
tune:
	@MAKE='$(MAKE)' sh scripts/tune.sh $(BUILD) $(DIVISOR)

$(BUILD)/locale/%/LC_MESSAGES/gomoku.mo: po/%.po | need-build
	@mkdir -p $(@D)
	@echo "  MSG   $<"
	@msgfmt --check -o $@ $<

$(UNIT_TESTS:$(BUILD)/tests/%=$(BUILD)/obj/tests/unit/%.o): | need-test
$(BUILD)/tests/test_%: $(BUILD)/obj/tests/unit/test_%.o $(TEST_OBJECTS)
	$(call link,$(CLIENT_PACKAGES) cmocka)

$(BUILD)/tests/test_memory: LDFLAGS += $(foreach name,malloc calloc realloc strdup free,-Wl,--wrap=$(name))
$(BUILD)/tests/test_archive: LDFLAGS += -Wl,--wrap=time

$(BUILD)/tests/sim: $(call objects_in,tests/sim) $(TEST_OBJECTS)
	$(call link,$(CLIENT_PACKAGES))

$(BUILD)/tests/replay_%: $(BUILD)/obj/tests/fuzz/fuzz_%.o $(BUILD)/obj/tests/fuzz/replay.o $(TEST_OBJECTS)
	$(call link,$(CLIENT_PACKAGES))

$(BUILD)/tests/fuzz_%: $(BUILD)/obj/tests/fuzz/fuzz_%.o $(TEST_OBJECTS)
	$(call link,$(CLIENT_PACKAGES)) -fsanitize=fuzzer

$(BUILD)/tests/relay: $(BUILD)/obj/tests/bench/relay.o
	$(call link,$(SERVER_PACKAGES))

$(BUILD)/tests/bench: $(filter-out %/relay.o,$(call objects_in,tests/bench)) $(TEST_OBJECTS)
	$(call link,$(CLIENT_PACKAGES))

# PARTS="library throughput latency watchers crowd neighbours scaling club pairing" runs only those named.
bench: all $(BUILD)/tests/relay $(BUILD)/tests/bench need-bench
	@$(BUILD)/tests/bench $(BUILD) $(PARTS)

run: all
	@$(BUILD)/gomoku

demo: all need-demo
	@sh scripts/demo.sh $(BUILD)/gomokud

demo-tournament: all need-demo
	@sh scripts/demo-tournament.sh $(BUILD)/gomokud $(BUILD)/gomoku

COMPLETIONDIR := $(DATADIR)/bash-completion/completions
PROGRAMS := gomoku gomokud pbrain-gomoku
INSTALLED = $(PROGRAMS:%=$(BINDIR)/%) $(PROGRAMS:%=$(MANDIR)/man6/%.6) \
            $(COMPLETIONDIR)/gomoku $(COMPLETIONDIR)/gomokud $(UNITDIR)/gomokud.service \
            $(LANGUAGES:%=$(LOCALEDIR)/%/LC_MESSAGES/gomoku.mo)

install: all
	install -d $(patsubst %,'$(DESTDIR)%',$(sort $(dir $(INSTALLED))))
	install -m 755 $(PROGRAMS:%=$(BUILD)/%) '$(DESTDIR)$(BINDIR)'
	install -m 644 $(PROGRAMS:%=docs/man/%.6) '$(DESTDIR)$(MANDIR)/man6'
	install -m 644 dist/completion.bash '$(DESTDIR)$(COMPLETIONDIR)/gomoku'
	ln -sf gomoku '$(DESTDIR)$(COMPLETIONDIR)/gomokud'
	sed 's|/usr/local/bin|$(BINDIR)|' dist/gomokud.service >'$(DESTDIR)$(UNITDIR)/gomokud.service'
	chmod 644 '$(DESTDIR)$(UNITDIR)/gomokud.service'
	for language in $(LANGUAGES); do \
		install -m 644 $(BUILD)/locale/$$language/LC_MESSAGES/gomoku.mo \
			'$(DESTDIR)$(LOCALEDIR)'/$$language/LC_MESSAGES || exit; \
	done
# This says so if the machine has another gomoku.
	@[ -n '$(DESTDIR)' ] || '$(BINDIR)/gomoku' --version >/dev/null

uninstall:
	rm -f $(patsubst %,'$(DESTDIR)%',$(INSTALLED))

dist:
	@mkdir -p $(BUILD)
	git archive --prefix=gomoku-$(VERSION)/ -o $(BUILD)/gomoku-$(VERSION).tar.gz HEAD

deb: need-build need-deb
	@MAKE='$(MAKE)' sh scripts/deb.sh $(VERSION) $(BUILD)

update-po:
	@sh scripts/translations.sh update

# ONLY=text runs the tests whose names contain the text.
test: all $(UNIT_TESTS) $(BUILD)/tests/sim $(FUZZ_TARGETS:%=$(BUILD)/tests/replay_%) need-test need-demo
	@$(PYTHON) tests/run.py --build $(BUILD) --only '$(ONLY)' $(UNIT_TESTS) $(BUILD)/tests/sim

# SCREENSHOTS=directory also keeps pictures of the page.
test-web: all need-test need-demo need-web
	@$(PYTHON) tests/run.py --build $(BUILD) --only '$(ONLY)' --suite browser

# The released programs play against those of this tree.
RELEASE := fef0766bdce3039fd858a5757d778ba075075ab2
RELEASED := build/released/$(RELEASE)
$(RELEASED)/built: | need-build
	@echo "  BUILD $(RELEASE)"
	+@MAKE='$(MAKE)' sh scripts/released.sh $(RELEASE) $(RELEASED)
	@touch $@

test-released: all $(RELEASED)/built need-test need-demo
	@RELEASED_BUILD=$(RELEASED)/build $(PYTHON) tests/run.py --build $(BUILD) --only '$(ONLY)' \
		--suite compatibility

# Throwaway Debian systems for the next two targets. They have the libraries that the programs link.
DEBIAN_LIBRARIES = $(sort $(shell dpkg-query -S $(CLIENT_PACKAGES:%='*/pkgconfig/%.pc') | cut -d: -f1))
$(BUILD)/systems/%.tar: scripts/root.sh Makefile | need-build need-roots
	@mkdir -p $(@D)
	@echo "  ROOT  $*"
	@sh scripts/root.sh $* $@ $(DEBIAN_LIBRARIES)

# musl, ARM, a newer glibc, lintian, another reader of SGF, and the tuner.
test-systems: $(BUILD)/systems/arm.tar $(BUILD)/systems/debian13.tar all deb node_modules \
              $(BUILD)/tune need-test need-systems
	@DEBIAN_LIBRARIES='$(DEBIAN_LIBRARIES)' $(PYTHON) tests/run.py --build $(BUILD) \
		--only '$(ONLY)' --suite systems

# The package under apt and systemd, and the page behind nginx. It needs root, and boots containers.
test-deployment: $(BUILD)/systems/machine.tar all deb need-test need-web need-deployment
	@$(PYTHON) tests/run.py --build $(BUILD) --only '$(ONLY)' --suite deployment

STEPS ?= 100000000
sim: $(BUILD)/tests/sim
	$< $(STEPS) $(SEED)

# A finding lands in the corpus, where "make test" replays it from then on.
SECONDS ?= 600
fuzz: $(FUZZ_TARGETS:%=fuzz-%)
fuzz-%: need-fuzz
	@$(MAKE) -s CC=clang SANITIZE=1 BUILD=build/fuzz CFLAGS='-O1 -g -fsanitize=fuzzer-no-link' \
		build/fuzz/tests/fuzz_$*
	@mkdir -p build/fuzz/corpus/$*
	build/fuzz/tests/fuzz_$* -max_total_time=$(SECONDS) -max_len=8192 -timeout=10 \
		-artifact_prefix=tests/fuzz/corpus/$*/ build/fuzz/corpus/$* tests/fuzz/corpus/$*

node_modules: package.json package-lock.json | need-npm
	npm ci --no-audit --no-fund --ignore-scripts
	@touch $@

lint: need-build need-test need-lint node_modules
	$(PYTHON) scripts/includes.py
	node_modules/.bin/eslint .
	node_modules/.bin/tsc
	@clang-format --dry-run --Werror $(C_SOURCES) $(C_HEADERS)
	@echo "clang-tidy on $(words $(C_SOURCES)) files"
	@printf '%s\n' $(C_SOURCES) | xargs -P 2 -I{} clang-tidy --quiet {} -- $(LANGUAGE) $(WARNINGS) \
		-fno-caret-diagnostics
	shellcheck $(SHELL_SCRIPTS)
	flake8 tests scripts
	sh scripts/translations.sh check
	mandoc -T lint -W warning docs/man/*.6

format:
	@clang-format -i $(C_SOURCES) $(C_HEADERS)

clean:
	rm -rf build

-include $(C_SOURCES:%.c=$(BUILD)/obj/%.d)
