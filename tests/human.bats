#!/usr/bin/env bats
# referee's @human: a person at the terminal.
# shellcheck disable=SC2016,SC2154 # commands are quoted; bats sets $stderr

load common
load eights
load terminal

# Seat 1 can play 5C or the eight.  Seat 2 has one card that fits, if any.
eights() {
	lines 'game eights' 'hand 1 5C 8S KD' 'hand 2 3C 4S 7S 9S' 'pile 5H' \
	    "stock $(rest_of 1 "$1" 5C 8S KD 3C 4S 7S 9S 5H)" >start
}

moves_are() {
	assert_equal "$(grep '^[0-9]' record | head -n $#)" "$(lines "$@")"
}

asks() {
	[[ $(last_line) =~ ^(Your move\>|.*\(y,\ n\)|ended .*)$ ]]
}

# Plays to the end by typing each hint.
follow_hints() {
	while awaits asks && [[ $(last_line) != ended* ]]; do
		local question
		question=$(last_line)
		answers "$question" hint
		sees "$question"
		answers "$question" "$(screen | sed -n 's/^  Hint: //p' | tail -n 1)"
	done
}

@test "eights: shows the table, takes a bare card, and asks for a suit" {
	eights 'QH 6D'
	launch 'referee -d start @human @greedy >record'
	sees 'Your move>'
	shows 'Cards:     You 3, greedy 4'
	shows 'Pile:      5♥, and the suit is hearts  (44 in the stock)'
	shows 'Your hand: 5♣  K♦  8♠'
	shows 'You may:   play 5♣, play 8♠'
	hides 3♣
	answers 'Your move>' 'five of clubs'
	answers 'Your move>' 8s
	answers 'Which suit? (c, d, h, s)' x
	answers 'Which suit? (c, d, h, s)' diamonds
	sees 'Your move>'
	hides 'You play K♦'
	answers 'Your move>' ''
	sees 'ended 0, sane'
	shows $'greedy draws.\ngreedy passes.'
	shows $'You play K♦.\n\nYou go out.'
	shows $'  greedy holds Q♥  4♠ 7♠ 9♠\nYou win'
	hides 'draws Q♥'
	moves_are '1 play 5C' '2 play 3C' '1 play 8S D' '2 draw QH' '2 pass' '1 play KD'
}

@test "eights: asks whether to play a drawn card that fits" {
	eights 'QH 6H'
	lines '1 play 8S H' '2 draw' '2 play QH' >>start
	for answer in 'y:1 play 6H' 'n:1 pass'; do
		launch 'referee -d start @human @greedy >record'
		answers 'Your move>' d
		sees 'Play it? (y, n)'
		shows 'You draw 6♥.'
		answers 'Play it? (y, n)' "${answer%:*}"
		awaits asks
		presses C-d
		sees 'ended 0, sane'
		assert_equal "$(grep '^[0-9]' record | sed -n 5p)" "${answer#*:}"
	done
}

@test "a slip is explained and is no fault, and there is no time limit" {
	eights QH
	launch 'referee --timeout 0.01 -d start @human @greedy >record'
	for slip in kd 3c draw 'draw qh' 1h xyzzy down '' help rules table; do
		answers 'Your move>' "$slip"
	done
	answers 'Your move>' quit
	sees 'ended 0, sane'
	for text in 'K♦ is not a heart, a five or an eight' 'you do not hold 3♣' \
	    '5♣ can be played' "'1h' is not a card" "'xyzzy' is not a move" \
	    'what the computer would do' 'An eight goes on anything'; do
		shows "$text"
	done
	run ! grep '^fault\|^[0-9]' record
}

