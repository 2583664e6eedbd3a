/* What people read: the table for a terminal, the verdict and the warnings. */
#include <inttypes.h>
#include <stdio.h>

#include "standings/report.h"

/* The cross-table is abridged if it would be wider than this. */
enum { LINE_WIDTH = 80 };

struct figure
report_interval(struct interval interval)
{
	struct figure figure;

	snprintf(figure.text, sizeof(figure.text), "%.1f-%.1f%%",
	    100 * interval.low, 100 * interval.high);
	return figure;
}

struct figure
report_range(struct estimate estimate)
{
	double low = report_rounded(estimate.low, 1);
	double high = report_rounded(estimate.high, 1);
	struct figure range;

	if (isinf(high))
		snprintf(range.text, sizeof(range.text), "%+.0f or more", low);
	else if (isinf(low))
		snprintf(range.text, sizeof(range.text), "%+.0f or less", high);
	else
		snprintf(range.text, sizeof(range.text), "%+.0f to %+.0f", low,
		    high);
	return range;
}

/* Adds one of the four columns from the games to the interval. */
static void
add_sample(
    struct grid *grid, const struct win_sample *sample, enum column column)
{
	struct interval interval = sample_interval(sample);

	if (column == COLUMN_GAMES)
		grid_figure(grid, "%.0f", sample->total.games);
	else if (column == COLUMN_WINS)
		grid_figure(grid, "%.1f", sample->total.wins);
	else if (column == COLUMN_RATE)
		grid_figure(grid, "%.1f%%", 100 * interval.rate);
	else
		grid_figure(grid, "%s", report_interval(interval).text);
}

void
report_add_column(
    struct grid *grid, const struct entrant *entrant, enum column column)
{
	static const char *const headings[COLUMNS] = {
	    "games", "wins", "rate", "95% interval", "points", "elo", "faults"};

	if (entrant == NULL)
		grid_figure(grid, "%s", headings[column]);
	else if (column == COLUMN_POINTS)
		grid_figure(grid, "%.1f", entrant_mean_points(entrant));
	else if (column == COLUMN_ELO)
		grid_figure(grid, "%+.0f", report_rounded(entrant->elo, 1));
	else if (column == COLUMN_FAULTS)
		grid_figure(grid, "%" PRIu64, entrant_faults(entrant));
	else
		add_sample(grid, &entrant->sample, column);
}

void
report_add_score(struct grid *grid, struct head_to_head met, int decimals)
{
	if (met.games == 0) {
		grid_figure(grid, "-");
		return;
	}
	grid_figure(grid, "%.*f%%", decimals, 100 * met.score);
	grid_note(grid, "%.0f-%.0f-%.0f", met.wins, met.losses, met.ties);
}

static void
add_standing(struct grid *grid, const struct entrant *entrant)
{
	grid_text(grid, entrant != NULL ? entrant->name.text : "name");
	for (enum column column = 0; column < COLUMNS; column++)
		report_add_column(grid, entrant, column);
	grid_end_row(grid);
}

/* Returns false as soon as the grid is too wide. */
static bool
fill_full_cross(struct grid *grid, const struct ranking *ranking)
{
	const struct entrant *entrants = ranking->entrants;

	grid_text(grid, "name");
	for (size_t i = 0; i < ranking->count; i++)
		grid_text(grid, entrants[i].name.text);
	grid_end_row(grid);
	for (size_t i = 0; i < ranking->count && grid_width(grid) <= LINE_WIDTH;
	     i++) {
		grid_text(grid, entrants[i].name.text);
		for (size_t j = 0; j < ranking->count; j++)
			report_add_score(grid,
			    ranking_head_to_head(
				ranking, &entrants[i], &entrants[j]),
			    1);
		grid_end_row(grid);
	}
	return grid_width(grid) <= LINE_WIDTH;
}

/* The names are numbered, and the numbers head the columns. */
static void
fill_brief_cross(struct grid *grid, const struct ranking *ranking)
{
	const struct entrant *entrants = ranking->entrants;

	grid_headings(grid, "name|no.");
	for (size_t i = 0; i < ranking->count; i++)
		grid_figure(grid, "%zu", i + 1);
	grid_end_row(grid);
	for (size_t i = 0; i < ranking->count; i++) {
		grid_text(grid, entrants[i].name.text);
		grid_figure(grid, "%zu", i + 1);
		for (size_t j = 0; j < ranking->count; j++) {
			struct head_to_head met = ranking_head_to_head(
			    ranking, &entrants[i], &entrants[j]);

			if (met.games == 0)
				grid_figure(grid, "-");
			else
				grid_figure(grid, "%.1f%%", 100 * met.score);
		}
		grid_end_row(grid);
	}
}

static void
write_cross(struct grid *grid, const struct ranking *ranking)
{
	bool fits = fill_full_cross(grid, ranking);

	if (!fits) {
		grid_clear(grid);
		fill_brief_cross(grid, ranking);
	}
	output_printf(grid->out,
	    "\nHead to head: each row's score against each column%s\n",
	    fits ? " (wins-losses-ties)" : "");
	grid_finish(grid);
}

/* Without an entrant, the rows are the whole field's. */
static void
add_seats(struct grid *grid, const struct ranking *ranking,
    const struct entrant *entrant)
{
	for (int seat = 0; seat < ranking->seats; seat++) {
		const struct win_sample *sample =
		    ranking_in_seat(ranking, entrant, seat);

		if (sample == NULL)
			continue;
		grid_text(
		    grid, entrant != NULL ? entrant->name.text : "all names");
		grid_int(grid, seat + 1);
		for (enum column c = 0; c <= COLUMN_INTERVAL; c++)
			add_sample(grid, sample, c);
		grid_end_row(grid);
	}
}

