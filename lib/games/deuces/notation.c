/* The moves and positions of Deuces Wild as text. */
#include "games/deuces/deuces.h"

#include "engine/query.h"
#include "melds/laydown.h"

static const struct verb verbs[] = {{DEUCES_DRAW, .word = "draw"},
    {DEUCES_PASS, .word = "pass"}, {DEUCES_TAKE, .word = "take"},
    {DEUCES_BUY, .word = "buy"},
    {DEUCES_DOWN, .word = "down", .needs_round = true},
    {DEUCES_ADD, .word = "add"}, {DEUCES_SWAP, .word = "swap"},
    {DEUCES_DISCARD, .word = "discard"}, {0}};

static bool
has_drawn(const struct state *state)
{
	return state->phase == DEUCES_DRAWN;
}

static const struct counter counters[] = {
    {"just-down", offsetof(struct deuces_state, just_down), .most = 1,
	.matters = has_drawn},
    {"buys", offsetof(struct deuces_state, buys), .most = RULE_NUMBER_MAX,
	.by_seat = true},
    {0},
};

static const char *const phases[] = {[DEUCES_START] = "",
    [DEUCES_OPENING] = "opening",
    [DEUCES_BOUGHT] = "bought",
    [DEUCES_DRAWN] = "drawn",
    NULL};

/* Takes a meld's number off the end.  The check refuses one too high. */
static bool
take_meld_number(struct span *words, uint8_t *meld)
{
	struct span rest = *words;
	int number;

	if (!span_int(span_last_word(&rest), 1, NO_MELD, &number))
		return false;
	*words = rest;
	*meld = (uint8_t)(number - 1);
	return true;
}

/* Reads CARD MELD [RUN] [low|high] backward, since the card may be words. */
static bool
read_layoff(struct span words, struct move *move, struct why *why)
{
	struct span rest = words, last = span_last_word(&rest);
	struct layoff layoff = {.run = NO_MELD, .end = END_NONE};

	if (span_is(last, "low") || span_is(last, "high")) {
		layoff.end = span_is(last, "low") ? END_LOW : END_HIGH;
		words = rest;
	}
	if (!take_meld_number(&words, &layoff.meld))
		return why_bad(why,
		    "%s needs a card and the number of a meld, as in %s",
		    game_word(&game_deuces, move),
		    move->kind == DEUCES_ADD ? "add KD 1" : "swap 7H 3 low");
	uint8_t second = layoff.meld;

	if (move->kind == DEUCES_SWAP && take_meld_number(&words, &layoff.meld))
		layoff.run = second;
	deuces_set_layoff(move, layoff);
	return card_read(span_trim(words), &move->card, why);
}

/* In a round that is not known, the melds may be any round's contract. */
static bool
read_down(const struct state *state, struct span words, struct laydown *down,
    struct why *why)
{
	const struct deuces_rules *rules = deuces_rules(&state->rules);

	if (state->round != 0)
		return laydown_read(words, 0, &rules->melding,
		    deuces_contract(state), down, why);
	for (int i = 0; i < rules->rounds; i++) {
		if (laydown_read(words, 0, &rules->melding,
			&rules->contracts[i], down, why))
			return true;
		if (why->code == NULL)
			return false;
	}
	return why_refuse(why, "not-contract",
	    "these cards are not the contract of any round");
}

static bool
read_move(const struct state *state, struct span words, struct move *move,
    struct move_room *room, struct why *why)
{
	switch ((enum deuces_kind)move->kind) {
	case DEUCES_DISCARD:
		return card_read(words, &move->card, why);
	case DEUCES_ADD:
	case DEUCES_SWAP:
		return read_layoff(words, move, why);
	case DEUCES_DOWN:
		move->more = room;
		return read_down(state, words, (void *)room, why);
	case DEUCES_DRAW:
	case DEUCES_PASS:
	case DEUCES_TAKE:
	case DEUCES_BUY:
		break;
	}
	return move_read_cards(game_word(&game_deuces, move), words, move, why);
}

static void
write_move(struct output *out, const struct move *move)
{
	struct layoff layoff = deuces_layoff(move);

	if (move->kind == DEUCES_DOWN) {
		output_char(out, ' ');
		laydown_write(out, deuces_laydown(move));
	}
	if (move->kind != DEUCES_ADD && move->kind != DEUCES_SWAP)
		return;
	output_field(out, layoff.meld + 1);
	if (layoff.run != NO_MELD)
		output_field(out, layoff.run + 1);
	if (layoff.end != END_NONE)
		output_text(out, layoff.end == END_LOW ? " low" : " high");
}

/* Reads the cards of the table's next meld. */
static bool
read_meld(struct state *state, struct span words, int seat, struct why *why)
{
	int number = deuces_of(state)->meld_count + 1;
	struct hand laid = state->laid;
	struct written written;
	struct meld meld;
	struct why inner;

	if (number > MELDS_MAX)
		return why_bad(why, "a table has %d melds at most", MELDS_MAX);
	if (!written_read(words, 0, &written, why))
		return false;
	if (!written_meld(&written, deuces_melding(state), &meld, &inner))
		return why_bad(
		    why, "meld %d is no meld: %s", number, inner.text);
	for (int i = 0; i < meld.size; i++) {
		if (hand_copies(&laid, meld.cards[i]) ==
		    pack_copies(LARGEST_PACK, meld.cards[i]))
			return pack_refuse_copies(
			    LARGEST_PACK, meld.cards[i], why);
		hand_add(&laid, meld.cards[i]);
	}
	deuces_lay_meld(state, &meld, seat);
	return true;
}

