/*
 * A board is a scene as the screen has it: with one hand fanned out, a cursor,
 * and a panel.
 */
#ifndef DECKHAND_DRAW_BOARD_H
#define DECKHAND_DRAW_BOARD_H

#include "deckhand/draw/bar.h"
#include "scene/narrator.h"

struct board {
	struct scene scene;
	struct label corner; /* This ends the title. */

	int seat; /* This seat's hand is fanned out, unless it is NOBODY. */
	struct fan fan;

	/* If this is not empty, it takes the place of the last moves. */
	char panel[1024];

	/* The move under the cursor uses these. */
	bool lit_stock, lit_pile;
	int lit_row;
};

/* Readies a board for the scene that the caller has put in it. */
void board_open(struct board *board, int seat, bool by_rank);

/* These draw the parts that several screens have. */

/* Draws the game's title, with the round and its goal. */
void draw_heading(struct canvas *canvas, const struct board *board);

/* Tells the round's moves, with a line for each seat's turn. */
void draw_moves(struct pen *pen, const struct scene *scene);

/* Does the same, with the last lines only if the pen's box is too small. */
void draw_last_moves(struct pen pen, const struct scene *scene);

/* Draws every row in full, with a line or more for each seat's. */
void draw_rows_in_full(struct pen *pen, const struct board *board);

/* Draws the rows in the pen's box, in the fullest form that fits. */
void draw_rows(struct pen pen, const struct board *board);

/* These draw a whole screen on a blank canvas that is large enough. */

void draw_table(struct canvas *canvas, const struct board *board);

/* What lies between the title and the bar of a screen that scrolls. */
struct page {
	enum { PAGE_TEXT, PAGE_MOVES, PAGE_ROWS, PAGE_ROUND } kind;
	const struct board *board;
	struct span text; /* A round's page has this below its outcome. */
	int scroll;       /* Drawing brings this within the page's lines. */
};

void draw_page(struct canvas *canvas, struct page *page);

#endif
