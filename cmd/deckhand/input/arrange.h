/* A person changes which cards go in which group of a proposed move. */
#ifndef DECKHAND_INPUT_ARRANGE_H
#define DECKHAND_INPUT_ARRANGE_H

#include "deckhand/draw/board.h"
#include "deckhand/input/key.h"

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

#endif
