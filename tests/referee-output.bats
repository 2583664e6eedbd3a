#!/usr/bin/env bats
# The files that the referee writes lose nothing, and do not grow without end.
# shellcheck disable=SC2016,SC2154 # commands are quoted; bats sets $stderr

load referee

MATCH='referee -g eights -s 1 --names a,b'

# Starts a match whose first game waits until the file `go` exists.
launch_waiting() {
	lines 'touch started; until [ -e go ]; do sleep 0.05; done; exec ./first' >slow
	launch referee -g eights -s 1 --names a,b --startup 0 "$@" 'sh slow' @random
	eventually test -e started
}

@test "--output replaces its file, and with --skip adds to it" {
	seq 100000 >file
	try "$MATCH -n 2 --output file ./first @random && $MATCH -n 5 --skip 2 --output file ./first @random"
	says 0
	same 'cat file' "$MATCH -n 5 --output - ./first @random"
	same 'cat file' "$MATCH -n 5 --output /dev/stdout ./first @random"
}

@test "--output names a file that fails" {
	try "$MATCH --output no/file @greedy @random"
	fails_with 'no/file: No such file or directory'
	try "$MATCH --output . @greedy @random"
	fails_with '.: Is a directory'
	try "$MATCH --output /dev/full @greedy @random"
	fails_with '/dev/full: No space left on device'
}

@test "a run that has no game neither empties its file nor makes one" {
	echo kept >file
	echo nonsense >bad
	for words in './typo @greedy' '@greedy @nobody' '-d bad @greedy @greedy' '-n 0 @easy @easy'; do
		try "$MATCH --output file $words; $MATCH --output new $words"
		assert_equal "$(<file)" kept
		[ ! -e new ]
	done
}

@test "--output refuses a file that the run reads, by any path" {
	mkdir sub bin
	deal -g eights -s 1 >deals
	echo cards=6 >rules
	lines 'a @easy' 'b @easy' >entrants
	install first bin/mybot
	tee 'my bot.sh' bot.sh <first >sub/inner.sh
	echo 'exec sh bot.sh' >wrapper
	echo pass >module.py
	ln -s bot.sh soft
	ln rules hard
	before=$(find . -type f -exec cksum {} +)
	while read -r words; do
		PATH=$PWD/bin:$PATH try "referee -g eights --output $words"
		fails_with '--output would overwrite this input'
	done <<-'EOF'
		deals -d ./deals @easy @easy
		deals -d - @easy @easy <deals
		deals @stdio @easy <deals
		deals './first --book=deals' @easy
		hard --rules rules @easy @easy
		rules --rules - @easy @easy <rules
		entrants --entrants entrants
		first ./first @easy
		soft 'sh bot.sh' @easy
		bot.sh 'sh <soft' @easy
		bot.sh 'sh $PWD/bot.sh' @easy
		bot.sh 'sh wrapper' @easy
		'my bot.sh' 'sh "my bot.sh"' @easy
		sub/inner.sh 'cd sub && sh inner.sh' @easy
		bin/mybot mybot @easy
		module.py 'python3 -m module' @easy
	EOF
	assert_equal "$(find . -type f ! -name 'separate-stderr*' -exec cksum {} +)" "$before"
}

@test "games may be kept under a bot's name" {
	mkdir games
	for _ in 1 2; do
		$MATCH --output games/first ./first @random
	done
}

@test "one run at a time has a file or a log" {
	echo kept >file
	launch_waiting --output file --log log
	try "$MATCH --output file @easy @easy"
	fails_with 'file: another run is writing to it'
	try "$MATCH --log log ./first @easy"
	fails_with 'log/1-1-a.in: another run is writing to it'
	$MATCH --from 2 --log log ./first @easy >/dev/null
	assert_equal "$(<file)" kept
	touch go
	finish
	same 'cat file' "$MATCH ./first @random"
}

@test "a file that another run has made meanwhile is left to it" {
	launch_waiting --output file
	echo kept >file
	exec {lock}<file
	flock "$lock"
	touch go
	finish
	assert_equal "$status" 2
	grep -q 'another run' err
	assert_equal "$(<file)" kept
}

@test "--log refuses to replace a file that the run uses" {
	$MATCH --log log ./first @random >wanted
	cp log/1-1-a.out replies
	try "$MATCH --log log 'cat log/1-1-a.out -' @random"
	fails_with 'log/1-1-a.out: --log could overwrite'
	cmp replies log/1-1-a.out
	same 'cat wanted' "$MATCH --log log ./first @random"
}

@test "a resumed file ends as the whole run's would, wherever it was cut" {
	for match in "$MATCH -n 4 @greedy @easy" "$MATCH -n 4 --results @greedy @easy"; do
		$match >whole
		size=$(wc -c <whole)
		for ((cut = 1; cut < size; cut += size / 40)); do
			head -c "$cut" whole >part
			games=$(head -n "$(wc -l <part)" part | grep -c ^result) || true
			$match --skip "$games" --output part
			cmp part whole
		done
	done
}

