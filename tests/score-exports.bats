#!/usr/bin/env bats
# score: sheets as spreadsheets export them.
# shellcheck disable=SC2016,SC2154 # commands are quoted; bats sets $stderr

load common

# Scores these rows, and leaves "round player points" for each in $output.
grid() {
	lines "$@" >grid
	try 'score -f tsv grid | tail -n +2 | cut -f 2-4 | tr "\t\n" " /"'
}

# Scores these rows, and leaves each game's "player total" pairs in $output.
totals() {
	lines "$@" >grid
	try "score ${options-} -f json grid |
	    jq -r '.games[] | [.players[] | .name, .total] | join(\" \")'"
}

# The last command wrote this text, in its only line of standard error.
notes_once() {
	complains "$1"
	assert_equal "${#stderr_lines[@]}" 1
}

# These rows hold the two rounds that most tests here use.
same() {
	grid "$@"
	says 0 '1 Ann 0/1 Bob 45/2 Ann 15/2 Bob 0/'
}

@test "the sample's export gives the typed night's scores" {
	try 'diff <(score -f tsv "$EXAMPLES/night.txt") <(score -f tsv "$EXAMPLES/night.csv")'
	says 0
	no_complaint
}

@test "separators, quotes and numbers" {
	same Hand,Ann,Bob 1,0,45 2,15,0
	same $'Hand\tAnn\tBob' $'1\tout\t45' $'2\tK, 7\t-'
	same 'Hand;Ann;Bob' '1;0,0;45,00' '2;K,7;0'
	same '"Round","Ann","Bob"' '"1.0","0.0","45.0"' '"2.0", "K, 7" ,"0"'
	same 'Hand,Ann,Bob' '1,0,"K K' '7 2"' 2,15,0
	same 'sep=;' 'Hand;Ann;Bob;;' '1;0;45;;' '2;15;0;;'
}

@test "titles, empty rows and footers are passed over" {
	same 'Game night;;' ';;' 'Hand;Ann;Bob' '1;0;45' '2;"K 7";0' 'Total;15;45'
	for title in 'Christmas 2026' 'Scores: the lake' 'Night,25 Dec 2026' \
	    '"Us, again"' 'Deuces Wild,,' '# exported' 'Rounds,7' 'Results'; do
		same "$title" '' Hand,Ann,Bob ,, 1,0,45 2,15,0 3,, 'Printed today'
		same "$title" Ann,Bob 0,45 15,0
		same "$title" Name,1,2 Ann,0,15 Bob,45,0
	done
	same Game,1 Notes,Hand,Ann,Bob fun,1,0,45 ,2,15,0
	grid Hand,1,Total Ann,0,0 Bob,45,45 'Printed today'
	says 0 '1 Ann 0/1 Bob 45/'
	same ,,, ,Hand,Ann,Bob ,,-,- ,1,0,45 ,2,15,0
}

@test "the rounds' column is found wherever it stands" {
	same Ann,Bob,Round 0,45,1 15,0,2 15,45,Total
	same 'Ann,Hand #,Bob' 0,1st,45 15,2nd,0
	same '#,Ann,Bob' 1,0,45 2,15,0
	same 'Hand,Ann,Bob' '#1,0,45' '#not, this' '#2,15,0'
	same ,Ann,Bob 'Round 1,0,45' 'Round 2,15,0'
	same Runde,Ann,Bob 1,0,45 2,15,0 Summe,15,45
	same ,Hand,Ann,Bob 0,1,0,45 1,2,15,0
	same Hand,Ann,Bob ,0,45 ,15,0 Total,15,45
}

@test "players may go down the side" {
	same Player,1,2,Total Ann,0,15,15 Bob,45,0,45
	same ',Round 1,Round 2,Round 3' Ann,0,15, Bob,45,0,
	same $'Hand\t1\t2' $'Ann\t0\t15' $'Bob\t45\t0'
	same $'Players\t1\t2' $'Ann\t0\t15' $'Bob\t45\t0'
	same R1,R2,Name 0,15,Ann 45,0,Bob
	same Ann,0,15 Bob,45,0
	same Name,1,2 Ann,0,15 Bob,45,0 Total,45,15
}

@test "notes are skipped, with a warning" {
	same Date,Hand,Cards,Ann,Bob,Mood,Dealer \
	    '46381,1,7,0,45,tense,Jack' '46381,2,8,15,0,,Ann'
	for column in Cards Mood Dealer; do
		complains "grid:1: warning: the column '$column' is taken as notes"
	done
	same Name,1,2,Notes Ann,0,15,tired Bob,45,0, 'Dealer,Bob,Ann,'
	complains "the column 'Notes'"
	complains "the row 'Dealer'"
	same Hand,Ann,Bob 1,0,45 2,15,0 Average,7.5,22.5
	complains "grid:4: warning: the row 'Average'"
}

