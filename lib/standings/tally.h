/* What the results so far say of each name. */
#ifndef STANDINGS_TALLY_H
#define STANDINGS_TALLY_H

#include "record/result.h"
#include "standings/interval.h"
#include "standings/table.h"

struct standing {
	struct name name;
	struct sample sample;
	double points; /* in all */
	uint64_t faults[FAULTS];

	/* From tally_rank(). */
	struct interval interval;
	double elo;
};

struct tally {
	struct standing *standings;
	size_t count;

	/* The rest is private. */
	size_t room;
	struct table names, deals, meetings;
};

void tally_open(struct tally *tally);
void tally_close(struct tally *tally);

/* These two are false without memory. */
bool tally_add(struct tally *tally, const struct result *result);

/* Finds the intervals and ratings, and sorts.  Nothing more can be added. */
bool tally_rank(struct tally *tally);

/*
 * Stands for a game's deal and a number of the caller's, and is not 0.  Among
 * ten million, the chance that any two are the same is three in a million.
 */
uint64_t deal_key(const struct result *result, uint64_t part);

#endif
