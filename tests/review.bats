# review: the cost of each choice, and the ranking of moves.

load common

# Prints a round in which seat 1 discards a deuce at its first chance, or fails.
planted() {
	referee -s "$1" -r 2 --names a,b @greedy @greedy >whole
	"$ROOT/tests/support/plant-deuce.awk" whole >start || return
	referee -d start --names a,b @greedy @greedy
}

@test "tsv has a row for each choice, which points at its line" {
	referee -s 1 -r 1 --names a,b @greedy @greedy >game
	try 'review -e 5 -f tsv game'
	assert_line --index 0 $'game\tround\tline\tplayer\tmove\tbest\tcost\terror'
	assert [ "${#lines[@]}" -gt 5 ]
	while IFS=$'\t' read -r _ _ line player move best cost _; do
		[ "$move" = pass ] || assert_regex "$(sed -n "${line}p" game)" "^[12] ($move|buy)"
		assert_regex "$player $cost" '^[ab] [0-9]+\.[0-9]{2}$'
		[ "$move" != "$best" ] || assert_equal "$cost" 0.00
	done < <(lines "${lines[@]:1}")
}

@test "forced moves and a faulted seat's moves are no choices" {
	try "lines 'game eights' 'hand 1 5c 9d' 'hand 2 5d 6d 9s' 'pile 5h' 'play 5c' 'play 5d' 'play 9d' | review -f tsv"
	says 0 $'game\tround\tline\tplayer\tmove\tbest\tcost\terror'
	complains 'no move in the input was a choice'
	try "lines 'game eights' 'hand 1 5c 6h' 'hand 2 3d 4d' 'pile 5h' 'fault 1 crash' 'play 5c' | review -f tsv | wc -l"
	says 0 1
}

@test "a buy that was turned down is valued, though the record has no line for it" {
	lines 'round 5' 'hand 1 3c 4d 6h 8s 9c jd qh ac 7d 3d 9s' 'hand 2 kc kd ks 4h 5h 6h 8h 9h th 3s 4s' \
		'pile 2s' '1 draw 4c' >game
	try "review -f json game | jq -r 'select(.seat == 2) | [.line, .kind, .move, .best, .blunder] | @tsv'"
	says 0 $'5\tbuy\tpass\tbuy\ttrue'
	try 'review -f record game | review -f record | grep -c "no line: 2 pass"'
	says 0 1
}

@test "the table calls a game by its title" {
	try 'referee -s 1 --rules action-eights --names a,b @greedy @greedy | review -e 2'
	assert_line 'a: 1 game of Action Eights, with costs in per cent of winning'
}

@test "a planted discard of a deuce is among the two costliest moves" {
	local seed found=0 tried=0
	for seed in $(seq 16); do
		planted "$seed" >game || continue
		tried=$((tried + 1))
		review -e 20 --player a -f tsv game | sort -t $'\t' -k 7,7gr |
			awk -F '\t' 'NR <= 2 && $5 ~ /^discard 2/' >top
		[ ! -s top ] || found=$((found + 1))
	done
	assert [ "$tried" -ge 8 ]
	assert [ $((10 * found)) -ge $((9 * tried)) ]
}

@test "cards that a seat cannot see change nothing" {
	for options in '-r 2' '-g eights' '--rules action-eights'; do
		# shellcheck disable=SC2086 # a list of options
		referee -s 3 $options --names a,b,c @greedy @random @greedy --rule max-turns=20 >game
		review -e 8 --player b -f tsv game | cut -f 4- >full
		validate-move --record --seat 2 game | review -e 8 --player b -f tsv | cut -f 4- >seen
		assert [ "$(wc -l <full)" -gt 2 ]
		cmp full seen
	done
}

@test "jobs change nothing, and games are counted through the files" {
	referee -s 2 -n 3 -g eights @random @greedy >games
	review -e 30 -f tsv games games >one
	run review -e 30 -f tsv -j 3 games games
	says 0 "$(cat one)"
	try 'cut -f 1 one | uniq | xargs'
	says 0 'game 1 2 3 4 5 6'
}

@test "a record comes back whole, with verdicts that a second review replaces" {
	referee -s 1 -n 2 -r 1 @greedy @random --rule max-turns=8 |
		sed '1i # my note' | sed '/^1 discard/s/$/ # mine/' >game
	review -e 3 -f record game >reviewed
	try "grep -v '^# review' reviewed | sed 's/ # review: .*//' | cmp - game"
	says 0
	grep -q '^1 discard .. # mine # review: ' reviewed
	validate-move -q --strict reviewed
	run review -e 3 -f record reviewed
	says 0 "$(cat reviewed)"
}

@test "the table sums each player's costs by kind, in the game's unit" {
	try 'referee -s 1 -n 10 -g eights --names good,bad @greedy @random | review -e 100'
	assert_line 'good: 10 games of Crazy Eights, with costs in per cent of winning'
	assert_line --regexp '^  playing an eight +[0-9]+ +[0-9.]+ +[0-9.]+$'
	try "awk '\$1 == \"all\" { cost[n++] = \$3 } END { print (cost[1] > cost[0]) }' <<<'$output'"
	says 0 1
	try 'referee -s 1 -r 1 @greedy @greedy | review -e 3'
	assert_line --partial 'with costs in points'
	assert_line --regexp '^  take or draw '
}

