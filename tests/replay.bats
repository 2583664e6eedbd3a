# replay, and the comments that it and validate-move keep beside a move.
# shellcheck disable=SC2016 # for jq and awk

load common

formats=(text json html)

# A game in which both seats have comments and costs.
commented() {
	lines '# the seed was 77' 'game eights' 'seed 77 1' 'players Ann Bob' \
		'hand 1 3C 4C 9H' '# Bob has the king' 'hand 2 5C KS' 'pile 7C' 'stock QD JD' \
		'# clubs first' '#   then hearts' '1 play 3C # low # review: best' \
		'# my secret' '2 play 5C # review: blunder cost 14.2 error 2.1 percent best draw' \
		'1 play 4C # review: cost -0.5 error 1.0 percent best play 9H' '2 draw QD' '2 pass'
}

# Prints the steps in a page's data.
steps() {
	sed '1,/^<script id="steps"/d' | grep '^{'
}

# Prints each step's scene in full.
scenes() {
	steps | jq -nc 'foreach inputs as $step ({}; . as $last | . + $step |
		reduce ("seats", "hands", "rows") as $list (.;
			.[$list] |= [to_entries[] | .value // $last[$list][.key]]))'
}

# Four seats, with offers that are declined and taken.  All that is seat N's
# alone has the word secretN in it, or the figure N.N.
offers() {
	local aside='# review, of a move that has no line:'
	lines 'game deuces' 'players Ann Bob Cy Di' 'round 1' 'hand 1 3C 4C' 'hand 2 KC KD' \
		'hand 3 6C 7C' 'hand 4 8H 8S' 'pile 9C' 'turn 1 opening' \
		'# seat 2 declines: secret2' '# seat 4 declines: secret4' '# secret1' \
		'1 draw 9S # review: best' \
		"$aside 3 pass, cost 33.3 error 1.0 points best buy" \
		'1 discard 3C' '# seat 3 declines: secret3' \
		"$aside 2 draw, cost 2.2 error 1.0 points best take" \
		"$aside 3 pass, cost 3.3 error 1.0 points best buy" \
		'# secret4' '4 buy 3C TH # review: cost 4.4 error 1.0 points best pass' '2 draw JD'
}

@test "text gives the position, and each move with its hand, comments and cost" {
	commented >game
	try 'replay game'
	says 0 'Crazy Eights: game 1 of seed 77' '' \
		'  Ann  [3C 4C 9H]' \
		'  Bob  [5C KS]' \
		'  Pile: 7C, and the suit is clubs (2 in the stock)' '' \
		'   1  Ann  play 3C       [4C 9H]' \
		'           # the seed was 77' \
		'           # Bob has the king' \
		'           # clubs first' \
		'           # then hearts' \
		'           # low' \
		'           The best move.' \
		'   2  Bob  play 5C       [KS]' \
		'           # my secret' \
		'           Blunder: costs about 14 per cent of winning. Best: draw.' \
		'   3  Ann  play 4C       [9H]' \
		'           About equal to: play 9H.' \
		'   4  Bob  draw QD       [QD KS]' \
		'   5  Bob  pass          [QD KS]' '' \
		'The record ends here.'
}

@test "text shows rounds, melds as they change, points and places" {
	lines 'game deuces' 'rule title=Nana' 'round 1 only' 'hand 1 KC KD KH 4C 4D 2S KS 9C' \
		'hand 2 5C AS' 'pile 7C' 'turn 1 drawn' 'down KC KD KH / 4C 4D 2S' 'add KS 1' \
		'discard 9C' >game
	try 'replay game'
	assert_line --index 0 'Nana'
	assert_line --index 1 'Round 1: 2 trips'
	assert_line --regexp '^ {10,}Meld 2: trip 4C 4D 2S=4 \(Seat 1\)$'
	assert_line --regexp '^ {10,}Meld 1: trip KC KD KH KS \(Seat 1\)$'
	assert_equal "$(grep -cE '^ {10,}Meld' <<<"$output")" 3
	assert_line 'Seat 1 goes out. Points: Seat 1 0, Seat 2 25.'
	assert_line 'Places: 1. Seat 1 (0), 2. Seat 2 (25).'
}

@test "json has the keys of the manual" {
	commented >game
	try 'replay -f json game | sed -n 2p | jq -c "del(.position.text)"'
	says 0 "$(jq -c . <<-'EOF'
		{"game": 1, "kind": "eights", "round": 1, "line": 14, "seat": 2, "player": "Bob",
		 "fault": null, "move": "play 5C", "choice": "play 5C", "legal": ["play 5C"],
		 "position": {"turn": 2,
		  "hands": [{"cards": ["4C", "9H"], "size": 2}, {"cards": ["5C", "KS"], "size": 2}],
		  "pile": {"cards": ["3C", "7C"], "size": 2},
		  "stock": {"cards": ["QD", "JD"], "size": 2}, "rows": []},
		 "totals": null, "outcome": null, "comments": ["my secret"],
		 "review": {"cost": 14.2, "blunder": true, "error": 2.1, "unit": "percent", "best": "draw"}}
	EOF
	)"
	for key in $(replay -f json game | jq -r '.. | objects | keys[]' | sort -u); do
		grep -qE "Cm $key( |\$)" "$ROOT/man/replay.1" || fail "replay(1) lacks $key"
	done
}

@test "json has every move, with a position in which it is legal and listed" {
	for table in '-g eights -n 5' '-g eights --rule draw-two=2 --rule reverse=A' \
		'-r 2' '-r 1 --rule jokers=2'; do
		# shellcheck disable=SC2086 # a list of options
		referee -s 4 $table @greedy @random @greedy >game
		replay -f json game | jq -c 'select(.seat == .position.turn or .move != "pass")' >moves
		try "jq -r '\"\(.seat) \(.move)\"' moves"
		says 0 "$(grep '^[0-9]' game)"
		try "jq -r '.position.text + \"\(.seat) \(.move)\"' moves | validate-move | cut -c 4-"
		says 0 "$(grep '^[0-9]' game)"
		try "jq -c 'select(.choice as \$c | (.legal | index(\$c)) == null and \$c[:4] != \"down\")' moves"
		says 0
		try "jq -r '.outcome // empty' moves"
		says 0 "$(awk '$1 == "end" { print $2 }' game)"
	done
}

@test "--seat writes the same for a record as for that seat's view of it" {
	for game in eights deuces; do
		referee -g $game -s 918273645 -n 2 @greedy @random @greedy >full
		validate-move --record --seat 2 full >view
		for format in "${formats[@]}"; do
			replay -f "$format" --seat 2 full >from-full
			replay -f "$format" --seat 2 view >from-view
			diff <(sed 's/"line":[0-9]*//' from-full) <(sed 's/"line":[0-9]*//' from-view)
			run ! grep -q 918273645 from-full
		done
	done
}

@test "--seat leaves out others' cards, comments, costs and legal moves" {
	commented >game
	for format in "${formats[@]}"; do
		replay -f "$format" --seat 1 game | sed '/^<!DOCTYPE/,/^<script id="steps"/d' >seen
		run ! grep -E 'KS|QD|JD|77|secret|king|14\.2' seen
		grep -q 'clubs first' seen
		grep -q 'play 9H' seen
	done
	try "replay -f json --seat 1 game | jq -c '[.seat, .legal != null]' | sort -u"
	says 0 '[1,true]' '[2,false]'
}

@test "--seat leaves out the comments of another seat's declined or illegal move" {
	lines 'game deuces' 'round 1' 'hand 1 3C 4C' 'hand 2 5C KS' 'hand 3 6C 7C' 'pile 9C' \
		'turn 1' '# secret' '2 pass' '# secret' '2 discard KS' '1 draw 9S' >game
	try 'replay -f json game | jq -c "[.move, .comments]"'
	says 1 '["pass",["secret"]]' '["draw 9S",[]]'
	try 'replay -f json --seat 1 game | jq -c "[.move, .comments]"'
	says 1 '["draw 9S",[]]'
	try 'validate-move --record --comments --seat 1 game'
	refute_output --partial secret
}

@test "a declined offer is a step, with its seat, its comments and its review" {
	offers >game
	try "replay -f json game | jq -c '[.seat, .move, .line, .comments[], .review.cost, .review.blunder]'"
	says 0 '[2,"pass",13,"secret2",null,null]' '[3,"pass",13,33.3,true]' \
		'[4,"pass",13,"secret4",null,null]' '[1,"draw 9S",13,"secret1",0,false]' \
		'[1,"discard 3C",15,null,null]' '[3,"pass",20,"secret3",3.3,false]' \
		'[4,"buy 3C TH",20,"secret4",4.4,false]' '[2,"draw JD",21,2.2,false]'
	try "replay game | tr -s ' ' | grep -E 'Best|not buy'"
	says 0 ' 1 Bob does not buy 9C [KC KD]' ' 2 Cy does not buy 9C [6C 7C]' \
		' Blunder: costs about 33 points. Best: buy 9C.' \
		' 3 Di does not buy 9C [8H 8S]' ' 6 Cy does not buy 3C [6C 7C]' \
		' Costs about 3 points. Best: buy 3C.' \
		' Costs about 4 points. Best: do not buy 3C.' \
		' Costs about 2 points. Best: take 3C.'
	replay -f html game | steps >data
	try "sed -n 3p data | jq -c '.events[] | [.kind, .words, .review.words]'"
	says 0 '["decline",[{"seat":3}," does not buy ",{"card":"9C"},"."],["buy ",{"card":"9C"}]]'
}

@test "a declined offer that has a line is not told twice" {
	offers | sed 's/^# seat 2 declines.*/2 pass/' >game
	try "replay -f json game | jq -c '[.seat, .line]' | head -n 4"
	says 0 '[2,10]' '[3,13]' '[4,13]' '[1,13]'
}

@test "the steps are the choices that review values, with its costs" {
	referee -s 5 -r 1 --rule buys=2 @easy @greedy @greedy @random >game
	review -f json game | jq -c 'select(.move == "pass") | [.line, .seat]' >valued
	assert [ -s valued ]
	try "replay -f json game | jq -c 'select(.move == \"pass\") | [.line, .seat]'"
	says 0 "$(cat valued)"
	review -f record game >reviewed
	try "replay -f json reviewed | jq -c 'select(.review.best or .comments != [])' | wc -l"
	says 0 "$(grep -c ' cost ' reviewed)"
}

@test "no format for one seat holds anything of another's" {
	local seat command secrets=('' 'secret1|4C|9S' 'secret2|2\.2|K[CD]|JD' 'secret3|3\.3|[67]C' 'secret4|4\.4|8[HS]|TH')
	offers >game
	for command in "${formats[@]/#/replay -f }" 'validate-move --record --comments'; do
		for seat in 1 2 3 4; do
			$command --seat $seat game | sed -E '/^<!DOCTYPE/,/^<script id="steps"/d
				s/about [0-9]?([0-9]) points/\1.\1/' >seen
			for other in 1 2 3 4; do
				((other == seat)) || run ! grep -E "${secrets[other]}" seen
			done
			assert_equal "$(grep -oE 'secret.|[234]\.[234]' seen | sort)" \
				"$(grep -oE "secret$seat|$seat\.$seat" game | sort)"
		done
	done
	try "replay -f json --seat 3 game | jq 'select(.move == \"pass\") | .seat'"
	says 0 3 3
}

@test "the page's steps add up to each position, and say who plays next" {
	for table in '--rules action-eights -n 5' '--rules liverpool -r 2'; do
		# shellcheck disable=SC2086 # a list of options
		referee -s 3 $table @greedy @easy @greedy @random >game
		replay -f html game | scenes >data
		try "jq -c 'select(.turn) | [.turn, [.hands[].cards], .pile.top, .stock, [.rows[].cards]]' data"
		says 0 "$(replay -f json game | jq -c '.position | [.turn, [.hands[].cards], .pile.cards[0],
			.stock.size, [.rows[].text | split(" ")[1:] | map(.[:2])]]')"
	done
	lines 'rule reverse=A' 'rule skip=Q' 'hand 1 AH 3C' 'hand 2 4C' 'hand 3 5C' 'hand 4 QH 6C' \
		'pile 9H' 'play AH' 'play QH' >game
	replay -g eights -f html game | scenes >data
	try "jq -c '[.turn, .next]' data | head -n 3"
	says 0 '[1,2]' '[4,3]' '[2,1]'
}

