/* A ranking sums up the results for each name, each seat and each two names. */
#ifndef STANDINGS_RANKING_H
#define STANDINGS_RANKING_H

#include "record/result.h"
#include "standings/statistics.h"

/* The first three count half wins.  Two seats that faulted have no contest. */
enum contest { CONTEST_LOST, CONTEST_TIED, CONTEST_WON, CONTEST_NONE };

/*
 * Tells how a seat did against one other.  Every figure goes through this, so
 * that a seat that faulted gains nothing, whatever place the result gives it.
 */
enum contest result_contest(const struct result *result, int seat, int other);

struct entrant {
	struct name name;
	size_t id; /* counts the names as they came, and survives the sort */
	struct win_sample sample;
	double points; /* summed over all games */
	uint64_t faults[FAULTS];

	/* ranking_finish() sets these. */
	struct interval interval;
	double elo;
	size_t place; /* from 1; equal rates share a place */
};

static inline double
entrant_mean_points(const struct entrant *entrant)
{
	return entrant->points / entrant->sample.total.games;
}

static inline uint64_t
entrant_faults(const struct entrant *entrant)
{
	uint64_t count = 0;

	for (int fault = FAULT_NONE + 1; fault < FAULTS; fault++)
		count += entrant->faults[fault];
	return count;
}

/* One name's contests with another: placed above it, level, and below it. */
struct head_to_head {
	double games, wins, ties, losses;
	double score; /* from 0 to 1, where a tie is half; 0 without games */
};

struct ranking {
	struct entrant *entrants;
	size_t count;
	uint64_t games;
	int seats;      /* at the largest table */
	bool unsettled; /* the ratings did not converge */

	/* Set this before adding results.  Counting by seat costs memory. */
	bool by_seat;

	/* The rest is private. */
	struct name_item *names;
	struct deal_item *deals;
	struct meeting_item *meetings;
	struct seat_item *seat_samples;
	struct group_item *groups;
};

void ranking_open(struct ranking *ranking);
void ranking_close(struct ranking *ranking);

void ranking_add(struct ranking *ranking, const struct result *result);

/* Finds the intervals and ratings, and sorts.  Nothing more can be added. */
void ranking_finish(struct ranking *ranking);

struct head_to_head ranking_head_to_head(const struct ranking *ranking,
    const struct entrant *entrant, const struct entrant *opponent);

/*
 * Returns the entrant's games in a seat, or NULL if there were none.  Without
 * an entrant, it returns everyone's.
 */
const struct win_sample *ranking_in_seat(
    const struct ranking *ranking, const struct entrant *entrant, int seat);

/*
 * Counts the games of the groups of three or more that always sit in one order
 * round the table, or returns 0 if they are only a few.  Whoever follows a weak
 * player in such a group wins too often.
 */
uint64_t ranking_fixed_neighbours(const struct ranking *ranking);

/*
 * Hashes a game's deal together with `part`.  Among ten million keys, the
 * chance that any two collide is three in a million.
 */
uint64_t deal_key(const struct result *result, uint64_t part);

#endif
