#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats sets $stderr

load common

# same_game OPTIONS BUILT-IN COMMAND OTHERS: both forms make the same records.
same_game() {
	try "referee -s 3 $1 --timeout 60 $2 $4 >inside &&
	    referee -s 3 $1 --timeout 60 '$3' $4 >outside &&
	    validate-move -q --strict outside &&
	    diff <(grep -v '^players\|^result' inside) <(grep -v '^players\|^result' outside)"
	says 0
	no_complaint
}

@test "greedy plays the game that @greedy does" {
	same_game '-g eights -n 60' @greedy 'cardbot greedy' @random
	same_game '-g eights -n 20 --rule draws=3 --rule free-draw=yes --rule target=60' \
		@greedy 'cardbot greedy' '@random @greedy @random @random @greedy'
	same_game '-n 2' @greedy 'cardbot greedy' @greedy
	same_game '-n 2 --rule swap=keep --rule buys=2 --rule layoff=later --rule max-turns=60' \
		@greedy 'cardbot greedy' '@greedy @random @greedy @greedy @greedy'
}

@test "search plays the game that @search does" {
	same_game '-g eights -n 20' @search:30 'cardbot search --effort 30' @random
	same_game '-g eights -n 8 --rule reshuffle=no --rule cards=12' @search:20 'cardbot search:20' '@random @random'
	same_game '-n 1' @search:6 'cardbot search -e 6' @greedy
	same_game '-n 3 -r 6' @search:6 'cardbot search -e 6' '@greedy @greedy @greedy @greedy @greedy'
}

@test "the effort changes the game" {
	referee -g eights -s 1 -n 30 --names a,b @search:1 @random >least
	referee -g eights -s 1 -n 30 --names a,b @search:200 @random >most
	run ! cmp -s least most
}

@test "random follows its seed, and starts afresh at each game" {
	match='referee -g eights -s 5 --names a,b'
	try "$match -n 6 'cardbot random -s 1' @greedy >whole &&
	    $match -n 3 'cardbot random -s 1' @greedy >parts &&
	    $match -n 3 --from 4 'cardbot random -s 1' @greedy >>parts &&
	    $match -n 6 'cardbot random -s 2' @greedy >other"
	says 0
	cmp whole parts
	run ! cmp -s whole other
}

@test "one process plays both games, and skips lines that it does not know" {
	lines 'deckhand 1' 'go ready' 'weather fine' \
		'game eights' 'seat 2' 'hand 2 5C KD' 'counts 3 2 46' 'pile 5H' 'turn 2' 'go play 5C' \
		'game deuces' 'seat 1' 'round 1' 'hand 1 3C 4C 6D 9D JH QH KS' 'counts 7 7 89' \
		'pile 2H' 'turn 1' 'go draw; take' >script
	try 'cardbot greedy <script'
	says 0 ready 'play 5C' take
}

@test "it answers before its input ends" {
	coproc timeout 60 cardbot greedy 3>&-
	echo 'go ready' >&"${COPROC[1]}"
	read -r -t 60 reply <&"${COPROC[0]}"
	assert_equal "$reply" ready
	input=${COPROC[1]}
	exec {input}>&-
}

@test "a hint is a legal move, one for each game" {
	for strategy in random greedy search:10; do
		for game in eights deuces; do
			deal -g $game -s 4 -p 3 >position
			try "cardbot $strategy <position | cat position - | validate-move"
			assert_success
			assert_output --regexp '^ok 1 [^[:cntrl:]]*$'
		done
	done
	try 'deal -s 4 -n 5 | cardbot greedy | wc -l'
	says 0 5
}

@test "the hint for an unfinished record is the move that was made" {
	for game in eights deuces; do
		referee -g $game -s 8 @search:12 @search:12 >record
		mapfile -t numbers < <(grep -nE '^. (play|discard)' record | cut -d : -f 1)
		for line in "${numbers[@]:2:10}"; do
			try "head -n $((line - 1)) record | cardbot search -e 12"
			says 0 "$(sed -n "${line}s/^. //p" record)"
		done
	done
}

@test "a hint needs no more than a hand and a pile" {
	try "lines 'hand 1 8s 5h kc' 'pile 9h' | cardbot -g eights search"
	says 0 'play 5H'
	try "lines 'hand 1 kc kd kh 5s 5h 5d 5c 9c' 'turn 1 drawn' | cardbot -r 1 search"
	says 0 'down trip 5C 5D 5H 5S / trip KC KD KH'
}

@test "where there is no move, it says why" {
	try 'referee -g eights -s 1 @greedy @greedy | cardbot greedy'
	says 1
	complains 'the round is over'
	try "lines 'game eights' 'hand 2 5h' 'pile 9h' | cardbot greedy"
	says 1
	complains 'seat 1 has cards that are not given'
	try "lines 'game eights' 'hand 1 5h kc' 'pile 9h' 'play kc' | cardbot greedy"
	says 1
	complains 'stdin:4: illegal no-match'
}

@test "bad input is refused with its line" {
	try "lines 'game eights' 'hand 1 5x' | cardbot greedy"
	fails_with 'cardbot: stdin:2: '
	try "lines 'go draw; take' | cardbot greedy"
	fails_with 'stdin:1: the lines before this give no hand'
	try 'cardbot greedy </dev/null'
	says 0
}

@test "bad usage is refused" {
	try cardbot
	fails_with 'name one strategy'
	try 'cardbot clever'
	fails_with "'clever'; the strategies are: random, easy, greedy, search"
	try 'cardbot greedy --effort 5'
	fails_with 'greedy takes no effort'
	try 'cardbot search --effort 0'
	fails_with '--effort takes a whole number from 1'
	try 'cardbot search:many'
	fails_with "not 'many'"
}

@test "it answers with a move that the go line offers" {
	local eights=('deckhand 1' 'game eights' 'players a b' 'seat 1' 'hand 1 5C 9H 8S'
		'counts 3 7 41' 'pile 5H' 'suit H' 'turn 1')
	local deuces=('deckhand 1' 'players a b' 'seat 1' 'round 1' 'hand 1 KC KD KH 5C 5D 5H 9S 3S'
		'counts 8 7 88' 'pile 4H' 'turn 1 drawn')
	for strategy in random easy greedy search:5; do
		lines "${eights[@]}" 'go play 8S C; play 8S D' >script
		try "cardbot $strategy <script"
		assert_output --regexp '^play 8S [CD]$'
		lines "${deuces[@]}" 'go discard KC; discard 5D' >script
		try "cardbot $strategy <script"
		assert_output --regexp '^discard (KC|5D)$'
		lines "${deuces[@]}" 'go down KC KD KH / 5C 5D 5H' >script
		try "cardbot $strategy <script"
		says 0 'down trip 5C 5D 5H / trip KC KD KH'
		no_complaint
	done
	lines "${eights[@]}" 'go play 3D; draw' >script
	try 'cardbot greedy <script'
	says 0 'play 3D'
	complains 'none of these moves suits'
}

@test "search says so when it must play as greedy" {
	lines 'game eights' 'hand 1 8s 5h kc' 'pile 9h' >position
	try 'cardbot search <position'
	says 0 'play 5H'
	complains 'search plays as greedy'
	try "cardbot greedy <position && deal -s 1 | cardbot search:5 &&
		cardbot search:5 --hand '8s 5h kc' --pile 9h &&
		cardbot search:5 -r 1 --hand 'kc kd 5h 5s 7c jd 3s 2h'"
	assert_success
	no_complaint
}