static bool
read_meld_line(
    struct state *state, struct span words, int *seat, struct why *why)
{
	int number, next = deuces_of(state)->meld_count + 1;

	if (!span_int(span_word(&words), 1, MELDS_MAX, &number) ||
	    !span_int(span_word(&words), 1, SEATS_MAX, seat))
		return why_bad(why,
		    "write the meld's number (to %d), its seat and its cards, "
		    "as in meld 1 2 KC KD KH",
		    MELDS_MAX);
	if (number != next)
		return why_bad(why, "melds go in order: this one is %d, not %d",
		    next, number);
	return read_meld(state, words, --*seat, why);
}

static void
write_meld_lines(struct output *out, const struct state *state, bool view)
{
	const struct deuces_state *own = deuces_of(state);

	(void)view;
	for (int i = 0; i < own->meld_count; i++) {
		output_text(out, "meld");
		output_field(out, i + 1);
		output_field(out, own->melds[i].seat + 1);
		output_char(out, ' ');
		meld_write(out, &own->melds[i]);
		output_char(out, '\n');
	}
}

static void
write_briefing(struct output *out, const struct state *state)
{
	const struct contract *contract = deuces_contract(state);
	card rank;

	output_text(out, "contract");
	for (int i = 0; i < contract->melds; i++)
		if (contract->least[i] == TRIP_MIN)
			output_text(out, " trip");
		else
			output_printf(out, " run%d", contract->least[i]);
	output_text(out, contract->suits ? " suits" : "");
	output_text(out, contract->all ? " all" : "");
	output_text(out, "\nwild-ranks");
	FOR_EACH_CARD (rank, wild_ranks(deuces_melding(state))) {
		output_char(out, ' ');
		output_char(out, rank_letter(rank));
	}
	output_char(out, '\n');
}

static bool
read_phase(struct state *state, struct span words, struct why *why)
{
	for (int phase = 0; phases[phase] != NULL; phase++)
		if (span_is(span_trim(words), phases[phase])) {
			state->phase = phase;
			return true;
		}
	return why_bad(why,
	    "'%s' is no phase of Deuces Wild: write opening, bought, drawn, or "
	    "nothing",
	    quote(span_trim(words)).text);
}

static void
write_phase(struct output *out, const struct state *state)
{
	if (state->phase == DEUCES_START)
		return;
	output_char(out, ' ');
	output_text(out, phases[state->phase]);
}

static bool
settle(struct state *state, struct why *why)
{
	const struct deuces_state *own = deuces_of(state);
	int waiting = state->seats - set_size(own->down);

	for (int i = 0; i < own->meld_count; i++)
		if (own->melds[i].wild_ranks !=
		    wild_ranks(deuces_melding(state)))
			return why_bad(why,
			    "a rule that changes the wild cards comes before "
			    "the melds");
	if (own->meld_count + waiting * CONTRACT_MELDS_MAX > MELDS_MAX)
		return why_bad(why, "%d melds are more than %d seats can lay",
		    own->meld_count, state->seats - waiting);
	return !own->just_down ||
	    (deuces_is_down(state, state->turn) && has_drawn(state)) ||
	    why_bad(why,
		"so-far has just-down, but seat %d has not just laid down",
		state->turn + 1);
}

const struct notation deuces_notation = {
    .verbs = verbs,
    .counters = counters,
    .offer = "buy",
    .offer_code = "no-buy",
    .read_move = read_move,
    .write_move = write_move,
    .keyword = "meld",
    .keyword_repeats = true,
    .read_line = read_meld_line,
    .write_lines = write_meld_lines,
    .write_briefing = write_briefing,
    .phases = phases,
    .read_phase = read_phase,
    .write_phase = write_phase,
    .settle = settle,
};

enum { OPTION_MELD, OPTION_NOT_DOWN };

static const struct query_option options[] = {
    [OPTION_MELD] = {"meld", "MELD", "a meld on the table; may be repeated"},
    [OPTION_NOT_DOWN] = {"not-down", NULL, "the melds are other players'"},
    {0},
};

static bool
pose(struct state *state, const struct query_term *terms, int count,
    struct why *why)
{
	int owner = 0;

	state->phase = DEUCES_DRAWN;
	for (int i = 0; i < count; i++)
		if (terms[i].option == &options[OPTION_NOT_DOWN])
			owner = 1;
	for (int i = 0; i < count; i++)
		if (terms[i].option == &options[OPTION_MELD] &&
		    !read_meld(state, terms[i].value, owner, why))
			return false;
	return true;
}

const struct query_form deuces_query = {
    .options = options, .subject = "melds", .pose = pose};
