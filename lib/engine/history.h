/* What every seat has seen the others do with the pile in this round. */
#ifndef ENGINE_HISTORY_H
#define ENGINE_HISTORY_H

#include "engine/play.h"

struct pile_history {
	/* These describe the position before the next move. */
	card top;
	bool answered;    /* The top card is not the one that was offered. */
	int turn, size;   /* The size is that of the pile. */
	unsigned offered; /* Bit N is set if seat N may answer an offer. */

	struct pile_marks seats[SEATS_MAX];
};

/* Starts afresh at a deal. */
void pile_history_start(struct pile_history *history, const struct play *play);

/* Takes the move last made. */
void pile_history_note(struct pile_history *history, const struct play *play);

/* Goes on from where play_rush() stopped, which has marked the `seats`. */
void pile_history_resume(struct pile_history *history, const struct play *play);

#endif
