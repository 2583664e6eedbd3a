# Input that was cut short gives the games before the cut, and invents nothing.

load common

@test "a record or a view that is cut at any byte invents no round and no game" {
	local match
	for match in '--rule rounds=2 @greedy @greedy' '-n 2 -r 1 @greedy @easy @greedy' \
		'-g eights -n 3 @greedy @random' '-g eights -n 2 --rule target=60 @easy @easy @easy' \
		'-g eights -n 2 --rule target=30 --rule collect=yes @greedy @greedy'; do
		eval "referee -s 11 $match" >record
		"$BUILD/tests/unit/cuts" <record
		validate-move --record --seat 1 record | "$BUILD/tests/unit/cuts"
	done
}

@test "every reader of records says that a hand was cut off" {
	local record reader
	record=$(referee -s 1 --rule rounds=2 --names a,b @greedy @greedy)
	for end in '' 3C; do
		printf %s "${record%hand 2 *}hand 2 $end" >part
		for reader in score replay 'review -e 1' validate-move 'referee @easy @easy -d'; do
			try "$reader part"
			fails_with 'may have been cut short'
			refute_output --regexp '\b[ab] wins'
		done
	done
}

@test "every reader gives the games before a cut, as if the cut line were not there" {
	local line reader
	referee -s 1 -n 2 -r 1 @greedy @greedy >record
	for line in 'hand 2 ..' 'turn' '1 dis' 'resu' 'result deuces 1 2 gr'; do
		number=$(grep -n "^$line" record | tail -n 1 | cut -d: -f1)
		head -n $((number - 1)) record >before
		{ cat before && sed -n "${number}p" record | head -c "${#line}"; } >part
		for reader in score 'score -f html' 'replay -f html' 'review -e 1' validate-move; do
			try "$reader <before"
			wanted=$output
			try "$reader <part"
			assert_equal "$output" "$wanted"
			assert_equal "$status" 2
		done
		complains "stdin:$number: "
	done
}

@test "a last line with no newline is believed where the rest confirms it" {
	referee -s 1 -r 1 @greedy @greedy >record
	printf %s "$(<record)" | validate-move -q --strict
	assert_equal "$(printf %s "$(<record)" | score)" "$(score <record)"
	try "printf 'game eights\nhand 1 5c 6d\npile 5h' | validate-move --list"
	says 0 'play 5C'
	try "printf 'turn 2 drawn\ndiscard 5c\npoints 45 0' | validate-move -q"
	says 0
	try "printf 'turn 1 drawn\ndiscard 5c\npoints 0 45 # sure' | validate-move -q"
	says 0
	try "printf 'turn 1 drawn\ndiscard 5c\npoints 0 45' | validate-move -q"
	fails_with 'stdin:3: this line needs a newline at its end'
}
