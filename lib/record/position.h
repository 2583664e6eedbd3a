/* Reads the lines that state a position, and checks that it can exist. */
#ifndef RECORD_POSITION_H
#define RECORD_POSITION_H

#include "engine/game.h"

/* What has been stated so far.  It starts as all zeros. */
struct position {
	/* Each is the number of the line that stated it, or 0. */
	long hand_line[SEATS_MAX];
	long pile_line, stock_line, counts_line, turn_line, own_line;
	long last_line;

	int seats; /* The lines name this many seats at least. */

	/* The `counts` line gives each seat's cards, and then the stock's. */
	int counts[SEATS_MAX + 1];
	int counted_seats;

	/* These come from the `so-far` line. */
	int unseen[SEATS_MAX], unseen_stock, blocked;
};

static inline void
position_name_seat(struct position *position, int seat)
{
	if (seat >= position->seats)
		position->seats = seat + 1;
}

/* Reads a seat's number, and gives the seat from 0. */
bool seat_read(struct span word, int *seat, struct why *why);

/* Says whether a line with this keyword is part of a position in any game. */
bool position_owns(struct span keyword);

/* Says whether the keyword is that game's own, such as `meld`. */
bool position_is_own(const struct game *game, struct span keyword);

/* Says whether a line that can come only once has been read already. */
bool position_repeats(const struct position *position, const struct game *game,
    struct span keyword, struct span words);

bool position_read(struct position *position, const struct game *game,
    struct state *state, struct span keyword, struct span words, long line,
    struct why *why);

/* Reads all the cards of a seat's hand. */
bool position_read_hand(struct position *position, struct state *state,
    int seat, struct span cards, struct why *why);

/*
 * Completes a state that has its seats and decks.  If it cannot exist, `line`
 * is set to the one at fault.
 */
bool position_settle(const struct position *position, const struct game *game,
    struct state *state, long *line, struct why *why);

/*
 * Gives a size to each hand and stack that has none, in a state that has its
 * round.  It fails if there are too few cards for that.
 */
bool position_assume_sizes(
    const struct game *game, struct state *state, struct why *why);

/*
 * Names something that a full record has and this position lacks, or is NULL.
 */
const char *position_lacks(
    const struct position *position, const struct state *state);

/* The `so-far` line has the counts that a position needs beside its cards. */
bool counters_read(struct position *position, const struct game *game,
    struct state *state, struct span words, struct why *why);

/*
 * Writes that line, unless every count is zero.  With `counted`, a `counts`
 * line has given the sizes of the hands and the stock.
 */
void counters_write(struct output *out, const struct game *game,
    const struct state *state, bool counted);

#endif
