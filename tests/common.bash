# Loaded by every bats file.  Each test starts in an empty folder of its own,
# with the programs and tests/support first on the path.
# shellcheck disable=SC2154 # bats sets $stderr

bats_require_minimum_version 1.7.0
bats_load_library bats-support
bats_load_library bats-assert

export ROOT=${BATS_TEST_DIRNAME%/tests*}
export BUILD=${BUILD:-$ROOT/build}
export EXAMPLES=$ROOT/man/examples
export PATH=$BUILD/bin:$BUILD/tests/support:$PATH
# A sanitizer's finding must not pass for the status 1 of a refusal.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1

# A file with a setup of its own calls this from it.
common_setup() {
	set -o pipefail
	cd "$BATS_TEST_TMPDIR" || return
}

setup() {
	common_setup
}

# Prints each argument as a line.
lines() {
	printf '%s\n' "$@"
}

# Runs a bash command line with pipefail and a time limit, as `run` does, and
# keeps its standard error apart in $stderr.
try() {
	export -f lines
	run --separate-stderr timeout 120 bash -o pipefail -c "$1"
}

# says STATUS [LINE...]: the last command ended so, and printed just that.
says() {
	assert_equal "$output" "$(lines "${@:2}")"
	assert_equal "$status" "$1"
}

# complains TEXT: the last command's standard error has that text.
complains() {
	[[ $stderr == *"$1"* ]] || fail "expected '$1' in: $stderr"
}

# fails_with TEXT: the last command ended with status 2 and that message.
fails_with() {
	complains "$1"
	assert_equal "$status" 2
}

# The last command wrote nothing to standard error.
no_complaint() {
	assert_equal "$stderr" ''
}

# beats GAME DEALS BOT BOT: the first wins, beyond reasonable doubt.
beats() {
	try "arena -g $1 -n $2 $3 $4 | standings -f tsv | awk '\$1 == \"A\" { print (\$5 > 0.5) }'"
	says 0 1
}

is_sanitized() {
	grep -q fsanitize "$BUILD/flags"
}
