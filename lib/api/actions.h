/* Moves as the numbers that learners choose among: see deckhand-python(7). */
#ifndef API_ACTIONS_H
#define API_ACTIONS_H

#include "api/deckhand.h"
#include "engine/game.h"

enum { CARDS = DECK_SIZE + 1, VERBS_MAX = 16 };

/* The joker's place in its suit makes it the last. */
static inline int
index_of(card c)
{
	return card_suit(c) * RANKS + card_rank(c);
}

static inline card
card_at(int index)
{
	return index < DECK_SIZE ? card_of(index % RANKS, index / RANKS) :
				   JOKER_CARD;
}

/* A move is one action, or up to four that narrow it down. */
struct picker {
	const struct game *game;
	uint16_t firsts[VERBS_MAX]; /* This is each verb's first action. */

	/* This is NULL while there is nothing to pick. */
	const struct moves *legal;

	/* The moves that are left start with `depth` actions of `spelling`. */
	uint64_t spelling;
	int depth;
};

/* Fails for a game that has a kind of move for which there is no action. */
bool picker_open(
    struct picker *picker, const struct game *game, struct why *why);

static inline void
picker_start(struct picker *picker, const struct moves *legal)
{
	picker->legal = legal;
	picker->depth = 0;
}

/*
 * Takes an action or, if that is `masked`, the first listed move's.  It gives
 * the move once only one is left, and NULL until then.
 */
const struct move *picker_take(struct picker *picker, int action, bool *masked);

/* These mark the legal actions, and those taken so far, among zeros. */
void picker_mask(const struct picker *picker, bool *mask);
void picker_mark_taken(const struct picker *picker, float *marks);

/* These write a line for each move that is left, and for each action. */
void picker_write_moves(struct output *out, const struct picker *picker);
void actions_write_names(struct output *out);

#endif
