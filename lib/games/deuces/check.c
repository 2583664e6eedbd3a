/* Whether a move of Deuces Wild is legal, and if not, why. */
#include "games/deuces/deuces.h"

#include <stdlib.h>

#include "melds/laydown.h"

enum bar {
	NO_BAR,
	OWN_TURN,
	TOO_LATE,
	OWN_DISCARD,
	IS_DOWN,
	NO_PILE,
	NO_PENALTY,
	SPENT
};

/* Says what keeps a seat from buying. */
static inline enum bar
buy_bar(const struct state *state, int seat)
{
	if (seat == state->turn)
		return OWN_TURN;
	if (state->phase != DEUCES_START && state->phase != DEUCES_OPENING)
		return TOO_LATE;
	if (state->phase == DEUCES_START &&
	    state_next_seat(state, seat) == state->turn)
		return OWN_DISCARD;
	if (!deuces_rules(&state->rules)->buy_when_down &&
	    deuces_is_down(state, seat))
		return IS_DOWN;
	if (stack_size(&state->pile) == 0)
		return NO_PILE;
	if (!state_can_draw(state))
		return NO_PENALTY;
	return deuces_of(state)->buys[seat] >=
		deuces_rules(&state->rules)->buys ?
	    SPENT :
	    NO_BAR;
}

bool
deuces_may_buy(const struct state *state, int seat)
{
	return buy_bar(state, seat) == NO_BAR;
}

static bool
refuse_no_stock(const struct state *state, struct why *why)
{
	return why_refuse(why, "no-stock", "no card is left in the stock%s",
	    state->pile.known > 1 ? " (reshuffle=yes would refill it)" : "");
}

static bool
check_buyer(const struct state *state, int seat, struct why *why)
{
	switch (buy_bar(state, seat)) {
	case OWN_TURN:
		return why_refuse(why, "no-buy",
		    "seat %d is on turn, and takes without buying: name the "
		    "seat that buys",
		    seat + 1);
	case TOO_LATE:
		return why_refuse(why, "no-buy", "%s",
		    state->phase == DEUCES_BOUGHT ?
			"a turn has one buy at most" :
			"a buy comes before the player on turn draws");
	case OWN_DISCARD:
		return why_refuse(
		    why, "no-buy", "nobody buys their own discard");
	case IS_DOWN:
		return why_refuse(why, "no-buy",
		    "seat %d is down, and may not buy (buy-when-down=yes would "
		    "allow it)",
		    seat + 1);
	case NO_PILE:
		return why_refuse(why, "no-pile", "the pile is empty");
	case NO_PENALTY:
		return refuse_no_stock(state, why);
	case SPENT:
		return why_refuse(why, "no-buy",
		    "seat %d has no buy left, by the house rule buys=%d",
		    seat + 1, deuces_rules(&state->rules)->buys);
	default:
		return true;
	}
}

static bool
check_buy(const struct state *state, const struct move *move, struct why *why)
{
	struct state named;

	if (!check_buyer(state, move->seat, why) ||
	    !state_check_pile(state, move->card, why))
		return false;
	/* A hidden card that is now named cannot be the penalty card too. */
	if (state->pile.known == 0 && move->card != NO_CARD) {
		state_copy(&named, state);
		stack_push(&named.pile, stack_pop(&named.pile, move->card));
		state = &named;
	}
	return state_check_stock(state, move->drawn, why);
}

static bool
check_pickup(
    const struct state *state, const struct move *move, struct why *why)
{
	if (state->phase == DEUCES_DRAWN)
		return why_refuse(why, "drawn-already",
		    "seat %d has its card for this turn, and must discard",
		    move->seat + 1);
	if (move->kind == DEUCES_DRAW)
		return move->drawn == NO_CARD || state_can_draw(state) ?
		    state_check_stock(state, move->drawn, why) :
		    refuse_no_stock(state, why);
	if (state->phase == DEUCES_BOUGHT)
		return why_refuse(why, "must-draw",
		    "after a buy the player on turn must draw");
	if (stack_size(&state->pile) == 0)
		return why_refuse(why, "no-pile", "the pile is empty");
	return state_check_pile(state, move->card, why);
}

static bool
check_shed(const struct state *state, int cards, struct why *why)
{
	return deuces_may_shed(state, cards) ||
	    why_refuse(why, "keep-one",
		"a player goes out by discarding, so one card must stay in "
		"hand (go-out=any would allow it)");
}

