/* These commands start, name and end each game, by the rules of the options. */
#include <time.h>

#include "score/keep/keeper.h"

static bool
start_game(const struct keeper *keeper, bool inherits, struct scorecard *next,
    struct why *why)
{
	const struct scorecard *last = &keeper->sheet.scores;
	const struct setup *setup = &keeper->cli->setup;
	struct settings settings = setup->settings;

	scorecard_start(next, setup->game != NULL ? setup->game : last->game);
	const struct rules *before = sheet_rules_of(&keeper->sheet, next->game);

	if (inherits && before != NULL)
		settings_inherit(&settings, next->game, before);
	next->only = setup->round != 0;
	next->first_number = next->only ? setup->round : 1;
	return settings_apply(&settings, next->game, &next->rules, why) &&
	    game_check_round(next->game, &next->rules, next->first_number, why);
}

bool
games_prepare(
    const struct keeper *keeper, struct scorecard *next, struct why *why)
{
	return start_game(keeper, !keeper->cli->whole_rules, next, why);
}

static bool
same_rules(const struct scorecard *a, const struct scorecard *b)
{
	struct output one, other;

	output_open(&one, OUTPUT_MEMORY);
	output_open(&other, OUTPUT_MEMORY);
	rules_write(&one, &a->rules, a->game, 2);
	rules_write(&other, &b->rules, b->game, 2);
	bool same = a->game == b->game &&
	    span_equal(output_held(&one), output_held(&other));

	output_close(&one);
	output_close(&other);
	return same;
}

bool
games_check_options(struct keeper *keeper)
{
	struct kept_sheet *sheet = &keeper->sheet;
	const struct scorecard *last = &sheet->scores;
	bool begun = !last->finished && last->round_count > 0;
	struct scorecard asked = {0};

	if (!start_game(keeper, begun || !keeper->cli->whole_rules, &asked,
		&sheet->why))
		return false;
	if (sheet->games == 0 || last->finished ||
	    (same_rules(&asked, last) &&
		(!asked.only || asked.first_number == last->first_number)))
		return true;
	if (!begun && !asked.only && last->game_line != 0)
		return sheet_change(sheet,
		    edit_set_heading(
			sheet->text, last, last->title.text, &asked),
		    "the change of rules", true);
	return why_bad(&sheet->why,
	    "the game in progress has another game, round or rules than the "
	    "options give: leave them out, or change its game and rule lines");
}

static char *
draft_with_game(const struct keeper *keeper, struct scorecard *game)
{
	time_t now = time(NULL);
	struct tm today;

	if (localtime_r(&now, &today) != NULL)
		strftime(game->date.text, sizeof(game->date.text), "%Y-%m-%d",
		    &today);
	if (game->title.text[0] == '\0')
		game->title = game->date;
	return edit_add_game(keeper->sheet.text, game);
}

static bool
seat_players(struct keeper *keeper, struct span list, struct scorecard *game)
{
	struct kept_sheet *sheet = &keeper->sheet;
	const struct scorecard *scores = &sheet->scores;
	bool fresh = sheet->games == 0 || scores->finished;
	struct why why;

	if (!fresh && scores->seats >= 2 &&
	    (scores->counted > 0 || scorecard_round_begun(scores)))
		return refuse(keeper,
		    "the game has begun: type join Dee to add a player, or Cy: "
		    "left");
	if (!games_prepare(keeper, game, &why) ||
	    !players_read(list, game, &why))
		return refuse(keeper, "%s", why.text);
	return commit(keeper,
	    fresh ? draft_with_game(keeper, game) :
		    edit_set_players(sheet->text, scores, game),
	    "the names");
}

void
games_set_players(struct keeper *keeper, struct span list)
{
	struct scorecard game = {0};

	if (seat_players(keeper, list, &game)) {
		players_announce(keeper);
		if (keeper->prompt.typed &&
		    scorecard_uses_points(&keeper->sheet.scores))
			say(keeper,
			    "  After each round, type each player's cards (K K "
			    "7), points (35) or out.\n");
	}
	scorecard_free(&game);
}

void
games_set_title(struct keeper *keeper, struct span title)
{
	struct kept_sheet *sheet = &keeper->sheet;
	struct scorecard first = {0};

	if (span_empty(title)) {
		refuse(keeper, "type the title too, as in title Christmas Eve");
		return;
	}
	/* The options were checked at the start. */
	games_prepare(keeper, &first, &sheet->why);
	first.title = quote(title);
	if (commit(keeper,
		sheet->games == 0 ? draft_with_game(keeper, &first) :
				    edit_set_heading(sheet->text,
					&sheet->scores, first.title.text, NULL),
		"the title"))
		say(keeper, "  The title is now %s.\n",
		    sheet->scores.title.text);
}

void
games_end(struct keeper *keeper, struct span unused)
{
	struct kept_sheet *sheet = &keeper->sheet;

	(void)unused;
	if (keeper_is_over(keeper))
		notify(keeper, "the game is over already, and it counts");
	else if (sheet->scores.counted == 0)
		refuse(keeper,
		    "no round is finished, so there is nothing to count: type "
		    "quit to stop");
	else if (commit(keeper, edit_add_end(sheet->text),
		     "the end of the game")) {
		keeper->round_still_open = false;
		keeper->announced = 0;
		say(keeper, "  The game ends after round %d, and it counts.\n",
		    sheet->scores.first_number + sheet->scores.counted - 1);
		notify_each(keeper, "warning: ", keeper->sheet.warnings);
		say_scores(keeper);
	}
}

/*
 * The new game is saved only with its first entry, so that opening a finished
 * sheet and quitting adds no empty game.
 */
static bool
start_next(struct keeper *keeper, struct scorecard *game)
{
	struct kept_sheet *sheet = &keeper->sheet;
	const struct scorecard *last = &sheet->scores;
	struct next_deal deal;

	if (!last->finished && scorecard_next_deal(last, &deal))
		return why_bad(&sheet->why,
		    "this game is not over yet: type end to finish it now");
	if (!games_prepare(keeper, game, &sheet->why))
		return false;
	for (int seat = 0; seat < last->seats; seat++)
		if (!scorecard_add_player(
			game, &last->players[seat].name, &sheet->why))
			return false;
	return sheet_change(
	    sheet, draft_with_game(keeper, game), "the new game", false);
}

void
games_start_next(struct keeper *keeper, struct span unused)
{
	struct scorecard game = {0};

	(void)unused;
	if (!start_next(keeper, &game))
		refuse(keeper, "%s", keeper->sheet.why.text);
	else {
		say(keeper, "\nA new game starts.\n");
		players_announce(keeper);
		if (keeper->prompt.typed)
			say(keeper,
			    "  For others, type players and their names. For "
			    "the last game, type undo.\n");
	}
	scorecard_free(&game);
}
