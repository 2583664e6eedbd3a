/* The moves and position lines of Crazy Eights as text. */
#include "games/eights/eights.h"

#include "cards/name.h"
#include "cards/read.h"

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
	move->suit = (uint8_t)suit;
	return true;
}

bool
eights_read_move(const struct state *state, struct span words,
    struct move *move, struct laydown *room, struct why *why)
{
	(void)state;
	(void)room;
	if (move->kind == MOVE_PLAY)
		return read_play(words, move, why);
	return move_read_cards(words, move->kind == MOVE_DRAW, move, why);
}

void
eights_write_move(struct output *out, const struct move *move)
{
	output_text(out, move_word(move->kind));
	card_write(out, move->card);
	if (move->suit != NO_SUIT) {
		output_char(out, ' ');
		output_char(out, suit_letter(move->suit));
	}
}

bool
eights_read_suit(struct state *state, struct span words, struct why *why)
{
	return read_suit(words, &state->suit, why);
}

void
eights_write_suit(struct output *out, const struct state *state, bool view)
{
	card top = stack_top(&state->pile);

	if (state->suit == NO_SUIT ||
	    (!view && state->turns == 0 && card_suit(top) == state->suit))
		return;
	output_text(out, "suit ");
	output_char(out, suit_letter(state->suit));
	output_char(out, '\n');
}

bool
eights_read_phase(struct state *state, struct span words, struct why *why)
{
	struct span phase = span_word(&words);

	state->phase = span_empty(phase) ? PHASE_START : PHASE_DRAWN;
	if (!span_empty(phase) && !span_is(phase, "drawn"))
		return why_bad(why,
		    "'%s' is no phase of Crazy Eights: write drawn, or nothing",
		    quote(phase).text);
	return span_empty(span_trim(words)) ||
	    card_read(words, &state->drawn, why);
}

void
eights_write_phase(struct output *out, const struct state *state)
{
	if (state->phase != PHASE_DRAWN)
		return;
	output_text(out, " drawn");
	card_write(out, state->drawn);
}

static bool
settle_draw(struct state *state, struct why *why)
{
	struct holding *holding = &state->hands[state->turn];

	if (state->phase != PHASE_DRAWN)
		return state->draws == 0 ||
		    why_bad(
			why, "so-far counts draws, but the turn is not drawn");
	if (state->draws == 0)
		state->draws = 1;
	if (state->draws > state->rules.draws)
		return why_bad(
		    why, "%d draws are more than a turn allows", state->draws);
	if (state->drawn == NO_CARD || hand_has(&holding->known, state->drawn))
		return true;
	if (holding->hidden == 0)
		return why_bad(why,
		    "seat %d has drawn %s, but does not hold it",
		    state->turn + 1, card_name(state->drawn).text);
	holding_reveal(holding, state->drawn);
	return true;
}

bool
eights_settle(struct state *state, struct why *why)
{
	card top = stack_top(&state->pile);

	if (stack_size(&state->pile) == 0)
		return why_bad(why, "the pile of Crazy Eights is never empty");
	if (top != NO_CARD && state->suit == NO_SUIT)
		state->suit = card_suit(top);
	if (top != NO_CARD && card_rank(top) != EIGHT &&
	    state->suit != card_suit(top))
		return why_bad(why,
		    "%ss cannot be in force on %s: only an eight changes the "
		    "suit",
		    suit_word(state->suit), card_name(top).text);
	if (state->passes >= state->seats)
		state->outcome = OUTCOME_BLOCKED;
	return settle_draw(state, why);
}
