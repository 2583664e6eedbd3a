/* Totals, the end of a game, and places: for play and for score sheets. */
#ifndef ENGINE_TOTALS_H
#define ENGINE_TOTALS_H

#include "engine/rules.h"
#include "text/why.h"

enum fault { FAULT_NONE, FAULT_TIMEOUT, FAULT_CRASH, FAULT_ILLEGAL, FAULTS };

/* How one player stands.  It starts as all zeros. */
struct total {
	int64_t points;
	int wins; /* This counts the rounds in which the player went out. */
	enum fault fault;
};

/*
 * Adds the points of a round, in which the seat that went `out` may be NOBODY.
 * Returns whether that was the game's last round.
 */
bool totals_add(struct total *totals, int seats, const struct scoring *scoring,
    int round, int out, const int *points);

bool totals_all_faulted(const struct total *totals, int seats);

/*
 * Gives a seat's place from 1.  Faults are placed last, so if every seat has
 * one, all share the last place and none wins.
 */
int totals_place(const struct total *totals, int seats,
    const struct scoring *scoring, int seat);

/* Says how long a game is, as in "of 7 rounds" or "to 100 points". */
struct quoted scoring_length(const struct scoring *scoring);

const char *fault_word(enum fault fault);
bool fault_read(struct span word, enum fault *fault);

#endif