@test "house rules and best moves are in words" {
	lines 'game eights' 'rule skip=Q' 'hand 1 8D 3C' 'pile 9C' \
		'play 3C # review: cost 1.0 error 0.5 percent best play 8D C' >game
	try 'replay game'
	assert_line '  After a queen, the next player loses the turn.'
	assert_line --partial ': play 8D and name clubs.'
	refute_output --partial skip=
}

@test "a seat with a fault does not win, even if every seat has one" {
	local faulty='echo ready; echo x'
	referee -s 1 -r 1 "$faulty" "$faulty" >game 2>/dev/null || true
	try 'replay game'
	assert_line 'No winner: every seat had a fault.'
	replay -f html game | steps >data
	try "tail -n 1 data | jq -c '[.over, .seats[].winner]'"
	says 0 '[true,null,null]'
	referee -s 1 -r 1 --names Ann,Bob "$faulty" @random >game 2>/dev/null || true
	try 'replay game'
	assert_line 'Bob wins the game.'
}

@test "a fragment shows what is unknown, and its implied pass takes no comment" {
	lines 'game eights' 'hand 1 kc 4c' 'pile 9h' 'draw' '# mine' '2 play 3h # too' >game
	try "replay -f json game | jq -c '[.move, .comments, .position.hands[].size]'"
	says 0 '["draw",[],2,null]' '["pass",[],3,null]' '["play 3H",["mine","too"],3,null]'
	try 'replay game'
	assert_line '  Seat 2  [unknown cards]'
	assert_line --partial '[4C KC and 1 hidden]'
	try "lines 'game eights' 'draw' | replay"
	assert_line '  Pile: unknown'
}

