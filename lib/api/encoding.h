/* Moves and views as numbers, for learners: see deckhand-python(7). */
#ifndef API_ENCODING_H
#define API_ENCODING_H

#include "engine/view.h"

enum { VERBS_MAX = 16, SPELLING_MAX = 4 };

enum field {
	FIELD_HAND,
	FIELD_TOP,
	FIELD_PILE,
	FIELD_SUIT,
	FIELD_COUNTS,
	FIELD_TURN,
	FIELD_PHASE,
	FIELD_SO_FAR,
	FIELD_BUYS,
	FIELD_MELDS,
	FIELD_ROUND,
	FIELD_CONTRACT,
	FIELD_WILD_RANKS,
	FIELD_CARD_POINTS,
	FIELD_TOTALS,
	FIELD_CHOSEN,
	FIELD_TAKEN,
	FIELD_DISCARDED,
	FIELD_PASSED,
	FIELDS
};

/* How one kind of table is encoded. */
struct encoding_plan {
	const struct game *game;
	int at[FIELDS + 1];          /* The last is an observation's length. */
	uint16_t actions[VERBS_MAX]; /* This is each verb's first action. */
};

/* A move is one action, or several that narrow it down. */
struct spelling {
	uint16_t actions[SPELLING_MAX];
};

/* What every seat has seen the others do with the pile in this round. */
struct pile_history {
	struct {
		cardset taken, discarded, passed;
	} seats[SEATS_MAX];

	/* These describe the position before the next move. */
	card top;
	bool answered;    /* The top card is not the one that was offered. */
	int turn, size;   /* The size is that of the pile. */
	unsigned offered; /* Bit N is set if seat N may answer an offer. */
};

/* Fails for a game that has a kind of move for which there is no action. */
bool encoding_open(
    struct encoding_plan *plan, const struct play *play, struct why *why);

void encoding_spell(const struct encoding_plan *plan, const struct move *move,
    struct spelling *spelling);

/* Takes a deal, or with `moved` the move last made. */
void pile_history_note(
    struct pile_history *history, const struct play *play, bool moved);

/* Fills in all of an observation, and leaves FIELD_CHOSEN as zeros. */
void encoding_observe(const struct encoding_plan *plan, const struct play *play,
    const struct pile_history *history, int seat, float *to);

void encoding_bound(
    const struct encoding_plan *plan, const struct play *play, float *to);

/* These write a line for each action, and one for each field with its size. */
void encoding_write_actions(struct output *out);
void encoding_write_fields(
    struct output *out, const struct encoding_plan *plan);

#endif
