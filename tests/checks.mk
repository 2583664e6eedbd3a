# Tests, fuzzing, benchmarks and training.  Included by the Makefile.

SANITIZERS = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
FUZZERS = $(patsubst tests/fuzz/%.c,%,$(wildcard tests/fuzz/*.c))
FUZZ_LIMIT = -max_total_time=300
SAMPLES = $(addprefix $(BUILD)/samples.,101 102 103 104)
WITH_BUILD = BUILD='$(abspath $(BUILD))'
GYMNASIUM = $(abspath $(BUILD))/gymnasium

.PHONY: test-programs check integration sanitize release-check fuzz fuzzers \
	bench strength weights

test-programs: all $(TEST_PROGRAMS)

# The tests, without installing anything.  TESTS picks some of the files.
check: test-programs
	@$(WITH_BUILD) tests/run $(TESTS)

# These tests need sshd, Java, node, zsh, GNU parallel, bubblewrap and Gymnasium.
integration:
	@.ci/packages build bats test integration
	@.ci/gymnasium '$(GYMNASIUM)'
	@$(MAKE) --no-print-directory check TESTS='tests/integration/*.bats'

sanitize:
	@$(MAKE) --no-print-directory check BUILD=$(BUILD)/sanitize \
	    CFLAGS='$(SANITIZERS)'

release-check:
	@.ci/packages build bats release
	@$(MAKE) --no-print-directory check TESTS='tests/release/*.bats'

fuzz:
	@.ci/packages build fuzz
	@$(MAKE) -s fuzzers BUILD=$(BUILD)/fuzz CC=clang \
	    CFLAGS='$(SANITIZERS) -fsanitize=fuzzer-no-link' \
	    LDFLAGS=-fsanitize=fuzzer

fuzzers: $(FUZZERS:%=fuzz-%)

# New inputs are kept in the first folder, and a finding beside the program.
fuzz-%: $(BUILD)/tests/fuzz/%
	@mkdir -p $<.corpus
	@$< $(FUZZ_LIMIT) -timeout=10 -max_len=4096 -dict=tests/fuzz/words \
	    -close_fd_mask=2 -artifact_prefix=$<. $<.corpus tests/fuzz/seeds/$* \
	    >$<.log 2>&1 || { tail -n 60 $<.log; false; }
	@echo "$*: $$(tail -n 1 $<.log)"

bench:
	@.ci/packages build bench
	@.ci/gymnasium '$(GYMNASIUM)'
	@$(MAKE) -s test-programs
	@$(WITH_BUILD) tests/bench/run

strength: test-programs
	@$(WITH_BUILD) tests/bench/strength

weights: $(BUILD)/tests/train/fit $(SAMPLES)
	cat $(SAMPLES) | $< >$(BUILD)/weights.c
	cp $(BUILD)/weights.c lib/games/deuces/bot/weights.c
	clang-format -i lib/games/deuces/bot/weights.c

# A file for each seed, so that -j can gather several at once.
$(BUILD)/samples.%: $(BUILD)/tests/train/gather
	$< -s $* -n 13000 >$@

-include $(FUZZERS:%=$(BUILD)/obj/tests/fuzz/%.d)