@test "games are numbered across files, and a comment stays in its file" {
	referee -g eights -s 1 -n 2 @greedy @greedy >a
	echo '# afterword' >>a
	referee -s 1 -r 1 @greedy @greedy >b
	try "replay -f json a - <b | jq -c '[.game, .kind, .comments]' | uniq"
	says 0 '[1,"eights",[]]' '[2,"eights",[]]' '[3,"deuces",[]]'
}

@test "a pile that is not given has no suit in force" {
	try "lines 'game eights' 'hand 1 5c 6h' 'play 5c' | replay | grep Pile"
	says 0 '  Pile: unknown'
}

@test "a fault is shown, and marks the moves that the referee made" {
	commented | sed 's/^2 draw/fault 2 timeout\n&/' >game
	try 'replay game'
	assert_line 'Bob has a fault (timeout): the referee plays for it from here.'
	try "replay -f json game | jq -c 'select(.seat == 2) | .fault'"
	says 0 null '"timeout"' '"timeout"'
}

@test "illegal and bad input get the file, the line and the cause" {
	lines 'game eights' 'hand 1 kc 4h' 'pile 9h' 'play kc' 'play 4h' >game
	for format in "${formats[@]}"; do
		try "replay -f $format game"
		complains 'replay: game:4: illegal no-match: KC is not a heart'
		assert_failure 1
		assert_output --partial 'play 4H'
		try "echo nonsense | cat game - | replay -f $format"
		fails_with "stdin:6: 'nonsense' is neither a move"
		assert_output --partial 'play 4H'
	done
	try 'replay --seat 3 game'
	fails_with 'game:3: --seat 3: the table has 2 seats'
	try 'replay -f pdf game'
	fails_with "--format takes text, json or html, not 'pdf'"
	try "yes '# again' 2>/dev/null | replay"
	fails_with 'over the limit of 1 MiB'
}

