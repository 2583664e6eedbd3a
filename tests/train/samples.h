/* What gather writes and fit reads, in this machine's own layout. */
#ifndef TRAIN_SAMPLES_H
#define TRAIN_SAMPLES_H

#include "games/deuces/bot/network.h"

/* One choice, and the mean payoff of each move on its shortlist. */
struct training_sample {
	int count;
	float payoffs[SHORTLIST_MAX];
	int8_t features[SHORTLIST_MAX][FEATURES];
};

#endif
