/* The moves of Crazy Eights: listing, checking and making them. */
#include <stdlib.h>

#include "games/eights/eights.h"

/* Gives the cards known to be in the hand on turn, and known to fit. */
static inline cardset
playable(const struct state *state)
{
	cardset fit = eights_fitting(state);

	if (state->pile.known == 0)
		fit = set_of_rank(EIGHT) |
		    (eights_of(state)->suit == NO_SUIT ?
			    0 :
			    set_of_suit(eights_of(state)->suit));
	return fit & state->hands[state->turn].known.layer[0];
}

/* A player who drew because no card would fit plays only the card drawn. */
static inline cardset
released(const struct state *state)
{
	return eights_of(state)->drawn == NO_CARD ||
		eights_of(state)->debt > 0 ||
		eights_rules(&state->rules)->free_draw ?
	    WHOLE_DECK :
	    set_of(eights_of(state)->drawn);
}

static inline bool
has_draw_left(const struct state *state)
{
	return eights_of(state)->draws < eights_rules(&state->rules)->draws &&
	    state_can_draw(state);
}

static inline bool
may_draw(const struct state *state, bool fits)
{
	return (!fits || eights_rules(&state->rules)->free_draw) &&
	    has_draw_left(state);
}

static inline bool
may_pass(const struct state *state, bool fits)
{
	return fits ? eights_of(state)->draws > 0 : !has_draw_left(state);
}

static inline bool
is_last_card(const struct holding *holding)
{
	const cardset *layer = holding->known.layer;

	return holding->hidden == 0 &&
	    ((layer[0] & (layer[0] - 1)) | layer[1]) == 0;
}

void
eights_moves(const struct state *state, struct moves *moves)
{
	int seat = state->turn;
	cardset plays = playable(state) & released(state);
	struct move *next = moves->list;
	bool in_debt = eights_of(state)->debt > 0;
	card c;

	if (in_debt && !eights_plays_after_debt(state)) {
		eights_debt_moves(state, moves);
		return;
	}
	FOR_EACH_CARD (c, plays) {
		struct move move = move_of(EIGHTS_PLAY, seat, c);

		if (card_rank(c) != EIGHT || is_last_card(&state->hands[seat]))
			*next++ = move;
		else
			for (int suit = 0; suit < SUITS; suit++) {
				*next = move;
				eights_name_suit(next++, suit);
			}
	}
	if (!in_debt && may_draw(state, plays != 0))
		*next++ = move_of(EIGHTS_DRAW, seat, NO_CARD);
	/* The pass is always written, since a branch would be mispredicted. */
	*next = move_of(EIGHTS_PASS, seat, NO_CARD);
	next += in_debt || may_pass(state, plays != 0);
	moves->count = (int)(next - moves->list);
}

static bool
refuse_mismatch(const struct state *state, card c, struct why *why)
{
	int rank = card_rank(stack_top(&state->pile));

	why_set(why, "no-match", "%s is not a %s", card_name(c).text,
	    suit_word(eights_of(state)->suit));
	if (rank != EIGHT)
		why_append(why, ", %s %s", rank_article(rank), rank_word(rank));
	why_append(why, " or an eight");
	return false;
}

static bool
could_be_last(const struct holding *holding, card c)
{
	struct holding rest = *holding;

	holding_remove(&rest, c);
	return hand_empty(&rest.known) && rest.hidden <= 0;
}

static bool
check_play(const struct state *state, const struct move *move, struct why *why)
{
	card c = move->card;

	if (!hand_has(&state->hands[move->seat].known, c) &&
	    !state_check_held(state, move->seat, &c, 1, why))
		return false;
	if (eights_of(state)->debt > 0 && !eights_debt_check(state, move, why))
		return false;
	if (!(eights_fitting(state) & set_of(c)))
		return refuse_mismatch(state, c, why);
	if (!(released(state) & set_of(c)))
		return why_refuse(why, "not-drawn",
		    "after a draw only the card drawn, %s, may be played "
		    "(free-draw=yes would allow any)",
		    card_name(eights_of(state)->drawn).text);
	if (card_rank(c) != EIGHT && eights_named_suit(move) != NO_SUIT)
		return why_refuse(why, "not-wild",
		    "only an eight names a suit: write play %s",
		    card_name(c).text);
	if (card_rank(c) == EIGHT && eights_named_suit(move) == NO_SUIT &&
	    !could_be_last(&state->hands[move->seat], c))
		return why_refuse(why, "needs-suit",
		    "an eight names the next suit, as in play %s H",
		    card_name(c).text);
	return true;
}

