#!/usr/bin/env bats
# Dates and the history across games: in score, its keeper, and deckhand's menu.
# shellcheck disable=SC2016,SC2154 # commands are quoted; bats sets $stderr

load common
load terminal

# Prints a game of one round with that title, which the first player wins.
night() {
	lines "game deuces $1" 'round 1 only' "$2: out" "$3: ${4:-25}"
}

# Leaves the games' dates on one line in $output.
dates() {
	try "score -f json $* | jq -r '[.games[].date | tostring] | join(\" \")'"
}

# Leaves each player's figures in $output, with commas between them.
stats() {
	try "score --stats -f csv $* | tail -n +2 | cut -d , -f 1-8"
}

has() {
	[[ $(terminal capture-pane -p -t "s$launches") == *"$1"* ]]
}

comes() {
	awaits has "$1"
}

# save NAME SEED COMMAND [LINE...]: saves a finished game of You against Ada.
save() {
	mkdir -p state/deckhand
	{
		lines '# seat 1: @human' "# seat 2: $3" "${@:4}"
		referee -g eights -s "$2" --names You,Ada @greedy @greedy
	} >"state/deckhand/$1-eights-0badcafe.txt"
}

# Prints the first seed with which that player wins such a game.
seed_for() {
	local seed
	for seed in {1..50}; do
		[[ $(referee -g eights -s "$seed" --names You,Ada @greedy @greedy | score) != *"$1 wins"* ]] || break
	done
	echo "$seed"
}

@test "a date is read in each usual form, and is null unless it is a whole day" {
	for date in 2026-01-03 2026/1/3 'Sat 3rd January, 2026' 'Jan 3, 2026' 3-Jan-26 \
	    'at home, 2026-01-03 20:15'; do
		night "$date" Ann Bob >sheet
		dates sheet
		says 0 2026-01-03
		no_complaint
	done
	for date in '' Easter '3 Jan' '3 Jan 20:15' 2026-02-30 2026-01-45 45/03/2026 13/13/2026; do
		night "$date" Ann Bob >sheet
		dates sheet
		says 0 null
		no_complaint
	done
	{ night '5 Sept 2026' A B; night 29.2.24 A B; night 3/3/2026 A B; } >sheet
	dates sheet
	says 0 '2026-09-05 2024-02-29 2026-03-03'
}

@test "a spreadsheet's game has the date of its earliest round that gives one" {
	lines Date,Round,Ann,Bob 2026-01-03,1,0,45 ,2,5,0 2026-01-04,3,5,0 \
	    ,1,0,5 2026-02-07,2,5,0 ,3,5,0 >sheet
	dates sheet
	says 0 '2026-01-03 2026-02-07'
	lines Date,Round,Ann,Bob ,3,0,5 ,2,0,45 2026-02-07,1,5,0 \
	    ,3,0,5 ,2,0,5 2026-01-03,1,5,0 >sheet
	dates sheet
	says 0 '2026-02-07 2026-01-03'
}

