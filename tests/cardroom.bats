# cardroom, over HTTP on loopback.  Its page is tried by `make integration`.

load common
load terminal

setup() {
	common_setup
	export XDG_STATE_HOME=$BATS_TEST_TMPDIR/state
}

# Runs a function of cardroom/cases.py.
holds() {
	timeout 600 python3 -B "$ROOT/tests/cardroom/cases.py" "$@" 3>&-
}

# Starts a room, prints its links, and stops it.
links() {
	local pid
	rm -f links
	cardroom "$@" >links 3>&- &
	pid=$!
	until [ -s links ] || ! kill -0 $pid 2>/dev/null; do sleep 0.05; done
	kill $pid 2>/dev/null
	cat links
	wait $pid
}

@test "a whole game of Crazy Eights sends each seat only what it may see" {
	holds whole_game '-g eights -p 4 --rules action-eights --rule target=100'
}

@test "a whole game of Deuces Wild sends each seat only what it may see" {
	holds whole_game '-p 4'
}

@test "so does a round of Liverpool, with jokers and swaps, for twelve" {
	holds whole_game '-p 12 --rules liverpool --rule decks=4 -r 3'
}

@test "nothing that is sent depends on where the hidden cards lie" {
	holds hidden_cards
}

@test "a refusal has a code, and changes nothing" {
	holds refusals
}

@test "a move that is sent twice is made once, and wakes those who wait" {
	holds sent_twice
}

@test "an offer is put to all, and goes to the first in seat order" {
	holds offers
}

@test "an offer that nobody answers ends by itself" {
	holds offer_ends
}

@test "--continue says so when it passes over a game that is open" {
	links -g eights >/dev/null
	mkfifo served
	cardroom -g deuces >served 3>&- &
	local room=$!
	read -r _ <served
	links --continue >/dev/null 2>said || true
	kill "$room"
	wait "$room" || true
	grep -q 'open in another window; this is another: Crazy Eights' said
}

@test "after kill -9, --continue has the same links, steps and answers" {
	holds killed
}

@test "a move is not confirmed until it is saved" {
	holds unsaved
}

@test "the table's link gives each free seat away once" {
	holds joining
}

@test "a bot stands in for someone who is away, until they return" {
	holds standing_in
}

@test "a hint goes to its seat alone, unless hints are off" {
	holds hints
}

@test "another game starts when all who are present want it, on the same links" {
	holds again
}

@test "the room serves while a bot thinks, and asks before it runs a saved command" {
	holds slow_bot
	try 'cardroom --continue </dev/null'
	complains 'sh bot'
	fails_with "the saved game's command was not run"
}

@test "waiting clients have limits, and silent or broken ones hold up nobody" {
	holds crowds
}

@test "an idle room sleeps" {
	[ -e /proc/self/status ] || skip 'there is no /proc'
	holds idle
}

@test "every reply has a strict policy, also under a proxy's prefix" {
	holds headers
}

@test "the links are on loopback, unless the options say otherwise" {
	local secret='[0-9a-f]{32}$'
	run -0 links -p 3 --people 2
	assert_line --index 0 --regexp "^table http://127\.0\.0\.1:[0-9]+/$secret"
	assert_line --index 2 --regexp "^seat 2 http://127\.0\.0\.1:[0-9]+/$secret"
	assert_equal "${#lines[@]}" 3
	run -0 links --url https://example.org/cards/
	assert_line --index 1 --regexp "^seat 1 https://example\.org/cards/$secret"
	assert_equal "$(links --continue)" "$output"
}

@test "a game ends with each seat's luck and costliest moves, as review has them" {
	holds report
}

@test "--lan picks the address of a home network" {
	run "$BUILD/tests/unit/addresses"
	says 0
}

@test "a terminal also gets the table's link as a QR code" {
	launch cardroom
	awaits eval 'screen | grep -q "give --lan"'
	# A code of this size is 33 squares wide, and has its marks in the corners.
	screen | grep -qE '^ {4}█▀▀▀▀▀█ ( |▀|▄|█){17} █▀▀▀▀▀█$'
	terminal send-keys C-c
	awaits eval 'screen | grep -q "ended 0, sane"'
	screen | grep -q 'cardroom --continue$'
}

@test "bad options, and a game that cannot be saved or found, are named" {
	try 'cardroom --listen 8080'
	fails_with 'not an address and a port'
	try 'cardroom --listen 127.0.0.1:65536'
	fails_with 'not an address and a port'
	try 'cardroom --lan --listen 127.0.0.1:0'
	fails_with 'not both'
	try 'cardroom --url example.org'
	fails_with '--url takes an address'
	try 'cardroom -p 2 --people 3'
	fails_with 'need 3 seats'
	try 'cardroom liverpool'
	fails_with "'liverpool' is not an option"
	try 'cardroom --continue'
	fails_with 'no game to continue'
	touch file
	try "XDG_STATE_HOME='$PWD/file' cardroom"
	fails_with 'the game cannot be saved'
	links >/dev/null
	echo nonsense >"$(echo state/deckhand/.*.room)"
	try 'cardroom --continue'
	fails_with 'it is damaged: remove it to get new links'
}
