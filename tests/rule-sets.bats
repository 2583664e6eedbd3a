# Named sets of house rules, titles, and what bots are told of the rules.

load common

@test "--rules help lists every set, and each chooses its game" {
	local name sets
	sets=$(deal --rules help | sed -n '/^# Named sets/,/^$/s/^#   \([a-z0-9-]*\) .*/\1/p')
	assert_equal "$(sort <<<"$sets" | xargs)" \
		'action-eights contract-rummy eights-to-100 liverpool shanghai'
	for name in $sets; do
		try "deal -p 4 --rules $name | validate-move -q"
		says 0
	done
	try 'deal --rules action-eights | head -n 1'
	says 0 'game eights'
	try 'deal -g deuces --rules action-eights'
	fails_with 'skip is a rule of eights'
}

@test "the example files are the sets of the same names" {
	run deal -s 1 --rules contract-rummy
	says 0 "$(deal -s 1 --rules "$EXAMPLES/contract-rummy.rules")"
	run deal -s 1 --rules eights-to-100
	says 0 "$(deal -s 1 -g eights --rules "$EXAMPLES/eights-to-100.rules")"
}

@test "the sets are pinned" {
	try "for name in liverpool shanghai action-eights; do deal -p 3 --rules \$name | grep ^rule; done"
	says 0 "$(cat "$ROOT/tests/golden/sets")"
}

@test "a file wins over a set, a folder does not, and a later rule changes a set" {
	mkdir liverpool
	run score --rules liverpool joker A K 7 2
	says 0 59
	run score --rules liverpool --rule points-joker=50 joker A K 7 2
	says 0 84
	echo points-A=1 >shanghai
	run score --rules shanghai A
	says 0 1
	try 'score --rules liverpol A'
	fails_with 'no set of rules has that name'
}

@test "a rule that a later set or file replaces gets a warning, and no other does" {
	local options
	echo points-A=15 >ours
	for options in liverpool ours; do
		try "score --rule points-K=9 --rule points-A=1 --rules $options A K"
		says 0 24
		complains 'a later --rules replaces your value of points-A'
	done
	echo points-A=1 >theirs
	for options in '--rule points-A=15 --rules ours' \
		'--rule points-A=1 --rule points-A=15' \
		'--rules theirs --rules liverpool' \
		'--rule points-A=1 --rules liverpool --rule points-A=15'; do
		try "score $options A"
		says 0 15
		no_complaint
	done
}

@test "two players are refused a round that they could never finish" {
	for command in 'deal --rules shanghai' 'referee --rules shanghai @greedy @greedy'; do
		try "$command"
		fails_with 'round 9 needs 15 cards in hand, but two players'
	done
	try 'referee -s 1 --rule rounds=1 --rule round-1=7:run13+run13 @greedy @greedy'
	fails_with 'round 1 needs 27 cards in hand, but two players'
	try "lines 'rule rounds=1' 'rule round-1=7:run13+run13' 'players a b' 'seed 1 1' 'round 1' draw | validate-move -q"
	says 0
	try 'deal --rules shanghai -r 8 >/dev/null && deal --rules shanghai -p 3 >/dev/null'
	says 0
	try "lines 'Ann: out' 'Bob: K' | score --rules shanghai -f tsv | tail -n 1 | cut -f 5"
	says 0 10
}

@test "a set's name given as a game or a rule points to --rules" {
	for option in -g --rule; do
		try "score $option shanghai K"
		fails_with 'shanghai is a set of rules: give --rules shanghai'
	done
	try 'score --rules jokers=2 K'
	fails_with 'for one rule, give --rule'
}

@test "a title is kept in a record, and must be plain text" {
	try "deal --rule 'title= Gran’s  game ' | validate-move --record | grep ^rule"
	says 0 "rule title=Gran’s  game"
	for title in '' 'a#b' $'a\e[2Jb' "$(printf %064d 0)"; do
		run --separate-stderr deal --rule "title=$title"
		fails_with 'a title'
	done
}

@test "a bot is told each round's contract, wild ranks and card points" {
	referee -s 1 -r 7 --rules liverpool --log logs 'cardbot greedy' @greedy >record
	try "cat logs/*.in | grep -E '^(contract|wild-ranks|card-points)'"
	says 0 'contract run4 run4 run4 all' 'wild-ranks X' \
		'card-points 2=2 3=3 4=4 5=5 6=6 7=7 8=8 9=9 T=10 J=10 Q=10 K=10 A=15 X=25'
	run grep -c -e ^contract -e ^card-points record
	says 1 0
	try 'cat logs/*.in | validate-move -q'
	says 0
}

@test "shanghai has the decks that its table needs" {
	try "for seats in 6 7 9 10 12; do deal -p \$seats --rules shanghai; done | grep deck | xargs"
	says 0 'rule decks=3 rule decks=3 rule decks=4 rule decks=4'
	for seats in 8 12; do
		try "referee -s 1 -n 10 --rules shanghai $(printf '@greedy %.0s' $(seq $seats)) |
			awk '/^end/ { n++; b += \$2 != \"out\" } END { print n, b <= 3 }'"
		says 0 '100 1'
	done
}

@test "a record has the decks that it states, whatever set the options name" {
	for decks in 2 3; do
		deal -s 1 -p 8 --rules shanghai --rule decks=$decks >record
		try 'validate-move --rules shanghai --record record'
		says 0 "$(cat record)"
	done
}