@test "a saved game has the day on which it began" {
	save 2026-01-03-235959 1 @easy
	cp state/deckhand/* 2026-01-03.txt
	dates state/deckhand/* 2026-01-03.txt
	says 0 '2026-01-03 null'
}

@test "a date with two readings is settled by its own file alone" {
	{ night 03/04/2026 A B; night 25/04/2026 A B; } >dmy
	{ night 04/25/2026 A B; night 03/04/2026 A B; } >mdy
	night 03/04/2026 A B >neither
	dates dmy mdy
	says 0 '2026-04-03 2026-04-25 2026-04-25 2026-03-04'
	no_complaint
	dates dmy neither
	says 0 '2026-04-03 2026-04-25 null'
	complains 'neither:1: warning'
	complains '--dates dmy or --dates mdy'
	dates --dates mdy dmy neither
	says 0 '2026-04-03 2026-04-25 2026-03-04'
	complains '--dates is ignored'
	cat dmy mdy >both
	dates both
	says 0 'null 2026-04-25 2026-04-25 null'
}

@test "such a date stops score only where dates choose or order games" {
	night 03/04/2026 A B >sheet
	for format in table tsv csv spreadsheet html; do
		try "score -f $format sheet"
		assert_success
		no_complaint
	done
	for option in --stats '--since 2026-01-01' '--until 2027-01-01 -f json'; do
		try "score $option sheet"
		fails_with '2026-04-03 (--dates dmy)'
		complains '2026-03-04 (--dates mdy)'
		assert_output ''
	done
	launch 'score --since 2026-01-01 -f json sheet'
	answers 'Which is it?' 2
	sees 'ended 0, sane'
	shows '"date": "2026-03-04"'
}

@test "--since and --until include both ends, and count the games with no date" {
	for date in 2026-01-02 2026-01-03 Easter 2026-01-10 '3 Jan' 2026-01-11; do
		night "$date" A B
	done >sheet
	dates --since 2026-01-03 --until 10/1/2026 --dates dmy sheet
	says 0 '2026-01-03 2026-01-10'
	complains '2 games had no date'
	complains "'3 Jan' is not a day with its year"
	stats --until 2026-01-03 sheet
	assert_line A,2,2,0.00,2,0,0,2
	try 'score --since 2027-01-01 sheet'
	says 0
	complains 'no game is within those dates'
}

@test "bad uses of the history's options are refused" {
	night 2026-01-03 A B >sheet
	for case in '--since soon sheet:such as 2026-01-03' '--until 2026-02-30 sheet:--until takes' \
	    '--since 3/4/2026 sheet:--dates dmy' '--since 2026-01-02 --until 2026-01-01 sheet:later' \
	    '--stats K K:not hands' '--stats -f spreadsheet sheet:has the formats' \
	    '--stats -k sheet:--keep takes no' '--crib --since 2026-01-01:--crib takes no'; do
		try "score ${case%:*}"
		fails_with "${case##*:}"
	done
}

@test "--stats gives each figure, for each kind of game apart" {
	lines 'game deuces 2026-01-03' 'Ann: out' 'Bob: 45' 'Ann: 60' 'Bob: out' end \
	    'game deuces 2026-01-10' 'Ann: out' 'Bob: 15' 'Ann: out' 'Bob: 20' 'adjust Bob 50' end \
	    'game eights 2026-01-11' 'rule collect=yes' 'Ann: out' 'Bob: 30' end \
	    'game eights 2026-01-12' 'rule collect=yes' 'Ann: out' 'Bob: 40' end \
	    'game deuces 2026-01-17' 'Ann: 200' 'Bob: out' >sheet
	try 'score --stats -f tsv sheet | tr "\t" ,'
	says 0 name,games,wins,mean,streak,best,worst,outs,game,kind \
	    'Ann,2,1,30.00,1,0,60,3,deuces,of 2 rounds' \
	    'Bob,2,1,65.00,1,45,70,1,deuces,of 2 rounds' \
	    'Ann,2,2,35.00,2,40,40,2,eights,of 1 round (highest wins)' \
	    'Bob,2,0,0.00,0,0,0,0,eights,of 1 round (highest wins)'
	try 'score --stats -f json sheet | jq -c ".stats[1], .unfinished"'
	says 0 '{"name":"Bob","games":2,"wins":1,"mean":65,"streak":1,"best":45,"worst":70,"outs":1,"game":"deuces","kind":{"best":"lowest","rounds":2}}' 1
	try 'score --stats sheet | tr -s " "'
	assert_line 'Bob 2 1 65.0 1 45 70 1'
	assert_line 'Ann . 1-1'
	assert_line 'Bob 0-2 .'
	assert_line '1 game was left out as unfinished.'
}

@test "a streak follows the dates, in any order of games and files" {
	{ night 2026-01-01 A B; night 2026-01-04 B A; night 2026-01-05 A B; } >first
	{ night 2026-01-03 A B; night 2026-01-02 C B; night 2026-01-02 A B; } >second
	stats first second
	assert_line --regexp '^A,5,4,5.00,3,'
	# The games of one day are newest first too, so A's two wins are together.
	{ night 2026-01-02 A B; night 2026-01-01 A B; night 2026-01-01 B A; } >falling
	stats falling
	assert_line --regexp '^A,3,2,8.33,2,'
	{ night '' A B; night '' B A; night '' A B; } >undated
	stats undated
	assert_line --regexp '^A,3,2,8.33,1,'
}

@test "without points each round is a game, and a tally has no streak" {
	lines 'game eights' 'players A, B' 'A: out' 'B: out' 'A: out' 'A: out' >sheet
	stats sheet
	says 0 A,4,3,,2,,,3 B,4,1,,1,,,1
	lines Date,A,B 2026-01-03,3,2 2026-01-10,1,4 >sheet
	stats -g eights --cells wins sheet
	says 0 B,10,6,,,,,6 A,10,4,,,,,4
}

@test "--cells games takes no totals for another game's, nor for counts of wins" {
	lines Date,Game,A,B '2026-01-04,Crazy Eights,30,105' >sheet
	try 'score --stats --cells games sheet'
	fails_with 'Crazy Eights has no points'
	stats --rules eights-to-100 --cells games sheet
	assert_line --regexp '^A,1,1,30'
	for other in Scrabble Liverpool; do
		lines Date,Game,A,B '2026-01-04,Deuces Wild,100,200' "2026-01-11,$other,350,220" >sheet
		try 'score --stats --cells games sheet'
		fails_with "sheet:3: '$other' is not Deuces Wild"
	done
	lines Game,A,B 1,100,200 'Game 2,350,220' >sheet
	stats --cells games sheet
	assert_line --regexp '^A,2,1,225'
}

@test "--cells games reads a row for each night, whose rounds are unknown" {
	lines Date,Ann,Bob,Cy 2026-01-24,101,200,300 2026-01-24,250,203,- \
	    2026-01-10,100,200, ,120,200,90 2026-01-31,0,0,0 ,571,803,390 >past
	stats --cells games past
	says 0 Ann,4,2,142.75,1,100,, Cy,2,1,195.00,1,90,, Bob,4,1,200.75,1,200,,
	complains 'past:7: warning: these totals are the sum of the others'
	dates --cells games past
	says 0 '2026-01-24 2026-01-24 2026-01-10 null'
	try 'score --cells games -f json past | jq -c ".games[1] | .players[1], .rounds"'
	says 0 '{"name":"Bob","total":203,"outs":null,"place":1}' '[]'
	try 'score --cells games past | grep -c " wins with "'
	says 0 4
	try 'score --cells games -f tsv past | sed -n 2p'
	says 0 $'1\t\tAnn\t\t101'
	try 'score --cells games -f spreadsheet past'
	fails_with 'has no rounds'
	try 'score past'
	fails_with '--cells games'
}

@test "a row that sums up other games is never counted as one" {
	local top=('Date,Ann,Bob,Cy' '2026-01-03,225,265,155' '2026-01-10,180,200,300')
	for label in January 'Jan 2026' 2026 'So far'; do
		lines "${top[@]}" "$label,405,465,455" 2026-02-17,310,120,200 February,310,120,200 >past
		stats --cells games past
		says 0 Bob,3,1,195.00,1,120,, Cy,3,1,218.33,1,155,, Ann,3,1,238.33,1,180,,
	done
	for foot in ,405,465,455/,203,233,228 ,203,233,228 'Times won,1,0,1' \
	    High,225,265,300 '2026 best,180,200,155' Total,405,465,455/,225,265,300; do
		lines "${top[@]}" "$foot" | tr / '\n' >past
		stats --cells games past
		fails_with 'may sum up other games'
		sed -i -E '4,$s/^[^,]*/Notes/' past
		stats --cells games past
		assert_line Ann,2,1,202.50,1,180,,
	done
	lines "${top[@]}" Easter,90,200,300 2026-05-10,80,200,300 'Xmas 2026,70,200,100' ,60,90,95 >past
	stats --cells games past
	assert_line Ann,6,5,117.50,5,60,,
}

