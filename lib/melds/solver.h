/*
 * What the searches of this folder work with.  A solution says which naturals
 * each meld uses, how many wild cards, and how long it is.  It does not say
 * which wild cards, since the dearest are always the best to lay down.
 *
 * This header is private to its folder.
 */
#ifndef MELDS_SOLVER_H
#define MELDS_SOLVER_H

#include "cards/hand.h"
#include "melds/contract.h"

/* One meld of a solution.  A gap is a place in it that no card fills yet. */
struct part {
	uint16_t places; /* of a run's naturals, as bits */
	union {
		uint8_t suit; /* of a run; NO_SUIT if any will do */
		uint8_t rank; /* of a trip */
	};
	uint8_t naturals, wilds, size;
	bool pinned; /* The run starts at `low`, and may not move or grow. */
	uint8_t low;
};

/* The runs come first, and then the trips. */
struct solution {
	int runs, count;
	struct part parts[CONTRACT_MELDS_MAX];
};

/* A hand and a contract, in the form that the searches need. */
struct problem {
	const struct meld_rules *rules;
	const struct contract *contract;
	int runs, trips;
	int least[CONTRACT_MELDS_MAX]; /* each run's length, longest first */
	const struct hand *hand;
	struct hand naturals;
	int wilds; /* how many are held */
	int held;  /* cards in the hand, with any that it is about to get */

	/* MOST_CARDS need not say by how much a hand falls short. */
	bool perfect;

	/* Each run is chosen by its window, and no two of them touch. */
	bool pins;
};

/* Turns each suit's ranks into places, so that an ace may appear twice. */
static inline cardset
places_of(cardset cards, const struct meld_rules *rules)
{
	return cards << 1 |
	    (rules->ace_low ? (cards & set_of_rank(ACE)) >> ACE : 0);
}

/* Returns the cards that belong at these places of a run. */
static inline cardset
cards_at(unsigned places, int suit)
{
	return (cardset)(places >> 1 | (places & 1) << ACE)
	    << suit * SUIT_STRIDE;
}

/* Returns the places that a run of that size covers from `low` up. */
static inline unsigned
window_at(int low, int size)
{
	return ((1U << size) - 1) << low;
}

static inline int
smaller(int a, int b)
{
	return a < b ? a : b;
}

static inline int
larger(int a, int b)
{
	return a > b ? a : b;
}

static inline int
part_gaps(const struct part *part)
{
	return part->size - part->naturals - part->wilds;
}

static inline bool
runs_may_touch(const struct problem *problem)
{
	return !problem->rules->apart || problem->contract->suits ||
	    problem->runs < 2;
}

/* Says whether a run joins an earlier one, where that is not allowed. */
static inline bool
run_touches(
    const struct problem *problem, const struct solution *solution, int index)
{
	const struct part *run = &solution->parts[index];

	for (const struct part *other = solution->parts;
	     problem->rules->apart && other < run; other++)
		if (other->suit == run->suit &&
		    (other->low + other->size == run->low ||
			run->low + run->size == other->low))
			return true;
	return false;
}

/*
 * shortfall.c finds the solution of shortest melds that uses the most naturals.
 * It leaves out the runs before `first`, and ignores the limit on wild cards.
 * It returns the number of gaps, before any wild card fills one.
 */
int shortfall(const struct problem *problem, int first,
    const struct hand *naturals, struct solution *solution);

enum objective {
	MOST_POINTS, /* in a solution without gaps */
	FEWEST_GAPS,
	FEWEST_GAPS_AND_SPARE,
	MOST_CARDS /* in a solution as large as the hand, or as the contract */
};

enum { NO_SOLUTION = INT_MIN };

/*
 * branch_bound.c finds the best solution, and returns its value or NO_SOLUTION.
 * Where the objective counts gaps, the value is minus their number.
 */
int branch_bound(const struct problem *problem, enum objective objective,
    struct solution *solution);

/* The next three are in search.c. */
struct problem problem_of(const struct hand *hand,
    const struct meld_rules *rules, const struct contract *contract);

/* Returns what contract_lack() does, and the solution that comes nearest. */
int problem_lack(
    const struct problem *problem, bool spare, struct solution *solution);

/* Gives the solution its cards.  The trips follow the runs, by rank. */
void solution_lay_down(const struct problem *problem,
    const struct solution *solution, struct laydown *down);

/*
 * wilds.c says where wild cards go, once a solution has its naturals.  `room`
 * is how many cards the solution may still grow by, or NO_LIMIT.
 */

/* What each card that a solution uses adds to its value. */
struct weights {
	int of[RANKS_AND_JOKER], least;
	int wilds[WILDS_MAX + 1]; /* wilds[N] is the sum for the N dearest */
};

/* Returns the weight of the dearest wild card left when so many are used. */
static inline int
next_wild_weight(const struct weights *weights, int used)
{
	return weights->wilds[used + 1] - weights->wilds[used];
}

/* Returns the places of the wild ranks, which no natural can fill. */
static inline unsigned
wild_places(const struct meld_rules *rules)
{
	return set_ranks(places_of(rules->wilds, rules), CLUBS);
}

enum { NO_PLACE = -1 };

/*
 * Returns the highest place at which a run of that size can start, if it is to
 * cover `places`.  It must not cover more wild places than it may have wild
 * cards, so the answer may be NO_PLACE.
 */
int run_start(const struct meld_rules *rules, unsigned places, int size);

/* Returns the first of the hand's wild cards that count the most points. */
card dearest_wild(const struct hand *hand, const struct meld_rules *rules);

/* Fills gaps with wild cards as far as allowed, and returns how many remain. */
int wilds_fill(
    struct solution *solution, const struct meld_rules *rules, int wilds);

/* Lengthens melds with wild cards, and takes what it uses off both numbers. */
void wilds_lengthen(struct solution *solution, const struct meld_rules *rules,
    int *wilds, int *room);

/*
 * Puts wild cards in place of naturals in runs that cannot grow, wherever that
 * pays.  Of those `held`, so many are `used` already.  It returns the value
 * gained.
 */
int wilds_replace(struct solution *solution, const struct meld_rules *rules,
    const struct weights *weights, int used, int held, int *room);

#endif
