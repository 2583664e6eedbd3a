/* The table of each player's costs, by kind of choice, and costliest moves. */
#ifndef REVIEW_SUMMARY_H
#define REVIEW_SUMMARY_H

#include "review/choice.h"

/* It starts as all zeros. */
struct summary {
	struct reviewed_player *players; /* a growing array */
};

void summary_add(struct summary *summary, const struct reviewed_choice *choice);
void summary_write(const struct summary *summary, struct output *out);
void summary_free(struct summary *summary);

#endif
