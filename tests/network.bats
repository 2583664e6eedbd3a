#!/usr/bin/env bats
# The network that @search consults in Deuces Wild, and its training.
# shellcheck disable=SC2154 # bats sets $stderr

load common

# At the least effort, playouts hardly ever overrule the network.
@test "the weights suit the features: they alone beat greedy" {
	beats deuces 1000 search:1 greedy
}

@test "samples are fitted into a table of the shape that the network reads" {
	"$BUILD/tests/train/gather" -s 1 -n 4 >samples
	"$BUILD/tests/train/fit" <samples >weights.c
	assert_equal "$(tr -cd '{,' <weights.c)" \
		"$(tr -cd '{,' <"$ROOT/lib/games/deuces/bot/weights.c")"
	run ! grep -q -i 'nan\|[0-9]\{6\}' weights.c
}

@test "too few samples are refused" {
	try "'$BUILD/tests/train/fit' </dev/null"
	assert_failure 2
	assert_equal "$stderr" 'fit: 0 samples are too few'
}