@test "players may be named like cards" {
	grid Jack,Ann,K 0,45,7
	says 0 '1 Jack 0/1 Ann 45/1 K 5/'
	grid Hand,Jack,Ace 1,0,45
	says 0 '1 Jack 0/1 Ace 45/'
}

@test "totals are checked, and never added in" {
	same Hand,Ann,Bob,Total 1,0,45,45 Subtotal,0,45, 2,15,0,15 TOTAL:,15,45,60
	same Hand,Ann,Bob 1,0,45 2,15,0 ,15,45
	same Ann,Bob 0,45 15,0 15,45
	same Hand,Ann,Bob 1,0,45 2,15,0 3,20, Total,35,45
	grid Hand,Ann,Bob 1,0,45 2,15,0 Total,15,50
	fails_with "grid:4: Bob's total is given as '50', but the rounds add up to 45"
	grid Name,1,2,Total Ann,0,15,20 Bob,45,0,45
	fails_with "grid:2: Ann's total"
	grid Hand,Ann,Bob,Total 1,0,45,50
	fails_with "round 1's total"
	grid Hand,Ann,Bob 1,0,45 2,15,0 ,15,50
	fails_with 'have no round'
}

@test "skip, left and unfinished rounds work in cells" {
	grid Hand,A,B,C 1,skip,0,45 2,5,0,left 3,0,5, 4,0,5,- 5,10,,
	says 0 '1 A 45/1 B 0/1 C 45/2 A 5/2 B 0/3 A 0/3 B 5/4 A 0/4 B 5/'
}

@test "game and rule rows are obeyed" {
	grid 'game eights,,' 'rule penalty=yes,,' Hand,A,B 1,out,8S \
	    'game deuces,,' Hand,A,B 1,8S,out
	says 0 '1 A 0/1 B 50/1 A 10/1 B 0/'
	lines 'Crazy Eights' Game,A,B,C 1,out,, 2,,out, 3,out,, >grid
	try 'score grid'
	assert_line 'Wins     2    1  0'
}

@test "a cell that cannot be read is never skipped" {
	for cell in 1H n/a '#DIV/0!' 77 '"4'; do
		grid Hand,Ann,Bob 1,0,45 "2,$cell,0"
		fails_with grid:3:
	done
	grid Hand,Ann,Bob,Cy '1,0,45,$5' '2,15,0,1.5E+01'
	fails_with grid:2:
	grid Hand,Ann,Bob 1,,45 2,15,0
	fails_with 'grid:2: round 1 has nothing for Ann'
	grid Hand,Ann,Bob 1,0,K,7
	fails_with "grid:2: '7' is under no player's name"
	grid Hand,Ann,Bob 1,0,45 '#REF!,15,0'
	fails_with "grid:3: '#REF!' is not a round"
	grid Hand,Ann,Bob 1,0,45 too,15,0
	fails_with "grid:3: 'too' is not a round"
}

@test "shapes that are not sheets are explained" {
	for first in 1,0,45 1,out,K 'Round 1,out,K'; do
		grid "$first" 2,K,out 3,out,A
		fails_with 'grid:1: found no heading'
	done
	grid 1,0,45 Hand,Ann,Bob 2,15,0
	fails_with 'grid:1: found no heading'
	grid Hand,Ann,Bob 1,0,K 'rule points-K=25,,'
	fails_with 'grid:3: put the rule above'
	grid Hand,Ann,Ann 1,0,45
	fails_with 'two players are called'
}

@test "Excel's encodings give the same names" {
	night=$EXAMPLES/night.csv
	sed 's/$/\r/; s/,/;/g' "$night" | iconv -f UTF-8 -t WINDOWS-1252 >ansi
	sed 's/$/\r/; s/,/\t/g' "$night" | iconv -f UTF-8 -t UTF-16 >unicode
	{ printf '\xef\xbb\xbf'; cat "$night"; } >marked
	for file in ansi unicode marked; do
		diff <(score "$night") <(score $file 2>&1)
	done
	grid $'Hand,O\x92Neil,\x8aime' 1,0,5
	says 0 "1 O’Neil 0/1 Šime 5/"
}

