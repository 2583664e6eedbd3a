/* Whether to take or buy the upcard, which is the top card of the pile. */
#include "games/deuces/bot/potential.h"

#include "melds/search.h"

/*
 * A card is taken if it multiplies the hand's potential by more than a bar,
 * which stands for what a draw would bring.  The parts of the bar were fitted
 * by play.
 */
static const double take_bar = 1.1;
static const double take_bar_far = 2.9;  /* It rises far from the contract. */
static const double take_bar_outs = 8.9; /* It rises with the share of outs. */
static const double take_bar_wild = 0.6; /* It falls with each wild card. */
static const double take_bar_rival_down = 0.6;

/*
 * The bar is scaled for a contract of trips alone, of runs alone, with a long
 * run, and in which all must be melded.
 */
static const double take_bar_trips = 1;
static const double take_bar_runs = 1;
static const double take_bar_long = 1;
static const double take_bar_all = 1;

/* It also rises with the card's points: first as a rule, then with a rival
 * down. */
static const double take_bar_point[2] = {0.02, 0.02};

/* A hand with this potential is halfway to being far from the contract. */
static const double take_far = 0.3;

/* This share of the next discard's loss is set against the gain. */
static const double take_loss = 0.58;

/* The gain is multiplied by this for a card that could be laid off. */
static const double take_fitting = 2.6;

/* A card with a smaller share of the potential is never taken. */
static const double take_least = 0.25;

/*
 * A buy has its own bar, since its two cards are harder to be rid of.  The bar
 * is higher with a rival down, where all must be melded, and in the short
 * rounds of two players.
 */
static const double buy_bar = 1.9;
static const double buy_bar_rival_down = 0.8;
static const double buy_bar_all = 200;
static const double buy_bar_two = 15;

/* At most this many points hang on a choice that is not sure. */
static const double upcard_stake = 25;

/*
 * Buys must leave this many cards in the stock and the pile.  Without
 * reshuffles, they must leave each seat this many turns.
 */
enum { RESERVE = 16, TURNS_RESERVED = 4 };

/* A round cannot be finished once too few cards are going round. */
static bool
may_run_dry(const struct state *state)
{
	int stock = stack_size(&state->stock);

	if (stock == UNCOUNTED)
		return false;
	if (!state->rules.reshuffle)
		return stock < TURNS_RESERVED * state->seats;
	return stock + state->pile.known < RESERVE;
}

/* Says whether the melds could grow by all that a buy would leave over. */
static bool
could_meld_more(const struct hand_goal *goal)
{
	return goal->shape.trips > 0 ||
	    goal->shape.size + goal_room(goal) + 2 <=
	    goal->shape.runs * RUN_MAX;
}

static bool
makes_contract(const struct state *state, const struct hand *hand)
{
	const struct contract *contract = deuces_contract(state);

	return contract != NULL &&
	    contract_lack(hand, deuces_melding(state), contract,
		deuces_needs_spare(&state->rules, contract)) == 0;
}

static double
contract_scale(const struct hand_goal *goal)
{
	if (goal->contract->all)
		return take_bar_all;
	if (goal->shape.least[0] > RUN_MIN)
		return take_bar_long;
	if (goal->shape.runs == 0)
		return take_bar_trips;
	return goal->shape.trips == 0 ? take_bar_runs : 1;
}

static double
bar_to_take(const struct deuces_decision *decision,
    const struct hand_potential *potential, card top)
{
	const struct hand_goal *goal = &decision->goal;
	double bar = take_bar +
	    take_bar_outs * potential_outs(potential, goal) +
	    take_bar_far * take_far / (take_far + potential->total) +
	    take_bar_rival_down * decision->rival_down +
	    take_bar_point[decision->rival_down] *
		goal->rules->points[card_rank(top)];

	return 1 +
	    contract_scale(goal) * (bar - 1) /
	    (1 +
		take_bar_wild * hand_count(decision->hand, goal->rules->wilds));
}

static double
bar_to_buy(const struct deuces_decision *decision)
{
	return buy_bar + buy_bar_rival_down * decision->rival_down +
	    buy_bar_all * decision->goal.contract->all +
	    buy_bar_two * (decision->state->seats == 2);
}

/* This quick test spares most cards a closer look. */
static bool
goes_with_hand(const struct deuces_decision *decision, card c)
{
	const struct hand_goal *goal = &decision->goal;
	cardset hand = goal_naturals(goal, decision->hand->layer[0]);

	return set_has(
	    goal->rules->wilds | decision->fits | goal_mates(goal, hand), c);
}

