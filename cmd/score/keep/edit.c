#include "score/keep/edit.h"

#include <inttypes.h>

#include "score/read/builder.h"

/*
 * A colon keeps a title such as "Wild night" out of the game's name.  A comment
 * keeps the date, unless the title has one.
 */
static struct why
game_line(const struct game *game, const char *title, struct span date)
{
	struct why line;

	why_set(&line, NULL, "%s %s", game->name, title);
	struct span rest = span_of(line.text);

	sheet_line_take_game(&rest);
	why_set(&line, NULL, "game %s%s %s", game->name,
	    span_equal(rest, span_of(title)) ? "" : ":", title);
	if (date_is_whole(date) && !date_is_whole(title_date(span_of(title))))
		why_append(&line, "  # played %.*s", SPAN_ARGS(date));
	return line;
}

/*
 * The rules are written as for two players, because a sheet's reader works out
 * the decks from the number of names.
 */
static void
add_rules(struct line *above, const struct scorecard *scores)
{
	struct output rules;

	output_open(&rules, OUTPUT_MEMORY);
	rules_write(&rules, &scores->rules, scores->game, 2);
	string_add(&above->below, "%.*s", SPAN_ARGS(output_held(&rules)));
	output_close(&rules);
}

static char *
players_line(const struct scorecard *scores)
{
	char *line = string_of(span_of("players"));

	for (int seat = 0; seat < scores->seats; seat++)
		string_add(&line, "%s %s", seat > 0 ? "," : "",
		    scores->players[seat].name.text);
	return line;
}

char *
edit_add_game(const char *text, const struct scorecard *game)
{
	struct line *lines = lines_parse(text), *end = &arrlast(lines);
	char *players = players_line(game);

	line_add_below(end, "%s%s", *text != '\0' ? "\n" : "",
	    game_line(game->game, game->title.text, span_of(game->date.text))
		.text);
	add_rules(end, game);
	if (game->seats > 0)
		line_add_below(end, "%s", players);
	if (game->only)
		line_add_below(end, "\nround %d only", game->first_number);
	arrfree(players);
	return lines_finish(lines);
}

/*
 * A line such as "game 2" inherits its rules, and a line with a title does not.
 * All the rules then follow the new line, in place of the game's own.
 */
char *
edit_set_heading(const char *text, const struct scorecard *scores,
    const char *title, const struct scorecard *other)
{
	const struct scorecard *new = other != NULL ? other : scores;
	struct line *lines = lines_parse(text);
	struct line *heading = &lines[scores->game_line];
	struct why words = game_line(new->game, title,
	    scores->game_line == 0 ? span_of("") :
				     title_date(heading->parsed.words));

	if (scores->game_line == 0) {
		line_add_below(heading, "%s", words.text);
		return lines_finish(lines);
	}
	line_replace(heading, "%s", words.text);
	if (other == NULL && sheet_line_take_game(&heading->parsed.words))
		return lines_finish(lines);
	add_rules(heading, new);
	for (struct line *line = heading; line <= &arrlast(lines); line++)
		if (line->parsed.kind == LINE_RULE)
			line_remove(line);
	return lines_finish(lines);
}

/* Writes the players line, and frees its text. */
static void
set_players(struct line *lines, const struct scorecard *scores, char *players)
{
	if (scores->players_line != 0)
		line_replace(&lines[scores->players_line], "%s", players);
	else if (scores->round_count > 0)
		line_add_below(
		    &lines[scores->rounds[0].line - 1], "%s", players);
	else
		line_add_below(&arrlast(lines), "%s", players);
	arrfree(players);
}

char *
edit_set_players(const char *text, const struct scorecard *scores,
    const struct scorecard *others)
{
	struct line *lines = lines_parse(text);

	set_players(lines, scores, players_line(others));
	return lines_finish(lines);
}

static long
last_line_of(const struct scorecard *scores, int round)
{
	long last = scores->rounds[round].line;

	for (int seat = 0; seat < scores->seats; seat++) {
		const struct entry *entry =
		    scorecard_entry(scores, round, seat);

		last = entry->line > last ? entry->line : last;
		last = entry->adjust_line > last ? entry->adjust_line : last;
	}
	return last;
}

/* Returns the line below which a round's new lines go, and starts a new round.
 */
static struct line *
end_of_round(struct line *lines, const struct scorecard *scores, int round)
{
	if (round < scores->round_count)
		return &lines[last_line_of(scores, round)];
	line_add_below(
	    &arrlast(lines), "\nround %d", scores->first_number + round);
	return &arrlast(lines);
}

static bool
is_named(struct span text, const struct name *wanted)
{
	struct name name;
	struct why unused;

	return !span_empty(text) && scan_name(text, &name, &unused) &&
	    name_same(&name, wanted);
}

