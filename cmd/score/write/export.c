/* The formats for programs: TSV, CSV and JSON. */
#include "score/write/words.h"
#include "score/write/writer.h"

static const char *
best_total(const struct scoring *scoring)
{
	return scoring->highest_wins ? "highest" : "lowest";
}

static struct grid
delimited_grid(const struct writer *writer)
{
	return (struct grid){.out = writer->out,
	    .format = writer->format == &writer_csv ? GRID_CSV : GRID_TSV};
}

/*
 * The rows of two players who collect points are just like those of two who
 * avoid them.  So a CSV that starts with such a game says which total is best.
 */
static void
write_header(struct writer *writer, const struct scorecard *first)
{
	struct grid grid = delimited_grid(writer);

	writer->says_best = grid.format == GRID_CSV && first != NULL &&
	    first->seats == 2 && scorecard_collects(first);
	grid_headings(&grid, "game|round|player|points|total");
	if (writer->says_best)
		grid_text(&grid, "best");
	grid_end_row(&grid);
	grid_finish(&grid);
}

/*
 * There is a row for each player in each round.  A game of final totals has one
 * for each player, with no round or points.
 */
static void
write_rows(struct writer *writer, const struct scorecard *scores)
{
	struct grid grid = delimited_grid(writer);

	for (int round = 0; round < scores->counted + scores->totals_only;
	     round++)
		for (int seat = 0; seat < scores->seats; seat++) {
			const struct entry *entry =
			    scorecard_entry(scores, round, seat);
			const char *name = scores->players[seat].name.text;

			if (!scorecard_plays(scores, round, seat))
				continue;
			grid_int(&grid, writer->games);
			if (scores->totals_only) {
				grid_text(&grid, "");
				grid_text(&grid, name);
				grid_text(&grid, "");
				grid_int(&grid, scores->totals[seat].points);
			} else {
				grid_int(&grid, scores->rounds[round].number);
				grid_text(&grid, name);
				grid_int(&grid, entry_adjusted(entry));
				grid_int(&grid, entry->total);
			}
			if (writer->says_best)
				grid_text(
				    &grid, best_total(&scores->rules.scoring));
			grid_end_row(&grid);
		}
	grid_finish(&grid);
}

static void
write_stats(struct writer *writer)
{
	struct grid grid = delimited_grid(writer);

	grid_text(&grid, "name");
	for (int index = 0; index < STATS; index++)
		grid_text(&grid, stats_names[index]);
	grid_headings(&grid, "game|kind");
	grid_end_row(&grid);
	for (int i = 0; i < arrlen(writer->league.groups); i++) {
		const struct standings_group *group = &writer->league.groups[i];

		for (int row = 0; row < arrlen(group->standings); row++) {
			const struct standing *own = &group->standings[row];

			grid_text(&grid, own->person->name.text);
			for (int index = 0; index < STATS; index++)
				grid_figure(&grid, "%s",
				    stats_figure(group, own, index, 2).text);
			grid_text(&grid, group->game->name);
			grid_textf(&grid, "%s%s", league_length(group).text,
			    group->scoring.highest_wins ? " (highest wins)" :
							  "");
			grid_end_row(&grid);
		}
	}
	grid_finish(&grid);
}

const struct writer_format writer_tsv = {
    .name = "tsv",
    .start = write_header,
    .game = write_rows,
    .stats = write_stats,
};

const struct writer_format writer_csv = {
    .name = "csv",
    .start = write_header,
    .game = write_rows,
    .stats = write_stats,
};

static const char *
unless_empty(const char *text)
{
	return *text != '\0' ? text : NULL;
}

static const char *
name_of(const struct scorecard *scores, int seat)
{
	return seat == NOBODY ? NULL : scores->players[seat].name.text;
}

static void
emit_player(struct json *json, const struct scorecard *scores, int seat)
{
	const struct total *total = &scores->totals[seat];
	int place = league_place(scores, seat);

	json_object(json, NULL);
	json_string(json, "name", name_of(scores, seat));
	json_int(json, "total", total->points);
	if (scores->totals_only)
		json_null(json, "outs");
	else
		json_int(json, "outs", total->wins);
	if (place > 0)
		json_int(json, "place", place);
	else
		json_null(json, "place");
	if (total->fault != FAULT_NONE)
		json_string(json, "fault", fault_word(total->fault));
	json_end(json);
}

