/* Reads the lines that state a position. */
#include "record/position.h"

#include "cards/read.h"
#include "games/games.h"

bool
position_is_own(const struct game *game, struct span keyword)
{
	return game->notation->keyword != NULL &&
	    span_is(keyword, game->notation->keyword);
}

bool
position_owns(struct span keyword)
{
	static const char keywords[][8] = {
	    "hand", "pile", "stock", "turn", "counts", "so-far"};

	for (int i = 0; i < LENGTH(keywords); i++)
		if (span_is(keyword, keywords[i]))
			return true;
	for (int i = 0; games[i] != NULL; i++)
		if (position_is_own(games[i], keyword))
			return true;
	return false;
}

bool
seat_read(struct span word, int *seat, struct why *why)
{
	if (span_size(word) == 1 && *word.at >= '1' && *word.at <= '9')
		*seat = *word.at - '0';
	else if (!span_int(word, 1, SEATS_MAX, seat))
		return why_bad(why,
		    "'%s' is not a seat: write a number from 1 to %d",
		    quote(word).text, SEATS_MAX);
	--*seat;
	return true;
}

bool
position_repeats(const struct position *position, const struct game *game,
    struct span keyword, struct span words)
{
	int seat;

	if (span_is(keyword, "hand"))
		return span_int(span_word(&words), 1, SEATS_MAX, &seat) &&
		    position->hand_line[seat - 1] != 0;
	return (span_is(keyword, "pile") && position->pile_line != 0) ||
	    (span_is(keyword, "stock") && position->stock_line != 0) ||
	    (span_is(keyword, "turn") && position->turn_line != 0) ||
	    (span_is(keyword, "counts") && position->counts_line != 0) ||
	    (position_is_own(game, keyword) &&
		!game->notation->keyword_repeats && position->own_line != 0);
}

static bool
take_seat(
    struct position *position, struct span *words, int *seat, struct why *why)
{
	if (!seat_read(span_word(words), seat, why))
		return false;
	position_name_seat(position, *seat);
	return true;
}

bool
position_read_hand(struct position *position, struct state *state, int seat,
    struct span cards, struct why *why)
{
	struct card_list list;

	if (!cards_read(cards, 0, &list, why))
		return false;
	position->hand_line[seat] = position->last_line;
	state->hands[seat] = (struct holding){list.hand, 0};
	return list.hand.layer[DECKS_MAX - 1] == 0 ||
	    pack_holds(LARGEST_PACK, list.cards, list.count, why);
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
			    "or the stock",
			    quote(word).text, SEATS_MAX);
	if (count < 3)
		return why_bad(why,
		    "counts needs a number for each seat, then the stock's");
	position->counted_seats = count - 1;
	position_name_seat(position, position->counted_seats - 1);
	return true;
}

static bool
read_phase(const struct game *game, struct state *state, struct span words,
    struct why *why)
{
	if (game->notation->read_phase != NULL)
		return game->notation->read_phase(state, words, why);
	return span_empty(span_trim(words)) ||
	    why_bad(why, "a turn of %s has no phases", game->title);
}

static bool
read_own(struct position *position, const struct game *game,
    struct state *state, struct span keyword, struct span words,
    struct why *why)
{
	int seat;

	if (!position_is_own(game, keyword))
		return why_bad(why,
		    "%s has no %s lines: name the game with a game line or -g",
		    game->title, quote(keyword).text);
	position->own_line = position->last_line;
	if (!game->notation->read_line(state, words, &seat, why))
		return false;
	position_name_seat(position, seat);
	return true;
}

bool
position_read(struct position *position, const struct game *game,
    struct state *state, struct span keyword, struct span words, long line,
    struct why *why)
{
	int seat;

	position->last_line = line;
	if (span_is(keyword, "hand"))
		return take_seat(position, &words, &seat, why) &&
		    position_read_hand(position, state, seat, words, why);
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
		    read_phase(game, state, words, why);
	}
	if (span_is(keyword, "counts")) {
		position->counts_line = line;
		return read_counts(position, words, why);
	}
	if (span_is(keyword, "so-far"))
		return counters_read(position, game, state, words, why);
	return read_own(position, game, state, keyword, words, why);
}
