#!/usr/bin/env bats
# The referee's seat @stdio, and --output.
# shellcheck disable=SC2016,SC2154 # commands are quoted; bats sets $stderr

load referee

# drive BOT ARGUMENT...: the bot drives a referee, and `heard` has its input.
drive() {
	rm -f replies
	mkfifo replies
	# shellcheck disable=SC2094 # a pipe
	timeout 120 referee "${@:2}" <replies | tee heard | "$1" >replies
}

@test "@stdio hears what a piped bot hears, and gets the same record" {
	for game in '-g eights -n 20' '--rules liverpool -r 1 -n 2'; do
		read -ra match <<<"$game -s 1 --names a,b,c"
		rm -rf log
		drive ./starter "${match[@]}" --output record @greedy @stdio ./first
		referee "${match[@]}" --log log @greedy ./starter ./first | cmp - record
		cmp heard log/*-b.in
	done
}

@test "@stdio is greeted once in a paired round robin, and plays at one table" {
	lines 'a @stdio' 'b @random' 'c @greedy' >entrants
	match=(-g eights -s 1 -n 3 --paired --results --entrants)
	drive ./first "${match[@]}" entrants -j 2 --output results 2>errors
	grep -q -- '-j 2 is lowered to 1' errors
	assert_equal "$(grep -c '^go ready' heard)" 1
	sed 's,@stdio,./first,' entrants | referee "${match[@]}" - | cmp - results
}

@test "without --output, @stdio sees no record" {
	drive ./first -g eights -s 1 -n 3 @stdio @random
	run -1 grep -E '^(seed|stock|result eights 1)' heard
	assert_equal "$(grep -c '^result eights - -' heard)" 3
}

@test "@stdio has no time limit, and its comments are kept" {
	try '{ sleep 0.2; lines ready; sleep 0.2; lines "# hm" "play 8C H"; yes draw; } |
	    referee -g eights -s 1 --timeout 0.001 --startup 0.001 --comments \
	    --output record @stdio @random'
	run grep -A1 '^#' record
	says 0 '# hm' '1 play 8C H'
}

@test "the end of input ends the run cleanly, with the games that were finished" {
	referee -g eights -s 1 -n 2 --names a,b --log log ./first @random >wanted
	printf %s "$(<log/1-1-a.out)" >replies
	try 'referee -g eights -s 1 -n 9 --names a,b --output record @stdio @random <replies'
	assert_equal "$status" 0
	no_complaint
	cmp record wanted
	try 'referee @stdio ./first </dev/null'
	says 0 'deckhand 1' 'go ready'
	no_complaint
	none_left
}

@test "a reader that goes away ends the run cleanly" {
	referee -g eights -s 1 -n 3000 --log log --names a,b ./first @random >/dev/null
	try 'referee -g eights -s 1 -n 3000 --output record @stdio @random <log/1-1-a.out |
	    head -n 1'
	says 0 'deckhand 1'
	no_complaint
	# The file is made only if a game was finished in time.
	touch record
	(($(grep -c ^result record) < 3000))
}

@test "a signal stops a referee that waits for @stdio" {
	mkfifo replies
	launch bash -c 'exec referee -s 1 @stdio @random <>replies'
	eventually grep -q 'go ready' out
	kill "$pid"
	finish
	assert_equal "$status" 143
	none_left
}

@test "after an illegal reply, @stdio hears the game out and plays the next" {
	try 'lines ready draw | referee -g eights -s 1 -n 2 --results --output results @stdio @random'
	assert_equal "$status" 1
	complains 'illegal fault by stdio in seat 1'
	run grep -oE '^(go ready|go|fault.*|result.*)' <<<"$output"
	says 0 'go ready' go 'fault 1 illegal' 'result eights - - stdio:2:0:illegal random:1:0' go
	assert_equal "$(<results)" 'result eights 1 1 stdio:2:0:illegal random:1:0'
}

@test "a wrong greeting or an endless line stops the run" {
	try 'echo hello | referee @stdio @random'
	fails_with 'stdio did not start (illegal)'
	try 'referee @stdio @random </dev/zero'
	fails_with '@stdio: standard input: a line is over the limit of 64 KiB'
}

@test "@stdio shares its streams with nothing" {
	try 'referee @stdio @stdio'
	fails_with 'only one bot can be @stdio'
	for input in - /dev/stdin; do
		try "deal | referee -d $input @stdio @random"
		fails_with '@stdio uses standard input, so --deal needs another file'
	done
	try 'lines "a @stdio" "b @random" | referee --entrants -'
	fails_with 'so --entrants needs another file'
	for output in - /dev/stdout; do
		try "referee --output $output @stdio @random"
		fails_with '@stdio uses standard output, so --output needs another file'
	done
}