@test "empty rows are free, and the rest is limited" {
	{ cat "$EXAMPLES/night.csv"; awk 'BEGIN { while (n++ < 300000) print ",,,,," }'; } >long
	try 'score long | tail -n 1'
	says 0 'Zoë wins with 170 points.'
	try '{ echo Hand,A,B; seq -f %g,0,5 1000; } | score'
	fails_with 'limit of 1000 rows'
	try '{ echo Hand,A,B; seq -f %g,0,5 200000; } >big; score big'
	fails_with 'limit of 1 MiB'
}

@test "a quoted cell may hold line ends, # and what looks like entries" {
	totals Round,Ann,Bob,Notes 1,0,45, '2,15,0,"close' '#lucky"' 3,90,0, \
	    '4,0,5,"wow' 'Ann: out' 'Bob: 5' 'Cy: 5' 'Di: 5' '#sweep"'
	says 0 'Ann 105 Bob 50'
	same Notes,Round,Ann,Bob ,1,0,45 '# a, "comment' '#lucky,2,15,0'
	same Round,Ann,Bob,Notes '1,0,45,"Lucky" Ann' '2,15,0,a 5" pile'
	same Time,Round,Ann,Bob 20:01,1,0,45 20:21,2,15,0
	same When,Ann,Bob 20:01,0,45 '8:21 pm,15,0'
}

@test "running totals are read as such where only they fit" {
	totals Round,Ann,Bob 1,0,90 2,0,100 3,15,100 4,35,100 5,65,100 6,110,100 7,160,100
	says 0 'Ann 160 Bob 100'
	notes_once 'running totals'
	totals Round,Ann,Bob 1,0,20 2,0,45
	says 0 'Ann 0 Bob 65'
	options='--cells totals' totals Round,Ann,Bob 1,0,20 2,0,45
	says 0 'Ann 0 Bob 45'
	no_complaint
	totals Round,Ann,Bob 1,0,90 2,0,100 3,15,100 4,35,100 5,30,100
	fails_with 'grid:4: nobody is out'
	complains 'as running totals, on line 6 Ann cannot score -5 points'
	options='--cells totals' totals Round,Ann,Bob 1,0,90 2,0,80
	fails_with 'grid:3: Bob cannot score -10 points'
}

@test "a score may have its running total beside it, which is checked" {
	same ,Ann,,Bob, Round,Score,Total,Score,Total 1,0,0,45,45 2,15,15,0,45
	no_complaint
	same Round,Ann,,Bob, ,Hand,Total,Hand,Total 1,0,0,45,45 2,15,15,0,45
	same ,Ann,,Bob, Round,Total,Score,Total,Score 1,0,0,45,45 2,15,15,45,0
	same 'Round,Ann,Ann Total,Bob,Bob Total' 1,0,0,45,45 2,15,15,0,45
	same Round,Ann,,Bob, 1,0,0,45,45 2,15,15,0,45
	same Round,Ann,Bob ,pts,pts 1,0,45 2,15,0
	grid Round,Ann,Total,Bob,Total 1,0,0,45,45 2,15,15,0,50
	fails_with "grid:3: round 2's total is given as '50'"
}

@test "a column of small numbers is no player" {
	same Round,Wild,Ann,Bob 1,3,0,45 2,4,15,0
	notes_once "'Wild'"
	same Round,Trumps,Ann,Bob 1,3,0,45 2,4,15,0
	notes_once --players
	same 'Round,Ann,Ann Buys,Bob,Bob Buys' 1,0,2,45,3 2,15,3,0,0
	totals Round,Ann,Bob,Extra 1,0,45,0 2,15,0,3 3,0,5,1
	says 0 'Ann 15 Bob 50'
	totals Round,Ann,Bob,Cy '1,0,K 7,3' 2,15,0,4
	says 0 'Ann 15 Bob 15 Cy 10'
}

@test "--players names the players" {
	options='--players ann,Bob' totals Round,Kitty,Ann,Bob 1,50,0,45 2,75,25,0
	says 0 'Ann 25 Bob 45'
	no_complaint
	options='--players "Ann, Wild"' totals Round,Wild,Ann 1,0,45 2,25,0
	says 0 'Wild 25 Ann 45'
	options='--players Ann,Rob' totals Round,Ann,Bob 1,0,45
	fails_with "'Rob', who is not on the sheet"
	try 'score --players Ann,Bob "$EXAMPLES/night.txt"'
	notes_once 'not a spreadsheet'
}

