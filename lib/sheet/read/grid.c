/* A sheet as a spreadsheet exports it. */
#include <inttypes.h>

#include "sheet/read/layout.h"
#include "sheet/read/scribe.h"
#include "sheet/spelling.h"

struct grid {
	struct source *source;
	struct scribe scribe;
	struct layout layout;
	int lanes[PLAYERS_MAX]; /* by seat */
	int sums; /* the lane that adds up each round, or NOWHERE */
};

/* How many cells are filled, and how many of those could be scores. */
struct contents {
	int filled, scores, dashes;
};

/* A figure in any style, as in $45 or 4.5E+01, but not a date or a time. */
static bool
is_figure(struct span cell)
{
	int digits = 0, letters = 0, dashes = 0, dots = 0;

	for (const char *at = cell.at; at < cell.end; at++) {
		if (*at == '/' || *at == ':')
			return false;
		digits += ascii_digit(*at);
		letters += ascii_letter(*at) || (*at & 0xc0) == 0xc0;
		dashes += *at == '-';
		dots += *at == '.';
	}
	return digits > 0 && letters < 2 && dashes < 2 && dots < 2;
}

static void
weigh(struct contents *contents, struct span cell)
{
	contents->filled += !span_empty(cell);
	contents->scores += entry_resembles(cell) || is_figure(cell);
	contents->dashes += spelling_among(cell, "-|--|---|");
}

/* Takes a cell, and makes its line the one that a message names. */
static struct span
visit(struct grid *g, int step, int lane)
{
	g->source->line = layout_line(&g->layout, step, lane);
	return layout_cell(&g->layout, step, lane);
}

static bool
skip_notes(struct grid *g, bool is_row, struct span heading)
{
	source_warn(g->source, g->source->line,
	    "the %s '%s' is taken as notes, and skipped",
	    is_row ? "row" : "column", quote(heading).text);
	return true;
}

/* The `game` and `rule` lines among the titles above a game. */
static bool
read_titles(struct grid *g, int row)
{
	const struct cells *cells = g->layout.cells;
	struct span game = span_of("");

	for (int i = g->layout.top - 1; i >= row; i--) {
		struct span cell = layout_first_cell(cells, i);
		struct line line = line_read(cell);
		struct span words = line.kind == LINE_GAME ? line.words : cell;
		const struct game *named = line_take_game(&words);

		if (named != NULL) {
			game = line.kind == LINE_GAME ? line.words :
							span_of(named->name);
			g->source->line = cells->row[i].line;
		}
	}
	if (!scribe_game(&g->scribe, game))
		return false;
	for (; row < g->layout.top; row++) {
		struct line line = line_read(layout_first_cell(cells, row));

		g->source->line = cells->row[row].line;
		if (line.kind == LINE_RULE &&
		    !scribe_rule(&g->scribe, line.words))
			return false;
	}
	return true;
}

static struct contents
lane_contents(const struct layout *layout, int lane)
{
	struct contents contents = {0};

	for (int step = layout->first_step; step < layout->step_end; step++)
		if (step != layout->names)
			weigh(&contents, layout_cell(layout, step, lane));
	return contents;
}

/* Whether a lane has two scores or more, so that every player should. */
static bool
is_under_way(const struct layout *layout)
{
	for (int lane = layout->first_lane; lane < layout->lane_end; lane++)
		if (lane != layout->rounds &&
		    lane_contents(layout, lane).scores > 1)
			return true;
	return false;
}

static bool
read_unnamed_lane(struct grid *g, int lane)
{
	const struct layout *layout = &g->layout;
	struct span note = span_of("");

	if (layout_counts_up(layout, lane, 0) ||
	    layout_counts_up(layout, lane, 1))
		return true;
	for (int step = layout->step_end - 1; step >= layout->first_step;
	     step--) {
		struct span cell = visit(g, step, lane);

		if (entry_resembles(cell))
			return why_bad(&g->source->why,
			    "'%s' is under no player's name: add the name, or "
			    "put quotes round a cell with commas",
			    quote(cell).text);
		if (!span_empty(cell) && layout_heading(cell) != HEADING_TOTAL)
			note = cell;
	}
	return span_empty(note) || skip_notes(g, layout->flipped, note);
}

