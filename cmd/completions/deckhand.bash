# Completion for deckhand's programs in bash.  The options and the house rules
# come from the program itself, so that they are never out of date.

_deckhand_words() {
	local program=$1 word=$2 before=$3

	case $before in
	-g | --game) echo eights deuces ;;
	--rule) "$program" --rules help | sed -n 's/^\([^#]*=\).*/\1/p' ;;
	-f | --format)
		echo table tsv json
		[[ $program != *score ]] || echo csv html
		;;
	*)
		if [[ $word == -* ]]; then
			"$program" --help | sed -nE 's/^  (-., |    )(--[a-z-]+).*/\2/p'
		elif [[ $program == *referee && $word == @* ]]; then
			echo @random @greedy @search @human
		elif [[ $program == *cardbot && $before != --rules ]]; then
			echo random greedy search
		fi
		;;
	esac
}

_deckhand() {
	local word=$2

	# bash may hand over what follows the @ of a built-in bot, without it.
	[[ ${COMP_LINE:0:COMP_POINT} != *" @$word" ]] || word=@$word
	mapfile -t COMPREPLY < <(
		compgen -W "$(_deckhand_words "$1" "$word" "$3")" -- "$word"
	)
	[[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace 2>/dev/null || :
}

complete -o default -F _deckhand deal validate-move meld-check score referee cardbot standings
