/*
 * The shuffles that a seed gives.  Every release must give the same ones:
 * deckhand-internals(7) defines them, and tests/golden/ pins them.
 */
#ifndef CARDS_SHUFFLE_H
#define CARDS_SHUFFLE_H

#include "cards/card.h"

/* Names one shuffle, so that none depends on those before it. */
struct shuffle_key {
	uint64_t seed, game;
	uint32_t round;
	uint32_t count; /* 0 for the deal, then the round's reshuffles */
};

/* Puts the cards in an order that is uniform over all orders. */
void shuffle(card *cards, int count, struct shuffle_key key);

#endif