static bool
check_draw(const struct state *state, const struct move *move, struct why *why)
{
	cardset plays = playable(state) & released(state);
	int draws = eights_of(state)->draws;

	if (may_draw(state, plays != 0))
		return state_check_stock(state, move->drawn, why);
	if (draws >= eights_rules(&state->rules)->draws)
		return why_refuse(why, "drawn-already",
		    "a player draws %d card%s a turn at most%s", draws,
		    draws == 1 ? "" : "s",
		    plays == 0 ? " (draws=until would allow more)" : "");
	if (!state_can_draw(state))
		return why_refuse(why, "no-stock", "no card is left to draw%s",
		    state->pile.known > 1 ? " (reshuffle=yes would allow it)" :
					    "");
	return why_refuse(why, "must-play",
	    "%s can be played, so there is no draw (free-draw=yes would allow "
	    "one)",
	    card_name(set_first(plays)).text);
}

static bool
check_pass(const struct state *state, struct why *why)
{
	cardset plays = playable(state) & released(state);
	bool unsure = state->pile.known == 0 ||
	    (eights_of(state)->drawn == NO_CARD &&
		state->hands[state->turn].hidden != 0);

	if (may_pass(state, plays != 0) || (unsure && may_pass(state, true)))
		return true;
	if (plays != 0)
		return why_refuse(why, "must-play",
		    "%s can be played, so there is no passing",
		    card_name(set_first(plays)).text);
	return why_refuse(why, "must-draw", "draw %s card before passing",
	    eights_of(state)->draws > 0 ? "another" : "a");
}

bool
eights_check(const struct state *state, struct move *move, struct why *why)
{
	if (eights_of(state)->debt > 0 && move->kind != EIGHTS_PLAY)
		return eights_debt_check(state, move, why);
	switch ((enum eights_kind)move->kind) {
	case EIGHTS_PLAY:
		return check_play(state, move, why);
	case EIGHTS_DRAW:
		return check_draw(state, move, why);
	case EIGHTS_PASS:
		return check_pass(state, why);
	}
	abort();
}

static inline void
end_turn(struct state *state)
{
	eights_edit(state)->drawn = NO_CARD;
	eights_edit(state)->draws = 0;
	state_end_turn(state);
}

static inline void
apply_play(struct state *state, card c, int named)
{
	struct holding *holding = &state->hands[state->turn];

	holding_remove(holding, c);
	stack_push(&state->pile, c);
	eights_edit(state)->suit = named != NO_SUIT ? named : card_suit(c);
	eights_edit(state)->passes = 0;
	/* A debt that has been drawn is not passed on. */
	if (eights_of(state)->draws > 0)
		eights_edit(state)->debt = 0;
	/* An eight without a suit must have been the last card. */
	if (holding->hidden != 0 && named == NO_SUIT && card_rank(c) == EIGHT)
		holding->hidden = 0;
	if (holding_empty(holding))
		state_go_out(state, state->turn);
	else
		end_turn(state);
}

static inline card
apply_draw(struct state *state, card named)
{
	card c = state_draw(state, named);

	holding_add(&state->hands[state->turn], c);
	eights_edit(state)->drawn = c;
	state->phase = EIGHTS_DRAWN;
	eights_edit(state)->draws++;
	eights_edit(state)->passes = 0;
	return c;
}

static inline void
apply_pass(struct state *state)
{
	if (!state->rules.reshuffle && eights_of(state)->draws == 0 &&
	    ++eights_edit(state)->passes >= state->seats)
		state->outcome = OUTCOME_BLOCKED;
	end_turn(state);
}

void
eights_apply(struct state *state, struct move *move)
{
	switch ((enum eights_kind)move->kind) {
	case EIGHTS_PLAY:
		apply_play(state, move->card, eights_named_suit(move));
		break;
	case EIGHTS_DRAW:
		move->drawn = apply_draw(state, move->drawn);
		break;
	case EIGHTS_PASS:
		apply_pass(state);
		break;
	}
	if (eights_rules(&state->rules)->actions != 0)
		eights_actions_apply(state, move);
}