/* Says whether the hand has two cards that make the start of a meld with it. */
static bool
makes_three(const struct deuces_decision *decision, card c)
{
	const struct hand_goal *goal = &decision->goal;
	cardset mates = goal_naturals(goal, goal_mates(goal, set_of(c)));
	cardset rank = set_of_rank(card_rank(c));

	return hand_count(decision->hand, mates & rank) >= 2 ||
	    (!hand_has(decision->hand, c) &&
		set_size(decision->hand->layer[0] & mates & ~rank) >= 2);
}

/*
 * Most cards are plainly good or plainly useless.  This gives those their value
 * without the cost of the potential, and gives the others 0.
 */
static double
evaluate_at_sight(const struct deuces_decision *decision,
    const struct hand *more, card top, bool buy, int gaps)
{
	const struct hand_goal *goal = &decision->goal;
	bool all = goal->contract->all;

	if (set_has(goal->rules->wilds | decision->fits, top) ||
	    decision_breaks_deadlock(decision))
		return 0;
	/* Where all must be melded, a card may help by lengthening a meld. */
	if (all &&
	    (makes_three(decision, top) ||
		gaps <= hand_count(more, goal->rules->wilds) + 1))
		return 0;
	bool fills =
	    gaps < contract_gaps(decision->hand, goal->rules, goal->contract);

	if (buy)
		return fills && decision->state->seats > 2 ? (double)SURE : 0;
	if (!fills)
		return -SURE;
	return makes_three(decision, top) ? (double)SURE : 0;
}

/*
 * Values the card for a seat that is not down.  `more` is its hand with the
 * card.
 */
static double
evaluate_gain(const struct deuces_decision *decision, const struct hand *more,
    card top, bool buy)
{
	struct hand_potential before, after;
	double gain, bar;

	potential_find(&after, more, &decision->goal);
	if (!buy && after.total >= 1 && makes_contract(decision->state, more) &&
	    !makes_contract(decision->state, decision->hand))
		return SURE;
	if (decision_breaks_deadlock(decision) ||
	    (after.loss[top] < take_least &&
		!set_has(decision->goal.rules->wilds | decision->fits, top)))
		return -SURE;
	potential_find(&before, decision->hand, &decision->goal);
	bar = buy ? bar_to_buy(decision) : bar_to_take(decision, &before, top);
	gain = after.total / before.total;
	if (set_has(decision->fits, top))
		gain *= take_fitting;
	if (!buy)
		gain *= 1 -
		    take_loss *
			potential_spares(&after, more, &decision->goal).least;
	return upcard_stake * (gain - bar) / (gain + bar);
}

/*
 * A seat that is down takes a card that it can lay off, even if only by way of
 * others in its hand.
 */
static bool
can_lay_off(
    const struct deuces_decision *decision, const struct hand *more, card top)
{
	const struct state *state = decision->state;

	if (set_has(decision->fits, top))
		return true;
	return (decision->hand->layer[0] & decision->fits) != 0 &&
	    deuces_least_left(state, more,
		deuces_least_left(state, decision->hand, NO_LIMIT) + 1) !=
	    NO_LIMIT;
}

double
upcard_evaluate(const struct deuces_decision *decision, bool buy)
{
	const struct hand_goal *goal = &decision->goal;
	card top = stack_top(&decision->state->pile);
	struct hand more = *decision->hand;

	if (top == NO_CARD)
		return -SURE;
	hand_add(&more, top);
	if (decision->down)
		return !buy && can_lay_off(decision, &more, top) ? SURE : -SURE;
	if (buy && goal_room(goal) < 0)
		return SURE;
	if (buy && (may_run_dry(decision->state) || !could_meld_more(goal)))
		return -SURE;
	bool goes = goes_with_hand(decision, top);

	if (buy && (!goes || (goal->fast && goal->contract->all)))
		return -SURE;
	int gaps = contract_gaps(&more, goal->rules, goal->contract);

	if (!buy && gaps <= hand_count(&more, goal->rules->wilds) &&
	    deuces_goes_out(decision->state, &more))
		return SURE;
	if (!goes)
		return -SURE;
	if (card_is_wild(top, goal->rules) &&
	    decision_has_surplus(decision, &more))
		return -SURE;
	if (card_is_wild(top, goal->rules) && !buy)
		return SURE;
	double value =
	    goal->fast ? evaluate_at_sight(decision, &more, top, buy, gaps) : 0;

	return value != 0 ? value : evaluate_gain(decision, &more, top, buy);
}
