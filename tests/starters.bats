#!/usr/bin/env bats
# The starter bots have one strategy, so in any language they play alike.
# shellcheck disable=SC2016,SC2154 # commands are quoted; bats sets $stderr

load referee

# Prints the records of a bot's games of both kinds.
games_of() {
	local match=(timeout 120 referee -s 1 --timeout 60 --startup 60 --names 'a,b')
	"${match[@]}" -g eights -n 30 "$1" @greedy
	"${match[@]}" -g eights --rule free-draw=yes --rule decks=2 "$1" @greedy
	"${match[@]}" -r 2 -n 3 "$1" @greedy
}

plays_like_the_rest() {
	games_of "$1" >record
	games_of ./starter | cmp - record
}

@test "sh: the starter plays both games, and lays down" {
	games_of ./starter >record
	validate-move -q --strict record
	referee -s 1 -r 1 ./starter ./starter | grep '^end out' >/dev/null
}

@test "sh: first.sh plays both games" {
	games_of ./first | validate-move -q --strict
}

@test "the starters' strategy beats @random" {
	wins=$(referee -g eights -s 1 -n 200 --paired --results ./starter @random |
	    grep -c starter:1)
	((wins > 220))
}

@test "Python" {
	plays_like_the_rest 'python3 "$BOTS/starter.py"'
}

@test "JavaScript" {
	plays_like_the_rest 'node "$BOTS/starter.js"'
}

@test "Java" {
	javac -Xlint -Werror -d . "$BOTS/Starter.java"
	plays_like_the_rest 'java Starter'
}

@test "C" {
	cc -std=c11 -Wall -Wextra -Werror -o compiled "$BOTS/starter.c"
	plays_like_the_rest ./compiled
}

@test "awk: mawk" {
	plays_like_the_rest 'mawk -W interactive -f "$BOTS/starter.awk"'
}

@test "awk: gawk" {
	command -v gawk || skip 'no gawk'
	plays_like_the_rest 'gawk -f "$BOTS/starter.awk"'
}

@test "a confined bot plays, and sees no other process or file" {
	"$EXAMPLES/confine.sh" . true || skip 'bubblewrap is not allowed here'
	mkdir entry
	cp starter entry
	: >secret
	export CONFINE=$EXAMPLES/confine.sh
	plays_like_the_rest '"$CONFINE" entry ./starter'
	cat >entry/look <<-EOF
		grep -l 42424[2] /proc/[0-9]*/cmdline >&2
		ls "$PWD/secret" >&2
		touch mark
		exec ./starter
	EOF
	try 'referee -g eights -s 424242 @random "\"\$CONFINE\" entry sh look"'
	assert_equal "$status" 0
	refute_regex "$stderr" cmdline
	complains 'No such file'
	complains 'Read-only file system'
	none_left
}
