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

# Gives the answers, and after each mistake starts again at the next one.  It
# checks that the mistake stopped the script, and gathers the messages.
keep_on() {
	local said='' shown='' stop='line ([0-9]+) of the answers is not saved'

	mistakes=0
	while keep "$@"; shown+=$output$'\n'; said+=$stderr$'\n'; [[ $stderr =~ $stop ]]; do
		shift "${BASH_REMATCH[1]}"
		assert_failure 2
		mistakes=$((mistakes + 1))
	done
	assert_success
	run echo "$shown"
	stderr=$said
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

@test "a slip is explained" {
	keep_on Ann 'Ann, ann' 'Ann, Round 2' 'Ann, Bob' '' 1H out 77 out 'KS KS KS' 'Bbo: 5' K
	assert_success
	for text in 'stdin:1: name two players' 'two players are called' \
	    "'Round 2' would be misread" "stdin:3: '1H'" '77 points' 'both out' \
	    'more than 2 KS' 'did you mean Bob?'; do
		complains "$text"
	done
	holds 'Ann 0/Bob 10/'
}

@test "a script's mistake stops it, so that no score goes to the wrong player" {
	keep 'Ann, Bob, Cy' out 54 30 15 out 35
	fails_with 'stdin:3: no cards add up to 54'
	complains 'line 3 of the answers is not saved, nor any after it'
	assert_equal "$(grep : sheet)" 'Ann: out'
	cp sheet before
	for mistake in 'Bbo 5' 'fix 2 Ann 5' 'join Ann' 'adjust Ann' title again 'K 45' out; do
		keep "$mistake" 30 15
		fails_with 'line 1 of the answers'
		cmp sheet before
	done
}

@test "in a game with a target, a late arrival starts level with the worst total" {
	options='--rules eights-to-100' keep 'Ann, Bob' 'out 58' '55 out' 'join Cy' 'join Di on 40'
	no_complaint
	assert_line '  Cy starts on 58 points.'
	holds 'Ann 0/Bob 58/Cy 0/Di 0/Ann 55/Bob 0/Cy 58/Di 40/'
	keep 'Di left' 'out 12 20' 'join di' 'fix 1 Bob 30' 'join Ed 100'
	fails_with '100 points would end the game'
	assert_equal "$(score -f json sheet | jq -c '.games[0] | [.finished, .players[].total]')" \
	    '[false,55,42,78,78]'
	rm sheet
	options='-g eights --rule collect=yes --rule target=100' keep 'A, B' 'out 30' '20 out' 'join C'
	assert_line '  C starts on 20 points.'
}

@test "a stored skip keeps its points in a game with a target" {
	lines 'game eights' 'rule target=100' 'A: out' 'B: 58' 'C: skip' >sheet
	keep '20 out 15'
	holds 'A 0/B 58/C 58/A 20/B 0/C 15/'
}

@test "join takes points in any game that has them, and a numbered name is a name" {
	keep 'Player 1, Player 2' 'join Al 15' 'out K 5' 'join Player 3' 'join Player 4 35'
	holds 'Player 1 0/Player 2 10/Al 20/Player 3 10/Player 4 35/'
	rm sheet
	options='-g eights' keep 'A, B' A 'join C 5'
	fails_with 'counts wins'
}

@test "each game's house rules outlast a night of the other game" {
	options='--rule points-A=15' keep 'Ann, Bob' out K end
	options='-g eights --rule target=60' keep 'out 35' end
	options='-g deuces' keep out 'A A' end
	options='-g eights' keep 'out 60'
	assert_line 'Ann wins with 0 points.'
	holds 'Ann 0/Bob 10/Ann 0/Bob 35/Ann 0/Bob 30/Ann 0/Bob 60/'
}

@test "a script's sum with two readings is refused, with a spelling for each" {
	options='--rules eights-to-100' keep_on 'A, B, C, D' out 10+8 20+8 'ten + eight' 20+7 'eight + 20 pts'
	complains 'for 60, write ten + eight; for 18, write 18 pts'
	complains 'for 28, write 28 pts; for 70, write eight + 20 pts'
	holds 'A 0/B 60/C 27/D 70/'
}

@test "at a terminal: a sum with two readings is asked about" {
	lines 'game eights' 'rule target=100' 'players A, B, C, D' 'A: out' >sheet
	launch 'score -k sheet'
	answers 'B>' 10+8
	answers 'Yes or no?' no
	answers 'C>' 20+8
	answers 'Yes or no?' no
	answers 'D>' 20+8
	answers 'Yes or no?' yes
	sees 'A>'
	holds 'A 0/B 18/C 28/D 70/'
}

@test "at a terminal: Latin-1 letters are letters, and take no comma with them" {
	for command in 'score -k sheet' 'score -k sheet >log'; do
		lines 'game deuces' >sheet
		launch "$command"
		[[ $command == *log ]] || sees 'Who is playing?'
		presses -H 5a 6f eb 2c 20 52 65 6e e9 65 2c 20 42 6f 62 2c 20 c9 e9 0d
		awaits grep -qx 'players Zoë, Renée, Bob, Éé' sheet
		presses q u i t Enter
		sees 'ended 0, sane'
	done
}

@test "no name makes a kept sheet look like an export or a record" {
	for name in 'An;n' 'Result Jo' '"Doc"'; do
		rm -f sheet
		keep "$name, $name 2nd" out 45 out 30
		try 'score sheet'
		assert_line "$name leads with 0 points."
		keep out 15
		assert_success
	done
}

@test "cards run together cast no doubt on the sheet's points" {
	keep 'A, B, C' out kk7 75
	assert_line --partial 'If those were cards'
	try 'score -f csv sheet'
	assert_line 1,1,B,25,25
	no_complaint
}

@test "entries may come in any order, by name" {
	keep_on 'Ann, Grandma, Grandma Jo' 'grandma jo: K' 'Grandma Jo 5' 'grandma out' 35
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
	keep_on fix 'fix 3 Ann K' 'fix 0 Ann K' 'fix 1 Anne K' 'fix 1 Ann' 'fix 1 Ann 77' 'fix 2 Ann out'
	assert_equal "$mistakes" 7
	cmp sheet before
	keep 'fix 1 Ann 5' 'fix round 1 Grandma Jo out'
	holds 'Ann 5/Grandma Jo 0/Ann 20/Grandma Jo 0/'
}

@test "players join and leave" {
	keep 'A, B' out K 'join C' 5 left out K out
	holds 'A 0/B 10/C 10/A 5/C 0/A 10/C 0/'
	keep_on left 'players X, Y' 'join a'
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
	options='-g eights --rule target=50 --rule cards=9' keep_on 'A, B' out 8 8S
	assert_line 'Round 1: B deals 9 cards each, and A plays first.'
	assert_line 'A wins with 0 points.'
	holds 'A 0/B 50/'
	options='-g deuces' keep out K
	holds 'A 0/B 50/A 0/B 10/'
	options='--rule points-K=25' keep 5
	fails_with 'the game in progress'
}

@test "--rules replaces the last game's rules, and --rule changes one" {
	options='--rules liverpool' keep 'A, B' out '7 7 6' end
	options='--rules shanghai' keep out '7 7 6' end
	holds 'A 0/B 20/A 0/B 15/'
	options='--rule points-7=7' keep out '7 joker' end
	holds 'A 0/B 20/A 0/B 15/A 0/B 32/'
	echo points-K=25 >ours
	options='--rules ours' keep out 'K 7 2'
	holds 'A 0/B 20/A 0/B 15/A 0/B 32/A 0/B 50/'
}

@test "a game with no entries yet takes the rules that were forgotten" {
	options='--rule points-K=25' keep 'title Boxing Day' 'A, B' 'rules liverpool'
	complains 'options choose the rules'
	options='--rules liverpool' keep out 'joker K'
	assert_line --partial 'Boxing Day'
	holds 'A 0/B 35/'
	options='--rules shanghai' keep out
	fails_with 'the game in progress'
}

@test "a bonus that is typed another way points to adjust" {
	keep_on 'Mom, Dad' 'Mom -25' 'adjust dad bonus 25'
	complains 'adjust NAME POINTS gives a bonus'
	complains 'as in adjust Bob -50'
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

@test "an adjustment that a stale copy loses is named, and brought back" {
	start_keeper
	tell 'Ann, Bob' 'Round 1'
	tell 'out 45' 'Round 2'
	cp sheet stale
	tell 'adjust Bob -50' 'Bob leads'
	cp stale sheet
	tell undo 'Brought back round 1, adjust Bob -50'
	stop_keeper
	holds 'Ann 0/Bob -5/'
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

# Waits until the keeper has dealt with every answer so far.
settle() {
	tell 'check k k k' 'ok trip'
}

@test "what a stale copy loses is named, and both versions are kept" {
	start_keeper
	tell 'A, B, C' Contract
	tell 'out K 35' Contract
	cp sheet stale
	tell 'fix 1 C 45' Fixed
	tell '5 out 20+5' Contract
	tell 'rename C Cy' 'is now'
	cp sheet own
	{ echo '# at the lake'; sed 's/B: K/B: K K/' stale; } | tee edited >sheet
	printf '%s\n' 15 25 >&5
	settle
	cmp own sheet.kept-*
	cmp edited sheet
	tell undo 'Brought back'
	stop_keeper
	for text in 'round 1, Cy: 45' sheet.kept- 'round 2, A: 5' \
	    'round 2, B: out' 'round 2, Cy: 20+5' "'15' is not saved"; do
		grep -F "$text" errors
	done
	cmp own sheet
	cmp edited "$(grep -l lake sheet.kept-*)"
}

@test "one undo goes back past several stale saves, and a fix that one reverts is a loss" {
	start_keeper
	tell 'A, B' Contract
	tell 'out K' Contract
	cp sheet stale
	tell 'fix 1 B 35' Fixed
	for typo in '' '# again' 'B: KX'; do
		{ cat stale; echo "$typo"; } >sheet
		echo 5 >&5
		lost=$((${lost:-0} + 1))
		awaits has_dropped "$lost"
	done
	tell undo 'as it was'
	stop_keeper
	grep -F 'GONE from the sheet: round 1, B: 35 (the edit has B: K)' errors
	holds 'A 0/B 35/'
	grep -q KX sheet.kept-*
}

has_dropped() {
	[ "$(grep -c "'5' is not saved" errors)" = "$1" ]
}

@test "an edit that only adds leaves no copy, and undo leaves it in place" {
	start_keeper
	tell 'A, B' Contract
	tell K '= 10'
	sed -i '1i # at the lake' sheet
	tell undo 'Took back A: K'
	stop_keeper
	assert_equal "$(echo sheet*)" sheet
	grep -q lake sheet
}

@test "any earlier state of a sheet, saved over it, can be undone" {
	: >sheet
	start_keeper
	step=0
	for answer in 'A, B' out K K out 'join C' 'out 5 5' 'title Easter' end; do
		cp sheet "state$((step++))"
		echo "$answer" >&5
		settle
	done
	cp sheet whole
	for state in state*; do
		cp "$state" new && mv new sheet
		tell undo 'Brought back'
		settle
		cmp sheet whole
	done
	stop_keeper
}

@test "a loss found at the end is named, and the entries are saved beside it" {
	start_keeper
	tell 'A, B' Contract
	cp sheet stale
	tell 'out K' Contract
	cp stale sheet
	stop_keeper || status=$?
	assert_equal "$status" 2
	grep 'round 1, B: K' errors
	cmp stale sheet
	mv sheet.kept-* sheet
	holds 'A 0/B 10/'
}

@test "a typo from the editor waits to be mended, or undone" {
	start_keeper
	tell 'A, B' Contract
	tell K '= 10'
	sed -i 's/A: K/A: KX/' sheet
	echo 35 >&5
	awaits grep -q 'now says: A: KX' errors
	sed -i 's/A: KX/A: K K/' sheet
	tell out 'B: out'
	printf '\0' >>sheet
	printf '%s\n' 35 undo >&5
	tell 5 'A: 5'
	stop_keeper
	holds 'A 20/B 0/'
}

@test "the path is followed afresh for each save" {
	touch real
	ln -s real sheet
	start_keeper
	tell 'A, B' Contract
	sed -i '1i # no longer a link' sheet
	tell 'out K' Contract
	holds 'A 0/B 10/'
	ln sheet twin
	tell 'K K K, out' Contract
	tell 'fix 2 A 5' Fixed
	[ sheet -ef twin ]
	holds 'A 0/B 10/A 5/B 0/'
	chmod 640 sheet
	rm sheet
	stop_keeper
	holds 'A 0/B 10/A 5/B 0/'
	assert_equal "$(stat -c %a sheet)" 640
}

@test "a link that is turned to another sheet never overwrites it" {
	lines 'X: out' 'Y: 5' | tee other >before
	ln -s real sheet
	start_keeper
	tell 'A, B' Contract
	tell 'out K' Contract
	ln -sf other sheet
	printf '%s\n' 35 undo >&5
	stop_keeper || status=$?
	assert_equal "$status" 2
	grep 'leads to another file' errors
	cmp other before
}

@test "a file keeps its ACL, and does not take the folder's" {
	acl() {
		python3 - "$@" <<-'EOF'
			import os, struct, sys
			name = "system.posix_acl_" + sys.argv[2]
			if len(sys.argv) > 3:
			    rows = [(1, 6, -1), (2, 6, int(sys.argv[3])), (4, 0, -1), (16, 6, -1), (32, 0, -1)]
			    os.setxattr(sys.argv[1], name, b"\2\0\0\0" + b"".join(struct.pack("<HHi", *r) for r in rows))
			print(name in os.listxattr(sys.argv[1]) and os.getxattr(sys.argv[1], name))
		EOF
	}
	touch sheet plain
	before=$(acl sheet access 1234) || skip 'no ACLs here'
	acl . default 4321
	keep 'A, B' out K
	assert_equal "$(acl sheet access)" "$before"
	score --keep plain <answers
	assert_equal "$(acl plain access)" False
}

@test "a folder that cannot take a save is found out at the start" {
	lines 'players A, B' >"$(printf '%0250d' 0)"
	try 'score --keep 0*0 </dev/null'
	fails_with 'its folder cannot be written'
	mkdir shut
	touch shut/sheet
	chmod 555 shut
	if [ ! -w shut ]; then
		try 'score --keep shut/sheet </dev/null'
		fails_with 'its folder cannot be written'
	fi
	chmod 755 shut
}

@test "a whole round may be one line, and is undone as one" {
	for round in 'out 45 30' 'out, K K A 5, 30 pts' '0 45 pts 30' 'went out / K,K,A,5 / 30' \
	    'Ann out, Bob 45, Cy 30' 'cy: 30, ann: out, bob: K, K, A, 5 # close' \
	    'Ann out Bob two kings and ace and 5 and Cy 30' 'an out; bo 40+5; c 30'; do
		rm -f sheet
		keep 'Ann, Bob, Cy' '5 out 5' undo "$round"
		no_complaint
		holds 'Ann 0/Bob 45/Cy 30/'
	done
}

@test "a line with one mistake enters nothing, and a hand is never a round" {
	keep_on 'Ann, Bob, Jack' 'out 45' 'out K K 7' 'out 45 77' 'Ann out, Bbo 45' \
	    'Ann out, Bob out' 'Ann 5, Bob 5, Ann out' 'K K 7' 'Bob out, Jack 7'
	for text in 'needs one each for Ann, Bob, Jack' 'put commas' '77 points' \
	    'did you mean Bob' 'both out' 'named twice'; do
		complains "$text"
	done
	holds 'Ann 25/Bob 0/Jack 5/'
}

@test "any unique part of a name will do, but cards stay cards" {
	keep_on 'Kim, Grandma Jo, Grandpa, Zoë' 'Grand: 5' 'gran 5' 'K 7' 'jo out' 'pa 35' 'ZOË 5' 'fix oë 25'
	assert_equal "$(grep -c 'could be Grandma Jo or Grandpa' <<<"$stderr")" 2
	holds 'Kim 15/Grandma Jo 0/Grandpa 35/Zoë 25/'
}

@test "at a terminal: where only a name is asked for, K is Kim" {
	launch 'score -g eights -k sheet'
	answers 'Who is playing?' 'Ann, Kim'
	answers 'Who went out?' k
	awaits grep -x 'Kim: out' sheet
}

@test "an unknown word points to help" {
	keep_on scores 'Ann, Bob' scores 'what now' out K end scores
	assert_equal "$(grep -c help <<<"$stderr")" 4
}

@test "who went out is changed in one step" {
	keep_on 'Ann, Bob, Cy' 'out 45 30' 'fix 1 Bob out' 'fix Bob out, Ann K'
	complains 'type fix 1 Bob out, Ann and the cards'
	holds 'Ann 10/Bob 0/Cy 30/'
	keep 'fix 1 5 15 out' out 'fix Cy out, Ann 35' 5
	holds 'Ann 5/Bob 15/Cy 0/Ann 35/Bob 5/Cy 0/'
}

@test "rename changes every game, and merges nobody" {
	lines 'players Al and Bo # us' 'bo: out # Bo' 'Al: K' game 'Al: out' 'Bo: 5' >sheet
	keep_on 'rename Bo Al' 'rename Bo' 'rename Bo Grandma Jo' 'rename Grandma Jo Nana' 'rename al to Big Al'
	assert_equal "$mistakes" 2
	holds 'Big Al 10/Nana 0/Big Al 0/Nana 5/'
	assert_equal "$(grep -c '# us$\|# Bo$' sheet)" 2
}

@test "someone who left may join again, with skip for the rounds missed" {
	keep_on 'Ann, Bob, Cyril' 'out K 5' 'out 35 left' '15 out' 'Cy 5' 'join cy' '5 5 out'
	complains 'type join Cyril'
	holds 'Ann 0/Bob 10/Cyril 5/Ann 0/Bob 35/Cyril 35/Ann 15/Bob 0/Cyril 15/Ann 5/Bob 5/Cyril 0/'
	lines 'round 1' 'A: 5' 'B: out' 'C: K' 'C: left' 'round 2' 'C: left' >sheet
	keep 'join C' 'out 5 15'
	holds 'A 5/B 0/C 10/A 0/B 5/C 15/'
}

@test "title names the game, and leaves its rules alone" {
	options='--rule points-K=25' keep 'title Wild night' 'A, B' out K
	assert_equal "$(score sheet | head -n 1)" 'Deuces Wild: Wild night'
	lines 'game 2' 'rule points-Q=15' 'A: out' 'B: K Q' >>sheet
	keep 'title Easter'
	assert_line '  The title is now Easter.'
	holds 'A 0/B 25/A 0/B 40/'
	lines 'A: out' 'B: K' >sheet
	keep 'title Easter'
	assert_equal "$(score sheet | head -n 1)" 'Deuces Wild: Easter'
}

@test "end makes a game count, and can be taken back another day" {
	keep_on 'Ann, Bob, Grandma Jo' end 'out 45 30' 'Gran: out' 'check 5h 6h 2c 8h' \
	    rules 'Ann: K' 'Bob: A' 'rename Bob Rob' end
	complains 'no round is finished'
	assert_line 'Ann wins with 10 points.'
	assert_equal "$(score -f json sheet | jq -c '.games[0] | [.finished, [.players[] | .name, .total]]')" \
	    '[true,["Ann",10,"Rob",65,"Grandma Jo",30]]'
	keep undo undo 5 end
	assert_line '  Took back end'
	complains 'round 3 unfinished'
}

@test "rules and check go by the sheet's house rules and round" {
	options='--rule ace=both --rule points-K=25' keep_on 'check ah 2 3h 4h' 'A, B' rules \
	    'check k k k 7 7 2' 'out K' 'check k k k / 7 7 2' 'check 5 6 7 8' \
	    'check round 1 k k k / 4 4 4' 'check 5h 6h 9h th' check
	assert_line '  ok run AH 2=2H 3H 4H'
	assert_line --regexp '[Kk]ings.*25'
	assert_line --regexp '^  ok trip .*7 7 2=7'
	assert_line --partial 'no not-contract: round 2'
	assert_line '  ok trip K K K / trip 4 4 4'
	assert_line --partial 'no gap'
	complains 'add the suits'
	complains 'check takes a meld'
	rm sheet
	options='-g eights' keep 'check k k k'
	complains 'Crazy Eights has no melds'
}

@test "a script is warned of a second reading, and told of spaces once" {
	keep 'A, B, C, D, E' kk7 'K K 25' 'K K JK' 75 55
	complains "'K K 25' is taken as K K 2 5"
	complains "'K K JK' is taken as K K J K"
	assert_equal "$(grep -c 'put spaces' <<<"$output")" 1
	holds 'A 25/B 45/C 40/D 75/E 55/'
}

@test "a full disk loses nothing, and acknowledges nothing" {
	printf 'players A, B\nround 1\n#%0990d\n' 0 >sheet
	lines out 'K K K Q Q Q' >answers
	try '(ulimit -f 1; score --keep sheet <answers 2>&1) | cat'
	assert_failure 2
	assert_line '  A: out'
	refute_line --partial '= 60'
	assert_line --partial 'NOT SAVED: File too large'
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

@test "at a terminal: no key changes a score" {
	keys=$(printf '\033%s' '[1;5D' '[1;5C' '[1;3D' '[1;2C' '[1;6A' '[5~' '[6;5~' \
	    '[2~' OP OS 'O2Q' '[15;2~' '[24~' '[[A' '[2$' '[11^' '[Z' '[200~' '[201~' \
	    $'\033[C' 3 k é '[97;5u' '[F')
	for command in 'score -k sheet' 'TERM=dumb score -k sheet' 'TERM=emacs score -k sheet' \
	    'score -k sheet >log'; do
		lines 'players A, B' 'A: out' >sheet
		launch "$command"
		[[ $command == *log ]] || sees 'B>'
		presses -l -- "K$keys 7$keys"
		presses Enter
		awaits grep -q '^B:' sheet
		assert_equal "$(grep ^B: sheet)" 'B: K 7'
		presses q u i t Enter
		sees 'ended 0, sane'
	done
}

@test "at a terminal: the editing keys edit, and Esc alone takes no card" {
	lines 'players A, B' 'A: out' >sheet
	launch 'score -k sheet'
	sees 'B>'
	presses 5 K Space 7 C-Left Q Space Home DC End Escape
	sees 'B> K Q 7'
	# Only a pause tells Esc from the start of another key.
	sleep 0.5
	presses Space A Enter
	sees 'A>'
	grep -x 'B: K Q 7 A' sheet
}

@test "at a terminal: an entry with two readings is asked about" {
	launch 'score -k sheet'
	answers 'Who is playing?' 'A, B, C, D'
	answers 'A>' 'K K 25'
	answers 'Yes or no?' yes
	answers 'B>' 'K 45'
	answers 'Yes or no?' no
	answers 'C>' 'K K JK'
	answers 'Yes or no?' no
	answers 'C>' 'K K JK'
	answers 'Yes or no?' 'K K 2'
	answers 'D>' out
	answers 'A>' 'fix 1 A out'
	answers 'D>' 'Q 5'
	sees 'A>'
	holds 'A 0/B 55/C 40/D 15/'
	answers 'A>' undo
	sees 'A>'
	holds 'A 45/B 55/C 40/D 0/'
}

@test "at a terminal: a typo is asked about, and a loss outlasts quit and Ctrl-C" {
	lines 'players A, B' 'A: out' >sheet
	cp sheet stale
	launch 'score -k sheet'
	answers 'B>' K
	sees 'A>'
	sed -i 's/B: K/B: KX/' sheet
	answers 'A>' 35
	answers 'Line 3>' 35
	answers 'Line 3>' 'B: K K'
	sees 'A>'
	cp stale sheet
	answers 'A>' quit
	answers 'B>' undo
	sees 'A>'
	holds 'A 0/B 20/'
	cp stale sheet
	presses C-c
	sees 'ended 2, sane'
	shows 'GONE from the sheet: B: K K'
	grep -x 'B: K K' sheet.kept-*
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

@test "a player who leaves after an entry keeps it" {
	keep 'Mum, Dad, Tom' out 30 'Dad left' 20 15 out
	assert_success
	holds 'Mum 0/Dad 30/Tom 20/Mum 15/Tom 0/'
	keep 'join Dad' out 25 35
	holds 'Mum 0/Dad 30/Tom 20/Mum 15/Dad 15/Tom 0/Mum 0/Dad 25/Tom 35/'
}

@test "entries and adjustments may be worded as they are said" {
	keep 'Mum, Dad, Tom' 'Mum has 45' 'Dad is out, Tom got 30' \
		'adjust Tom minus 25' 'adjust Mum by -5'
	no_complaint
	holds 'Mum 40/Dad 0/Tom 5/'
	keep 'twenty five'
	complains 'in digits'
	keep 'adjust Tom about 5'
	complains "cannot read 'Tom about'"
	keep 'K K 25'
	complains 'which counts 45, as does K K + 25 pts'
}

@test "a lay-down that no suits would save is ruled out" {
	keep 'A, B' 'check round 2 K K K 7 7 2 9 9 9'
	assert_line --partial 'no short 1: whatever the suits, at least'
}
