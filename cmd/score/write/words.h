/* The sentences and tables that people read, on a terminal or a page. */
#ifndef SCORE_WRITE_WORDS_H
#define SCORE_WRITE_WORDS_H

#include "report/grid.h"
#include "score/league.h"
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

/* Writes who leads or has won.  It writes nothing until a round is counted. */
void words_leader(struct output *out, const struct scorecard *scores);

/* Writes the leader, any faults, and the unfinished or the next round. */
void words_summary(struct output *out, const struct scorecard *scores);

/* Writes the title of a group of standings. */
void words_standings(struct output *out, const struct standings_group *group);

/* These fill a grid with a game's rounds, and with a group of standings. */
void words_fill_rounds(struct grid *grid, const struct scorecard *scores);
void words_fill_standings(
    struct grid *grid, const struct standings_group *group);

/* These write such grids for a terminal. */
void terminal_write_rounds(struct output *out, const struct display *display,
    const struct scorecard *scores);
void terminal_write_standings(struct output *out, const struct display *display,
    const struct league *league);

#endif
