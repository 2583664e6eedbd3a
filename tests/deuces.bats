# The default rules of Deuces Wild, through validate-move.

load common

ask() {
	try "validate-move $1 | cut -d: -f1"
}

replay() {
	lines "$@" >record
	ask record
}

@test "a turn is a draw or a take, and then a discard" {
	replay 'round 1' 'hand 1 3C' 'pile KH' 'stock 4D' 'discard 3c' take draw 'discard kh' draw
	says 1 'illegal must-draw' 'ok 1 take KH' 'illegal drawn-already' 'ok 1 discard KH' 'ok 2 draw 4D'
	lines 'round 1' 'pile KH' >record
	ask '--list record'
	says 0 draw take
}

@test "going down takes exactly the contract" {
	ask "-r 1 --hand 'kc kd kh 4c 4d 2s 9h' down kc kd kh / 4c 4d 2s"
	says 0 'ok 1 down trip KC KD KH / trip 4C 4D 2S=4'
	ask "-r 1 --hand 'kc kd kh 4c 4d 2s 9h' down kc kd kh"
	says 1 'illegal not-contract'
	ask "-r 1 --hand 'kc kd kh 4c 4d 4h 9c 9d 9h 3s' down kc kd kh / 4c 4d 4h / 9c 9d 9h"
	says 1 'illegal not-contract'
	ask "-r 1 --hand 'kc kd kh 4c 4d 5s 9h' down kc kd kh / 4c 4d 5s"
	says 1 'illegal mixed-ranks'
	ask "-r 1 --hand 'kc kd 2s 4c 4d 9h 9s' down kc kd 2s / 4c 4d 2s"
	says 1 'illegal not-held'
}

@test "a lay-down keeps the order in which it was written" {
	ask "-r 2 --hand 'kc kd kh 4c 5c 6c 7c 9h' down kc kd kh / 7c 6c 5c 4c"
	says 0 'ok 1 down trip KC KD KH / run 4C 5C 6C 7C'
}

@test "down needs a round, and comes once" {
	ask "--hand 'kc kd kh 4c 4d 2s 9h' down kc kd kh / 4c 4d 2s"
	fails_with 'down needs --round'
	ask "-r 1 --meld '9c 9d 9s' --hand 'kc kd kh 4c 4d 2s 9h' down kc kd kh / 4c 4d 2s"
	says 1 'illegal down-already'
}

@test "in rounds 1 to 6 a card stays in hand for the discard" {
	ask "-r 1 --hand 'kc kd kh ks 4c 4d 4h 4s' down kc kd kh ks / 4c 4d 4h 4s"
	says 1 'illegal keep-one'
	ask "--hand 9h --meld '5h 6h 7h 8h' add 9h 1"
	says 1 'illegal keep-one'
	ask "--hand 7h --meld '5h 6h 2c 8h' swap 7h 1 low"
	says 1 'illegal keep-one'
	ask "-r 1 --hand 'kc kd kh ks 4c 4d 4h 4s' | head -n 1"
	assert_output --regexp '^down trip( 4.){3} / trip KC KD KH KS$'
}

@test "round 7 goes down with every card, which ends it" {
	local melds='9C 9D 9S / KC KD KH / 3H 4H 5H 6H'
	replay 'round 7' "hand 1 ${melds//\//} 7H" 'hand 2 AS' 'turn 1 drawn' \
		"down $melds" "down $melds 7H" 'end out 1' 'points 0 20'
	says 1 'illegal use-all' 'ok 1 down trip 9C 9D 9S / trip KC KD KH / run 3H 4H 5H 6H 7H'
}

@test "only a player who is down lays off, on anyone's meld" {
	ask "--hand '9h 3c' --meld '5h 6h 7h 8h' --not-down add 9h 1"
	says 1 'illegal not-down'
	ask "--hand '9h 3c' --meld '5h 6h 7h 8h' --meld '9c 9d 9s'"
	says 0 'add 9H 1' 'add 9H 2' 'discard 3C' 'discard 9H'
	ask "--hand '9h 3c' --meld '5h 6h 7h 8h' add 9h 2"
	says 1 'illegal no-meld'
	ask "--hand 'th 3c' --meld '5h 6h 7h 8h' add th 1"
	says 1 'illegal no-fit'
}