@test "it streams: a round is reported before the next is read" {
	coproc review -e 2 -f tsv 3>&-
	referee -s 1 -g eights @random @random >&"${COPROC[1]}"
	read -r -t 60 _ <&"${COPROC[0]}"
	read -r -t 60 game _ <&"${COPROC[0]}"
	assert_equal "$game" 1
	kill "$COPROC_PID"
}

@test "--rank lists every legal move once, best first" {
	local hand="-r 1 --hand 'kc kd 5h 5s 7c jd 3s 2h'"
	try "review --rank -e 20 -f tsv $hand"
	assert_line --index 0 $'move\tcost\terror'
	assert_line --index 1 --regexp $'^discard (7C|JD|3S)\t0.00\t0.00$'
	assert_line --index 8 --regexp '^discard 2H'
	lines "${lines[@]:1}" >ranking
	sort -c -s -t $'\t' -k 2,2g ranking
	try "cut -f 1 ranking | sort"
	says 0 "$(eval "validate-move $hand" | sort)"
}

@test "--rank takes a position, a view or a hand, and says what it assumes" {
	deal -s 4 -g eights >position
	run review --rank -e 50 position
	says 0 "$(validate-move --position --seat 1 position | review --rank -e 50)"
	try "review --rank -e 50 -f tsv --hand '5c 8s kd 9h' --pile 5h | tail -n 4 | cut -c 1-7 | uniq"
	says 0 'play 8S'
	try "review --rank -e 1 --hand 'kc kd 5h 5s 7c jd 3s 2h 9d'"
	complains 'taken to be round 2'
}

@test "what cannot be valued is said so" {
	try "lines 'game eights' 'hand 1 5c 6h' | review --rank"
	fails_with 'the top card of the pile is not given'
	try 'referee -s 1 -g eights @random @random | review --rank'
	complains 'the round is over'
	assert_equal "$status" 1
	try "lines 'game eights' 'hand 1 5c 6h 7h' 'pile 5h' 'play 5c' 'play 6c' | review -e 1"
	complains '1 move could not be valued: seat 2 has cards that are not given'
	try "lines 'game eights' 'hand 1 5c 6h' 'pile 5h' 'play 9s' | review"
	complains 'stdin:4: illegal not-held'
	assert_equal "$status" 1
	try "lines 'hand 1 5c 6z' | review"
	fails_with "stdin:1: '6z' is not a card"
	try 'review </dev/null'
	fails_with 'there is no game to review'
	try 'deal | review --player nobody'
	fails_with "no player is called 'nobody'"
}

@test "cardbot takes a hand as validate-move does, and points bare cards to it" {
	run cardbot greedy --hand '5c 8s kd' --pile 5h
	says 0 'play 5C'
	try "cardbot search -e 5 -r 1 --hand 'kc kd kh 5s 5c 5d 9h 3c' | cut -c 1-4"
	says 0 down
	try "cardbot greedy --hand 'kc kd kh 5h 5s 5c 5d 9h' | cut -c 1-4"
	says 0 down
	complains 'taken to be round 1'
	try "cardbot search -e 300 --hand '8s kc qc 3c 4d' --pile 9h"
	says 0 "$(lines 'hand 1 8s kc qc 3c 4d' 'pile 9h' 'counts 5 7 39' | cardbot -g eights search -e 300)"
	try "cardbot greedy -r 1 --hand 'kc 3s' --pile ks"
	complains '--pile makes the game Crazy Eights'
	try 'echo 5c 8s kd | cardbot greedy'
	fails_with 'give cards with --hand'
	try 'cardbot greedy </dev/null'
	says 0
}

@test "lay-downs are weighed against each other, and one that misses a win is charged" {
	try "review --rank -f tsv -r 1 --hand '6c 6s 2d 3h 3s 7h 7h 7s' --meld '3c 3d 3d' \
		--meld '8h 8s 8c' --not-down | awk -F '\t' '/^down/ { print \$1, (\$2 > 2 * \$3) }' | sed -n '1p; /3H 3S 2D/p'"
	says 0 'down trip 6C 6S 2D=6 / trip 7H 7H 7S 0' 'down trip 3H 3S 2D=3 / trip 7H 7H 7S 1'
	lines 'round 1' 'hand 1 6c 6s 2d 3h 3s 7h 7h 7s' 'meld 1 2 3c 3d 3d' 'meld 2 2 8h 8s 8c' \
		'counts 8 3 80' 'pile 9c' 'turn 1 drawn' 'down 3h 3s 2d / 7h 7h 7s' >record
	try "review -f tsv record | awk -F '\t' 'NR == 2 { print \$6, (\$7 > 2 * \$8) }'"
	says 0 'down trip 6C 6S 2D=6 / trip 7H 7H 7S 1'
}

@test "a pass that has a line of its own is reviewed there, and once" {
	deal -s 1 -r 1 -p 3 >record
	lines '2 pass' '1 draw' >>record
	try "review -e 2 -f tsv record | awk 'NR > 1 { print \$3 - $(wc -l <record), \$4, \$5 }'"
	says 0 '-1 2 pass' '0 1 draw' '0 3 pass'
}
