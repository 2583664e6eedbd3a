/* One page that needs no other file, for a projector, a phone or paper. */
#include <inttypes.h>

#include "report/page.h"
#include "standings/report.h"
#include "text/escape.h"

enum {
	CROSS_NAMES_MAX = 100, /* unless the cross-table was asked for */
	ROOMY_NAMES_MAX = 4,   /* A larger cross-table is set more tightly. */
	SPANS_MAX = 5          /* between the ticks of the plot */
};

static const unsigned char style[] = {
#include "standings/page.css.inc"
};

static void
write_name(struct output *out, const struct entrant *entrant)
{
	output_text(out, "<bdi>");
	escape_html(out, name_span(&entrant->name));
	output_text(out, "</bdi>");
}

static void
write_winner(struct output *out, const struct report *report)
{
	const struct entrant *first = report->ranking->entrants;
	size_t count = report->ranking->count, leaders = 0;
	const char *prize = report->interrupted ? "Leader" : "Winner";

	if (first->sample.total.wins == 0) {
		output_text(out,
		    "<p class=\"winner\">No winner: every seat had a "
		    "fault.</p>\n");
		return;
	}
	while (leaders < count && first[leaders].place == 1)
		leaders++;
	output_printf(
	    out, "<p class=\"winner\">%s%s: ", prize, report_plural(leaders));
	for (size_t i = 0; i < leaders; i++) {
		if (i > 0)
			output_text(out, i + 1 == leaders ? " and " : ", ");
		write_name(out, &first[i]);
	}
	output_printf(
	    out, ", with a win rate of %.1f%%.", 100 * first->interval.rate);
	if (leaders < count &&
	    first[leaders].interval.high >= first->interval.low)
		output_text(out, " The margin is small enough to be luck.");
	output_text(out, "</p>\n");
}

/* The columns that matter most come first.  A phone shows only four. */
static void
add_standing(struct grid *grid, const struct entrant *entrant, bool points)
{
	static const enum column columns[] = {COLUMN_RATE, COLUMN_INTERVAL,
	    COLUMN_ELO, COLUMN_FAULTS, COLUMN_GAMES, COLUMN_WINS};

	grid_text(grid, entrant != NULL ? entrant->name.text : "name");
	if (entrant != NULL)
		grid_attributes(grid, "data-place=\"%zu\"", entrant->place);
	for (int i = 0; i < LENGTH(columns); i++) {
		report_add_column(grid, entrant, columns[i]);
		if (columns[i] == COLUMN_FAULTS && entrant != NULL &&
		    entrant_faults(entrant) > 0)
			grid_attributes(grid, "class=\"faulty\"");
	}
	if (points)
		report_add_column(grid, entrant, COLUMN_POINTS);
	grid_end_row(grid);
}

static void
write_standings(struct output *out, const struct report *report)
{
	const struct ranking *ranking = report->ranking;
	struct grid grid = {.out = out, .format = GRID_HTML};
	bool points = false;

	for (size_t i = 0; i < ranking->count; i++)
		points |= ranking->entrants[i].points != 0;
	output_text(out, "<section id=\"table\">\n<h2>Ranking</h2>\n");
	add_standing(&grid, NULL, points);
	for (size_t i = 0; i < ranking->count; i++)
		add_standing(&grid, &ranking->entrants[i], points);
	grid_finish(&grid);
	output_text(out,
	    "<p>The rate is the share of games won. A lead of 100 Elo means "
	    "being placed higher 64% of the time. A fault is a timeout, a "
	    "crash or an illegal move, and loses the game.");
	if (report->sense == POINTS_LOW || report->sense == POINTS_HIGH)
		output_printf(out, " %s points are better.",
		    report->sense == POINTS_LOW ? "Fewer" : "More");
	output_text(out, "</p>\n</section>\n");
}

/*
 * The plot's axis, in percent, with ticks from `low` to `high`.  The drawings
 * are measured in percentages too, so that the plot fits any width and its text
 * keeps its size.
 */
struct axis {
	int low, high, step;
	double mean; /* the win rate of the whole field */
};

