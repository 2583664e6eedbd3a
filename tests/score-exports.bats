#!/usr/bin/env bats
# score: sheets as spreadsheets export them.
# shellcheck disable=SC2016,SC2154 # commands are quoted; bats sets $stderr

load common

# Scores these rows, and leaves "round player points" for each in $output.
grid() {
	lines "$@" >grid
	try 'score -f tsv grid | tail -n +2 | cut -f 2-4 | tr "\t\n" " /"'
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

@test "notes and dates are skipped, with a warning" {
	same Date,Hand,Cards,Ann,Bob,Mood,Dealer \
	    '46381,1,7,0,45,tense,Jack' '46381,2,8,15,0,,Ann'
	for column in Date Cards Mood Dealer; do
		complains "grid:1: warning: the column '$column' is taken as notes"
	done
	same When,Ann,Bob 2026-12-24,0,45 12/25,15,0
	complains "'When'"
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
	try 'score -f csv "$EXAMPLES/night.txt" | score'
	fails_with "a row for each player's round"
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
