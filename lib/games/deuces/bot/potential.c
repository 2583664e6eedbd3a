#include "games/deuces/bot/potential.h"

#include "engine/play.h"

/*
 * Each live wild card adds the first of these to the chance of getting one. The
 * second scales that chance for each further one.
 */
static const double wild_each = 0.001;
static const double wild_again = 0.8;

/*
 * A wild card to spare multiplies a plan's weight: by the first in most rounds,
 * and by the second where all must be melded.
 */
static const double extra_wild[2] = {2.5, 16};

/* A plan loses this share of its weight with one card of a meld. */
static const double run_loss = 0.61;
static const double trip_loss[2] = {0, 0.49}; /* It must have a card to lose. */

/*
 * Plans this far behind the best are left out.  The second limit is for a
 * `fast` goal, unless all must be melded: there it would cost too many points.
 */
static const double negligible[2] = {0.005, 0.03};

/* A meld with this share of the potential makes its cards wanted. */
static const double notable = 0.04;

enum { WILDS = CONTRACT_MELDS_MAX * (TERMS - 1) + 1 };

struct plan_search {
	const struct hand_goal *goal;
	int melds, trips; /* The runs are chosen first, and then the trips. */
	double extra_loss;

	/* Entry N is for the meld that has N more after it. */
	struct partial_melds *choices[CONTRACT_MELDS_MAX];
	struct partial_melds lists[CONTRACT_MELDS_MAX];
};

/* A plan that is partly made. */
struct meld_plan {
	/* A next meld of the same kind starts from this index. */
	int from;

	/* So many more cards may be melded beyond the contract. */
	int room;
	cardset taken;    /* A run has these, so no other run can. */
	rank_counts left; /* The runs leave these for trips. */

	/*
	 * A next meld is negligible below this share of the best one's value.
	 */
	double cutoff;

	/*
	 * Entry N is its weight if the melds still to come take N wild cards.
	 */
	double weight[WILDS];
};

static inline double
weight_with(const double *weight, const double chance[TERMS])
{
	return (chance[0] * weight[0] + chance[1] * weight[1]) +
	    (chance[2] * weight[2] + chance[3] * weight[3]);
}

typedef double extension(
    const struct plan_search *search, const struct meld_plan *plan);

/*
 * Gives the weight of the plans that go on from `next`, whose last meld has the
 * given chances.  `rest` chooses the `later` melds.
 */
ALWAYS_INLINE double
follow(const struct plan_search *search, const struct meld_plan *plan,
    struct meld_plan *next, const double chance[TERMS], double bonus, int later,
    extension *rest)
{
	if (later == 0)
		return bonus * weight_with(plan->weight, chance);
#pragma GCC unroll 4
	for (int i = 0; i <= later * (TERMS - 1); i++)
		next->weight[i] = bonus * weight_with(plan->weight + i, chance);
	if (search->choices[later - 1] != search->choices[later])
		next->from = 0;
	return rest(search, next);
}

ALWAYS_INLINE double
extend_by_run(const struct plan_search *search, const struct meld_plan *plan,
    int later, extension *rest)
{
	const struct partial_melds *partials = search->choices[later];
	double total = 0, least = 0;
	struct meld_plan next;

	for (int at = plan->from; at < partials->count; at++) {
		struct partial_meld *partial = partials->order[at];
		double weight;

		if ((partial->cards & plan->taken) ||
		    partial->run.extra > plan->room)
			continue;
		if (least == 0)
			least = plan->cutoff * partial->value;
		if (partial->value < least && total > 0)
			break;
		next.from = at + 1;
		next.cutoff = least / partial->value;
		next.taken = plan->taken | partial->run.takes;
		next.left = plan->left - partial->run.held;
		next.room = plan->room - partial->run.extra;
		weight = follow(
		    search, plan, &next, partial->run.chance, 1, later, rest);
		partial->weight += weight;
		total += weight;
	}
	return total;
}

ALWAYS_INLINE double
extend_by_trip(const struct plan_search *search, const struct meld_plan *plan,
    int later, extension *rest)
{
	const struct partial_melds *partials = search->choices[later];
	double total = 0;
	struct meld_plan next;

	if (plan->from == partials->count)
		return 0;
	double least = plan->cutoff * partials->order[plan->from]->value;

	next.taken = plan->taken;
	next.left = plan->left;
	for (int at = plan->from; at < partials->count; at++) {
		struct partial_meld *partial = partials->order[at];
		int held = count_of(plan->left, partial->trip.rank);
		double bonus = 1, loss = trip_loss[held > 0], weight;

		if (partial->value < least && total > 0)
			break;
		next.from = at + 1;
		next.cutoff = least / partial->value;
		next.room = plan->room;
		if (held > TRIP_MIN) {
			int over = held - TRIP_MIN;
			int extra = over < plan->room ? over : plan->room;

			bonus = partial_bonus(search->goal, extra);
			loss = extra == over ? search->extra_loss : 0;
			next.room -= extra;
			held = TRIP_MIN;
		}
		weight = follow(search, plan, &next, partial->trip.chance[held],
		    bonus, later, rest);
		partial->trip.at_stake += weight * loss;
		partial->weight += weight;
		total += weight;
	}
	return total;
}

/*
 * Gives the weight of all the plans that start like this one.  There is a copy
 * for each number of melds to come, so that its loops have a known length.
 */
ALWAYS_INLINE double
extend(const struct plan_search *search, const struct meld_plan *plan,
    int later, extension *rest)
{
	return later < search->trips ?
	    extend_by_trip(search, plan, later, rest) :
	    extend_by_run(search, plan, later, rest);
}

