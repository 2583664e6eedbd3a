# Each house rule, where it changes the outcome.

load common

# differs RULE COMMAND USUAL RULED: the last line that the command prints, up to
# any colon, without the rule and with it.  RULE stands in the command as @.
differs() {
	try "${2/@/} | tail -n 1 | cut -d: -f1"
	assert_equal "$output" "$3"
	try "${2/@/--rule $1} | tail -n 1 | cut -d: -f1"
	assert_equal "$output" "$4"
}

@test "decks" {
	differs decks=3 'meld-check @ ks ks ks' '' 'ok trip KS KS KS'
	differs decks=1 "deal @ | awk '/stock/ { print NF - 1 }'" 89 37
}

@test "reshuffle" {
	lines 'round 1' 'pile KH 5D' stock draw >deuces
	differs reshuffle=no 'validate-move @ deuces' 'ok 1 draw 5D' 'ok 1 draw'
	lines 'game eights' 'hand 1 KC' 'hand 2 QC' 'pile 5H 9D' 'stock 3S' draw pass pass >eights
	differs reshuffle=no 'validate-move @ eights' 'illegal must-draw' 'ok 2 pass'
	try "validate-move --rule reshuffle=no --record eights | grep -c '^end'"
	says 1 0
	try "echo pass | cat eights - | validate-move --rule reshuffle=no --record | grep '^end'"
	says 0 'end blocked'
}

@test "max-turns" {
	lines 'round 1' draw 'discard 3c' draw >record
	differs max-turns=1 'validate-move @ record' 'ok 2 draw' 'illegal round-over'
}

@test "points-RANK" {
	differs points-A=15 'score @ A K' 30 25
	differs points-10=1 'score @ 10 K' 20 11
	differs points-3=50 'meld-check @ -r 1 3c 3d 3h 9c 9d 9h ac ad ah | sed s/.*left.//' '3C 3D 3H' '9C 9D 9H'
}

@test "cards" {
	differs cards=10 "deal -g eights @ --hands | awk '{ print NF }'" 7 10
}

@test "draws" {
	lines 'game eights' 'hand 1 KC' 'pile 5H' 'stock 3S 4S 9H 6S' draw >record
	differs draws=2 'validate-move @ --list record' pass draw
	echo draw >>record
	try 'validate-move --rule draws=2 --list record'
	says 0 pass
	echo draw >>record
	try 'validate-move --rule draws=until --list record'
	says 0 'play 9H' pass
}

@test "free-draw" {
	lines 'game eights' 'hand 1 5C KC' 'pile 5H' 'stock 3S' draw 'play 5c' >record
	differs free-draw=yes 'validate-move @ record | head -n 1' 'illegal must-play' 'ok 1 draw 3S'
	try 'validate-move -q --rule free-draw=yes record'
	says 0
}

@test "starter" {
	deal -g eights -s 1 -n 200 >usual
	deal -g eights -s 1 -n 200 --rule starter=bury >buried
	grep -q '^pile 8' usual
	run ! grep '^pile 8' buried
	try "diff usual buried | grep '^> stock' | grep -vc ' 8.\$'"
	says 1 0
}

@test "penalty" {
	lines 'game eights' 'hand 1 5C' 'hand 2 8S KD' 'hand 3 AS 7D' 'pile 5H' 'play 5c' >record
	differs penalty=yes 'validate-move @ --record record | tr : ,' \
		'result eights - - 1,1,0 2,2,0 3,2,0' 'result eights - - 1,1,0 2,3,60 3,2,8'
}

@test "target" {
	lines 'game eights' 'seed 1 1' 'hand 1 5C' 'hand 2 8S KD' 'pile 5H' 'play 5c' >record
	try 'validate-move --rule target=60 --record record | tail -n 1'
	says 0 'result eights 1 1 1:1:0 2:2:60'
	try 'validate-move --rule target=61 --record record | grep -E "^(round|turn|result)" | xargs'
	says 0 'round 1 turn 1 round 2 turn 2'
}

