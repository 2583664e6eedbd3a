/* The rules of Crazy Eights. */
#include "games/eights/eights.h"

#include "cards/name.h"

static bool
check_rules(const struct rules *rules, struct why *why)
{
	int total = 0;

	for (int rank = 0; rank < RANKS; rank++)
		total += rules->points[rank];
	return rules->target == NO_TARGET || total > 0 ||
	    why_bad(why, "nobody can reach target=%d when no card has points",
		rules->target);
}

static int
dealt(const struct rules *rules, int seats, int round)
{
	(void)round;
	if (rules->cards != BY_PLAYERS)
		return rules->cards;
	return seats == 2 ? 7 : 5;
}

static int
rounds(const struct rules *rules)
{
	return rules->target == NO_TARGET ? 1 : NO_LIMIT;
}

static bool
scored(const struct rules *rules)
{
	return rules->penalty || rules->target != NO_TARGET;
}

static void
turn_up(struct state *state)
{
	struct stack *stock = &state->stock;

	/* Counted, since a huge deal may leave nothing but eights. */
	for (int i = 0; state->rules.bury && i < stock->known &&
	     card_rank(stack_top(stock)) == EIGHT;
	     i++) {
		card eight = stack_top(stock);

		memmove(
		    stock->cards + 1, stock->cards, (size_t)stock->known - 1);
		stock->cards[0] = eight;
	}
	stack_push(&state->pile, stack_pop(stock, NO_CARD));
	state->suit = card_suit(stack_top(&state->pile));
}

/* The cards known to be in the hand on turn, and known to fit. */
static inline cardset
playable(const struct state *state)
{
	cardset fit = eights_fitting(state);

	if (state->pile.known == 0)
		fit = set_of_rank(EIGHT) |
		    (state->suit == NO_SUIT ? 0 : set_of_suit(state->suit));
	return fit & state->hands[state->turn].known.layer[0];
}

/* After a draw, a player who had no choice but to draw plays no other card. */
static inline cardset
released(const struct state *state)
{
	return state->drawn == NO_CARD || state->rules.free_draw ?
	    WHOLE_DECK :
	    set_of(state->drawn);
}

static inline bool
has_draw_left(const struct state *state)
{
	return state->draws < state->rules.draws && state_can_draw(state);
}

static inline bool
may_draw(const struct state *state, bool fits)
{
	return (!fits || state->rules.free_draw) && has_draw_left(state);
}

static inline bool
may_pass(const struct state *state, bool fits)
{
	return fits ? state->draws > 0 : !has_draw_left(state);
}

static inline bool
is_last_card(const struct holding *holding)
{
	const cardset *layer = holding->known.layer;

	return holding->hidden == 0 &&
	    ((layer[0] & (layer[0] - 1)) | layer[1]) == 0;
}

static void
list_moves(const struct state *state, struct moves *moves)
{
	int seat = state->turn;
	cardset plays = playable(state) & released(state);
	struct move *next = moves->list;
	card c;

	FOR_EACH_CARD (c, plays) {
		struct move move = move_of(MOVE_PLAY, seat, c);

		if (card_rank(c) != EIGHT || is_last_card(&state->hands[seat]))
			*next++ = move;
		else
			for (int suit = 0; suit < SUITS; suit++) {
				*next = move;
				next++->suit = (uint8_t)suit;
			}
	}
	if (may_draw(state, plays != 0))
		*next++ = move_of(MOVE_DRAW, seat, NO_CARD);
	/* Written and then kept or not, since a branch here is a coin toss. */
	*next = move_of(MOVE_PASS, seat, NO_CARD);
	next += may_pass(state, plays != 0);
	moves->count = (int)(next - moves->list);
}

