#!/usr/bin/env bats
# score --keep: the scorekeeper, with answers piped in or typed.
# shellcheck disable=SC2016,SC2154 # commands are quoted; bats sets $stderr

load common
load terminal

# Gives these answers to a keeper of ./sheet, with $options.
keep() {
	lines "$@" >answers
	try "score ${options:-} --keep sheet <answers"
}

# The sheet has just these "player points" rows.
holds() {
	assert_equal "$(score -f tsv sheet | tail -n +2 | cut -f 3,4 | tr '\t\n' ' /')" "$1"
}

# Starts a keeper that reads descriptor 5, and echoes to descriptor 6.
start_keeper() {
	mkfifo to from
	score --keep sheet <to >from 2>errors 3>&- &
	keeper=$!
	exec 5>to 6<from
}

# tell ANSWER ECHO: answers, and waits to be acknowledged.
tell() {
	local line=

	echo "$1" >&5
	until [[ $line == *"$2"* ]]; do
		read -r -t 60 line <&6
	done
}

stop_keeper() {
	exec 5>&-
	cat <&6 >rest
	wait "$keeper"
}

@test "keeps a whole game, and names the winner" {
	sed -n 's/^players //p; s/^[A-Z].*: //p' "$EXAMPLES/night.txt" >answers
	try 'score --keep sheet <answers'
	assert_success
	assert_line 'Round 1 of 7: Cy deals 7 cards each, and Ann plays first.'
	assert_line 'Round 7 of 7: Ann deals 12 cards each, and Bob plays first.'
	assert_line 'Contract: 2 trips and 1 run, with no discard.'
	assert_line '  Bob: K K 7 2 = 45'
	assert_line 'Zoë wins with 170 points.'
	assert_equal "$(grep -c ^Total <<<"$output")" 7
	diff <(score -f tsv sheet) <(score -f tsv "$EXAMPLES/night.txt")
	grep -q '^game deuces [0-9]\{4\}-[0-9][0-9]-[0-9][0-9]$' sheet
}

@test "a slip is explained, and asked again" {
	keep Ann 'Ann, ann' 'Ann, Round 2' 'Ann, Bob' '' 1H out 77 out 'KS KS KS' 'Bbo: 5' K
	assert_success
	for text in 'stdin:1: name two players' 'two players are called' \
	    "'Round 2' would be misread" "stdin:6: '1H'" '77 points' 'both out' \
	    'more than 2 KS' 'did you mean Bob?'; do
		complains "$text"
	done
	holds 'Ann 0/Bob 10/'
}

@test "cards run together cast no doubt on the sheet's points" {
	keep 'A, B, C' out kk7 75
	assert_line --partial 'If those were cards'
	try 'score -f csv sheet'
	assert_line 1,1,B,25,25
	no_complaint
}

@test "entries may come in any order, by name" {
	keep 'Ann, Grandma, Grandma Jo' 'grandma jo: K' 'Grandma Jo 5' 'grandma out' 35
	complains 'Grandma Jo has an entry already'
	holds 'Ann 35/Grandma 0/Grandma Jo 10/'
}

@test "undo takes back entries and fixes, across rounds and sittings" {
	keep 'A, B' out K 5 'fix 1 B A' undo undo undo 35 'K # a queen?'
	holds 'A 0/B 35/'
	keep undo undo 15
	assert_line '  Took back B: 35'
	holds 'A 0/B 15/'
	grep -q '^# a queen?$' sheet
	keep undo undo undo
	complains 'stdin:3: there is nothing to undo'
}

@test "fix changes an entry, if the round still makes sense" {
	keep 'Ann, Grandma Jo' out K 5 out 'fix 1 grandma jo K 7' 'fix Ann: A'
	holds 'Ann 0/Grandma Jo 15/Ann 20/Grandma Jo 0/'
	cp sheet before
	keep fix 'fix 3 Ann K' 'fix 0 Ann K' 'fix 1 Anne K' 'fix 1 Ann' 'fix 1 Ann 77' 'fix 2 Ann out'
	assert_equal "${#stderr_lines[@]}" 7
	cmp sheet before
	keep 'fix 1 Ann 5' 'fix round 1 Grandma Jo out'
	holds 'Ann 5/Grandma Jo 0/Ann 20/Grandma Jo 0/'
}

