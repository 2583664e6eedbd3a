#!/usr/bin/env bats
# review --luck: how much of a result was play, and how much the cards.
# shellcheck disable=SC2016,SC2154 # awk programs are quoted; bats sets $stderr

load common

# Prints the column of that number, for each row below the header.
column_of() {
	awk -F '\t' -v n="$1" 'NR > 1 { print $n }' | xargs
}

@test "the result is the others' mean less the player's own, and is split without remainder" {
	referee -s 3 -r 1 --names a,b,c @easy @greedy @random >game
	review --luck -e 5 -f tsv game >shares
	assert_equal "$(head -n 1 shares)" $'game\tplayer\tresult\tskill\tluck\terror'
	assert_equal "$(column_of 3 <shares)" "$(awk '$1 == "points" {
		for (i = 2; i <= 4; i++) printf "%.2f\n", ($2 + $3 + $4 - 3 * $i) / 2 }' game | xargs)"
	awk 'NR > 1 && ($3 - $4 - $5) ^ 2 > 1e-9 { exit 1 }' shares
}

@test "skill and its error come from the gaps that review gives" {
	referee -s 3 -r 1 --names a,b,c @easy @greedy @random >game
	review -e 5 -f json game >gaps
	review --luck -e 5 -f json game >shares
	jq -e --slurpfile gaps gaps '.seat as $own | ($gaps | map(.share = if .seat == $own then -1 else 0.5 end)) as $all |
		(.skill - ($all | map(.share * .gap) | add) | fabs) < 0.2 and
		(.error - ($all | map(pow(.share * .error; 2)) | add | sqrt) | fabs) < 0.05' shares | sort -u >agreed
	assert_equal "$(cat agreed) $(wc -l <shares)" 'true 3'
	try 'review --luck -e 5 -f json --player b game'
	says 0 "$(sed -n 2p shares)"
}

@test "without points the result is the win less an even share" {
	referee -g eights -s 1 @greedy @greedy @greedy @greedy >game
	assert_equal "$(review --luck -e 5 -f tsv game | column_of 3)" \
		"$(tail -n 1 game | grep -oP ':\K\d(?=:)' | sed 's/1/75.00/; t; s/.*/-25.00/' | xargs)"
}

@test "where the highest total wins, more is still better" {
	referee -g eights -s 1 --rule collect=yes --rule target=60 --names a,b @greedy @greedy >game
	try "review --luck -e 5 -f json game | jq -r 'select(.result > 0) | .player'"
	says 0 "$(tail -n 1 game | grep -oP '\w(?=:1:)')"
}

# Over a great many games, @greedy wins 21 per cent more than an even share.
@test "the mean skill is near what the better player really gains" {
	referee -g eights -s 1 -n 150 --paired --names good,bad @greedy @random |
		review --luck -e 10 -f tsv >shares
	run awk '$2 == "good" { games++; sum += $4 } END { printf "%.0f", sum / games }' shares
	assert [ "$output" -ge 15 ]
	assert [ "$output" -le 26 ]
}

# told SKILL ERROR: the sentences of a game that You lost by 40.
told() {
	lines 'rule rounds=1' 'players You Ben' 'round 1' >game
	lines 'hand 1 KC KD KH KS' 'hand 2 3C' 'meld 1 2 5C 5D 5H' 'meld 2 2 6C 6D 6H' 'pile 9S' \
		'turn 2 drawn' '2 discard 3C' "# review, of the game: 1 skill $1 error $2" >>game
	replay game | tail -n 1
}

@test "the sentence is no finer than its error, and its figures add up" {
	run told 14.2 3
	says 0 "You lost by 40. Your play was worth about 15 points more than Ben's, and the cards cost you about 55."
	run told -46.6 1
	says 0 "You lost by 40. Your play was worth about 47 points less than Ben's, and the cards gave you about 7."
	run told -38.8 14
	says 0 "You lost by 40. Your play was worth about 40 points less than Ben's, and the cards were about even."
	run told -33 14
	says 0 "You lost by 40. Your play was worth about 35 points less than Ben's, and the cards were about even."
	run told 2.9 3
	says 0 "You lost by 40. Your play was about equal to Ben's, and the cards cost you about 40."
}

@test "a reviewed record carries the split to replay, once, and to no single seat" {
	referee -s 1 -n 2 -r 2 --names Ann,Ben @greedy @easy >games
	review -e 5 -f record games >reviewed
	try "replay reviewed | grep 'the cards'"
	says 0 "$(review --luck -e 5 games | sed -n 's/^  //p')"
	review -e 5 -f record reviewed | cmp - reviewed
	validate-move -q --strict reviewed
	run ! grep -E 'skill|the cards' <(replay --seat 1 reviewed)
}

@test "a game that cannot be split is left out, and said to be" {
	referee -g eights -s 1 @greedy @greedy >whole
	head -n 12 whole >unfinished
	referee -g eights -s 1 @greedy 'read -r; echo ready; exit' >faulted 2>/dev/null || :
	validate-move --record --seat 1 whole >view
	grep -q '^fault' faulted
	for file in unfinished faulted view; do
		try "review --luck -e 5 $file"
		fails_with 'needs a finished game'
	done
	try 'review --luck -e 5 -f tsv unfinished whole faulted | cut -f 1 | xargs'
	assert_output 'game 2 2'
	assert_regex "$stderr" '2 of the 3 games'
	try 'review --luck -f record whole'
	fails_with '--luck writes table, tsv or json'
	try 'review --luck --rank whole'
	fails_with 'whole games'
}
