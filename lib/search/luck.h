/*
 * Splits the result of a game into skill and luck.  Skill is what the others'
 * choices cost them on average, less what the seat's own cost.  Luck is the
 * rest.  The unit is that of search/analysis.h.
 */
#ifndef SEARCH_LUCK_H
#define SEARCH_LUCK_H

#include "engine/play.h"
#include "search/analysis.h"

/* A sum keeps the gaps below 0, so that their noise cancels the others'. */
struct cost_sum {
	double cost, variance;
};

static inline void
cost_sum_add(struct cost_sum *sum, const struct appraisal *appraisal)
{
	sum->cost += appraisal->gap;
	sum->variance += appraisal->error * appraisal->error;
}

/* The result is exact, so the error is both the skill's and the luck's. */
struct luck_split {
	double result, skill, error;
};

/* Says whether the game is finished, with every choice made by its own seat. */
bool luck_can_split(const struct play *play);

/*
 * Gives how far the seat finished ahead of the others' mean, in points or in
 * per cent of the win.
 */
double luck_result(const struct play *play, int seat);

/* Takes the sum of each seat's costs through the whole game. */
struct luck_split luck_split(
    const struct play *play, const struct cost_sum *sums, int seat);

#endif
