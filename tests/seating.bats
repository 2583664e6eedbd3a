#!/usr/bin/env bats
# Who sits where, and that copies of one bot rank together.
# shellcheck disable=SC2016,SC2154 # commands are quoted; bats sets $stderr

load referee

FOUR='--names a,b,c,d @random @greedy brittle @random'

# Prints each name in the input's results with its games and its share of wins.
rates() {
	awk '{
		for (i = 5; i <= NF; i++) {
			split($i, seat, ":")
			games[seat[1]]++
			wins[seat[1]] += seat[2] == 1
		}
	} END {
		for (name in games) print name, games[name], 100 * wins[name] / games[name]
	}' | sort
}

# twins_within POINTS OPTION...: the entrants called twin* have win rates that
# differ by no more than that.
twins_within() {
	referee -g eights -s 5 --results --entrants entrants "${@:2}" | rates >table
	awk -v limit="$1" '/^twin/ {
		if (!twins++ || $3 < least) least = $3
		if ($3 > most) most = $3
	} END { exit twins < 2 || most - least > limit }' table || fail "$(<table)"
}

@test "the designs are balanced at every size of table" {
	"$BUILD/tests/unit/seating"
}

@test "each seating does what it says" {
	match='referee -g eights --names a,b,c @random @random @random'
	assert_equal "$($match -n 3 --seating fixed | seating | xargs)" '1 a b c 2 a b c 3 a b c'
	assert_equal "$($match -n 3 --seating rotate | seating | xargs)" '1 a b c 2 b c a 3 c a b'
	assert_equal "$($match -n 6 --seating mixed | seating | xargs)" \
	    '1 a b c 2 b a c 3 c a b 4 a c b 5 b c a 6 c b a'
	assert_equal "$($match --from 2 --paired | seating | xargs)" '2 b a c 2 a c b 2 c b a'
	assert_equal "$($match --from 2 --paired --seating fixed | seating | xargs)" \
	    '2 a b c 2 b c a 2 c a b'
}

@test "every kind of match is mixed unless an option says otherwise" {
	lines 'a @random' 'b @greedy' 'c @random' 'd @random' >entrants
	match='referee -g eights -s 1 -n 12'
	same "$match $FOUR" "$match --seating mixed $FOUR"
	same "$match --paired $FOUR" "$match --paired --seating mixed $FOUR"
	same "$match -p 3 --entrants entrants" "$match -p 3 --entrants entrants --seating mixed"
	for bots in '@random @greedy' '--paired @random @greedy' '--entrants entrants'; do
		same "$match --seating mixed $bots" "$match --seating rotate $bots"
	done
}

@test "jobs, --from, --skip and --deal agree on a mixed seating" {
	for paired in '' --paired; do
		match="referee -g eights -s 3 --results --seating mixed $paired @greedy @random{,,,}"
		same "$match -n 60" "$match -n 60 -j 3"
		same "$match -n 60" "{ $match -n 23; $match --from 24 -n 37; }"
		same "$match -n 60 | tail -n +38" "$match -n 60 --skip 37"
		same "$match --from 9 -n 60" "deal -g eights -s 3 -p 5 --from 9 -n 60 | $match -d -"
	done
}

@test "a record's bots keep their seats, under any seating" {
	lines 'a @random' 'b @greedy' 'c brittle' 'd @random' >entrants
	for from in 2 3 4 5 6; do
		# shellcheck disable=SC2086 # a list of words
		referee -g eights -s 1 --from $from --seating mixed $FOUR >whole
		head -n 14 whole >part
		for bots in "$FOUR" "--seating "{mixed,rotate,fixed}" $FOUR" '-p 4 --entrants entrants'; do
			same 'cat whole' "referee -d part $bots"
		done
		same 'tail -n 1 whole' "referee -d part --paired --results $FOUR | sed -n 1p"
	done
}

@test "twins rank together beside a weak player, which rotation does not allow" {
	lines 'weak @random' twin{1,2,3}' @greedy' >entrants
	run ! twins_within 15 -g deuces -r 1 -n 60 -p 4 --paired --seating rotate
	twins_within 15 -g deuces -r 1 -n 60 -p 4 --paired
}

@test "twins rank together at any table, wherever they stand in the roster" {
	lines 'twin1 @greedy' 'weak @random' twin{2,3}' @greedy' 'other @random' \
	    twin{4,5}' @greedy' >entrants
	twins_within 1.5 -n 600 -p 3 --paired
	twins_within 1.5 -n 600 -p 5 --paired
	twins_within 1.5 -n 6000 -p 7 --paired
	twins_within 1.5 -n 40000 -p 7
	twins_within 1.5 -n 4000 -p 4 --paired --gauntlet other
}

@test "twins tie exactly at tables for two, even if they play by chance" {
	for twin in @random @greedy; do
		lines "twin1 $twin" 'other brittle' "twin2 $twin" 'rival @random' "twin3 $twin" >entrants
		twins_within 0 -n 51 --paired
		twins_within 0 -n 51 --gauntlet other
	done
}

@test "over all the orders, twins tie exactly on one deal" {
	lines 'twin1 brittle' 'other @greedy' twin{2,3,4}' brittle' >entrants
	deal -g eights -s 1 -p 5 | grep -v ^seed >one
	for _ in {1..24}; do cat one; done >deals
	twins_within 0 -d deals -p 5 --paired --rule max-turns=12
}
