#!/usr/bin/env bats
# score: hands, deals, records, and the formats of its output.
# shellcheck disable=SC2016,SC2154 # commands are quoted; bats sets $stderr

load common

@test "counts a hand given as operands" {
	try 'score A K 7 2'
	says 0 55
	try 'score AS 2C KD 8H 7H 3S'
	says 0 70
}

@test "counts each line" {
	try 'lines AS 2D KC TD 8S 7C 3H | score | xargs'
	says 0 '20 20 10 10 10 5 5'
	try 'lines "# two hands" "KS 4D # the first" "" "7 7" | score'
	says 0 15 10
	try 'printf "\xef\xbb\xbfA K\r\n\r\n7 7" | score'
	says 0 30 10
}

@test "takes cards run together, in words, and counted" {
	try 'score KK72; score three kings and one deuce; score 10 10; score 3xK'
	says 0 45 50 20 30
	try 'score two kings and a seven; score a pair of queens; score a 7'
	says 0 25 20 25
}

@test "adds sums of points, and cards plus points" {
	local entry
	for entry in 20+10+5=35 45+5=50 '=15+5=20' 'K K + 25 pts=45' 'K+45=55' \
		'two kings and 25 points=45' '3 kings + 15=45' 20+7=25 23+7=30 \
		10+5=15 2+3=25 'K K 25=45'; do
		try "lines 'Ann: out' 'Bob: ${entry%=*}' | score -f tsv | tail -n 1 | cut -f4"
		says 0 "${entry##*=}"
		no_complaint
		try "score '${entry%=*}'; lines '${entry%=*}' | score"
		says 0 "${entry##*=}" "${entry##*=}"
	done
	try 'score -g eights --rule penalty=yes 23+8; score -g eights --rule penalty=yes K+8+23'
	says 0 31 83
	try 'score 20+11'
	fails_with 'no cards add up to 31 points'
	try 'score 2000000000+2000000000'
	fails_with 'no cards add up to 4000000000 points'
	try 'score K K 20'
	fails_with 'to add points, write + 20'
}

@test "warns of a number that was taken as cards" {
	try 'lines 55 75 | score'
	says 0 10 10
	assert_equal "$stderr" \
		"score: stdin:1: warning: '55' is taken as 5 5, which counts 10: for 55, write 55 pts"
	try 'score 55 pts; score =55; score 77; score 5 5; score 10 10'
	says 0 55 55 10 10 20
	no_complaint
	try 'lines "Ann: out" "Bob: K 45" "Cy: K+77" | score -f tsv | cut -f4 | xargs'
	says 0 'points 0 20 20'
	complains "stdin:2: warning: 'K 45' is taken as K 4 5, which counts 20: for 55, write K + 45 pts"
	complains "stdin:3: warning: 'K+77' is taken as K 7 7"
}

@test "refuses cards that are unknown, ambiguous or too many" {
	for cards in 1H '2 3s' joker 'KS KS KS' 2x5; do
		try "score $cards"
		says 2
		[ -n "$stderr" ]
	done
}

@test "stops at the first bad line, and names it" {
	lines 'K K' 'K 1H' 'A' >hands
	try 'score hands'
	says 2 20
	complains "score: hands:2: '1H'"
	try 'lines "K, 1H" "K, 7" | score'
	fails_with "stdin:1: '1H'"
}

@test "answers at once as a coprocess, to a slip too" {
	mkfifo ask answer
	score <ask >answer 3>&- &
	exec 5>ask 6<answer
	echo 'K, 7' >&5
	read -r -t 60 points <&6
	exec 5>&- 6<&-
	wait $!
	assert_equal "$points" 15

	timeout 60 score <ask 2>errors 3>&- &
	exec 5>ask
	echo 'KS 1H' >&5
	wait $! || status=$?
	exec 5>&-
	assert_equal "$status" 2
}

@test "hands obey house rules" {
	try 'score --rule points-A=15 A A; score --rule decks=3 KS KS KS'
	says 0 30 30
	try 'score -g eights --rule penalty=yes 8 K A 7'
	says 0 68
}

