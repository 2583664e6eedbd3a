# Completion for deckhand's programs in bash.  Every word comes from what the
# program prints for --help and --rules help, so that none goes out of date.
# The functions share the variables of _deckhand.

# Prints the words of a list such as "a (the default), b or c" that ends a line.
_deckhand_choices() {
	sed -E 's/ \([^)]*\)//g; s/ by / /g; s/^/ /' |
		sed -nE 's/ (([a-z-]+, )*[a-z-]+),? or ([a-z-]+)$/|\1 \3/p' |
		sed 's/.*|//; s/,//g'
}

_deckhand_rules() {
	"$program" ${game:+-g "$game"} --rules help
}

# Prints the names of the house rules or, after NAME=, the values of that one.
_deckhand_rule() {
	local name=${word%%=*} value

	if [[ $word != *=* ]]; then
		_deckhand_rules | sed -n 's/^\([^#=]*=\).*/\1/p'
	elif [[ $name != *[!a-zA-Z0-9-]* ]]; then
		for value in $(_deckhand_rules |
			sed -nE "s/^$name=([a-z]+)$/\1/p; s/^# $name: //p" |
			sed -E 's/,? or an? .*//; s/^any .*//; s/ (or|to) / /g' |
			tr -d ,); do
			[[ $value == *[!a-z]* ]] || echo "$name=$value"
		done
	fi
}

# Prints the values of the option whose line of help is $about.
_deckhand_values() {
	case $about in
	*' NAME=VALUE '*) _deckhand_rule ;;
	*' NAME|FILE '*)
		echo help
		_deckhand_rules |
			sed -nE '/^# Named sets/,/^$/s/^#   ([^ ]+).*/\1/p'
		;;
	*' --suit '*) echo C D H S ;;
	*) _deckhand_choices <<<"$about" ;;
	esac
}

# Prints the words of a usage line such as "usage: name a|b|c".
_deckhand_first() {
	sed -nE '1s/^usage: [^ ]+ ([a-z]+\|[a-z|]+).*/\1/p' | tr '|' '\n'
}

# Prints the options, the built-in bots, or the words that must come first.
_deckhand_words() {
	case $word in
	-*) sed -nE 's/^  (-., |    )(--[a-z-]+).*/\2/p' ;;
	@*) grep -oE '@[a-z]+' ;;
	*) _deckhand_first ;;
	esac <<<"$help"
}

_deckhand() {
	local line=${COMP_LINE:0:COMP_POINT} program help word option about game
	local typed words

	COMPREPLY=()
	# compgen expands a ~ or a variable, but must not run a command.
	[[ $1 != *[\`\(]* ]] || return 0
	program=$(compgen -W "$1")
	help=$("$program" --help 2>/dev/null </dev/null) || return 0
	[[ ! $line =~ \ (-g\ *|--game[=\ ]+)([a-z-]+)\  ]] || game=${BASH_REMATCH[2]}

	# COMP_WORDS is cut at each = and @, so the line is split afresh.
	# shellcheck disable=SC2162 # a backslash quotes a space
	read -a words <<<"${line}x"
	typed=${words[${#words[@]} - 1]%x}
	word=$typed option=${words[${#words[@]} - 2]}
	[[ $word != --*=* ]] || option=${word%%=*} word=${word#*=}
	[[ ! $option =~ ^-[a-z-]+$ ]] ||
		about=$(grep -E -- "^  ($option, --[a-z-]+|(-., |    )$option) [A-Z]" <<<"$help")

	if [[ ${about-} ]]; then
		[[ $about =~ --[a-z-]+\ [A-Z|]*(FILE|DIR|COMMAND) ]] ||
			compopt +o default 2>/dev/null
		words=("$(_deckhand_values 2>/dev/null)")
	else
		words=("$(_deckhand_words)")
	fi

	# bash replaces only $2, which is what follows the last = of the word.
	local kept='' match
	[[ $typed != *="$2" ]] || kept=${typed%"$2"}
	while IFS= read -r match; do
		match=${typed%"$word"}$match
		COMPREPLY+=("${match#"$kept"}")
	done < <(
		compgen -W "${words[0]}" -- "$word" | sort -u
		[[ ${about-} != *'|FILE '* ]] || compgen -f -- "$word"
	)
	[[ ${about-} != *'|FILE '* ]] || compopt -o filenames 2>/dev/null
	[[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace 2>/dev/null
	return 0
}

complete -o default -F _deckhand cardbot cardroom deal deckhand meld-check referee replay review score standings validate-move
