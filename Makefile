VERSION = 1.0.0
# This number changes only if a program built with an older deckhand.h breaks.
SONAME = libdeckhand.so.1

CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
OBJCOPY ?= objcopy
PYTHON ?= python3
BUILD = build

# Where to install.  Each of GNU's names wins over its upper-case twin.
PREFIX ?= /usr/local
PROGRAM_PREFIX ?=
prefix = $(PREFIX)
exec_prefix = $(prefix)
BINDIR = $(exec_prefix)/bin
bindir = $(BINDIR)
libdir = $(exec_prefix)/lib
includedir = $(prefix)/include
datarootdir = $(prefix)/share
datadir = $(datarootdir)
MANDIR = $(datarootdir)/man
mandir = $(MANDIR)
DATADIR = $(datadir)/deckhand
BASHDIR = $(datadir)/bash-completion/completions
ZSHDIR = $(datadir)/zsh/site-functions

INSTALL ?= install
INSTALL_PROGRAM ?= $(INSTALL) -m 755
INSTALL_SCRIPT ?= $(INSTALL) -m 755
INSTALL_DATA ?= $(INSTALL) -m 644

# Asks pkg-config for a package's libraries, and gives $2 if it does not know.
libs_of = $(shell $(PKG_CONFIG) --libs $1 2>/dev/null || echo $2)
# The BSDs have libbsd's functions in libc, so its flags may be empty.
PACKAGE_CFLAGS := $(foreach package,libbsd-overlay libutf8proc, \
	$(shell $(PKG_CONFIG) --cflags $(package) 2>/dev/null))
BSD_LIBS := $(call libs_of,libbsd-overlay)
UTF8_LIBS := $(call libs_of,libutf8proc,-lutf8proc)
EDIT_LIBS := $(call libs_of,libedit,-ledit)
CURSES_LIBS := $(call libs_of,ncursesw,-lncurses)
DARWIN := $(filter Darwin,$(shell uname))
ICONV_LIBS := $(if $(DARWIN),-liconv)

# Each library slows a program's start, so a program links only what it uses.
LIBS = $(UTF8_LIBS) $(BSD_LIBS) $(ICONV_LIBS) -lm $(LDLIBS)
cardroom_LIBS = -lmicrohttpd -lqrencode -lpthread
deckhand_LIBS = $(CURSES_LIBS)
referee_LIBS = $(EDIT_LIBS)
score_LIBS = $(EDIT_LIBS) -lcsv
ALL_LIBS = $(foreach name,$(NAMES),$($(name)_LIBS)) $(LIBS)

WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wvla \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wundef \
	-Werror=implicit-function-declaration
DIALECT = -std=c11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 \
	-DVERSION='"$(VERSION)"' -Ilib -Icmd -I$(BUILD)/embed $(PACKAGE_CFLAGS)
# Without contraction, floating point gives the same results on every machine.
# The same objects go into the shared library, which shows only deckhand.h.
COMPILE = $(CC) $(DIALECT) $(WARNINGS) -ffp-contract=off -fPIC \
	-fvisibility=hidden $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(CFLAGS) $(LDFLAGS)
# Prints the name of what is made; with V=1, the command.
SAY = $(if $(V),,@$(if $(findstring s,$(firstword -$(MAKEFLAGS))),,echo $@;))

# A small program is cmd/NAME.c, and a larger one is a folder with a main.c.
FOLDERS = $(patsubst %/main.c,%,$(wildcard cmd/*/main.c))
NAMES = $(sort $(notdir $(basename $(wildcard cmd/*.c)) $(FOLDERS)))
sources_in = $(sort $(wildcard $(foreach d,$1,$d.c $d/*.c $d/*/*.c $d/*/*/*.c)))
objects_of = $(patsubst %.c,$(BUILD)/obj/%.o,$1)

