/* The sentences and tables that people read, on a terminal or a page. */
#ifndef SCORE_WRITE_WORDS_H
#define SCORE_WRITE_WORDS_H

#include "report/grid.h"
#include "scores/league.h"
#include "term/display.h"

/* Returns the game's name, which a house rule may have changed. */
static inline const char *
words_game(const struct scorecard *scores)
{
	return scores->rules.title[0] != '\0' ? scores->rules.title :
						scores->game->title;
}

/* Writes the game's name, and then the title that the sheet gives it. */
void words_title(struct output *out, const struct scorecard *scores);

/*
 * Writes "Bob deals 9 cards each, and Cy plays first."  Any contract or target
 * follows on a line of its own.
 */
void words_deal(struct output *out, const struct scorecard *scores,
    const struct next_deal *deal);

/* Writes "Round 3 of 7", or "Round 3" if the number of rounds is open. */
void words_round(
    struct output *out, const struct scorecard *scores, int number);

/* Returns the heading for what the players are ranked by. */
static inline const char *
words_result(const struct scorecard *scores)
{
	return scorecard_uses_points(scores) ? "Total" : "Wins";
}

/* Writes who leads or has won.  It writes nothing until there are totals. */
void words_leader(struct output *out, const struct scorecard *scores);

/* Writes the leader, any faults, and the unfinished or the next round. */
void words_summary(struct output *out, const struct scorecard *scores);

/* Writes the title of a group of standings. */
void words_standings(struct output *out, const struct standings_group *group);

/* These fill a grid with a game's rounds, and with a group of standings. */
void words_fill_rounds(struct grid *grid, const struct scorecard *scores);
void words_fill_standings(
    struct grid *grid, const struct standings_group *group);

/* Starts a row of standings with the player's name, and marks a leader. */
void words_add_player(struct grid *grid, const struct standing *standing);

static inline struct grid
terminal_grid(struct output *out, const struct display *display)
{
	return (struct grid){
	    .out = out, .width = display->columns, .bold = display->colour};
}

/* These write such grids for a terminal. */
void terminal_write_rounds(struct output *out, const struct display *display,
    const struct scorecard *scores);
void terminal_write_standings(struct output *out, const struct display *display,
    const struct league *league);

/* stats.c shows a league that has a history. */

enum { STATS = 7 };

/* Programs know the figures by these names. */
extern const char *const stats_names[STATS];

/* Gives one of those figures, or an empty text if it is unknown. */
struct label stats_figure(const struct standings_group *group,
    const struct standing *standing, int index, int decimals);

/* These fill a grid with the figures, and with the head-to-head records. */
void stats_fill(struct grid *grid, const struct standings_group *group);
void stats_fill_meetings(
    struct grid *grid, const struct standings_group *group);
extern const char stats_meetings_caption[];

/* Writes a line for the dates, and for each sort of game that is left out. */
void stats_write_notes(struct output *out, const struct league *league);

void terminal_write_stats(struct output *out, const struct display *display,
    const struct league *league);

#endif