@test "in eights a hand counts nothing, with one note" {
	try 'lines "8 K" 7 | score -g eights'
	says 0 0 0
	complains penalty=yes
	assert_equal "${#stderr_lines[@]}" 1
}

@test "a deal gives the points of each hand" {
	try 'deal -p 3 -s 1 | score | wc -l'
	says 0 3
	try 'diff <(deal -p 5 -s 2 -n 9 --rule points-K=25 | score) \
	    <(deal -p 5 -s 2 -n 9 --hands | score --rule points-K=25)'
	says 0
	try 'lines "hand 1 KS 2D" "hand 2 3C" | tr " " "\t" | score'
	says 0 30 5
}

# The points lines of the records, as score's TSV has them.
points_in() {
	awk -v OFS='\t' '
		$1 == "game" { game++; round = 1; delete total }
		$1 == "players" { split($0, name) }
		$1 == "round" { round = $2 }
		$1 == "points" { for (i = 2; i <= NF; i++)
			print game, round, name[i], $i, total[i] += $i }' "$1"
}

@test "records are counted from their cards" {
	{
		referee -s 1 -n 3 @greedy @greedy @greedy
		referee -s 1 -n 3 -g eights --rule target=60 @greedy @random
		referee -s 1 -g eights @greedy @random
		referee -s 1 -r 4 @greedy @greedy
	} >games
	grep -v '^points\|^result' games | score -f tsv | tail -n +2 >counted
	points_in games | diff - counted
}

@test "places agree with the referee's, after a fault too" {
	referee -s 3 -n 4 -r 1 @random @greedy 'read -r _; read -r _; echo ready' \
	    --names a,b,c >games 2>/dev/null || true
	grep -q '^fault' games
	referee -s 3 -n 9 -g eights @random @random --names a,b >>games
	score -f json games |
	    jq -r '.games[].players | map("\(.name):\(.place):\(.total)") | join(" ")' >ours
	sed -n 's/:crash\|:timeout//; s/^result [^ ]* [^ ]* [^ ]* //p' games | diff - ours
}

@test "a record that breaks the rules is not scored" {
	referee -s 1 -r 1 @greedy @greedy >game
	try 'sed "s/^points .*/points 5 5/" game | score'
	says 1
	complains illegal
	try 'lines "game eights" "hand 1 KC" "hand 2 3C" "pile 5H" "play kc" | score'
	says 1
	complains 'stdin:5: illegal no-match'
}

@test "a round with unknown cards is not scored" {
	try 'lines "round 1" "hand 1 KC" "meld 1 1 5C 5D 5H" "turn 1 drawn" "discard kc" | score'
	fails_with 'cannot be scored'
}

@test "result lines alone are pointed to standings" {
	try 'referee -g eights --results @random @random | score'
	fails_with standings
}

@test "a record that stops short shows the rounds so far" {
	referee -s 1 @greedy @greedy --names a,b | sed '/^round 3/,$d' >game
	try 'score game'
	assert_success
	assert_line 'Next is round 3: b deals 9 cards each, and a plays first.'
}

@test "memory does not grow with the number of records" {
	! is_sanitized || skip "the memory would be ASan's"
	for games in 300 9000; do
		referee -g eights -s 1 -n $games @random @random |
		    /usr/bin/time -o "peak$games" -f %M score >/dev/null
	done
	(($(<peak9000) < $(<peak300) + 512))
}

@test "the sample night, as a table" {
	try 'score "$EXAMPLES/night.txt"'
	says 0 'Deuces Wild: Christmas Eve' '' \
	    'Round  Ann  Bob  Zoë  Grandma Jo       Cy' \
	    '1      out   45   35          15  skip 45' \
	    '2       15  out   35           5       35' \
	    '3       25   60   15         out       20' \
	    '4       70   10  out          45       15' \
	    '5       15   40   35          20      out' \
	    '6       10   35   50         out       35' \
	    '7      105  110  out         105      115' \
	    'Total  240  300  170         190      265' \
	    'Place    3    5    1           2        4' '' \
	    'Zoë wins with 170 points.'
	no_complaint
}

