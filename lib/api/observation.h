/* What a seat sees, as numbers for learners: see deckhand-python(7). */
#ifndef API_OBSERVATION_H
#define API_OBSERVATION_H

#include "engine/history.h"

enum { PHASES_MAX = 8, COUNTERS_MAX = 8 };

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

/* Where each thing goes, for one kind of table. */
struct observation_plan {
	const struct game *game;
	int at[FIELDS + 1]; /* The last is an observation's length. */

	/* Each of the game's own has its place here, or 0 for none. */
	uint16_t phases[PHASES_MAX], counters[COUNTERS_MAX];
};

void observation_open(struct observation_plan *plan, const struct play *play);

/*
 * Fills in all but FIELD_CHOSEN of an observation that is all zeros.  Making a
 * view first would slow it, so a test holds it to what the seat's view has.
 */
void observation_fill(const struct observation_plan *plan,
    const struct play *play, const struct pile_history *history, int seat,
    float *to);

void observation_bound(
    const struct observation_plan *plan, const struct play *play, float *to);

/* Writes a line for each field, with its size. */
void observation_write_fields(
    struct output *out, const struct observation_plan *plan);

#endif
