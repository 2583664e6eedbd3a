/*
 * What a move is worth, by playouts from only what its seat has seen.  The
 * search first chooses the best move, and other playouts then measure how far a
 * move falls behind it.  So the luck that made a move look best is no part of
 * the measurement.
 *
 * Each function takes a "search" bot that has observed the round so far, and
 * its seat's view and legal moves.  The same inputs give the same results.
 */
#ifndef SEARCH_ANALYSIS_H
#define SEARCH_ANALYSIS_H

#include "search/bot.h"

/* The unit is points or, in a game without them, per cent of winning. */
struct appraisal {
	int index; /* This places a move in the list of legal moves. */

	/* The measured gap is below 0 where noise outweighs a small cost. */
	double gap, error;
};

static inline double
appraisal_cost(const struct appraisal *appraisal)
{
	return appraisal->gap > 0 ? appraisal->gap : 0;
}

/* Says whether a gap is within the noise, so that the moves are about equal. */
bool appraisal_is_noise(const struct appraisal *appraisal);

/* Says whether a gap is both large and beyond doubt. */
bool appraisal_is_blunder(
    const struct appraisal *appraisal, const struct scoring *scoring);

/*
 * Says whether the seat's hand, the round, and the size of every hand and stack
 * are known.  The other two functions need that.
 */
bool analysis_is_possible(const struct state *view, int seat);

/*
 * Adds to a list that is not empty the best of the legal moves that it leaves
 * out, such as other lay-downs.  They borrow the rooms of `others`.
 */
void analysis_widen(const struct bot *bot, const struct state *view,
    struct moves *legal, struct other_moves *others);

/* The gap is 0 if the move that was judged is the best. */
struct verdict {
	struct appraisal appraisal; /* Its index means nothing. */
	struct kept_move best;
};

/* Measures a legal move, as it was chosen or as it was made. */
struct verdict analysis_judge(
    const struct bot *bot, const struct state *view, struct move move);

/* Fills in an appraisal for each legal move, the best first. */
void analysis_rank(const struct bot *bot, const struct state *view,
    const struct moves *legal, struct appraisal *ranking);

#endif
