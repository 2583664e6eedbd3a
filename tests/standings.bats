#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats sets $stderr

load common

# games FIRST LAST SEATS: one result for each of those game numbers.
games() {
	seq -f "result eights 1 %.0f $3" "$1" "$2"
}

# pairs FIRST LAST PLACE PLACE: a's places in the two games of each deal.
pairs() {
	paste -d '\n' <(games "$1" "$2" "a:$3:0 b:$((3 - $3)):0") \
		<(games "$1" "$2" "b:$((3 - $4)):0 a:$4:0")
}

# columns LIST: those columns of the standings of the file `results`.
columns() {
	try "standings --format tsv results | tail -n +2 | cut -f $1 | tr '\t' ' '"
}

@test "the table has each name, best first" {
	{ games 1 40 'bob:1:10 ann:2:35:timeout' && games 41 100 'ann:1:0 bob:2:20'; } >results
	try 'standings results'
	says 0 \
		'name  games  wins   rate  95% interval  points  elo  faults' \
		'ann     100  60.0  60.0%    50.2-69.1%    14.0  +35      40' \
		'bob     100  40.0  40.0%    30.9-49.8%    16.0  -35       0'
}

@test "tsv has a header, and Wilson's interval as fractions" {
	{ games 1 81 'a:1:0 b:2:0' && games 82 263 'a:2:0 b:1:0'; } >results
	try "standings --format tsv results | tr '\t' ' '"
	assert_line -n 0 'name games wins rate low high points elo faults'
	assert_line -n 2 --regexp '^a 263 81 0.307985 0.2552.. 0.3662.. 0.000 -70.. 0$'
}

@test "json has the same figures, and faults by kind" {
	lines 'result deuces - - a"\b:1:5 c:2:70:crash' >results
	try "standings -f json results | jq -r '.standings[] | [.name, .wins, .points, .faults, .crash, .timeout] | join(\" \")'"
	says 0 'a"\b 1 5 0 0 0' 'c 0 70 1 1 0'
}

@test "a tie of k is 1/k of a win" {
	lines 'result eights 1 1 a:1:0 b:1:0 c:1:0 d:4:0' 'result eights 1 2 a:1:0 b:1:0' >results
	columns 1-3
	says 0 'a 2 0.8333' 'b 2 0.8333' 'c 1 0.3333' 'd 1 0'
}

@test "ratings come from every place, not from wins alone" {
	games 1 20 'c:3:0 a:1:0 b:2:0' >results
	columns 1,3,8
	assert_line -n 1 'b 0 0.0'
	assert_line -n 2 --regexp '^c 0 -[1-9]'
}

@test "one game, a clean sweep and strangers give finite figures" {
	lines 'result eights 1 1 a:1:0 b:2:0' >one
	pairs 1 5000 1 1 >sweep
	lines 'result eights 1 1 a:1:0 b:2:0' 'result eights 1 1 c:1:0 d:1:0' >strangers
	for file in one sweep strangers; do
		try "standings -f tsv $file | tail -n +2 | cut -f 2-"
		assert_success
		assert_output --regexp '^[-0-9.[:space:]]+$'
	done
	cp one results
	columns 4-6
	says 0 '1.000000 0.206549 1.000000' '0.000000 0.000000 0.793451'
}

@test "a game that is given twice tells no more than once" {
	{ games 1 30 'a:1:0 b:2:0' && games 31 50 'a:2:0 b:1:0'; } >results
	columns 4-6
	once=$output
	cp results copy
	cat copy >>results
	columns 4-6
	says 0 "$once"
}

@test "pairs that split narrow the interval, but not to nothing" {
	pairs 1 50 1 2 >results
	columns 4-6
	assert_line -n 0 --regexp '^0.500000 0.48.... 0.51....$'
}

@test "games with no seed are independent" {
	games 1 10 'a:1:0 b:2:0' >results
	columns 4-6
	seeded=$output
	sed -i 's/eights 1 [0-9]*/eights - -/' results
	columns 4-6
	says 0 "$seeded"
}

@test "order, files, other lines and line ends make no difference" {
	{ pairs 1 30 1 2 && pairs 31 40 1 1 && games 1 7 'c:1:3 a:1:4 b:1:5'; } >results
	try 'standings -f json results'
	clean=$output
	sort -r results | sed 's/^result/ RESULT /; s/$/ # noted\r/; 5i game eights' | split -l 50
	try 'standings -f json xab - <xaa'
	says 0 "$clean"
}

