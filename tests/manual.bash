# Runs the examples in the README and the manual.

load "$ROOT/tests/installed"

# examples_hold PAGE [--integration]: the page's examples print what it shows.
# They run in a folder named after the page, which has the example files and the
# starter bots.  The number of commands that ran is left in $ran.
examples_hold() {
	local folder=${1##*/} left

	! grep -qE 'from deckhand import|deckhand\.h' "$1" || install_library
	cp -R "$EXAMPLES" "$folder"
	cp -R "$ROOT/cmd/bots" "$folder"
	ln -s "$ROOT/cmd" "$ROOT/man" "$folder"
	run -0 env -C "$folder" "$ROOT/tests/examples.py" "$@"
	# shellcheck disable=SC2154 # bats sets $output
	read -r ran _ left _ <<<"$output"
	# A plain count of the prompts shows any command that the script missed.
	assert_equal "$1: $((ran + left))" "$1: $(grep -c '^\$ ' "$1")"
}