@test "deuces: offers a buy, and takes a bare down, an add, a swap and a discard" {
	lines 'round 2' 'hand 1 5H 6H 8H 2C KC KD 7H 3S' 'hand 2 3C 4D 6S 7C 9D JH QS AD' \
	    'pile KS' 'turn 2 opening' \
	    "stock $(rest_of 2 '9H 5S KH' 5H 6H 8H 2C KC KD 7H 3S 3C 4D 6S 7C 9D JH QS AD KS)" >start
	launch "referee -d start @human 'sh $ROOT/cmd/bots/first.sh' --names me,bot >record"
	sees 'Buy it? (y, n)'
	shows 'Contract:  1 run and 1 trip (round 2 of 7)'
	shows 'Totals:    You 0, bot 0'
	shows 'bot does not want K♠'
	answers 'Buy it? (y, n)' y
	answers 'Your move>' down
	answers 'Your move>' d
	answers 'Your move>' 'down 5h 6h 2c 8h / kc kd ks'
	sees 'Your move>'
	shows 'after you draw or take'
	shows 'Meld 1:    run 5♥ 6♥ 2♣=7♥ 8♥  (You)'
	answers 'Your move>' 'add 9h'
	answers 'Your move>' 'swap 7h 1 high'
	answers 'Your move>' 3s
	answers 'Your move>' quit
	sees 'ended 0, sane'
	hides 5♠
	moves_are '1 buy KS 9H' '2 draw 5S' '2 discard 3C' '1 draw KH' \
	    '1 down run 5H 6H 2C=7H 8H / trip KC KD KS' '1 add 9H 1' \
	    '1 swap 7H 1 high' '1 discard 3S'
}

@test "deuces: a bare down is the lay-down that leaves the fewest points" {
	lines 'round 1' 'hand 1 KC KD KH KS 4C 4D 4H 9S' 'hand 2 3C 5D 6S 7C 9D JH QS' \
	    'pile AS' 'turn 1 drawn' \
	    "stock $(rest_of 2 3H KC KD KH KS 4C 4D 4H 9S 3C 5D 6S 7C 9D JH QS AS)" >start
	launch 'referee --rule rounds=1 -d start @human @greedy >record'
	answers 'Your move>' down
	answers 'Your move>' 9s
	sees 'ended 0, sane'
	shows '  greedy      50     50'
	grep -q '^1 down .*trip KC KD KH KS' record
}

@test "whole games can be played by their hints, within 80 columns" {
	for game in '-g eights --rule draws=until' '-r 1'; do
		launch "referee -s 2 $game @human @greedy @greedy >record"
		follow_hints
		sees 'ended 0, sane'
		shows 'the game.'
		validate-move -q --strict record
		run ! env LC_ALL=C.UTF-8 grep '.\{81\}' <(screen | grep -v '^The game is saved in')
	done
}

@test "quit, Ctrl-D and Ctrl-C leave a record that resumes" {
	eights 'QH 6D'
	for way in 'quit Enter:0' C-d:0 C-c:130; do
		launch 'referee -d start @human @greedy >record'
		answers 'Your move>' 5c
		sees 'Your move>'
		read -ra keys <<<"${way%:*}"
		presses "${keys[@]}"
		sees "ended ${way#*:}, sane"
		moves_are '1 play 5C' '2 play 3C'
	done
	launch 'referee -d record @human @greedy >rest'
	answers 'Your move>' '8s d'
	answers 'Your move>' k
	sees 'ended 0, sane'
	validate-move -q --strict rest
}

@test "without a file the record is kept off the terminal, and saved" {
	eights 'QH 6D'
	launch 'NO_COLOR=1 referee -d start @human @greedy'
	answers 'Your move>' 5c
	answers 'Your move>' quit
	sees 'ended 0, sane'
	shows 'Your hand: 5C  KD  8S'
	hides 9S
	hides QH
	shows "The game is saved in $(echo "$PWD"/state/deckhand/*.txt)"
	launch 'referee -d state/deckhand/*.txt @human @greedy >record'
	answers 'Your move>' quit
	sees 'ended 0, sane'
	moves_are '1 play 5C' '2 play 3C'
}