@test "a row that sums up counts of wins is never added to them" {
	for sheet in 'Date,A,B 2026-01-03,3,4 2026-01-10,2,2 January,5,6 2026-02-17,1,4' \
	    'Date,A,B 2026-01-03,3,4 2026-01-10,2,2 ,5,6' 'Game,A,B 1,3,4 2,2,2 ,5,6' \
	    'Date,A,B 2026-01-03,X, 2026-01-10,,X 2026-01-17,X, ,2,1' \
	    'Date,A,B 2026-01-03,3,4 2026-01-10,2,2 Total,5,6 Losses,6,5' \
	    'Date,A,B 2026-01-03,3,4 2026-01-10,2,2 Before,7,7'; do
		tr ' ' '\n' <<<"$sheet" >past
		stats -g eights --cells wins past
		fails_with 'may sum up other games'
	done
	lines A,B 3,4 2,2 5,6 >past
	stats -g eights --cells wins past
	fails_with 'past:4: these wins add up those above them'
	lines ,A,B ,3,4 ,2,2 Total,5,6 >past
	stats -g eights --cells wins past
	says 0 B,11,6,,,,,6 A,11,5,,,,,5
	lines Night,A,B 1,3,4 2,2,2 3,5,6 >past
	stats -g eights --cells wins past
	says 0 B,22,12,,,,,12 A,22,10,,,,,10
}