@test "a deuce added to a run says its end, and the run grows past it" {
	replay 'round 3' 'hand 1 2C 7S KD' 'meld 1 1 run 9S TS JS QS' 'turn 1 drawn' \
		'add 2c 1' 'add 2c 1 low' 'add 7s 1' 'discard kd'
	says 1 'illegal needs-end' 'ok 1 add 2C 1 low' 'ok 1 add 7S 1' 'ok 1 discard KD'
}

@test "a run's places go from 2 to ace" {
	ask "--hand '2c 9d' --meld '3h 4h 5h 6h' --meld 'jc qc kc ac' --meld '2d=2s 3s 4s 5s'"
	says 0 'add 2C 1 low' 'add 2C 1 high' 'add 2C 2 low' 'add 2C 3 high' 'discard 2C' 'discard 9D'
	ask "--hand 'as 9d' --meld '2d=2s 3s 4s 5s' add as 1"
	says 1 'illegal no-fit'
}

@test "a deuce swapped out of a run moves to an open end of it" {
	ask "--hand 'jh 3c' --meld '2d qh kh ah'"
	says 0 'swap JH 1 low' 'discard 3C' 'discard JH'
	ask "--hand 'jh 3c' --meld '2d qh kh ah' swap jh 1 high"
	says 1 'illegal closed-end'
	ask "--hand 'jh 3c' --meld '2d qh kh ah' --meld '4s 5s 6s 7s' swap jh 1 2 low"
	says 1 'illegal same-run'
	ask "--hand '2h 3c' --meld '2d=2h 3h 4h 5h' swap 2h 1 high"
	says 1 'illegal no-deuce'
}

@test "a trip's first deuce moves to any run, and with no run it stays" {
	replay 'round 2' 'hand 1 KS 3C' 'meld 1 1 run 5H 6H 7H 8H' 'meld 2 1 trip KC 2S 2D' \
		'turn 1 drawn' 'swap ks 2 1 high'
	ask '--position record | grep ^meld'
	says 0 'meld 1 1 run 5H 6H 7H 8H 2D=9H' 'meld 2 1 trip KC KS 2S=K'
	ask "--hand 'ks 3c' --meld 'kc kd 2s'"
	says 0 'add KS 1' 'discard 3C' 'discard KS'
}

@test "nobody buys their own discard, and after a buy the player must draw" {
	replay 'players a b c' 'round 1' 'pile KH 5D' 'stock 4D 9S 3C' 'turn 2' \
		'1 buy' '3 buy' '2 take' '3 buy' '2 draw'
	says 1 'illegal no-buy' 'ok 3 buy KH 4D' 'illegal must-draw' 'illegal no-buy' 'ok 2 draw 9S'
}

@test "with two players only the card that starts the pile can be bought" {
	replay 'round 1' 'pile KH' 'stock 4D 9S 3C 7C' '1 buy' '2 buy' draw 'discard 9s' '1 buy'
	says 1 'illegal no-buy' 'ok 2 buy KH 4D' 'ok 1 draw 9S' 'ok 1 discard 9S' 'illegal no-buy'
}

@test "a buy reshuffles first, and needs a penalty card" {
	replay 'round 1' 'pile KH 5D' stock 'shuffle 5D' '2 buy'
	says 0 'ok 2 buy KH 5D'
	replay 'round 1' 'pile KH' stock '2 buy'
	says 1 'illegal no-stock'
}

@test "a draw that finds no card blocks the round, and everyone counts" {
	replay 'round 1 only' 'hand 1 AS' 'hand 2 3C 9D' 'pile KH' stock draw
	ask '--record record | tail -n 4 | tr : ,'
	says 0 '1 draw' 'end blocked' 'points 20 15' 'result deuces - - 1,2,20 2,1,15'
}

@test "equal totals share a place" {
	replay 'round 1 only' 'hand 1 AS' 'hand 2 KC' 'hand 3 3C 4C' 'hand 4 2D' \
		'turn 1 drawn' 'discard as'
	ask '--record record | tail -n 1 | tr : ,'
	says 0 'result deuces - - 1,1,0 2,2,10 3,2,10 4,4,20'
}
