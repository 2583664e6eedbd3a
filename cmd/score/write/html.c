/* The HTML format is one page that needs no other file, and suits a phone. */
#include <errno.h>
#include <inttypes.h>

#include "score/write/chart.h"
#include "score/write/grid.h"
#include "score/write/page.h"
#include "score/write/words.h"
#include "score/write/writer.h"
#include "text/escape.h"

/* A phone has room for this many characters of names across a table. */
enum { PHONE_ROOM = 27 };

static const char style[] =
    "body { max-width: 38rem }\n"
    "section { margin-top: 2em; break-inside: avoid }\n"
    "h1 + section { margin-top: 0 }\n"
    "h2 small { font-weight: normal; white-space: nowrap }\n"
    ".game h2 + p { font-weight: bold }\n"
    "th, td { padding: .3em .25em; text-align: right;\n"
    "  border-bottom: 1px solid #8884 }\n"
    "thead th { border-bottom: 2px solid var(--accent) }\n"
    "th:first-child { text-align: left }\n"
    "tbody th { font-weight: normal }\n"
    "tfoot tr:first-child { font-weight: bold; background: var(--tint);\n"
    "  border-top: 2px solid var(--accent) }\n"
    ".game th:first-child { width: 1% }\n"
    ".game th + th { width: 15% }\n"
    "@media screen { .game th:first-child { position: sticky; left: 0 }\n"
    "  .game :is(thead, tbody) th:first-child { background: Canvas } }\n"
    ".standings tbody th { overflow-wrap: anywhere }\n"
    ".leads > * { font-weight: bold; background: var(--tint) }\n"
    "figure { margin: 1em 0 }\n"
    "figure > svg { display: block; max-width: 28rem }\n"
    "figcaption, ul { font-size: .85em }\n"
    "svg text { fill: currentColor; font-size: 12px }\n"
    "svg line { stroke: #8884 }\n"
    "polyline { fill: none; stroke-width: 2.5; stroke-linejoin: round }\n"
    "ul { list-style: none; padding: 0; margin: 0; display: flex;\n"
    "  flex-wrap: wrap; gap: .1em 1em }\n"
    "@media (max-width: 34rem) {\n"
    "  .game table { font-size: .9em }\n"
    "  .crowded thead th + th span { display: inline-block; text-align: left;\n"
    "    writing-mode: vertical-rl; rotate: 180deg; max-height: 10em;\n"
    "    line-height: 1.1; overflow-wrap: anywhere } }\n"
    "@media print { body { font-size: 10pt; max-width: none; padding: 0 }\n"
    "  .game { display: grid; grid-template-columns: 3fr 2fr; gap: 0 2em }\n"
    "  .game > :is(h2, p), .crowded > * { grid-column: 1 / -1 }\n"
    "  .crowded > figure { max-width: 18rem }\n"
    "  .wide { overflow: visible } }\n";

static void
write_cell(
    struct output *out, const struct score_grid *grid, int row, int column)
{
	output_text(out,
	    row == 0        ? "<th scope=\"col\"><span>" :
		column == 0 ? "<th scope=\"row\">" :
			      "<td>");
	escape_html(out, span_of(grid->cell(grid, row, column).text));
	output_text(out,
	    row == 0        ? "</span></th>" :
		column == 0 ? "</th>" :
			      "</td>");
}

static void
write_rows(struct output *out, const char *element,
    const struct score_grid *grid, int row, int end)
{
	if (row == end)
		return;
	output_printf(out, "<%s>\n", element);
	for (; row < end; row++) {
		output_text(out,
		    row > 0 && row <= grid->leaders ? "<tr class=\"leads\">" :
						      "<tr>");
		for (int column = 0; column < grid->columns; column++)
			write_cell(out, grid, row, column);
		output_text(out, "</tr>\n");
	}
	output_printf(out, "</%s>\n", element);
}

static void
write_grid(struct output *out, struct score_grid grid)
{
	output_text(out, "<div class=\"wide\"><table>\n");
	write_rows(out, "thead", &grid, 0, 1);
	write_rows(out, "tbody", &grid, 1, grid.foot);
	write_rows(out, "tfoot", &grid, grid.foot, grid.rows);
	output_text(out, "</table></div>\n");
}

/* The number tells apart the games of one date.  If it is 0, it is left out. */
static void
write_section(
    struct output *out, const struct scorecard *scores, int64_t number)
{
	output_printf(out, "<section class=\"game%s\">\n",
	    page_names_exceed(scores, PHONE_ROOM) ? " crowded" : "");
	page_write_lines(out, "<h2>", words_title, scores, "");
	if (number > 0)
		output_printf(
		    out, " <small>(game %" PRId64 ")</small>", number);
	output_text(out, "</h2>\n");
	page_write_lines(out, "<p>", words_summary, scores, "</p>\n");
	write_grid(out, grid_of_game(scores));
	if (scores->counted > 0)
		chart_write(out, scores);
	output_text(out, "</section>\n");
}

static void
write_game(struct writer *writer, const struct scorecard *scores)
{
	struct why unused;

	if (writer->games > 1)
		write_section(&writer->later, scores, writer->games);
	else if (!scorecard_copy(&writer->first, scores, &unused))
		writer->out->error = ENOMEM;
}

static void
write_places(struct output *out, const struct scorecard *scores)
{
	if (scores->counted == 0)
		return;
	output_printf(out,
	    "<section class=\"standings\">\n<h2>Standings%s</h2>\n",
	    scores->finished ? "" : " so far");
	write_grid(out, grid_of_places(scores));
	output_text(out, "</section>\n");
}

static void
write_standings(struct output *out, const struct league *league)
{
	struct output title;

	output_open(&title, OUTPUT_MEMORY);
	if (league->count == 0)
		output_text(out,
		    "<p>No game is finished, so there are no standings "
		    "yet.</p>\n");
	for (int i = 0; i < league->count; i = league_group_end(league, i)) {
		output_text(out, "<section class=\"standings\">\n<h2>");
		output_clear(&title);
		words_standings(&title, league, i);
		escape_html(out, output_held(&title));
		output_text(out, "</h2>\n<p>");
		words_ranking(out, league, i);
		output_text(out, "</p>\n");
		write_grid(out, grid_of_league(league, i));
		output_text(out, "</section>\n");
	}
	output_close(&title);
}

static void
write_start(struct writer *writer)
{
	output_open(&writer->later, OUTPUT_MEMORY);
}

static void
write_end(struct writer *writer)
{
	struct output *out = writer->out;

	if (out->error == 0)
		out->error = writer->later.error;
	if (out->error != 0)
		return;
	page_start(out, "Scores", style);
	if (writer->games == 1)
		write_places(out, &writer->first);
	else
		write_standings(out, &writer->league);
	if (writer->games > 0)
		write_section(out, &writer->first, writer->games > 1 ? 1 : 0);
	output_span(out, output_held(&writer->later));
	page_end(out);
}

const struct writer_format writer_html = {
    .name = "html",
    .has_standings = true,
    .start = write_start,
    .game = write_game,
    .end = write_end,
};