static bool
refuse_mismatch(const struct state *state, card c, struct why *why)
{
	int rank = card_rank(stack_top(&state->pile));

	why_set(why, "no-match", "%s is not a %s", card_name(c).text,
	    suit_word(state->suit));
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
	if (!(eights_fitting(state) & set_of(c)))
		return refuse_mismatch(state, c, why);
	if (!(released(state) & set_of(c)))
		return why_refuse(why, "not-drawn",
		    "after a draw only the card drawn, %s, may be played "
		    "(free-draw=yes would allow any)",
		    card_name(state->drawn).text);
	if (card_rank(c) != EIGHT && move->suit != NO_SUIT)
		return why_refuse(why, "not-wild",
		    "only an eight names a suit: write play %s",
		    card_name(c).text);
	if (card_rank(c) == EIGHT && move->suit == NO_SUIT &&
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

	if (may_draw(state, plays != 0))
		return state_check_stock(state, move->card, why);
	if (state->draws >= state->rules.draws)
		return why_refuse(why, "drawn-already",
		    "a player draws %d card%s a turn at most%s", state->draws,
		    state->draws == 1 ? "" : "s",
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
	    (state->drawn == NO_CARD && state->hands[state->turn].hidden != 0);

	if (may_pass(state, plays != 0) || (unsure && may_pass(state, true)))
		return true;
	if (plays != 0)
		return why_refuse(why, "must-play",
		    "%s can be played, so there is no passing",
		    card_name(set_first(plays)).text);
	return why_refuse(why, "must-draw", "draw %s card before passing",
	    state->draws > 0 ? "another" : "a");
}

static bool
check(const struct state *state, struct move *move, struct why *why)
{
	if (move->kind == MOVE_PLAY)
		return check_play(state, move, why);
	if (move->kind == MOVE_DRAW)
		return check_draw(state, move, why);
	return check_pass(state, why);
}

static inline void
end_turn(struct state *state)
{
	state->drawn = NO_CARD;
	state->draws = 0;
	state_end_turn(state);
}

static inline void
apply_play(struct state *state, card c, int named)
{
	struct holding *holding = &state->hands[state->turn];

	holding_remove(holding, c);
	stack_push(&state->pile, c);
	state->suit = named != NO_SUIT ? named : card_suit(c);
	state->passes = 0;
	/* Only a last card goes without a suit, however little was known. */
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
	state->drawn = c;
	state->phase = PHASE_DRAWN;
	state->draws++;
	state->passes = 0;
	return c;
}

static inline void
apply_pass(struct state *state)
{
	if (!state->rules.reshuffle && state->draws == 0 &&
	    ++state->passes >= state->seats)
		state->outcome = OUTCOME_BLOCKED;
	end_turn(state);
}

static void
apply(struct state *state, struct move *move)
{
	if (move->kind == MOVE_PLAY)
		apply_play(state, move->card, move->suit);
	else if (move->kind == MOVE_DRAW)
		move->card = apply_draw(state, move->card);
	else
		apply_pass(state);
}

/* Two moves in three are forced, and need never be listed. */
static int
make_forced(struct state *state)
{
	cardset fit = eights_fitting(state);
	int made = 0;

	for (; state->outcome == OUTCOME_NONE; made++) {
		cardset plays = fit & state->hands[state->turn].known.layer[0];

		if (plays != 0) {
			/* One branch for all, as each would be a coin toss. */
			if ((plays & (plays - 1)) |
			    (plays & set_of_rank(EIGHT)) |
			    may_pass(state, true) | may_draw(state, true))
				break;
			card only = set_first(plays);

			apply_play(state, only, NO_SUIT);
			fit =
			    eights_fitting_on(card_rank(only), card_suit(only));
		} else if (state->stock.known > 0 && may_draw(state, false))
			apply_draw(state, NO_CARD);
		else if (may_pass(state, false))
			apply_pass(state);
		else
			break;
	}
	return made;
}

const struct game game_eights = {
    .name = "eights",
    .alias = "crazy-eights",
    .title = "Crazy Eights",
    .seats_max = 8,
    .decks = 1,
    .extra_deck_seats = 6,
    .verbs = 1 << MOVE_PLAY | 1 << MOVE_DRAW | 1 << MOVE_PASS,
    .points = {2, 3, 4, 5, 6, 7, 50, 9, 10, 10, 10, 10, 1},
    .check_rules = check_rules,
    .hand_size = dealt,
    .rounds = rounds,
    .scored = scored,
    .turn_up = turn_up,
    .moves = list_moves,
    .check = check,
    .apply = apply,
    .make_forced = make_forced,
    .read_move = eights_read_move,
    .write_move = eights_write_move,
    .keyword = "suit",
    .read_line = eights_read_suit,
    .write_lines = eights_write_suit,
    .first_phase = PHASE_START,
    .read_phase = eights_read_phase,
    .write_phase = eights_write_phase,
    .settle = eights_settle,
};