@test "--skip must agree with the games in the file" {
	$MATCH -n 10 --output ten @greedy @easy
	cp ten kept
	for skip in 0 3 11; do
		try "$MATCH -n 20 --skip $skip --output ten @greedy @easy"
		fails_with "it has 10 whole games, so resume it with --skip 10, not $skip"
		cmp ten kept
	done
	printf notes >ten
	try "$MATCH -n 20 --skip 3 --output ten @greedy @easy"
	fails_with 'part of no game'
	assert_equal "$(<ten)" notes
}

@test "--skip leaves alone a file that is not this run's" {
	cp "$ROOT/man/examples/night.txt" sheet
	deal -g eights -s 1 -n 3 >deals
	deal -g eights -s 1 >single
	lines a,b 1,2 >table
	$MATCH -n 2 @greedy @easy | tee two | grep -v ^result >unscored
	while read -r file words; do
		cp "$file" kept
		try "referee -n 4 --skip 2 --output $file $words @greedy @easy"
		fails_with 'is part of no game of this run'
		cmp "$file" kept
	done <<-'EOF'
		sheet -g eights -s 1 --names a,b
		deals -g eights -s 1 --names a,b
		single -g eights -s 1 --names a,b
		table -g eights -s 1 --names a,b
		unscored -g eights -s 1 --names a,b
		two -g eights --names a,b
		two -s 1 --names a,b
		two -g eights -s 1
		two -g eights -s 1 --names a,b --paired
		two -g eights -s 1 --names a,b --results
		two -d deals
	EOF
}

@test "--skip adds to records only under their own rules and round" {
	terms=('' '-r 1' '-r 2' '--rule buys=1' '--rule buys=2' '--rules liverpool'
		'--rules liverpool --rule title=Ours' '--rule decks=3')
	for before in "${terms[@]}"; do
		match="referee -s 1 -n 2 $before @easy @easy"
		$match >whole
		for after in "${terms[@]}"; do
			sed /^result/q whole | tee kept >part
			try "referee -s 1 -n 2 --skip 1 --output part $after @easy @easy"
			if [ "$before" = "$after" ]; then
				cmp part whole
			else
				fails_with 'is part of no game of this run'
				cmp part kept
			fi
		done
	done
}

@test "a file that starts in the middle of a run is resumed from its own end" {
	lines 'a @easy' 'b @easy' 'c @easy' 'd @easy' >entrants
	match='referee -g eights -s 1 --from 4 -n 3 -p 3 --paired --results --entrants entrants'
	for start in 1 5 10 20 31; do
		$match --skip $start >wanted
		head -n 2 wanted >part
		try "$match --skip 2 --output part"
		fails_with "--skip $((start + 2)), not 2"
		$match --skip $((start + 2)) --output part
		cmp part wanted
	done
}

@test "a finished game in a file of deals counts once for --skip" {
	{ $MATCH @easy @easy && deal -g eights -s 1 --from 2; } >deals
	match='referee -d deals --paired --results @easy @greedy'
	same "$match | tail -n +3" "$match --skip 2"
}

@test "a log keeps every reply, and 8 MiB of comments" {
	lines 'yes "# $(seq -s " " 200)" | head -c 9000000; echo; exec ./first' >chatty
	$MATCH -n 2 --startup 0 --log log 'sh chatty' @random >record
	$MATCH -n 2 --log quiet ./first @random | cmp - record
	grep -v -e '^#' -e '^$' log/1-1-a.out | cmp - quiet/1-1-a.out
	grep -q 'limit on comments is 8 MiB' log/1-1-a.out
	(($(wc -c <log/1-1-a.out) < 8400000))
}

@test "blank lines, restarts and late output do not pass that limit" {
	for bot in "echo ready; yes ''" './first; yes draw'; do
		rm -rf log
		$MATCH -n 3 --timeout 0.5 --log log "$bot" @random >/dev/null 2>&1 || (($? == 1))
		(($(cat log/*.out | wc -c) < 8400000))
	done
}

@test "a game whose record passes 32 MiB stops the run" {
	try "$MATCH --rule target=100000000 --output file @random @random"
	fails_with 'the record of game 1 is over the limit of 32 MiB'
	[ ! -e file ]
}

@test "a bot's comment cannot pass for one about another seat's offer" {
	sed 's/echo/echo "# seat 2 declines: mine"; echo/' first >forger
	$MATCH --comments 'sh forger' @random >record
	assert_equal "$(grep '^#' record | sort -u)" '# (bot) seat 2 declines: mine'
}
