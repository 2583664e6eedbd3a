/* A grid holds scores in rows and columns, for the terminal or the page. */
#ifndef SCORE_WRITE_GRID_H
#define SCORE_WRITE_GRID_H

#include "score/league.h"

/* A grid makes each cell when it is asked for.  Row 0 has the headings. */
struct score_grid {
	int rows, columns;
	int foot;    /* the first row that sums up the others */
	int leaders; /* This many rows below the headings are in first place. */
	struct score_cell {
		char text[NAME_SIZE_MAX + 1];
	} (*cell)(const struct score_grid *grid, int row, int column);
	const void *subject;
};

/*
 * The first has a game's rounds.  The second has its players in order of place.
 * The third has the standings from index `first` that are of the same kind.
 */
struct score_grid grid_of_game(const struct scorecard *scores);
struct score_grid grid_of_places(const struct scorecard *scores);
struct score_grid grid_of_league(const struct league *league, int first);

#endif
