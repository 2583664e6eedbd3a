/* Which card to discard. */
#include "games/deuces/bot/potential.h"

/*
 * The weights here are in points, and were fitted by play.  These say what all
 * of a hand's potential is worth: first far from the contract, and then near
 * it.
 */
static const double stake[2] = {11, 31};
static const double stake_rival_down[2] = {0.67, 12};
static const double halfway = 0.019; /* This potential is between the two. */

/* Where all must be melded, the stake is multiplied by this. */
static const double stake_all = 1;

/*
 * These reward each point that is shed.  The reward grows with each turn that
 * has gone by or, once a rival is down, as that rival nears going out.
 */
static const double shed = 0.21;
static const double shed_turn = 0.0061;
static const double shed_late = 0.15;
static const double shed_threat = 0.05;
static const double shed_down = 0.17; /* This is for a seat that is down. */

/*
 * These are the cost of a card that the next player could lay off.  If it would
 * go out with it, each point in the hand adds to the cost.
 */
static const double feed_table = 13;
static const double feed_last = 15;
static const double feed_last_point = 0.1;

/*
 * These are the worth of keeping a card that fits the table, and one that is a
 * place away from a run's end: first before going down, and then after.
 */
static const double keep_fit = 1;
static const double keep_near[2] = {0.5, 1};

/* Once down, two cards of a rank or side by side may be laid off together. */
static const double keep_pair = 0.3;
static const double keep_neighbour = 0.3;

/*
 * A card costs more if it is like one that the next player took, and less if it
 * is like one that it declined.
 */
static const double feed_trip = 2.1;
static const double feed_run = 4.3;
static const double safe_card = 0.49;
static const double safe_trip = 0.8;
static const double safe_run = 0.76;

/* Where the contract has trips, this is the cost of each live card of the rank.
 */
static const double feed_live = 0.1;

/*
 * Where the contract has runs, this is the cost of each rank from the nearer
 * end of the suit.
 */
static const double feed_middle = 0.15;

/* Feeding costs are multiplied by these: where all must meld, and once down. */
static const double feed_all = 0.5;
static const double feed_down = 1;

/* What the next player is likely to do with a card. */
struct discard_risk {
	cardset lays_off, for_trip, for_run;
	cardset declined, no_trip, no_run;
	rank_counts live;
	double layoff, middle;
};

static struct discard_risk
risk_of(const struct deuces_decision *decision)
{
	const struct hand_goal *goal = &decision->goal;
	int next = state_next_seat(decision->state, decision->seat);
	const struct seat_inference *seat = &decision->inference->seats[next];
	cardset shown = goal_naturals(goal, seat->shown.layer[0]);
	struct discard_risk risk = {.declined = seat->declined};

	if (deuces_is_down(decision->state, next)) {
		risk.lays_off = decision->fits;
		risk.layoff = feed_table;
		if (holding_size(&decision->state->hands[next]) == 1)
			risk.layoff += feed_last +
			    feed_last_point *
				hand_points(
				    decision->hand, goal->rules->points);
		return risk;
	}
	if (goal->shape.trips > 0) {
		risk.live = rank_counts_of(&goal->live);
		risk.for_trip = set_rank_mates(shown);
		risk.no_trip = set_rank_mates(seat->declined);
	}
	if (goal->shape.runs > 0) {
		risk.for_run = goal_near(goal, shown, 2) & ~shown;
		risk.no_run = goal_near(goal, seat->declined, 1);
		risk.middle = feed_middle;
	}
	return risk;
}

/* This is a load, which is quicker than to turn a bit into a number. */
static inline double
cost_if(double cost, cardset set, card c)
{
	static const double bit[2] = {0, 1};

	return cost * bit[set_has(set, c)];
}

static inline double
cost_of_feeding(const struct discard_risk *risk, card c)
{
	if (risk->layoff > 0)
		return cost_if(risk->layoff, risk->lays_off, c);
	return risk->middle * rank_depth(card_rank(c)) +
	    feed_live * count_of(risk->live, card_rank(c)) +
	    cost_if(feed_trip, risk->for_trip, c) +
	    cost_if(feed_run, risk->for_run, c) -
	    cost_if(safe_card, risk->declined, c) -
	    cost_if(safe_trip, risk->no_trip, c) -
	    cost_if(safe_run, risk->no_run, c);
}

static double
stake_of(const struct deuces_decision *decision, double potential)
{
	const double *ends = decision->rival_down ? stake_rival_down : stake;

	return (decision->goal.contract->all ? stake_all : 1) *
	    (ends[0] * halfway + ends[1] * potential) / (halfway + potential);
}

static double
worth_of_a_point(const struct deuces_decision *decision)
{
	if (decision->down)
		return shed_down;
	if (decision->rival_down)
		return shed_late + shed_threat * decision_threat(decision);
	return shed + shed_turn * decision->turns;
}

