/*
 * A beginner looks at its own hand and the melds on the table, and at nothing
 * that the others have taken or thrown.  It is too ready to pick up the upcard,
 * buys only when it must, and overlooks swaps.  It goes down and lays off at
 * once, and discards the card that goes least with the rest.
 */
#include "games/deuces/bot/bot.h"

#include <math.h>

#include "melds/search.h"

/* For so many turns, it takes any card that goes with others in its hand. */
enum { EAGER_TURNS = 8 };

static int
lack_of(const struct hand_goal *goal, const struct hand *hand)
{
	return contract_lack(hand, goal->rules, goal->contract, false);
}

/* Counts the hand's naturals that could be close to the card in a meld. */
static int
mates_of(const struct hand_goal *goal, const struct hand *hand, card c)
{
	return hand_count(
	    hand, goal_naturals(goal, goal_mates(goal, set_of(c))));
}

/*
 * Says how gladly a card is discarded.  What the contract needs comes first,
 * then the card's mates, and last its points.
 */
static double
discard_value(const struct deuces_decision *decision, struct hand hand, card c)
{
	const struct hand_goal *goal = &decision->goal;
	double points = goal->rules->points[card_rank(c)];

	if (card_is_wild(c, goal->rules)) {
		/* One that no meld may have goes sooner than a card in need. */
		if (!decision_has_surplus(decision, &hand))
			return -INFINITY;
		hand_remove(&hand, c);
		return -CARDS_MAX * (lack_of(goal, &hand) + 0.5);
	}
	if (decision->down)
		return points;
	if (decision_breaks_deadlock(decision)) {
		struct rng rng = {hand.layer[0] + (uint64_t)decision->turns};

		rng_mix(&rng, c);
		return rng_below(&rng, SURE);
	}
	hand_remove(&hand, c);
	return points / (points + 1) - mates_of(goal, &hand, c) -
	    (double)CARDS_MAX * lack_of(goal, &hand);
}

/* Says whether the hand has a card that would be discarded sooner than `c`. */
static bool
would_keep(
    const struct deuces_decision *decision, const struct hand *hand, card c)
{
	double value = discard_value(decision, *hand, c);
	card other;

	FOR_EACH_CARD (other, hand->layer[0])
		if (discard_value(decision, *hand, other) > value)
			return true;
	return false;
}

static bool
can_add(const struct state *state, card c)
{
	const struct deuces_state *table = deuces_of(state);

	for (int i = 0; i < table->meld_count; i++)
		if (set_has(
			meld_takes(&table->melds[i], deuces_melding(state)), c))
			return true;
	return false;
}

static bool
wants_upcard(const struct deuces_decision *decision, bool buy)
{
	const struct hand_goal *goal = &decision->goal;
	card top = stack_top(&decision->state->pile);
	struct hand more = *decision->hand;

	if (top == NO_CARD)
		return false;
	if (decision->down)
		return !buy && can_add(decision->state, top);
	if (buy)
		return goal_room(goal) < 0;
	hand_add(&more, top);
	if (card_is_wild(top, goal->rules))
		return !decision_has_surplus(decision, &more);
	if (decision_breaks_deadlock(decision))
		return false;
	int lack = lack_of(goal, decision->hand);
	/* Where all must be melded, a useless card adds one to the lack. */
	bool helps = lack_of(goal, &more) -
		(goal->contract->all && goal_room(goal) > 0) <
	    lack;
	bool tempts = decision->turns < EAGER_TURNS && lack > 1 &&
	    mates_of(goal, decision->hand, top) >= 1;

	return (helps || tempts) && would_keep(decision, &more, top);
}

static double
value_of(const struct deuces_decision *decision, const struct move *move)
{
	switch (move->kind) {
	case DEUCES_TAKE:
	case DEUCES_BUY:
		return wants_upcard(decision, move->kind == DEUCES_BUY) ? 1 :
									  -1;
	case DEUCES_ADD:
		return card_is_wild(move->card, decision->goal.rules) ?
		    SURE :
		    2 * SURE;
	case DEUCES_SWAP:
		return -INFINITY;
	case DEUCES_DISCARD:
		return discard_value(decision, *decision->hand, move->card);
	default:
		return 0;
	}
}

int
easy_choose(const struct deuces_decision *decision, const struct moves *legal)
{
	double values[MOVES_MAX];

	if (legal->count == 1 || legal->list[0].kind == DEUCES_DOWN)
		return 0;
	for (int i = 0; i < legal->count; i++)
		values[i] = value_of(decision, &legal->list[i]);
	return best_of(values, legal->count);
}
