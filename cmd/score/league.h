/* A league holds each player's results over several games. */
#ifndef SCORE_LEAGUE_H
#define SCORE_LEAGUE_H

#include "score/people.h"
#include "score/scorecard.h"
#include "text/array.h"

enum { LEAGUE_MAX = 1000 };

enum ranking { RANK_BY_WINS, RANK_BY_POINTS };

/* A standing sums one player's finished games of one kind. */
struct standing {
	const struct person *person;
	int64_t games, wins, total;
	int joined; /* the order of first appearance, which breaks ties */

	/* league_sort() sets these. */
	double keys[2]; /* The standings are in rising order of these. */
	bool leads;
};

/*
 * A group has the standings in one kind of game.  Games that differ in their
 * length or in what wins them are kinds apart, since their points cannot be
 * averaged.
 */
struct standings_group {
	const struct game *game;
	struct scoring
	    scoring; /* Its rounds are those played, or 0 with a target. */
	char title[TITLE_SIZE]; /* This is empty if the games' titles differ. */
	bool has_sibling;       /* Another group is of the same game. */
	struct standing *standings; /* a growing array */
};

/* A league starts as all zeros, but for its ranking. */
struct league {
	enum ranking ranking;
	int count;                      /* of the standings in all the groups */
	struct standings_group *groups; /* a growing array */
	struct people people;
};

/*
 * Returns the seat's place so far, from 1.  It returns 0 if the player has
 * left, or if every player has a fault, since nobody can then be first.
 */
int league_place(const struct scorecard *scores, int seat);

bool league_add(
    struct league *league, const struct scorecard *scores, struct why *why);
void league_free(struct league *league);

/*
 * Puts each group in order of most wins and then of best mean, or of the mean
 * first if the ranking is by points.
 */
void league_sort(struct league *league);

static inline double
standing_mean(const struct standing *standing)
{
	return (double)standing->total / (double)standing->games;
}

#endif