static inline double
extend_by_one(const struct plan_search *search, const struct meld_plan *plan)
{
	return extend(search, plan, 0, NULL);
}

static double
extend_by_two(const struct plan_search *search, const struct meld_plan *plan)
{
	return extend(search, plan, 1, extend_by_one);
}

static double
extend_by_three(const struct plan_search *search, const struct meld_plan *plan)
{
	return extend(search, plan, 2, extend_by_two);
}

static double
extend_by_four(const struct plan_search *search, const struct meld_plan *plan)
{
	return extend(search, plan, 3, extend_by_three);
}

static double
extend_by_all(const struct plan_search *search, const struct meld_plan *plan)
{
	switch (search->melds) {
	case 1:
		return extend_by_one(search, plan);
	case 2:
		return extend_by_two(search, plan);
	case 3:
		return extend_by_three(search, plan);
	case 4:
		return extend_by_four(search, plan);
	default:
		return 0;
	}
}

static void
plan_start(struct meld_plan *plan, const struct hand *hand,
    const struct hand_goal *goal)
{
	int most = goal->contract->melds * (TERMS - 1);
	int held = hand_count(hand, goal->rules->wilds), room = goal_room(goal);
	double more =
	    wild_each * (hand_count(&goal->live, goal->rules->wilds) + 0.5);

	plan->from = 0;
	plan->room = room > 0 ? room : 0;
	plan->taken = 0;
	plan->left = rank_counts_of(hand);
	plan->cutoff = negligible[goal->fast && !goal->contract->all];
	held = held < WILDS ? held : WILDS - 1;
	plan->weight[held] = 1;
	for (int i = held - 1; i >= 0; i--)
		plan->weight[i] =
		    plan->weight[i + 1] * extra_wild[goal->contract->all];
	for (int i = held + 1; i <= most; i++) {
		plan->weight[i] = plan->weight[i - 1] * more;
		more *= wild_again;
	}
}

static void
plan_search_open(struct plan_search *search, const struct hand *hand,
    const struct hand_goal *goal, rank_counts held)
{
	const int *least = goal->shape.least, runs = goal->shape.runs;

	search->goal = goal;
	search->melds = goal->contract->melds;
	search->trips = goal->shape.trips;
	search->extra_loss = 1 - 1 / partial_bonus(goal, 1);
	for (int meld = 0; meld < search->melds; meld++) {
		struct partial_melds *partials = &search->lists[meld];
		int later = search->melds - 1 - meld;

		partials->count = 0;
		search->choices[later] = partials;
		if (meld > 0 && least[meld] == least[meld - 1])
			search->choices[later] = search->choices[later + 1];
		else if (meld < runs)
			partials_find_runs(
			    partials, hand, goal, least[meld], runs);
		else
			partials_find_trips(partials, held, goal);
	}
}

/* Shares what is at stake in each run among the cards that it could lose. */
static void
share_out_runs(struct hand_potential *potential,
    const struct partial_melds *runs, cardset naturals, cardset single)
{
	double scale = run_loss / potential->total;
	card c;

	for (int i = 0; i < runs->count; i++) {
		const struct partial_meld *run = runs->order[i];

		if (run->weight > notable * potential->total)
			potential->wanted |= run->cards & ~naturals;
		FOR_EACH_CARD (c, run->cards & single)
			potential->loss[c] += run->weight * scale;
	}
}

/* Does the same for trips, whose stake is in what the runs have left. */
static void
share_out_trips(struct hand_potential *potential,
    const struct partial_melds *trips, cardset naturals)
{
	double scale = 1 / potential->total;
	card c;

	for (int i = 0; i < trips->count; i++) {
		const struct partial_meld *trip = &trips->list[i];

		if (trip->weight > notable * potential->total)
			potential->wanted |= trip->cards;
		FOR_EACH_CARD (c, trip->cards & naturals)
			potential->loss[c] += trip->trip.at_stake * scale *
			    (1 - potential->loss[c]);
	}
}

void
potential_find(struct hand_potential *potential, const struct hand *hand,
    const struct hand_goal *goal)
{
	cardset naturals = goal_naturals(goal, hand->layer[0]);
	struct meld_plan plan;
	struct plan_search search;
	card c;

	plan_start(&plan, hand, goal);
	plan_search_open(&search, hand, goal, plan.left);
	potential->wanted = goal->rules->wilds;
	FOR_EACH_CARD (c, hand->layer[0])
		potential->loss[c] = 0;
	potential->total = extend_by_all(&search, &plan) + 1e-200;
	for (int meld = 0; meld < search.melds; meld++)
		if (meld < search.melds - search.trips)
			share_out_runs(potential, &search.lists[meld], naturals,
			    naturals & ~hand->layer[1]);
		else
			share_out_trips(
			    potential, &search.lists[meld], naturals);
}

double
potential_outs(
    const struct hand_potential *potential, const struct hand_goal *goal)
{
	return hand_count(&goal->live, potential->wanted) /
	    (hand_size(&goal->live) + 1.0);
}

struct spare_losses
potential_spares(const struct hand_potential *potential,
    const struct hand *hand, const struct hand_goal *goal)
{
	struct spare_losses spares = {1, 1};
	card c;

	FOR_EACH_CARD (c, goal_naturals(goal, hand->layer[0])) {
		double loss = potential->loss[c];

		if (loss < spares.least)
			spares = (struct spare_losses){loss, spares.least};
		else if (loss < spares.second)
			spares.second = loss;
	}
	return spares;
}
