load common

sizes() {
	deal -s 1 --hands "$@" | awk '{ print NF }' | xargs
}

@test "each round of Deuces Wild deals its number of cards" {
	local round cards=(0 7 8 9 10 11 12 12)
	for round in 1 2 3 4 5 6 7; do
		run sizes -r $round -p 3
		says 0 "${cards[round]} ${cards[round]} ${cards[round]}"
	done
	run sizes -r 4 -p 5
	says 0 '10 10 10 10 10'
}

@test "Crazy Eights deals seven cards to two, and five to more" {
	run sizes -g eights
	says 0 '7 7'
	run sizes -g crazy-eights -p 3
	says 0 '5 5 5'
}

@test "a deal holds every card of its decks, with one more deck for a large table" {
	local table
	for table in 'eights 5 1' 'eights 6 2' 'eights 8 2' 'deuces 8 2' 'deuces 9 3' 'deuces 12 3'; do
		read -r game players decks <<<"$table"
		try "deal -g $game -p $players | grep -oE '\b[2-9TJQKA][CDHS]\b' |
			sort | uniq -c | awk '{ print \$1 }' | uniq -c | xargs"
		says 0 "52 $decks"
	done
}

@test "only an extra deck gets a rule line, and --hands has none" {
	try 'deal -p 9 | grep rule; deal -g eights -p 6 | grep rule'
	says 0 'rule decks=3' 'rule decks=2'
	try '{ deal -p 8; deal -g eights -p 5; deal -p 9 --hands; } | grep rule'
	says 1
}

@test "the first seat moves on with each round" {
	try 'seq 4 | xargs -n 1 deal -p 3 -r | grep -E "^(round|turn)" | xargs'
	says 0 'round 1 only turn 1 opening round 2 only turn 2 opening round 3 only turn 3 opening round 4 only turn 1 opening'
}

@test "a game's deal does not depend on the games before it" {
	try 'cmp <(deal -s 5 -n 4 | tail -n 16) <(deal -s 5 --from 3 -n 2)'
	says 0
}

@test "with no seed it prints the one that it took" {
	deal >first
	deal -s "$(awk '$1 == "seed" { print $2 }' first)" | cmp - first
	run ! cmp -s first <(deal)
}

@test "--cards changes these hands only" {
	run sizes --cards 13
	says 0 '13 13'
	try 'deal --cards 13 | grep rule'
	says 1
	try 'deal --cards 52'
	fails_with 'too few cards'
}

@test "the largest seed is taken, and nothing beyond" {
	try 'deal -s 18446744073709551615 | grep seed'
	says 0 'seed 18446744073709551615 1'
	for seed in 18446744073709551616 -1 1.5 0x10 ''; do
		try "deal -s '$seed'"
		fails_with '--seed takes a whole number'
	done
	try 'deal --from 18446744073709551615 -n 2'
	fails_with 'game numbers end'
}

@test "a table or a round that the game lacks is refused" {
	try 'deal -p 13'
	fails_with "'13'"
	try 'deal -p 1'
	fails_with "'1'"
	try 'deal -g eights -p 9'
	fails_with 'Crazy Eights takes 2 to 8 players'
	try 'deal -r 8'
	fails_with 'there is no round 8'
	try 'deal -g poker'
	fails_with "no game is called 'poker'"
}