LIB_SOURCES = $(call sources_in,lib/*)
CMD_SOURCES = $(call sources_in,$(NAMES:%=cmd/%))
TEST_SOURCES = $(sort $(wildcard $(patsubst %,tests/%/*.c,unit support bench train)))
SOURCES = $(LIB_SOURCES) $(CMD_SOURCES) $(TEST_SOURCES)

# The programs link this.  What other people's programs link is in $(BUILD)/lib.
LIBRARY = $(BUILD)/libinternal.a
ENGINE = $(BUILD)/libengine.a
PUBLIC = $(addprefix $(BUILD)/lib/,libdeckhand.a $(SONAME) libdeckhand.so)
# The Python packages, with the library inside, as they are installed.
MODULES = $(patsubst lib/python/%,%,$(wildcard lib/python/*/*.py \
	lib/python/*/py.typed)) deckhand/$(SONAME)
# The tests link this to reach the parts of the larger programs.
PARTS = $(BUILD)/libparts.a
PROGRAMS = $(NAMES:%=$(BUILD)/bin/%)
DATA = $(sort $(wildcard cmd/bots/*.* man/examples/*.*))
PAGES = $(sort $(wildcard man/*.[1-8]))
TEST_PROGRAMS = $(TEST_SOURCES:%.c=$(BUILD)/%)

.PHONY: all python wheel demo play test installdirs install install-strip \
	uninstall dist deb clean distclean FORCE
.SECONDARY:
.DELETE_ON_ERROR:

all: $(PROGRAMS) $(PUBLIC) python

.SECONDEXPANSION:
$(PROGRAMS): $$(call objects_of,$$(call sources_in,cmd/$$(@F))) $(LIBRARY) \
    $(BUILD)/link-flags
	@mkdir -p $(@D)
	$(SAY)$(LINK) -o $@ $(filter %.o %.a,$^) $($(@F)_LIBS) $(LIBS)

$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(PARTS) $(LIBRARY) $(BUILD)/link-flags
	@mkdir -p $(@D)
	$(SAY)$(LINK) -o $@ $(filter %.o %.a,$^) $(ALL_LIBS)

$(LIBRARY): $(call objects_of,$(LIB_SOURCES))
$(ENGINE): $(call objects_of,$(filter-out lib/term/% lib/cli/%,$(LIB_SOURCES)))
$(PARTS): $(call objects_of,$(filter-out %/main.c,$(call sources_in,$(FOLDERS))))

# An archive is made afresh with `q`, since two of its files may share a name.
$(LIBRARY) $(ENGINE) $(PARTS): $(BUILD)/sources
	@rm -f $@
	$(SAY)$(AR) qcs $@ $(filter %.o,$^)

# This one object has all that lib/api calls, and hides every other name.
$(BUILD)/deckhand.o: $(call objects_of,$(call sources_in,lib/api)) $(ENGINE)
	$(SAY)$(CC) $(filter-out -fsanitize%,$(CFLAGS)) -r -nostdlib -o $@ $^
	@$(if $(DARWIN),:,$(OBJCOPY) --localize-hidden $@)

$(BUILD)/lib/libdeckhand.a: $(BUILD)/deckhand.o
	@mkdir -p $(@D)
	$(SAY)$(AR) rcs $@ $<

$(BUILD)/lib/$(SONAME): $(BUILD)/deckhand.o $(BUILD)/link-flags
	@mkdir -p $(@D)
	$(SAY)$(LINK) -shared -Wl,-$(if $(DARWIN),install_name,soname),$(SONAME) \
	    -o $@ $< $(LIBS)

$(BUILD)/lib/libdeckhand.so: $(BUILD)/lib/$(SONAME)
	@ln -sf $(SONAME) $@

python: $(MODULES:%=$(BUILD)/python/%)

$(BUILD)/python/deckhand/$(SONAME): $(BUILD)/lib/$(SONAME)
	@mkdir -p $(@D)
	@rm -f $@ && cp $< $@

$(BUILD)/python/%: lib/python/%
	@mkdir -p $(@D)
	@cp $< $@

wheel: python
	@'$(PYTHON)' -B lib/python/backend.py $(VERSION) $(BUILD) $(MODULES)

# A page's markup, style and script are built in: cmd/replay/viewer.js is
# included, as a list of bytes, by the name "replay/viewer.js.inc".
PAGE_FILES = $(filter-out cmd/bots/%, \
	$(wildcard $(foreach type,html css js,cmd/*/*.$(type) lib/*/*.$(type))))
EMBEDDED = $(patsubst %,$(BUILD)/embed/%.inc, \
	$(patsubst lib/%,%,$(PAGE_FILES:cmd/%=%)))
$(foreach type,html css js,$(eval vpath %.$(type) cmd lib))
$(BUILD)/embed/%.inc: %
	@mkdir -p $(@D)
	$(SAY)od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g' >$@

$(BUILD)/obj/%.o: %.c $(BUILD)/flags | $(EMBEDDED)
	@mkdir -p $(@D)
	$(SAY)$(COMPILE) -MMD -MP -c -o $@ $<

# These three change when the flags or the set of files do, and force a rebuild.
# Installing takes the flags of the last build, since root may have others.
$(BUILD)/flags: export STAMP = $(COMPILE)
$(BUILD)/link-flags: export STAMP = $(LINK) $(ALL_LIBS)
$(BUILD)/flags $(BUILD)/link-flags: \
    $(if $(filter-out install%,$(or $(MAKECMDGOALS),all)),FORCE)
$(BUILD)/sources: export STAMP = $(SOURCES)
$(BUILD)/sources: FORCE
$(BUILD)/flags $(BUILD)/link-flags $(BUILD)/sources:
	@mkdir -p $(@D)
	@echo "$$STAMP" | cmp -s - $@ || echo "$$STAMP" >$@

-include $(SOURCES:%.c=$(BUILD)/obj/%.d)

# These three install what they lack, and so look for the libraries afresh.
demo:
	@.ci/packages build
	@$(MAKE) -s all
	@PATH='$(abspath $(BUILD))/bin':"$$PATH" PROGRAM_PREFIX= man/examples/demo.sh

play:
	@.ci/packages build
	@$(MAKE) -s all
	@$(BUILD)/bin/deckhand $(GAME:%=-g %)

test:
	@.ci/packages build bats test
	@$(MAKE) --no-print-directory check

# Some shells leave the ~ of prefix=~/.local as it is, so `expand` replaces it.
tilde_of = $(filter ~%,$(firstword $(subst /, /,$1)))
home_of = $(or $(filter-out ~%,$(shell echo $1)),$(error $1 is no one's home))
expand = $(if $(call tilde_of,$1),$(subst \
	^$(call tilde_of,$1),$(call home_of,$(call tilde_of,$1)),^$1),$1)
# These give a folder, and its place under DESTDIR, quoted for the shell.
quoted = '$(subst ','\'',$(call expand,$1))'
staged = $(call quoted,$(DESTDIR))$(call quoted,$1)

# A program's page takes its prefix; the other pages' names clash with nothing.
page_place = $(call staged,$(mandir))/man$(subst .,,$(suffix $1))/$(if $(filter \
	$(NAMES:%=man/%.1) $(NAMES:%=man/%.6),$1),$(PROGRAM_PREFIX))$(notdir $1)
INSTALLED_NAMES = $(NAMES:%=$(PROGRAM_PREFIX)%)
# Copies a script to the file $copy, with the programs' names as installed.
# The copy is outside the tree, where `sudo make install` must write nothing.
with_copy = set -e; copy=$$(mktemp); trap 'rm -f "$$copy"' EXIT
rename = sed -e 's/ cardbot .* validate-move$$/ $(INSTALLED_NAMES)/' \
	-e 's/{PROGRAM_PREFIX-}/{PROGRAM_PREFIX-$(PROGRAM_PREFIX)}/' $1 >"$$copy"

# The Python packages go beside the bots, which can then import them.
DATA_FOLDERS = $(sort $(dir $(MODULES:%=bots/%))) bots examples
PC_LINES = $(foreach d,prefix libdir includedir,$d=$(call quoted,$($d))) '' \
	'Name: deckhand' 'Description: Crazy Eights and Deuces Wild' \
	'Version: $(VERSION)' 'Cflags: -I"$${includedir}"' \
	'Libs: -L"$${libdir}" -ldeckhand' 'Libs.private: $(strip $(LIBS))'

installdirs:
	umask 022 && mkdir -p $(call staged,$(bindir)) \
	    $(call staged,$(BASHDIR)) $(call staged,$(ZSHDIR)) \
	    $(call staged,$(includedir)) $(call staged,$(libdir))/pkgconfig \
	    $(foreach d,$(DATA_FOLDERS),$(call staged,$(DATADIR))/$d) \
	    $(foreach n,1 3 5 6 7,$(call staged,$(mandir))/man$n)

install: all installdirs
	$(with_copy); $(call rename,cmd/completions/deckhand.bash); \
	for name in $(NAMES); do \
	    as=$(PROGRAM_PREFIX)$$name; \
	    $(INSTALL_PROGRAM) $(STRIP_FLAG) $(BUILD)/bin/$$name \
	        $(call staged,$(bindir))/$$as; \
	    $(INSTALL_DATA) "$$copy" $(call staged,$(BASHDIR))/$$as; \
	done
	$(with_copy); $(call rename,cmd/completions/_deckhand); \
	$(INSTALL_DATA) "$$copy" $(call staged,$(ZSHDIR))/_deckhand
	$(with_copy); for file in $(DATA); do \
	    $(call rename,$$file); to=$(call staged,$(DATADIR))/$${file#*/}; \
	    if [ -x $$file ]; then $(INSTALL_SCRIPT) "$$copy" "$$to"; \
	    else $(INSTALL_DATA) "$$copy" "$$to"; fi; \
	done
	set -e; $(foreach page,$(PAGES), \
	    $(INSTALL_DATA) $(page) $(call page_place,$(page));)
	$(INSTALL_DATA) lib/api/deckhand.h $(call staged,$(includedir))
	$(INSTALL_DATA) $(BUILD)/lib/libdeckhand.a $(call staged,$(libdir))
	$(INSTALL_DATA) $(STRIP_FLAG) $(BUILD)/lib/$(SONAME) $(call staged,$(libdir))
	ln -sf $(SONAME) $(call staged,$(libdir))/libdeckhand.so
	$(with_copy); printf '%s\n' $(PC_LINES) >"$$copy"; \
	$(INSTALL_DATA) "$$copy" $(call staged,$(libdir))/pkgconfig/deckhand.pc
	set -e; for file in $(filter-out %/$(SONAME),$(MODULES)); do \
	    $(INSTALL_DATA) lib/python/$$file $(call staged,$(DATADIR))/bots/$$file; \
	done
	ln -sf $(call quoted,$(libdir))/$(SONAME) \
	    $(call staged,$(DATADIR))/bots/deckhand/$(SONAME)