/* Where the round is not known, the reader has matched some contract. */
static bool
check_down(const struct state *state, const struct move *move, struct why *why)
{
	const struct holding *holding = &state->hands[move->seat];
	const struct contract *contract = deuces_contract(state);
	const struct laydown *down = deuces_laydown(move);
	card cards[CARDS_MAX];
	int count = laydown_cards(down, cards);

	if (deuces_is_down(state, move->seat))
		return why_refuse(why, "down-already",
		    "seat %d is down already, and may only add and swap",
		    move->seat + 1);
	if (!state_check_held(state, move->seat, cards, count, why))
		return false;
	if (contract != NULL &&
	    !laydown_check(down, deuces_melding(state), contract, why))
		return false;
	if (contract == NULL || !contract->all)
		return check_shed(state, count, why);
	struct holding left = *holding;

	for (int i = 0; i < count; i++)
		holding_remove(&left, cards[i]);
	return (hand_empty(&left.known) && left.hidden <= 0) ||
	    why_refuse(why, "use-all",
		"round %d has no discard, so down must use every card held",
		state->round);
}

static bool
check_meld_number(const struct state *state, int meld, struct why *why)
{
	return meld < deuces_of(state)->meld_count ||
	    why_refuse(why, "no-meld", "there is no meld %d: the table has %d",
		meld + 1, deuces_of(state)->meld_count);
}

static bool
check_layoff(
    const struct state *state, const struct move *move, struct why *why)
{
	if (!deuces_is_down(state, move->seat))
		return why_refuse(why, "not-down",
		    "seat %d must lay down the contract before it may %s",
		    move->seat + 1, game_word(&game_deuces, move));
	if (deuces_of(state)->just_down)
		return why_refuse(why, "just-down",
		    "there is no %s in the turn of going down (layoff=now "
		    "would allow it)",
		    game_word(&game_deuces, move));
	return state_check_held(state, move->seat, &move->card, 1, why) &&
	    check_meld_number(state, deuces_layoff(move).meld, why);
}

/* Checks that a wild card may go to the end of the run that is named. */
static bool
check_end(const struct state *state, struct layoff layoff, struct why *why)
{
	const struct meld_rules *rules = deuces_melding(state);
	int number = layoff_run(layoff) + 1;
	const struct meld *run = &deuces_of(state)->melds[number - 1];
	bool low = layoff.end == END_LOW;

	if (layoff.end == END_NONE)
		return why_refuse(why, "needs-end",
		    "say which end of run %d: low or high", number);
	return meld_next(run, layoff.end, rules) != NO_CARD ||
	    why_refuse(why, "closed-end", "run %d cannot go any %s%s", number,
		low ? "lower" : "higher",
		low && run->size < RUN_MAX && !rules->ace_low ?
		    " (ace=both would allow it)" :
		    "");
}

static bool
refuse_misfit(
    const struct state *state, const struct move *move, struct why *why)
{
	struct layoff layoff = deuces_layoff(move);
	const struct meld *meld = &deuces_of(state)->melds[layoff.meld];
	struct meld_rules ace_low = *deuces_melding(state);

	if (meld->kind == TRIP)
		return why_refuse(why, "no-fit",
		    "%s does not fit trip %d, of %s",
		    card_name(move->card).text, layoff.meld + 1,
		    rank_plural(meld->rank));
	why_set(why, "no-fit", "%s does not fit %s of run %d, from %s to %s",
	    card_name(move->card).text,
	    layoff.end == END_NONE ? "an end" : "that end", layoff.meld + 1,
	    card_name(meld_stands_for(meld, 0)).text,
	    card_name(meld_stands_for(meld, meld->size - 1)).text);
	ace_low.ace_low = true;
	if (!deuces_melding(state)->ace_low &&
	    meld_next(meld, END_LOW, &ace_low) == move->card)
		why_append(why, " (ace=both would allow it)");
	return false;
}