@test "bare numbers are cards, with one warning, unless --cells says" {
	local sheet=('Round,Ann,Bob,Cy' '1,0,2,9' '2,7,0,3' '3,8,4,0')

	totals "${sheet[@]}"
	says 0 'Ann 15 Bob 25 Cy 15'
	notes_once '--cells points'
	options='--cells points' totals "${sheet[@]}" 4,77,0,1
	says 0 'Ann 92 Bob 6 Cy 13'
	no_complaint
	options='--cells cards' totals "${sheet[@]}" 4,55,0,K
	says 0 'Ann 25 Bob 25 Cy 25'
	no_complaint
	options='-g eights --rule penalty=yes' totals Round,Ann,Bob,Cy 1,0,23,8 2,17,0,3 3,1,34,0
	says 0 'Ann 18 Bob 57 Cy 11'
	no_complaint
	try 'score --cells pints grid'
	fails_with "not 'pints'"
}

@test "wins may be marked" {
	lines Ann,Bob 1,0 1,0 1,0 0,1 >grid
	try 'score -g eights grid'
	fails_with 'Bob leads with 3 (--cells points); as wins, Ann leads with 3 (--cells wins)'
	try 'score -g eights --cells points grid | tail -n 1'
	says 0 'Bob leads with 3 wins.'
	try 'score -g eights --cells wins grid | tail -n 1'
	says 0 'Ann leads with 3 wins.'
	no_complaint
	for rows in '0,1,0 0,0,1 0,1,0'  ',1, ,,1 ,1,' '0,1,0 0,1,1 0,2,1'; do
		try "lines Ann,Bob,Cy $rows | score -g eights | tail -n 1"
		says 0 'Bob leads with 2 wins.'
	done
	try 'lines Round,Ann,Bob 1,,x 2,x, 3,,X | score -g eights | tail -n 1'
	says 0 'Bob leads with 2 wins.'
	try 'score --cells wins grid'
	fails_with 'a game without points'
}

@test "rounds may go by contract or cards dealt, and totals may come first" {
	same Round,Ann,Bob '2 sets,0,45' '1 set 1 run,15,0'
	no_complaint
	same ,Ann,Bob '2 trips,0,45' '1 run and 1 trip,15,0'
	same ',2 sets,1 set 1 run' Ann,0,15 Bob,45,0
	same ,Ann,Bob 7,0,45 8,15,0
	same Round,Ann,Bob 7,0,45 8,15,0
	same Player,7,8 Ann,0,15 Bob,45,0
	same Player,Total,1,2 Ann,15,0,15 Bob,45,45,0
	same Round,Ann,Bob Total,15,45 1,0,45 2,15,0
	grid Round,Ann,Bob Total,15,50 1,0,45 2,15,0
	fails_with "grid:2: Bob's total"
}

@test "rounds filled with 0 are unplayed" {
	same Round,Ann,Bob 1,0,45 2,15,0 3,0,0 4,0,0 Total,15,45
	notes_once 'not yet played'
}

@test "unplayed contracts stay with their game, whatever notes they have" {
	totals ,Ann,Bob,Notes '2 sets,0,45,' '1 set 1 run,,,' '2 runs,,,final hand' \
	    '3 sets,,,close' 'Game 2' ,Ann,Bob,Notes '2 sets,15,0,'
	says 0 'Ann 0 Bob 45' 'Ann 15 Bob 0'
}

@test "spaces may part the columns, if every row has them all" {
	same 'Ann Bob' '0 45' '15 0'
	same 'game deuces' '   Ann Bob' '1 out 45' '2 15 -' 'Total 15 45'
	same 'Hand 1 2' 'Ann 0 15' 'Bob 45 0'
	totals 'Round    Grandma Jo  Bob' 'Round 1  0           45'
	says 0 'Grandma Jo 0 Bob 45'
	totals 'Grandma Jo Bob' '0 45' '15 0'
	fails_with 'put commas between'
}

@test "a sheet may hold several games" {
	totals Game,Round,Ann,Bob,Cy 1,1,0,45, ,2,25,0, 2,1,60,0,5 2,2,0,10,5
	says 0 'Ann 25 Bob 45' 'Ann 60 Bob 10 Cy 10'
	totals Round,Ann,Bob 1,0,45 Round,Ann,Cy 1,5,0
	says 0 'Ann 0 Bob 45' 'Ann 5 Cy 0'
	totals Game,Player,1,2 1,Ann,0,25 1,Bob,45,0 2,Ann,5,0 2,Bob,0,10
	says 0 'Ann 25 Bob 45' 'Ann 5 Bob 10'
}

@test "a row for each whole game is refused" {
	totals 'Date,Number of rounds,Ann,Bob,Cy' 2026-01-10,7,180,260,390 2026-01-03,7,310,160,290
	fails_with 'grid:2: nobody is out'
	totals Game,Ann,Bob 1,180,260 2,310,160 Total,490,420
	fails_with 'not a whole game'
	totals Round,Ann,Bob 1,0,45 2,30,20 3,15,0
	says 0 'Ann 45 Bob 65'
	notes_once 'taken as blocked'
}