@test "players join and leave" {
	keep 'A, B' out K 'join C' 5 left out K out
	holds 'A 0/B 10/C 10/A 5/C 0/A 10/C 0/'
	keep left 'players X, Y' 'join a'
	complains 'nobody to play against'
	complains 'the game has begun'
	complains 'two players are called'
}

@test "quit stops, and the same command carries on" {
	keep 'A, B' out K 5 table help quit 35
	assert_line --partial 'fix 3 Bob K 7'
	keep out
	assert_line 'Round 2 of 7: A deals 8 cards each, and B plays first.'
	holds 'A 0/B 10/A 5/B 0/'
}

@test "a finished sheet gets the next game, once it has an entry" {
	options='--rule rounds=1 --rule points-K=25' keep 'A, B' out K
	cp sheet before
	keep quit
	cmp sheet before
	keep K out again 'players C, A' out K
	assert_line 'A           3     1     50  16.7'
	holds 'A 0/B 25/A 25/B 0/C 0/A 25/'
	keep undo 'fix 1 A 5'
	holds 'A 0/B 25/A 25/B 0/C 0/A 5/'
}

@test "an entry after the end of the game is not dropped in silence" {
	options='-r 3' keep 'A, B' out K 35
	fails_with "the game is over, so '35' is not entered"
	assert_line 'Contract: 2 runs of different suits.'
	grep -q '^round 3 only$' sheet
}

@test "house rules are announced, and written on the sheet" {
	options='-g eights --rule target=50 --rule cards=9' keep 'A, B' out 8 8S
	assert_line 'Round 1: B deals 9 cards each, and A plays first.'
	assert_line 'A wins with 0 points.'
	holds 'A 0/B 50/'
	options='-g deuces' keep out K
	holds 'A 0/B 50/A 0/B 10/'
	options='--rule points-K=25' keep 5
	fails_with 'the game in progress'
}

@test "in eights the answer is who went out, or a line for each player" {
	options='-g eights' keep 'A, B, C' b out K 5 5 5 out C 'fix 4 A out'
	assert_line 'Wins     2    1    1'
}

@test "a hand-written sheet keeps its comments, blanks and line ends" {
	printf '%s\r\n' '# ours' 'A: out # lucky' 'B: K' 'Hand 2' 'B:  # soon' \
	    'Hand 3' '# the end' >sheet
	keep 5 out 'fix 1 A 15' 'fix 1 B out' K
	printf '%s\r\n' '# ours' 'A: 15  # lucky' 'B: out' 'Hand 2' 'B: out  # soon' \
	    'A: 5' 'Hand 3' 'A: K' '# the end' | cmp - sheet
}

@test "a sheet in UTF-16, or with no last newline, or with no names, is taken up" {
	printf 'players Zoë, B\nZoë: K' | iconv -f UTF-8 -t UTF-16 >sheet
	keep out
	holds 'Zoë 10/B 0/'
	lines 'game deuces Easter' 'rule points-K=25' >sheet
	keep 'A, B' K out
	holds 'A 25/B 0/'
}

@test "a file that is not a sound typed sheet is left alone" {
	deal -s 1 >record
	lines 'A: out' 'B: 77' >broken
	for file in record broken "$EXAMPLES/night.csv"; do
		cp "$file" sheet
		keep 'A, B' out
		fails_with 'score: sheet:'
		cmp sheet "$file"
	done
	try 'score --keep /dev/null'
	fails_with 'ordinary file'
	try 'score --keep no/sheet'
	fails_with 'No such file'
}

