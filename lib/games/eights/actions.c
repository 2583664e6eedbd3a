/*
 * The action cards of Crazy Eights: skips, reverses, and draw-twos with their
 * debts.  A debt stands for the whole of the turn in which it is paid.
 */
#include "games/eights/eights.h"

#include <stdlib.h>

/* Gives the cards that pass the debt on now. */
static cardset
answers(const struct state *state)
{
	const struct eights_rules *rules = eights_rules(&state->rules);

	return rules->stack && eights_of(state)->draws == 0 ?
	    set_of_rank(rules->draw_two) :
	    0;
}

static bool
must_draw(const struct state *state)
{
	return eights_owed(state) > 0 && state_can_draw(state);
}

void
eights_debt_moves(const struct state *state, struct moves *moves)
{
	int seat = state->turn;
	card c;

	moves->count = 0;
	FOR_EACH_CARD (c, answers(state) & state->hands[seat].known.layer[0])
		moves_add(moves, EIGHTS_PLAY, seat, c);
	moves_add(
	    moves, must_draw(state) ? EIGHTS_DRAW : EIGHTS_PASS, seat, NO_CARD);
}

static bool
check_play(const struct state *state, card c, struct why *why)
{
	const struct eights_rules *rules = eights_rules(&state->rules);
	int rank = rules->draw_two;

	if (answers(state) & set_of(c) || eights_plays_after_debt(state))
		return true;
	if (eights_of(state)->draws > 0 && rules->after_debt)
		return why_refuse(why, "in-debt",
		    "%d of the cards owed must still be drawn",
		    eights_owed(state));
	if (eights_of(state)->draws > 0)
		return why_refuse(why, "in-debt",
		    "a player who draws for %s %s plays no card in that turn%s",
		    rank_article(rank), rank_word(rank),
		    must_draw(state) ? "" :
				       " (after-debt=play would allow it)");
	why_set(why, "in-debt", "%d cards are owed, so ", eights_owed(state));
	if (rules->stack)
		why_append(why, "draw them or play %s %s", rank_article(rank),
		    rank_word(rank));
	else
		why_append(why, "draw them%s",
		    card_rank(c) == rank ? " (stack=yes would allow the play)" :
					   "");
	return false;
}

static bool
check_draw(const struct state *state, card named, struct why *why)
{
	if (must_draw(state))
		return state_check_stock(state, named, why);
	if (eights_owed(state) > 0)
		return why_refuse(why, "no-stock",
		    "no card is left to draw, so the rest of the debt lapses");
	return why_refuse(why, "drawn-already",
	    "the %d cards that were owed are drawn, so %spass",
	    eights_of(state)->debt,
	    eights_plays_after_debt(state) ? "play or " : "");
}

bool
eights_debt_check(
    const struct state *state, const struct move *move, struct why *why)
{
	int owed = eights_owed(state);

	switch ((enum eights_kind)move->kind) {
	case EIGHTS_PLAY:
		return check_play(state, move->card, why);
	case EIGHTS_DRAW:
		return check_draw(state, move->drawn, why);
	case EIGHTS_PASS:
		return !must_draw(state) ||
		    why_refuse(why, "must-draw",
			"%d card%s still owed: draw before passing", owed,
			owed == 1 ? " is" : "s are");
	}
	abort();
}

bool
eights_actions_settle(struct state *state, struct why *why)
{
	const struct eights_rules *rules = eights_rules(&state->rules);
	struct eights_state *own = eights_edit(state);
	card top = stack_top(&state->pile);

	if (own->reversed && rules->reverse == NO_RANK)
		return why_bad(
		    why, "so-far has reversed=1, but the rule is reverse=none");
	if (own->debt == 0)
		return true;
	if (rules->draw_two == NO_RANK)
		return why_bad(
		    why, "so-far has a debt, but the rule is draw-two=none");
	if (top != NO_CARD && card_rank(top) != rules->draw_two)
		return why_bad(why, "there is no debt on %s: only on %s %s",
		    card_name(top).text, rank_article(rules->draw_two),
		    rank_word(rules->draw_two));
	if (own->debt % 2 != 0)
		return why_bad(why,
		    "debt=%d is odd: give the whole debt, and the cards paid "
		    "as draws",
		    own->debt);
	if (own->debt > 2 && !rules->stack)
		return why_bad(why, "debt=%d needs stack=yes", own->debt);
	if (own->debt > 2 * SUITS * state->decks)
		return why_bad(why, "debt=%d needs more %s than the decks have",
		    own->debt, rank_plural(rules->draw_two));
	if (state->phase == EIGHTS_START && !state_can_draw(state))
		own->debt = 0;
	return true;
}

/* Changes the direction or the debt for a card that was played. */
static enum eights_effect
take_effect(struct state *state, int rank)
{
	const struct eights_rules *rules = eights_rules(&state->rules);
	struct eights_state *own = eights_edit(state);

	if (eights_skips(state, rank))
		return EFFECT_SKIP;
	if (rank == rules->reverse) {
		own->reversed = !own->reversed;
		return state->seats > 2 ? EFFECT_REVERSE : EFFECT_NONE;
	}
	if (rank != rules->draw_two || !state_can_draw(state))
		return EFFECT_NONE;
	own->debt += 2;
	return EFFECT_DEBT;
}

void
eights_actions_apply(struct state *state, struct move *move)
{
	struct eights_state *own = eights_edit(state);
	enum eights_effect effect = EFFECT_NONE;

	if (move->kind != EIGHTS_PLAY && own->debt > 0)
		effect = EFFECT_PAYMENT;
	if (move->kind == EIGHTS_PASS || state->outcome != OUTCOME_NONE)
		own->debt = 0;
	else if (move->kind == EIGHTS_PLAY)
		effect = take_effect(state, card_rank(move->card));
	eights_note_effect(move, effect, own->debt);
	if (move->kind == EIGHTS_DRAW || state->outcome == OUTCOME_OUT)
		return;
	state->turn = eights_seat_after(state, move->seat);
	if (effect == EFFECT_SKIP)
		state->turn = eights_seat_after(state, state->turn);
}