@test "there may be a row for each player and round" {
	same Round,Player,Points 1,Ann,0 1,Bob,45 2,Ann,15 2,Bob,0
	no_complaint
	same Name,Hand,Score Ann,1,0 Ann,2,15 Bob,1,45 Bob,2,0
	same Player,Score Ann,out Bob,45 Ann,15 Bob,out
	grid Round,Player,Points 1,Ann,0 1,Bob,45 1,Ann,15
	fails_with 'grid:4: each row needs a player'
}

@test "csv, tsv and spreadsheet read back" {
	lines 'game deuces At home, "again"' '=A1: out' 'Total: K' '"Red" Al: skip' \
	    '=A1: 5' 'Total: out' '"Red" Al: left' '=A1: out' 'Total: A' \
	    game '1: out' '2: K' >sheet
	score -f tsv sheet "$EXAMPLES/night.txt" >scores
	for format in csv tsv spreadsheet; do
		try "score -f $format sheet \"\$EXAMPLES/night.txt\" | score -f tsv | diff scores -"
		says 0
		no_complaint
	done
}

@test "-f spreadsheet keeps the game, its rules and its state" {
	try "lines 'Zoë: out' '@Bob: 45' | score -f spreadsheet"
	says 0 $'\xef\xbb\xbf'"Round,Zoë,'@Bob" 1,0,45 Total,0,45
	lines 'game eights' 'players A, B, C' 'round 1' 'A: out' 'round 2' 'A: K' 'B: K' 'C: K' \
	    'round 3' 'C: out' 'game eights' 'rule target=100' 'A: out' 'B: =8' 'C: K' 'C: left' \
	    'game deuces' 'round 3 only' 'A: out' 'B: K' 'game' 'A: out' 'B: K' end \
	    'game' 'A: out' 'B: K' 'A: 5' >sheet
	try 'diff <(score -f json sheet) <(score -f spreadsheet sheet | score -f json)'
	says 0
	try "lines 'A: out' 'B: K' | score -g eights -f csv | score -g eights"
	fails_with 'does not show who won'
}

@test "an empty file is said to be empty" {
	lines '' ,,, >grid
	try 'score grid'
	says 0
	notes_once 'is empty'
}

@test "made-up games read rightly in every layout and disguise" {
	"$BUILD/tests/unit/spreadsheets"
}

@test "columns that only rise may be running totals" {
	for out in - out 0; do
		rows=("Round,Mum,Dad,Tom" "1,$out,45,30" "2,25,$out,50" "3,60,65,$out" "4,$out,80,75")
		options='' totals "${rows[@]}"
		fails_with 'as running totals, Mum leads with 60 (--cells totals)'
		options='--cells points' totals "${rows[@]}"
		says 0 'Mum 85 Dad 190 Tom 155'
		options='--cells totals' totals "${rows[@]}"
		says 0 'Mum 60 Dad 80 Tom 75'
	done
}

@test "a column that is never out does not lead on a guess" {
	for heading in Trump Minutes; do
		totals "Round,Mum,Dad,Tom,$heading" 1,0,45,30,10 2,25,0,20,15 3,35,20,0,10
		says 0 'Mum 60 Dad 65 Tom 50'
		notes_once --players
	done
	totals Round,Mum,Dad,Tom,Tea 1,0,45,30,10 2,25,0,20,15 3,35,20,0,10
	fails_with "'Tea' is never out"
	complains "it is notes (--players 'Mum,Dad,Tom')"
	totals Round,Mum,Trump 1,0,45 2,25,0
	says 0 'Mum 25 Trump 45'
	no_complaint
}

@test "a miscounted last row of totals is refused without its label" {
	totals Mum,Dad,Tom 0,45,30 25,0,20 35,20,0 60,55,50
	notes_once "Dad's total is given as '55', but the rounds add up to 65"
}

@test "a title that names a set of rules points to --rules" {
	totals 'Shanghai night' Round,Mum,Dad 1,0,45 2,25,0
	says 0 'Mum 25 Dad 45'
	notes_once '--rules shanghai'
	options='' totals Liverpool Round,Ann,Bob,Cy 1,0,7,25 2,8,0,10 3,9,2,0
	fails_with 'Bob leads with 9 (--rules liverpool)'
	complains 'Ann leads with 20 (--game deuces)'
	options='--game deuces' totals Liverpool Round,Ann,Bob,Cy 1,0,7,25 2,8,0,10 3,9,2,0
	says 0 'Ann 20 Bob 25 Cy 35'
	options='--rules shanghai' totals Shanghai Round,Mum,Dad 1,0,45 2,25,0
	no_complaint
	options='--rules shanghai' totals Liverpool Round,Mum,Dad 1,0,45 2,25,0
	notes_once '--rules liverpool'
	totals Liverpool Round,Mum,Dad 1,0,47 2,25,0
	complains 'in the title, give --rules liverpool'
}

