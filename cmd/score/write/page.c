/* The HTML format is one page that needs no other file, and suits a phone. */
#include "score/write/page.h"

#include <inttypes.h>

#include "report/page.h"
#include "score/write/words.h"
#include "score/write/writer.h"
#include "text/escape.h"
#include "text/width.h"

/* A phone has room for this many characters of names across a table. */
enum { PHONE_ROOM = 27 };

static const unsigned char paper_style[] = {
#include "score/paper.css.inc"
};
static const unsigned char page_style[] = {
#include "score/page.css.inc"
};

void
score_page_open(struct output *out, const char *title, struct span style)
{
	page_open(out,
	    &(struct page_head){.title = title,
		.styles = {grid_style(), PAGE_FILE(paper_style), style}});
	page_element(out, "h1", span_of(title));
}

bool
score_names_exceed(const struct scorecard *scores, int room)
{
	enum { SCORE_WIDTH = 4 };

	for (int seat = 0; seat < scores->seats; seat++) {
		struct span rest = name_span(&scores->players[seat].name), word;
		int widest = SCORE_WIDTH;

		while (!span_empty(word = span_word(&rest)))
			if (text_width(word) > widest)
				widest = text_width(word);
		room -= widest;
	}
	return room < 0;
}

/* The chart fits a small phone, so that its labels are never shrunk. */
enum {
	ROUND_LABELS_MAX = 12,
	WIDTH = 336,
	HEIGHT = 220,
	LEFT = 36,
	RIGHT = 326,
	TOP = 10,
	BOTTOM = 198
};

struct chart {
	struct output *out;
	const struct scorecard *scores;
	int64_t lowest, highest; /* the totals at the bottom and the top */
};

static double
x_of(const struct chart *chart, int rounds)
{
	return (double)LEFT +
	    (double)(RIGHT - LEFT) * rounds / chart->scores->counted;
}

static double
y_of(const struct chart *chart, int64_t total)
{
	return (double)BOTTOM -
	    (BOTTOM - TOP) * (double)(total - chart->lowest) /
	    (double)(chart->highest - chart->lowest);
}

/*
 * Returns the smallest step that covers the range in `most_steps` steps, and is
 * 1, 2 or 5 times a power of ten.
 */
static int64_t
step_for(int64_t range, int most_steps)
{
	int64_t step = 1;

	for (int i = 0; step * most_steps < range; i++)
		step = i % 3 == 1 ? step / 2 * 5 : step * 2;
	return step;
}

static void
write_axes(struct chart *chart)
{
	const struct scorecard *scores = chart->scores;
	int64_t least = 0, most = 0;

	for (int seat = 0; seat < scores->seats; seat++)
		for (int round = 0; round < scores->counted; round++) {
			int64_t total = scorecard_uses_points(scores) ?
			    scorecard_entry(scores, round, seat)->total :
			    scores->totals[seat].wins;

			least = total < least ? total : least;
			most = total > most ? total : most;
		}
	most += most == least;
	int64_t step = step_for(most - least, 6);

	chart->lowest = (least - step + 1) / step * step;
	chart->highest = (most + step - 1) / step * step;
	for (int64_t total = chart->lowest; total <= chart->highest;
	     total += step) {
		double y = y_of(chart, total);

		output_printf(chart->out,
		    "<line x1=\"%d\" x2=\"%d\" y1=\"%.1f\" y2=\"%.1f\"/>"
		    "<text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%" PRId64
		    "</text>\n",
		    LEFT, RIGHT, y, y, LEFT - 5, y + 4, total);
	}
	int every = (int)step_for(scores->counted, ROUND_LABELS_MAX);

	for (int rounds = every; rounds <= scores->counted; rounds += every)
		output_printf(chart->out,
		    "<text x=\"%.1f\" y=\"%d\" "
		    "text-anchor=\"middle\">%d</text>\n",
		    x_of(chart, rounds), HEIGHT - 5,
		    scores->rounds[rounds - 1].number);
}

/* Lines differ in their dashes too, for the colour-blind and for print. */
static void
start_line(struct output *out, int seat)
{
	static const char *const colours[] = {"#2b83d6", "#e0620d", "#14a06f",
	    "#c95fa8", "#b8930a", "#8a8a8a", "#8a63e0"};
	static const char *const dashes[] = {"none", "8 3", "2 3", "10 3 2 3"};

	output_printf(out,
	    "<polyline stroke=\"%s\" stroke-dasharray=\"%s\" points=\"",
	    colours[seat % LENGTH(colours)], dashes[seat % LENGTH(dashes)]);
}

static void
write_line(const struct chart *chart, int seat)
{
	const struct scorecard *scores = chart->scores;
	int64_t wins = 0;

	start_line(chart->out, seat);
	output_printf(chart->out, "%d,%.4g", LEFT, y_of(chart, 0));
	for (int round = 0;
	     round < scores->counted && scorecard_plays(scores, round, seat);
	     round++) {
		wins += scores->rounds[round].out == seat;
		output_printf(chart->out, " %.1f,%.1f", x_of(chart, round + 1),
		    y_of(chart,
			scorecard_uses_points(scores) ?
			    scorecard_entry(scores, round, seat)->total :
			    wins));
	}
	output_text(chart->out, "\"/>\n");
}