@test "totals of wins may take in several nights" {
	lines Date,A,B 2026-01-03,X, 2026-01-10,,W 2026-01-17,X, Total,2,1 >past
	stats -g eights past
	says 0 A,3,2,,1,,,2 B,3,1,,1,,,1
	lines Date,A,B 2024-11-28,3,1 2024-12-25,2,4 '2024 total,5,5' \
	    2025-01-04,2,2 2025-02-07,1,5 '2025 total,3,7' Total,8,12 >past
	stats -g eights --cells wins past
	says 0 B,20,12,,,,,12 A,20,8,,,,,8
	sed -i 's/total,5,5/total,5,6/' past
	stats -g eights --cells wins past
	fails_with 'past:4: '
}

@test "without points, a game that a player was away for is not that player's" {
	for word in absent skip; do
		lines Date,A,B,C 2026-01-03,W,, "2026-01-10,$word,,W" 2026-01-17,W,, >past
		stats -g eights past
		assert_line A,2,2,,2,,,2
		lines Date,A,B,C 2026-01-03,3,1,2 "2026-01-10,2,$word,5" >past
		stats -g eights --cells wins past
		says 0 C,13,7,,,,,7 A,13,5,,,,,5 B,6,1,,,,,1
	done
}

@test "a date in a note does not replace the game's own" {
	local game=('Round,Ann,Bob' '1,0,45' '2,15,0')
	lines 'Last updated 15 Mar 2025' 2024-12-27 "${game[@]}" 'Next game 10 Jan 2025' \
	    2025-01-11 "${game[@]}" 'Updated 1 Feb 2025' 'Played 18 Jan 2025' "${game[@]}" \
	    'Sat 25 Jan 2025' 'Played 2025-01-25' "${game[@]}" >sheet
	dates sheet
	says 0 '2024-12-27 2025-01-11 null 2025-01-25'
}

@test "counts of wins are not confused with a key, nor with places" {
	lines Date,Ann,Bob,Cy 2026-01-03,1,2,0 2026-01-10,2,1,1 >past
	stats -g eights --cells wins past
	says 0 Ann,7,3,,,,,3 Bob,7,3,,,,,3 Cy,7,1,,,,,1
	lines Date,Ann,Bob,Cy 2026-01-03,1,1,0 2026-01-10,4,2,1 2026-01-17,0,3,2 >past
	stats -g eights --cells wins past
	assert_line Bob,14,6,,,,,6
	lines Abend,Ann,Bob 1,3,2 2,2,2 3,0,4 >past
	stats -g eights --cells wins past
	fails_with "'Abend' counts as rounds do"
	stats -g eights --cells wins --players Ann,Bob past
	says 0 Bob,13,8,,,,,8 Ann,13,5,,,,,5
	lines Date,Ann,Bob,Played 2026-01-03,3,1,4 2026-01-10,2,4,6 >past
	stats -g eights --cells wins past
	fails_with "'Played' is the sum of the other columns"
	lines 'Crazy Eights,2026-01-03,2026-01-10' Ann,3,4 Bob,5,2 >past
	stats --cells games past
	fails_with 'Crazy Eights has no points'
	lines Game,Ann,Bob,Cy 1,1,2,3 2,2,1,3 3,1,,2 >past
	stats -g eights past
	fails_with "may be the players' places"
	stats -g eights --cells wins past
	assert_line --regexp '^Cy,15,8,'
}