@test "a move is written before the next is read" {
	for format in "${formats[@]}"; do
		rm -f in out
		mkfifo in out
		replay -f "$format" <in >out 3>&- &
		exec 7>in 8<out
		lines 'game eights' 'hand 1 kc 4h' 'pile 9h' 'play 4h' >&7
		timeout 60 grep -q 'play 4H' <&8
		exec 7>&-
		cat <&8 >/dev/null
		exec 8<&-
		wait $!
	done
}

@test "names and comments stay text" {
	printf '%b\n' 'game eights' 'players </script><b> "\\&' 'hand 1 kc 4h' 'pile 9h' \
		'# <!-- </script> \033[2J caf\0351' 'play 4h' >game
	local comment='<!-- </script> �[2J café'
	try 'replay game'
	assert_line --partial "# $comment"
	try "replay -f json game | jq -r '.player, .comments[]'"
	says 0 '</script><b>' "$comment"
	replay -f html game | steps >data
	run ! grep '<' data
	try "jq -r '.seats[0].name // empty, .events[].comments[]?' data"
	says 0 '</script><b>' "$comment"
}

@test "a comment that is not quite a cost stays a comment" {
	for text in 'review: cost nan error 1 points best draw' 'review: cost 1 error 1 best draw' \
		'review: cost 1 error 1 points best' 'review: best of all' 'review:'; do
		try "lines 'game eights' 'draw # $text' | replay -f json | jq -r '.review, .comments[]'"
		says 0 null "$text"
	done
	try "lines 'game eights' '# review: best' draw | replay -f json | jq .review"
	says 0 null
}

