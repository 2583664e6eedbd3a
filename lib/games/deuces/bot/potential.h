/*
 * How promising a hand is for a contract.  A plan is a choice of melds to aim
 * for, and its weight is roughly the chance of getting what it lacks within a
 * few turns.  The hand's potential is the sum over its plans, so it grows with
 * nearness, with live cards and with the number of ways.
 */
#ifndef GAMES_DEUCES_BOT_POTENTIAL_H
#define GAMES_DEUCES_BOT_POTENTIAL_H

#include "games/deuces/bot/bot.h"

struct hand_potential {
	/* This is above 0, and at least 1 with the contract made. */
	double total;
	cardset wanted; /* These cards, the outs, would add much to it. */

	/*
	 * Discarding each card of the hand would lose this share of the total.
	 */
	double loss[SUITS * SUIT_STRIDE];
};

void potential_find(struct hand_potential *potential, const struct hand *hand,
    const struct hand_goal *goal);

/* Gives the share of the live cards that are wanted. */
double potential_outs(
    const struct hand_potential *potential, const struct hand_goal *goal);

/* The losses of a hand's two least useful naturals. */
struct spare_losses {
	double least, second;
};

struct spare_losses potential_spares(const struct hand_potential *potential,
    const struct hand *hand, const struct hand_goal *goal);

/* The partial melds of a hand are those that it could aim for. */
enum {
	TERMS = 4, /* A meld is planned with up to three wild cards. */
	PARTIALS_MAX = 24
};

/* This holds the number of cards of each rank, in four bits a rank. */
typedef uint64_t rank_counts;

rank_counts rank_counts_of(const struct hand *hand);

static inline int
count_of(rank_counts counts, int rank)
{
	return (int)(counts >> 4 * rank & 15);
}

struct partial_meld {
	cardset cards; /* These cards belong in it, held or not. */
	double value;  /* This ignores the hand's other melds. */
	union {
		struct {
			/*
			 * Entry N is the chance of drawing all but N of its
			 * missing cards, which wild cards must then stand for.
			 */
			double chance[TERMS];
			rank_counts held;
			cardset takes; /* No other run can have these. */

			/* It is `extra` cards longer than it must be. */
			int extra;
		} run;
		struct {
			/*
			 * A trip has such chances for each number of cards that
			 * the runs leave it.
			 */
			double chance[TRIP_MIN + 1][TERMS];
			int rank;
			double at_stake; /* This starts as 0, like `weight`. */
		} trip;
	};

	double weight; /* This starts as 0, and is for the caller to use. */
};

struct partial_melds {
	int count;
	struct partial_meld *order[PARTIALS_MAX]; /* The best comes first. */
	struct partial_meld list[PARTIALS_MAX + 1];
};

/* These list enough for a plan of `runs` runs, or of any number of trips. */
void partials_find_runs(struct partial_melds *partials, const struct hand *hand,
    const struct hand_goal *goal, int least, int runs);
void partials_find_trips(struct partial_melds *partials, rank_counts held,
    const struct hand_goal *goal);

/* Gives how many times better a meld is with so many extra cards. */
double partial_bonus(const struct hand_goal *goal, int extra);

#endif
