#!/usr/bin/env bats
# deckhand: the table on the whole screen.
# shellcheck disable=SC2016,SC2154 # commands are quoted; bats sets $stderr

load common
load terminal

visible() {
	terminal capture-pane -p -t "s$launches"
}

has() {
	[[ $(visible) == *"$1"* ]]
}

comes() {
	awaits has "$1"
}

lacks() {
	! has "$1"
}

goes() {
	awaits lacks "$1"
}

types() {
	presses -l -- "$1"
	presses Enter
}

# Clicks on the first place that shows the text, on a screen of ASCII.
clicks() {
	local place
	place=$(visible | mawk -v text="$1" \
		'index($0, text) && !found++ { print index($0, text) ";" NR }')
	presses -l $'\e'"[<0;${place}M"$'\e'"[<0;${place}m"
}

# Saves a position, for `deckhand -c` to continue.
position() {
	mkdir -p state/deckhand
	lines "$@" >state/deckhand/game.txt
}

# Seat 1 can play 5C or the eight.  Seat 2 has one card that fits, if any.
eights() {
	position 'game eights' 'players You Ada' "$@" 'hand 1 5C 8S KD' \
	    'hand 2 3C 4S 7S 9S' 'pile 5H' \
	    "stock $(rest_of 1 'QH 6D' 5C 8S KD 3C 4S 7S 9S 5H)"
}

