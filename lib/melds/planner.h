/*
 * The state of the search of a whole turn, which turn.c, layoffs.c and plans.c
 * share.  This header is private to them.
 */
#ifndef MELDS_PLANNER_H
#define MELDS_PLANNER_H

#include "melds/solver.h"
#include "melds/turn.h"

enum { RUNS_MAX = CONTRACT_MELDS_MAX + TABLE_MELDS_MAX };

/*
 * A run takes each natural that is held within its reach, since a wild card in
 * its place could as well go where the natural would.  There are two cases in
 * which that is untrue, and the search is repeated if it has met one.
 */
enum care {
	CARE_NONE,
	CARE_LAYDOWN, /* Melds that would do in the end could not go down. */
	CARE_WILDS    /* No meld had room for a wild card. */
};

/* A plan that is partly made. */
struct draft {
	struct hand rest; /* These naturals are in no run. */
	int wilds;        /* So many wild cards are given a place. */
	int kept;         /* So many were swapped from runs into the hand. */
	int room;         /* The runs so far could take so many more cards. */
};

/* Runs are numbered with the contract's first, and then the table's. */
struct planner {
	const struct turn_question *turn;
	const struct meld_rules *rules;
	struct problem problem;
	int weights[RANKS_AND_JOKER];

	/* These describe the table. */
	int runs;
	const struct meld *table[RUNS_MAX];
	cardset swaps[RUNS_MAX]; /* These cards of the hand could be swapped. */
	cardset wild_trips;      /* These could free a wild card from a trip. */
	uint8_t trip_wilds[RANKS];

	/* These bound the search. */
	int supply; /* No plan has more wild cards than this. */
	cardset reach[RUNS_MAX + 1]; /* The runs from N on could take these. */
	int gain[RUNS_MAX + 1][WILDS_MAX + 1]; /* This goes by wild cards. */
	long steps;

	/* Trips try the ranks held, the most valuable first. */
	int ranks, order[RANKS], values[RANKS + CONTRACT_MELDS_MAX];

	/* These are the choices that led to the current node. */
	struct solution current; /* Its runs are as they will end the turn. */
	struct solution down;    /* These are the parts of it that go down. */
	cardset on_trips;        /* Some trip takes these. */
	cardset reserved;        /* The lay-down needs some of these ranks... */
	uint8_t reserve[RANKS];  /* ...and this says how many. */
	cardset swapped[RUNS_MAX];

	enum care care, care_needed;
	struct turn_plan *plans;
	int count, most;
	int to_beat; /* A plan is kept only if it leaves less than this. */
};

/* Notes the table's melds, and bounds what each run could take. */
void layoffs_survey(struct planner *p);

/*
 * Says whether the runs from `run` on could lead to a plan worth keeping, if
 * trips that are not yet chosen take the weight `trips`.
 */
bool planner_promising(
    struct planner *p, const struct draft *draft, int run, int trips);

/* Tries each way to lay off on the table's runs, from `run` on. */
void layoffs_try(struct planner *p, const struct draft *draft, int run);

/* Ranks a plan among the others, unless a like one is as good. */
void planner_list(struct planner *p, const struct turn_plan *plan);

/* Keeps the current plan, in which `surplus` wild cards have no set place. */
void planner_keep(
    struct planner *p, const struct draft *draft, int left, int surplus);

static inline void
planner_needs(struct planner *p, enum care care)
{
	if (care > p->care_needed)
		p->care_needed = care;
}

#endif