@test "a date below its game is not given to the next one" {
	local game=('Round,Ann,Bob' '1,0,45' '2,15,0' 'Total,15,45')
	lines "${game[@]}" 'Played 3 Jan 2026' '' "${game[@]}" 'Played 10 Jan 2026' >sheet
	try 'score --until 2026-01-05 sheet'
	fails_with 'sheet:5: this date may be for the game above'
	dates sheet
	says 0 'null null'
	complains 'sheet:5: warning'
	try 'score -f tsv sheet'
	assert_success
	no_complaint
	lines 'Played 3 Jan 2026' "${game[@]}" '10 Jan 2026' "${game[@]}" 'Next: 17 Jan 2026' >sheet
	dates sheet
	says 0 '2026-01-03 2026-01-10'
}

@test "a date is read from the corner cell, and comes back from a spreadsheet" {
	lines 'Jan 3 2026,Ann,Bob' 1,0,45 2,15,0 '' 'Jan 10 2026,Cy,Ann' 1,0,45 >corner
	{ night 'Lake house  # played 2026-01-03' A B; night '25 Dec # played 2026-01-10' A B; } >titled
	{ night 2026-01-03 A B; night 'Easter 10 Jan 2026' A B; } >plain
	for sheet in corner titled plain; do
		score -f spreadsheet "$sheet" >back
		dates "$sheet" back
		says 0 '2026-01-03 2026-01-10 2026-01-03 2026-01-10'
		diff <(score -f tsv "$sheet") <(score -f tsv back)
	done
}

@test "final totals are read in each layout, and beside sheets of rounds" {
	for sheet in 'Game,Ann,Bob 1,180,260 2,310,160 Total,490,420' 'Ann,Bob 180,260 310,160' \
	    'Player,2026-01-03,2026-01-10 Ann,180,310 Bob,260,160' \
	    'Date,Player,Total 2026-01-03,Ann,180 2026-01-03,Bob,260 2026-01-10,Ann,310 2026-01-10,Bob,160'; do
		tr ' ' '\n' <<<"$sheet" >past
		stats --cells games past
		says 0 Bob,2,1,210.00,1,160,, Ann,2,1,245.00,1,180,,
	done
	for file in night.txt night.csv; do
		stats --cells games past "$EXAMPLES/$file"
		assert_line Ann,3,1,243.33,1,180,105,1
		no_complaint
	done
	lines Date,Ann,Bob 2026-01-03,100,250 2026-01-10,50,40 2026-01-17,150,290 >past
	stats --cells games past
	assert_line Ann,3,2,100.00,1,50,,
	lines Date,Rounds,Ann,Bob 2026-01-03,7,180,260 2026-01-10,3,60,45 >past
	try 'score --cells games --stats -f csv past | grep Ann'
	says 0 'Ann,1,1,180.00,1,180,,,deuces,of 7 rounds' 'Ann,1,0,60.00,0,60,,,deuces,of 3 rounds'
	lines Date,Ann,Bob 2026-01-03,180,260 '2026-01-10,K K,45' >past
	stats --cells games past
	fails_with "past:3: 'K K' is no total"
}

@test "the page charts each player's form, and names stay text" {
	{ night 2026-01-03 '<b>' =A1 30; night 2026-01-10 =A1 '<b>' 60; } >sheet
	score --stats -f html sheet >page
	run grep -c '<b>' page
	says 1 0
	# The scale runs from 0 to 30, and the means are 30 then 15, and 0 then 30.
	try 'grep "^<polyline" page | grep -o "points=.*"'
	says 0 'points=" 36.0,10.0 36.0,10.0 326.0,104.0"/>' 'points=" 36.0,198.0 36.0,198.0 326.0,10.0"/>'
	grep -q '>2026-01-10</text>' page
	stats sheet
	assert_line "'=A1,2,1,15.00,1,0,30,1"
}

