/* This format has the names across the top, for a spreadsheet and for score. */
#include "games/games.h"
#include "report/grid.h"
#include "score/read/read.h"
#include "score/write/writer.h"

/* Excel takes a file without this mark to be in the system's old encoding. */
static void
write_mark(struct writer *writer, const struct scorecard *first)
{
	(void)first;
	output_text(writer->out, "\ufeff");
}

/* A first game that is the default in every way needs no titles. */
static void
add_titles(struct grid *grid, const struct scorecard *scores, bool first)
{
	struct output titles;
	struct span line;

	output_open(&titles, OUTPUT_MEMORY);
	output_printf(
	    &titles, "game %s %s\n", scores->game->name, scores->title.text);
	size_t game_line = span_size(output_held(&titles));

	rules_write(&titles, &scores->rules, scores->game, 2);
	struct span rest = output_held(&titles);

	if (!first)
		grid_end_row(grid);
	else if (scores->game == games[0] && scores->title.text[0] == '\0' &&
	    span_size(rest) == game_line)
		rest.at = rest.end;
	while (span_cut(&rest, '\n', &line)) {
		line = span_trim(line);
		grid_textf(grid, "%.*s", (int)span_size(line), line.at);
		grid_end_row(grid);
	}
	output_close(&titles);
	if (date_is_whole(span_of(scores->date.text)) &&
	    strstr(scores->title.text, scores->date.text) == NULL) {
		grid_textf(grid, "played %s", scores->date.text);
		grid_end_row(grid);
	}
}

static void
add_names(struct grid *grid, const struct scorecard *scores)
{
	grid_text(grid, "Round");
	for (int seat = 0; seat < scores->seats; seat++) {
		const struct name *name = &scores->players[seat].name;

		grid_textf(grid, "%s%s",
		    cell_needs_guard(name_span(name)) ? "'" : "", name->text);
	}
	grid_end_row(grid);
}

static void
add_entry(
    struct grid *grid, const struct scorecard *scores, int round, int seat)
{
	if (round >= scores->round_count ||
	    !scorecard_plays(scores, round, seat)) {
		grid_text(
		    grid, round == scores->players[seat].leaves ? "left" : "");
		return;
	}
	const struct entry *entry = scorecard_entry(scores, round, seat);
	bool points = scorecard_uses_points(scores),
	     collects = scorecard_collects(scores);
	int winner = scores->rounds[round].out;
	bool counted = round < scores->counted;

	/*
	 * Where the winner collects, a bare number is what was collected.  The
	 * cards left in an unfinished round need a unit to tell them apart.
	 */
	if (entry->kind == ENTRY_SKIP)
		grid_text(grid, "skip");
	else if (entry->points != 0)
		grid_figure(grid, "%d%s", entry->points,
		    collects && !counted ? " pts" : "");
	else if (entry->kind == ENTRY_OUT)
		grid_text(grid, points && !collects ? "0" : "out");
	else if (collects && counted && winner != NOBODY &&
	    scorecard_entry(scores, round, winner)->points > 0)
		grid_int(grid, 0);
	else if (entry->kind == ENTRY_POINTS && (points || winner == NOBODY))
		grid_figure(grid, "not out");
	else
		grid_text(grid, "");
}

static void
add_adjustments(struct grid *grid, const struct scorecard *scores, int round)
{
	grid_text(grid, "Adjust");
	for (int seat = 0; seat < scores->seats; seat++) {
		int adjustment =
		    scorecard_entry(scores, round, seat)->adjustment;

		if (adjustment != 0)
			grid_int(grid, adjustment);
		else
			grid_text(grid, "");
	}
	grid_end_row(grid);
}

/* Without this row, a player who lost by a fault could seem to lead. */
static void
add_faults(struct grid *grid, const struct scorecard *scores)
{
	bool any = false;

	for (int seat = 0; seat < scores->seats; seat++)
		any |= scores->totals[seat].fault != FAULT_NONE;
	if (!any)
		return;
	grid_text(grid, "Fault");
	for (int seat = 0; seat < scores->seats; seat++)
		grid_text(grid, fault_word(scores->totals[seat].fault));
	grid_end_row(grid);
}

/* A player who has just left needs a row to say so. */
static int
count_rows(const struct scorecard *scores)
{
	int rows = scores->counted + scorecard_round_begun(scores);

	for (int seat = 0; seat < scores->seats; seat++)
		if (scores->players[seat].leaves == scores->counted &&
		    (!scores->finished || scorecard_is_endless(scores)))
			rows = scores->counted + 1;
	return rows;
}

static void
write_game(struct writer *writer, const struct scorecard *scores)
{
	struct grid grid = {.out = writer->out, .format = GRID_CSV};

	add_titles(&grid, scores, writer->games == 1);
	add_names(&grid, scores);
	for (int round = 0, rows = count_rows(scores); round < rows; round++) {
		grid_textf(&grid, scores->only ? "Round %d only" : "%d",
		    scores->first_number + round);
		for (int seat = 0; seat < scores->seats; seat++)
			add_entry(&grid, scores, round, seat);
		grid_end_row(&grid);
		if (round < scores->round_count &&
		    scorecard_is_adjusted(scores, round))
			add_adjustments(&grid, scores, round);
	}
	if (scores->end_line != 0) {
		grid_text(&grid, "end");
		grid_end_row(&grid);
	}
	add_faults(&grid, scores);
	grid_text(&grid, "Total");
	for (int seat = 0; seat < scores->seats; seat++)
		grid_int(&grid, scorecard_result(scores, seat));
	grid_end_row(&grid);
	grid_finish(&grid);
}

const struct writer_format writer_spreadsheet = {
    .name = "spreadsheet",
    .start = write_mark,
    .game = write_game,
};
