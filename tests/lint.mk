# make lint, and make format.  Included by the Makefile.

C_FILES = $(sort $(shell find cmd lib tests -name '*.[ch]'))
SHELL_FILES = $(sort $(shell find .ci cmd man tests -type f \
	\( -name '*.sh' -o -name '*.bash' -o -name '*.bats' \) -print -o \
	-type f -perm -u+x ! -name '*.*' -print))
PAGES = $(sort $(wildcard man/*.[1-8]))
TIDY_STAMPS = $(patsubst %.c,$(BUILD)/tidy/%.ok,$(filter %.c,$(C_FILES)))

LINTS = lint-format lint-tidy lint-gcc lint-clang lint-shell lint-pages

.PHONY: lint format $(LINTS)

lint: $(LINTS)

format:
	clang-format -i $(C_FILES)

lint-format:
	clang-format --dry-run -Werror $(C_FILES)

# One file at a time: clang-tidy 14 carries state from one to the next.
lint-tidy: $(TIDY_STAMPS)

$(BUILD)/tidy/%.ok: %.c $(filter %.h,$(C_FILES)) .clang-tidy
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(DIALECT) >$@.log 2>&1 || { cat $@.log; false; }
	@mv $@.log $@

lint-gcc lint-clang: lint-%:
	@$(MAKE) -s test-programs CC=$* BUILD=$(BUILD)/$* CFLAGS='-O2 -Werror'

lint-shell:
	shellcheck -x $(SHELL_FILES)

lint-pages:
	mandoc -Tlint -Wwarning $(PAGES)
