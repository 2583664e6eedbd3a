#!/usr/bin/env bats
# Bots that misbehave: each gets the right fault or none, and none is left.
# shellcheck disable=SC2016,SC2154 # commands are quoted; bats sets $stderr
# shellcheck disable=SC2030,SC2031 # each test sets its own variables

load referee

# Plays $BOT against the sound bot $GOOD, and audits the record.  The limits are
# too long to matter unless an option shortens them.
meet() {
	try "referee -g eights -s 1 --names bad,good --startup 600 --timeout 600 \
	    $* \"\$BOT\" \"\${GOOD:-./first}\" >record"
	validate-move -q --strict record
	none_left
}

# gets KIND COMMAND [OPTION...]: the bot has that fault, and the other has none.
gets() {
	export BOT=$2
	meet "${@:3}"
	assert_equal "$status" 1
	assert_equal "$(grep ^fault record)" "fault 1 $1"
	assert_equal "$(tail -n 1 record)" "result eights 1 1 bad:2:0:$1 good:1:0"
	complains "referee: game 1: $1 fault by bad in seat 1"
}

sound_game() {
	referee -g eights -s 1 --timeout 60 --names bad,good ./first ./first
}

# passes COMMAND [OPTION...]: its game is that of a sound bot.
passes() {
	export BOT=$1
	meet "${@:2}"
	assert_equal "$status" 0
	sound_game | diff - record
}

# A short --timeout could catch a sound bot on a busy machine.  So the tests of
# timeouts record the right replies first, and their bots send those together
# with `ready`.  Only a reply that is missing from the recording can be late.
#
# rehearse [OPTION...] makes $GOOD such a bot.  It also writes the file
# `opening`, which holds the other bot's `ready` and first move.
rehearse() {
	BOT=./first GOOD='' meet --log rehearsal "$@"
	head -n 2 rehearsal/1-1-bad.out >opening
	export GOOD='cat rehearsal/1-2-good.out; cat >/dev/null'
}

# times_out COMMAND: the bot, which sends `opening`, gets a timeout.
times_out() {
	rehearse
	gets timeout "$1" --timeout 0.2
}

@test "exiting or dying in mid-game is a crash" {
	gets crash './unruly "exit 3"'
	complains 'it exited with status 3 without a reply'
	gets crash "./unruly 'ulimit -c 0; kill -SEGV \$\$'"
	complains 'signal 11'
}

@test "closing its output is a crash, though the bot lives on" {
	gets crash './unruly "exec >&-; sleep 600"'
	complains 'closed its output'
	gets crash 'A="b; c" ./unruly "exec >&-; sleep 600" 3>&2'
}

@test "exiting is a crash, though a child holds the pipes" {
	gets crash './unruly "sleep 600 & exit"'
	gets crash "./unruly 'trap \"\" TERM; sleep 600 & exit'"
}

@test "silence is a timeout, with a word about flushing" {
	times_out 'cat opening; cat >/dev/null'
	complains 'no reply within 0.2 s (stuck, or slow? did the bot flush?)'
	complains 'got:    (nothing)'
}

@test "a bot that stops itself times out, and is ended" {
	times_out 'cat opening; kill -STOP $$'
}

@test "a bot that ignores SIGTERM and its input's end is killed" {
	times_out 'trap "" TERM; cat opening; sleep 600'
}

@test "half a line is no reply" {
	times_out 'printf play >>opening; cat opening; sleep 600'
	complains 'got:    play'
	complains 'no newline'
	gets crash './unruly "printf play; exit"'
}

@test "endless comments or blank lines buy no time" {
	times_out 'cat opening; yes "# thinking"'
	times_out 'cat opening; while echo; do :; done'
}

@test "a bot that closes its input times out" {
	times_out 'exec <&-; cat opening; sleep 600'
}

@test "a bot that never reads times out, though its answers are right" {
	referee -s 1 -n 2 --results --timeout 60 --log log brittle @random >/dev/null
	try 'referee -s 1 --timeout 0.2 "cat log/1-1-*.out; sleep 600" @random >record'
	complains 'left its input unread'
	assert_equal "$(grep ^fault record)" 'fault 1 timeout'
	validate-move -q --strict record
	none_left
}

