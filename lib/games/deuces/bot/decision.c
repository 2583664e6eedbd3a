/* What a seat has before it when it must choose a move of Deuces Wild. */
#include "games/deuces/bot/bot.h"

/*
 * Once the stock has run out twice, a seat suspects a deadlock after this many
 * turns.  Until then it waits four times as long.
 */
enum { DEADLOCK_TURNS = 12, DEADLOCK_EVERY = 4 };

void
decision_goal(struct hand_goal *goal, const struct deuces_inference *inference,
    const struct state *state, int seat)
{
	const struct holding *holding = &state->hands[seat];
	/* A typed position may leave out its round. */
	int round = state->round > 0 ? state->round : 1;
	bool drawn = state->turn == seat && state->phase == DEUCES_DRAWN;
	const struct contract *contract =
	    &deuces_rules(&state->rules)->contracts[round - 1];

	goal->rules = deuces_melding(state);
	goal->contract = contract;
	goal->shape = (struct contract_shape){.size = contract_size(contract)};
	goal->shape.runs = contract_runs(contract, goal->shape.least);
	goal->shape.trips = contract->melds - goal->shape.runs;
	goal->cards = holding_size(holding) - drawn;
	goal->fast = false;
	deuces_live_cards(&goal->live, inference, state, seat);
}

void
decision_open(struct deuces_decision *decision,
    const struct deuces_inference *inference, const struct state *state,
    int seat)
{
	decision->inference = inference;
	decision->state = state;
	decision->hand = &state->hands[seat].known;
	decision->seat = seat;
	decision->turns = inference->seats[seat].turns;
	decision->down = deuces_is_down(state, seat);
	decision->rival_down = (deuces_of(state)->down & ~(1U << seat)) != 0;
	decision->fits = layoff_fits(state);
	decision_goal(&decision->goal, inference, state, seat);
}

double
decision_threat(const struct deuces_decision *decision)
{
	const struct state *state = decision->state;
	int fewest = NO_LIMIT;

	for (int seat = 0; seat < state->seats; seat++) {
		if (seat == decision->seat || !deuces_is_down(state, seat))
			continue;
		int cards = holding_size(&state->hands[seat]);

		fewest = cards < fewest ? cards : fewest;
	}
	return fewest > 1 ? 1.0 / fewest : 1;
}

bool
decision_has_surplus(
    const struct deuces_decision *decision, const struct hand *hand)
{
	const struct hand_goal *goal = &decision->goal;
	int limit;

	if (decision->down || goal->rules->wild_limit == NO_LIMIT)
		return false;
	limit =
	    goal->contract->all || goal_room(goal) < 0 ? 0 : goal_room(goal);
	for (int i = 0; i < goal->contract->melds; i++)
		limit += meld_wild_limit(goal->rules, goal->contract->least[i]);
	return hand_count(hand, goal->rules->wilds) > limit;
}

bool
decision_breaks_deadlock(const struct deuces_decision *decision)
{
	return decision->turns >=
	    (decision->inference->shuffles >= 2 ? 1 : 4) * DEADLOCK_TURNS &&
	    decision->turns % DEADLOCK_EVERY == 0 && !decision->down;
}

cardset
layoff_fits(const struct state *state)
{
	const struct deuces_state *table = deuces_of(state);
	int swap = deuces_rules(&state->rules)->swap;
	cardset fits = 0;

	for (int i = 0; i < table->meld_count; i++) {
		const struct meld *meld = &table->melds[i];
		cardset takes = meld_takes(meld, deuces_melding(state));

		fits |= takes;
		if (meld->kind == RUN &&
		    (swap == SWAP_TO_HAND ||
			(swap == SWAP_TO_END && takes != 0)))
			fits |= meld_swaps(meld);
	}
	return fits;
}