static void
write_seats(struct grid *grid, const struct ranking *ranking)
{
	output_text(grid->out, "\nBy seat\n");
	grid_headings(grid, "name|seat|games|wins|rate|95% interval");
	grid_end_row(grid);
	for (size_t i = 0; i < ranking->count; i++)
		add_seats(grid, ranking, &ranking->entrants[i]);
	add_seats(grid, ranking, NULL);
	grid_finish(grid);
}

void
report_write_table(struct output *out, const struct report *report)
{
	const struct ranking *ranking = report->ranking;
	struct grid grid = {.out = out};

	add_standing(&grid, NULL);
	for (size_t i = 0; i < ranking->count; i++)
		add_standing(&grid, &ranking->entrants[i]);
	grid_finish(&grid);
	if (report->cross && ranking->count > 0)
		write_cross(&grid, ranking);
	if (ranking->by_seat && ranking->count > 0)
		write_seats(&grid, ranking);
	if (report->sprt != NULL) {
		output_char(out, '\n');
		report_write_verdict(out, report);
		output_char(out, '\n');
	}
}

/* A pass rules out the lower lead, and a failure rules out the higher. */
static void
write_finding(struct output *out, const struct sprt *sprt)
{
	static const char *const sides[] = {"weaker", "stronger"};
	bool passed = sprt->verdict == VERDICT_ELO1;
	double margin = passed ? sprt->elo[0] : -sprt->elo[1];

	output_text(out, sprt->name.text);
	if (sprt->verdict == VERDICT_NONE)
		output_text(out, " needs more games to be judged");
	else if (margin == 0)
		output_printf(out, " is %s", sides[passed]);
	else if (margin > 0)
		output_printf(out, " is over %g Elo %s", margin, sides[passed]);
	else
		output_printf(out, " is not as much as %g Elo %s", -margin,
		    sides[!passed]);
	if (sprt->verdict != VERDICT_NONE)
		output_printf(out, " than %s", sprt->opponent.text);
}

/*
 * The gap is between the ratings as the table prints them.  Its interval is the
 * pairs', and is stretched if the games that are in no pair have moved the gap.
 */
static void
write_gap(struct output *out, const struct report *report)
{
	const struct sprt *sprt = report->sprt;
	const struct entrant *first = report->ranking->entrants;
	bool on_top = strcmp(first->name.text, sprt->name.text) == 0;
	double own = report_rounded(first[!on_top].elo, 1);
	double other = report_rounded(first[on_top].elo, 1);
	struct estimate estimate = sprt_estimate(sprt);

	estimate.low = fmin(estimate.low, own - other);
	estimate.high = fmax(estimate.high, own - other);
	output_printf(out,
	    "; %s is rated %+.0f and %s %+.0f, a gap of %+.0f Elo (95%% "
	    "interval %s)",
	    sprt->name.text, own, sprt->opponent.text, other, own - other,
	    report_range(estimate).text);
}

void
report_write_verdict(struct output *out, const struct report *report)
{
	static const char *const words[] = {[VERDICT_NONE] = "undecided",
	    [VERDICT_ELO0] = "failed",
	    [VERDICT_ELO1] = "passed"};
	const struct sprt *sprt = report->sprt;

	output_printf(out,
	    "%s after %" PRIu64 " pair%s (LLR %.2f, bound %.2f): ",
	    words[sprt->verdict], sprt->pairs, report_plural(sprt->pairs),
	    report_rounded(sprt->llr, 100), SPRT_BOUND);
	write_finding(out, sprt);
	if (sprt->pairs > 0 && report->ranking->count == 2)
		write_gap(out, report);
	for (size_t i = 0; i < report->ranking->count; i++) {
		const struct entrant *entrant = &report->ranking->entrants[i];

		if (entrant_faults(entrant) > 0)
			output_printf(out,
			    "; %s had a fault in %" PRIu64 " of %.0f games",
			    entrant->name.text, entrant_faults(entrant),
			    entrant->sample.total.games);
	}
}

void
report_write_warnings(struct output *out, const struct report *report)
{
	const struct ranking *ranking = report->ranking;
	const struct sprt *sprt = report->sprt;
	uint64_t unchanged = ranking_fixed_neighbours(ranking);

	if (report->interrupted)
		output_printf(out, "interrupted after %" PRIu64 " game%s\n",
		    ranking->games, report_plural(ranking->games));
	else if (ranking->games == 0)
		output_text(out, "the input has no result lines\n");
	else if (sprt != NULL && sprt->pairs + sprt->dropped == 0)
		output_text(
		    out, "no two games make a pair; use referee --paired\n");
	if (sprt != NULL && sprt->dropped > 0)
		output_printf(out,
		    "the test leaves out %" PRIu64
		    " pair%s with a game in which both seats faulted\n",
		    sprt->dropped, report_plural(sprt->dropped));
	if (unchanged > 0)
		output_printf(out,
		    "in %" PRIu64
		    " games the players never change neighbours, which favours "
		    "whoever follows a weak one; use the referee's default, "
		    "--seating mixed\n",
		    unchanged);
	if (ranking->unsettled)
		output_text(out,
		    "the Elo ratings did not converge, so do not rely on them; "
		    "the other figures are not affected\n");
}