@test "the keeper shows the standings, and a title leaves the date" {
	night 2026-01-03 Ann Bob >sheet
	try "lines 'title Easter' 'out 45' end standings | score -r 1 -k sheet | tr -s ' '"
	assert_line 'Bob 2 0 35.0 0 25 45 0'
	assert_line 'Ann . 2-0'
	lines 'game deuces 2026-01-03' 'Ann: out' 'Bob: 5' >sheet
	lines 'title Easter' 'title 25 Dec' | score -k sheet
	try 'score -f json sheet | jq -c ".games[] | [.title, .date]"'
	says 0 '["25 Dec","2026-01-03"]'
	lines 'title Easter' 'A, B' | score -k new
	dates new
	assert_output --regexp '^20[0-9-]{8}$'
}

@test "the keeper's standings ask about a date with two readings" {
	{ night 03/04/2026 Ann Bob; night 05/04/2026 Ann Bob; } >sheet
	try 'lines standings | score -k sheet'
	fails_with '--dates dmy'
	try 'lines standings | score -k sheet --dates dmy'
	assert_line 'The dates run from 2026-04-03 to 2026-04-05.'
	launch 'score -k sheet'
	answers 'Ann>' standings
	answers 'Which is it?' 2
	sees 'Ann>'
	shows 'from 2026-03-04 to 2026-05-04'
}

@test "the History page has wins by level, and marks a move taken back" {
	launch deckhand
	comes '> New game'
	presses Up Up Enter
	comes 'No game is finished yet.'
	save 2026-01-03-200000 "$(seed_for You)" @easy
	save 2026-01-04-200000 "$(seed_for You)" @easy '# a move was taken back'
	save 2026-01-05-200000 "$(seed_for Ada)" @easy
	save 2026-01-06-200000 "$(seed_for Ada)" @search
	touch state/deckhand/2026-01-03*
	deal -g eights >state/deckhand/unfinished.txt
	presses Enter
	comes '* A move was taken back.'
	try "tmux -S socket capture-pane -p | sed -n 3,11p | tr -s ' '"
	says 0 ' Game Level Player Games Wins Streak' ' Crazy Eights easy You 3 2 2' \
	    ' Crazy Eights search You 1 0 0' '' ' Date Game Level Place Winner' \
	    ' > 2026-01-06 Crazy Eights search 2 of 2 Ada' ' 2026-01-05 Crazy Eights easy 2 of 2 Ada' \
	    ' 2026-01-04* Crazy Eights easy 1 of 2 You' ' 2026-01-03 Crazy Eights easy 1 of 2 You'
	presses Down Right Enter
	comes 'Game 1, step 0 of'
	presses q
	comes '> 2026-01-05'
	echo nonsense >state/deckhand/bad.txt
	presses q Enter
	comes 'ad.txt is left out'
}

@test "a long history scrolls" {
	for day in {10..31}; do
		save "2026-01-$day-200000" 1 @easy
	done
	launch deckhand
	comes '> New game'
	presses Up Up Enter End
	comes '> 2026-01-10'
	presses PPage
	comes '> 2026-01-20'
	presses Home
	comes '> 2026-01-31'
	comes Streak
}

@test "looking at a finished game changes no file, and runs no command" {
	save 2026-01-03-200000 "$(seed_for You)" 'touch ran; exec cardbot greedy' '# a note'
	stat -c '%n %i %y' state/deckhand/* >before
	launch 'deckhand --pace 0'
	comes '> New game'
	presses Up Up Enter
	comes 'other'
	presses Enter
	comes 'new game'
	presses -l menu
	presses Enter
	comes '> History'
	presses q
	sees 'ended 0, sane'
	stat -c '%n %i %y' state/deckhand/* | diff before -
	[ ! -e ran ]
}

@test "a game that goes on keeps its mark" {
	mkdir -p state/deckhand
	{ echo '# a move was taken back'; deal -g eights -s 1; } >state/deckhand/game.txt
	launch 'deckhand -c --pace 0'
	comes 'Your turn'
	presses '!' Enter Enter Enter
	awaits grep -q '^# seat 1' state/deckhand/game.txt
	grep -qx '# a move was taken back' state/deckhand/game.txt
}
