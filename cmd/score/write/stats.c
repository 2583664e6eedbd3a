/* These are the figures of --stats, for people and for programs. */
#include <stdio.h>

#include "score/write/words.h"

const char *const stats_names[STATS] = {
    "games", "wins", "mean", "streak", "best", "worst", "outs"};

struct label
stats_figure(const struct standings_group *group,
    const struct standing *standing, int index, int decimals)
{
	bool points = group->scoring.by_points;
	const struct {
		bool known;
		double value;
	} figures[STATS] = {{true, (double)standing->games},
	    {true, (double)standing->wins}, {points, standing_mean(standing)},
	    {!standing->tallied, standing->streak},
	    {points, (double)standing->best},
	    {points && standing->has_rounds, standing->worst},
	    {standing->has_rounds, (double)standing->outs}};
	struct label label = {""};

	if (figures[index].known)
		snprintf(label.text, sizeof(label.text), "%.*f",
		    strcmp(stats_names[index], "mean") == 0 ? decimals : 0,
		    figures[index].value);
	return label;
}

void
stats_fill(struct grid *grid, const struct standings_group *group)
{
	grid_headings(grid, "Player|Games|Wins|Mean|Streak|Best|Worst|Outs");
	grid_end_row(grid);
	for (int i = 0; i < arrlen(group->standings); i++) {
		const struct standing *standing = &group->standings[i];

		words_add_player(grid, standing);
		for (int index = 0; index < STATS; index++) {
			struct label cell =
			    stats_figure(group, standing, index, 1);

			grid_figure(grid, "%s", *cell.text ? cell.text : "-");
		}
		grid_end_row(grid);
	}
}

void
stats_fill_meetings(struct grid *grid, const struct standings_group *group)
{
	const struct standing *all = group->standings;

	grid_text(grid, "Player");
	for (int i = 0; i < arrlen(all); i++)
		grid_text(grid, all[i].person->name.text);
	grid_end_row(grid);
	for (int i = 0; i < arrlen(all); i++) {
		grid_text(grid, all[i].person->name.text);
		for (int other = 0; other < arrlen(all); other++) {
			struct meetings own =
			    standing_meetings(&all[i], &all[other]);
			int behind =
			    standing_meetings(&all[other], &all[i]).ahead;

			if (own.games == 0)
				grid_figure(grid, ".");
			else
				grid_figure(grid, "%d-%d", own.ahead, behind);
		}
		grid_end_row(grid);
	}
}

const char stats_meetings_caption[] =
    "Head to head: games ahead of, and behind, the player at the top.";

static void
write_count(struct output *out, int count, const char *one, const char *more)
{
	if (count > 0)
		output_printf(out, "%d %s.\n", count, count == 1 ? one : more);
}

void
stats_write_notes(struct output *out, const struct league *league)
{
	if (league->count == 0)
		output_text(out, "No game is finished.\n");
	if (league->first_day != league->last_day)
		output_printf(out, "The dates run from %s to %s.\n",
		    date_text(league->first_day).text,
		    date_text(league->last_day).text);
	write_count(out, league->first_day != NO_DAY ? league->undated : 0,
	    "game has no date, and follows the one before it",
	    "games have no date, and each follows the one before it");
	write_count(out, league->without_rounds,
	    "game has only totals, and is not in Worst or Outs",
	    "games have only totals, and are not in Worst or Outs");
	write_count(out, league->unfinished, "game was left out as unfinished",
	    "games were left out as unfinished");
}

void
terminal_write_stats(struct output *out, const struct display *display,
    const struct league *league)
{
	struct grid grid = terminal_grid(out, display);
	struct output notes;

	output_open(&notes, OUTPUT_MEMORY);
	stats_write_notes(&notes, league);
	for (int i = 0; i < arrlen(league->groups); i++) {
		output_text(out, i > 0 ? "\n" : "");
		words_standings(out, &league->groups[i]);
		output_text(out, "\n\n");
		stats_fill(&grid, &league->groups[i]);
		grid_finish(&grid);
		output_char(out, '\n');
		display_wrap(out, display, span_of(stats_meetings_caption), 0);
		output_text(out, "\n\n");
		stats_fill_meetings(&grid, &league->groups[i]);
		grid_finish(&grid);
	}
	if (league->count > 0 && !span_empty(output_held(&notes)))
		output_char(out, '\n');
	display_wrap(out, display, output_held(&notes), 0);
	output_close(&notes);
}
