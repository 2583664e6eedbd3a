# Records, whole and in part, through validate-move.

load common

replay() {
	lines "$@" >record
	try 'validate-move record | cut -d: -f1'
}

@test "a move may leave out its seat and the cards that the position gives" {
	replay 'hand 1 3C' 'pile KH' 'stock 4D' take 'DISCARD  3c # low' draw
	says 0 'ok 1 take KH' 'ok 1 discard 3C' 'ok 2 draw 4D'
}

@test "a move is refused only for what is known" {
	replay 'game eights' 'pile 5H' 'play 5c' draw 'play 9c' 'draw 3d' pass 'play 5c' 'play kd'
	says 1 'ok 1 play 5C' 'ok 2 draw' 'ok 2 play 9C' 'ok 1 draw 3D' 'ok 1 pass' \
		'illegal wrong-card' 'illegal no-match'
}

@test "a hidden hand runs out by its count" {
	replay 'game eights' 'counts 1 3 10' 'pile 5H' 'play 5c' 'end out 1'
	says 0 'ok 1 play 5C'
}

@test "a hidden pile that has been reshuffled has only its top card left" {
	replay 'game eights' 'counts 5 5 0' 'shuffle 3c' 'draw 3c' pass 'draw 4c'
	says 1 'ok 1 draw 3C' 'ok 1 pass' 'illegal no-stock'
	replay 'players a b c' 'counts 5 5 5 0' 'shuffle 3c' '2 buy' 'draw 4c' draw 'end blocked'
	says 1 'ok 2 buy' 'illegal no-stock' 'ok 1 draw'
}

@test "a hand of unknown size may go out when the record says so" {
	replay 'round 1 only' 'turn 1 drawn' 'discard 5c' 'end out 1' 'points 0 45' \
		'result deuces - - Ann:1:0 Bob:2:45'
	says 0 'ok 1 discard 5C'
}

@test "the pass after a draw may be left out when the next move names its seat" {
	replay 'game eights' 'hand 1 KC' 'hand 2 5C 6C' 'pile 5H' 'draw 9S' '2 play 6c' '2 play 5c'
	says 1 'ok 1 draw 9S' 'illegal no-match' 'ok 2 play 5C'
	try 'validate-move --record record 2>/dev/null | tail -n 3'
	says 1 '1 draw 9S' '1 pass' '2 play 5C'
}

@test "a move out of turn, or from no seat, is illegal" {
	replay 'game eights' 'pile 5H' '2 play 5c' '3 play 5c'
	says 1 'illegal not-your-turn' 'illegal no-seat'
}

@test "a position that cannot exist is bad input, with its line" {
	local case
	while IFS='|' read -r -a case; do
		replay "${case[@]:1}"
		fails_with "record:${case[0]}"
	done <<-'EOF'
		3: more than 1 KS|game eights|hand 1 KS|pile KS|turn 1
		1: more than 4 KS|hand 1 KS KS KS KS KS
		2: counts gives seat 1 3 cards|hand 1 KS|counts 3 3 10
		2: the position has 60 cards|game eights|counts 5 5 50
		3: clubs cannot be in force|game eights|pile 5H|suit C
		2: there is no seat 3|players a b|hand 3 KS
		2: the position has this hand line|hand 1 KS|hand 1 QS
		2: seats 1 and 2 both have no cards|hand 1|hand 2
		1: meld 1 is no meld|meld 1 1 KC KD QH
		1: melds go in order|meld 2 1 KC KD KH
		3: seat 1 has drawn 9S|game eights|hand 1 KS|turn 1 drawn 9S
		2: a hand line comes before the first move|draw|hand 1 KS
		1: 'dance' is neither a move|dance
		1: 'play' is not a move of Deuces Wild|play 5h
		1: there is no round 8|round 8
		1: 'x' is not a seed|seed x 1
	EOF
}

@test "an option that contradicts the input is an error" {
	try 'deal | validate-move -g eights'
	fails_with 'stdin:1: game deuces contradicts'
	try 'deal | validate-move -r 2'
	fails_with 'stdin:3: round 1 contradicts'
}

@test "a shuffle line must hold the pile, and be needed" {
	replay 'game eights' 'hand 1 KC 5C' 'pile 5H 9D 3S' stock \
		'shuffle 9D' 'shuffle 9D 3S 5H' 'shuffle 3S 9D' 'play 5c'
	says 1 'illegal wrong-shuffle' 'illegal wrong-shuffle' 'illegal wrong-shuffle' 'ok 1 play 5C'
}

@test "an end, points or result line must agree with the play" {
	replay 'round 1 only' 'hand 1 5C' 'hand 2 AS' 'turn 1 drawn' 'end out 1' 'discard 5c' \
		'end out 2' 'end blocked' 'points 0 25' \
		'result deuces - - a:2:0 b:1:20' 'result deuces - - a:1:0 b:2:25' \
		'result deuces - - a:1:0 b:2:20'
	says 1 'illegal wrong-end' 'ok 1 discard 5C' 'illegal wrong-end' 'illegal wrong-end' \
		'illegal wrong-points' 'illegal wrong-result' 'illegal wrong-result'
}

