# cardroom's page, in each engine.  The tests are in cardroom.js, so that a
# browser starts once for all of them.

load common

cardroom_in() {
	XDG_STATE_HOME=$BATS_TEST_TMPDIR/state ENGINE=$1 \
		timeout 1800 node "$ROOT/tests/integration/cardroom.js" 3>&-
}

@test "several phones play both games in Chromium" {
	cardroom_in chromium
}

@test "a phone can play in Firefox" {
	cardroom_in firefox
}

@test "a phone can play in WebKit" {
	cardroom_in webkit
}
