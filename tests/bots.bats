#!/usr/bin/env bats
# How the built-in bots play.  Their strength is for tests/bench/strength.
# shellcheck disable=SC2154 # bats sets $stderr

load common

# hint STRATEGY LINE...: asks for a move in that position.
hint() {
	lines "${@:2}" >position
	try "cardbot $1 <position"
}

# finishes OPTIONS: under 1% of the rounds of that match end blocked.
finishes() {
	local rounds blocked

	arena "$@" >results
	read -r _ rounds _ blocked _ < <(tail -n 1 results)
	((100 * blocked < rounds)) || fail "$blocked of $rounds blocked: $*"
}

@test "moves are legal, and owe nothing to hidden cards, under any rules" {
	"$BUILD/tests/unit/bots"
}

@test "the cards of the stock and the other hand do not sway a first move" {
	for game in eights deuces; do
		for seed in 1 2 3 4 5 6; do
			deal -g $game -s $seed | grep -v ^seed >dealt
			awk '/^hand 2/ { n = split($0, hand); next }
			    /^stock/ { for (i = 3; i <= n; i++) { c = $(i - 1); $(i - 1) = hand[i]; other = other " " c }
			        print "hand 2" other } 1' dealt >swapped
			run ! cmp -s dealt swapped
			for file in dealt swapped; do
				referee -s 1 -d $file @search:20 @random >record
				grep -m 1 '^1 ' record | sed 's/draw.*/draw/' >$file.move
			done
			cmp dealt.move swapped.move
		done
	done
}

@test "greedy finishes its rounds at every size of table" {
	bots=(greedy)
	for seats in {2..12}; do
		bots+=(greedy)
		finishes -n $((24 / seats)) "${bots[@]}"
		((seats > 8)) || finishes -g eights -n 20 "${bots[@]}"
	done
}

@test "greedy and easy finish their rounds under each house rule" {
	for rule in buys=0 wilds=0 wilds=1 wilds=half ace=both swap=keep swap=no \
		go-out=any layoff=later decks=1 decks=4 round-1=6:run4+run4+run4 \
		round-1=12:run4+run4+run4:all round-1=13:run13 round-1=12:trip+trip+trip+trip; do
		finishes -n 4 --rule $rule greedy greedy greedy
	done
	for rule in wilds=0 wilds=1 swap=keep decks=1 deuces=plain round-1=13:run13; do
		finishes -n 2 --rule $rule easy easy easy
	done
	for rule in draws=until free-draw=yes target=100 cards=15; do
		finishes -g eights -n 50 --rule $rule greedy greedy greedy
	done
}

@test "greedy finishes its rounds, and beats a simple style, with any wild cards" {
	for rules in jokers=2 deuces=plain 'jokers=2 --rule deuces=plain' 'jokers=2 --rule decks=4'; do
		# shellcheck disable=SC2086 # a list of words
		finishes -n 10 --rule rounds=4 --rule $rules greedy greedy greedy
		beats deuces "150 --rule $rules" greedy plain
	done
}

@test "search finishes its rounds" {
	finishes -n 1 search:4 search:4
	finishes -g eights -n 20 search:10 search:10 search:10
}

@test "the bots finish their rounds under each named set" {
	for set in contract-rummy liverpool shanghai; do
		for bot in easy greedy; do
			finishes -n 2 --rules $set $bot $bot $bot
			finishes -n 1 --rules $set $bot $bot $bot $bot $bot $bot
		done
		finishes -n 1 --rules $set search:1 greedy greedy greedy
	done
}

@test "deuces: a hand that is too small for its contract is bought up to size" {
	for strategy in easy greedy search; do
		hint $strategy 'rule round-1=8:run5+run5' 'rule buys=1' 'round 1' 'seat 3' \
			'hand 3 5H 6H 8H KC QC 9C JD 3C' 'turn 2' 'pile AS'
		says 0 buy
	done
}

@test "deuces: easy wins about one game in four against greedy" {
	arena -n 500 easy greedy | standings -f tsv >table
	awk '$1 == "A" { ok = $4 > 0.2 && $4 < 0.3 } END { exit !ok }' table
}

@test "deuces: easy keeps a wild card, and discards the card that goes with no other" {
	hint easy 'rule jokers=1' 'round 1' 'hand 1 KC KD 5H 5S 7C 7D 4S XX' 'pile 9D' 'turn 1 drawn'
	says 0 'discard 4S'
	hint easy 'rule jokers=1' 'round 1' 'meld 1 1 5C 5D 5H' 'meld 2 1 KC KD KH' \
		'hand 1 XX 3C 9S' 'pile 9D' 'turn 1 drawn'
	says 0 'add XX 1'
}

@test "greedy beats random, and the simple styles" {
	beats eights 200 greedy random
	beats eights 1000 greedy tips
	beats deuces 5 greedy random
	beats deuces 150 greedy plain
}

@test "eights: an eight is kept while another card fits, and names a held suit" {
	hint greedy 'game eights' 'hand 1 8S 5H KC QC 3C' 'pile 9H' 'counts 5 7 39'
	says 0 'play 5H'
	hint greedy 'game eights' 'hand 1 8S KC QC 3C 4D' 'pile 9H' 'counts 5 7 39'
	says 0 'play 8S C'
}

