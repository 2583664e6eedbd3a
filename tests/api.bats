# The library: from C, from C++ and from Python.

load common
load installed

holds() {
	install_library
	run python3 -W error "$ROOT/tests/module.py" "$1"
	says 0
}

@test "bad input gets a code and a sentence, and nothing is printed" {
	run "$BUILD/tests/unit/api" mistakes
	says 0
}

@test "damaged records and moves never end the program" {
	run "$BUILD/tests/unit/api" damage
	says 0
}

@test "a learner is given the same by a table that takes short cuts" {
	run "$BUILD/tests/unit/api" short-cuts
	says 0
}

@test "handles in separate threads give what they give alone" {
	run "$BUILD/tests/unit/api" threads
	says 0
}

@test "the libraries export just what the header declares" {
	grep -oP '\bdeckhand_\w+(?=\()' "$ROOT/lib/api/deckhand.h" | sort >declared
	try "nm -D --defined-only '$BUILD/lib/libdeckhand.so' | cut -d ' ' -f 3 | sort | diff declared -"
	says 0
	try "nm -g --defined-only '$BUILD/lib/libdeckhand.a' | awk '\$2 == \"T\" { print \$3 }' | sort | diff declared -"
	says 0
	while read -r name; do
		grep -qE "^\.F[no] $name( |\$)" "$ROOT/man/deckhand.3" || fail "deckhand(3) lacks $name"
	done <declared
}

@test "the shared library has a soname, and needs none of the terminal's" {
	run -0 readelf -d "$BUILD/lib/libdeckhand.so"
	assert_output --partial '[libdeckhand.so.1]'
	refute_output --regexp 'edit|curses|tinfo|csv|microhttpd'
}

@test "C++ can include the header, and link either library" {
	install_library
	! is_sanitized || skip 'a sanitized library needs more flags'
	lines '#include <deckhand.h>' '#include <cstdio>' 'int main() {' \
		'deckhand_setup setup = {}; setup.game = "eights"; setup.seats = 2;' \
		'std::printf("%.10s", deckhand_moves(deckhand_new(&setup, 1, 1, 0), 0)); }' >use.cc
	try "c++ -Wall -Wextra -Wpedantic -Werror use.cc \$(pkg-config --cflags --libs deckhand) && ./a.out"
	says 0 'play 8C C'
	rm usr/lib/libdeckhand.so*
	try "c++ use.cc \$(pkg-config --static --cflags --libs deckhand) && ./a.out"
	says 0 'play 8C C'
}

@test "the same seed and bots give the referee's record" {
	holds records
}

@test "a game can be copied, pickled and parsed at any point" {
	holds copies
}

@test "what a bot is sent parses to the moves, views and advice of its seat" {
	holds transcripts
}

@test "a sample looks the same to its seat, and gives nothing away" {
	holds samples
}

@test "playouts give the mean of the outcomes" {
	holds playouts
}

@test "mistakes in Python raise errors that carry a code" {
	holds mistakes
}
