/*
 * Mixed seating gives each game the next row of a design.  A row is an order
 * round the table, with a letter for each player.  Over the rows of a design,
 * each letter follows each other one equally often.  That takes seats - 1 rows,
 * except for four and six seats, where no design so short exists (Tillson's
 * theorem).  The designs for a prime number of seats step through the letters
 * by each stride, the one for six is an orbit of PGL(2,5), and a search found
 * the rest.
 *
 * Neighbours are not all that matters, so the players then exchange letters,
 * and the design starts again.  The first few players keep their letters.  The
 * rows put those few in each arrangement once, so every order round the table
 * comes up before any is used again.  tests/unit/seating.c checks all of this.
 */
#include "table/seating.h"

struct design {
	int rows;
	int kept;            /* how many players never exchange letters */
	const char *letters; /* each row, and a space */
};

static const struct design designs[] = {
    [2] = {1, 2, "ab"},
    [3] = {2, 2, "abc acb"},
    [4] = {6, 3, "abcd adcb abdc acdb acbd adbc"},
    [5] = {4, 2, "abcde acebd adbec aedcb"},
    [6] = {20, 3,
	"abcdef afedcb adbfce acdfeb abefdc "
	"aecfbd acebfd aedbcf afcbde adfbec "
	"acfdbe adecbf afbced aebdfc abfecd "
	"adcefb aefcdb abdcfe acbedf afdebc"},
    [7] = {6, 2, "abcdefg afdbgec aebfcgd agfedcb acegbdf adgcfbe"},
    [8] = {7, 2,
	"abcdefgh acgfdhbe afbgched adfcehgb ahfecbdg aegdbhcf agebfhdc"},
    [9] = {8, 2,
	"abcdefghi afigcbehd ahcidfegb aebgihfdc aiecgdhbf acheifbdg "
	"agedbicfh adibhgfce"},
    [10] = {9, 2,
	"abcdefghij adchjbifeg ahejdgibfc acihbgfdje aecbdigjhf aiedfjcgbh "
	"ajgeicfhdb afbehgcjid agdhcebjfi"},
    [11] = {10, 2,
	"abcdefghijk adgjbehkcfi ahdkgcjfbie agbhcidjekf aeibfjcgkdh "
	"afkejdichbg ajhfdbkigec acegikbdfhj akjihgfedcb aifckhebjgd"},
    [12] = {11, 2,
	"abcdefghijkl ailgfebhkdcj ahdgkjifblce agckidhbeljf adlhcbfkejgi "
	"achlfdjeigbk aecflikhgjdb akbiclegdfjh afhjbglkcied ajlbdihekfcg "
	"aldkgehfibjc"},
};

_Static_assert(LENGTH(designs) == SEATS_MAX + 1, "each table has a design");

/* Stores the player of each letter, after that many exchanges. */
static void
assign_letters(int seats, uint64_t exchanges, int players[SEATS_MAX])
{
	/*
	 * A large prime stride visits every permutation, as counting would, but
	 * moves all of the players at each step.
	 */
	const uint64_t stride = 2654435761;
	int kept = designs[seats].kept;
	uint64_t permutations = 1;

	for (int i = 0; i < seats; i++)
		players[i] = i;
	for (int i = kept; i < seats; i++)
		permutations *= (uint64_t)(seats - i);
	uint64_t digits = exchanges % permutations * stride % permutations;

	for (int i = kept; i < seats; i++) {
		uint64_t choices = (uint64_t)(seats - i);
		int picked = i + (int)(digits % choices);
		int player = players[picked];

		players[picked] = players[i];
		players[i] = player;
		digits /= choices;
	}
}

/*
 * The letters take turns at the first seat.  In a cycle of rows * seats games,
 * each row starts once with each letter, so each player has each seat equally
 * often.  The rows are in an order that a search found to keep the seats nearly
 * level within a cycle too.  Letters are exchanged only after a whole cycle,
 * unless pairing evens out the seats anyway.
 */
static void
mix(int seats, bool paired, uint64_t game, int order[SEATS_MAX])
{
	const struct design *design = &designs[seats];
	uint64_t rows = (uint64_t)design->rows, cycle = rows * (uint64_t)seats;
	const char *row = design->letters + game % rows * (uint64_t)(seats + 1);
	int players[SEATS_MAX] = {0}, start = 0;

	/*
	 * If rows and seats are both even, the second half of a cycle would
	 * repeat the first.  One letter's turn is skipped to prevent that.
	 */
	bool skipped =
	    rows % 2 == 0 && seats % 2 == 0 && game % cycle >= cycle / 2;
	int first = ((int)(game % (uint64_t)seats) + skipped) % seats;

	assign_letters(seats, game / (paired ? rows : cycle), players);
	while (row[start] - 'a' != first)
		start++;
	for (int seat = 0; seat < seats; seat++)
		order[seat] = players[row[(start + seat) % seats] - 'a'];
}

void
seating_order(enum seating seating, int seats, bool paired, uint64_t number,
    int order[SEATS_MAX])
{
	if (seating == SEATING_MIXED) {
		mix(seats, paired, number - 1, order);
		return;
	}
	int player = seating == SEATING_FIXED ?
	    0 :
	    (int)((number - 1) % (uint64_t)seats);

	for (int seat = 0; seat < seats; seat++) {
		order[seat] = player;
		player = player + 1 < seats ? player + 1 : 0;
	}
}