@test "buys" {
	lines 'players a b c' 'round 1' '3 buy' draw 'discard 3c' '3 buy' >record
	differs buys=1 'validate-move @ record' 'ok 3 buy 3C' 'illegal no-buy'
	try 'head -n 5 record | validate-move --rule buys=1 --position | tail -n 1'
	says 0 'so-far turns=1 buys-3=1'
}

@test "wilds" {
	differs wilds=half 'meld-check @ kh 2c 2d' 'ok trip KH 2C=K 2D=K' 'no too-wild'
	differs wilds=0 'meld-check @ 2h 3h 4h 5h' 'ok run 2H=2H 3H 4H 5H' 'no too-wild'
	differs wilds=1 'meld-check @ -r 1 kh 2c 2d 4c 4d 4h' 'ok trip 4C 4D 4H / trip KH 2C=K 2D=K' 'no short 1'
	try "validate-move --rule wilds=1 --hand '2d 3c' --meld 'kc kd 2c' add 2d 1"
	says 0 'ok 1 add 2D 1'
}

@test "ace" {
	differs ace=both 'meld-check @ ah 2h 3h 4h' 'no ace-high' 'ok run AH 2H=2H 3H 4H'
	differs ace=both 'meld-check @ kh ah 2h 3h' 'no ace-high' 'no ace-high'
	try "validate-move --rule ace=both --hand 'ah 3c' --meld '2c 3h 4h 5h 6h 7h 8h 9h th jh qh kh'"
	says 0 'add AH 1 low' 'add AH 1 high' 'discard 3C' 'discard AH'
}

@test "swap" {
	local ask="validate-move @ --hand '7h 3c' --meld '5h 6h 2c 8h'"
	differs swap=no "$ask swap 7h 1 low" 'ok 1 swap 7H 1 low' 'illegal no-swap'
	differs swap=keep "$ask swap 7h 1" 'illegal needs-end' 'ok 1 swap 7H 1'
	try "${ask/@/--rule swap=keep} --position swap 7h 1 | grep ^hand"
	says 0 'hand 1 2C 3C'
}

@test "go-out" {
	differs go-out=any "validate-move @ --hand 9h --meld '5h 6h 7h 8h' add 9h 1" 'illegal keep-one' 'ok 1 add 9H 1'
	differs go-out=any 'meld-check @ --spare -r 1 kc kd kh 4c 4d 4h' 'no short 1' 'ok trip 4C 4D 4H / trip KC KD KH'
}

@test "layoff" {
	lines 'round 1' 'hand 1 KC KD KH KS 4C 4D 4H 9S 9D' 'turn 1 drawn' \
		'down kc kd kh / 4c 4d 4h' 'add ks 1' >record
	differs layoff=later 'validate-move @ record' 'ok 1 add KS 1' 'illegal just-down'
	lines 'discard 9s' draw 'discard 3c' 'draw 5c' 'add ks 1' >>record
	try 'validate-move --rule layoff=later record | tail -n 1'
	says 1 'ok 1 add KS 1'
}

@test "round-N" {
	differs round-1=9:run5 "deal @ --hands | awk '{ print NF }'" 7 9
	differs round-1=9:run5 'meld-check @ -r 1 3h 4h 5h 6h 2c' 'no short 3' 'ok run 3H 4H 5H 6H 2C=7H'
	differs round-3=9:run4+run4 'meld-check @ -r 3 3h 4h 5h 6h / 3h 4h 5h 6h' 'no same-suit' 'ok run 3H 4H 5H 6H / run 3H 4H 5H 6H'
	try 'meld-check --rule round-1=7:trip:all -r 1 kc kd kh 3s | cut -d: -f1'
	says 1 'no short 1'
}

@test "rounds" {
	try 'referee -s 1 --rule rounds=2 @greedy @greedy | grep -c ^end'
	says 0 2
	try 'referee -s 1 --rule rounds=8 --rule round-8=6:trip @greedy @greedy | grep -c ^end'
	says 0 8
}

@test "a refusal names the rule that would allow the move" {
	try "validate-move --hand '5c 3d' --pile 5h draw"
	assert_output --partial free-draw=yes
	try "validate-move --hand 9h --meld '5h 6h 7h 8h' add 9h 1"
	assert_output --partial go-out=any
	try 'meld-check ah 2h 3h 4h'
	assert_output --partial ace=both
}