@test "links and permissions last, and nothing is left lying about" {
	mkdir folder
	try 'score --keep folder/unused </dev/null'
	touch folder/real
	chmod 640 folder/real
	ln -s folder/real sheet
	keep 'A, B' out K
	[ -L sheet ]
	assert_equal "$(stat -c %a folder/real)" 640
	assert_equal "$(ls -A folder)" real
}

@test "what is acknowledged survives kill -9" {
	start_keeper
	tell 'A, B' Contract
	tell out 'A: out'
	tell 'K K 7' '= 25'
	kill -9 "$keeper"
	holds 'A 0/B 25/'
	wait "$keeper" || true
	keep 5 out
	holds 'A 0/B 25/A 5/B 0/'
}

@test "a second keeper is refused, however often the first has saved" {
	start_keeper
	tell 'A, B' Contract
	tell out 'A: out'
	ln -s sheet link
	for name in sheet link; do
		try "score --keep $name <<<35"
		fails_with 'another score --keep'
	done
	tell K '= 10'
	stop_keeper
	holds 'A 0/B 10/'
}

@test "an edit made meanwhile is not overwritten" {
	start_keeper
	tell 'A, B' Contract
	tell K '= 10'
	sed -i 's/A: K/A: K K # recounted/' sheet
	tell out 'B: out'
	holds 'A 20/B 0/'
	echo 'round 2' >>sheet
	echo 'A: 5' >>sheet
	echo 35 >&5
	stop_keeper || status=$?
	assert_equal "$status" 2
	grep -q 'not saved' errors
	run ! grep 35 <(tail -n +2 sheet)
}

@test "a full disk loses nothing, and acknowledges nothing" {
	printf 'players A, B\nround 1\n#%0990d\n' 0 >sheet
	lines out 'K K K Q Q Q' >answers
	try '(ulimit -f 1; score --keep sheet <answers 2>&1) | cat'
	assert_failure 2
	assert_line '  A: out'
	refute_line --partial '= 60'
	assert_line --partial 'line 2 of the answers is not saved'
	assert_equal "$(tail -n 2 sheet | head -n 1)" 'A: out'
	[ ! -e .sheet.saving ]
}

@test "at a terminal: editing and history, in the C locale too" {
	launch 'LC_ALL=C score --keep sheet'
	answers 'Who is playing?' 'Zoë, Bob'
	answers 'Zoë>' 'K♠ 1H'
	sees 'Zoë>'
	presses Up C-w 7 Enter
	sees 'Bob>'
	presses u t C-a o Enter
	answers 'Zoë>' quit
	sees 'ended 0, sane'
	shows 'Zoë: KS 7 = 15'
	holds 'Zoë 15/Bob 0/'
}

@test "at a terminal: the last entry can still be put right" {
	launch 'score -r 1 --keep sheet'
	answers 'Who is playing?' 'A, B'
	answers 'A>' out
	answers 'B>' K
	answers '>' undo
	answers 'B>' A
	answers '>' ''
	sees 'ended 0, sane'
	holds 'A 0/B 20/'
}

@test "at a terminal: Ctrl-C, Ctrl-D and SIGTERM enter nothing" {
	lines 'players A, B' 'A: out' >sheet
	cp sheet before
	launch 'score --keep sheet'
	sees 'B>'
	presses K C-c
	sees 'ended 130, sane'
	launch 'score --keep sheet'
	sees 'B>'
	presses C-d
	sees 'ended 0, sane'
	launch 'bash -c "echo \$\$ >pid; exec score --keep sheet"'
	sees 'B>'
	kill "$(<pid)"
	sees 'ended 143, sane'
	cmp sheet before
}

@test "at a terminal: a wide table is cut to fit" {
	lines 'Player 1: out' 'Player '{2..12}': 5' >sheet
	launch 'score sheet'
	sees 'ended 0, sane'
	assert_equal "$(screen | grep -c ^Total)" 2
	run ! grep '.\{81\}' <(screen)
}
