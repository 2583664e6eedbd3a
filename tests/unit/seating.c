/* Mixed seating is balanced, at every size of table and from any game. */
#include "table/seating.h"

#include <stdlib.h>

#include "check.h"

struct counts {
	int follows[SEATS_MAX][SEATS_MAX]; /* by player, then the next one */
	int sits[SEATS_MAX][SEATS_MAX];    /* by player, then seat */
};

static struct counts
count(int seats, bool paired, uint64_t from, int games)
{
	struct counts counts = {0};
	int order[SEATS_MAX];

	for (int i = 0; i < games; i++) {
		unsigned seated = 0;

		seating_order(
		    SEATING_MIXED, seats, paired, from + (uint64_t)i, order);
		for (int seat = 0; seat < seats; seat++) {
			counts
			    .follows[order[seat]][order[(seat + 1) % seats]]++;
			counts.sits[order[seat]][seat]++;
			seated |= 1u << order[seat];
		}
		CHECK(seated == (1u << seats) - 1);
	}
	return counts;
}

/* Checks that the counts of who follows whom differ by `spread` at most. */
static void
check_follows(int seats, bool paired, uint64_t from, int games, int spread)
{
	struct counts counts = count(seats, paired, from, games);
	int least = games, most = 0;

	for (int a = 0; a < seats; a++)
		for (int b = 0; b < seats; b++) {
			int times = counts.follows[a][b];

			least = a != b && times < least ? times : least;
			most = times > most ? times : most;
		}
	CHECK_THAT(most - least <= spread,
	    "%d seats, %d games from %llu: %d to %d", seats, games,
	    (unsigned long long)from, least, most);
}

static int
design_rows(int seats)
{
	return seats == 4 ? 6 : seats == 6 ? 10 : seats - 1;
}

static void
check_neighbours(int seats, bool paired)
{
	int rows = design_rows(seats);
	/* At six seats the mean is 24, so a spread of 4 is within a fifth. */
	int spread = seats < 5 ? 0 : seats == 6 ? 4 : 2;

	for (int block = 0; block < 50; block++)
		check_follows(
		    seats, paired, 1 + (uint64_t)(block * rows), rows, 0);
	for (uint64_t from = 1; from < 800; from++) {
		check_follows(seats, paired, from, 120, spread);
		check_follows(
		    seats, paired, UINT64_MAX - 120 - from, 120, spread);
	}
}

/* Without pairing, a cycle gives each player each seat equally often. */
static void
check_seats(int seats)
{
	int each = seats == 6 ? 20 : design_rows(seats), cycle = each * seats;

	for (int i = 0; i < 20; i++) {
		struct counts counts =
		    count(seats, false, 1 + (uint64_t)(i * cycle), cycle);

		for (int player = 0; player < seats; player++)
			for (int seat = 0; seat < seats; seat++)
				CHECK(counts.sits[player][seat] == each);
	}
	for (uint64_t from = 1; from < 800; from++) {
		struct counts counts = count(seats, false, from, 10 * seats);

		for (int player = 0; player < seats; player++)
			CHECK(abs(counts.sits[player][0] - 10) <= 1);
	}
}

/*
 * Numbers the seatings, or with `circular` the orders round the table, from 0.
 */
static int
rank_of(const int order[SEATS_MAX], int seats, bool circular)
{
	int start = 0, rank = 0;

	while (circular && order[start] != 0)
		start++;
	for (int i = 0; i < seats; i++) {
		rank *= seats - i;
		for (int j = i + 1; j < seats; j++)
			rank += order[(start + j) % seats] <
			    order[(start + i) % seats];
	}
	return rank;
}

static void
check_none_repeats(int seats, bool paired)
{
	int total = 1, order[SEATS_MAX];

	for (int i = 2; i <= seats - paired; i++)
		total *= i;
	bool *seen = calloc((size_t)total, sizeof(*seen));

	CHECK(seen != NULL);
	for (int number = 1; number <= total; number++) {
		seating_order(
		    SEATING_MIXED, seats, paired, (uint64_t)number, order);
		int rank = rank_of(order, seats, paired);

		CHECK_THAT(!seen[rank] && (rank == 0) == (number == 1),
		    "%d seats, game %d", seats, number);
		seen[rank] = true;
	}
	free(seen);
}

/* This is what lets the orders of the largest tables all come up. */
static void
check_second_player_goes_round(int seats)
{
	bool seen[SEATS_MAX] = {false};
	int order[SEATS_MAX], seat_of[SEATS_MAX] = {0};

	for (int number = 1; number < seats; number++) {
		seating_order(
		    SEATING_MIXED, seats, true, (uint64_t)number, order);
		for (int seat = 0; seat < seats; seat++)
			seat_of[order[seat]] = seat;
		int distance = (seat_of[1] - seat_of[0] + seats) % seats;

		CHECK(!seen[distance]);
		seen[distance] = true;
	}
}

int
main(void)
{
	for (int seats = 2; seats <= SEATS_MAX; seats++) {
		check_neighbours(seats, false);
		check_neighbours(seats, true);
		check_seats(seats);
		if (seats <= 9)
			check_none_repeats(seats, false);
		if (seats <= 10)
			check_none_repeats(seats, true);
		else
			check_second_player_goes_round(seats);
	}
	return 0;
}