@test "a blank in each round is the player who went out" {
	for options in '' '--cells points'; do
		totals Round,Mum,Dad,Tom 1,,45,30 2,25,,20 Total,25,45,50
		says 0 'Mum 25 Dad 45 Tom 50'
		notes_once 'taken as going out'
	done
	totals Round,Mum,Dad,Tom 1,0,45,30 2,25,,20
	says 0 'Mum 0 Dad 45 Tom 30'
	totals Round,Mum,Dad,Tom 1,0,45,30 2,25,,20 3,5,5,0
	complains 'round 2 has nothing for Dad'
}

@test "a second game may keep the first one's headings" {
	totals Round,Mum,Dad 1,0,45 2,25,0 'Game 2' 1,15,0
	says 0 $'Mum 25 Dad 45\nMum 15 Dad 0'
}

@test "a row of penalties is told of Adjust" {
	for heading in Penalty Bonus Oops; do
		totals Round,Mum,Dad 1,0,45 "$heading,,25" 2,25,0
		complains Adjust
	done
}

@test "where points and running totals both fit, only a short sheet with one leader is points" {
	totals Round,Ann,Bob,Cy 1,50,-,20 2,55,20,- 3,-,70,65
	says 2
	assert_equal "$stderr" 'score: grid:1: the cells fit the game in 2 ways: as points, Cy leads with 85 (--cells points); as running totals, Ann leads with 55 (--cells totals)'
	totals Round,Ann,Bob,Cy 1,-,45,30 2,25,-,50
	says 0 'Ann 25 Bob 45 Cy 80'
	no_complaint
	totals Round,Ann,Bob 1,0,45 2,20,45
	fails_with '--cells totals'
}

@test "the games of one sheet share a meaning" {
	totals Round,Ann,Bob 1,0,45 2,20,45 3,30,45 4,30,60 1,0,10 2,0,25
	says 0 'Ann 30 Bob 60' 'Ann 0 Bob 25'
}

@test "at a terminal, a sheet with two readings is asked about" {
	lines Round,Ann,Bob,Cy 1,50,-,20 2,55,20,- 3,-,70,65 >grid
	try "lines 7 2 | script -qec 'score grid >scores' /dev/null"
	assert_success
	assert_output --partial '2. as running totals, Ann leads with 55 (--cells totals)'
	assert_output --partial 'Type a number from 1 to 2.'
	grep -qx 'Ann leads with 55 points.' scores
}

@test "a row may count a night's wins" {
	lines Ann,Bob,Cy 3,0,1 0,2,2 0,1,4 >grid
	try 'score -g eights grid'
	fails_with 'as wins, Cy leads with 7 (--cells wins)'
	try 'score -g eights --cells wins grid | tail -n 1'
	says 0 'Cy leads with 7 wins.'
}

@test "a good round is a round, and totals settle a blank" {
	totals Ann,Bob 0,10 0,15 0,25 40,0
	says 0 'Ann 40 Bob 50'
	totals Round,Ann,Bob,Cy 1,0,45,30 2,15,0,35 3,25,60, Total,40,105,65
	says 0 'Ann 40 Bob 105 Cy 65'
	totals Round,Ann,Bob,Cy 1,0,45,30 2,15,0,35 3,25,60, Total,15,45,65
	says 0 'Ann 15 Bob 45 Cy 65'
}

@test "rounds that start again part games, and so do dates without rounds" {
	for heading in game_id,hand_number,name,score g,h,name,score; do
		totals $heading 1,1,Ann,0 1,1,Bob,45 1,2,Ann,25 1,2,Bob,0 2,1,Ann,30 2,1,Bob,0
		says 0 'Ann 25 Bob 45' 'Ann 30 Bob 0'
	done
	for heading in Round Kierros ''; do
		totals "$heading,Ann,Bob" 1,0,45 2,25,0 1,30,0 Total,55,45
		says 0 'Ann 25 Bob 45' 'Ann 30 Bob 0'
	done
	for dates in 2026-01-03/2026-02-07 '3 Jan/7 Feb' 3.1.26/7.2.26 \
	    '2026-01-03 20:00/2026-02-07 20:00'; do
		totals When,Ann,Bob "${dates%/*},0,45" ,25,0 "${dates#*/},30,0"
		says 0 'Ann 25 Bob 45' 'Ann 30 Bob 0'
	done
	totals Ann,Bob 1/3/2026 0,45 25,0 2/7/2026 30,0
	says 0 'Ann 25 Bob 45' 'Ann 30 Bob 0'
	same Date,Round,Ann,Bob 2026-01-03,1,0,45 2026-02-07,2,15,0
	same When,Ann,Bob '2026-01-03 23:50,0,45' '2026-01-04 00:10,15,0'
	totals Round,Ann,Bob 1,0,45 2,25,0 2,30,0
	fails_with 'grid:4: round 2 is on line 3 already'
}