static bool
check_add(const struct state *state, struct move *move, struct why *why)
{
	struct layoff layoff = deuces_layoff(move);
	const struct meld *meld = &deuces_of(state)->melds[layoff.meld];
	const struct meld_rules *rules = deuces_melding(state);

	if (meld->kind == TRIP && layoff.end != END_NONE)
		return why_refuse(why, "not-run",
		    "meld %d is a trip, and has no ends", layoff.meld + 1);
	if (!(meld_takes(meld, rules) & set_of(move->card)))
		return refuse_misfit(state, move, why);
	if (meld_needs_end(meld, move->card, rules))
		return check_end(state, layoff, why) &&
		    check_shed(state, 1, why);
	if (layoff.end != END_NONE &&
	    meld_next(meld, layoff.end, rules) != move->card)
		return refuse_misfit(state, move, why);
	layoff.end = END_NONE;
	deuces_set_layoff(move, layoff);
	return check_shed(state, 1, why);
}

/* Checks where the freed wild card goes, when that is the end of a run. */
static bool
check_freed(const struct state *state, struct move *move, struct why *why)
{
	const struct meld *melds = deuces_of(state)->melds;
	const char *wild = wild_word(deuces_melding(state));
	struct layoff layoff = deuces_layoff(move);
	int run = layoff_run(layoff);

	if (melds[layoff.meld].kind == RUN) {
		if (run != layoff.meld)
			return why_refuse(why, "same-run",
			    "a %s freed from a run stays in that run", wild);
		layoff.run = NO_MELD;
		deuces_set_layoff(move, layoff);
	} else if (layoff.run == NO_MELD)
		return why_refuse(why, "needs-end",
		    "say which run and end the freed %s goes to (swap=keep "
		    "would let you keep it)",
		    wild);
	if (!check_meld_number(state, run, why))
		return false;
	if (melds[run].kind != RUN)
		return why_refuse(why, "not-run",
		    "a freed %s goes to a run, and meld %d is a trip", wild,
		    run + 1);
	if (check_end(state, layoff, why))
		return check_shed(state, 1, why);
	if (layoff.end == END_NONE)
		why_append(why, " (swap=keep would let you keep the %s)", wild);
	return false;
}

static bool
check_swap(const struct state *state, struct move *move, struct why *why)
{
	const struct deuces_rules *rules = deuces_rules(&state->rules);
	const char *wild = wild_word(&rules->melding);
	struct layoff layoff = deuces_layoff(move);

	if (rules->swap == SWAP_NEVER)
		return why_refuse(why, "no-swap",
		    "this table has no swaps (swap=end would allow them)");
	if (card_is_wild(move->card, &rules->melding))
		return why_refuse(why, "no-deuce",
		    "a %s cannot be swapped for a %s", wild, wild);
	if (!(meld_swaps(&deuces_of(state)->melds[layoff.meld]) &
		set_of(move->card)))
		return why_refuse(why, "no-deuce",
		    "no %s in meld %d stands for %s", wild, layoff.meld + 1,
		    card_name(move->card).text);
	if (rules->swap == SWAP_TO_END)
		return check_freed(state, move, why);
	return (layoff.run == NO_MELD && layoff.end == END_NONE) ||
	    why_refuse(why, "no-swap",
		"the freed %s goes to your hand, so name no end (swap=end "
		"would move it)",
		wild);
}

static bool
check_drawn(const struct state *state, struct why *why)
{
	return state->phase == DEUCES_DRAWN ||
	    why_refuse(why, "must-draw", "seat %d must %s first",
		state->turn + 1,
		state->phase == DEUCES_BOUGHT ? "draw" : "draw or take");
}

bool
deuces_check(const struct state *state, struct move *move, struct why *why)
{
	switch ((enum deuces_kind)move->kind) {
	case DEUCES_DRAW:
	case DEUCES_TAKE:
		return check_pickup(state, move, why);
	case DEUCES_BUY:
		return check_buy(state, move, why);
	case DEUCES_PASS:
		return deuces_may_buy(state, move->seat) ||
		    why_refuse(why, "no-buy",
			"pass turns down a buy, and seat %d is not offered one",
			move->seat + 1);
	case DEUCES_DOWN:
		return check_drawn(state, why) && check_down(state, move, why);
	case DEUCES_ADD:
		return check_drawn(state, why) &&
		    check_layoff(state, move, why) &&
		    check_add(state, move, why);
	case DEUCES_SWAP:
		return check_drawn(state, why) &&
		    check_layoff(state, move, why) &&
		    check_swap(state, move, why);
	case DEUCES_DISCARD:
		return check_drawn(state, why) &&
		    (hand_has(&state->hands[move->seat].known, move->card) ||
			state_check_held(
			    state, move->seat, &move->card, 1, why));
	}
	abort();
}
