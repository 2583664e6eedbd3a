# A game is one folder and one line.  These tests add the one in tests/third to
# a copy of the tree, and use it with every program.

load common
load terminal

setup_file() {
	local copy=$BATS_FILE_TMPDIR/copy folder=${BUILD#"$ROOT"/}
	mkdir -p "$copy/$folder"
	cp -a "$ROOT"/{Makefile,cmd,lib,tests} "$copy"
	cp -a "$BUILD"/{flags,obj} "$copy/$folder"
	cp -r "$ROOT/tests/third/ladder" "$copy/lib/games"
	echo 'GAME(ladder)' >>"$copy/lib/games/list.h"
	make -s -C "$copy" BUILD="$folder" all "$folder/tests/unit/conformance" 3>&-
	export THIRD=$copy/$folder
}

setup() {
	common_setup
	PATH=$THIRD/bin:$PATH
}

@test "a third game is dealt, with a house rule of its own" {
	try 'deal -g ladder -s 1 --rule cards=2 | grep -v ^stock'
	assert_line --index 0 'game ladder'
	assert_line --index 1 'rule cards=2'
	assert_line --regexp '^hand 2 .. ..$'
	try 'deal -g ladder --rule buys=1'
	fails_with 'buys is a rule of deuces, but the game is ladder'
}

@test "a third game is refereed, audited and scored" {
	referee -g ladder -s 1 -n 20 --names a,b,c @random @random 'cardbot random' >games
	try 'validate-move -q --strict games'
	says 0
	try "score -f json games | jq -r '.standings[] | \"\(.name) \(.total)\"' | sort"
	says 0 "$(awk '$1 == "result" {
		for (i = 5; i <= NF; i++) { split($i, seat, ":"); total[seat[1]] += seat[3] }
	} END { for (name in total) print name, total[name] }' games | sort)"
	try 'standings -f tsv games | cut -f 2 | tail -n 3'
	says 0 20 20 20
	try 'standings -f html games | grep -c "<table"'
	assert_success
	try 'score --crib -g ladder'
	assert_line --partial Ladder
}

# Seat 1 can climb with either card, and seat 2 must then slip.
position() {
	lines 'game ladder' 'players Ann Bob' 'round 1 only' 'hand 1 9C KD' 'hand 2 3C 4S' 'pile 5H' \
		"stock $(rest_of 1 2H 9C KD 3C 4S 5H)"
}

@test "a third game is replayed" {
	{ position; lines '1 climb KD' '2 slip 2H' '1 climb 9C'; } >game
	try 'replay game'
	assert_line 'Ann wins the game.'
	try "replay -f json --seat 1 game | jq -r .move"
	says 0 'climb KD' slip 'climb 9C'
	try "replay -f html game | grep -cF '{\"seat\":1},\" climbs \",{\"card\":\"KD\"}'"
	says 0 1
}

@test "a third game is played by a person, at a prompt and on the screen" {
	position >start
	launch 'referee -d start @human @greedy >record'
	answers 'Your move>' hint
	answers 'Your move>' kd
	answers 'Your move>' 9
	sees 'ended 0, sane'
	shows 'Hint: climb 9♣'
	shows 'You win the game.'
	launch 'deckhand --watch record'
	awaits shows 'The pile starts with 5♥.'
	presses End
	awaits shows 'goes out.'
	rm -r state
	mkdir -p state/deckhand
	position >state/deckhand/game.txt
	launch 'deckhand -c'
	awaits shows 'Your turn: climb a card.'
	presses '!'
	awaits shows 'best         climb 9♣'
	presses Enter
	awaits shows 'Bob slips.'
}

@test "a third game is reviewed" {
	{ position; lines '1 climb KD' '2 slip 2H' '1 climb 9C'; } >game
	try 'review -f tsv game | cut -f 4,5'
	says 0 $'player\tmove' $'Ann\tclimb KD'
}

@test "a third game is served to a browser" {
	mkfifo links
	cardroom -g ladder -s 1 --names Ann --pace 0 >links 3>&- &
	local room=$!
	run "$ROOT/man/examples/player.sh" "$(awk '$1 == "seat" { print $3; exit }' links)"
	kill "$room"
	assert_success
	assert_line --regexp '^[12] Ann$'
}

@test "a third game without melds is refused by meld-check" {
	try 'meld-check -g ladder 3c 4c 5c 6c'
	fails_with Ladder
}

@test "a third game has its own moves, counts and scoring" {
	try "lines 'game ladder' 'hand 1 3C' 'hand 2 4C 5C' 'pile 9C' 'climb 3C' | validate-move"
	says 1 'illegal too-low: that card is too low'
	try "lines 'game ladder' 'hand 1 3C' 'hand 2 4C 5C' 'pile 9C' 'so-far slipped=1' 'climb 3C' |
		validate-move --record | grep ^points"
	says 0 'points 0 7'
}

@test "a third game passes the conformance test" {
	run "$THIRD/tests/unit/conformance" 20
	says 0
}