static void
emit_round(struct json *json, const struct scorecard *scores, int round)
{
	static const char *const keys[] = {"points", "totals", "adjustments"};
	int lists = LENGTH(keys) - !scorecard_is_adjusted(scores, round);

	json_object(json, NULL);
	json_int(json, "round", scores->rounds[round].number);
	json_string(json, "out", name_of(scores, scores->rounds[round].out));
	for (int list = 0; list < lists; list++) {
		json_array(json, keys[list]);
		for (int seat = 0; seat < scores->seats; seat++) {
			const struct entry *entry =
			    scorecard_entry(scores, round, seat);
			const int64_t numbers[] = {entry_adjusted(entry),
			    entry->total, entry->adjustment};

			if (scorecard_plays(scores, round, seat))
				json_int(json, NULL, numbers[list]);
			else
				json_null(json, NULL);
		}
		json_end(json);
	}
	json_end(json);
}

static void
emit_next(struct json *json, const struct scorecard *scores)
{
	struct next_deal deal;

	if (scores->finished || !scorecard_next_deal(scores, &deal)) {
		json_null(json, "next");
		return;
	}
	json_object(json, "next");
	json_int(json, "round", deal.number);
	json_int(json, "cards", deal.cards);
	json_string(json, "dealer", name_of(scores, deal.dealer));
	json_string(json, "contract", unless_empty(deal.contract.text));
	json_end(json);
}

static void
emit_start(struct writer *writer, const struct scorecard *first)
{
	(void)first;
	writer->json = (struct json){.out = writer->out, .spaced = true};
	json_object(&writer->json, NULL);
	json_array(&writer->json, "games");
	json_in_lines(&writer->json);
}

static void
emit_game(struct writer *writer, const struct scorecard *scores)
{
	struct json *json = &writer->json;

	json_object(json, NULL);
	json_string(json, "game", scores->game->name);
	json_string(json, "title", unless_empty(scores->title.text));
	json_string(json, "date", unless_empty(date_text(scores->day).text));
	json_bool(json, "finished", scores->finished);
	json_array(json, "players");
	for (int seat = 0; seat < scores->seats; seat++)
		emit_player(json, scores, seat);
	json_end(json);
	json_array(json, "rounds");
	for (int round = 0; round < scores->counted; round++)
		emit_round(json, scores, round);
	json_end(json);
	emit_next(json, scores);
	json_end(json);
}

/* Where one game has several groups, each standing says which it is in. */
static void
emit_kind(struct json *json, const struct scoring *scoring)
{
	json_object(json, "kind");
	json_string(
	    json, "best", scoring->by_points ? best_total(scoring) : NULL);
	if (scoring->target != NO_TARGET)
		json_int(json, "target", scoring->target);
	else if (scoring->rounds == 0)
		json_null(json, "rounds");
	else
		json_int(json, "rounds", scoring->rounds);
	json_end(json);
}

static void
emit_group(struct json *json, const struct standings_group *group)
{
	for (int i = 0; i < arrlen(group->standings); i++) {
		const struct standing *standing = &group->standings[i];

		json_object(json, NULL);
		json_string(json, "game", group->game->name);
		json_string(json, "name", standing->person->name.text);
		json_int(json, "games", standing->games);
		json_int(json, "wins", standing->wins);
		json_int(json, "total", standing->total);
		json_number(json, "mean", "%.2f", standing_mean(standing));
		if (group->has_sibling)
			emit_kind(json, &group->scoring);
		json_end(json);
	}
}

static void
emit_end(struct writer *writer)
{
	struct json *json = &writer->json;

	json_end(json);
	json_array(json, "standings");
	json_in_lines(json);
	for (int i = 0; i < arrlen(writer->league.groups); i++)
		emit_group(json, &writer->league.groups[i]);
	json_end(json);
	json_end(json);
}

static void
emit_group_stats(struct json *json, const struct standings_group *group)
{
	for (int i = 0; i < arrlen(group->standings); i++) {
		const struct standing *own = &group->standings[i];

		json_object(json, NULL);
		json_string(json, "name", own->person->name.text);
		for (int index = 0; index < STATS; index++) {
			struct label figure =
			    stats_figure(group, own, index, 2);

			json_raw(json, stats_names[index],
			    span_of(*figure.text ? figure.text : "null"));
		}
		json_string(json, "game", group->game->name);
		emit_kind(json, &group->scoring);
		json_end(json);
	}
}

static void
emit_stats(struct writer *writer)
{
	struct json json = {.out = writer->out, .spaced = true};

	json_object(&json, NULL);
	json_array(&json, "stats");
	json_in_lines(&json);
	for (int i = 0; i < arrlen(writer->league.groups); i++)
		emit_group_stats(&json, &writer->league.groups[i]);
	json_end(&json);
	json_int(&json, "unfinished", writer->league.unfinished);
	json_end(&json);
}

const struct writer_format writer_json = {
    .name = "json",
    .has_standings = true,
    .start = emit_start,
    .game = emit_game,
    .end = emit_end,
    .stats = emit_stats,
};
