# The report writer, and what all the programs that use it must get right.

load common

@test "the grid, the JSON emitter and the page shell keep text as text" {
	run "$BUILD/tests/unit/report"
	says 0
}

# both_fault: the record of a round in which each seat makes an illegal move.
both_fault() {
	referee -s 1 -r 1 --names a,b 'echo ready; echo x' 'echo ready; echo x' 2>/dev/null || :
}

@test "a name is no formula in any program's TSV" {
	referee -s 1 -r 1 --names '=1+1,"-2"' @greedy @easy >record
	for program in standings score 'review -e 1'; do
		try "$program -f tsv record | tr '\t' '\n' | grep -F -e 1+1 -e '\"' | LC_ALL=C sort -u"
		says 0 "'\"-2\"" "'=1+1"
	done
}

@test "review -f record passes on no control character, and its record still reads" {
	referee -s 1 -r 1 @greedy @easy |
		sed $'1i # \e]0;title\a\tcaf\xe9\n/ discard /s/$/ # \e[2J\xc2\x9b/' >record
	review -e 1 -f record record >reviewed
	assert_equal "$(head -n 1 reviewed)" $'# �]0;title�\tcafé'
	run ! env LC_ALL=C grep -P '\e|\a|\xc2\x9b' reviewed
	validate-move -q --strict reviewed
}

@test "score gives no win and no place where every seat has a fault" {
	both_fault >both
	try 'grep ^result both'
	assert_output --regexp ' a:2:[0-9]+:illegal b:2:[0-9]+:illegal$'
	sed '/^result/s/ a:2:/ a:1:/' both | validate-move -q --strict
	try 'score both | tail -n 5'
	assert_line --regexp '^Place +- +-$'
	assert_line 'There is no winner.'
	try "score -f json both both | jq -c '[.games[0].players[] | .place, .fault], [.standings[].wins]'"
	says 0 '[null,"illegal",null,"illegal"]' '[0,0]'
	for files in both 'both both'; do
		try "score -f html $files"
		refute_output --partial 'class="leads"'
	done
}

@test "score's JSON and spreadsheet say who had a fault" {
	referee -s 1 -r 1 --names a,b 'echo ready; echo x' @random >record 2>/dev/null || :
	try "score -f json record | jq -c '[.games[0].players[] | .place, .fault]'"
	says 0 '[2,"illegal",1,null]'
	try 'score -f spreadsheet record'
	assert_line 'Fault,illegal,'
}

@test "score keeps the standings of unlike games apart" {
	for options in '-r 1' '' '-r 2' '-g eights' '-g eights --rule target=50' \
		'-g eights --rule target=50 --rule collect=yes'; do
		eval "referee -s 1 --names a,b $options @greedy @easy"
	done >records
	try 'score records | grep ^Standings'
	says 0 'Standings in Deuces Wild, for games of 7 rounds' \
		'Standings in Deuces Wild, for games of 1 round' \
		'Standings in Crazy Eights, for games to 50 points' \
		'Standings in Crazy Eights, for games without points' \
		'Standings in Crazy Eights, for games to 50 points, where the highest total wins'
	try "score -f json records | jq -c '.standings[] | select(.name == \"a\") | [.games, .kind]'"
	says 0 '[1,{"best":"lowest","rounds":7}]' '[2,{"best":"lowest","rounds":1}]' \
		'[1,{"best":"lowest","target":50}]' '[1,{"best":null,"rounds":1}]' \
		'[1,{"best":"highest","target":50}]'
}

@test "score's CSV says that the highest total is best, where its rows cannot" {
	lines 'game eights' 'rule collect=yes' 'rule target=100' 'Ann: out' 'Bob: 45' >sheet
	try 'score -f csv sheet'
	says 0 game,round,player,points,total,best 1,1,Ann,45,45,highest 1,1,Bob,0,0,highest
}
