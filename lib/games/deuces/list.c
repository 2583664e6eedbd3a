/* The legal moves of Deuces Wild, in the protocol's order. */
#include "games/deuces/deuces.h"

#include "melds/search.h"

struct turn_question
deuces_turn(const struct state *state, const struct hand *hand)
{
	const struct deuces_rules *rules = deuces_rules(&state->rules);
	const struct deuces_state *own = deuces_of(state);
	bool down = deuces_is_down(state, state->turn);

	return (struct turn_question){.rules = &rules->melding,
	    .hand = hand,
	    .contract = down ? NULL : deuces_contract(state),
	    .melds = own->melds,
	    .meld_count = own->meld_count,
	    .swap = rules->swap,
	    .lays_off = down ? !own->just_down : !rules->layoff_later,
	    .spare =
		!rules->go_out_any && state->hands[state->turn].hidden == 0,
	    .to_beat = NO_LIMIT};
}

int
deuces_least_left(
    const struct state *state, const struct hand *hand, int to_beat)
{
	struct turn_question turn = deuces_turn(state, hand);
	struct turn_plan plan;

	turn.to_beat = to_beat;
	if (state->round == 0 && !deuces_is_down(state, state->turn))
		return NO_LIMIT;
	return turn_plans(&turn, &plan, 1) > 0 ? plan.left : NO_LIMIT;
}

int
deuces_wants(const struct state *state, int seat, card wants[CARDS_MAX])
{
	const struct contract *contract = deuces_contract(state);
	bool drawn = state->turn == seat && state->phase == DEUCES_DRAWN;
	int lack = contract_wants_after(&state->hands[seat].known, !drawn,
	    deuces_melding(state), contract,
	    deuces_needs_spare(&state->rules, contract), wants);

	return !drawn && lack == 1 && wants[0] == NO_CARD ? 0 : lack;
}

/* The lay-down that is listed is the first step of the best whole turn. */
static void
list_down(const struct state *state, struct moves *moves)
{
	const struct holding *holding = &state->hands[state->turn];
	struct turn_question turn = deuces_turn(state, &holding->known);
	struct turn_plan plan;

	if (turn.contract == NULL ||
	    (holding->hidden != 0 && turn.contract->all) ||
	    turn_plans(&turn, &plan, 1) == 0)
		return;
	moves_add(moves, DEUCES_DOWN, state->turn, NO_CARD)->more =
	    memcpy(&moves->room, &plan.down, sizeof(plan.down));
}

static void
list_layoff(struct moves *moves, struct move move, struct layoff layoff)
{
	deuces_set_layoff(&move, layoff);
	moves->list[moves->count++] = move;
}

/* Lists the move once for each open end of the run that gets the wild card. */
static void
list_ends(const struct state *state, struct move move, struct layoff layoff,
    struct moves *moves)
{
	const struct meld *run = &deuces_of(state)->melds[layoff_run(layoff)];

	for (layoff.end = END_LOW; layoff.end <= END_HIGH; layoff.end++)
		if (meld_next(run, layoff.end, deuces_melding(state)) !=
		    NO_CARD)
			list_layoff(moves, move, layoff);
}

static void
list_add(const struct state *state, struct move move, struct layoff layoff,
    struct moves *moves)
{
	const struct meld *meld = &deuces_of(state)->melds[layoff.meld];

	if (meld_needs_end(meld, move.card, deuces_melding(state)))
		list_ends(state, move, layoff, moves);
	else
		list_layoff(moves, move, layoff);
}

static void
list_swap(const struct state *state, struct move move, struct layoff layoff,
    struct moves *moves)
{
	const struct deuces_state *own = deuces_of(state);

	if (deuces_rules(&state->rules)->swap == SWAP_TO_HAND)
		list_layoff(moves, move, layoff);
	else if (own->melds[layoff.meld].kind == RUN)
		list_ends(state, move, layoff, moves);
	else
		for (layoff.run = 0; layoff.run < own->meld_count; layoff.run++)
			list_ends(state, move, layoff, moves);
}

/* Lists each add or each swap, by card and then by meld. */
static void
list_layoffs(const struct state *state, int kind, struct moves *moves)
{
	const struct deuces_state *own = deuces_of(state);
	cardset fits[MELDS_MAX], any = 0;
	int count = own->meld_count;
	card c;

	for (int i = 0; i < count; i++) {
		fits[i] = kind == DEUCES_ADD ?
		    meld_takes(&own->melds[i], deuces_melding(state)) :
		    meld_swaps(&own->melds[i]);
		any |= fits[i];
	}
	FOR_EACH_CARD (c, any & state->hands[state->turn].known.layer[0]) {
		struct move move = move_of(kind, state->turn, c);
		struct layoff layoff = {.run = NO_MELD, .end = END_NONE};

		for (; layoff.meld < count; layoff.meld++)
			if (fits[layoff.meld] & set_of(c))
				(kind == DEUCES_ADD ? list_add : list_swap)(
				    state, move, layoff, moves);
	}
}

/* Each move is stored field by field, since copying a new one whole stalls. */
static void
list_discards(cardset cards, int seat, struct moves *moves)
{
	struct move *next = moves->list + moves->count;
	card c;

	FOR_EACH_CARD (c, cards) {
		next->bits = move_of(DEUCES_DISCARD, seat, c).bits;
		next++->more = NULL;
	}
	moves->count = (int)(next - moves->list);
}

static void
list_after_draw(const struct state *state, struct moves *moves)
{
	const struct holding *holding = &state->hands[state->turn];
	int swap = deuces_rules(&state->rules)->swap;

	if (!deuces_is_down(state, state->turn))
		list_down(state, moves);
	else if (!deuces_of(state)->just_down) {
		bool may_shed = deuces_may_shed(state, 1);

		if (may_shed)
			list_layoffs(state, DEUCES_ADD, moves);
		if (swap == SWAP_TO_HAND || (swap == SWAP_TO_END && may_shed))
			list_layoffs(state, DEUCES_SWAP, moves);
	}
	list_discards(holding->known.layer[0], state->turn, moves);
}

void
deuces_moves(const struct state *state, struct moves *moves)
{
	moves->count = 0;
	if (state->phase == DEUCES_DRAWN) {
		list_after_draw(state, moves);
		return;
	}
	moves_add(moves, DEUCES_DRAW, state->turn, NO_CARD);
	if (state->phase != DEUCES_BOUGHT && stack_size(&state->pile) != 0)
		moves_add(moves, DEUCES_TAKE, state->turn, NO_CARD);
}
