VERSION = 1.0.0

CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
BUILD = build

# The BSDs have libbsd's functions in libc, so its flags may be empty.
BSD_CFLAGS := $(shell $(PKG_CONFIG) --cflags libbsd-overlay 2>/dev/null)
BSD_LIBS := $(shell $(PKG_CONFIG) --libs libbsd-overlay 2>/dev/null)
EDIT_LIBS := $(shell $(PKG_CONFIG) --libs libedit 2>/dev/null || echo -ledit)

WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wvla \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wundef \
	-Werror=implicit-function-declaration
DIALECT = -std=c11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 \
	-DVERSION='"$(VERSION)"' -Ilib $(BSD_CFLAGS)
# Without contraction, floating point gives the same results on every machine.
COMPILE = $(CC) $(DIALECT) $(WARNINGS) -ffp-contract=off $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(CFLAGS) -Wl,--as-needed $(LDFLAGS)
LIBS = $(EDIT_LIBS) $(BSD_LIBS) -lm $(LDLIBS)
# Prints the name of what is made; with V=1, the command.
SAY = $(if $(V),,@$(if $(findstring s,$(firstword -$(MAKEFLAGS))),,echo $@;))

LIB_SOURCES = $(sort $(wildcard lib/*/*.c lib/*/*/*.c))
CMD_SOURCES = $(sort $(wildcard cmd/*.c))
TEST_SOURCES = $(sort $(wildcard tests/unit/*.c tests/support/*.c))
SOURCES = $(LIB_SOURCES) $(CMD_SOURCES) $(TEST_SOURCES)

LIBRARY = $(BUILD)/libdeckhand.a
PROGRAMS = $(CMD_SOURCES:cmd/%.c=$(BUILD)/bin/%)
TEST_PROGRAMS = $(TEST_SOURCES:%.c=$(BUILD)/%)

.PHONY: all test check test-programs sanitize clean FORCE
.SECONDARY:
.DELETE_ON_ERROR:

all: $(PROGRAMS)

$(BUILD)/bin/%: $(BUILD)/obj/cmd/%.o $(LIBRARY)
	@mkdir -p $(@D)
	$(SAY)$(LINK) -o $@ $^ $(LIBS)

$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(LIBRARY)
	@mkdir -p $(@D)
	$(SAY)$(LINK) -o $@ $^ $(LIBS)

# Made afresh with `q`, since two folders may have files of the same name.
$(LIBRARY): $(LIB_SOURCES:%.c=$(BUILD)/obj/%.o)
	@rm -f $@
	$(SAY)$(AR) qcs $@ $^

$(BUILD)/obj/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(SAY)$(COMPILE) -MMD -MP -c -o $@ $<

# Changes when the flags do, so that everything is then built again.
$(BUILD)/flags: export FLAGS = $(COMPILE) $(LINK) $(LIBS)
$(BUILD)/flags: FORCE
	@mkdir -p $(@D)
	@echo "$$FLAGS" | cmp -s - $@ || echo "$$FLAGS" >$@

-include $(SOURCES:%.c=$(BUILD)/obj/%.d)

test:
	@.ci/packages build test
	@$(MAKE) --no-print-directory check

test-programs: $(PROGRAMS) $(TEST_PROGRAMS)

# The tests, without installing anything.  TESTS picks some of the files.
check: test-programs
	@BUILD='$(abspath $(BUILD))' tests/run $(TESTS)

sanitize:
	@$(MAKE) --no-print-directory check BUILD=$(BUILD)/sanitize \
	    CFLAGS='-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all'

clean:
	rm -rf $(BUILD)

include tests/lint.mk
