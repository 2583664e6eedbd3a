#include "record/heading.h"

void
heading_open(struct heading *heading, const struct setup *setup)
{
	heading->setup = setup;
	heading->game = setup_game(setup);
	heading->has_rules = false;
	settings_copy(&heading->settings, &setup->settings);
}

bool
heading_start_game(
    struct heading *heading, const struct game *game, struct why *why)
{
	const struct setup *setup = heading->setup;

	if (setup->game != NULL && setup->game != game)
		return why_bad(why, "game %s contradicts the option --game %s",
		    game->name, setup->game->name);
	heading_open(heading, setup);
	heading->game = game;
	return true;
}

bool
heading_read_game(struct heading *heading, struct span words, struct why *why)
{
	const struct game *game;

	return game_find(span_trim(words), &game, why) &&
	    heading_start_game(heading, game, why);
}

bool
heading_read_rule(struct heading *heading, struct span words, struct why *why)
{
	if (!heading->has_rules)
		settings_leave_decks_to_record(&heading->settings);
	heading->has_rules = true;
	return settings_read(
	    &heading->settings, heading->game, words, false, why);
}

bool
heading_read_round(const struct heading *heading, struct span words, int *round,
    bool *only, struct why *why)
{
	struct span number = span_word(&words), rest = span_trim(words);
	int given = heading->setup->round;

	*only = span_is(rest, "only");
	if (!span_int(number, 1, INT_MAX - 1, round) ||
	    !(*only || span_empty(rest)))
		return why_bad(why, "write round N, or round N only");
	return given == 0 || given == *round ||
	    why_bad(why, "round %d contradicts the option --round %d", *round,
		given);
}

bool
heading_rules(const struct heading *heading, int round, struct rules *rules,
    struct why *why)
{
	return settings_apply(&heading->settings, heading->game, rules, why) &&
	    (round == 0 || game_check_round(heading->game, rules, round, why));
}
