/* A league holds each player's results over several games. */
#ifndef SCORES_LEAGUE_H
#define SCORES_LEAGUE_H

#include "scores/people.h"
#include "scores/scorecard.h"
#include "text/array.h"

enum { LEAGUE_MAX = 1000 };

enum ranking { RANK_BY_WINS, RANK_BY_POINTS };

/* A standing sums one player's finished games of one kind. */
struct standing {
	const struct person *person;
	int64_t games, wins, total;
	int joined; /* the order of first appearance, which breaks ties */

	/* These are kept only by a league with a history. */
	int64_t best, outs; /* The best is a game's total. */
	int worst;          /* This is the most points in one round. */
	bool has_rounds; /* Without rounds, `worst` and `outs` are unknown. */
	bool tallied;    /* Some wins have no order, so `streak` is unknown. */
	struct meetings {
		int games, ahead;
	} * meetings; /* A growing array has these by the other's `joined`. */

	/* league_sort() sets these. */
	int streak;     /* This is the longest run of wins. */
	double keys[2]; /* The standings are in rising order of these. */
	bool leads;
};

/* An outing is one player's result in one game. */
struct outing {
	int joined;      /* This says whose it is. */
	int game, round; /* The game is an index into the league's. */
	bool won;
	int64_t total;
	int64_t when; /* league_sort() sets this, and sorts by it. */
};

/*
 * A group has the standings in one kind of game.  Games that differ in their
 * length or in what wins them are kinds apart, since their points cannot be
 * averaged.
 */
struct standings_group {
	const struct game *game;
	struct scoring
	    scoring; /* Its rounds are 0 with a target, or if unknown. */
	char title[TITLE_SIZE]; /* This is empty if the games' titles differ. */
	bool has_sibling;       /* Another group is of the same game. */
	struct standing *standings; /* a growing array */
	struct outing *outings;     /* A history has this growing array too. */
};

/* A league starts as all zeros, but for its first two members. */
struct league {
	enum ranking ranking;
	bool has_history;               /* This takes memory for each game. */
	int count;                      /* of the standings in all the groups */
	struct standings_group *groups; /* a growing array */
	struct people people;

	/* These describe the games of a history. */
	int unfinished, undated, without_rounds, first_day, last_day;

	/* The rest is private. */
	struct league_game {
		int day;
		int64_t when;
	} * games;
	int ordered; /* So many of the games have their `when`. */
	int latest_day;
};

/*
 * Returns the seat's place so far, from 1.  It returns 0 if the player has
 * left, or if every player has a fault, since nobody can then be first.
 */
int league_place(const struct scorecard *scores, int seat);

bool league_add(
    struct league *league, const struct scorecard *scores, struct why *why);

/*
 * Says that a file has ended.  Games go in the order of their dates, and
 * otherwise in that of their file, which is read upward if its dates fall.
 */
void league_end_file(struct league *league);

void league_free(struct league *league);

/*
 * Puts each group in order of most wins and then of best mean, or of the mean
 * first if the ranking is by points.
 */
void league_sort(struct league *league);

/* Says how long a group's games are, as in "of 7 rounds". */
struct quoted league_length(const struct standings_group *group);

static inline double
standing_mean(const struct standing *standing)
{
	return (double)standing->total / (double)standing->games;
}

static inline struct meetings
standing_meetings(const struct standing *own, const struct standing *other)
{
	return other->joined < arrlen(own->meetings) ?
	    own->meetings[other->joined] :
	    (struct meetings){0};
}

#endif