static bool
read_lane(struct grid *g, int lane, bool needs_scores)
{
	const struct layout *layout = &g->layout;
	struct span name = visit(g, layout->names, lane), rest = name;
	struct contents contents = lane_contents(layout, lane);
	enum heading heading = layout_heading(name);

	if (span_empty(name))
		return read_unnamed_lane(g, lane);
	if (heading == HEADING_PLAYERS && !layout->flipped &&
	    contents.filled > 0)
		return why_bad(&g->source->why,
		    "this has a row for each player's round: a sheet has the "
		    "names across the top and a row for each round");
	if (spelling_among(spelling_letters(&rest), "total|totals|sum|") &&
	    span_empty(rest)) {
		g->sums = lane;
		return true;
	}
	if (heading != HEADING_OTHER ||
	    (contents.scores == 0 && (contents.filled > 0 || needs_scores)))
		return skip_notes(g, layout->flipped, name);
	if (!scribe_player(&g->scribe, name))
		return false;
	g->lanes[g->scribe.tally.seats - 1] = lane;
	return true;
}

static bool
read_players(struct grid *g)
{
	const struct layout *layout = &g->layout;

	g->sums = NOWHERE;
	if (!scribe_finish_rules(&g->scribe))
		return false;
	bool needs_scores =
	    tally_scored(&g->scribe.tally) && is_under_way(layout);

	for (int lane = layout->first_lane; lane < layout->lane_end; lane++)
		if (lane != layout->rounds && !read_lane(g, lane, needs_scores))
			return false;
	return scribe_seated(&g->scribe);
}

/* A spreadsheet's sum takes in a round that is unfinished, so either will do.
 */
static bool
total_agrees(const struct tally *tally, int seat, struct span cell)
{
	int64_t total = tally_result(tally, seat);
	int number;

	if (span_empty(cell))
		return true;
	if (!entry_read_number(cell, &number))
		return false;
	return number == total || number == tally->players[seat].total ||
	    (tally_begun(tally) &&
		number ==
		    total + tally_entry(tally, tally->counted, seat)->points);
}

/* The first seat whose cell is not its total, or NOBODY. */
static int
find_wrong_total(const struct grid *g, int step)
{
	for (int seat = 0; seat < g->scribe.tally.seats; seat++)
		if (!total_agrees(&g->scribe.tally, seat,
			layout_cell(&g->layout, step, g->lanes[seat])))
			return seat;
	return NOBODY;
}

static bool
check_totals(struct grid *g, int step)
{
	const struct tally *tally = &g->scribe.tally;
	int seat = find_wrong_total(g, step);

	return seat == NOBODY ||
	    why_bad(&g->source->why,
		"%s's total is given as '%s', but the rounds add up to "
		"%" PRId64,
		tally->players[seat].name.text,
		quote(visit(g, step, g->lanes[seat])).text,
		tally_result(tally, seat));
}

static bool
check_sum(struct grid *g, int step)
{
	const struct tally *tally = &g->scribe.tally;
	struct span cell = layout_cell(&g->layout, step, g->sums);
	int last = tally->round_count - 1, sum = 0, number;

	for (int seat = 0; seat < tally->seats; seat++)
		sum += tally_entry(tally, last, seat)->points;
	return span_empty(cell) ||
	    (entry_read_number(cell, &number) && number == sum) ||
	    why_bad(&g->source->why,
		"round %d's total is given as '%s', but it adds up to %d",
		tally->rounds[last].number, quote(visit(g, step, g->sums)).text,
		sum);
}

