/* A report is a finished ranking, with all that is to be said beside it. */
#ifndef STANDINGS_REPORT_H
#define STANDINGS_REPORT_H

#include <math.h>

#include "report/grid.h"
#include "standings/read.h"

/* The figures by seat are written if the ranking has counted them. */
struct report {
	const struct ranking *ranking;
	const struct sprt *sprt; /* NULL if there is no test */
	enum points_sense sense;
	bool cross; /* the cross-table was asked for */
	bool interrupted;
};

/* TSV and CSV leave out the verdict, because it would not fit the columns. */
void report_write_table(struct output *out, const struct report *report);
void report_write_tsv(struct output *out, const struct report *report);
void report_write_csv(struct output *out, const struct report *report);
void report_write_json(struct output *out, const struct report *report);
void report_write_html(struct output *out, const struct report *report);

/* Writes the test's verdict, without a newline. */
void report_write_verdict(struct output *out, const struct report *report);

/* Writes a line for each thing to know before trusting the figures. */
void report_write_warnings(struct output *out, const struct report *report);

/* The rest is what the table, the page and the progress line share. */

enum column {
	COLUMN_GAMES,
	COLUMN_WINS,
	COLUMN_RATE,
	COLUMN_INTERVAL,
	COLUMN_POINTS,
	COLUMN_ELO,
	COLUMN_FAULTS,
	COLUMNS
};

/* Adds the entrant's cell in a column, or without an entrant the heading. */
void report_add_column(
    struct grid *grid, const struct entrant *entrant, enum column column);

/* Adds a score to so many decimals, with the wins, losses and ties as a note.
 */
void report_add_score(struct grid *grid, struct head_to_head met, int decimals);

struct figure {
	char text[64];
};

/* These give an interval: of a win rate, and of a lead in Elo. */
struct figure report_interval(struct interval interval);
struct figure report_range(struct estimate estimate);

/* Rounds to a multiple of 1 / per_unit.  Adding zero turns -0 into 0. */
static inline double
report_rounded(double value, double per_unit)
{
	return round(value * per_unit) / per_unit + 0.0;
}

static inline const char *
report_plural(uint64_t count)
{
	return count == 1 ? "" : "s";
}

#endif
