#include "record/position.h"

#include "cards/name.h"
#include "cards/read.h"
#include "record/counters.h"

bool
position_owns(struct span keyword)
{
	static const char keywords[][8] = {
	    "hand", "pile", "stock", "turn", "counts", "so-far"};

	for (int i = 0; i < LENGTH(keywords); i++)
		if (span_is(keyword, keywords[i]))
			return true;
	for (int i = 0; games[i] != NULL; i++)
		if (span_is(keyword, games[i]->keyword))
			return true;
	return false;
}

bool
seat_read(struct span word, int *seat, struct why *why)
{
	if (!span_int(word, 1, SEATS_MAX, seat))
		return why_bad(why,
		    "'%s' is not a seat: write a number from 1 to %d",
		    quote(word).text, SEATS_MAX);
	--*seat;
	return true;
}

bool
position_repeats(
    const struct position *position, struct span keyword, struct span words)
{
	int seat;

	if (span_is(keyword, "hand"))
		return span_int(span_word(&words), 1, SEATS_MAX, &seat) &&
		    position->hand_line[seat - 1] != 0;
	return (span_is(keyword, "pile") && position->pile_line != 0) ||
	    (span_is(keyword, "stock") && position->stock_line != 0) ||
	    (span_is(keyword, "turn") && position->turn_line != 0) ||
	    (span_is(keyword, "counts") && position->counts_line != 0) ||
	    (span_is(keyword, "suit") && position->own_line != 0);
}

static bool
take_seat(
    struct position *position, struct span *words, int *seat, struct why *why)
{
	if (!seat_read(span_word(words), seat, why))
		return false;
	if (*seat >= position->seats)
		position->seats = *seat + 1;
	return true;
}

static bool
read_hand(struct position *position, struct state *state, struct span words,
    struct why *why)
{
	struct card_list list;
	int seat;

	if (!take_seat(position, &words, &seat, why) ||
	    !cards_read(words, 0, &list, why))
		return false;
	position->hand_line[seat] = position->last_line;
	state->hands[seat] = (struct holding){list.hand, 0};
	return list.hand.layer[DECKS_MAX - 1] == 0 ||
	    cards_fit_decks(list.cards, list.count, DECKS_MAX, why);
}

bool
stack_read(struct span words, struct stack *stack, struct why *why)
{
	struct card_list list;

	if (!cards_read(words, 0, &list, why))
		return false;
	stack->known = list.count;
	stack->hidden = 0;
	for (int i = 0; i < list.count; i++)
		stack->cards[i] = list.cards[list.count - 1 - i];
	return true;
}

static bool
read_counts(struct position *position, struct span words, struct why *why)
{
	int count = 0;

	for (struct span word; !span_empty(word = span_word(&words)); count++)
		if (count > SEATS_MAX ||
		    !span_int(word, 0, CARDS_MAX, &position->counts[count]))
			return why_bad(why,
			    "'%s' is not a count of cards for one of %d seats "
			    "or "
			    "the stock",
			    quote(word).text, SEATS_MAX);
	if (count < 3)
		return why_bad(why,
		    "counts needs a number for each seat, then the stock's");
	position->counted_seats = count - 1;
	if (position->counted_seats > position->seats)
		position->seats = position->counted_seats;
	return true;
}

static bool
read_own(struct position *position, const struct game *game,
    struct state *state, struct span keyword, struct span words,
    struct why *why)
{
	if (!span_is(keyword, game->keyword))
		return why_bad(why,
		    "%s has no %s lines: name the game with a game line or -g",
		    game->title, quote(keyword).text);
	position->own_line = position->last_line;
	if (!game->read_line(state, words, why))
		return false;
	while (state->down >> position->seats != 0)
		position->seats++;
	return true;
}

bool
position_read(struct position *position, const struct game *game,
    struct state *state, struct span keyword, struct span words, long line,
    struct why *why)
{
	position->last_line = line;
	if (span_is(keyword, "hand"))
		return read_hand(position, state, words, why);
	if (span_is(keyword, "pile")) {
		position->pile_line = line;
		return stack_read(words, &state->pile, why);
	}
	if (span_is(keyword, "stock")) {
		position->stock_line = line;
		return stack_read(words, &state->stock, why);
	}
	if (span_is(keyword, "turn")) {
		position->turn_line = line;
		return take_seat(position, &words, &state->turn, why) &&
		    game->read_phase(state, words, why);
	}
	if (span_is(keyword, "counts")) {
		position->counts_line = line;
		return read_counts(position, words, why);
	}
	if (span_is(keyword, "so-far"))
		return counters_read(position, state, words, why);
	return read_own(position, game, state, keyword, words, why);
}

