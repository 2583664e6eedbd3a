# The limits of the formats, in little memory and time; and valgrind.

load common

# Neither ulimit -v nor valgrind can hold a program built with ASan.
setup() {
	if is_sanitized; then
		skip 'a sanitized build'
	fi
	common_setup
}

# Runs a command line in which `small PROGRAM` has 16 MiB of address space.
confined() {
	try "small() { (ulimit -v 16384; exec timeout 60 \"\$@\"); }; $1"
}

filters=(validate-move meld-check score standings)

@test "an endless line is refused at once, with the limit" {
	for filter in "${filters[@]}"; do
		confined "tr '\0' K </dev/zero 2>/dev/null | small $filter; exit \${PIPESTATUS[1]}"
		fails_with 'stdin:1: the line is over the limit of 64 KiB'
	done
}

@test "a line of just 64 KiB is read" {
	confined "printf '%65534sKS\n' '' | small score"
	says 0 10
	confined "printf '%65535sKS\n' '' | small score"
	fails_with 'over the limit of 64 KiB'
}

@test "a name holds 64 bytes" {
	local name
	name=$(printf 'n%.0s' {1..64})
	confined "echo players $name b | small validate-move"
	says 0
	confined "echo players ${name}n b | small validate-move"
	fails_with 'over the limit of 64 bytes'
	confined "lines '$name: out' 'b: K' | small score >/dev/null"
	says 0
	confined "lines '${name}n: out' 'b: K' | small score"
	fails_with 'over the limit of 64 bytes'
}

@test "a sheet holds 100 players" {
	confined "{ echo 'Ann: out'; seq -f 'P%g: K' 99; } | small score -f tsv | wc -l"
	says 0 101
	confined "{ echo 'Ann: out'; seq -f 'P%g: K' 100; } | small score"
	fails_with 'over the limit of 100 players'
}

@test "records stream: 40 MB pass through each filter in 16 MiB" {
	referee -g eights -s 1 -n 60000 @random @random >games
	[ "$(wc -c <games)" -gt 40000000 ]
	confined 'small validate-move --strict --record games | cmp - games'
	says 0
	confined 'small score -f tsv games | wc -l'
	says 0 120001
	confined 'small deal -n 150000 | small meld-check | wc -l'
	says 1 300000
}

# A growing array points past its header, so a live one is "possibly lost".
@test "the main paths are clean under valgrind" {
	try "v() { valgrind -q --error-exitcode=99 --leak-check=full \
			--{show,errors-for}-leak-kinds=definite \"\$@\"; }
		set -e
		v deal -s 1 -p 3 | v referee -d - @greedy @random 'sh $ROOT/cmd/bots/first.sh' \
			--rule max-turns=40 >game
		v validate-move --strict --record game | cmp - game
		v score -f html game $EXAMPLES/night.txt $EXAMPLES/night.csv >page
		v referee -g eights -s 1 -n 4 -j 2 --paired --results @search:20 @greedy | v standings >table
		v deal -s 1 -g eights | v cardbot search >hint
		lines 'Ann, Bob' out 'two kings' undo 7 | v score --keep sheet >chat
		v meld-check -r 2 kh kd 2c 5s 6s 7s 8s 9d 4c"
	says 0 'ok run 5S 6S 7S 8S / trip KD KH 2C=K / left 4C 9D'
	no_complaint
}