@test "a record carries the rules that differ, and reads the same with no options" {
	try "deal --rule ACE=Both --rule swap=end --rule 'points-ace = 15' | grep ^rule"
	says 0 'rule points-A=15' 'rule ace=both'
	try 'deal --rule ace=both | validate-move --rule ace=high'
	fails_with 'stdin:2: ace=both contradicts'
}

@test "--rules help is a rule file of the defaults" {
	local game
	for game in eights deuces; do
		deal -g $game --rules help >defaults
		try "cmp <(deal -g $game -s 1 --rules defaults) <(deal -g $game -s 1)"
		says 0
	done
	try 'deal --rules help | grep -cE "^(draws=1|round-7=12:trip\+trip\+run4:all)$"'
	says 0 2
}

@test "an unknown name or value is refused with the nearest right one" {
	try 'deal --rule reshufle=no'
	fails_with 'the nearest is reshuffle'
	try 'deal --rule swap=kep'
	fails_with 'did you mean keep?'
	try 'deal --rule decks=5'
	fails_with 'decks takes auto or 1 to 4'
	try 'deal --rule round-1=7:run3'
	fails_with 'run4 to run13'
	lines '# ours' 'ace=low' >ours
	try 'deal --rules ours'
	fails_with 'ours:2: ace takes high or both'
}

@test "an impossible mix says why" {
	try 'deal --rule decks=1 -p 5'
	fails_with 'too few cards'
	try 'deal --rule decks=1 -p 5 -r 1 | validate-move'
	says 0
	try 'deal --rule draws=2'
	fails_with 'draws is a rule of eights'
	try 'deal --rule rounds=8'
	fails_with 'needs a rule round-8'
	try 'deal -g eights --rule target=50 --rule penalty=no'
	fails_with 'needs points'
	try 'deal --rule buys=0 --rule round-1=4:trip+trip'
	fails_with 'never holds more than 5'
}

@test "the rule files that ship play whole games, which pass the audit" {
	try "referee -s 1 -n 3 -g eights --rules $EXAMPLES/eights-to-100.rules @greedy @greedy @random |
		tee game | validate-move -q --strict && grep -c '^round 2' game"
	says 0 3
	try "referee -s 1 --rules $EXAMPLES/contract-rummy.rules @greedy @greedy @greedy |
		tee game | validate-move -q --strict && awk '/^hand 1/ { print NF - 2 }' game | xargs"
	says 0 '10 10 10 10 12 12 12'
}

@test "buy-when-down" {
	lines 'hand 1 3C 4C' 'hand 2 5C' 'hand 3 6C' 'hand 4 6D' 'pile KH QH' \
		'meld 1 2 7C 7D 7H' 'meld 2 2 JC JD JH' 'turn 1' >position
	differs buy-when-down=no 'echo 2 buy | cat position - | validate-move @' 'ok 2 buy KH' 'illegal no-buy'
	differs buy-when-down=no 'echo 3 buy | cat position - | validate-move @' 'ok 3 buy KH' 'ok 3 buy KH'
}

@test "runs-touch" {
	local check='meld-check --rules liverpool @ -r 3'
	differs runs-touch=no "$check 4d 5d 6d 7d / 8d 9d td jd" \
		'ok run 4D 5D 6D 7D / run 8D 9D TD JD' 'no runs-touch'
	differs runs-touch=no "$check 4d 5d 6d 7d 8d 9d td jd | cut -c 1-10" 'ok run 4D ' 'no short 1'
	for cards in '4d 5d 6d 7d 9d td jd qd' '4d 5d 6d 7d / 7d 8d 9d td' \
		'4d 5d 6d 7d / 8h 9h th jh' 'ad 2d 3d 4d / td jd qd kd' '4d 5d 6d 7d 8d 9d td jd joker'; do
		differs runs-touch=no "$check $cards | cut -c 1-2" ok ok
	done
}

@test "players-per-deck" {
	differs players-per-deck=2 "deal -p 5 @ | grep ^rule" '' 'rule decks=3'
	differs players-per-deck=2 "deal -p 5 @ --rule decks=2 | grep ^rule" '' ''
}
