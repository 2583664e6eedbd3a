/*
 * The exact search of a whole turn: the lay-down, the adds and swaps after it,
 * and the discard.  It goes out if any order of moves does, and otherwise
 * leaves the fewest points, and then the fewest cards.
 */
#ifndef MELDS_TURN_H
#define MELDS_TURN_H

#include "cards/hand.h"
#include "melds/contract.h"

enum { TABLE_MELDS_MAX = 48 };

/* Where the wild card goes that a swap frees. */
enum { SWAP_TO_END, SWAP_TO_HAND, SWAP_NEVER };

/* A player who has drawn, and all that bears on the rest of the turn. */
struct turn_question {
	const struct meld_rules *rules;
	const struct hand *hand;
	const struct contract *contract; /* This is NULL once it is down. */
	const struct meld *melds;        /* These are on the table. */
	int meld_count;
	int swap;
	bool lays_off; /* Adds and swaps are allowed in this turn. */
	bool spare;    /* A card must be kept for the discard. */
	int to_beat;   /* Only a plan that leaves less is wanted. */
};

/*
 * What a turn leaves in the hand is measured as one number.  Each card counts
 * 1, and each of its points counts more than any number of cards.
 */
enum { LEFT_NOTHING = 0, LEFT_POINT = CARDS_MAX + 1 };

struct turn_plan {
	int left;
	struct laydown down; /* This is not set for a player who is down. */
};

/*
 * Finds the best plan for each choice of the trips' ranks and the runs' suits.
 * It lists no more than `most`, the best first, and returns how many.  That is
 * 0 if none beats `to_beat`, or if the player is not down and cannot lay down.
 */
int turn_plans(
    const struct turn_question *turn, struct turn_plan *plans, int most);

#endif
