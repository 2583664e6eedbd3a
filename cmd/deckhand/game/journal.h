/* A journal keeps what has happened in a game, to be told to any viewer. */
#ifndef DECKHAND_GAME_JOURNAL_H
#define DECKHAND_GAME_JOURNAL_H

#include "table/seat.h"

struct happening {
	enum update update; /* This is a deal, a move or a fault. */
	int seat;           /* A deal has NOBODY. */
	card upcard;        /* A deal turned this up. */
	bool shuffled;
	struct kept_move made;
};

/* This starts as all zeros. */
struct journal {
	int count;
	struct happening *list; /* This is an array from text/array.h. */
};

/* Keeps the update, if it is one that a journal tells. */
void journal_note(
    struct journal *journal, const struct game_info *info, enum update update);

/* Gives the place of the last deal among the first `count` happenings. */
int journal_round_start(const struct journal *journal, int count);

#endif
