# The action cards of Crazy Eights, and the rule that the winner collects.

load common
load eights

# Writes a record in which queens skip, aces reverse and twos draw two.
record() {
	lines 'game eights' 'rule skip=Q' 'rule reverse=A' 'rule draw-two=2' "$@" >record
}

replay() {
	record "$@"
	try 'validate-move record | cut -d: -f1'
}

# lists MOVE...: the record's last position has just these moves.
lists() {
	try 'validate-move --list record'
	says 0 "$@"
}

# stands LINE...: these are the turn and so-far lines of the last position.
stands() {
	try 'validate-move --position record | grep -e ^turn -e ^so-far'
	says 0 "$@"
}

@test "a skip passes over the next seat, and a reverse turns the play round" {
	replay 'hand 1 qh 3c 4c' 'hand 2 5s 6s' 'hand 3 ah 7d' 'pile 5h' 'play qh' 'play ah' 'draw 9d'
	says 0 'ok 1 play QH' 'ok 3 play AH' 'ok 2 draw 9D'
}

@test "a skip follows the direction, and a second reverse restores it" {
	replay 'hand 1 ah 3c' 'hand 2 as 6s' 'hand 3 4d' 'hand 4 qh 7d' 'pile 5h' 'play ah' 'play qh'
	stands 'turn 2' 'so-far turns=2 reversed=1'
	replay 'hand 1 ah 3c' 'hand 2 4d' 'hand 3 as 6s' 'pile 5h' 'play ah' 'play as'
	stands 'turn 1' 'so-far turns=2'
}

@test "at two seats a skip gives a new turn, and a reverse passes as usual" {
	replay 'hand 1 qh ah 3c' 'hand 2 5s 6s' 'pile 5h' 'play qh' 'play ah' 'draw 9d'
	says 0 'ok 1 play QH' 'ok 1 play AH' 'ok 2 draw 9D'
}

@test "an action card that starts the pile does nothing" {
	for card in qh ah 2h; do
		replay 'hand 1 3h 3c' 'hand 2 4h 6s' 'hand 3 7d' "pile $card" 'play 3h' 'play 4h'
		says 0 'ok 1 play 3H' 'ok 2 play 4H'
	done
}

@test "a debt is drawn card by card, and none may be played" {
	replay 'hand 1 2h 3h' 'hand 2 2s 8c 6h' 'pile 5h' 'play 2h' 'play 8c s' 'play 2s' pass \
		'draw 4h' 'play 4h' pass 'draw 9h' 'play 9h' draw pass 'play 3h'
	says 1 'ok 1 play 2H' 'illegal in-debt' 'illegal in-debt' 'illegal must-draw' \
		'ok 2 draw 4H' 'illegal in-debt' 'illegal must-draw' 'ok 2 draw 9H' \
		'illegal in-debt' 'illegal drawn-already' 'ok 2 pass' 'ok 1 play 3H'
}

@test "draws and free-draw do not change a debt" {
	record 'rule draws=until' 'rule free-draw=yes' 'hand 1 2h 3h' 'hand 2 2s 8c' 'pile 5h' \
		'play 2h' 'draw 4c'
	lists draw
	lines 'draw 9c' >>record
	lists pass
}

@test "a debt may be stacked, but not after a draw" {
	record 'rule stack=yes' 'hand 1 2h 2d 3c' 'hand 2 2s 8c 6h' 'pile 5h' 'play 2h'
	lists 'play 2S' draw
	lines 'play 2s' >>record
	stands 'turn 1' 'so-far turns=2 debt=4'
	lines 'draw 2c' >>record
	lists draw
	stands 'turn 1 drawn 2C' 'so-far turns=2 draws=1 debt=4'
	lines 'draw 4c' 'draw 5c' 'draw 6c' >>record
	lists pass
}

@test "a refusal under a debt says what may be done" {
	record 'hand 2 2s 8c' 'pile 2h' 'turn 2' 'so-far debt=2' 'play 2s'
	try 'validate-move record'
	says 1 'illegal in-debt: 2 cards are owed, so draw them (stack=yes would allow the play)'
	record 'rule stack=yes' 'hand 2 2s 8c' 'pile 2h' 'turn 2' 'so-far debt=4' 'play 8c h'
	try 'validate-move record'
	says 1 'illegal in-debt: 4 cards are owed, so draw them or play a deuce'
}

@test "the pass after a penalty may be left out, in either direction" {
	replay 'hand 1 2h 3c' 'hand 2 6h 7h' 'hand 3 4d' 'pile 5h' 'so-far reversed=1' \
		'1 play 2h' '3 draw 9c' '2 play 6h' '3 draw 9d' '2 play 6h'
	assert_line --index 2 'illegal must-draw'
	assert_line --index -1 'ok 2 play 6H'
}

@test "a debt lapses when no card can be had" {
	record 'rule reshuffle=no' 'hand 1 2h 3c' 'hand 2 6h 7c' 'pile 5h' stock 'play 2h'
	lists 'play 6H'
	record 'rule reshuffle=no' 'hand 1 2h 3h' 'hand 2 6h 7c' 'pile 5h' 'stock 9h' 'play 2h' draw
	lists pass
	lines pass >>record
	lists 'play 3H'
}