static bool
settle_counts(
    const struct position *position, struct state *state, struct why *why)
{
	int stock = position->counts[position->counted_seats];

	if (position->counted_seats != state->seats)
		return why_bad(why,
		    "counts has %d hands, but there are %d seats",
		    position->counted_seats, state->seats);
	for (int seat = 0; seat < state->seats; seat++) {
		struct holding *holding = &state->hands[seat];

		if (position->hand_line[seat] == 0)
			holding->hidden = position->counts[seat];
		else if (holding_size(holding) != position->counts[seat])
			return why_bad(why,
			    "counts gives seat %d %d cards, but its hand line "
			    "has %d",
			    seat + 1, position->counts[seat],
			    holding_size(holding));
	}
	if (position->stock_line == 0)
		state->stock.hidden = stock;
	return stack_size(&state->stock) == stock ||
	    why_bad(why, "counts gives the stock %d cards, but its line has %d",
		stock, stack_size(&state->stock));
}

/* Counts the cards in, zone by zone, to find where there is one too many. */
struct census {
	uint8_t copies[SUITS * SUIT_STRIDE];
	int decks, total;
	long line;
	struct why *why;
};

static bool
count_in(
    struct census *census, const card *cards, int count, int hidden, long line)
{
	census->total += count + (hidden > 0 ? hidden : 0);
	for (int i = 0; i < count; i++)
		if (++census->copies[cards[i]] > census->decks) {
			census->line = line != 0 ? line : census->line;
			return cards_refuse_copies(
			    cards[i], census->decks, census->why);
		}
	return true;
}

static bool
take_census(const struct position *position, const struct state *state,
    struct census *census)
{
	const struct stack *pile = &state->pile, *stock = &state->stock;
	card cards[CARDS_MAX];

	for (int seat = 0; seat < state->seats; seat++)
		if (!count_in(census, cards,
			hand_list(&state->hands[seat].known, cards),
			state->hands[seat].hidden, position->hand_line[seat]))
			return false;
	if (!count_in(
		census, pile->cards, pile->known, 0, position->pile_line) ||
	    !count_in(census, stock->cards, stock->known, stock->hidden,
		position->stock_line))
		return false;
	for (int i = 0; i < state->meld_count; i++)
		if (!count_in(census, state->melds[i].cards,
			state->melds[i].size, 0, position->own_line))
			return false;
	return census->total <= state->decks * DECK_SIZE ||
	    why_bad(census->why,
		"the position has %d cards, and the decks only %d",
		census->total, state->decks * DECK_SIZE);
}

static bool
settle_outcome(
    const struct position *position, struct state *state, struct why *why)
{
	if (position->blocked || state->turns >= state->rules.max_turns)
		state->outcome = OUTCOME_BLOCKED;
	for (int seat = 0; seat < state->seats; seat++) {
		if (!holding_empty(&state->hands[seat]))
			continue;
		if (state->outcome == OUTCOME_OUT)
			return why_bad(why,
			    "seats %d and %d both have no cards, but only one "
			    "can "
			    "go out",
			    state->turn + 1, seat + 1);
		state_go_out(state, seat);
	}
	return true;
}

bool
position_settle(const struct position *position, const struct game *game,
    struct state *state, long *line, struct why *why)
{
	struct census census = {
	    .decks = state->decks, .line = position->last_line, .why = why};

	for (int seat = 0; seat < state->seats; seat++)
		if (position->unseen[seat] > 0)
			state->hands[seat].hidden = position->unseen[seat];
	if (position->unseen[SEATS_MAX] > 0)
		state->stock.hidden = position->unseen[SEATS_MAX];
	if (position->turn_line == 0) {
		state->turn = game_first_seat(state->round, state->seats);
		state->phase = game->first_phase;
	}
	*line = position->counts_line;
	if (position->counts_line != 0 && !settle_counts(position, state, why))
		return false;
	bool exists = game->settle(state, why) &&
	    take_census(position, state, &census) &&
	    settle_outcome(position, state, why);

	*line = census.line;
	return exists;
}

const char *
position_lacks(const struct position *position, const struct state *state)
{
	for (int seat = 0; seat < state->seats; seat++)
		if (state->hands[seat].hidden != 0)
			return "a hand line";
	if (position->pile_line == 0)
		return "the pile line";
	if (position->stock_line == 0 || state->stock.hidden != 0)
		return "the stock line";
	if (position->turn_line == 0)
		return "the turn line";
	struct hand unseen = state_unseen(state);

	return hand_empty(&unseen) ? NULL : "some cards of the decks";
}
