/* A change to the features needs new weights, which `make weights` fits. */
#include <assert.h>
#include <math.h>

#include "games/deuces/bot/network.h"
#include "games/deuces/bot/potential.h"
#include "melds/search.h"
#include "search/playout.h"

/* A move on the shortlist is at most this far behind the best in value. */
static const double discard_margin = 12, upcard_margin = (double)SURE / 4;

/* What the rows of one question share. */
struct feature_context {
	struct deuces_decision decision;

	/* This is for the hand before the move. */
	struct hand_potential potential;
	const struct seat_inference *next; /* This seat gets the discard. */
	bool last;                         /* The round decides the game. */

	/* If so, this is the lead over the best rival. */
	double lead;
};

struct feature_row {
	int8_t *features;
	int count;
};

static void
put(struct feature_row *row, double value)
{
	row->features[row->count++] = (int8_t)lround(
	    fmax(-INT8_MAX, fmin(value * (double)FEATURE_ONE, INT8_MAX)));
}

/*
 * This is within 0.1 of log2(), whose last digit may differ between machines.
 */
static double
doublings(double x)
{
	int exponent;
	double fraction = frexp(x + 1e-9, &exponent);

	return exponent + 2 * (fraction - 1);
}

/* Maps any number to between -2 and 2, and `half` to 1. */
static double
squash(double x, double half)
{
	return 2 * x / (half + fabs(x));
}

static int
naturals(const struct hand_goal *goal, const struct hand *hand, cardset set)
{
	return hand_count(hand, goal_naturals(goal, set));
}

static void
put_table(struct feature_row *row, const struct feature_context *context)
{
	const struct deuces_decision *decision = &context->decision;
	const struct contract *contract = decision->goal.contract;
	const struct contract_shape *shape = &decision->goal.shape;

	put(row, 1);
	put(row, contract->all);
	put(row, shape->runs / 2.0);
	put(row, shape->trips / 2.0);
	put(row, shape->least[0] > RUN_MIN);
	put(row, 2 - 2.0 / (decision->state->seats - 1));
	put(row, fmin(decision->turns / 8.0, 2.5));
	put(row, hand_size(&context->next->shown) / 3.0);
	put(row, decision->rival_down);
	put(row, decision_threat(decision));
	put(row, context->last);
	put(row, squash(context->lead, 80));
}

/* Describes how good the hand is for the contract. */
static void
put_potential(struct feature_row *row, const struct feature_context *context,
    const struct hand *hand, const struct hand_potential *potential)
{
	const struct deuces_decision *decision = &context->decision;
	const struct hand *live = &decision->goal.live;
	int lack = contract_lack(
	    hand, decision->goal.rules, decision->goal.contract, false);
	cardset plain = goal_naturals(&decision->goal, hand->layer[0]);
	int trips = 0, outs = 0;

	for (int rank = 0; rank < RANKS; rank++) {
		int held = naturals(&decision->goal, hand, set_of_rank(rank));

		trips += held >= TRIP_MIN;
		outs += held == 2 ? hand_count(live, set_of_rank(rank)) : 0;
	}
	put(row, doublings(potential->total) / 6 + 1);
	put(row, doublings(potential->total / context->potential.total));
	put(row, lack / 2.0);
	put(row, lack <= 1);
	put(row, potential_outs(potential, &decision->goal) * 4);
	put(row, hand_count(hand, decision->goal.rules->wilds));
	put(row, trips);
	put(row, outs / 12.0);
	put(row, set_size(plain & plain >> 1) / 2.0);
}

/*
 * Describes the cards that the contract does not need, and what they would
 * cost.
 */
static void
put_leftovers(struct feature_row *row, const struct feature_context *context,
    const struct hand *hand, const struct hand_potential *potential)
{
	const struct hand_goal *goal = &context->decision.goal;
	const int *points = goal->rules->points;
	cardset shown = goal_naturals(goal, context->next->shown.layer[0]);
	struct spare_losses spares = potential_spares(potential, hand, goal);
	double idle_cards = 0, idle_points = 0, sum = 0;
	int cost = hand_points(hand, points);
	card c;

	FOR_EACH_CARD (c, goal_naturals(goal, hand->layer[0])) {
		double loss = potential->loss[c];
		int copies = hand_copies(hand, c);

		idle_cards += copies * fmax(0, 1 - loss / 0.1);
		idle_points +=
		    copies * fmax(0, 1 - loss / 0.4) * points[card_rank(c)];
		sum += loss;
	}
	put(row, cost / 30.0 - 3);
	put(row, context->last ? squash(context->lead - cost, 20) : 0);
	put(row, idle_cards / 2);
	put(row, idle_points / 25);
	put(row, spares.least * 4);
	put(row, spares.second * 4);
	put(row, sum / 2 - 1.5);
	put(row, naturals(goal, hand, context->decision.fits));
	put(row, naturals(goal, hand, set_rank_mates(shown)) / 2.0);
	put(row, naturals(goal, hand, goal_near(goal, shown, 2)) / 2.0);
}

/*
 * Counts the pairs of live cards that would make three in a row with the card.
 */
static int
run_ways(const struct hand_goal *goal, card c)
{
	int copies[5];

	for (int i = 0; i < LENGTH(copies); i++) {
		int rank = card_rank(c) + i - 2;

		copies[i] =
		    rank >= 0 && natural_ranks(goal->rules) >> rank & 1 ?
		    hand_copies(&goal->live, card_of(rank, card_suit(c))) :
		    0;
	}
	return copies[0] * copies[1] + copies[1] * copies[3] +
	    copies[3] * copies[4];
}

