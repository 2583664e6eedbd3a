/*
 * A sequential probability ratio test of one name's lead over its only
 * opponent.  It counts pairs of games.  A pair is two games on one deal or, as
 * long as no deal has come twice, two consecutive deals with the seats swapped.
 */
#ifndef STANDINGS_SPRT_H
#define STANDINGS_SPRT_H

#include "record/result.h"
#include "standings/statistics.h"

enum sprt_verdict { VERDICT_NONE, VERDICT_ELO0, VERDICT_ELO1 };

/* A pair earns from 0 to 4 half wins. */
enum { PAIR_SCORES = 5 };

/* The test ends at this log-likelihood ratio, log(19), for 5% error rates. */
#define SPRT_BOUND 2.9444389791664403

struct sprt {
	struct name name, opponent; /* the opponent is empty at first */
	double elo[2];
	uint64_t pairs, scores[PAIR_SCORES];
	uint64_t dropped; /* pairs with a game in which both seats faulted */
	double llr;       /* the log-likelihood ratio */
	enum sprt_verdict verdict;

	/* The rest is private. */
	struct win_sample sample; /* has each pair as a deal */
	struct sprt_game *deals;
	bool paired;
	uint64_t unseeded;
};

/* A lead in Elo, with its 95% interval.  A clean sweep has one infinite end. */
struct estimate {
	double lead, low, high;
};

/* elo[0] must be less than elo[1]. */
void sprt_open(struct sprt *sprt, const struct name *name, const double elo[2]);
void sprt_close(struct sprt *sprt);

/*
 * Adds a game; call it only while there is no verdict.  It fails unless the
 * game is between the tested name and its opponent.
 */
bool sprt_add(struct sprt *sprt, const struct result *result, struct why *why);

/* Estimates the lead from the pairs.  There must be at least one. */
struct estimate sprt_estimate(const struct sprt *sprt);

#endif