@test "--strict passes the referee's records" {
	try 'referee -g eights -s 1 -n 20 @random @greedy | validate-move -q --strict'
	says 0
	try 'referee -s 1 @greedy @greedy @greedy | tee game | validate-move -q --strict && grep -c ^end game'
	says 0 7
}

@test "--strict refuses no game, and a game cut short" {
	try 'validate-move --strict </dev/null'
	says 1 'illegal incomplete: the input has no game'
	referee -g eights -s 1 @random @greedy >game
	try 'head -n 12 game | validate-move -q --strict'
	says 1
	complains 'illegal incomplete'
}

@test "--strict refuses a record that lacks any one line, or any drawn card" {
	local game=$ROOT/tests/golden/eights.record n
	grep -q ^shuffle "$game"
	validate-move -q --strict "$game"
	for n in $(seq "$(wc -l <"$game")"); do
		if sed "${n}d" "$game" | validate-move -q --strict 2>/dev/null; then
			fail "passed without line $n"
		fi
	done
	try "sed 's/draw ../draw/' $game | validate-move -q"
	says 0
	try "sed 's/draw ../draw/' $game | validate-move -q --strict"
	says 1
}

@test "--strict refuses a later round that is not dealt by the rules" {
	local game=$ROOT/tests/golden/deuces.record edit
	for edit in 's/^turn . opening/turn 1 opening/' 's/^turn 2 opening/turn 2/' \
		'/^round 2/,/^turn/ { /^hand 1/ { N; s/ \(..\)\(\nhand 2\)/\2 \1/ } }'; do
		try "sed '$edit' $game | validate-move -q --strict"
		complains 'illegal wrong-deal: round 2 starts with 8 cards'
	done
}

@test "--record restores all that the seed and the rules give" {
	local options
	for options in '-g eights -n 30 @random @random' '@greedy @greedy @greedy' \
		'-g eights --rule target=100 @greedy @random @random'; do
		try "referee -s 3 $options >game"
		try "grep -E '^(game|rule|seed|players|[0-9])' game | validate-move --record | cmp - game"
		says 0
	done
}

@test "a game can live in a file, a move at a time" {
	deal -g eights -s 2 >game
	while move=$(validate-move --list game | head -n 1) && [ "$move" ]; do
		echo "$move" | cat game - | validate-move --record >next
		mv next game
	done
	try 'validate-move -q --strict game'
	says 0
}

@test "--record takes a fresh seed only when it needs one" {
	lines 'game eights' 'hand 1 KC' 'pile 5H 9D 3S' stock >position
	try 'validate-move --record position | grep -c ^seed'
	says 1 0
	try 'echo draw | cat position - | validate-move --record | grep -cE "^(seed|shuffle) "'
	says 0 2
}

@test "--position is input for any tool, and the same again" {
	referee -s 4 @greedy @greedy @greedy >game
	head -n 60 game | validate-move --position >position
	validate-move --position position | cmp - position
	try 'cmp <(validate-move --list position) <(head -n 60 game | validate-move --list)'
	says 0
}

@test "--seat shows what that seat may see" {
	lines 'seed 1 1' 'round 1' 'hand 1 3C' 'hand 2 4C' 'hand 3 5C' 'pile KH' 'stock 4D 9S 7S' \
		'3 buy' draw >record
	try 'validate-move --seat 2 --record record'
	says 0 'game deuces' 'round 1' 'hand 2 4C' 'counts 1 1 1 3' 'pile KH' 'turn 1 opening' \
		'3 buy KH' '1 draw'
	try 'validate-move --seat 1 record'
	says 0 'ok 3 buy KH' 'ok 1 draw 9S'
	try 'deal -p 3 | validate-move --list --seat 3'
	says 0 buy
	try 'deal -p 3 | validate-move --list --seat 4'
	fails_with 'the table has 3 seats'
}

@test "--list puts a blank line between games" {
	try 'deal -n 2 | validate-move --list'
	says 0 draw take '' draw take
}

@test "a go line asks for the list at once, and a view may follow" {
	coproc LISTER { timeout 20 validate-move -g eights --list 3>&-; }
	local hand answers=()
	for hand in 5C KS; do
		lines "hand 1 $hand" 'pile 5H' go >&"${LISTER[1]}"
		while read -r -t 10 move <&"${LISTER[0]}" && [ "$move" ]; do
			answers+=("$move")
		done
	done
	kill "$LISTER_PID"
	assert_equal "${answers[*]}" 'play 5C draw'
}

@test "a record reads the same however it was saved" {
	local game=$ROOT/tests/golden/deuces.record form
	validate-move "$game" >clean
	for form in "sed 's/\$/\r/'" "tr '\n' '\r'" 'tr A-Z a-z' "sed 's/ /\t  /g; s/^/ /; G'" \
		'iconv -t UTF-16' "sed '1s/^/\xef\xbb\xbf/'" 'head -c -1'; do
		try "<$game $form | validate-move --strict | cmp - clean"
		says 0
	done
}

@test "a coprocess gets one list for each go, after an empty list or a refusal too" {
	position=('game eights' 'hand 1 5c' 'pile 5h')
	lines "${position[@]}" 'play 5c' go "${position[@]}" go 'play kd' "${position[@]}" go >asked
	try "validate-move --list asked | tr '\n' /"
	says 1 '/play 5C//play 5C//'
}