/* Gives the cards that would fit a run on the table after one more card. */
static cardset
cards_near_runs(const struct deuces_state *table)
{
	cardset near = 0;

	for (const struct meld *run = table->melds;
	     run < table->melds + table->meld_count; run++)
		if (run->kind == RUN)
			near |= set_of_suit(run->suit) &
			    (cardset)(1U << run->low >> 3 |
				1U << (run->low + run->size))
				<< run->suit * SUIT_STRIDE;
	return near;
}

/* Lowers the value of discarding a card that may be laid off later. */
static void
keep_for_table(const struct deuces_decision *decision,
    const struct move *discards, int count, double *values)
{
	const struct hand *hand = decision->hand;
	const struct contract_shape *shape = &decision->goal.shape;
	cardset near = cards_near_runs(deuces_of(decision->state));

	for (int i = 0; i < count; i++) {
		card c = discards[i].card;

		values[i] -= cost_if(keep_fit, decision->fits, c) +
		    cost_if(keep_near[decision->down], near, c);
		if (!decision->down)
			continue;
		if (shape->trips > 0 &&
		    hand_count(hand, set_of_rank(card_rank(c))) > 1)
			values[i] -= keep_pair;
		if (shape->runs > 0)
			values[i] -= cost_if(keep_neighbour,
			    hand->layer[0] << 1 | hand->layer[0] >> 1, c);
	}
}

/* Gives the naturals that are in three of a kind, or in three in a row. */
static cardset
cards_in_threes(const struct hand *hand, const struct hand_goal *goal)
{
	cardset naturals = goal_naturals(goal, hand->layer[0]);
	cardset rows = naturals & naturals >> 1 & naturals >> 2;
	unsigned once = 0, twice = 0, thrice = 0;

#pragma GCC unroll 8
	for (int i = 0; i < 2 * SUITS; i++) {
		unsigned ranks = set_ranks(hand->layer[i / SUITS], i % SUITS);

		thrice |= twice & ranks;
		twice |= once & ranks;
		once |= ranks;
	}
	return (goal->shape.trips > 0 ? set_of_ranks(thrice) & naturals : 0) |
	    (goal->shape.runs > 0 ?
		    (rows | rows << 1 | rows << 2) & ~hand->layer[1] :
		    0);
}

/* Says whether no other natural has the rank of `c`, or could share its run. */
static bool
is_loner(const struct hand *hand, const struct hand_goal *goal, card c)
{
	const struct contract_shape *shape = &goal->shape;
	cardset mates = set_of_rank(card_rank(c));

	if (shape->runs > 0)
		mates |= goal_near(goal, set_of(c), shape->least[0] - 1);
	return hand_count(hand, goal_naturals(goal, mates)) <= 1;
}

/*
 * The potential only lowers values, and a loner's hardly at all.  So if the
 * best discard outside the hand's threes is a loner, the choice is made without
 * it.
 */
static bool
choose_loner(const struct deuces_decision *decision,
    const struct move *discards, int count, double *values)
{
	/* Without trips, a weak run often has to start from a loner. */
	if (decision->goal.shape.trips == 0)
		return false;
	cardset threes = cards_in_threes(decision->hand, &decision->goal);
	double most = -SURE;
	int best = -1;

	for (int i = 0; i < count; i++) {
		double value =
		    values[i] - cost_if(SURE, threes, discards[i].card);

		best = value > most ? i : best;
		most = value > most ? value : most;
	}
	if (best < 0 || set_has(threes, discards[best].card) ||
	    !is_loner(decision->hand, &decision->goal, discards[best].card))
		return false;
	values[best] += (double)SURE / 4;
	return true;
}

void
discard_evaluate(const struct deuces_decision *decision,
    const struct move *discards, int count, double *values)
{
	struct discard_risk risk = risk_of(decision);
	double point = worth_of_a_point(decision);
	double feed = decision->down     ? feed_down :
	    decision->goal.contract->all ? feed_all :
					   1;

	for (int i = 0; i < count; i++) {
		card c = discards[i].card;

		if (!card_is_wild(c, decision->goal.rules))
			values[i] = point *
				decision->state->rules.points[card_rank(c)] -
			    feed * cost_of_feeding(&risk, c);
		else if (decision_has_surplus(decision, decision->hand))
			values[i] = (double)SURE / 2;
		else
			values[i] = -SURE;
	}
	if (decision->down || decision->rival_down)
		keep_for_table(decision, discards, count, values);
	if (!decision->down &&
	    !(decision->goal.fast &&
		choose_loner(decision, discards, count, values))) {
		struct hand_potential potential;

		potential_find(&potential, decision->hand, &decision->goal);
		double at_stake = stake_of(decision, potential.total);

		for (int i = 0; i < count; i++)
			values[i] -=
			    at_stake * potential.loss[discards[i].card];
	}
	if (decision_breaks_deadlock(decision)) {
		struct rng rng = {
		    decision->hand->layer[0] + (uint64_t)decision->turns};

		values[rng_below(&rng, count)] += (double)SURE / 2;
	}
}