@test "a game whose record goes to a file is saved too, and outlives kill -9" {
	local command='echo $$ >pid; exec referee -d start @human @greedy >record'
	eights 'QH 6D'
	launch "sh -c '$command'"
	answers 'Your move>' 5c
	sees 'Your move>'
	kill -9 "$(cat pid)"
	local saved=(state/deckhand/*.txt)
	launch "sh -c '$command'"
	answers 'Your move>' quit
	sees 'ended 0, sane'
	cp "${saved[0]}" record
	moves_are '1 play 5C' '2 play 3C'
}

@test "a game that cannot be saved says so" {
	eights QH
	touch state
	launch 'referee -d start @human @greedy'
	sees 'Your move>'
	shows 'The game is not saved: Not a directory'
}

@test "a rank alone will do where one card fits, and a wild card is asked its end" {
	lines 'round 2' 'hand 1 2C 9H KC KD 4S' 'hand 2 3C 4D 6S 7C 9D JH QS AD' 'pile KS' \
	    'meld 1 1 run 5H 6H 7H 8H' 'meld 2 1 trip JC JD JS' 'turn 1 drawn' \
	    "stock $(rest_of 2 3H 2C 9H KC KD 4S 3C 4D 6S 7C 9D JH QS AD KS 5H 6H 7H 8H JC JD JS)" >start
	launch 'referee -d start @human @greedy >record'
	answers 'Your move>' k
	answers 'Your move>' q
	answers 'Your move>' 'add 9'
	answers 'Your move>' 'add 2c 1'
	answers 'Low or high?' middle
	answers 'Low or high?' low
	answers 'Your move>' four
	awaits asks
	presses C-d
	sees 'ended 0, sane'
	shows 'say which king: K♣ or K♦'
	shows 'you have no queen that can go now'
	moves_are '1 add 9H 1' '1 add 2C 1 low' '1 discard 4S'
}

@test "a swap in the only meld asks for the wild card's run, and then its end" {
	lines 'round 2' 'hand 1 JD 4S 9S' 'hand 2 3C' 'pile TS' 'meld 1 1 run 5H 6H 7H 8H' \
	    'meld 2 1 trip JC JS 2C' 'meld 3 2 run 5D 6D 7D 8D' 'meld 4 2 trip KC KD KS' 'turn 1 drawn' \
	    "stock $(rest_of 2 3H JD 4S 9S 3C TS 5H 6H 7H 8H JC JS 2C 5D 6D 7D 8D KC KD KS)" >start
	launch 'referee -d start @human @greedy >record'
	answers 'Your move>' 'swap jd'
	answers 'Which run gets the wild card?' 4
	answers 'Which run gets the wild card?' 3
	answers 'Low or high?' high
	answers 'Your move>' quit
	sees 'ended 0, sane'
	moves_are '1 swap JD 2 3 high'
}

@test "hearts and diamonds are red, unless NO_COLOR is set" {
	eights QH
	launch 'referee -d start @human @greedy'
	sees 'Your move>'
	terminal capture-pane -p -e -t s1 | grep -q $'\e\\[31mK♦'
	launch 'NO_COLOR=1 referee -d start @human @greedy'
	sees 'Your move>'
	run ! grep $'\e' <(terminal capture-pane -p -e -t s2)
}

@test "two people never see each other's cards" {
	eights 'QH 6D'
	launch 'referee -d start @human @human --names Ann,Bob >record'
	sees 'Press Enter when ready.'
	shows 'Hand the terminal to Ann.'
	hides K♦
	answers 'Press Enter when ready.' ''
	answers 'Your move>' '8s s'
	sees 'Press Enter when ready.'
	shows $'Ann plays 8♠, and the suit is spades.\n\nHand the terminal to Bob.'
	hides K♦
	hides 9♠
	answers 'Press Enter when ready.' ''
	answers 'Your move>' 4s
	answers 'Press Enter when ready.' ''
	answers 'Your move>' draw
	answers 'Press Enter when ready.' ''
	sees 'Your move>'
	shows $'Ann draws.\nAnn passes.'
	hides K♦
	hides Q♥
	answers 'Your move>' quit
	sees 'ended 0, sane'
	hides 9♠
}

@test "without a terminal there is a clear error" {
	try 'setsid -w referee @human @greedy'
	fails_with '@human needs a terminal'
}

@test "a person is told of skips, direction and debts, and of their rules" {
	eights_position 5H 'QH AH 2S 3C 4C' '2H 5C 6C' '7H 6H 4H 9D' >start
	launch "referee -g eights $ACTIONS -d start @human @easy @easy >record"
	answers 'Your move>' qh
	answers 'Your move>' ah
	sees 'Your move>'
	shows 'You play Q♥, and the next player loses a turn.'
	shows 'You play A♥, and play changes direction.'
	shows 'easy plays 2♥, and the next player owes 2 cards.'
	shows 'Cards:     You 3 (owing), easy 2, easy.2 2 (next)'
	shows 'Pile:      2♥, and 2 cards are owed; play is reversed'
	answers 'Your move>' rules
	sees 'Your move>'
	shows 'After a queen, the next player loses the turn.'
}