/*
 * Describes what a discard costs, and how likely the next player is to want it.
 */
static void
put_discard(
    struct feature_row *row, const struct feature_context *context, card c)
{
	const struct deuces_decision *decision = &context->decision;
	const struct hand_goal *goal = &decision->goal;
	const struct seat_inference *next = context->next;
	int rank = card_rank(c);
	cardset self = set_of(c), mates = set_of_rank(rank);

	put(row, 1);
	put(row, context->potential.loss[c] * 4);
	put(row, goal->rules->points[rank] / 10.0);
	put(row, rank_depth(rank) / 4.0);
	put(row, set_has(decision->fits, c));
	put(row, naturals(goal, &next->shown, mates));
	put(row,
	    naturals(goal, &next->shown, goal_near(goal, self, 1) & ~self));
	put(row,
	    naturals(goal, &next->shown,
		goal_near(goal, self, 3) & ~goal_near(goal, self, 1)));
	put(row, set_has(next->declined, c));
	put(row, (next->declined & mates) != 0);
	put(row, set_size(next->declined & goal_near(goal, self, 2) & ~self));
	put(row, hand_count(&goal->live, mates) / 3.0 - 1.5);
	put(row, run_ways(goal, c) / 5.0);
	put(row, hand_copies(&goal->live, c));
	put(row, hand_count(decision->hand, mates) - 1);
	put(row, hand_copies(decision->hand, c) - 1);
}

static void
describe(int8_t features[FEATURES], const struct feature_context *context,
    const struct move *move, double behind)
{
	const struct deuces_decision *decision = &context->decision;
	card top = stack_top(&decision->state->pile);
	bool picks_up = top != NO_CARD &&
	    (move->kind == DEUCES_TAKE || move->kind == DEUCES_BUY);
	bool discards = move->kind == DEUCES_DISCARD;
	struct feature_row row = {memset(features, 0, FEATURES), 0};
	struct hand hand = *decision->hand;
	struct hand_potential potential;

	if (picks_up)
		hand_add(&hand, top);
	else if (discards)
		hand_remove(&hand, move->card);
	if (picks_up || discards)
		potential_find(&potential, &hand, &decision->goal);
	else
		potential = context->potential;
	put(&row, behind / 5);
	put(&row, move->kind == DEUCES_TAKE);
	put(&row, move->kind == DEUCES_BUY);
	put(&row, move->kind == DEUCES_PASS);
	put(&row, picks_up ? potential.loss[top] * 2 : 0);
	put_table(&row, context);
	put_potential(&row, context, &hand, &potential);
	put_leftovers(&row, context, &hand, &potential);
	if (discards) {
		put_discard(&row, context, move->card);
		assert(row.count == FEATURES);
	}
}

static void
context_open(struct feature_context *context,
    const struct deuces_inference *inference, const struct question *question)
{
	const struct state *view = question->view;
	int seat = question->legal->list[0].seat;
	struct deuces_decision *decision = &context->decision;

	decision_open(decision, inference, view, seat);
	potential_find(&context->potential, decision->hand, &decision->goal);
	context->next = &inference->seats[state_next_seat(view, seat)];
	context->last = payoff_is_final(view);
	context->lead = context->last ?
	    (double)payoff_lead(question->totals, view->seats, seat) :
	    0;
}

bool
shortlist_make(struct shortlist *shortlist,
    const struct deuces_inference *inference, const struct question *question,
    const double *values)
{
	const struct moves *legal = question->legal;
	const struct move *first = &legal->list[0];
	int *index = shortlist->index;
	struct feature_context context;

	if (deuces_is_down(question->view, first->seat) ||
	    first->kind == DEUCES_DOWN)
		return false;
	shortlist->count = best_few(values, legal->count,
	    first->kind == DEUCES_DISCARD ? discard_margin : upcard_margin,
	    index, SHORTLIST_MAX);
	if (shortlist->count < 2)
		return false;
	context_open(&context, inference, question);
	for (int i = 0; i < shortlist->count; i++)
		describe(shortlist->features[i], &context,
		    &legal->list[index[i]],
		    values[index[0]] - values[index[i]]);
	return true;
}

/*
 * Gives a value in points, which means something only beside those of the other
 * moves on the shortlist.
 */
static double
forward(const int8_t features[FEATURES])
{
	int64_t output = 0;

	for (int unit = 0; unit < UNITS; unit++) {
		const int16_t *weights = network_weights[unit];
		int32_t sum = 0;

		for (int i = 0; i < FEATURES; i++)
			sum += weights[i] * features[i];
		if (sum > 0)
			output += (int64_t)sum * weights[FEATURES];
	}
	return (double)output / (FEATURE_ONE * WEIGHT_ONE * WEIGHT_ONE);
}

bool
network_evaluate(const struct deuces_inference *inference,
    const struct question *question, double *values)
{
	struct shortlist shortlist;

	if (!shortlist_make(&shortlist, inference, question, values))
		return false;
	for (int i = 0; i < question->legal->count; i++)
		values[i] = -SURE;
	for (int i = 0; i < shortlist.count; i++)
		values[shortlist.index[i]] = forward(shortlist.features[i]);
	return true;
}
