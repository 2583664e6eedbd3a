# The scene's JSON, as a page or a script gets it.
# shellcheck disable=SC2016 # for jq

load common

setup_file() {
	"$BUILD/tests/unit/scenes" >"$BATS_FILE_TMPDIR/scenes"
}

# Says whether the filter is true of the list of all the scenes and hints.
holds() {
	jq -es "$1" "$BATS_FILE_TMPDIR/scenes" >/dev/null || fail "not so: $1"
}

@test "a scene has only its viewer's hand, and a choice for each legal move" {
	holds 'map(select(.game)) | length > 300 and all(.[];
		.legal == [.choices[].text] and .legal != [] and .question != null and
		[.hands[].hidden == 0] == [range(.seats | length) + 1 == .viewer])'
}

@test "a choice names its card, where that is, and where it goes" {
	holds '[.[] | . as $scene | .choices[]? | select(.card) | .card as $card |
		if .from == "pile" then $scene.pile.top == $card
		else $scene.hands[$scene.viewer - 1].cards | index($card) end] | length > 0 and all'
	holds '[.[].choices[]? | select(.text | test("^add")) |
		.row == (.text | split(" ")[2] | tonumber)] | length > 0 and all'
	holds '[.[].choices[]? | select(.text | test("^down")) |
		[.rows[].cards[]] == [.text | scan(" ([2-9TJQKAX][CDHSX])\\b")[0]]] | length > 0 and all'
	holds 'any(.[].choices[]?; .warning == [{card}, " is wild."])'
	holds 'any(.[]; .legal == ["pass", "buy"]) and all(.[] | select(.game);
		.offer == if .legal == ["pass", "buy"] then .pile.top else null end)'
}

@test "cards and players in words are data, and never text" {
	holds '[.. | objects | (.words, .label, .need, .question, .warning, .reason) | arrays[]] |
		any(.card?) and any(.seat?) and
		(map(strings | select(test("\\b[2-9TJQKA][CDHS]\\b|XX|Seat|[[:cntrl:]]"))) == [])'
}

@test "a hint ranks moves, and gives a reason" {
	holds 'map(select(.moves)) | length > 1 and all(.[]; .reason != null and .moves[0].rating == "best")'
}

@test "house rules are sentences, and the standard games have none" {
	holds 'all(.[] | select(.title == "Action Eights");
		.house_rules[0] == "After a queen, the next player loses the turn.")'
	holds 'any(.[]; .house_rules == []) and all(.[].house_rules[]?; test("^[A-Z][^=]*[.]$"))'
}