static bool
read_entries(struct grid *g, int step)
{
	const struct tally *tally = &g->scribe.tally;

	for (int seat = 0; seat < tally->seats; seat++) {
		struct span cell = visit(g, step, g->lanes[seat]);

		/* A dash is how a spreadsheet shows an empty place, too. */
		if (!tally_plays(tally, tally->round_count - 1, seat) &&
		    spelling_among(cell, "-|0|"))
			continue;
		if (!scribe_entry(&g->scribe,
			name_span(&tally->players[seat].name), cell))
			return false;
	}
	return scribe_count(&g->scribe) && check_sum(g, step);
}

static bool
is_marked_total(const struct grid *g, int step)
{
	const struct layout *layout = &g->layout;
	int end = layout->rounds > g->lanes[0] ? layout->rounds : g->lanes[0];

	for (int lane = layout->first_lane; lane < end; lane++)
		if (layout_heading(layout_cell(layout, step, lane)) ==
		    HEADING_TOTAL)
			return true;
	return layout_heading(layout_cell(layout, step, layout->rounds)) ==
	    HEADING_TOTAL;
}

/* Without numbers for the rounds, a second may happen to equal the first. */
static bool
holds_totals(const struct grid *g, int step, struct contents contents)
{
	const struct tally *tally = &g->scribe.tally;

	return contents.filled == tally->seats &&
	    tally->counted > (g->layout.rounds == NOWHERE) &&
	    find_wrong_total(g, step) == NOBODY;
}

static bool
read_step(struct grid *g, int step)
{
	const struct layout *layout = &g->layout;
	struct span label = visit(g, step, layout->rounds), first = label;
	struct contents contents = {0};
	int number;

	for (int seat = 0; seat < g->scribe.tally.seats; seat++) {
		struct span cell = layout_cell(layout, step, g->lanes[seat]);

		weigh(&contents, cell);
		first = span_empty(first) ? cell : first;
	}
	if (contents.filled == 0)
		return true;
	if (line_read_round(label, true, &number))
		return scribe_round(&g->scribe, number, false) &&
		    read_entries(g, step);
	if (is_marked_total(g, step))
		return check_totals(g, step);
	if (layout_heading(label) != HEADING_OTHER ||
	    (contents.scores == 0 &&
		(contents.filled == 1 || !span_empty(label))))
		return skip_notes(g, !layout->flipped, first);
	if (holds_totals(g, step, contents) ||
	    (contents.dashes == contents.filled && contents.filled > 1))
		return true;
	if (layout->rounds == NOWHERE)
		return scribe_next_round(&g->scribe) && read_entries(g, step);
	if (span_empty(label))
		return why_bad(&g->source->why,
		    "these scores have no round, and are not the totals: "
		    "number "
		    "the round");
	return why_bad(&g->source->why,
	    "'%s' is not a round: write its number, or Total",
	    quote(label).text);
}

static bool
read_game(struct grid *g, int row)
{
	const struct layout *layout = &g->layout;

	if (!read_titles(g, row) || !read_players(g))
		return false;
	for (int step = layout->first_step; step < layout->step_end; step++)
		if (step != layout->names && !read_step(g, step))
			return false;
	return true;
}

/* Only a footer may follow the last game. */
static bool
check_rest(struct source *source, const struct cells *cells, int row)
{
	for (int i = row; i < cells->rows; i++)
		if (row == 0 ||
		    entry_resembles(
			cells_at(cells, i, cells->row[i].count - 1))) {
			source->line = cells->row[i].line;
			return why_bad(&source->why,
			    "found no heading for the scores: start with a row "
			    "such as Round,Ann,Bob");
		}
	return true;
}

bool
source_read_grid(struct source *source)
{
	struct grid g = {.source = source};
	struct cells cells;
	bool ok = cells_read(&cells, source);
	int row = 0;

	scribe_open(&g.scribe, source);
	for (; ok && layout_find(&g.layout, &cells, row); row = g.layout.bottom)
		ok = read_game(&g, row);
	ok = ok && check_rest(source, &cells, row) && scribe_finish(&g.scribe);
	scribe_close(&g.scribe);
	cells_free(&cells);
	return ok;
}