/* Picks the finest round step that covers every interval with few ticks. */
static struct axis
axis_of(const struct ranking *ranking)
{
	static const int steps[] = {1, 2, 5, 10, 20};
	double low = 1, high = 0, played = 0, wins = 0;
	struct axis axis;

	for (size_t i = 0; i < ranking->count; i++) {
		const struct entrant *entrant = &ranking->entrants[i];

		low = fmin(low, entrant->interval.low);
		high = fmax(high, entrant->interval.high);
		played += entrant->sample.total.games;
		wins += entrant->sample.total.wins;
	}
	for (int i = 0; i < LENGTH(steps); i++) {
		int step = steps[i];

		axis = (struct axis){step * (int)floor(100 * low / step),
		    step * (int)ceil(100 * high / step), step,
		    100 * wins / played};
		if (axis.high - axis.low <= SPANS_MAX * step)
			break;
	}
	return axis;
}

static double
position(const struct axis *axis, double percent)
{
	return 100 * (percent - axis->low) / (axis->high - axis->low);
}

static void
write_axis(struct output *out, const struct axis *axis)
{
	output_text(out, "<span></span><svg aria-hidden=\"true\">");
	for (int tick = axis->low; tick <= axis->high; tick += axis->step)
		output_printf(out, "<text x=\"%.2f%%\" y=\"70%%\">%d%%</text>",
		    position(axis, tick), tick);
	output_text(out, "</svg>\n");
}

static void
write_upright(struct output *out, const char *class, double x)
{
	output_printf(out,
	    "<line class=\"%s\" x1=\"%.2f%%\" x2=\"%.2f%%\" y2=\"100%%\"/>",
	    class, x, x);
}

static void
write_bar(
    struct output *out, const struct axis *axis, const struct entrant *entrant)
{
	write_name(out, entrant);
	output_printf(out, "<svg role=\"img\"><title>%.1f%% (%s)</title>",
	    100 * entrant->interval.rate,
	    report_interval(entrant->interval).text);
	for (int tick = axis->low; tick <= axis->high; tick += axis->step)
		write_upright(out, "tick", position(axis, tick));
	write_upright(out, "mean", position(axis, axis->mean));
	output_printf(out,
	    "<line class=\"bar\" x1=\"%.2f%%\" x2=\"%.2f%%\" y1=\"50%%\" "
	    "y2=\"50%%\"/><circle cx=\"%.2f%%\" cy=\"50%%\" "
	    "r=\".24em\"/></svg>\n",
	    position(axis, 100 * entrant->interval.low),
	    position(axis, 100 * entrant->interval.high),
	    position(axis, 100 * entrant->interval.rate));
}

static void
write_plot(struct output *out, const struct ranking *ranking)
{
	struct axis axis = axis_of(ranking);

	output_text(out,
	    "<section id=\"plot\">\n<h2>Win rates</h2>\n<div "
	    "class=\"plot\">\n");
	write_axis(out, &axis);
	for (size_t i = 0; i < ranking->count; i++)
		write_bar(out, &axis, &ranking->entrants[i]);
	output_printf(out,
	    "</div>\n<p>Each dot is a win rate, and its bar is the 95%% "
	    "interval. Where two bars overlap much, luck may have set the "
	    "order. The dashed line is the average, %.1f%%.</p>\n</section>\n",
	    axis.mean);
}

/* Blue and orange can be told apart with any common colour blindness. */
static void
shade_score(struct grid *grid, struct head_to_head met)
{
	if (met.games == 0)
		grid_attributes(grid, "class=\"none\"");
	else
		grid_attributes(grid, "style=\"background: #%s%02x\"",
		    met.score > 0.5 ? "2b7fe0" : "e0701b",
		    (unsigned)(150 * pow(fabs(2 * met.score - 1), 0.7)));
}

