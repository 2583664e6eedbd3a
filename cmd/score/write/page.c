/* The HTML format is one page that needs no other file, and suits a phone. */
#include "score/write/page.h"

#include <inttypes.h>
#include <sys/param.h>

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
	int steps;               /* The chart is so many steps wide. */
	int64_t lowest, highest; /* the totals at the bottom and the top */
};

static double
x_of(const struct chart *chart, int step)
{
	return (double)LEFT + (double)(RIGHT - LEFT) * step / chart->steps;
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

/* Opens the figure, and draws a scale that takes in the range. */
static void
start_chart(
    struct chart *chart, const char *caption, int64_t least, int64_t most)
{
	output_printf(chart->out,
	    "<figure>\n<figcaption>%s</figcaption>\n"
	    "<svg viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"%s\">\n",
	    caption, WIDTH, HEIGHT, caption);
	most += most == least;
	int64_t step = step_for(most - least, 6);

	chart->lowest = (least - (least < 0 ? step - 1 : 0)) / step * step;
	chart->highest = (most + (most > 0 ? step - 1 : 0)) / step * step;
	for (int64_t total = chart->lowest; total <= chart->highest;
	     total += step) {
		double y = y_of(chart, total);

		output_printf(chart->out,
		    "<line x1=\"%d\" x2=\"%d\" y1=\"%.1f\" y2=\"%.1f\"/>"
		    "<text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%" PRId64
		    "</text>\n",
		    LEFT, RIGHT, y, y, LEFT - 5, y + 4, total);
	}
}

static void
write_axes(
    struct chart *chart, const struct scorecard *scores, const char *caption)
{
	int64_t least = 0, most = 0;

	for (int seat = 0; seat < scores->seats; seat++)
		for (int round = 0; round < scores->counted; round++) {
			int64_t total = scorecard_uses_points(scores) ?
			    scorecard_entry(scores, round, seat)->total :
			    scores->totals[seat].wins;

			least = total < least ? total : least;
			most = total > most ? total : most;
		}
	start_chart(chart, caption, least, most);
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
write_line(const struct chart *chart, const struct scorecard *scores, int seat)
{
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
write_key(struct output *out, int line, const struct name *name)
{
	output_text(
	    out, "<li><svg width=\"30\" height=\"10\" aria-hidden=\"true\">");
	start_line(out, line);
	output_text(out, "0,5 30,5\"/></svg> ");
	escape_html(out, name_span(name));
	output_text(out, "</li>\n");
}

static void
write_chart(struct output *out, const struct scorecard *scores)
{
	const char *caption = !scorecard_uses_points(scores) ?
	    "Wins so far by round" :
	    scores->rules.scoring.highest_wins ?
	    "Running totals by round: highest is best" :
	    "Running totals by round: lowest is best";
	struct chart chart = {out, scores->counted, 0, 0};

	write_axes(&chart, scores, caption);
	for (int seat = 0; seat < scores->seats; seat++)
		write_line(&chart, scores, seat);
	output_text(out, "</svg>\n<ul>\n");
	for (int seat = 0; seat < scores->seats; seat++)
		write_key(out, seat, &scores->players[seat].name);
	output_text(out, "</ul>\n</figure>\n");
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
	if (!scorecard_has_totals(scores) || placed == 0)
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

/* A player's form is a running mean, and has a point for each outing. */
struct form {
	int step;
	int64_t sum, mean; /* The sum is of all the outings so far. */
};

/* Fills in each player's form, by `joined`, and returns the last step. */
static int
find_forms(const struct standings_group *group, int window, struct form **forms)
{
	const struct outing *all = group->outings;
	int step = 0;

	for (int i = 0; i < arrlen(all); i++) {
		struct form **own = &forms[all[i].joined];
		int before = (int)arrlen(*own);
		int64_t sum = (before > 0 ? arrlast(*own).sum : 0) +
		    (group->scoring.by_points ? all[i].total :
						INT64_C(100) * all[i].won);
		int64_t dropped =
		    before < window ? 0 : (*own)[before - window].sum;

		step += i > 0 &&
		    (all[i].game != all[i - 1].game ||
			all[i].round != all[i - 1].round);
		arrput(*own,
		    ((struct form){
			step, sum, (sum - dropped) / MIN(before + 1, window)}));
	}
	return step;
}

/* The mean takes in more games as the years go by, or it would be a blur. */
static void
write_form(struct output *out, const struct league *league,
    const struct standings_group *group)
{
	const struct standing *all = group->standings;
	struct form *forms[LEAGUE_MAX] = {0};
	struct chart chart = {.out = out};
	int64_t least = INT64_MAX, most = INT64_MIN;
	struct why caption;
	int window = 3;

	for (int i = 0; i < arrlen(all); i++)
		window = MAX(window, (int)(all[i].games / 10));
	chart.steps = find_forms(group, window, forms);
	for (int who = 0; who < LEAGUE_MAX; who++)
		for (int i = 0; i < arrlen(forms[who]); i++) {
			least = MIN(least, forms[who][i].mean);
			most = MAX(most, forms[who][i].mean);
		}
	why_set(&caption, NULL, "Form: %s the last %d games. %s is best.",
	    group->scoring.by_points ? "mean total in" : "per cent won of",
	    window,
	    group->scoring.by_points && !group->scoring.highest_wins ?
		"Lowest" :
		"Highest");
	chart.steps = MAX(chart.steps, 1);
	start_chart(&chart, caption.text, least, most);
	for (int end = 0; end <= 1; end++) {
		int day = league
			      ->games[(end ? arrlast(group->outings) :
					     *group->outings)
					  .game]
			      .day;

		output_printf(out,
		    "<text x=\"%d\" y=\"%d\" text-anchor=\"%s\">%s</text>\n",
		    end ? RIGHT : LEFT, HEIGHT - 5, end ? "end" : "start",
		    day != NO_DAY ? date_text(day).text :
			end       ? "last game" :
				    "first game");
	}
	for (int i = 0; i < arrlen(all); i++) {
		struct form *own = forms[all[i].joined];

		start_line(out, i);
		/* The first point comes twice, so that one game shows as a dot.
		 */
		for (int at = -1; at < arrlen(own); at++)
			output_printf(out, " %.1f,%.1f",
			    x_of(&chart, own[MAX(at, 0)].step),
			    y_of(&chart, own[MAX(at, 0)].mean));
		output_printf(
		    out, "\"%s/>\n", arrlen(own) == 1 ? " class=\"dot\"" : "");
		arrfree(own);
	}
	output_text(out, "</svg>\n<ul>\n");
	for (int i = 0; i < arrlen(all); i++)
		write_key(out, i, &all[i].person->name);
	output_text(out, "</ul>\n</figure>\n");
}

static void
write_stats(struct writer *writer)
{
	const struct league *league = &writer->league;
	struct output *out = writer->out, text;
	struct grid grid = {.out = out, .format = GRID_HTML};

	output_open(&text, OUTPUT_MEMORY);
	score_page_open(out, "History", PAGE_FILE(page_style));
	stats_write_notes(&text, league);
	page_lines(out, "p", &text);
	for (int i = 0; i < arrlen(league->groups); i++) {
		const struct standings_group *group = &league->groups[i];

		output_text(out, "<section class=\"stats\">\n");
		words_standings(&text, group);
		page_lines(out, "h2", &text);
		stats_fill(&grid, group);
		grid_finish(&grid);
		write_form(out, league, group);
		page_element(out, "p", span_of(stats_meetings_caption));
		stats_fill_meetings(&grid, group);
		grid_finish(&grid);
		output_text(out, "</section>\n");
	}
	output_close(&text);
	page_close(out);
}

const struct writer_format writer_html = {
    .name = "html",
    .has_standings = true,
    .start = write_start,
    .game = write_game,
    .end = write_end,
    .stats = write_stats,
};
