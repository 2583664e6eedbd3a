# The README and the manual say what the programs do.
# shellcheck disable=SC2154 # examples_hold sets $ran

load common
load manual

@test "the README has examples, which print what it shows" {
	examples_hold "$ROOT/README.md"
	((ran > 0))
}

@test "each page has examples, which print what it shows" {
	for page in "$ROOT"/man/*.[1-7]; do
		# The linker warns of ASan's own functions when it meets the library.
		[[ $page == *.3 ]] && is_sanitized && continue
		examples_hold "$page"
		# These pages have no command whose output they show.
		[[ $page == */deckhand-@(changes|install|internals|play|speed).7 ]] || ((ran > 0)) ||
			fail "no example of $page ran"
	done
}

long_options() {
	sed -nE 's/^  (-., |    )(--[a-z-]+).*/\2/p' | sort -u
}

# The options that a page's lists describe.
described() {
	grep -h '^\.It ' "$@" | grep -oP 'Fl Fl \K[a-z-]+' | sed 's/^/--/' | sort -u
}

@test "each --help lists the options of its page and the shared ones" {
	for page in "$ROOT"/man/*.1; do
		"$(basename "$page" .1)" --help | long_options >options
		grep -qx -e --help options
		run diff options <(described "$page" "$ROOT/man/deckhand.7")
		says 0
	done
}

@test "each short option is in the page beside its long one" {
	for page in "$ROOT"/man/*.1; do
		"$(basename "$page" .1)" --help | sed -nE 's/^  -(.), --([a-z-]+).*/\1 \2/p' >options
		grep -qx 'h help' options
		while read -r short long; do
			grep -qE "^\.It Fl $short .*Fl Fl $long( |\$)" "$page" "$ROOT/man/deckhand.7" ||
				fail "$page lacks -$short, --$long"
		done <options
	done
}

@test "every refusal code is in the manual" {
	find "$ROOT/lib" "$ROOT/cmd" -name '*.[ch]' -exec cat {} + | tr -d '\n\t' |
		grep -oP '(why_refuse|why_set|replay_refuse|refuse_end)\([^,]+, ?"\K[a-z-]+(?=")' |
		sort -u >codes
	[ "$(wc -l <codes)" -gt 30 ]
	while read -r code; do
		grep -qE "^\.It (.* )?Cm $code( |\$)" "$ROOT"/man/{validate-move.1,meld-check.1,cardroom.6} ||
			fail "no page has $code"
	done <codes
}

@test "every house rule is in its game's page" {
	for game in crazy-eights deuces-wild; do
		deal -g $game --rules help | sed -nE 's/^# ([a-z-]+)(-RANK|-N)?: .*/\1/p' >rules
		grep -qx decks rules
		while read -r rule; do
			grep -qE "^\.It Cm $rule-? " "$ROOT/man/$game.6" || fail "$game(6) lacks $rule"
		done <rules
	done
}

@test "every page that is referred to exists" {
	grep -hoP '^\.Xr \Kdeckhand\S* \d' "$ROOT"/man/*.? | sort -u >pages
	while read -r name section; do
		[ -f "$ROOT/man/$name.$section" ] || fail "no $name($section)"
	done <pages
}