install-strip: STRIP_FLAG = -s
install-strip: install

uninstall:
	for name in $(INSTALLED_NAMES); do \
	    rm -f $(call staged,$(bindir))/$$name \
	        $(call staged,$(BASHDIR))/$$name || exit; \
	done
	rm -f $(call staged,$(ZSHDIR))/_deckhand \
	    $(foreach page,$(PAGES),$(call page_place,$(page)))
	rm -f $(call staged,$(includedir))/deckhand.h $(foreach file, \
	    $(notdir $(PUBLIC)) pkgconfig/deckhand.pc,$(call staged,$(libdir))/$(file))
	rm -rf $(foreach d,$(DATA_FOLDERS),$(call staged,$(DATADIR))/$d/__pycache__)
	for file in $(DATA) $(MODULES:%=cmd/bots/%); do \
	    rm -f $(call staged,$(DATADIR))/$${file#*/} || exit; \
	done
	rmdir $(foreach d,$(DATA_FOLDERS),$(call staged,$(DATADIR))/$d) \
	    $(call staged,$(DATADIR)) 2>/dev/null || :

# The files are copied first, since only GNU's tar can rename them as it packs.
DIST = deckhand-$(VERSION)
dist:
	rm -rf $(BUILD)/$(DIST)
	mkdir -p $(BUILD)/$(DIST)
	cp -pR cmd lib man tests Makefile README.md .ci .clang-* .gitignore \
	    $(BUILD)/$(DIST)
	cd $(BUILD) && tar -czf $(DIST).tar.gz --owner=0 --group=0 $(DIST)
	rm -rf $(BUILD)/$(DIST)

deb: all
	MAKE='$(MAKE)' .ci/deb $(VERSION) $(BUILD)

clean distclean:
	rm -rf $(BUILD)

include tests/checks.mk tests/lint.mk