@test "a column that is worked out from the others is no player" {
	totals Round,Ann,Bob,Diff 1,0,45,45 2,40,0,40 3,10,0,10
	says 0 'Ann 50 Bob 45'
	totals Round,Ann,Bob,Ero 1,0,45,45 2,40,0,40 3,10,0,10
	fails_with "'Ero' could be worked out from the other columns"
	totals Round,Ann,Bob,Ero 1,0,45,45 2,40,0,40 3,10,0,10 4,0,5,5 5,20,0,20
	says 0 'Ann 70 Bob 50'
	same Round,Ann,Bob,Ann,Bob 1,0,45,0,45 2,15,0,15,45
	same 'Round,Ann,Bob,Total Bob,Total Ann' 1,0,45,45,0 2,15,0,45,15
}

@test "ordinary sheets need no option" {
	same Round,Ann,Bob 1,X,45 2,15,x
	same '| Round | Ann | Bob |' '|---|:-:|--:|' '| 1 | 0 | 45 |' '| 2 | 15 | 0 |' \
	    '| **Total** | **15** | **45** |'
	same +---+---+ '|Ann|Bob|' +===+===+ '|0|45|' '|15|0|' +---+---+
	same Round,Ann,Bob 2,15,0 1,0,45
	same Player,2,1 Ann,15,0 Bob,0,45
	same 'Cards dealt #,Ann,Bob' 7,0,45 8,15,0
	same Round,Ann,Bob '1 - two trips,0,45' '2 - run and trip,15,0'
	same "Round,Ann's points,Bob Score" '1,0,45 pts' 2,15,0
	for total in '"1,100"' 1.100 '1 100' '"1,100.00"'; do
		totals Round,Ann,Bob 1,0,600 2,0,500 3,25,0 "Total,25,$total"
		says 0 'Ann 25 Bob 1100'
	done
	try "lines '# Crazy Eights' '' '|Ann|Bob|' '|-|-|' '|x||' '|x||' | score | tail -n 1"
	says 0 'Ann leads with 2 wins.'
}

@test "blank cells stand before a late arrival and after a leaver" {
	totals Round,Ann,Bob,Cy 1,0,45, 2,15,0,5 Total,15,45,50
	says 0 'Ann 15 Bob 45 Cy 50'
	lines Round,Ann,Bob,Cy 1,0,45,5 2,15,0, 3,0,20, >grid
	try 'score -f json grid | jq -c "[.games[0].players[].place]"'
	says 0 '[1,2,null]'
	options='--rules eights-to-100' totals Ann,Bob,Cy 0,58, 55,0, 3,4,0
	says 0 'Ann 58 Bob 62 Cy 58'
}

@test "names both ways are not guessed at" {
	totals ,Opening,Middle Ann,0,15 Bob,45,0
	fails_with 'head the first column Round, or Player'
	same Player,Opening,Middle Ann,0,15 Bob,45,0
	same Round,Ann,Bob Opening,0,45 Middle,15,0
}

@test "score's CSV is not read by a game that ranks it the other way" {
	for more in '# two players' 'Cy: 10'; do
		lines 'game eights' 'rule collect=yes' 'Ann: out' 'Bob: 45' "$more" >sheet
		try 'score -f csv sheet | score'
		fails_with "collected by each round's winner"
		try 'score -f csv sheet | score -g eights --rule collect=yes | grep -o "^... wins"'
		says 0 'Ann wins'
	done
}

@test "a spreadsheet keeps a loss by fault, and a round that stands alone" {
	lines 'Round,a,b' 'Round 1 only,0,45' Fault,illegal, Total,0,45 >grid
	try 'score -f json grid | jq -c "[.games[0].players[] | .place, .fault]"'
	says 0 '[2,"illegal",1,null]'
	try 'diff <(score grid) <(score -f spreadsheet grid | score)'
	says 0
	try "referee -s 1 -r 1 --rule round-2=30:trip+trip @greedy @greedy @greedy @greedy |
	    score -f spreadsheet | score | grep -c ' wins'"
	says 0 1
}

