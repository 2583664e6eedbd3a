/* The value that @greedy gives each move of Deuces Wild. */
#include "games/deuces/bot/bot.h"

/*
 * Of the lay-offs that are part of a best turn, those on runs come first, since
 * each makes way for another.  Wild cards come last.
 */
enum {
	OPENS = 1,   /* A wild card on a run makes one more card fit. */
	BRIDGES = 3, /* That card is in the hand. */
	WILD = 2,
	ON_TRIP = 10,
	SWAP_IN_RUN = 20,
	ON_RUN = 30
};

/*
 * Gives what is added to the priority of a move that puts a wild card on an end
 * of a run.
 */
static int
wild_end_bonus(const struct state *state, const struct move *move)
{
	struct layoff layoff = deuces_layoff(move);
	struct meld run = deuces_of(state)->melds[layoff_run(layoff)];
	struct hand rest = state->hands[move->seat].known;
	bool alone = deuces_of(state)->down == 1U << move->seat;
	card beyond;

	meld_add(&run, move->card, layoff.end);
	beyond = meld_next(&run, layoff.end, deuces_melding(state));
	hand_remove(&rest, move->card);
	if (beyond == NO_CARD || card_is_wild(beyond, deuces_melding(state)))
		return 0;
	if (hand_has(&rest, beyond))
		return BRIDGES;
	return alone ? OPENS : -OPENS;
}

/* Gives an add or a swap a priority above 0. */
static int
layoff_priority(const struct state *state, const struct move *move)
{
	bool run =
	    deuces_of(state)->melds[deuces_layoff(move).meld].kind == RUN;
	bool swap = move->kind == DEUCES_SWAP;
	bool wild = card_is_wild(move->card, deuces_melding(state));
	int priority = wild ? WILD :
	    !run            ? ON_TRIP :
	    swap            ? SWAP_IN_RUN :
			      ON_RUN;

	if (swap && deuces_rules(&state->rules)->swap == SWAP_TO_HAND)
		return priority + OPENS;
	if (swap || (wild && run))
		return priority + wild_end_bonus(state, move);
	return priority;
}

/* Gives what deuces_least_left() does, once the move has been made. */
static int
left_after(const struct state *state, struct move move, int to_beat)
{
	struct state after;

	state_copy(&after, state);
	deuces_apply(&after, &move);
	return after.outcome == OUTCOME_OUT ?
	    LEFT_NOTHING :
	    deuces_least_left(&after, &after.hands[move.seat].known, to_beat);
}

/*
 * Says whether any of the lay-offs is as good a start as another.  That is so
 * of adds to trips, of a lone add, and of an add that leaves only the discard.
 */
static bool
any_layoff_will_do(
    const struct deuces_decision *decision, const struct move *list, int count)
{
	const struct meld *melds = deuces_of(decision->state)->melds;

	for (int i = 0; i < count; i++)
		if (list[i].kind != DEUCES_ADD ||
		    (melds[deuces_layoff(&list[i]).meld].kind == RUN &&
			count > 1 && decision->goal.cards > 1))
			return false;
	return true;
}

/*
 * Puts each add or swap above every discard if it is part of a best turn, and
 * below them if not.
 */
static void
evaluate_layoffs(const struct deuces_decision *decision,
    const struct move *list, int count, double *values)
{
	const struct state *state = decision->state;

	for (int i = 0; i < count; i++)
		values[i] = SURE * layoff_priority(state, &list[i]);
	if (any_layoff_will_do(decision, list, count))
		return;
	int least = deuces_least_left(state, decision->hand, NO_LIMIT);

	for (int i = 0; i < count; i++) {
		int at = decision->goal.fast ? best_of(values, count) : i;

		if (left_after(state, list[at], least + 1) > least)
			values[at] = -2 * SURE;
		else if (decision->goal.fast)
			return;
	}
}

/*
 * Where going down is not yet going out, it is worth this much more than the
 * best discard.  The gap is small, since the melds tell the others what not to
 * discard, and take their cards.
 */
static const double go_down = 3;
static const double go_down_rival_down = 20;

/* Another lay-down than the first loses this for each point more that it
 * leaves. */
static const double left_point = 0.3;

static void
evaluate_laydowns(const struct deuces_decision *decision,
    const struct move *list, int count, double discard, double *values)
{
	int least = left_after(decision->state, list[0], NO_LIMIT);

	for (int i = 0; i < count; i++) {
		int left = i == 0 ?
		    least :
		    left_after(decision->state, list[i], NO_LIMIT);

		if (left != LEFT_NOTHING)
			values[i] = discard +
			    (decision->rival_down ? go_down_rival_down :
						    go_down) -
			    left_point * (left - least) / LEFT_POINT;
	}
}

static void
evaluate_after_draw(const struct deuces_decision *decision,
    const struct moves *legal, double *values)
{
	const struct move *list = legal->list;
	int first = 0;

	while (first < legal->count && list[first].kind != DEUCES_DISCARD)
		values[first++] = SURE;
	if (first > 0 && decision->down)
		evaluate_layoffs(decision, list, first, values);
	if (first == legal->count)
		return;
	if (decision->goal.fast && first > 0 &&
	    values[best_of(values, first)] > 0) {
		for (int i = first; i < legal->count; i++)
			values[i] = 0;
		return;
	}
	discard_evaluate(
	    decision, list + first, legal->count - first, values + first);
	if (list[0].kind == DEUCES_DOWN)
		evaluate_laydowns(decision, list, first,
		    values[first +
			best_of(values + first, legal->count - first)],
		    values);
}

void
deuces_evaluate(const struct deuces_inference *inference, bool fast,
    const struct state *state, const struct moves *legal, double *values)
{
	struct deuces_decision decision;

	decision_open(&decision, inference, state, legal->list[0].seat);
	decision.goal.fast = fast;
	if (state->phase == DEUCES_DRAWN) {
		evaluate_after_draw(&decision, legal, values);
		return;
	}
	for (int i = 0; i < legal->count; i++) {
		int kind = legal->list[i].kind;

		values[i] = kind == DEUCES_TAKE || kind == DEUCES_BUY ?
		    upcard_evaluate(&decision, kind == DEUCES_BUY) :
		    0;
	}
}