# Seat 1 has drawn, and holds these cards.  Any further lines are melds.
deuces() {
	local other='3C 4D 6S 7C 9D JH QS AD' laid
	laid=$(lines "${@:2}" | grep -oP ' \K\w[CDHS]\b' || true)
	position 'round 2' 'players You Ada' "hand 1 $1" "hand 2 $other" 'pile TS' "${@:2}" \
	    'turn 1 drawn' "stock $(rest_of 2 '3H 5S' "$1" "$other" TS "${laid//$'\n'/ }")"
}

moves() {
	grep -h '^[0-9]' state/deckhand/*.txt || true
}

starts_so() {
	[[ $(moves | head -n $#) == "$(lines "$@")" ]]
}

is_unmoved() {
	[[ -z $(moves) ]]
}

quits() {
	types quit
	sees 'ended 0, sane'
}

@test "crowded screens fit, and any keys lead to a legal move" {
	run "$BUILD/tests/unit/screens"
	says 0
}

@test "every sentence of a hint's reason is true of its position" {
	run "$BUILD/tests/unit/reasons"
	says 0
}

@test "a bad option, or no terminal, is status 2 with a message" {
	local case
	for case in '-g eights:needs a terminal' ':needs a terminal' \
	    '--level hard:easy, greedy or search' '--pace -1:from 0 to 60' \
	    '-p 2 --people 3:need 3 seats' '--names a,A:twice' \
	    '-c -g eights:from the saved record' '--watch nowhere:No such file' \
	    '-g eights -p 12:2 to 8 players' "--bot '':one line"; do
		try "deckhand ${case%:*} </dev/null"
		fails_with "${case##*:}"
	done
	launch 'TERM=dumb deckhand'
	sees 'ended 2, sane'
	shows 'cannot show the table'
}

@test "the page has each option, and no other program links ncurses" {
	local option
	for option in $(deckhand --help | grep -oP '^  (-., |    )--\K[a-z]+'); do
		grep -qE "^\.It .*Fl Fl $option( |\$)" "$ROOT"/man/deckhand.[67]
	done
	run grep -l libncurses "$BUILD"/bin/*
	says 0 "$BUILD/bin/deckhand"
}

@test "-s deals as deal does, and the game is saved before the first move" {
	launch 'deckhand --rules liverpool -p 3 -s 7 --level easy'
	comes 'Your turn: draw or take.'
	shows 'Liverpool Rummy, round 1 of 7: 2 trips'
	shows 'level: easy'
	quits
	shows "The game is saved in $PWD/state/deckhand/"
	diff <(deal --rules liverpool -p 3 -s 7) <(grep -v '^#\|^players' state/deckhand/*.txt)
}

@test "the menu sets a game up, and continues it" {
	launch deckhand
	comes '> New game'
	hides Continue
	presses Down Right Down Right Down Down Right Enter
	comes 'level: search'
	shows 'Crazy Eights'
	shows Ben
	types menu
	comes '> Continue'
	shows 'Crazy Eights, 3 players'
	presses Enter
	comes 'level: search'
	quits
	assert_equal "$(find state -type f | wc -l)" 1
}

@test "eights: keys, a forced card, the round's end, and undo" {
	eights
	launch 'deckhand -c --pace 0'
	comes 'Your turn: play a card.'
	types kd
	comes 'K♦ is not a heart'
	presses Enter
	comes 'Ada plays 3♣.'
	types 8
	comes '[>diamonds<]'
	types h
	comes 'the suit is hearts'
	types undo
	comes 'taken back'
	assert_equal "$(moves)" "$(lines '1 play 5C' '2 play 3C')"
	presses Enter Enter
	comes 'Ada passes.'
	hides Q♥
	presses Enter
	comes 'You go out. You win the game.'
	shows 'Cards left'
	comes 'ostliest move'
	quits
	validate-move -q --strict state/deckhand/game.txt
	starts_so '1 play 5C' '2 play 3C' '1 play 8S D' '2 draw QH' '2 pass' '1 play KD'
}

@test "the mouse plays cards and presses buttons, in ASCII and without colour" {
	eights
	launch 'LANG=C NO_COLOR=1 deckhand -c --pace 0'
	comes 'Your turn'
	run ! env LC_ALL=C grep -P '[^ -~]' <(visible)
	run ! grep -P '\e\[[0-9;]*(3[0-8]|4[0-8])[;m]' <(terminal capture-pane -p -e -t s1)
	clicks '|8'
	comes 'Choose for 8S'
	clicks spades
	comes 'Your turn: draw.'
	# This is a click on the stock, in the older of xterm's two forms.
	presses -l $'\e[M $&\e[M#$&'
	awaits eval 'moves | grep -qx "1 draw QH"'
	starts_so '1 play 8S S'
}

@test "deuces: a lay-down is proposed, and can be changed" {
	deuces '5H 6H 7H 2C KC KD KS KH 3S'
	launch 'deckhand -c --pace 60'
	comes '[>lay down<]'
	shows 'The hand holds the contract.'
	presses Enter
	comes 'Will you lay down run 5♥ 6♥ 7♥ 2♣=8♥ / trip K♣ K♦ K♥ K♠?'
	presses Left 0
	goes 'Will you'
	presses Enter
	presses 1 Left 0
	comes 'trip K♣ K♦ K♠?'
	is_unmoved
	presses Enter
	awaits starts_so '1 down run 5H 6H 7H 2C=8H / trip KC KD KS'
}

@test "deuces: lay-offs and swaps are picked, and a rash discard asks first" {
	deuces '2C 7H JH 4S 9S' 'meld 1 1 run 5H 6H 2D=7H 8H' 'meld 2 1 trip JC JD JS'
	launch 'LANG=C deckhand -c --pace 60'
	comes 'Your turn: add, swap or discard a card.'
	types 'discard 2c'
	comes '2C is wild. Really discard it?'
	presses Enter
	goes Really
	types jh
	comes '[>add to 2<] [ discard ]'
	presses Right Enter
	comes 'JH could be laid off on meld 2. Really'
	types n
	goes Really
	is_unmoved
	clicks 'JC JD'
	comes 'You add JH to meld 2.'
	types 7
	comes '[>swap 2D to run 1 low<]'
	types high
	comes 'You swap'
	types 'add 2c 1'
	comes '[>add to 1 low<] [ add to 1 high ]'
	presses Enter
	comes 'You add 2C'
	types 4s
	awaits starts_so '1 add JH 2' '1 swap 7H 1 high' '1 add 2C 1 low' '1 discard 4S'
}

@test "deuces: a swap asks where the wild card goes, and a click can say" {
	deuces 'JD 4S 9S' 'meld 1 1 run 5H 6H 7H 8H' 'meld 2 1 trip JC JS 2C' \
	    'meld 3 2 run 5D 6D 7D 8D' 'meld 4 2 trip KC KD KS'
	launch 'LANG=C deckhand -c --pace 60'
	comes 'Your turn'
	types 'swap jd'
	comes '[>swap 2C from 2 to run 1 low<]'
	types jd
	comes 'add to 2'
	clicks '6D 7D'
	comes '[>swap 2C from 2 to run 3 low<] [ swap 2C from 2 to run 3 high ]'
	types high
	awaits starts_so '1 swap JD 2 3 high'
}

@test "deuces: before the draw, a rank or a lay-off is told to draw first" {
	local text
	deuces '2D JD 4S' 'meld 1 1 run 5H 6H 7H 8H' 'meld 2 1 trip JC JS JH'
	sed -i 's/^turn 1 drawn/turn 1/' state/deckhand/game.txt
	for text in 2 'add jd' 'swap j'; do
		launch 'deckhand -c --pace 60'
		comes 'Your turn: draw or take.'
		types "$text"
		comes 'Draw or take first.'
		quits
	done
}

@test "deuces: a key hurries the bots, and Enter declines a buy" {
	launch 'deckhand -g deuces -p 4 -s 3 --pace 60'
	comes 'Your turn: draw or take.'
	shows 'The contract needs 3 more cards'
	presses Enter
	comes 'discard a card'
	types kd
	comes 'is playing'
	presses Space
	comes '[>pass<]'
	presses Enter
	goes '[>pass<]'
	run ! grep '^1 buy' <(moves)
}

@test "a hint has the moves and values of review --rank" {
	launch 'LANG=C deckhand -g deuces -s 5 --pace 0'
	comes 'Your turn: draw or take.'
	types take
	comes 'discard a card'
	presses '!'
	comes 'Why: '
	diff <(visible | grep -oP '(best|about equal|costs \d+\.\d) +discard \w+' | sed 's/10\([CDHS]\)/T\1/' | xargs) \
	    <(review --rank -f tsv state/deckhand/*.txt | awk -F '\t' 'NR >= 2 && NR <= 5 {
		print NR == 2 ? "best" : $2 <= 2 * $3 ? "about equal" : sprintf("costs %.1f", $2), $1 }' | xargs)
	shows 'about equal'
}

@test "a hint at the suit question leaves the question open" {
	eights
	launch 'LANG=C deckhand -c --pace 60'
	comes 'Your turn'
	types 8
	comes 'Choose for 8S'
	presses '!'
	comes 'Hint, with'
	shows ' spades'
	types spades
	awaits starts_so '1 play 8S S'
}

@test "a round's costliest move can be seen, and played again" {
	deuces '5H 6H 7H 8H KC KD KS 3S'
	lines '1 discard KS' >>state/deckhand/game.txt
	sed -i '1i rule max-turns=1' state/deckhand/game.txt
	launch 'deckhand -c --pace 0'
	comes 'Costliest move: Your "discard K♠" cost about 50 points.'
	shows 'Points  Total'
	presses Right Enter
	comes 'looking back'
	shows 'run 5♥ 6♥ 7♥ 8♥ / trip K♣ K♦ K♠".'
	presses Right Enter
	comes '[>lay down<]'
	is_unmoved
}

@test "going back from a game's end leaves the finished game as it was" {
	deuces '5H 6H 7H 8H KC KD KS 3S'
	sed -i -e '1i rule max-turns=1' -e 's/^round 2$/& only/' state/deckhand/game.txt
	launch 'deckhand -c --pace 0'
	comes 'Deuces Wild, round 2: 1 run'
	types 'discard ks'
	comes 'see move 1'
	cp state/deckhand/game.txt finished
	grep -q '^result ' finished
	types undo
	comes 'taken back'
	cmp state/deckhand/game.txt finished
	grep -qx '# a move was taken back' state/deckhand/*-deuces-*
}

@test "a game ends with its sheet, its luck and its costliest moves, as review has them" {
	mkdir -p state/deckhand
	referee -s 3 --rule rounds=2 --names You,Ada,Ben @random @greedy @greedy >whole
	awk '/^[0-9]/ { last = NR } { line[NR] = $0 } END { for (i = 1; i < last; i++) print line[i] }' \
	    whole >state/deckhand/game.txt
	launch 'LANG=C deckhand -c --pace 0'
	comes 'see move 3'
	cmp <(grep -v '^#' state/deckhand/game.txt) whole
	score -f json whole | jq -r '.games[0].players[] | "\(.place). \(.name)"' >places
	while read -r place; do shows "$place"; done <places
	assert_regex "$(visible)" 'Round +1 +2 +Total'
	[[ $(visible | xargs -d '\n' | tr -s ' ') == *"$(review --luck --player You whole | sed -n 's/^  //p')"* ]]
	review -f tsv --player You whole | sort -t $'\t' -k 7,7gr | head -n 1 >worst
	shows "1. Round $(cut -f 2 worst): Your"
	shows "cost about $(printf '%.0f' "$(cut -f 7 worst)") points."
	types 1
	comes 'looking back'
	shows "round $(cut -f 2 worst) of 2"
	presses Enter
	comes 'see move 3'
	presses Escape
	comes 'History'
}

@test "the reason against a costly move is what sets the best one apart" {
	deuces '5H 6H 7H 9D KC KD 2S 3S'
	lines '1 discard 2S' >>state/deckhand/game.txt
	sed -i '1i rule max-turns=1' state/deckhand/game.txt
	sed -i '1i rule points-2=0' state/deckhand/game.txt
	launch 'LANG=C deckhand -c --pace 0'
	comes 'see costliest move'
	presses Right Enter
	comes 'Why: 2S is wild.'
}

@test "score shows the sheet in the middle of a round" {
	mkdir -p state/deckhand
	referee -s 3 --names You,Ada @greedy @greedy >whole
	sed '/^round 3/,$d' whole >state/deckhand/game.txt
	launch 'LANG=C deckhand -c --pace 0'
	comes 'next round'
	presses Enter
	comes 'Your turn'
	types score
	comes 'back to the table'
	assert_regex "$(visible)" "Ada +$(score -f tsv whole |
	    awk -F '\t' '$3 == "Ada" && $2 <= 2 { printf "%d +", $4; sum += $4 } END { print sum }')"
}

@test "kill -9 loses nothing, and a second window leaves the game alone" {
	eights
	launch 'sh -c "echo \$\$ >pid; exec deckhand -c --pace 0"'
	comes 'Your turn'
	presses Enter
	comes 'Ada plays 3♣.'
	launch 'deckhand -c'
	sees 'ended 2, sane'
	shows 'open in another window'
	kill -9 "$(cat pid)"
	awaits eval '! kill -0 "$(cat pid)" 2>/dev/null'
	validate-move -q state/deckhand/game.txt
	launch 'deckhand -c --pace 0'
	comes 'Ada plays 3♣.'
	run ! grep 'taken back' state/deckhand/game.txt
	presses '<'
	awaits is_unmoved
	grep -qx '# a move was taken back' state/deckhand/game.txt
}

@test "a save that fails is said so, and is tried again" {
	touch state
	launch 'deckhand -g eights -s 3'
	comes 'The game is not saved: Not a directory'
	types quit
	sees 'ended 2, sane'
	launch 'deckhand -g eights -s 3'
	comes 'not saved'
	rm state
	presses Enter
	goes 'not saved'
	starts_so '1 play 6C'
}

@test "the screen follows a resize, and says when it is too small" {
	launch 'deckhand -g eights -s 3'
	comes 'Your turn'
	terminal resize-window -t s1 -x 60 -y 20
	comes 'too small: it is 60 by 20'
	terminal resize-window -t s1 -x 120 -y 40
	comes 'Your turn'
	visible | sed -n 40p | grep -q 'Enter play'
}

@test "the terminal is sane after Ctrl-C, Ctrl-D, Ctrl-\\ and Ctrl-Z" {
	local way
	for way in C-c:130 C-d:0 'C-\:143'; do
		launch 'trap : QUIT; deckhand -g eights'
		comes 'Your turn'
		presses "${way%:*}"
		sees "ended ${way#*:}, sane"
	done
	launch 'set -m; deckhand -g eights; [ "$(stty -g)" = "$before" ] && echo paused; read -r _; fg'
	comes 'Your turn'
	presses C-z
	sees paused
	presses Enter
	comes 'Your turn'
	quits
}

@test "two people never see each other's cards" {
	eights '# seat 1: @human' '# seat 2: @human'
	launch 'LANG=C deckhand -c'
	comes 'Hand the terminal to You.'
	hides '|K'
	presses Enter
	comes '|K'
	types 5c
	comes 'Hand the terminal to Ada.'
	hides '|K'
	hides '|9'
	presses Enter
	comes '|9'
	hides '|K'
}

@test "people at one terminal are asked about a buy at once, with no hand shown" {
	launch 'LANG=C deckhand -g deuces -s 2 -p 4 --people 4 --names Ann,Bob,Cy,Di'
	comes 'Hand the terminal to Ann.'
	presses Enter
	comes 'draw or take'
	presses Enter
	comes 'Who will buy 2S?'
	shows '[>nobody<]'
	hides '|K'
	types cy
	comes 'Hand the terminal to Ann.'
	assert_equal "$(moves | cut -d ' ' -f 1,2)" "$(lines '3 buy' '1 draw')"
}

@test "options for a new game put the menu's cursor on it" {
	eights
	launch 'deckhand -p 4 --people 4'
	comes '> New game'
	shows Continue
	presses Enter
	comes 'Hand the terminal to Player1.'
}

@test "a saved game's command is shown, and runs only after a yes" {
	eights "# seat 2: touch ran;$(printf '%200s\e[2J' '') :; exec cardbot greedy"
	launch 'deckhand -c'
	comes 'Run it?'
	shows 'touch ran; \x1b[2J :; exec cardbot greedy'
	presses Enter
	sees 'ended 2, sane'
	shows 'was not run'
	launch deckhand
	comes '> Continue'
	presses Enter
	comes 'Run it?'
	assert [ ! -e ran ]
	types y
	comes 'Your turn'
	assert [ -e ran ]
}

@test "a command that does not fit on the screen cannot be agreed to" {
	eights "# seat 2: $(printf ': x; %.0s' {1..700}) touch ran"
	launch 'deckhand -c'
	comes 'too long to check'
	presses Right Enter
	sees 'ended 2, sane'
	assert [ ! -e ran ]
}

@test "a damaged save is named, with its line, and no older game starts unasked" {
	eights
	echo '1 play 9D' >>state/deckhand/game.txt
	launch 'deckhand -c'
	sees 'ended 2, sane'
	shows 'game.txt cannot be continued: line 7: '
	mv state/deckhand/{game,broken}.txt
	eights
	touch -d yesterday state/deckhand/game.txt
	launch 'deckhand -c'
	comes '> Continue'
	shows 'roken.txt cannot be continued'
}

@test "the keypad's Enter is Enter, and an unknown key types nothing" {
	eights
	launch 'deckhand -c --pace 0'
	comes 'Your turn: play a card.'
	presses 5
	presses -l $'\eOl\e[99;9~\e[[A\e[7$\ex\e\xc3\xa9'
	presses c
	presses -l $'\eOM'
	comes 'Ada plays 3♣.'
}

@test "a bot plays, its standard error stays off the screen, and a fault is told" {
	lines 'echo noise >&2' "exec sh '$ROOT/cmd/bots/first.sh'" >noisy
	launch 'deckhand -g eights -s 3 --pace 0 --bot "sh noisy"'
	comes 'Your turn'
	presses Enter
	comes 'Bot plays'
	presses '<'
	comes 'taken back'
	presses Enter
	comes 'Bot plays'
	hides noise
	quits
	lines 'echo ready; echo grumble >&2; echo nonsense; cat >/dev/null' >wrong
	launch 'deckhand -g deuces -s 3 --pace 0 --bot "sh wrong"'
	comes 'Your turn'
	presses Enter
	comes "Bot (sh wrong) replied 'nonsense'"
	shows grumble
	presses Enter
	comes 'discard a card'
	quits
	grep -qx 'fault 2 illegal' state/deckhand/*deuces*
	launch 'deckhand -g eights --bot ./nowhere'
	sees 'ended 2, sane'
	shows 'Bot (./nowhere) failed'
	launch 'deckhand -g eights --bot "echo hello; cat" 2>errors'
	sees 'ended 2, sane'
	grep -qF "replied 'hello': that is not the word; other output belongs on standard error (wanted: ready)" errors
}

@test "a player called You takes the verbs of you, in --watch and in replay" {
	lines 'game eights' 'players You Ada' 'hand 1 5C' 'hand 2 3C' 'pile 5H' '1 play 5C' >record
	launch 'deckhand --watch record'
	comes 'step 0 of'
	presses Right
	comes 'You play 5♣.'
	presses End
	comes 'You go out.'
	hides 'You wins'
	replay record | grep -q 'You go out\.'
}

@test "--watch steps through the games of a record, from a pipe too" {
	referee -g eights -s 1 -n 2 --names Ann,Bob @greedy @greedy >record
	launch 'review -f record record | deckhand --watch -'
	comes 'Game 1, step 0 of'
	presses Right Right Left
	comes 'Game 1, step 1 of'
	shows 'Ann '
	presses '?'
	comes 'go back by one step'
	presses Enter
	comes 'Game 1, step 1 of'
	presses End
	comes 'wins the game.'
	presses n
	comes 'Game 2, step 0 of'
	presses q
	sees 'ended 0, sane'
	lines 'game eights' 'hand 1 5C' 'pile 9H' '1 play 5C' >illegal
	try 'deckhand --watch illegal'
	fails_with 'illegal:4: '
}