@test "a stated total that is not the printed one never passes in silence" {
	for blank in '' -; do
		totals Round,Ann,Bob,Cy "1,0,45,$blank" 2,15,0,5 Total,15,45,5
		fails_with "grid:4: Cy's total is given as 5, but is 50"
		complains 'write absent in each empty cell'
	done
	totals 'Round,Ann,Bob,Cy,Cy Total' 1,0,45,, 2,15,0,5,5
	fails_with "Cy's total is given as 5, but is 50"
	totals Round,Ann,Bob,Cy 1,0,45,absent 2,15,0,5 Total,15,45,5
	says 0 'Ann 15 Bob 45 Cy 5'
	no_complaint
	totals Round,Ann,Bob,Cy 1,0,45,skip 2,15,0,5 Total,15,45,5
	says 0 'Ann 15 Bob 45 Cy 50'
	notes_once 'counts as 50, with the points for each skip'
	totals Round,Ann,Bob,Cy 1,0,45,30 2,15,, Total,15,45,30
	says 0 'Ann 0 Bob 45 Cy 30'
	notes_once 'counts as 0, without the unfinished round'
}

@test "a first date starts a game, after rounds that have no number" {
	totals Ann,Bob,Cy 0,45,30 15,0,35 2026-03-08,, 90,0,55 0,5,15
	says 0 'Ann 15 Bob 45 Cy 65' 'Ann 90 Bob 5 Cy 70'
}

@test "rounds without numbers are not joined across an empty row or totals" {
	local first=('Ann,Bob,Cy' '0,45,30' '15,0,35') second=('90,0,55' '0,5,15')

	for between in '' ',,' 15,45,65 $'15,45,65\n,,'; do
		totals "${first[@]}" "$between" "${second[@]}"
		fails_with 'another game may start here'
		totals "${first[@]}" "$between" Game "${second[@]}" 90,5,70
		says 0 'Ann 15 Bob 45 Cy 65' 'Ann 90 Bob 5 Cy 70'
		totals "${first[@]}" "$between" "${second[@]}" '' 105,50,135
		says 0 'Ann 105 Bob 50 Cy 135'
	done
	totals "${first[@]}" 15,45,65 ,, "${second[@]}" 90,5,70
	fails_with 'grid:6: another game may start here, after the totals'
	same Ann,Bob '' 0,45 '' 15,0
	same Round,Ann,Bob 1,0,45 '' 2,15,0
}

@test "a contract needs no count before a run of 7" {
	for label in 'run of 7 + trip' 'Run of 7 and a trip'; do
		totals Contract,Ann,Bob '2 trips,0,45' '1 run 1 trip,15,0' '2 runs,25,0' \
		    '3 trips,70,0' "$label,0,40"
		says 0 'Ann 110 Bob 85'
	done
}

@test "points in a game without points name the rules that count them" {
	totals 'Crazy Eights' Round,Ann,Bob,Cy 1,0,8,23 2,12,0,7 Total,12,8,30
	fails_with '--rule penalty=yes'
	for options in '' '--cells points'; do
		totals 'Crazy Eights' Round,Ann,Bob,Cy 1,31,0,0 2,0,19,0
		fails_with '--rule collect=yes'
	done
}

@test "a refusal names the likely cause" {
	totals Round,Ann,Bob,Di 1,0,45, 2,15,45, 3,40,45,20 4,40,65,25
	fails_with 'Di came late, and has 60 points'
	totals Round,Ann,Bob,Di 1,0,45,absent 2,15,45,absent 3,40,45,20 4,40,65,25
	says 0 'Ann 40 Bob 65 Di 25'
	totals Ann,Bob,Cy 110,145,110 110,105,75 40,105,65 15,45,65 0,45,30
	fails_with 'number the rounds if the newest is first'
	for cell in '*' O / Rummy n/a 0/0 '0 (0)'; do
		totals Round,Ann,Bob "1,$cell,45" 2,15,0
		fails_with "'$cell' is not a score: write a whole number, out, skip, absent or left"
	done
}

@test "a date on each game's last round does not turn the rounds round" {
	lines Date,Round,Ann,Bob ,1,0,20 2026-01-03,2,15,0 ,1,0,5 2026-01-10,2,10,0 >sheet
	try "score -f json sheet | jq -c '.games[] | [.date, .players[].total]'"
	says 0 '["2026-01-03",15,20]' '["2026-01-10",10,5]'
}