@test "columns line up with wide and combining names, in any locale" {
	lines '小明: out' $'Zoe\xcc\x88: K' '🎄: 35' >sheet
	for locale in C C.UTF-8 xx_XX; do
		try "env LC_ALL=$locale score sheet | sed -n 3,4p"
		says 0 $'Round  小明  Zoe\xcc\x88  🎄' '1       out   10  35'
	done
}

@test "standings count the games that each name finished" {
	lines 'game deuces' 'round 1 only' 'Ann: out' 'Bob: 30' 'Cy: 15' >monday
	lines 'game deuces' 'round 2 only' 'ANN: 25' 'bob: out' 'Cy: left' \
	    'game deuces' 'round 1' 'Ann: 100' 'Bob: out' >friday
	try 'score monday friday | tail -n 6'
	says 0 'Standings in Deuces Wild' '' \
	    'Player  Games  Wins  Total  Mean' \
	    'Ann         2     1     25  12.5' \
	    'Bob         2     1     30  15.0' \
	    'Cy          1     0     15  15.0'
}

@test "--rank orders the standings by wins or by mean points" {
	lines 'round 1 only' 'Ann: out' 'Bob: 15' 'Cy: 20' >a
	lines 'round 1 only' 'Ann: 100' 'Bob: 15' 'Cy: out' >b
	lines 'round 1 only' 'Ann: out' 'Di: 25' >c
	order() { score -f json "$@" a b c | jq -r '[.standings[].name] | join(" ")'; }
	assert_equal "$(order)" 'Ann Cy Bob Di'
	assert_equal "$(order --rank wins)" 'Ann Cy Bob Di'
	assert_equal "$(order --rank points)" 'Cy Bob Di Ann'
	score --rank points -f html a b c | grep 'By lowest mean points'
	try 'score --rank height a'
	fails_with "--rank takes wins or points, not 'height'"
}

@test "a person has one spelling in every format" {
	lines 'round 1 only' 'Zoë: out' "Pat O'Neil: K" >a
	lines 'round 1 only' $'ZOE\xcc\x88: A' "pat  o’neil: out" >b
	for format in table tsv csv json html; do
		try "score -f $format a b"
		assert_success
		assert_output --partial Zoë
		refute_output --regexp 'ZOE|neil'
		no_complaint
	done
	try 'score -f json a b | jq -c "[.standings[].games]"'
	says 0 '[2,2]'
}

@test "two players of one record stay two, wherever they sit" {
	for names in Sam,sam Sam,Tom; do
		referee -g eights -s 1 -n 6 --names $names @greedy @random |
		    score -f json >"$names"
	done
	assert_equal "$(sed 's/sam/Tom/g' Sam,sam)" "$(<Sam,Tom)"
	try 'jq -c "[.standings[].games]" Sam,sam'
	says 0 '[6,6]'
}

@test "near names get one warning, unless they meet" {
	for pair in 'Grandma/Grandma Jo' 'Grandma Jo/Jo' Zoe/Zoë Jon/John \
	    Brian/Brain Katie/Katia; do
		lines "${pair%/*}: out" 'Ulf: K' >a
		lines "${pair#*/}: out" 'Ulf: K' >b
		try 'score -f tsv a b a b'
		assert_success
		assert_equal "$stderr" "score: warning: '${pair%/*}' and '${pair#*/}' are counted as two players: if they are one, spell the name one way"
		cat a <(echo "${pair#*/}: A") >both
		try 'score a b both'
		no_complaint
	done
	for pair in Tim/Tom Mary/Mark Al/Ali bot1/bot2 Ann/Joanna 小明/小红; do
		lines "${pair%/*}: out" 'Ulf: K' >a
		lines "${pair#*/}: out" 'Ulf: K' >b
		try 'score a b'
		no_complaint
	done
}

