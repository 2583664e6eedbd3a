/* The moves and positions of Crazy Eights as text. */
#include "cards/read.h"
#include "engine/query.h"
#include "games/eights/eights.h"

static const struct verb verbs[] = {{EIGHTS_PLAY, .word = "play"},
    {EIGHTS_DRAW, .word = "draw"}, {EIGHTS_PASS, .word = "pass"}, {0}};

static int
draws_allowed(const struct state *state)
{
	return eights_of(state)->debt > 0 ? eights_of(state)->debt :
					    eights_rules(&state->rules)->draws;
}

/* A turn that is `drawn` has had one draw, unless the count says more. */
static bool
draws_matter(const struct state *state)
{
	return state->phase == EIGHTS_DRAWN && draws_allowed(state) > 1;
}

static const struct counter counters[] = {
    {"draws", offsetof(struct eights_state, draws), .most = RULE_NUMBER_MAX,
	.matters = draws_matter},
    {"passes", offsetof(struct eights_state, passes), .most = RULE_NUMBER_MAX},
    {"reversed", offsetof(struct eights_state, reversed), .most = 1},
    {"debt", offsetof(struct eights_state, debt), .most = DEBT_MAX},
    {0},
};

static bool
read_suit(struct span word, int *suit, struct why *why)
{
	return suit_read(word, suit) ||
	    why_bad(why, "'%s' is not a suit: write C, D, H or S",
		quote(span_trim(word)).text);
}

/* A last word names a suit only if the card is whole without it. */
static bool
read_play(struct span words, struct move *move, struct why *why)
{
	struct span rest = words;
	int suit;

	if (span_size(words) < sizeof("8C H") - 1)
		return card_read(words, &move->card, why);
	struct span last = span_last_word(&rest);

	if (!card_read(span_trim(rest), &move->card, why))
		return card_read(words, &move->card, why);
	if (!read_suit(last, &suit, why))
		return false;
	eights_name_suit(move, suit);
	return true;
}

static bool
read_move(const struct state *state, struct span words, struct move *move,
    struct move_room *room, struct why *why)
{
	(void)state;
	(void)room;
	if (move->kind == EIGHTS_PLAY)
		return read_play(words, move, why);
	return move_read_cards(game_word(&game_eights, move), words, move, why);
}

static void
write_move(struct output *out, const struct move *move)
{
	if (eights_named_suit(move) == NO_SUIT)
		return;
	output_char(out, ' ');
	output_char(out, suit_letter(eights_named_suit(move)));
}

/* A record may leave out the pass after a draw. */
static bool
implied_move(const struct state *state, int next, struct move *move)
{
	*move = move_of(EIGHTS_PASS, state->turn, NO_CARD);
	return state->phase == EIGHTS_DRAWN &&
	    (next == NOBODY || next == eights_seat_after(state, state->turn));
}

static bool
read_suit_line(
    struct state *state, struct span words, int *seat, struct why *why)
{
	*seat = NOBODY;
	return read_suit(words, &eights_edit(state)->suit, why);
}

static void
write_suit_line(struct output *out, const struct state *state, bool view)
{
	int suit = eights_of(state)->suit;

	if (suit == NO_SUIT ||
	    (!view && state->turns == 0 &&
		card_suit(stack_top(&state->pile)) == suit))
		return;
	output_text(out, "suit ");
	output_char(out, suit_letter(suit));
	output_char(out, '\n');
}

static bool
read_phase(struct state *state, struct span words, struct why *why)
{
	struct span phase = span_word(&words);

	state->phase = span_empty(phase) ? EIGHTS_START : EIGHTS_DRAWN;
	if (!span_empty(phase) && !span_is(phase, "drawn"))
		return why_bad(why,
		    "'%s' is no phase of Crazy Eights: write drawn, or nothing",
		    quote(phase).text);
	return span_empty(span_trim(words)) ||
	    card_read(words, &eights_edit(state)->drawn, why);
}

static void
write_phase(struct output *out, const struct state *state)
{
	if (state->phase != EIGHTS_DRAWN)
		return;
	output_text(out, " drawn");
	card_write(out, eights_of(state)->drawn);
}

static bool
settle_draw(struct state *state, struct why *why)
{
	struct eights_state *own = eights_edit(state);
	struct holding *holding = &state->hands[state->turn];

	if (state->phase != EIGHTS_DRAWN)
		return own->draws == 0 ||
		    why_bad(
			why, "so-far counts draws, but the turn is not drawn");
	if (own->draws == 0)
		own->draws = 1;
	if (own->draws > draws_allowed(state))
		return why_bad(
		    why, "%d draws are more than a turn allows", own->draws);
	if (own->drawn == NO_CARD || hand_has(&holding->known, own->drawn))
		return true;
	if (holding->hidden == 0)
		return why_bad(why,
		    "seat %d has drawn %s, but does not hold it",
		    state->turn + 1, card_name(own->drawn).text);
	holding_reveal(holding, own->drawn);
	return true;
}

static bool
settle(struct state *state, struct why *why)
{
	struct eights_state *own = eights_edit(state);
	card top = stack_top(&state->pile);

	if (stack_size(&state->pile) == 0)
		return why_bad(why, "the pile of Crazy Eights is never empty");
	if (top != NO_CARD && own->suit == NO_SUIT)
		own->suit = card_suit(top);
	if (top != NO_CARD && card_rank(top) != EIGHT &&
	    own->suit != card_suit(top))
		return why_bad(why,
		    "%ss cannot be in force on %s: only an eight changes the "
		    "suit",
		    suit_word(own->suit), card_name(top).text);
	if (own->passes >= state->seats)
		state->outcome = OUTCOME_BLOCKED;
	return eights_actions_settle(state, why) && settle_draw(state, why);
}

const struct notation eights_notation = {
    .verbs = verbs,
    .counters = counters,
    .read_move = read_move,
    .write_move = write_move,
    .implied_move = implied_move,
    .keyword = "suit",
    .read_line = read_suit_line,
    .write_lines = write_suit_line,
    .phases = (const char *const[]){"", "drawn", NULL},
    .read_phase = read_phase,
    .write_phase = write_phase,
    .settle = settle,
};

enum { OPTION_PILE, OPTION_SUIT };

static const struct query_option options[] = {
    [OPTION_PILE] = {"pile", "CARD", "the top of the pile"},
    [OPTION_SUIT] = {"suit", "S", "the suit in force"},
    {0},
};

static bool
pose(struct state *state, const struct query_term *terms, int count,
    struct why *why)
{
	for (int i = 0; i < count; i++)
		if (!(terms[i].option == &options[OPTION_PILE] ?
			    stack_read(terms[i].value, &state->pile, why) :
			    read_suit(terms[i].value, &eights_edit(state)->suit,
				why)))
			return false;
	return true;
}

const struct query_form eights_query = {.options = options, .pose = pose};
