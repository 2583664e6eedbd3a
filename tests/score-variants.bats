#!/usr/bin/env bats
# score: adjustments, the winner collecting, jokers and named sets of rules.
# shellcheck disable=SC2016,SC2154 # commands are quoted; bats sets $stderr

load common

COLLECT='-g eights --rule collect=yes'

# Scores ./sheet with these options, and leaves each row's points in $output.
points() {
	try "score $* -f tsv sheet | tail -n +2 | cut -f 4 | xargs"
}

# Each format of ./sheet reads back, with these options for the plain ones.
reads_back() {
	try "diff <(score $* -f json sheet) <(score $* -f spreadsheet sheet | score -f json)"
	says 0
	for format in csv tsv; do
		try "diff <(score $* -f $format sheet) <(score $* -f $format sheet | score $* -f $format)"
		says 0
	done
}

keep() {
	lines "$@" >answers
	try "score ${options:-} --keep sheet <answers"
}

@test "whoever goes out collects, and the highest total wins" {
	lines 'Ann: out' 'Bob: 8 K' 'Cy: 4 5' 'Ann: A 3' 'Bob: out' 'Cy: Q' >sheet
	try "score $COLLECT -f json sheet | jq -c '[.games[0].players[] | .total, .place]'"
	says 0 '[69,1,14,2,0,3]'
	try "score $COLLECT sheet"
	assert_line --regexp '^1 +out 69 +0 +0$'
	assert_line 'Ann leads with 69 points.'
	reads_back "$COLLECT"
}

@test "a skip, a blocked round and an adjustment are not collected" {
	lines 'A: out' 'B: K' 'C: skip' 'A: K' 'B: 4' 'C: 5' 'A: 3' 'B: out' 'C: 4' \
	    'adjust A 20' 'A: skip' 'B: skip' 'C: out' 'A: out' 'B: K 5' >sheet
	points "$COLLECT"
	says 0 '10 0 0 0 0 0 20 7 0 0 0 0'
	reads_back "$COLLECT"
}

@test "a player may leave a game in which the winner collects" {
	lines 'A: out' 'B: K' 'C: 4' 'A: 5' 'B: out' 'C: left' 'A: out' 'B: 3' >sheet
	points "$COLLECT"
	says 0 '14 0 0 0 5 3 0'
	reads_back "$COLLECT"
}

@test "two who collect read back, even when their totals are equal" {
	lines 'A: out' 'B: K 5' 'A: K 5' 'B: out' >sheet
	reads_back "$COLLECT"
	no_complaint
}

@test "the target is reached by what is collected" {
	options="$COLLECT --rule target=60"
	keep 'Ann, Bob, Cy' 'out 30 25' 'Bob out, Ann 40, Cy 19' 'out 3 4'
	assert_line 'Ann wins with 62 points.'
	no_complaint
}

@test "a record's collected points are not collected again" {
	referee -g eights --rule collect=yes --rule target=100 -s 1 @greedy @greedy @greedy >sheet
	try 'score -f json sheet | jq "[.games[0].rounds[].points | max > 0] | all"'
	says 0 true
	reads_back "$COLLECT --rule target=100"
}

@test "cells hold the points left, the points collected, or their totals" {
	for rows in '1,0,60,9 2,4,0,10' '1,out,8K,45pts 2,A3,out,Q 3,,,' '1,69,0,0 2,0,14,0' \
	    '1,69,, 2,,14,' '1,69,-,- 2,-,14,-' '1,69,0,0 2,69,14,0'; do
		tr ' ' '\n' <<<"Round,Ann,Bob,Cy ${rows/45pts/9pts}" >sheet
		points "$COLLECT"
		says 0 '69 0 0 0 14 0'
	done
	lines Round,Ann,Bob,Cy 1,0,60,8 >sheet
	points "$COLLECT --cells points"
	says 0 '68 0 0'
	lines Round,Ann,Bob,Cy 1,69,0,0 2,0,0,0 3,0,14,0 4,0,0,0 >sheet
	points "$COLLECT"
	says 0 '69 0 0 0 0 0 0 14 0'
}

@test "two players' cells fit both ways, until totals or an option decide" {
	lines Round,Ann,Bob 1,0,45 2,20,0 >sheet
	points "$COLLECT"
	fails_with 'as points collected, Bob leads with 45 (--cells points)'
	points "$COLLECT --cells left"
	says 0 '45 0 0 20'
	points "$COLLECT --cells points"
	says 0 '0 45 20 0'
	for case in '45,20:45 0 0 20' '20,45:0 45 20 0'; do
		lines Round,Ann,Bob 1,0,45 2,20,0 "Total,${case%:*}" >sheet
		points "$COLLECT"
		says 0 "${case#*:}"
		no_complaint
	done
}