static void
write_key(struct output *out, const struct scorecard *scores)
{
	output_text(out, "<ul>\n");
	for (int seat = 0; seat < scores->seats; seat++) {
		output_text(out,
		    "<li><svg width=\"30\" height=\"10\" "
		    "aria-hidden=\"true\">");
		start_line(out, seat);
		output_text(out, "0,5 30,5\"/></svg> ");
		escape_html(out, name_span(&scores->players[seat].name));
		output_text(out, "</li>\n");
	}
	output_text(out, "</ul>\n");
}

static void
write_chart(struct output *out, const struct scorecard *scores)
{
	const char *caption = !scorecard_uses_points(scores) ?
	    "Wins so far by round" :
	    scores->rules.scoring.highest_wins ?
	    "Running totals by round: highest is best" :
	    "Running totals by round: lowest is best";
	struct chart chart = {out, scores, 0, 0};

	output_printf(out,
	    "<figure>\n<figcaption>%s</figcaption>\n"
	    "<svg viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"%s\">\n",
	    caption, WIDTH, HEIGHT, caption);
	write_axes(&chart);
	for (int seat = 0; seat < scores->seats; seat++)
		write_line(&chart, seat);
	output_text(out, "</svg>\n");
	write_key(out, scores);
	output_text(out, "</figure>\n");
}

/* The number tells apart the games of one date.  If it is 0, it is left out. */
static void
write_section(
    struct output *out, const struct scorecard *scores, int64_t number)
{
	struct grid grid = {.out = out, .format = GRID_HTML};
	struct output text;

	output_printf(out, "<section class=\"game%s\">\n",
	    score_names_exceed(scores, PHONE_ROOM) ? " crowded" : "");
	output_open(&text, OUTPUT_MEMORY);
	words_title(&text, scores);
	if (number > 0)
		output_printf(&text, " (game %" PRId64 ")", number);
	page_lines(out, "h2", &text);
	words_summary(&text, scores);
	page_lines(out, "p", &text);
	output_close(&text);
	words_fill_rounds(&grid, scores);
	grid_finish(&grid);
	if (scores->counted > 0)
		write_chart(out, scores);
	output_text(out, "</section>\n");
}

static void
write_game(struct writer *writer, const struct scorecard *scores)
{
	if (writer->games > 1)
		write_section(&writer->later, scores, writer->games);
	else
		scorecard_copy(&writer->first, scores);
}

/* Writes one game's players in order.  Those without a place are left out. */
static void
write_places(struct output *out, const struct scorecard *scores)
{
	struct grid grid = {.out = out, .format = GRID_HTML};
	int places[PLAYERS_MAX], placed = 0;

	for (int seat = 0; seat < scores->seats; seat++) {
		places[seat] = league_place(scores, seat);
		placed += places[seat] > 0;
	}
	if (scores->counted == 0 || placed == 0)
		return;
	output_printf(out,
	    "<section class=\"standings\">\n<h2>Standings%s</h2>\n",
	    scores->finished ? "" : " so far");
	grid_headings(&grid, "Player|Place");
	grid_text(&grid, words_result(scores));
	grid_end_row(&grid);
	for (int place = 1; place <= scores->seats; place++)
		for (int seat = 0; seat < scores->seats; seat++) {
			if (places[seat] != place)
				continue;
			grid_text(&grid, scores->players[seat].name.text);
			if (place == 1)
				grid_attributes(&grid, "class=\"leads\"");
			grid_int(&grid, place);
			grid_int(&grid, scorecard_result(scores, seat));
			grid_end_row(&grid);
		}
	grid_finish(&grid);
	output_text(out, "</section>\n");
}

static void
write_standings(struct output *out, const struct league *league)
{
	struct grid grid = {.out = out, .format = GRID_HTML};
	struct output title;

	output_open(&title, OUTPUT_MEMORY);
	if (league->count == 0)
		output_text(out,
		    "<p>No game is finished, so there are no standings "
		    "yet.</p>\n");
	for (int i = 0; i < arrlen(league->groups); i++) {
		const struct standings_group *group = &league->groups[i];

		output_text(out, "<section class=\"standings\">\n");
		words_standings(&title, group);
		page_lines(out, "h2", &title);
		output_printf(out,
		    league->ranking == RANK_BY_WINS ?
			"<p>By most wins, then %s mean points.</p>\n" :
			"<p>By %s mean points, then most wins.</p>\n",
		    group->scoring.highest_wins ? "highest" : "lowest");
		words_fill_standings(&grid, group);
		grid_finish(&grid);
		output_text(out, "</section>\n");
	}
	output_close(&title);
}

static void
write_start(struct writer *writer, const struct scorecard *first)
{
	(void)first;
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
	score_page_open(out, "Scores", PAGE_FILE(page_style));
	if (writer->games == 1)
		write_places(out, &writer->first);
	else
		write_standings(out, &writer->league);
	if (writer->games > 0)
		write_section(out, &writer->first, writer->games > 1 ? 1 : 0);
	output_span(out, output_held(&writer->later));
	page_close(out);
}

const struct writer_format writer_html = {
    .name = "html",
    .has_standings = true,
    .start = write_start,
    .game = write_game,
    .end = write_end,
};
