/* Completes a position from its lines, and checks that it can exist. */
#include "record/position.h"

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

/*
 * A census counts the cards zone by zone, to find the line with one too many.
 */
struct census {
	uint8_t copies[SUITS * SUIT_STRIDE];
	struct pack pack;
	int total;
	long line;
	struct why *why;
};

static bool
count_in(
    struct census *census, const card *cards, int count, int hidden, long line)
{
	census->total += count + (hidden > 0 ? hidden : 0);
	for (int i = 0; i < count; i++)
		if (++census->copies[cards[i]] >
		    pack_copies(census->pack, cards[i])) {
			census->line = line != 0 ? line : census->line;
			return pack_refuse_copies(
			    census->pack, cards[i], census->why);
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
	if (!count_in(census, cards, hand_list(&state->laid, cards), 0,
		position->own_line))
		return false;
	return census->total <= pack_size(census->pack) ||
	    why_bad(census->why,
		"the position has %d cards, and the decks only %d",
		census->total, pack_size(census->pack));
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
			    "can go out",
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
	    .pack = state_pack(state), .line = position->last_line, .why = why};

	for (int seat = 0; seat < state->seats; seat++)
		if (position->unseen[seat] > 0)
			state->hands[seat].hidden = position->unseen[seat];
	if (position->unseen_stock > 0)
		state->stock.hidden = position->unseen_stock;
	if (position->turn_line == 0) {
		state->turn = game_first_seat(state->round, state->seats);
		state->phase = game->first_phase;
	}
	*line = position->counts_line;
	if (position->counts_line != 0 && !settle_counts(position, state, why))
		return false;
	bool exists = (game->notation->settle == NULL ||
			  game->notation->settle(state, why)) &&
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

bool
position_assume_sizes(
    const struct game *game, struct state *state, struct why *why)
{
	struct hand unseen = state_unseen(state);
	int left = hand_size(&unseen);

	for (int seat = 0; seat < state->seats; seat++) {
		struct holding *holding = &state->hands[seat];

		if (holding->hidden == UNCOUNTED) {
			int size = game->hand_size(
			    &state->rules, state->seats, state->round);

			if (game->usual_change != NULL)
				size += game->usual_change(state, seat);
			size -= hand_size(&holding->known);
			holding->hidden = size > 1 ? size : 1;
		}
		left -= holding->hidden;
	}
	if (state->pile.hidden == UNCOUNTED)
		state->pile.hidden = left > 0 && left != state->stock.hidden;
	left -= state->pile.hidden;
	if (state->stock.hidden == UNCOUNTED)
		state->stock.hidden = left > 0 ? left : 0;
	left -= state->stock.hidden;
	if (left < 0)
		return why_bad(why,
		    "the hands that are not given would take %d more card%s "
		    "than the decks have left: give their sizes in a counts "
		    "line",
		    -left, left == -1 ? "" : "s");
	/* Any cards that are left over must be under the pile's top card. */
	state->pile.hidden += left;
	return true;
}