static void
write_cross(struct output *out, const struct ranking *ranking, size_t count)
{
	const struct entrant *entrants = ranking->entrants;
	struct grid grid = {.out = out, .format = GRID_HTML};
	bool roomy = count <= ROOMY_NAMES_MAX;

	output_printf(out,
	    "<section id=\"cross\" class=\"grid%s\" style=\"--names: %zu\">\n"
	    "<h2>Head to head</h2>\n",
	    roomy ? "" : " dense", count);
	grid_figure(&grid, "name");
	for (size_t i = 0; i < count; i++)
		grid_text(&grid, entrants[i].name.text);
	grid_end_row(&grid);
	for (size_t i = 0; i < count; i++) {
		grid_text(&grid, entrants[i].name.text);
		for (size_t j = 0; j < count; j++) {
			struct head_to_head met = ranking_head_to_head(
			    ranking, &entrants[i], &entrants[j]);

			report_add_score(&grid, met, roomy ? 1 : 0);
			shade_score(&grid, met);
		}
		grid_end_row(&grid);
	}
	grid_finish(&grid);
	output_text(out,
	    "<p>How often each row was placed above each column, with its "
	    "wins, losses and ties. A tie counts half. Blue is ahead, and "
	    "orange is behind.</p>\n");
	if (count < ranking->count)
		output_printf(out,
		    "<p>These are the best %zu names. The option --cross "
		    "shows them all.</p>\n",
		    count);
	output_text(out, "</section>\n");
}

/* Without an entrant, the row is the whole field's. */
static void
add_seats(struct grid *grid, const struct ranking *ranking,
    const struct entrant *entrant)
{
	grid_text(grid, entrant != NULL ? entrant->name.text : "all names");
	for (int seat = 0; seat < ranking->seats; seat++) {
		const struct win_sample *sample =
		    ranking_in_seat(ranking, entrant, seat);

		if (sample == NULL) {
			grid_figure(grid, "-");
			grid_attributes(grid, "class=\"none\"");
			continue;
		}
		struct interval interval = sample_interval(sample);

		grid_figure(grid, "%.1f%% of %.0f", 100 * interval.rate,
		    sample->total.games);
		grid_note(grid, "%s", report_interval(interval).text);
	}
	grid_end_row(grid);
}

static void
write_seats(struct output *out, const struct ranking *ranking)
{
	struct grid grid = {.out = out, .format = GRID_HTML};

	output_text(
	    out, "<section id=\"seats\" class=\"grid\">\n<h2>By seat</h2>\n");
	grid_text(&grid, "name");
	for (int seat = 0; seat < ranking->seats; seat++)
		grid_figure(&grid, "seat %d", seat + 1);
	grid_end_row(&grid);
	for (size_t i = 0; i < ranking->count; i++)
		add_seats(&grid, ranking, &ranking->entrants[i]);
	add_seats(&grid, ranking, NULL);
	grid_finish(&grid);
	output_text(out,
	    "<p>The share of its games in each seat that a name won, with the "
	    "95% interval.</p>\n</section>\n");
}

static void
write_remarks(struct output *out, const struct report *report)
{
	struct output text;

	output_open(&text, OUTPUT_MEMORY);
	if (report->sprt != NULL)
		report_write_verdict(&text, report);
	page_lines(out, "p class=\"verdict\"", &text);
	report_write_warnings(&text, report);
	page_lines(out, "p class=\"warning\"", &text);
	output_close(&text);
}

void
report_write_html(struct output *out, const struct report *report)
{
	const struct ranking *ranking = report->ranking;
	bool whole = report->cross || ranking->count <= CROSS_NAMES_MAX;

	page_open(out,
	    &(struct page_head){.title = "Standings",
		.styles = {grid_style(), PAGE_FILE(style)}});
	output_printf(out,
	    "<h1>Standings</h1>\n<p>%zu player%s, %" PRIu64 " game%s</p>\n",
	    ranking->count, report_plural(ranking->count), ranking->games,
	    report_plural(ranking->games));
	if (ranking->count > 0)
		write_winner(out, report);
	write_remarks(out, report);
	if (ranking->count > 0) {
		output_text(out, "<main>\n");
		write_standings(out, report);
		write_plot(out, ranking);
		write_cross(
		    out, ranking, whole ? ranking->count : CROSS_NAMES_MAX);
		if (ranking->by_seat)
			write_seats(out, ranking);
		output_text(out, "</main>\n");
	}
	page_close(out);
}