@test "eights: a suit that the other player drew on is played to again" {
	for strategy in greedy search; do
		for suit in H S; do
			hint $strategy 'game eights' "hand 1 3H 3S 5H 5S 5C K$suit" "pile 9$suit" 'counts 6 3 42' 'turn 2' \
				'2 draw' '2 pass' "1 play K$suit" '2 play KC' '1 play 5C' '2 play 5D'
			says 0 "play 5$suit"
		done
	done
}

@test "deuces: a card is taken if it helps, and a deuce always" {
	for top in 'KS take' '2S take' '9D draw'; do
		hint greedy 'round 1' 'hand 1 KC KD 5H 5S 7C JD 3S' "pile ${top% *}" 'turn 1'
		says 0 "${top#* }"
	done
}

@test "deuces: a joker is taken and kept, and a plain deuce is like any card" {
	rules=('rule jokers=2' 'rule deuces=plain' 'round 1')
	for strategy in greedy search; do
		for top in 'XX take' '2S draw'; do
			hint $strategy "${rules[@]}" 'hand 1 KC KD 5H 5S 7C JD 9S' "pile ${top% *}" 'turn 1'
			says 0 "${top#* }"
		done
		hint $strategy "${rules[@]}" 'hand 1 2C 2D 5H 5S 7C JD 9S' 'pile 2S' 'turn 1'
		says 0 take
		hint $strategy "${rules[@]}" 'hand 1 KC KD 5H 5S 7C 7D 2S XX' 'pile 9D' 'turn 1 drawn'
		says 0 'discard 2S'
	done
}

@test "deuces: of two pairs, the one with live cards is kept" {
	for dead in 5 6; do
		hint greedy 'round 4' 'hand 1 KC KD KH 9C 9D 9H 5H 5S 6H 6S 9S' 'turn 1 drawn' \
			"pile ${dead}C ${dead}C ${dead}D ${dead}D ${dead}H ${dead}S"
		assert_output --regexp "^discard $dead"
	done
}

@test "deuces: a card is bought if it pays, but not from a stock that is nearly gone" {
	position=('round 2' 'seat 3' 'hand 3 5H 6H 8H KC KD 9S JD 3C' 'turn 2')
	hint greedy "${position[@]}" 'pile 7H' 'counts 8 8 8 79'
	says 0 buy
	hint greedy "${position[@]}" 'pile AS' 'counts 8 8 8 79'
	says 0 pass
	hint greedy "${position[@]}" 'pile 7H' 'counts 46 46 8 3'
	says 0 pass
}

@test "deuces: the table is not fed, and points are shed once a rival is down" {
	position=('round 1' 'meld 1 2 AC AD AH' 'meld 2 2 9C 9D 9H' 'pile 6D' 'turn 1 drawn')
	hint greedy "${position[@]}" 'hand 1 AS KC 3C 3D 4H 4S 5C 7D'
	says 0 'discard KC'
}

@test "deuces: a deuce is swapped out, and moved to where it frees another card" {
	position=('round 2' 'meld 1 1 5H 6H 2C 8H' 'meld 2 1 KC KD KH' 'pile 6D' 'turn 1 drawn')
	hint greedy "${position[@]}" 'hand 1 7H TH QC'
	says 0 'swap 7H 1 high'
	hint greedy "${position[@]}" 'hand 1 7H 3H QC'
	says 0 'swap 7H 1 low'
	hint greedy "${position[@]}" 'hand 1 2S TH QC'
	says 0 'add 2S 1 high'
}

@test "deuces: in the last round, search sheds points only to guard a lead" {
	before=('players a b' 'seat 1' 'round 6' 'counts 12 12 79' 'end blocked')
	last=('round 7' 'hand 1 3C 2D 3D 4D 4D JD KD AD 3H 5H TH 9S AS' 'counts 13 12 78' 'pile 7H' 'turn 1 drawn')
	hint search "${before[@]}" 'points 0 80' "${last[@]}"
	says 0 'discard AS'
	hint search "${before[@]}" 'points 80 0' "${last[@]}"
	says 0 'discard 9S'
}

@test "the plan of a turn agrees with brute force, and no bot misses a way out" {
	"$BUILD/tests/unit/turns"
}

@test "the lay-down is the one after which the rest can be laid off" {
	for strategy in easy greedy search:5; do
		try "cardbot $strategy -r 1 --hand '6c 6s 2d 3h 3s 7h 7h 7s' --meld '3c 3d 3d' --meld '8h 8s 8c' --not-down"
		says 0 'down trip 6C 6S 2D=6 / trip 7H 7H 7S'
	done
}

@test "a card that goes out is taken, though it makes no meld" {
	for strategy in greedy search:5; do
		hint $strategy 'round 1' 'hand 1 6C 6S 6D 7H 7H 7S 3H' 'pile KD' \
			'meld 1 2 3C 3D 3D' 'meld 2 2 8H 8S 8C'
		says 0 take
	done
}

@test "greedy does not discard onto the melds when the next player has one card" {
	hint greedy 'round 4' 'hand 1 AC 3C 3D 3H 4C 4D 9C 9D TC TD TH' 'counts 11 1 60' 'turn 1 drawn' \
		'meld 1 2 AD AH AS' 'meld 2 2 KC KD KH' 'meld 3 2 QC QD QH'
	assert_output --regexp '^discard [^A]'
}
