/* A seating decides who sits where, from the number of the game. */
#ifndef TABLE_SEATING_H
#define TABLE_SEATING_H

#include "engine/game.h"

enum seating {
	SEATING_MIXED,  /* the order round the table changes */
	SEATING_ROTATE, /* each game moves the first player to the last seat */
	SEATING_FIXED,  /* every game has the order given */
	SEATINGS
};

/*
 * Stores the player of each seat, as a number from 0 to seats - 1.  Game 1 has
 * them in order.  `paired` says that the caller will play every rotation of the
 * result.
 */
void seating_order(enum seating seating, int seats, bool paired,
    uint64_t number, int order[SEATS_MAX]);

#endif
