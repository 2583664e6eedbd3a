#include "record/hands.h"

#include "record/heading.h"
#include "record/replay.h"

static void
begin_game(struct hands *hands, const struct game *game)
{
	hands->game = game;
	hands->round = hands->setup->round;
	hands->seats = 2;
	hands->given = hands->setup->rules;
	hands->finished = false;
}

void
hands_open(struct hands *hands, const struct setup *setup)
{
	hands->setup = setup;
	begin_game(hands, setup->game != NULL ? setup->game : games[0]);
}

static bool
finish(struct hands *hands, struct why *why)
{
	hands->rules = hands->given;
	if (!rules_finish(&hands->rules, hands->game, why) ||
	    (hands->round != 0 &&
		!rules_check_round(
		    &hands->rules, hands->game, hands->round, why)))
		return false;
	hands->decks = rules_decks(&hands->rules, hands->game, hands->seats);
	hands->finished = true;
	return true;
}

static bool
read_heading(struct hands *hands, struct span keyword, struct span words,
    struct why *why)
{
	const struct game *game;
	bool only;

	hands->finished = false;
	if (span_is(keyword, "rule"))
		return rules_read(
		    &hands->given, hands->game, words, false, why);
	if (span_is(keyword, "round"))
		return heading_read_round(
		    words, hands->setup, &hands->round, &only, why);
	if (span_is(keyword, "players")) {
		for (hands->seats = 0; !span_empty(span_word(&words));)
			hands->seats++;
		return true;
	}
	if (!heading_read_game(words, hands->setup, &game, why))
		return false;
	begin_game(hands, game);
	return true;
}

static enum found
read_worded(struct hands *hands, struct span *line, struct why *why)
{
	struct span words = *line, first = span_word(&words);
	int seat;

	if (span_empty(first))
		return FOUND_NOTHING;
	if (span_is(first, "hand")) {
		*line = words;
		return seat_read(span_word(line), &seat, why) ? FOUND_CARDS :
								FOUND_BAD;
	}
	if (span_is(first, "game") || span_is(first, "rule") ||
	    span_is(first, "round") || span_is(first, "players"))
		return read_heading(hands, first, words, why) ? FOUND_NOTHING :
								FOUND_BAD;
	return replay_owns_line(*line) ? FOUND_NOTHING : FOUND_CARDS;
}

/* No keyword has two letters but `go`, and no seat is a figure and a letter. */
static bool
starts_with_card(struct span line)
{
	return span_size(line) > 2 && line.at[2] == ' ' &&
	    ascii_letter(line.at[1]) && ascii_lower(line.at[1]) != 'o';
}

enum found
hands_read(struct hands *hands, struct span *line, struct why *why)
{
	*line = span_uncomment(*line);
	enum found found = starts_with_card(*line) ?
	    FOUND_CARDS :
	    read_worded(hands, line, why);

	if (found == FOUND_CARDS && !hands->finished && !finish(hands, why))
		return FOUND_BAD;
	return found;
}