@test "the crib has the rounds and points of the house rules" {
	try 'score --crib <&-'
	assert_success
	assert_line '    5     11  1 run of 7 and 1 trip'
	assert_line 'Deuces and aces: 20'
	assert_line 'Eights to kings: 10'
	assert_line 'Threes to sevens: 5'
	assert_equal "$(grep -c '2 runs and 1 trip' <<<"$output")" 1
	try 'score --crib --rule rounds=2 --rule round-2=9:run5 --rule points-A=15'
	assert_line 'The game ends after 2 rounds, and the lowest total wins.'
	assert_line '    2      9  1 run of 5'
	assert_line 'Aces: 15'
	refute_line --regexp '^    3 '
	try 'score --crib -r 4 | grep "^    [0-9]"'
	says 0 '    4     10  3 trips'
}

@test "jokers count only where the rules have them" {
	try 'lines "rule jokers=1" "rule points-joker=33" "Ann: out" "Bob: 43" "Cy: joker + 15" |
	    score -f tsv | cut -f4 | xargs'
	says 0 'points 0 43 48'
	try 'lines "Ann: out" "Bob: K joker" | score'
	fails_with 'stdin:2: there are no jokers in play'
	try 'lines "rule jokers=2" "Ann: out" "Bob: K K JK" | score'
	fails_with "'JK' could be a joker"
	try 'score K K JK'
	says 0 40
	complains 'no jokers are in play'
	try 'score --crib --rule jokers=2'
	assert_line 'Jokers: 50'
}

@test "the house rules' title heads the crib, the games and the standings" {
	lines 'rule title=<Smith> Rummy' 'round 1 only' 'Ann: out' 'Bob: K' >ours
	sed 1d ours >plain
	try 'score --crib ours | sed -n 1p; score ours ours | grep Rummy'
	says 0 '<Smith> Rummy'{,,} 'Standings in <Smith> Rummy'
	try 'score ours plain'
	assert_line 'Standings in Deuces Wild'
	try 'score -f html ours ours; score --crib -f html ours'
	assert_output --partial 'Standings in &lt;Smith&gt; Rummy'
	refute_output --partial '<Smith'
}

@test "where the highest total wins, the crib, chart and standings say so" {
	referee -g eights --rule collect=yes --rule target=100 -s 1 -n 9 \
	    @greedy @random @random >games
	try 'score --rank points -f json games | jq "[.standings[].mean] | . == (unique | reverse)"'
	says 0 true
	try 'score -f html games'
	assert_output --partial 'highest is best'
	refute_output --partial lowest
	try 'score --crib games'
	assert_line --partial 'the other hands, and the highest total'
}

@test "the crib of eights has points only if they count" {
	try 'score --crib -g eights --players Ann,Bob,Cy'
	assert_line 'Play with 1 deck, and deal each player 5 cards.'
	refute_output --partial 'Eights: 50'
	try 'score --crib -g eights --rule target=150'
	assert_output --partial '7 cards (5 for'
	assert_line 'Rounds go on until a total reaches 150.'
	assert_line 'Eights: 50'
	assert_line 'Deuces to sevens and nines: face value'
}

@test "the crib takes a sheet's last rules and its players" {
	lines 'game eights' 'Al: out' 'Di: skip' 'game deuces' 'rule points-2=50' \
	    'players Ann, <b>Bob' >sheet
	try 'score --crib sheet'
	assert_line 'Deuces: 50'
	try 'score --crib -f html - <sheet'
	assert_output --partial '&lt;b&gt;Bob'
	refute_output --partial '<b>'
	try 'score --crib -f html --players "Grandma Jo, Cy" sheet'
	assert_output --partial '<bdi>Grandma Jo</bdi>'
	refute_output --partial Bob
}

