#include "record/heading.h"

bool
heading_read_game(struct span words, const struct setup *setup,
    const struct game **game, struct why *why)
{
	return game_find(span_trim(words), game, why) &&
	    (setup->game == NULL || setup->game == *game ||
		why_bad(why, "game %s contradicts the option --game %s",
		    (*game)->name, setup->game->name));
}

bool
heading_read_round(struct span words, const struct setup *setup, int *round,
    bool *only, struct why *why)
{
	struct span number = span_word(&words), rest = span_trim(words);

	*only = span_is(rest, "only");
	if (!span_int(number, 1, INT_MAX - 1, round) ||
	    !(*only || span_empty(rest)))
		return why_bad(why, "write round N, or round N only");
	return setup->round == 0 || setup->round == *round ||
	    why_bad(why, "round %d contradicts the option --round %d", *round,
		setup->round);
}