@test "the pile is reshuffled to pay a debt" {
	replay 'hand 1 2h 3h' 'hand 2 6h' 'pile 5h' 'stock 9h' 'play 2h' draw pass draw pass
	says 1 'ok 1 play 2H' 'ok 2 draw 9H' 'illegal must-draw' 'ok 2 draw 5H' 'ok 2 pass'
}

@test "neither a skipped turn nor a penalty is a pass toward a block" {
	record 'rule reshuffle=no' 'hand 1 qh 3c' 'hand 2 6c' 'pile 5h' stock 'play qh' pass
	stands 'turn 2' 'so-far turns=2 passes=1'
	record 'rule reshuffle=no' 'hand 1 2h 3c' 'hand 2 6c' 'pile 5h' 'stock 9c' 'play 2h' draw pass pass
	stands 'turn 2' 'so-far turns=3 passes=1'
}

@test "a draw-two that is the last card ends the round at once" {
	record 'rule penalty=yes' 'hand 1 2h' 'hand 2 6c' 'pile 5h' 'play 2h'
	try 'validate-move --record record | grep -e ^end -e ^points'
	says 0 'end out 1' 'points 0 6'
}

@test "a position with an impossible direction or debt is refused" {
	while IFS='|' read -r rule pile counts message; do
		lines 'game eights' "rule $rule" 'hand 1 3c' "pile $pile" "so-far $counts" >record
		try 'validate-move --list record'
		fails_with "$message"
	done <<-END
		skip=Q|2h|reversed=1|reverse=none
		skip=Q|2h|debt=2|draw-two=none
		draw-two=2|5h|debt=2|no debt on 5H
		draw-two=2|2h|debt=1|debt=1 is odd
		draw-two=2|2h|debt=4|needs stack=yes
	END
}

@test "an eight has no action, and a rank has one at most" {
	try 'deal -g eights --rule skip=8'
	fails_with 'an eight is wild'
	try 'deal -g eights --rule skip=queen --rule draw-two=Q'
	fails_with 'skip and draw-two are both Q'
	try 'deal -g eights --rule reverse=joker'
	fails_with 'write none, or one rank'
	try 'deal -g eights --rule skip=10 --rule reverse=none | grep ^rule'
	says 0 'rule skip=T'
}

@test "whoever goes out collects, and the highest total wins" {
	record 'rule collect=yes' 'hand 1 4h' 'hand 2 8c kd' 'hand 3 4c 5c' 'pile 5h' 'play 4h'
	try 'validate-move --record record | tail -n 2'
	says 0 'points 69 0 0' 'result eights - - 1:1:69 2:2:0 3:2:0'
	try 'deal -g eights --rule collect=yes --rule penalty=no'
	fails_with 'collect=yes needs points'
}

@test "nobody collects in a blocked round, and a table that is always blocked finishes" {
	try 'referee -g eights -s 1 --rule collect=yes --rule target=50 --rule max-turns=1 @random @random |
		grep ^points | uniq -c | xargs'
	says 0 '1000 points 0 0'
}

@test "a game to a target is won by the seat that collects it" {
	try "referee -g eights -s 1 -n 50 $ACTIONS --rule collect=yes --rule target=200 --results @random @greedy @random |
		tr ' ' '\n' | awk -F: 'NF == 3 { print (\$2 == 1) == (\$3 >= 200) }' | uniq -c | xargs"
	says 0 '150 1'
}

@test "reverse-skips gives one of two players another turn, and does nothing for three" {
	record 'rule reverse-skips=yes' 'hand 1 AH 9H' 'hand 2 5H 6C' 'pile 4H' 'play AH'
	stands 'turn 1' 'so-far turns=1'
	record 'rule reverse-skips=yes' 'hand 1 AH 9H' 'hand 2 5H' 'hand 3 6C' 'pile 4H' 'play AH'
	stands 'turn 3' 'so-far turns=1 reversed=1'
	record 'rule reverse-skips=yes' 'hand 1 AH 4S AS' 'hand 2 5H' 'pile 4H'
	try 'cardbot greedy <record'
	says 0 'play AH'
}

@test "starter=plain buries eights and action cards, and changes no other deal" {
	deal --rules action-eights -s 1 -n 200 | grep ^pile >usual
	deal --rules action-eights --rule starter=plain -s 1 -n 200 | grep ^pile >plain
	try "grep -c '^pile [QA28]' plain"
	says 1 0
	try "paste usual plain | awk '(\$2 != \$4) != (\$2 ~ /^[QA28]/)'"
	says 0
}

@test "after-debt=play allows any card that fits, once the whole debt is drawn" {
	local start=('rule after-debt=play' 'hand 1 2H 9C' 'hand 2 5H 6C 2S' 'pile 4H' 'stock 3S 4S 7D' 'play 2H' draw)
	replay "${start[@]}" 'play 5H' draw draw 'play 6C' 'play 5H'
	says 1 'ok 1 play 2H' 'ok 2 draw 3S' 'illegal in-debt' 'ok 2 draw 4S' \
		'illegal drawn-already' 'illegal no-match' 'ok 2 play 5H'
	record "${start[@]}" draw
	lists 'play 5H' 'play 2S' pass
	record 'rule stack=yes' "${start[@]}" draw 'play 2S'
	stands 'turn 1' 'so-far turns=2 debt=2'
}