@test "the crib refuses what it cannot use" {
	try 'score --crib -f json'
	fails_with 'table and html'
	try 'score --crib --keep sheet'
	fails_with 'type rules'
	try 'score --crib --players Ann,,Bob'
	fails_with '--players: a name is missing'
	try 'echo K K | score --crib -'
	fails_with 'not hands'
}

@test "CSV quotes names, and lets none be a formula" {
	lines '=1+1: out' 'a, "b": K' '@x: 5' '-y: 5' '+z: 5' >sheet
	try 'score --format csv sheet'
	says 0 game,round,player,points,total "1,1,'=1+1,0,0" \
	    '1,1,"a, ""b""",10,10' "1,1,'@x,5,5" "1,1,'-y,5,5" "1,1,'+z,5,5"
}

@test "JSON holds the rounds, the next deal and the standings" {
	lines 'a"\b: out' 'Bob: K' 'Cy: left' >sheet
	try 'score -f json sheet | jq -c ".games[0] | .players[], .rounds[], .next"'
	says 0 '{"name":"a\"\\b","total":0,"outs":1,"place":1}' \
	    '{"name":"Bob","total":10,"outs":0,"place":2}' \
	    '{"name":"Cy","total":0,"outs":0,"place":null}' \
	    '{"round":1,"out":"a\"\\b","points":[0,10,null],"totals":[0,10,null]}' \
	    '{"round":2,"cards":8,"dealer":"a\"\\b","contract":"1 run and 1 trip"}'
	try 'score -f json "$EXAMPLES"/night.{txt,csv} | jq -c ".standings[0]"'
	says 0 '{"game":"deuces","name":"Zoë","games":2,"wins":2,"total":340,"mean":170}'
	try 'score -f json </dev/null | jq -c .'
	says 0 '{"games":[],"standings":[]}'
}

@test "HTML is one page with a chart, in which names are text" {
	lines 'game deuces <i>night</i>' '<script>x</script>: out' 'A&"B: K' >sheet
	score -f html sheet "$EXAMPLES/night.txt" >page
	grep -q '&lt;script&gt;x&lt;/script&gt;' page
	grep -q 'A&amp;&quot;B' page
	run ! grep -E '<script|<i>|src=|href=|url\(' page
	assert_equal "$(grep -c '^<polyline' page)" 7
	assert_equal "$(grep -c '</html>' page)" 1
}

@test "the page starts with the standings, and numbers games of one date" {
	lines 'game deuces 2026-12-24' 'round 1 only' 'Ann: K' 'Bob: out' >sheet
	try 'score -f html sheet sheet | sed -n "/<h2>/s/<[^>]*>//gp"'
	says 0 'Standings in Deuces Wild' 'Deuces Wild: 2026-12-24 (game 1)' \
	    'Deuces Wild: 2026-12-24 (game 2)'
	try 'score -f html sheet | sed -n "/<h2>\|leads/s/<[^>]*>/ /gp" | xargs'
	says 0 'Standings Bob 1 0 Deuces Wild: 2026-12-24'
}

@test "no escape sequence comes through, in output or in messages" {
	lines $'game deuces \e[2J' $'A\e]0;x\a: out' $'B\xc2\x9b1m: K' >sheet
	lines 'round 1' 'A: out' $'B: \e[31m' >bad
	for format in table tsv csv json html; do
		score -f $format sheet
	done >all
	score bad 2>>all || true
	run ! grep -e $'\e' -e $'\a' -e $'\xc2\x9b' all
	grep -q 'A?]0;x?' all
}

@test "hands and games do not mix in one document" {
	echo 'K K' >hand
	try 'score -f json hand "$EXAMPLES/night.txt"'
	fails_with 'score them apart'
}

@test "bad usage and failed output are status 2" {
	try 'score --format xml A'
	fails_with "no format 'xml'"
	try 'score "$EXAMPLES/night.txt" nowhere.txt'
	fails_with 'nowhere.txt: No such file'
	try 'score A >/dev/full'
	fails_with 'No space left'
	try 'score --keep sheet A K'
	fails_with '--keep takes one file'
}