@test "a whole game for six makes a small page that refers to nothing else" {
	referee -s 1 @greedy @greedy @greedy @greedy @greedy @greedy >game
	replay -f html game >page
	(($(wc -c <page) < 400000))
	run ! grep -E 'https?:|src=|href=|url\(|@import' page
	assert_equal "$(steps <page | jq -s 'map(select(.events[0].kind == "move")) | length')" "$(grep -c '^[0-9]' game)"
}

@test "validate-move --record --comments keeps each comment with its move" {
	commented >game
	try "validate-move --record --comments game | grep -vE '^(hand|pile|stock|turn|seed|players) '"
	says 0 '# the seed was 77' 'game eights' '# Bob has the king' "$(sed -n '/^# clubs/,$p' game)"
	try "validate-move --record game | grep '#'"
	says 1
	try "validate-move --record --comments --seat 2 game | grep '#'"
	says 0 "$(grep -A 1 secret game)"
	try 'validate-move --comments game'
	fails_with '--comments goes with --record'
}

@test "validate-move --record --comments gives back a commented match unchanged" {
	referee -g eights -s 1 -n 30 @random @random @random @random |
		awk '/^[0-9]/ { print "# before " NR; $0 = $0 " # beside " NR } 1
			END { print "# the end" }' >games
	grep -q ^shuffle games
	validate-move --record --comments games | cmp - games
	validate-move --record --comments --strict games | cmp - games
}

@test "a game of one round is not said to have seven" {
	referee -s 1 -r 3 @greedy @greedy | replay -f html >page
	grep -q 'The game has 1 round,' page
	assert_equal "$(grep -o 'Round [0-9], [0-9]* cards' page | sort -u)" 'Round 3, 9 cards'
}
