/*
 * A second opinion on the moves that @greedy likes best, from a network with
 * one hidden layer.  It was fitted to millions of playouts, so it knows of
 * small edges that the few playouts for one move would lose in their noise.
 */
#ifndef GAMES_DEUCES_BOT_NETWORK_H
#define GAMES_DEUCES_BOT_NETWORK_H

#include "games/deuces/bot/bot.h"

enum {
	FEATURES = 52,
	FEATURE_ONE = 25, /* This stands for 1.  Most features stay within 2. */
	SHORTLIST_MAX = 5
};

/* The moves that are worth a closer look, with the best valued first. */
struct shortlist {
	int count;
	int index[SHORTLIST_MAX]; /* These index the list of legal moves. */
	int8_t features[SHORTLIST_MAX][FEATURES];
};

/*
 * Takes the values from deuces_evaluate(), and a view that has its round and
 * its counts.  It returns false unless a seat that is not down has a real
 * choice of what to pick up or to discard.
 */
bool shortlist_make(struct shortlist *shortlist,
    const struct deuces_inference *inference, const struct question *question,
    const double *values);

enum { UNITS = 40, WEIGHT_ONE = 100 };

/*
 * Each hidden unit has a weight for each feature, and then its output weight in
 * points.
 */
extern const int16_t network_weights[UNITS][FEATURES + 1];

/*
 * Replaces the heuristic values with the network's, in points.  Where there is
 * no shortlist, it leaves them and returns false.
 */
bool network_evaluate(const struct deuces_inference *inference,
    const struct question *question, double *values);

#endif
