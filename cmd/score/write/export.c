/* The formats for programs: TSV, CSV and JSON. */
#include "report/grid.h"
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

/* There is a row for each player in each round. */
static void
write_rows(struct writer *writer, const struct scorecard *scores)
{
	struct grid grid = delimited_grid(writer);

	for (int round = 0; round < scores->counted; round++)
		for (int seat = 0; seat < scores->seats; seat++) {
			const struct entry *entry =
			    scorecard_entry(scores, round, seat);

			if (!scorecard_plays(scores, round, seat))
				continue;
			grid_int(&grid, writer->games);
			grid_int(&grid, scores->rounds[round].number);
			grid_text(&grid, scores->players[seat].name.text);
			grid_int(&grid, entry_adjusted(entry));
			grid_int(&grid, entry->total);
			if (writer->says_best)
				grid_text(
				    &grid, best_total(&scores->rules.scoring));
			grid_end_row(&grid);
		}
	grid_finish(&grid);
}

const struct writer_format writer_tsv = {
    .name = "tsv",
    .start = write_header,
    .game = write_rows,
};

const struct writer_format writer_csv = {
    .name = "csv",
    .start = write_header,
    .game = write_rows,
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

const struct writer_format writer_json = {
    .name = "json",
    .has_standings = true,
    .start = emit_start,
    .game = emit_game,
    .end = emit_end,
};
