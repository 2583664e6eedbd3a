# make lint, and make format.  Included by the Makefile.

C_FILES = $(sort $(shell find cmd lib tests -name '*.[ch]'))
SHELL_FILES = $(sort $(shell find .ci cmd man tests -type f \
	\( -name '*.sh' -o -name '*.bash' -o -name '*.bats' \) -print -o \
	-type f -perm -u+x ! -name '*.*' -print))
GYMNASIUM_FILES = lib/python cmd/bots/learn.py tests/bench/gym.py
TIDY_STAMPS = $(patsubst %.c,$(BUILD)/tidy/%.ok,$(filter %.c,$(C_FILES)))

LINTS = lint-format lint-tidy lint-gcc lint-clang lint-shell lint-pages \
	lint-gymnasium lint-others

.PHONY: lint format $(LINTS)

lint: $(LINTS)

format:
	clang-format -i $(C_FILES)

lint-format:
	clang-format --dry-run -Werror $(C_FILES)

# One file at a time: clang-tidy 14 carries state from one to the next.
lint-tidy: $(TIDY_STAMPS)

$(BUILD)/tidy/%.ok: %.c $(filter %.h,$(C_FILES)) .clang-tidy \
    | $(EMBEDDED)
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(DIALECT) >$@.log 2>&1 || { cat $@.log; false; }
	@mv $@.log $@

lint-gcc lint-clang: lint-%:
	@$(MAKE) -s test-programs CC=$* BUILD=$(BUILD)/$* CFLAGS='-O2 -Werror'
	$* $(DIALECT) $(WARNINGS) -Werror -fsyntax-only cmd/bots/*.c tests/fuzz/*.c

lint-shell:
	shellcheck -x $(SHELL_FILES)

lint-pages:
	mandoc -Tlint -Wwarning $(PAGES)

# These files need the types of Gymnasium and NumPy, and the mypy beside them.
lint-gymnasium:
	@.ci/gymnasium '$(GYMNASIUM)'
	[ ! -e '$(GYMNASIUM)/installed' ] || '$(GYMNASIUM)/bin/mypy' --strict \
	    --cache-dir=/dev/null $(GYMNASIUM_FILES)

# NODE_PATH lets Debian's eslint run under a node from elsewhere.
lint-others:
	flake8 cmd lib tests
	mypy --strict --cache-dir=/dev/null \
	    $(filter-out $(GYMNASIUM_FILES),$(wildcard cmd/bots/*.py))
	NODE_PATH=/usr/share/nodejs \
	    eslint -f unix --no-eslintrc -c tests/eslint.json cmd lib
	checkstyle -c tests/checkstyle.xml cmd/bots/*.java
	gawk --lint=fatal -f cmd/bots/starter.awk </dev/null
	zsh -n cmd/completions/_deckhand
