# The default rules of Crazy Eights, through validate-move.

load common

ask() {
	try "validate-move $1 | cut -d: -f1"
}

replay() {
	lines 'game eights' "$@" >record
	ask record
}

@test "a card matches the suit or the rank, and an eight names any suit" {
	ask "--hand '3h 5c 8s kd' --pile 5h"
	says 0 'play 5C' 'play 3H' 'play 8S C' 'play 8S D' 'play 8S H' 'play 8S S'
	try "validate-move --hand '5c 8s kd' --pile 5h play kd"
	says 1 'illegal no-match: KD is not a heart, a five or an eight'
}

@test "the suit named with an eight is in force, and its own is not" {
	ask "--hand '4c 4h 8d' --pile 8h --suit c play 4h"
	says 1 'illegal no-match'
	ask "--hand '4c 4h 8d' --pile 8h --suit c play 4c"
	says 0 'ok 1 play 4C'
}

@test "an eight that starts the pile stands as its printed suit" {
	ask "--hand '4d 9s' --pile 8d"
	says 0 'play 4D'
}

@test "only an eight names a suit, and it must unless it is the last card" {
	ask "--hand '8h 9s' --pile 5d play 8h"
	says 1 'illegal needs-suit'
	ask "--hand '5h 9s' --pile 5d play 5h s"
	says 1 'illegal not-wild'
	ask "--hand 8s --pile 5d play 8s"
	says 0 'ok 1 play 8S'
	ask "--hand 8s --pile 5d play 8s h"
	says 0 'ok 1 play 8S H'
	ask "--hand 8s --pile 5d"
	says 0 'play 8S'
}

@test "a move may be typed in words" {
	ask "--hand '8c 9s' --pile 5d Play eight of clubs hearts"
	says 0 'ok 1 play 8C H'
	ask "--hand '8c 9s' --pile 5d play 8c x"
	fails_with "'x' is not a suit"
	ask "--hand '5c 9s' --pile 5d play five of clubs"
	says 0 'ok 1 play 5C'
}

@test "a player draws only when nothing fits, not even an eight" {
	ask "--hand '8h 9s' --pile 5d draw"
	says 1 'illegal must-play'
	ask "--hand 'kc 9s' --pile 5d"
	says 0 draw
	ask "--hand 'kc 9s' --pile 5d pass"
	says 1 'illegal must-draw'
}

@test "a card that is not held cannot be played" {
	ask "--hand 'kc 9s' --pile 5d play 5c"
	says 1 'illegal not-held'
}

@test "there is one draw a turn, and the named suit outlives it" {
	replay 'hand 1 KC 4C' 'hand 2 3C 3H' 'pile 8C' 'suit H' 'stock 9S 9D' \
		draw draw pass 'play 3c' 'play 3h'
	says 1 'ok 1 draw 9S' 'illegal drawn-already' 'ok 1 pass' 'illegal no-match' 'ok 2 play 3H'
}

@test "a drawn card that fits may be played or kept" {
	replay 'hand 1 KC' 'pile 5D' 'stock 9D' draw
	ask '--list record'
	says 0 'play 9D' pass
}

@test "with no card to be had, a player passes without drawing" {
	replay 'hand 1 KC' 'pile 5D' stock draw pass
	says 1 'illegal no-stock' 'ok 1 pass'
}

@test "an empty stock is refilled from under the top of the pile" {
	replay 'hand 1 KC' 'pile 5D 9H' stock 'draw 5D' draw
	says 1 'illegal wrong-card' 'ok 1 draw 9H'
	try 'validate-move --position record 2>/dev/null | grep pile'
	says 1 'pile 5D'
}

@test "the first out takes place 1, and all others place 2" {
	replay 'hand 1 5C' 'hand 2 KD' 'hand 3 KH 3S' 'pile 5D' 'play 5c' 'draw'
	says 1 'ok 1 play 5C' 'illegal round-over'
	ask '--record record 2>/dev/null | tail -n 3 | tr : ,'
	says 1 'end out 1' 'points 0 0 0' 'result eights - - 1,1,0 2,2,0 3,2,0'
}

@test "the thousandth turn blocks the round, and all share place 1" {
	replay 'hand 1 5C 6C' 'hand 2 KC 7C' 'pile 5D' 'so-far turns=998' 'play 5c' 'play kc'
	ask '--record record | tail -n 3 | tr : ,'
	says 0 'end blocked' 'points 0 0' 'result eights - - 1,1,0 2,1,0'
}

@test "equal moves from two decks are listed once" {
	lines 'game eights' 'players a b c d e f' 'hand 1 5C 5C' 'pile 5D' >record
	ask '--list record'
	says 0 'play 5C'
}
