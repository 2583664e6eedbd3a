#!/usr/bin/env bats
# Matches between bots that behave.
# shellcheck disable=SC2016,SC2154 # commands are quoted; bats sets $stderr
# shellcheck disable=SC2030,SC2031 # each test sets its own variables

load referee

@test "records of both games pass the audit, for any number of seats" {
	for seats in 2 3 8 12; do
		mapfile -t bots < <(yes @random | head -n $((seats - 2)))
		referee -s "$seats" @greedy brittle "${bots[@]}" |
		    validate-move -q --strict
		((seats > 8)) || referee -g eights -s 1 -n 50 @greedy brittle "${bots[@]}" |
		    validate-move -q --strict
	done
}

@test "house rules reach the record and the bots" {
	try 'referee -g eights -s 1 -n 9 --rule target=100 --rule draws=until \
	    --log log @random ./first | tee record | validate-move -q --strict'
	says 0
	for file in record log/*.in; do
		assert_equal "$(grep -c '^rule target=100$' "$file")" 9
		grep -qx 'round 2' "$file"
	done
}

@test "--results prints just the result lines" {
	same 'referee -s 5 -n 3 -r 2 @greedy @random | grep ^result' \
	    'referee -s 5 -n 3 -r 2 --results @greedy @random'
	same 'referee -g eights -s 5 -n 999 @random @random | grep ^result' \
	    'referee -g eights -s 5 -n 999 --results @random @random'
}

@test "a fresh seed is printed, and gives the same games again" {
	referee -g eights -n 2 @random @random >first-run
	seed=$(awk '$1 == "seed" { print $2; exit }' first-run)
	same 'cat first-run' "referee -g eights -n 2 -s $seed @random @random"
	referee -g eights -n 2 @random @random >second-run
	run ! cmp -s first-run second-run
}

@test "with --seating rotate, each game number moves the first bot to the last seat" {
	assert_equal "$(referee --seating rotate -g eights -n 4 --names a,b,c @random @random @random |
	    seating)" "$(lines '1 a b c' '2 b c a' '3 c a b' '4 a b c')"
}

@test "names come from the commands" {
	ln -s first 'a:b#c'
	assert_equal "$(referee -g eights @random @random './a:b#c' 'sh  first' @random |
	    seating)" '1 random random.2 a_b_c sh__first random.3'
	long="./first $(printf 'é%.0s' {1..50})"
	referee -g eights "$long" "$long" "$long 3" >record
	validate-move -q --strict record
	read -ra names < <(iconv -f utf-8 -t utf-8 record | grep ^players)
	assert_regex "${names[*]}" '^players first_.*é first_.*\.2 first_.*é_3$'
}

@test "--from and --skip split a match without changing it" {
	match='referee -g eights -s 9 @random @greedy brittle'
	same "$match -n 30" "{ $match -n 11; $match --from 12 -n 19; }"
	same "$match -n 30" "{ $match -n 11; $match --skip 11 -n 30; }"
	try "$match -n 30 --skip 30"
	says 0
	try "$match --from 18446744073709551615 --results"
	assert_output --partial 'result eights 9 18446744073709551615 '
}

@test "--jobs and --pin change no byte" {
	lines 'a @random' 'b brittle' 'c @greedy' 'd @random' 'e brittle' >entrants
	deal -g eights -s 3 -n 200 >deals
	for match in '-g eights -n 20000 @random @random' '-n 6 @greedy @random' \
	    '-g eights -n 100 --paired brittle @random brittle' \
	    '-g eights -n 9 --paired --entrants entrants' '-d deals brittle @random'; do
		same "referee -s 3 $match" "referee -s 3 -j 3 --pin $match"
	done
}

@test "--jobs plays at several tables at once" {
	export BOT='mktemp here.XXXXXX >/dev/null
	    until [ "$(ls here.* | wc -l)" = 3 ]; do sleep 0.05; done; exec ./first'
	try 'referee -g eights -n 3 -j 3 --startup 60 --results "$BOT" @random'
	assert_equal "$status" 0
}

@test "--pin gives each table's bots one core, and tables different ones" {
	export BOT='sed -n "s/^Cpus_allowed_list:\t//p" /proc/self/status >>cores; exec ./first'
	referee -g eights -n 2 -j 2 --pin "$BOT" "$BOT" >/dev/null
	assert_equal "$(grep -cx '[0-9]*' cores)" 4
	assert_equal "$(sort -u cores | wc -l)" $(($(nproc) > 1 ? 2 : 1))
}

@test "--paired plays each deal in every rotation" {
	referee -g eights -n 2 --paired --seating rotate --names a,b,c \
	    @random @random @random >record
	assert_equal "$(seating <record)" "$(lines '1 a b c' '1 b c a' '1 c a b' \
	    '2 b c a' '2 c a b' '2 a b c')"
	assert_equal "$(grep ^stock record | uniq -c | awk '{ print $1 }' | xargs)" '3 3'
}

@test "--entrants plays every group, from a file however it was saved" {
	printf '\357\273\277# class\r\n\r\na\t@random # note\r\n b  ./first x y\r\nc brittle\r\nd @greedy' >entrants
	assert_equal "$(referee -g eights --entrants entrants | seating | xargs)" \
	    '1 a b 1 a c 1 a d 1 b c 1 b d 1 c d'
	assert_equal "$(referee -g eights -p 3 --from 2 --seating rotate --entrants - <entrants |
	    seating | xargs)" '2 b c a 2 b d a 2 c d a 2 c d b'
	match='referee -g eights -s 1 -n 3 --paired --results --entrants entrants'
	same "$match | tail -n +12" "$match --skip 11"
}

@test "--skip finds its place at once, however large the round robin" {
	seq -f 'p%g @random' 200 >entrants
	match='timeout 60 referee -r 1 -s 1 -p 12 --seating fixed --rule max-turns=1 --results --entrants entrants'
	# There are 6,107,693,672,247,476,400 ways to choose 12 of 200.
	assert_equal "$($match --skip 6107693672247476399 | seating)" \
	    "1 $(echo p{189..200})"
	try "$match --skip 9223372036854775807"
	says 0
	try "$match -n 0"
	says 0
	head -n 6 entrants >six
	match='referee -g eights -s 1 -n 2 -p 3 --paired --results --entrants six'
	for skip in 1 5 6 7 12 59 60 119; do
		same "$match | tail -n +$((skip + 1))" "$match --skip $skip"
	done
}

@test "--gauntlet plays only the tables that have that entrant" {
	lines 'a @random' 'b @greedy' 'c brittle' 'd @random' >entrants
	match='referee -g eights -s 1 --results --entrants entrants'
	assert_equal "$($match --gauntlet c | seating | xargs)" '1 c a 1 c b 1 c d'
	assert_equal "$($match --gauntlet d -p 3 | seating | xargs)" '1 d a b 1 d a c 1 d b c'
	same "$match -n 9 --paired | grep ' c:' | sort" "$match -n 9 --paired --gauntlet c | sort"
	match+=' -n 5 -p 3 --paired --gauntlet b'
	same "$match | tail -n +21" "$match --skip 20 -j 2"
	same "$match" "deal -g eights -s 1 -n 5 -p 3 | $match -d -"
}

@test "options that cannot do what they ask get a warning" {
	deal -g eights -n 3 >deals
	lines 'a @random' 'b @random' 'c brittle' >entrants
	for bots in '@random @random' '--paired --entrants entrants' '--skip 9 @random @random'; do
		try "referee -d deals -n 4 --results $bots"
		assert_equal "$status" 0
		assert_equal "$stderr" 'referee: warning: -n asks for 4 deals, but deals has only 3'
	done
	try 'referee -g eights --log log @random @greedy'
	assert_equal "$status" 0
	complains 'warning: --log has nothing to save'
	try 'referee -g eights --comments --results @random @greedy'
	complains 'warning: --comments go in records'
	for options in '-n 3' '-n 2' '--log log' "-j $(nproc)"; do
		try "referee -d deals $options --entrants entrants"
		assert_equal "$status" 0
		no_complaint
	done
	try 'taskset -c "$(ps -o psr= -p $$ | xargs)" referee -g eights -j 2 brittle @random'
	assert_equal "$status" 0
	complains 'warning: 2 jobs share 1 core, so a sound bot may run out of time'
}

@test "jobs are cut down to fit the limit on open files" {
	match='referee -g eights -s 1 -n 300 --timeout 60 --startup 60 --results --paired'
	same "$match @random @random" "(ulimit -n 256; $match -j 255 @random @random)"
	complains 'warning: -j 255 is lowered to 240'
	same "$match brittle brittle" "(ulimit -n 64; $match -j 63 --log log brittle brittle)"
}

@test "no process sees a deal twice" {
	lines 'a brittle' 'b brittle' 'c brittle' >entrants
	referee -g eights -s 1 -n 5 --paired -j 2 --log log --entrants entrants >/dev/null
	assert_equal "$(cat log/*.in | grep -c ^game)" 60
	# A deal is known by the first hand and pile that each seat is shown.
	deal -g eights -s 1 -n 5 | awk '/^seed/ { k = $3 } /^hand/ { print k, $0 }' >hands
	for file in log/*.in; do
		grep -A1 ^seat "$file" | grep -Ff - hands | cut -d' ' -f1 | uniq >seen
		assert_equal "$(wc -l <seen)" "$(grep -c ^game "$file")"
	done
}

@test "--log keeps what replays a bot, its replies and its errors" {
	try 'referee -g eights -s 1 -n 3 --results --log log --names a/b,c \
	    "echo oops >&2; exec ./starter" @random'
	no_complaint
	assert_equal "$(echo log/*)" 'log/1-1-a_b.err log/1-1-a_b.in log/1-1-a_b.out'
	./starter <log/1-1-a_b.in | cmp - log/1-1-a_b.out
	assert_equal "$(<log/1-1-a_b.err)" oops
	assert_regex "$(tail -n 1 log/1-1-a_b.in)" '^result eights - - a/b:.:0 c:.:0$'
	try 'referee --log first ./first @random'
	fails_with 'Not a directory'
	ln -s /dev/full log/1-1-first.in
	try 'referee --log log ./first @random'
	fails_with 'No space left on device'
}

@test "a bot is sent the protocol, and is not asked for a forced move" {
	lines 'game eights' 'hand 1 5C KD' 'hand 2 2C 3C 9S' 'pile 5H' \
	    "stock $(echo {2,3,4,5,6,7,8,9,T,J,Q,K,A}{C,D,H,S} |
		sed 's/5C\|KD\|2C\|3C\|9S\|5H//g')" >position
	referee -d position --rule max-turns=3 --log log --names a,b ./first ./first >record
	diff log/1-2-b.in - <<-'EOF'
		deckhand 1
		go ready
		game eights
		rule max-turns=3
		players a b
		seat 2
		hand 2 2C 3C 9S
		counts 2 3 46
		pile 5H
		suit H
		turn 1
		1 play 5C
		hand 2 2C 3C 9S
		counts 1 3 46
		pile 5C 5H
		suit C
		turn 2
		go play 2C; play 3C
		2 play 2C
		1 draw
		1 play 2D
		end blocked
		points 0 0
		result eights - - a:1:0 b:1:0
	EOF
	assert_equal "$(grep ^go log/1-1-a.in)" "$(lines 'go ready' 'go play 2D; pass')"
	assert_equal "$(tail -n 1 record)" 'result eights - - a:1:0 b:1:0'
}

@test "a bot is shown no hidden card, and is offered buys" {
	referee -s 987654321 -r 1 --log log @random brittle @random >record
	grep -q '^shuffle .' record
	grep -qx shuffle log/*.in
	grep -qx '[13] buy ..' log/*.in
	grep -B1 -x 'go pass; buy' log/*.in | grep '^turn [13]' >/dev/null
	run ! grep -E '987654321|^(seed|stock|shuffle .|hand [13]|[13] draw .|[13] buy .. .)' log/*.in
	run ! grep -E '^(so-far.*turns|. pass)' log/*.in record
}

@test "what a bot is sent does not depend on the cards that it cannot see" {
	deal -s 5 -r 3 >plain
	awk '$1 == "hand" && $2 == 2 { split($0, held); next }
	    $1 == "stock" {
		hand = "hand 2"
		for (i = 3; i in held; i++) {
			hand = hand " " $(NF + 3 - i)
			$(NF + 3 - i) = held[i]
		}
		print hand
	    } 1' plain >swapped
	for file in plain swapped; do
		referee -d $file --rule max-turns=1 --log $file.log ./first ./first >/dev/null
		sed '/^end/q' $file.log/1-1-first.in >$file.seen
	done
	run ! cmp -s plain.log/1-2-*.in swapped.log/1-2-*.in
	grep -q '^go discard' plain.seen
	cmp plain.seen swapped.seen
}

@test "deals from a file play as those from the seed" {
	same 'deal -s 7 | referee -d - @greedy @random' 'referee -s 7 @greedy @random'
	for options in '-g eights -n 9 --from 4' '-r 3 -n 2' '-g eights --rule target=50'; do
		same "deal -s 7 -p 3 $options | referee -d - --paired brittle @random @greedy" \
		    "referee -s 7 $options --paired brittle @random @greedy"
	done
	lines 'a @random' 'b brittle' 'c @greedy' >entrants
	same 'deal -g eights -s 7 -n 4 | referee -d - --skip 5 --entrants entrants' \
	    'referee -g eights -s 7 -n 4 --skip 5 --entrants entrants'
	same 'deal -g eights -s 7 -n 4 | referee -d - -n 2 @random @random' \
	    'referee -g eights -s 7 -n 2 @random @random'
}

@test "a file may mix the games" {
	same '{ deal -s 1 -r 1; deal -s 2 -g eights; } | referee -d - @greedy brittle' \
	    '{ referee -s 1 -r 1 @greedy brittle; referee -s 2 -g eights @greedy brittle; }'
}

@test "a record that is cut after any move plays on as it did" {
	for game in '-g eights -n 2' '--rule rounds=2 --rule max-turns=12'; do
		# shellcheck disable=SC2086 # a list of options
		referee -s 4 $game @greedy @random brittle >whole
		last=$(grep -n ^game whole | tail -n 1 | cut -d: -f1)
		while IFS=: read -r cut _; do
			((cut < last)) || head -n "$cut" whole |
			    referee -d - @greedy @random brittle | cmp - whole
		done < <(grep -nE '^([0-9]|turn|end|points|result)' whole | awk 'NR % 5 == 0 || /[stn] /&&!/:[0-9]/')
	done
}

@test "a resumed record keeps its faults, and a finished one its names" {
	run -1 --separate-stderr referee -g eights -s 1 --names a,b 'brittle 2' @random
	echo "$output" >whole
	same 'cat whole' "sed '/^fault/q' whole | referee -d - --names a,b @greedy @random"
	same 'cat whole' 'referee -d whole --paired @greedy @greedy'
}

@test "bots that a record names keep their seats" {
	referee -g eights -s 1 --from 2 --paired --skip 2 @greedy @random brittle >whole
	same 'cat whole' 'head -n 12 whole | referee -d - @greedy @random brittle'
	same 'cat whole' 'referee -d whole @greedy @random brittle'
}

@test "a deal with no seed gets one only if it is used" {
	deal -g eights -s 1 | grep -v ^seed >position
	assert_regex "$(referee -d position --results ./first ./first)" '^result eights - - '
	referee -d position @random @random >record
	seed=$(awk '$1 == "seed" { print $2 }' record)
	same 'cat record' "referee -d position -s $seed @random @random"
}

@test "bad deals are refused at their line, after the games before them" {
	try '{ deal -g eights; echo "1 play 1H"; } | referee -d - @random @random'
	fails_with 'referee: stdin:8: '
	try '{ deal -g eights; echo "2 draw"; } | referee -d - @random @random'
	fails_with 'referee: stdin:8: illegal '
	try '{ deal -n 9 -g eights; deal -p 3; } | referee -j 2 -d - --results @random @random'
	fails_with 'stdin:64: this game has 3 seats, for 2 bots'
	assert_equal "${#lines[@]}" 9
	try 'deal | grep -v ^stock | referee -d - @random @random'
	fails_with "play needs every card's place"
	try 'deal -s 1 | referee -s 2 -d - @random @random'
	fails_with 'has seed 1, but --seed says 2'
	try 'deal | referee --from 2 -d - @random @random'
	fails_with 'is game 1, but --from makes it 2'
	try 'deal | referee -g eights -d - @random @random'
	fails_with 'stdin:1: '
	try 'referee -d /dev/null @random @random'
	fails_with 'no deal'
	try 'referee -d missing @random @random'
	fails_with 'missing: No such file'
}

@test "bad usage is refused with its cause" {
	lines 'a @random' 'a @greedy' >twice
	lines 'a @random' 'b' >bare
	lines 'a @random' >lonely
	lines 'a @random' 'b @random' >pair
	while IFS='|' read -r arguments message; do
		try "referee $arguments </dev/null"
		fails_with "$message"
		assert_output ''
	done <<-'EOF'
		@random|two bots at least
		@random ''|command is empty
		@random @clever|no built-in bot is called 'clever'
		-g eights @random{,,,,,,,,}|8
		@random{,,,,,,,,,,,,}|12 at most
		-p 3 @random @random|--players says 3
		-r 8 @random @random|round
		--names a @random @random|2 bots need as many names, not 1
		--names a, @random @random|name 2 is empty
		--names 'a,b:c' @random @random|b:c
		--timeout -1 @random @random|--timeout takes seconds
		--startup nan @random @random|--startup takes seconds
		-j 0 @random @random|--jobs takes a whole number
		--from 18446744073709551615 -n 2 @random @random|game numbers end
		--entrants twice|twice:2: a is entered twice
		--entrants bare|bare:2: b has no command
		--entrants lonely|needs 2 entrants
		--entrants twice @random|go in the file
		--seating random @random @random|takes mixed, rotate or fixed, not 'random'
		--gauntlet a @random @random|--gauntlet needs --entrants
		--gauntlet c --entrants pair|no entrant in pair is called 'c'
		--log no/such @random @random|no/such: No such file
	EOF
}

@test "-d refuses a table whose later rounds could never be finished" {
	deal -s 1 --rules shanghai -r 1 >round
	referee -d round @greedy @greedy >/dev/null
	try 'sed "s/ only//" round | referee -d - @greedy @greedy'
	says 2
	complains 'stdin:1: round '
	complains 'it takes three players or more'
}
