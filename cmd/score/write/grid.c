#include "score/write/grid.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

static PRINTF_LIKE(1, 2) struct score_cell cell_of(const char *format, ...)
{
	struct score_cell cell;
	va_list values;

	va_start(values, format);
	vsnprintf(cell.text, sizeof(cell.text), format, values);
	va_end(values);
	return cell;
}

static struct score_cell
entry_cell(const struct scorecard *scores, int round, int seat)
{
	const struct entry *entry = scorecard_entry(scores, round, seat);
	bool counted = round < scores->counted;
	int points = entry_adjusted(entry);

	if (!scorecard_plays(scores, round, seat))
		return cell_of("left");
	if (entry->kind == ENTRY_OUT)
		return points != 0 ? cell_of("out %d", points) : cell_of("out");
	if (entry->kind == ENTRY_SKIP)
		return counted && scorecard_uses_points(scores) ?
		    cell_of("skip %d", points) :
		    cell_of("skip");
	if (entry->kind == ENTRY_NONE && !counted)
		return cell_of("?");
	return scorecard_uses_points(scores) ? cell_of("%d", points) :
					       cell_of(".");
}

static struct score_cell
game_cell(const struct score_grid *grid, int row, int column)
{
	const struct scorecard *scores = grid->subject;
	int seat = column - 1;

	if (row == 0)
		return cell_of(
		    "%s", seat < 0 ? "Round" : scores->players[seat].name.text);
	if (row < grid->foot && seat < 0)
		return cell_of(row > scores->counted ? "(%d)" : "%d",
		    scores->rounds[row - 1].number);
	if (row < grid->foot)
		return entry_cell(scores, row - 1, seat);
	if (row == grid->foot && seat < 0)
		return cell_of(
		    scorecard_uses_points(scores) ? "Total" : "Wins");
	if (row == grid->foot)
		return cell_of("%" PRId64, scorecard_result(scores, seat));
	if (seat < 0)
		return cell_of("Place");
	int place = scorecard_place(scores, seat);

	return place > 0 ? cell_of("%d", place) : cell_of("-");
}

struct score_grid
grid_of_game(const struct scorecard *scores)
{
	int foot = 1 + scores->counted + scorecard_round_begun(scores);

	return (struct score_grid){.rows = foot + 1 + (scores->counted > 0),
	    .columns = 1 + scores->seats,
	    .foot = foot,
	    .cell = game_cell,
	    .subject = scores};
}

/* Returns the seat in that row, counting from 1.  Those who left have none. */
static int
seat_in_row(const struct scorecard *scores, int row)
{
	int places[PLAYERS_MAX];

	for (int seat = 0; seat < scores->seats; seat++)
		places[seat] = scorecard_place(scores, seat);
	for (int place = 1; place <= scores->seats; place++)
		for (int seat = 0; seat < scores->seats; seat++)
			if (places[seat] == place && --row == 0)
				return seat;
	return NOBODY;
}

static struct score_cell
place_cell(const struct score_grid *grid, int row, int column)
{
	const struct scorecard *scores = grid->subject;
	const char *const headings[] = {"Player", "Place",
	    scorecard_uses_points(scores) ? "Total" : "Wins"};

	if (row == 0)
		return cell_of("%s", headings[column]);
	int seat = seat_in_row(scores, row);

	if (column == 0)
		return cell_of("%s", scores->players[seat].name.text);
	return cell_of("%" PRId64,
	    column == 1 ? scorecard_place(scores, seat) :
			  scorecard_result(scores, seat));
}

struct score_grid
grid_of_places(const struct scorecard *scores)
{
	struct score_grid grid = {
	    .rows = 1, .columns = 3, .cell = place_cell, .subject = scores};

	for (int seat = 0; seat < scores->seats; seat++) {
		grid.rows += scorecard_place(scores, seat) > 0;
		grid.leaders += scorecard_place(scores, seat) == 1;
	}
	grid.foot = grid.rows;
	return grid;
}

static const char *const league_headings[] = {
    "Player", "Games", "Wins", "Total", "Mean"};

static struct score_cell
league_cell(const struct score_grid *grid, int row, int column)
{
	if (row == 0)
		return cell_of("%s", league_headings[column]);
	const struct standing *first = grid->subject, *of = &first[row - 1];
	const int64_t numbers[] = {of->games, of->wins, of->total};

	if (column == 0)
		return cell_of("%s", of->person->name.text);
	return column <= LENGTH(numbers) ?
	    cell_of("%" PRId64, numbers[column - 1]) :
	    cell_of("%.1f", standing_mean(of));
}

struct score_grid
grid_of_league(const struct league *league, int first)
{
	int rows = 1 + league_group_end(league, first) - first;

	return (struct score_grid){.rows = rows,
	    .columns = LENGTH(league_headings),
	    .foot = rows,
	    .leaders = league_leaders(league, first),
	    .cell = league_cell,
	    .subject = &league->standings[first]};
}