@test "a thousand names are kept apart" {
	seq 1000 | sed 's/.*/result eights 1 & p&:1:0 host:2:0/' >results
	try 'standings -f tsv results | cut -f 2 | sort | uniq -c | tr -s " "'
	says 0 ' 1000 1' ' 1 1000' ' 1 games'
}

@test "columns line up under wide and accented names" {
	lines 'result eights 1 1 花子さん:1:0 Zoë:2:0' >results
	try 'standings results'
	assert_line -n 1 --partial '花子さん      1 '
	assert_line -n 2 --partial 'Zoë           1 '
}

@test "a result that cannot be read is refused with its line" {
	for bad in 'eights 1 2 a:1:0 b:' 'eights 1 2 a:1:0' 'poker 1 2 a:1:0 b:2:0' \
		'eights x 2 a:1:0 b:2:0' $'eights 1 2 a\e[2J:1:0 b:2:0'; do
		lines 'result eights 1 1 a:1:0 b:2:0' "result $bad" >results
		try 'standings results'
		fails_with 'standings: results:2: '
		refute_output
	done
}

@test "a result of another game than --game is refused" {
	try 'lines "result eights 1 1 a:1:0 b:2:0" | standings -g deuces'
	fails_with 'this is a result of eights'
}

@test "input with no results gets a warning" {
	try 'standings -f json </dev/null | jq -c .'
	says 0 '{"standings":[]}'
	complains 'no result lines'
}

@test "bad options are refused" {
	try 'standings --format xml'
	fails_with "table, tsv or json, not 'xml'"
	try 'standings --elo 0,5'
	fails_with 'needs --sprt'
	for elo in 5 5,5 10,0 0,x nan,1 0,inf 0,5,9 ,5; do
		try "standings --sprt a --elo $elo"
		fails_with "not '$elo'"
	done
}

@test "--sprt passes a clear lead, and stops the match that feeds it" {
	export -f games pairs
	try 'standings --sprt a < <(pairs 1 1000000000 1 1 2>/dev/null)'
	assert_success
	assert_line --regexp '^a +208 '
	assert_line 'passed after 104 pairs (LLR 2.95, bound 2.94): a leads by 10 Elo rather than 0'
}

@test "--sprt fails the loser, and a twin" {
	pairs 1 500 1 1 >results
	try 'standings --sprt b results'
	assert_failure 1
	assert_line --regexp '^failed after '
	pairs 1 500 1 2 >results
	try 'standings --sprt a -f json results | jq -r .sprt.verdict'
	says 1 elo0
	try 'standings --sprt a --elo -10,0 -f tsv results'
	assert_success
	refute_output --partial passed
	complains 'passed after'
}

@test "--sprt is undecided when the input ends first" {
	pairs 1 20 1 1 >results
	try 'standings --sprt a results'
	assert_failure 1
	assert_line --regexp '^undecided after 20 pairs'
}

@test "--sprt counts whole pairs, and each deal once" {
	games 1 500 'a:1:0 b:2:0' >results
	try 'standings --sprt a results'
	assert_failure 1
	complains 'use referee --paired'
	{ pairs 1 9 1 1 && pairs 1 9 1 1 && games 11 11 'a:1:0 b:2:0' && games 12 12 'b:2:0 a:1:0'; } >results
	try 'standings --sprt a -f json results | jq .sprt.pairs'
	says 1 9
}

@test "--sprt pairs neighbouring games of a match that is not paired" {
	pairs 1 10 1 1 | awk '{ $4 = NR } 1' >seeded
	pairs 1 10 1 1 | awk '{ $3 = $4 = "-" } 1' >unseeded
	for file in seeded unseeded; do
		try "standings --sprt a -f json $file | jq .sprt.pairs"
		says 1 10
	done
}

@test "--sprt takes two players and no others" {
	try 'lines "result eights 1 1 a:1:0 b:2:0 c:2:0" | standings --sprt a'
	fails_with 'stdin:1: the test takes games of two players'
	try 'lines "result eights 1 1 a:1:0 b:2:0" | standings --sprt z'
	fails_with 'this game is between a and b'
	try 'lines "result eights 1 1 a:1:0 "{b,c}:2:0 | standings --sprt a'
	fails_with 'stdin:2: the test takes one opponent'
}

@test "intervals hold the true rate 95 times in 100, for paired games too" {
	"$BUILD/tests/unit/statistics" coverage
}

@test "the sequential test errs 5 times in 100, each way" {
	"$BUILD/tests/unit/statistics" errors
}

@test "the fit finds known ratings" {
	"$BUILD/tests/unit/statistics" ratings
}
