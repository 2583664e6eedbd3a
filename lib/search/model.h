/* What a game supplies so that its moves can be evaluated and played out. */
#ifndef SEARCH_MODEL_H
#define SEARCH_MODEL_H

#include "search/bot.h"

struct playout;

/* The `memory` is that of a bot which has observed the round so far. */
struct search_model {
	/* Gives each legal move a heuristic value, where more is better. */
	void (*evaluate)(
	    void *memory, const struct question *question, double *values);

	/*
	 * Deals the hidden hands of a copy of the view, in keeping with what
	 * the play has shown.
	 */
	void (*sample)(void *memory, struct state *world, struct rng *rng);

	/* This is the game's own instance of playout_run_by(). */
	double (*play_out)(struct playout *playout, struct move first);
};

#endif
