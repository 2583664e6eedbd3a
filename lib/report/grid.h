/*
 * A grid is a table that prints as text, TSV, CSV or HTML.  It is filled cell
 * by cell, and its first row holds the headings:
 *
 *	struct grid grid = {.out = out, .format = GRID_TEXT};
 *
 *	grid_headings(&grid, "name|mean");
 *	grid_end_row(&grid);
 *	grid_text(&grid, name);
 *	grid_figure(&grid, "%.1f", mean);
 *	grid_end_row(&grid);
 *	grid_finish(&grid);
 *
 * TSV and CSV are written at once, and so may be of any length.  Text and HTML
 * are held until grid_finish().
 */
#ifndef REPORT_GRID_H
#define REPORT_GRID_H

#include "text/output.h"

enum grid_format { GRID_TEXT, GRID_TSV, GRID_CSV, GRID_HTML };

struct grid {
	struct output *out;
	enum grid_format format;

	/* These three shape the text format, and may be left as zeros. */
	int indent;
	int width; /* A wider grid is printed in parts, each with column 0. */
	bool bold; /* The headings and the first row of the foot are bold. */

	/* The rest is private, and starts as zeros. */
	struct grid_cell *cells;
	struct grid_column *columns;
	char *strings;
	int row, column, foot;
};

/*
 * Adds a cell of words, which may be a user's.  They stay text in every format.
 * A column with such a cell below its heading is aligned on the left.
 */
void grid_text(struct grid *grid, const char *text);
void grid_textf(struct grid *grid, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds a cell of words for each part of a list such as "name|games". */
void grid_headings(struct grid *grid, const char *list);

/* These add a cell that is aligned on the right, and is bare in TSV and CSV. */
void grid_int(struct grid *grid, int64_t number);
void grid_figure(struct grid *grid, const char *format, ...) PRINTF_LIKE(2, 3);

/*
 * Gives the last cell a note, which text puts in brackets, HTML puts in small
 * print, and TSV and CSV leave out.
 */
void grid_note(struct grid *grid, const char *format, ...) PRINTF_LIKE(2, 3);

/* Gives the last cell its HTML attributes, which are written as they are. */
void grid_attributes(struct grid *grid, const char *format, ...)
    PRINTF_LIKE(2, 3);

void grid_end_row(struct grid *grid);

/* Says that the rows to come sum up the others. */
void grid_start_foot(struct grid *grid);

/* Returns the width of the grid as text, if it were printed in one part. */
int grid_width(const struct grid *grid);

/*
 * The first prints what the grid holds, and the second drops it.  Both free its
 * memory, and leave it ready for another table.
 */
void grid_finish(struct grid *grid);
void grid_clear(struct grid *grid);

/* Returns the style that a page with grids puts before its own. */
struct span grid_style(void);

#endif
