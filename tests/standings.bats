#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats sets $stderr

load common
load terminal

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

@test "results that are cut at any byte give the games before the cut" {
	local first='result deuces 1 1 a:2:300 b:1:175' second='result deuces 1 2 a:2:330 b:1:85 c:3:400:crash'
	local size whole

	whole=$(lines "$first" | standings -f json)
	for ((size = 1; size <= ${#second}; size++)); do
		printf '%s\n%s' "$first" "${second:0:size}" >results
		try 'standings -f json results'
		says 2 "$whole"
		complains 'results:2: this line needs a newline at its end'
	done
}

@test "a result of another game than --game is refused" {
	try 'lines "result eights 1 1 a:1:0 b:2:0" | standings -g deuces'
	fails_with 'this is a result of eights'
}

# match OPTION...: the records of four games between a and b.
match() {
	referee -s 1 -n 4 --names a,b "$@" @greedy @easy
}

@test "unlike games are refused, from their result lines alone" {
	match --results >deuces
	match --results -g eights >plain
	match --results -g eights --rule target=50 >low
	match --results -g eights --rule target=50 --rule collect=yes >high
	try 'standings plain deuces'
	fails_with "deuces:1: this is a result of deuces, and an earlier one is of eights"
	complains "grep -h '^result deuces'"
	refute_output
	try 'standings low high'
	fails_with 'high:1: this is a game that the highest total wins, and an earlier one is a game that the lowest total wins'
	try 'standings low plain'
	fails_with 'plain:1: this is a game without points'
}

@test "records of unlike length are refused, and like ones are joined" {
	match >seven
	match -r 1 >first
	match -r 3 >third
	match -g eights --rule target=50 >short
	match -g eights --rule target=60 >long
	try 'standings seven first'
	fails_with 'this is a game of 1 round, and an earlier one is a game of 7 rounds'
	try 'cat short long | standings'
	fails_with 'this is a game to 60 points, and an earlier one is a game to 50 points'
	match --results -r 2 >second
	try 'standings -f tsv first second third | cut -f 2'
	says 0 games 12 12
}

@test "places that a fault or a tie decided tell nothing of the game's kind" {
	lines 'result deuces - - '{'a:1:10 b:2:30','a:1:50 b:2:20:crash','a:1:0 b:1:0'} >results
	columns 2
	says 0 3 3
}

@test "input with no results gets a warning" {
	try 'standings -f json </dev/null | jq -c .'
	says 0 '{"standings":[]}'
	complains 'no result lines'
}

@test "bad options are refused" {
	try 'standings --format xml'
	fails_with "table, tsv, csv, json or html, not 'xml'"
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
	assert_line 'passed after 104 pairs (LLR 2.95, bound 2.94): a is stronger than b; a is rated +532 and b -532, a gap of +1064 Elo (95% interval +573 or more)'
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

# finding NAME LEADS: what the test finds in the file `results`.
finding() {
	try "standings --sprt $1 --elo $2 results | grep -oP '\): \K[^;]*'"
}

@test "the verdict claims only what the test has ruled out" {
	pairs 1 500 1 1 >results
	finding a -10,0
	says 0 'a is not as much as 10 Elo weaker than b'
	finding a 5,15
	says 0 'a is over 5 Elo stronger than b'
	finding b -10,0
	says 1 'b is weaker than a'
	finding b -15,-5
	says 1 'b is over 5 Elo weaker than a'
}

@test "the verdict tells of the faults" {
	pairs 1 500 1 1 | sed 's/b:2:0/&:crash/' >results
	try 'standings --sprt a results | tail -n 1'
	assert_output --regexp '^passed .*; b had a fault in 208 of 208 games$'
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

@test "the fit finds known ratings on ladders and lopsided fields of up to 1,000" {
	"$BUILD/tests/unit/statistics" ratings
}

@test "intervals stay honest when a deal is played in several seat orders" {
	"$BUILD/tests/unit/statistics" orders
}

@test "the test's estimate holds the true lead 95 times in 100" {
	"$BUILD/tests/unit/statistics" estimates
}

# ladder NAMES WINS LOSSES: each name has that record against the one before.
ladder() {
	awk -v names="$1" -v wins="$2" -v losses="$3" 'BEGIN {
		for (i = 2; i <= names; i++)
			for (g = 1; g <= wins + losses; g++)
				printf "result eights - - p%d:%d:0 p%d:%d:0\n",
					i, 1 + (g > wins), i - 1, 2 - (g > wins)
	}'
}

# The ends were found by Newton's method in 60-digit decimal arithmetic.
@test "the ratings of a long ladder converge" {
	ladder 200 90 10 >results
	try "standings -f tsv results | grep -E '^p(1|200)\s' | cut -f 8"
	says 0 12836.1 -12836.1
	no_complaint
	ladder 1000 200 0 >results
	try "standings -f tsv results | grep -E '^p(1|1000)\s' | cut -f 8"
	says 0 47725.6 -47725.6
	no_complaint
}

@test "groups that never met are each rated" {
	{ ladder 30 9 1 && ladder 30 9 1 | sed 's/ p/ q/g'; } >results
	try "standings -f tsv results | grep -E '^.30\s' | cut -f 8 | uniq"
	says 0 1335.0
}

# The newcomer is 15,000 Elo from both its opponent and the average player.
@test "ratings that cannot be found get a warning" {
	{ ladder 80 2000 0 && lines 'result eights - - new:1:0 p80:1:0'; } >results
	try 'standings results'
	assert_success
	complains 'the Elo ratings did not converge'
}

@test "a seat that faulted gets no win, whatever its place" {
	games 1 10 'a:1:0:crash b:2:0 c:2:0' >results
	columns 1-3,8
	assert_line -n 0 --regexp '^b 10 5 [1-9]'
	assert_line -n 2 --regexp '^a 10 0 -[1-9]'
	try "standings -f json --cross --by-seat results | jq -c '[.cross[], .seats[] | select(.name == \"a\") | .wins]'"
	says 0 '[0,0,0]'
	pairs 1 500 1 1 | sed 's/a:1:0/&:illegal/' >results
	try 'standings --sprt a results | tail -n 1'
	assert_failure 1
	assert_output --regexp '^failed after '
}

@test "if all the seats faulted, nobody wins in any figure" {
	pairs 1 500 1 1 | sed 's/:0/&:timeout/g' >results
	columns 1-3,8,9
	says 0 'a 1000 0 0.0 1000' 'b 1000 0 0.0 1000'
	try "standings -f json --cross --by-seat results | jq -c '[.cross, [.seats[].wins]]'"
	says 0 '[[],[0,0,0,0]]'
	try 'standings --sprt a --elo -10,0 results | tail -n 1'
	assert_failure 1
	assert_output --regexp '^undecided after 0 pairs'
	assert_equal "$stderr" 'standings: the test leaves out 500 pairs with a game in which both seats faulted'
}

# rotations FIRST LAST NAME...: each of those deals in every rotation.
rotations() {
	local names=("${@:3}") seats=$(($# - 2)) first

	for ((first = 0; first < seats; first++)); do
		games "$1" "$2" "$(printf '%s:1:0 ' "${names[@]:first}" "${names[@]:0:first}")"
	done
}

# groups FIRST LAST: those deals, for each of 20 groups of three.
groups() {
	for name in {1..20}; do
		rotations "$1" "$2" a b "$name"
	done
}

@test "many games with the same neighbours get a warning" {
	games 1 50 'a:1:0 b:2:0 c:3:0' >fixed
	rotations 1 20 a b c d >rotated
	groups 1 2 >robin
	sed 's/eights 1 [0-9]*/eights - -/' fixed >unseeded
	for file in fixed rotated robin unseeded; do
		try "standings $file"
		assert_success
		complains "in $(wc -l <$file) games the players never change neighbours"
		complains '--seating mixed'
	done
	try 'standings -f html fixed'
	assert_output --partial 'never change neighbours'
}

@test "mixed orders, two seats and a few games get no warning" {
	{ rotations 1 50 a b c && rotations 51 100 a c b; } >mixed
	pairs 1 100 1 2 >two
	rotations 1 12 a b c d >few
	groups 1 1 >one-deal
	for file in mixed two few one-deal; do
		try "standings $file"
		no_complaint
	done
}

three_names() {
	games 1 3 'a:1:0 b:2:0'
	games 4 4 'b:1:0 a:2:0'
	games 5 5 'b:1:0 c:1:0'
}

@test "--cross and --by-seat follow the table" {
	three_names >results
	try 'standings --cross --by-seat results | tail -n +5'
	says 0 '' \
		"Head to head: each row's score against each column (wins-losses-ties)" \
		'name              a              c              b' \
		'a                 -              -  75.0% (3-1-0)' \
		'c                 -              -  50.0% (0-0-1)' \
		'b     25.0% (1-3-0)  50.0% (0-0-1)              -' \
		'' 'By seat' \
		'name       seat  games  wins    rate  95% interval' \
		'a             1      3   3.0  100.0%   43.9-100.0%' \
		'a             2      1   0.0    0.0%     0.0-79.3%' \
		'c             2      1   0.5   50.0%     5.5-94.5%' \
		'b             1      2   1.5   75.0%    19.8-97.3%' \
		'b             2      3   0.0    0.0%     0.0-56.1%' \
		'all names     1      5   4.5   90.0%    46.3-98.9%' \
		'all names     2      5   0.5   10.0%     1.1-53.7%'
	try 'head -n 4 results | standings --cross --by-seat --sprt a | tail -n 1'
	assert_output --regexp '^undecided after '
}

@test "a wide cross-table numbers the names, and counts every place" {
	games 1 2 "$(for n in {1..8}; do printf 'player%d:%d:0 ' "$n" "$n"; done)" >results
	try 'standings --cross results'
	assert_line 'name     no.     1       2       3       4       5       6       7       8'
	assert_line 'player3    3  0.0%    0.0%       -  100.0%  100.0%  100.0%  100.0%  100.0%'
}

@test "--cross and --by-seat add columns to csv and tsv" {
	three_names >results
	try 'standings -f csv --cross results | cut -d , -f 1,10-'
	says 0 'name,vs a,vs c,vs b,games vs a,games vs c,games vs b' \
		'a,,,0.750000,0,0,4' 'c,,,0.500000,0,0,1' 'b,0.250000,0.500000,,4,1,0'
	try 'standings -f csv --by-seat results | cut -d , -f 1,10-12,15-16'
	says 0 'name,seat 1 games,seat 1 wins,seat 1 rate,seat 2 games,seat 2 wins' \
		'a,3,3,1.000000,1,0' 'c,0,0,,1,0.5' 'b,2,1.5,0.750000,3,0'
	try "standings -f tsv --cross --by-seat results | tr '\t' ,"
	says 0 "$(standings -f csv --cross --by-seat results)"
}

@test "--cross and --by-seat add lists to json" {
	three_names >results
	try "standings -f json --cross --by-seat results | jq -c '.cross[0], (.seats[1] | del(.high)), [.cross, .seats | length]'"
	says 0 '{"name":"a","opponent":"b","games":4,"wins":3,"losses":1,"ties":0,"score":0.75}' \
		'{"name":"a","seat":2,"games":1,"wins":0,"rate":0,"low":0}' '[4,5]'
}

@test "every format takes every option, even with no results" {
	for format in table tsv csv json html; do
		try "standings -f $format --cross --by-seat --sprt a </dev/null"
		assert_failure 1
		complains 'no result lines'
		refute_output --regexp 'nan|inf'
	done
}

@test "names stay text in csv, in tsv and in the page" {
	lines 'result eights 1 1 =1+1:1:0 @a,"b:2:0 <i>&":3:0' >results
	try 'standings -f csv --cross results'
	assert_line -n 0 --partial ',vs =1+1,"vs @a,""b",'
	assert_line -n 1 --regexp "^'=1\+1,1,"
	assert_line -n 2 --regexp "^\"'@a,\"\"b\",1,"
	columns 1
	says 0 "'=1+1" "'@a,\"b" '<i>&"'
	try 'standings -f html --by-seat results'
	assert_output --partial '&lt;i&gt;&amp;&quot;'
	refute_output --partial '<i>'
	try "lines 'result eights 1 1 <i>:1:0 b:2:0' | standings -f html --sprt '<i>'"
	assert_output --partial '&lt;i&gt; needs more games'
	refute_output --partial '<i>'
}

@test "the page has the table, the plot and the cross-table, and needs no other file" {
	three_names >results
	standings -f html results >page
	run grep -oP '<h2>\K[^<]*' page
	says 0 Ranking 'Win rates' 'Head to head'
	assert_equal "$(grep -c '<circle' page)" 3
	grep -q '75.0%<small>3-1-0</small>' page
	run ! grep -E 'src=|href=|url\(|@import|<script' page
}

# page_of SEATS...: the page for a result with each of those lists of seats.
page_of() {
	printf 'result eights - - %s\n' "$@" >results
	try "standings -f html results | sed 's/<[^>]*>//g'"
}

@test "the page names the winner, if there is one" {
	page_of 'a:1:0 b:2:0'
	assert_line 'Winner: a, with a win rate of 100.0%. The margin is small enough to be luck.'
	page_of 'a:1:0 b:1:0 c:1:0'
	assert_line 'Winners: a, b and c, with a win rate of 33.3%.'
	page_of 'a:1:0:crash b:2:0:crash'
	assert_line 'No winner: every seat had a fault.'
}

@test "the page says which way points count, and has none for a game without" {
	page_of 'a:1:5 b:2:30'
	assert_output --partial 'Fewer points are better'
	page_of 'a:1:30 b:2:5'
	assert_output --partial 'More points are better'
	page_of 'a:1:0 b:2:0'
	refute_output --partial points
}

@test "a large cross-table on the page shows its counts too" {
	page_of 'a:1:0 b:2:0 c:3:0 d:4:0 e:5:0'
	assert_line 'a-100%1-0-0100%1-0-0100%1-0-0100%1-0-0'
}

@test "on the page, equal rates share a place" {
	lines 'result eights 1 1 a:1:0 b:1:0 c:3:0' >results
	try "standings -f html results | grep -oP 'data-place=.\K\d+'"
	says 0 1 1 3
}

@test "the page's cross-table stops at 100 names without --cross" {
	ladder 101 1 0 >results
	try "standings -f html results | grep -o 'scope=.col.><bdi>p' | wc -l"
	says 0 100
	try "standings -f html --cross results | grep -o 'scope=.col.><bdi>p' | wc -l"
	says 0 101
}

@test "the verdict has the estimate, in json too" {
	{ pairs 1 30 1 1 && pairs 31 40 2 2; } >results
	try 'standings --sprt a results | tail -n 1'
	assert_output --regexp '^undecided after 40 pairs .*: a needs more games to be judged; a is rated \+95 and b -95, a gap of \+190 Elo \(95% interval \+[0-9]+ to \+[0-9]+\)$'
	try "standings --sprt a -f json results | jq -c '.sprt | [.elo, .low < .elo, .elo < .high]'"
	says 1 '[190.8,true,true]'
	pairs 1 500 1 1 >results
	try 'standings --sprt b -f csv results'
	complains 'b is not as much as 10 Elo stronger than a; b is rated -'
	try 'standings --sprt b -f json results | jq .sprt.low'
	says 1 null
}

shows_games() {
	[[ $(last_line) == "games $1 "* ]]
}

@test "on a terminal --sprt shows its progress, and clears it for the table" {
	mkfifo feed
	launch 'standings --sprt a <feed'
	exec 8>feed
	pairs 1 5 1 2 >&8
	awaits shows_games 10
	{ pairs 6 10 1 1 && lines 'game eights'; } >&8
	awaits shows_games 20
	run last_line
	assert_output --regexp '^games 20  LLR 0\.[0-9]+ \(-2.94, 2.94\)  Elo \+191 \(\+[0-9]+ to \+[0-9]+\)$'
	exec 8>&-
	sees 'ended 1, sane'
	hides 'games 20 '
	assert_equal "$(screen | head -n 1 | xargs)" 'name games wins rate 95% interval points elo faults'
}

@test "Ctrl-C prints the table so far, without a line that was cut short" {
	mkfifo feed
	launch 'standings --sprt a feed never-opened'
	exec 8>feed
	printf '%s\n%s' "$(pairs 1 5 1 1)" 'result eights 1 6 a:1:0 b:2:1' >&8
	awaits shows_games 10
	presses C-c
	sees 'ended 130, sane'
	exec 8>&-
	shows 'a        10  10.0  100.0%'
	shows 'undecided after 5 pairs'
	shows 'interrupted after 10 games'
	hides never-opened
}

# interrupt_with OPTION: sends SIGINT once more than a pipeful has been read.
interrupt_with() {
	local pid

	mkfifo feed
	env "$1" standings -f json <feed >out 2>err 3>&- &
	pid=$!
	exec 8>feed
	games 1 20000 'a:1:0 b:2:0' >&8
	kill -INT "$pid"
	exec 8>&-
	wait "$pid" && status=0 || status=$?
}

@test "SIGINT prints the standings without a test or a terminal" {
	interrupt_with --default-signal=INT
	assert_equal "$status" 130
	jq -e '.standings[0].games > 10000' out
	assert_equal "$(cat err)" "standings: interrupted after $(jq '.standings[0].games' out) games"
}

@test "an ignored SIGINT stays ignored" {
	interrupt_with --ignore-signal=INT
	assert_equal "$status" 0
	jq -e '.standings[0].games == 20000' out
}

@test "a score sheet is pointed to score" {
	three_names >results
	iconv -t UTF-16 "$EXAMPLES/night.csv" >wide.csv
	for sheet in "$EXAMPLES"/night.{txt,csv} wide.csv; do
		try "standings results $sheet"
		assert_success
		complains "${sheet##*/} has no result lines; for a score sheet or a spreadsheet of scores, use the program score"
	done
	printf 'Round\tAnn\tBob\n1\t0\t45\nResult\t0\t45\n' >totals.tsv
	printf 'PK\3\4\0\0' >book.xlsx
	for sheet in totals.tsv book.xlsx; do
		try "standings $sheet"
		fails_with 'use the program score'
	done
}

@test "empty input and a mistyped result are not pointed to score" {
	for text in '' 'result eights 1 1 a:1:0'; do
		try "lines '$text' | standings"
		[[ $stderr == standings:* && $stderr != *score* ]]
	done
}
