/* The `table` format lines up its columns for a terminal. */
#include "score/write/terminal.h"

#include "score/write/grid.h"
#include "score/write/words.h"
#include "score/write/writer.h"
#include "term/width.h"

enum { GAP = 2 };

static int
column_width(const struct score_grid *grid, int column)
{
	int widest = 0;

	for (int row = 0; row < grid->rows; row++) {
		int width =
		    text_width(span_of(grid->cell(grid, row, column).text));

		widest = width > widest ? width : widest;
	}
	return widest;
}

/* Writes the first column, and those from `from` to before `end`. */
static void
write_block(struct output *out, const struct display *display,
    const struct score_grid *grid, const int *widths, int from, int end)
{
	for (int row = 0; row < grid->rows; row++) {
		struct score_cell cell = grid->cell(grid, row, 0);
		int owed = widths[0] - text_width(span_of(cell.text));
		bool bold = row == 0 || row == grid->foot;

		if (bold)
			display_style(out, display, STYLE_BOLD);
		output_text(out, cell.text);
		for (int column = from; column < end; column++, owed = 0) {
			cell = grid->cell(grid, row, column);
			display_pad(out,
			    owed + GAP + widths[column] -
				text_width(span_of(cell.text)));
			output_text(out, cell.text);
		}
		if (bold)
			display_style(out, display, STYLE_PLAIN);
		output_char(out, '\n');
	}
}

/* A grid that is too wide for the terminal is written in parts. */
static void
write_grid(
    struct output *out, const struct display *display, struct score_grid grid)
{
	int widths[1 + PLAYERS_MAX] = {0};

	for (int column = 0; column < grid.columns; column++)
		widths[column] = column_width(&grid, column);
	for (int from = 1, end; from < grid.columns; from = end) {
		int used = widths[0] + GAP + widths[from];

		for (end = from + 1; end < grid.columns; end++) {
			used += GAP + widths[end];
			if (display->columns > 0 && used > display->columns)
				break;
		}
		if (from > 1)
			output_char(out, '\n');
		write_block(out, display, &grid, widths, from, end);
	}
}

void
terminal_write_rounds(struct output *out, const struct display *display,
    const struct scorecard *scores)
{
	write_grid(out, display, grid_of_game(scores));
}

void
terminal_write_standings(struct output *out, const struct display *display,
    const struct league *league)
{
	for (int i = 0; i < league->count; i = league_group_end(league, i)) {
		output_char(out, '\n');
		words_standings(out, league, i);
		output_text(out, "\n\n");
		write_grid(out, display, grid_of_league(league, i));
	}
}

static void
write_game(struct writer *writer, const struct scorecard *scores)
{
	struct output *out = writer->out, summary;

	if (writer->games > 1 || writer->has_hands)
		output_char(out, '\n');
	words_title(out, scores);
	output_text(out, "\n\n");
	terminal_write_rounds(out, &writer->display, scores);
	output_char(out, '\n');
	output_open(&summary, OUTPUT_MEMORY);
	words_summary(&summary, scores);
	display_wrap(out, &writer->display, output_held(&summary), 0);
	output_close(&summary);
}

static void
write_end(struct writer *writer)
{
	if (writer->games > 1)
		terminal_write_standings(
		    writer->out, &writer->display, &writer->league);
}

const struct writer_format writer_terminal = {
    .name = "table",
    .has_standings = true,
    .game = write_game,
    .end = write_end,
};
