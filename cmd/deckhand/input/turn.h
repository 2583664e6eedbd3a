/*
 * A turn makes one legal move out of a person's keys.  It keeps its cursor and
 * its questions in a board and a bar, and draws nothing.
 */
#ifndef DECKHAND_INPUT_TURN_H
#define DECKHAND_INPUT_TURN_H

#include "deckhand/draw/board.h"
#include "deckhand/input/key.h"

/* In arrange.c, a person changes which cards go in which group of a move. */
struct arrangement {
	const struct scene *scene;
	const struct move *proposed;
	struct fan *fan;
	struct bar *bar;
	int groups;
	bool changed;

	/*
	 * These are the places in the fan of the cards that are in a group, in
	 * the order that they joined it.  A card's mark is its group's digit.
	 */
	int count, places[CARDS_MAX];
};

/* Shows the proposal.  The bar gets a button to agree, and one to go back. */
void arrange_open(struct arrangement *arrangement, const struct scene *scene,
    const struct move *proposed, struct fan *fan, struct bar *bar);

/* Returns false if the key has no use here. */
bool arrange_key(struct arrangement *arrangement, struct key key);

/* Gives the move if it is legal.  The bar says what it is, or what is wrong. */
bool arrange_read(struct arrangement *arrangement, struct kept_move *kept);

struct turn {
	struct kept_move chosen; /* This is the move, once there is one. */

	/* The rest is private. */
	const struct scene *scene;
	struct board *board;
	struct bar *bar;
	card fresh;
	const struct move
	    *advised; /* A hint has named this, unless it is NULL. */
	enum {
		STEP_PICK,   /* a card, or a move that names none */
		STEP_WHICH,  /* one of the moves of a card */
		STEP_SURE,   /* a yes, after a warning */
		STEP_ARRANGE /* the cards of a move that has groups */
	} step;
	const struct move *buttons[BUTTONS_MAX];
	struct arrangement arrangement;
};

/* The keys that serve throughout a game. */
extern const struct legend turn_legends[];

/*
 * Starts on a board whose scene asks its viewer.  The card that came `fresh` to
 * its hand may be NO_CARD.
 */
void turn_open(
    struct turn *turn, struct board *board, struct bar *bar, card fresh);

/* Takes a key, and returns true once a move is chosen. */
bool turn_key(struct turn *turn, struct key key);

/*
 * Puts the cursor on a listed move, so that Enter leads to it.  A question
 * about a card stays open, and this returns false if the move is no answer to
 * it.
 */
bool turn_advise(struct turn *turn, const struct move *move);

#endif
