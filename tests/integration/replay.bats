# The page that `replay -f html` writes, in each engine.  The tests are in
# viewer.js, so that a browser starts once for all of them.

load common

viewer_in() {
	ENGINE=$1 timeout 900 node "$ROOT/tests/integration/viewer.js" 3>&-
}

@test "the viewer works in Chromium" {
	viewer_in chromium
}

@test "the viewer works in Firefox" {
	viewer_in firefox
}

@test "the viewer works in WebKit" {
	viewer_in webkit
}