@test "a late answer is not taken for one in the next game" {
	BOT=./first meet --from 2 --log second
	rehearse -n 2
	# The first process answers only once the referee has given up on it.
	export BOT='if mkdir late 2>/dev/null
	    then cat opening; cat >/dev/null; echo take
	    else cat second/*bad.out; cat >/dev/null; fi'
	meet -n 2 --timeout 0.2
	assert_equal "$(grep ^fault record)" 'fault 1 timeout'
	assert_regex "$(tail -n 1 record)" '^result eights 1 2 good:.:0 bad:.:0$'
}

@test "an illegal move is explained, with what would have been right" {
	gets illegal './unruly "echo take"'
	complains 'asked:  go play '
	complains 'got:    take'
	complains 'wanted: a legal move on one line, such as: play '
	gets illegal "./unruly 'echo 2 \$move'"
	complains 'a move for seat 2'
}

@test "binary is illegal, and is shown escaped" {
	gets illegal "./unruly 'printf \"\\033[2J\\000\\377\\n\"'"
	complains 'got:    \x1b[2J\x00\xff'
}

@test "a line may hold 64 KiB, and no more" {
	passes "./unruly 'printf \"%65536s\\n\" \"\$move\"'"
	gets illegal "./unruly 'printf \"%65537s\\n\" \"\$move\"'"
	complains 'over the limit of 64 KiB'
	gets illegal './unruly "cat /dev/zero"'
}

@test "a second answer, or one unasked, answers the next question" {
	gets illegal "./unruly 'echo \$move; echo \$move'"
	gets illegal 'echo ready; exec ./first'
	complains 'got:    ready'
}

@test "replies are read as leniently as typed moves" {
	passes "./unruly 'printf \"%s\\r\\n\" \"\$move\"' 'printf \"\\r\\n\"'"
	passes "./unruly 'printf \"%s\\r\" \"\$move\"' 'echo \"  # hm\"'"
	passes "./unruly 'echo \" 1  \$move # why\" | tr a-zA-Z A-Za-z'"
	passes "printf '\\357\\273\\277'; exec ./first"
}

@test "a reply may come in two pieces" {
	# The log shows when the referee has read the first piece.
	cat >pieces <<-'EOF'
		printf %s "${move% *}"
		until [ -n "$(tail -c 1 log/*bad.out)" ]; do sleep 0.05; done
		echo " ${move##* }"
	EOF
	passes './unruly ". ./pieces"' --log log
}

@test "a flood of comments or of standard error is no fault" {
	passes "./unruly 'yes \\# | head -n 500000; echo \$move'"
	passes "./unruly 'head -c 5000000 /dev/zero >&2; echo \$move'" --log log
	assert_equal "$(cat log/*bad.err | wc -c)" 5000000
	passes "./unruly 'seq 20000 >&2; echo \$move'"
	assert_equal "$(wc -l <<<"$stderr")" 20000
}

@test "children are ended, wherever they hide" {
	passes 'sleep 600 & timeout 600 sleep 600 & setsid -f sleep 600; exec ./first'
	passes "trap '' TERM; setsid -f sh -c 'setsid -f sleep 600; sleep 600'; ./first; sleep 600"
}

@test "a fault spares the other bot's children, even orphans" {
	cat >good <<-'EOF'
		mkfifo pipe
		exec 4<&0
		setsid -f sh -c 'exec ./first <&4 >pipe'
		exec cat pipe
	EOF
	try 'referee -g eights -s 1 -n 4 --results --timeout 60 --names bad,good \
	    "./unruly exit" "sh good"'
	assert_line --index 0 'result eights 1 1 bad:2:0:crash good:1:0'
	refute_output --regexp 'good:[0-9]:0:'
	none_left
}

@test "a bot has time to finish once its input ends" {
	# This overfills the pipe, so the bot ends only if the referee reads on.
	passes './first; printf "%200000s" goodbye && : >saved'
	[ -e saved ]
}

@test "starting has a limit of its own" {
	try 'referee --timeout 0.1 --startup 0.3 "sleep 600" @random'
	fails_with 'no reply within 0.3 s'
	try 'referee --timeout 0 --startup 0.1 "sleep 600" @random'
	fails_with 'no reply within 0.1 s'
	none_left
}

@test "a bot that fails its very first start stops the run" {
	try 'referee -n 50 -j 3 ./first ./missing'
	says 2
	complains 'referee: missing did not start (crash)'
	complains 'exited with status 127'
	assert_regex "$stderr" 'stderr: sh: .*missing'
	assert_equal "$(grep -c 'did not start' <<<"$stderr")" 1
	try 'referee @random "echo hello; cat"'
	fails_with 'got:    hello'
	try 'referee --startup 0.5 "./first | tr a a" @random'
	fails_with 'did the bot flush?'
	none_left
}

@test "a bot named by a bare word that does not start gets a hint" {
	local bots
	for bots in '@random greedy' 'first @random' 'cat first @random'; do
		try "referee $bots"
		fails_with 'hint:   write a built-in bot as @greedy'
	done
	for bots in './missing @random' '"cat first" @random'; do
		try "referee $bots"
		fails_with 'did not start'
		refute_regex "$stderr" 'hint:'
	done
	none_left
}

@test "a later failure to start is a fault of that game" {
	export BOT='mkdir once 2>/dev/null && exec ./unruly exit'
	meet -n 3
	assert_equal "$status" 1
	assert_equal "$(grep -c 'bad:2:0:crash' record)" 3
	complains 'asked:  go ready'
}

@test "a faulted seat plays the first listed move, and the others are told" {
	gets crash './unruly exit' --log log
	diff <(grep -v '^fault\|^result' record) <(sound_game | sed '$d')
	grep -qx 'fault 1 crash' log/*good.in
}

@test "faulted seats come last, in the order of their results" {
	try 'referee -s 3 -r 1 --results --timeout 60 --names a,b,c \
	    "brittle 2" "brittle 3" brittle'
	read -r _ _ _ _ a b c <<<"$output"
	IFS=: read -r _ a_place a_points a_fault <<<"$a"
	IFS=: read -r _ b_place b_points b_fault <<<"$b"
	assert_regex "$c" '^c:1:[0-9]+$'
	assert_equal "$a_fault $b_fault" 'crash illegal'
	assert_equal "$a_place" $((2 + (a_points > b_points)))
	assert_equal "$b_place" $((2 + (b_points > a_points)))
}

# replays COMMAND: its last fault's command gives that game's record again.
replays() {
	try "$1 >record"
	assert_equal "$status" 1
	try "$(sed -n 's/^  replay: //p' <<<"$stderr" | tail -n 1) >again"
	assert_equal "$status" 1
	[[ $(<again) == game*result* && $(<record) == *"$(<again)"* ]]
}

@test "the command in a fault's report replays that game" {
	export BOT="./unruly exit 'true '\\''a'\\'' \"b\"'"
	replays 'referee --timeout 60 -g eights --rule draws=3 --rule cards=12 -n 4 "$BOT" @random'
	replays 'referee --timeout 60 -r 2 -n 2 --from 7 --paired "brittle 3" @random @random'
	replays 'deal -r 1 -n 3 | referee --timeout 60 -d - "brittle 3" @random'
	deal -r 1 -n 3 --cards 9 >deals
	replays 'referee --timeout 60 -d deals --paired "brittle 3" @random'
	deal -r 1 -n 3 | grep -v ^seed >deals
	replays 'referee --timeout 60 -d deals "brittle 3" @random'
	lines 'a @random' 'b @random' 'c brittle 3' >entrants
	replays 'referee --timeout 60 -r 1 -n 2 --entrants entrants'
	for from in 2 3 4 5 6; do
		for options in --paired '--seating mixed' '--seating fixed'; do
			replays "referee --timeout 60 -g eights --from $from $options \
			    @random 'brittle 2' @random @greedy --rule cards=10"
		done
	done
}

@test "an entrant that cannot start loses, and the rest go on" {
	lines 'gone ./missing' 'a ./first' 'b @random' >entrants
	try 'referee -g eights -n 6 --results --timeout 60 --entrants entrants'
	assert_equal "$status" 1
	assert_equal "${#lines[@]}" 18
	assert_equal "$(grep -c 'gone:2:0:crash' <<<"$output")" 12
	refute_output --regexp ' [ab]:.:0:'
	none_left
}

@test "an entrant whose first three starts time out is not tried again" {
	lines 'a @greedy' 'mute echo >>starts; sleep 600' 'b @random' >entrants
	try 'referee -g eights -n 6 --results --startup 0.2 --entrants entrants'
	assert_equal "$status" 1
	assert_equal "${#lines[@]}" 18
	assert_equal "$(grep -c 'mute:2:0:timeout' <<<"$output")" 12
	assert_equal "$(wc -l <starts)" 3
	none_left
}

@test "assignments and redirections may come before a command, in any order" {
	echo '[ "$X" = "a b" ] && exec ./unruly "$@"' >bot
	for start in '2>/dev/null X="a b"' 'X="a b" 2> /dev/null' '3>&2 X=a\ b 4<bot' \
	    '2>>"a file" 3>& 2 Y= X="a b"'; do
		passes "$start sh bot 'echo \$move'"
		gets crash "$start sh bot 'exec >&-; sleep 600'"
		complains 'closed its output'
	done
	passes "X=\${UNSET:-a b} sh bot 'echo \$move'"
	passes "X=\"\$(echo \"a b\")\" sh bot 'echo \$move'"
}

@test "a bot gets three descriptors, a session, and the usual signals" {
	passes 'ls /proc/self/fd >fds; ps -o sid=,pid= -p $$ >ids
	    sh -c "kill -PIPE \$\$"; echo $? >piped; exec ./first' '7</dev/null'
	assert_equal "$(xargs <fds)" '0 1 2 3'
	read -r session process <ids
	assert_equal "$session" "$process"
	assert_equal "$(<piped)" 141
}

# Prints the referee's and its worker's descriptors, children and memory.
burden() {
	local worker descriptors
	worker=$(pgrep -P "$pid")
	descriptors=("/proc/$pid/fd/"* "/proc/$worker/fd/"*)
	ps -o ppid=,rss= -p "$pid,$worker" --ppid "$worker" |
	    awk -v worker="$worker" -v descriptors="${#descriptors[@]}" '
		$1 == worker { children++; next }
		{ memory += $2; seen++ }
		END { if (seen == 2) print descriptors, children + 0, memory }'
}

# at_most WHAT NUMBER LIMIT
at_most() {
	[ "$2" -le "$3" ] || fail "$1: $2, over the limit of $3"
}

@test "nothing builds up over 100,000 games with faults among them" {
	mkfifo out
	launch referee -g eights --pin \
	    --rule max-turns=2 -n 200000 --results --timeout 60 'brittle 300' @random
	exec 5<out
	timeout 120 head -n 20000 <&5 >results
	read -r early_descriptors _ early_memory < <(burden)
	timeout 120 head -n 100000 <&5 >results
	read -r descriptors children memory < <(burden)
	exec 5<&-
	finish
	(($(grep -c crash results) > 20 && $(grep -c illegal results) > 20))
	# At either look, the bot may have ended and not yet been restarted.
	at_most descriptors "$descriptors" $((early_descriptors + 6))
	at_most children "$children" 1
	is_sanitized || at_most KiB "$memory" $((early_memory + 2047))
	none_left
}

@test "replies do not depend on how the output is cut into reads" {
	"$BUILD/tests/unit/replies"
}

@test "the command that replays a fault keeps a rule with a space in it" {
	try 'referee -s 1 -r 1 --rules liverpool "./unruly exit" @greedy'
	record=$output
	try "$(sed -n 's/^  replay://p' <<<"$stderr")"
	says 1 "$record"
}