@test "an adjustment may stand anywhere in its round, in several spellings" {
	for line in 'adjust Grandma Jo -50' 'ADJUST grandma  jo −50 # a cut' \
	    'adjust Grandma Jo: -50' 'adjust Grandma Jo - 50 pts'; do
		for place in 1 2 3; do
			lines 'round 1' 'Ann: out' 'Grandma Jo: K 7' 'round 2' 'Ann: 5' \
			    'Grandma Jo: out' | sed "${place}a $line" >sheet
			points
			says 0 '0 -35 5 0'
			no_complaint
		done
	done
	lines 'adjust Player 2 7' 'Player 1: out' 'Player 2: K' 'adjust Player 2 +1' \
	    'Player 1: K' 'Player 2: out' >sheet
	points
	says 0 '0 18 10 0'
}

@test "a player may still be called Adjust" {
	lines 'Adjust: out' 'Adjust Me: 25' >sheet
	points
	says 0 '0 25'
	complains "'Adjust Me' is taken as a player"
	reads_back
}

@test "an adjustment leaves alone who is out, and what a skip scores" {
	lines 'A: out' 'B: K' 'C: skip' 'adjust A -25' 'adjust B 100' 'adjust C 1' \
	    'A: K' 'B: out' 'C: K' 'adjust A -10' 'adjust C -10' 'round 3' 'adjust A 5' >sheet
	try 'score -f json sheet | jq -c ".games[0].rounds[0] | [.out, .points, .adjustments]"'
	says 0 '["A",[-25,110,11],[-25,100,1]]'
	try 'score sheet'
	assert_line --regexp '^1 +out -25 +110 +skip 11$'
	assert_line --partial 'Round 3 is unfinished'
	reads_back
}

@test "the target is held against adjusted totals" {
	lines 'game eights' 'rule target=50' 'A: out' 'B: 60' 'adjust B -20' 'A: out' 'B: 3' \
	    'adjust B 7' >sheet
	try 'score -f json sheet | jq -c ".games[0] | [.finished, .rounds[].totals[1]]"'
	says 0 '[true,40,50]'
}

@test "a bad adjustment is refused, with its line" {
	for case in 'Bbo -5|did you mean Bob?' 'Bob|a name and a whole number' \
	    '-5|a name and a whole number' 'Bob 2.5|a name and a whole number' \
	    'Bob 100000|over the limit' 'Cy 5|Cy has left'; do
		lines 'Ann: out' 'Bob: K' 'Cy: left' "adjust ${case%|*}" 'Ann: K' 'Bob: out' >sheet
		try 'score sheet'
		fails_with "${case#*|}"
		complains 'sheet:4: '
	done
	try "lines 'Ann: out' 'Bob: K' end 'adjust Bob 5' | score"
	fails_with 'the game ended'
	try "lines 'players A, B' 'A: out' 'adjust A 5' | score -g eights"
	fails_with 'no points to adjust'
}

@test "negative points stay numbers in every format" {
	lines 'A: out' 'B: K' 'adjust B -45' 'A: out' 'B: 30' end >sheet
	try 'score -f csv sheet'
	assert_line '1,1,B,-35,-35'
	try 'score -f spreadsheet sheet | tail -n +2'
	says 0 1,0,10 Adjust,,-45 2,0,30 end Total,0,-5
	try 'score -f json sheet sheet | jq -c ".standings[0] | [.name, .wins, .total, .mean]"'
	says 0 '["B",2,-10,-5]'
	# The axis runs from -40 at the bottom, which is 198, to 0 at the top.
	try 'score -f html sheet'
	assert_output --partial 'points="36,10 181.0,174.5 326.0,33.5"'
	assert_output --partial '>-40</text>'
}

@test "a spreadsheet takes adjustments, and negative points if it is told to" {
	lines Round,Ann,Bob 1,0,45 'adjust Bob -5' 2,20,0 Adjust,+3,−50 Total,23,-10 >sheet
	points
	says 0 '0 40 23 -50'
	lines Round,Ann,Bob Adjust,3, 1,0,45 >sheet
	points
	fails_with 'right after their round'
	lines Round,Ann,Bob 1,-25,45 2,out,-5 >sheet
	points
	fails_with '--cells points'
	try 'score --cells points -f json sheet | jq -c "[.games[0].rounds[] | .out, .points]"'
	says 0 '["Ann",[-25,45],"Ann",[0,-5]]'
}

