# Loaded by the referee's tests, in place of common.bash.

load common

export BOTS=$ROOT/cmd/bots

# Gives the test three bots with short names, and marks all that it starts.
setup() {
	common_setup
	install "$BOTS/first.sh" first
	install "$BOTS/starter.sh" starter
	install "$ROOT/tests/support/unruly.sh" unruly
	export STARTED_BY=$BATS_TEST_TMPDIR
}

# Prints the ids of the marked processes.
survivors() (
	export -n STARTED_BY
	grep -slzxF "STARTED_BY=$STARTED_BY" /proc/[0-9]*/environ | cut -d/ -f3 || true
)

none_left() {
	local left
	left=$(survivors)
	[[ -z $left ]] || fail "still running: $(ps -fp "${left//$'\n'/,}")"
}

end_survivors() {
	local pid
	for pid in $(survivors); do
		kill -KILL "$pid" 2>/dev/null || true
	done
}

teardown() {
	end_survivors
}

# Runs a command until it succeeds, for a minute at most.
eventually() {
	local tries
	for ((tries = 0; tries < 1200; tries++)); do
		"$@" 2>/dev/null && return
		sleep 0.05
	done
	"$@"
}

# Starts a command in the background as $pid, writing to `out` and `err`.
# Plain files are emptied first, or a wait could end on an earlier output.
launch() {
	[ -p out ] || : >out
	[ -p err ] || : >err
	"$@" >out 2>err 3>&- &
	pid=$!
}

is_gone() {
	[[ $(ps -o stat= -p "$1") != [^Z]* ]]
}

# Waits for $pid, and sets $status.
# shellcheck disable=SC2034
finish() {
	eventually is_gone "$pid"
	status=0
	wait "$pid" || status=$?
}

# same A B: the two command lines succeed, and print the same.
same() {
	try "$1 >a && $2 >b && [ -s a ] && cmp a b"
	says 0
}

# Prints the names in each result line of the input.
seating() {
	sed -n 's/:[^ ]*//g; s/^result [a-z]* [0-9-]* //p'
}