/* Removes the player's lines of that kind, from the first to the last. */
static void
remove_named(struct line *first, const struct line *last,
    enum sheet_line_kind kind, const struct name *name)
{
	for (struct line *line = first; line <= last; line++)
		if (line->parsed.kind == kind &&
		    is_named(line->parsed.name, name))
			line_remove(line);
}

/* Removes all that says that the player left, which follows their entries. */
static void
remove_leaving(struct line *lines, const struct scorecard *scores, int seat)
{
	const struct scored_player *player = &scores->players[seat];
	long first = scores->rounds[0].line;

	for (int round = 0; round < player->leaves; round++)
		if (scorecard_entry(scores, round, seat)->line != 0)
			first = scorecard_entry(scores, round, seat)->line + 1;
	remove_named(&lines[first], &arrlast(lines), LINE_ENTRY, &player->name);
}

char *
edit_join(const char *text, const struct scorecard *scores,
    const struct arrival *arrival)
{
	struct line *lines = lines_parse(text);
	const char *name = arrival->name.text;
	int round = 0, last = scores->counted > 0 ? scores->counted - 1 : 0;

	if (arrival->seat == NOBODY) {
		char *players = players_line(scores);

		string_add(&players, ", %s", name);
		set_players(lines, scores, players);
	} else {
		remove_leaving(lines, scores, arrival->seat);
		round = scores->players[arrival->seat].leaves;
	}
	for (; round < scores->counted; round++)
		line_add_below(end_of_round(lines, scores, round), "%s: %s",
		    name, arrival->missed);
	if (arrival->adjustment != 0)
		line_add_below(end_of_round(lines, scores, last),
		    "adjust %s %+" PRId64, name, arrival->adjustment);
	return lines_finish(lines);
}

static void
rename_in_list(
    struct line *line, const struct name *old, const struct name *new)
{
	struct span whole = line->parsed.words, list = whole, name;
	char *players = string_of(span_of("players"));
	bool found = false;

	for (int i = 0; sheet_line_take_name(whole, &list, &name); i++) {
		found |= is_named(name, old);
		name = is_named(name, old) ? name_span(new) : span_trim(name);
		string_add(
		    &players, "%s %.*s", i > 0 ? "," : "", SPAN_ARGS(name));
	}
	if (found)
		line_replace(line, "%s", players);
	arrfree(players);
}

char *
edit_rename(const char *text, const struct name *old, const struct name *new)
{
	struct line *lines = lines_parse(text);

	for (struct line *line = lines; line <= &arrlast(lines); line++) {
		struct span name = line->parsed.name;

		if (line->parsed.kind == LINE_PLAYERS)
			rename_in_list(line, old, new);
		else if (is_named(name, old)) {
			struct span before = {line->text.at, name.at};
			struct span after = {name.end, line->parsed.words.end};

			line_replace(line, "%.*s%s%.*s", SPAN_ARGS(before),
			    new->text, SPAN_ARGS(after));
		}
	}
	return lines_finish(lines);
}

char *
edit_set_entries(const char *text, const struct scorecard *scores, int round,
    char *const entries[], bool replaces)
{
	static const struct entry none;
	struct line *lines = lines_parse(text);
	struct line *end = end_of_round(lines, scores, round);

	for (int seat = 0; seat < scores->seats; seat++) {
		const char *name = scores->players[seat].name.text;
		const struct entry *old = round < scores->round_count ?
		    scorecard_entry(scores, round, seat) :
		    &none;

		if (entries[seat] == NULL)
			continue;
		if (old->line == 0 || (!replaces && old->kind != ENTRY_NONE))
			line_add_below(end, "%s: %s", name, entries[seat]);
		else if (*entries[seat] == '\0')
			line_remove(&lines[old->line]);
		else
			line_replace(
			    &lines[old->line], "%s: %s", name, entries[seat]);
	}
	return lines_finish(lines);
}

char *
edit_adjust(const char *text, const struct scorecard *scores, int round,
    int seat, int points, bool replaces)
{
	const struct name *name = &scores->players[seat].name;
	struct line *lines = lines_parse(text);
	struct line *end = end_of_round(lines, scores, round);

	if (replaces && round < scores->round_count)
		remove_named(
		    &lines[scores->rounds[round].line], end, LINE_ADJUST, name);
	if (points != 0)
		line_add_below(end, "adjust %s %+d", name->text, points);
	return lines_finish(lines);
}

char *
edit_add_end(const char *text)
{
	struct line *lines = lines_parse(text);

	line_add_below(&arrlast(lines), "\nend");
	return lines_finish(lines);
}

char *
edit_set_line(const char *text, long number, struct span words)
{
	struct line *lines = lines_parse(text);

	line_replace(&lines[number], "%.*s", SPAN_ARGS(words));
	return lines_finish(lines);
}