@test "the keeper adjusts before, among and after a round's entries" {
	keep 'Ann, Grandma Jo' 'adjust Gran 1' out 'adjust Grandma Jo +2' K 'adjust jo −50' \
	    K 'adjust Ann -3' out 'adjust 1 Ann -25' 'adjust round 3 Ann 9' out 5
	no_complaint
	assert_line '  In round 1, Grandma Jo: adjusted by -50'
	points
	says 0 '-25 -37 7 0 9 5'
}

@test "the keeper undoes, fixes and renames adjustments" {
	keep 'Ann, Bob' 'out 45' 'adjust Bob -50' 'adjust Bob 1' 'adjust Ann 7' '20 out' \
	    'fix adjust Bob -20' 'fix 1 Bob 30' 'rename Bob to Big Rob' 'fix 1 adjust Ann 0' \
	    'adjust Ann 5' undo 'adjust Rob 3' help
	no_complaint
	assert_line --partial 'adjust Bob -50'
	points
	says 0 '0 10 20 3'
	keep undo
	assert_line '  Took back adjust Big Rob +3'
	keep 'adjust Cy 5'
	complains "nobody is called 'Cy'"
	keep 'adjust 4 Ann 5'
	complains 'round 4 is not being played'
	keep 'fix adjust Ann 5'
	complains 'Ann has no adjustment to fix'
	points
	says 0 '0 10 20 0'
}

@test "at the keeper, an adjustment can take a total back under the target" {
	options='-g eights --rule target=50'
	keep 'Ann, Bob' 'out 55' 'adjust Bob -10' 'out 3'
	no_complaint
	points
	says 0 '0 45 0 3'
}

@test "JK is refused once where there are jokers, and warned of elsewhere" {
	try 'score --rule jokers=2 K JK'
	says 2
	assert_equal "$stderr" \
	    "score: 'JK' could be a joker, or a jack and a king: write joker, or J K"
	try 'score K JK'
	says 0 30
	complains 'which counts 30, since no jokers are in play'
	options='--rule jokers=2'
	keep 'A, B' out 'K JK'
	complains "'JK' could be a joker"
	[[ $stderr != *warning* ]]
	keep '2 XX'
	points
	says 0 '0 70'
}

@test "a round's hands may not have more jokers than the decks" {
	lines 'rule jokers=1' 'A: out' 'B: xx jkr' 'C: 🃏' >sheet
	points
	says 0 '0 100 50'
	complains "the round's hands have more than 2 jokers"
}

@test "a kept sheet spells out a named set, and keeps it for the next game" {
	options='--rules liverpool'
	keep 'A, B' 'out, joker 2' end
	assert_line '  Liverpool Rummy for 2: A, B'
	options=
	keep 'out, joker A'
	no_complaint
	assert_equal "$(grep -c '^rule jokers=2$' sheet)" 2
	points
	says 0 '0 27 0 40'
	try 'score sheet'
	assert_line 'Standings in Liverpool Rummy'
	reads_back --rules liverpool
}

@test "check rules on jokers and plain deuces without suits" {
	options='--rules liverpool --rule decks=3'
	keep 'check K K joker' 'check K K 2' 'check 2 2 xx 5 5 5 9' 'check K K 2 5 5 5 9' \
	    'check round 4 xx xx xx xx xx xx 2 5 9 K' 'check round 2 2h 3h xx 5h 9 9 xx K' \
	    'check round 2 2 3 xx 5 9 9 xx K'
	assert_line '  ok trip K K XX=K'
	assert_line --regexp '^  no [a-z-]+: .*(2|deuce)'
	assert_line '  ok trip 2 2 XX=2 / trip 5 5 5 / left 9'
	assert_line --partial '  no short 1: '
	assert_line --regexp '^  ok (trip [59K] XX=. XX=. / ){3}left 2$'
	assert_line --partial 'run 2H 3H XX=4H 5H'
	complains 'stdin:7: a run needs the suit of each card'
}

@test "each named set's crib says once who wins" {
	for set in contract-rummy liverpool shanghai action-eights eights-to-100; do
		try "score --crib --rules $set | tr '\n' ' ' | grep -o ' wins\.' | wc -l"
		says 0 1
	done
	try "score --crib --rules eights-to-100 | grep -c 'reaches 100'"
	says 0 1
}

@test "the help fits 80 columns" {
	try "score --help | awk 'length > 80'"
	says 0
}
