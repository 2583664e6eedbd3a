load common

# Prints, in order, what bash would offer for the end of a command line.
offers() {
	# shellcheck disable=SC2016 # for the inner shell
	run bash -uc '. "$ROOT/cmd/completions/deckhand.bash"
		COMP_LINE=$1 COMP_POINT=${#1}
		_deckhand "${1%% *}" "${1##*[ =]}"
		printf "%s\n" "${COMPREPLY[@]}" | LC_ALL=C sort | xargs' bash "$1"
}

# completes LINE WORDS: bash offers just these.
completes() {
	offers "$1"
	says 0 "$2"
}

@test "both shells complete every program, and name no game" {
	local program
	for program in "$BUILD"/bin/*; do
		grep -E "^complete .* ${program##*/}( |$)" "$ROOT/cmd/completions/deckhand.bash"
		grep -E "^#compdef.* ${program##*/}( |$)" "$ROOT/cmd/completions/_deckhand"
	done
	run ! grep -riE 'eights|deuces' "$ROOT/cmd/completions"
}

@test "bash completes options, games and bots" {
	completes 'deal --ha' --hands
	completes 'deal -g ' 'deuces eights'
	completes 'deal --game=e' eights
	completes 'deal --game=' 'deuces eights'
	completes 'referee --paired @g' @greedy
	completes 'referee @random @e' @easy
	completes 'cardbot ' 'easy greedy random search'
	completes 'cardbot -s ' ''
}

@test "bash completes the rules of the game, their values, and sets or files" {
	completes 'meld-check --rule wi' wilds=
	completes 'deal --rule=st' 'stack= starter='
	completes 'deal -g deuces --rule st' ''
	completes 'deal --rule swap=' 'end keep no'
	completes 'deal --rule=wilds=' 'half unlimited'
	completes 'deal --rule decks=' auto
	completes 'deal --rule title=' ''
	touch 'short game.rules'
	completes 'deal --rules sh' 'shanghai short game.rules'
	completes 'deal --game=eights --rules=e' eights-to-100
}

@test "bash completes each program's own values" {
	completes 'score -f ' 'csv html json spreadsheet table tsv'
	completes 'replay --format=' 'html json text'
	completes 'review -f ' 'json record table tsv'
	completes 'standings -f ' 'csv html json table tsv'
	completes 'score --cells ' 'cards games left points totals wins'
	completes 'score --dates ' 'dmy mdy'
	completes 'score --s' '--since --stats'
	completes 'score --since ' ''
	completes 'score --rank ' 'points wins'
	completes 'review --rank --pl' --player
	completes 'deckhand --level ' 'easy greedy search'
	completes 'referee --seating ' 'fixed mixed rotate'
}

@test "bash asks a program that is named by a ~ path, and runs nothing else" {
	mkdir bin
	cp "$BUILD/bin/deal" bin/dh-deal
	# shellcheck disable=SC2088 # as it is typed
	HOME=$PWD completes '~/bin/dh-deal --game=e' eights
	# shellcheck disable=SC2016 # as it is typed
	completes '$(>ran)/deal --ha' ''
	[ ! -e ran ]
}
