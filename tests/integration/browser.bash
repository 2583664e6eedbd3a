# Headless Chromium, for the pages that the programs write.  It has a profile of
# the test's own, and opens nothing but the file that it is given.

# browser FILE OPTION...: such as --dump-dom or --print-to-pdf=FILE.
browser() {
	local unconfined=()

	# Chromium refuses to start as root with its sandbox on.
	((EUID != 0)) || unconfined=(--no-sandbox)
	timeout 120 chromium --headless --disable-gpu --disable-quic \
		--no-first-run --disable-background-networking --disable-sync \
		--disable-component-update "${unconfined[@]}" \
		--user-data-dir="$(mktemp -d "$BATS_TEST_TMPDIR/profile.XXXXXX")" \
		"${@:2}" "file://$(realpath "$1")" 2>>"$BATS_TEST_TMPDIR/browser.log" 3>&-
}

# evaluate FILE WIDTH EXPRESSION [light|dark]: lays the page out at that many
# pixels, and prints the value of a JavaScript expression in it.
evaluate() {
	timeout 120 node "$ROOT/tests/integration/browser.js" "$1" "$2" "$3" "${4:-light}" 3>&-
}
