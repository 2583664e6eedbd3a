/* A hand is a multiset: its cards have no order, and may repeat. */
#ifndef CARDS_HAND_H
#define CARDS_HAND_H

#include "cards/card.h"

/*
 * layer[N] has the cards held more than N times, so layer[0] has them all.
 * There can be twice as many jokers as layers.  The rest are kept in the last
 * two layers, as jokers of the suits that no card has.
 */
struct hand {
	cardset layer[DECKS_MAX];
};

static inline bool
hand_has(const struct hand *hand, card c)
{
	return hand->layer[0] >> c & 1;
}

static inline bool
hand_empty(const struct hand *hand)
{
	return hand->layer[0] == 0;
}

/*
 * Counts the hand's cards that are in the set, with their copies.  Whether it
 * has a second layer is too hard to predict for a branch to pay.
 */
static inline int
hand_count(const struct hand *hand, cardset set)
{
	int count =
	    set_size(hand->layer[0] & set) + set_size(hand->layer[1] & set);

	for (int i = 2; i < DECKS_MAX && hand->layer[i] != 0; i++)
		count += set_size(hand->layer[i] & set);
	return count;
}

static inline int
hand_size(const struct hand *hand)
{
	return hand_count(hand, ~(cardset)0);
}

static inline int
hand_copies(const struct hand *hand, card c)
{
	if (c == JOKER_CARD)
		return hand_count(hand, set_of_rank(JOKER));
	return (int)((hand->layer[0] >> c & 1) + (hand->layer[1] >> c & 1) +
	    (hand->layer[2] >> c & 1) + (hand->layer[3] >> c & 1));
}

/* Gives the same hand with that many jokers, or as many as there can be. */
struct hand hand_with_jokers(struct hand hand, int jokers);

/* Says whether the card is a joker, and the hand has one in every layer. */
static inline bool
hand_overflows(const struct hand *hand, card c)
{
	return __builtin_expect(
	    c == JOKER_CARD && hand->layer[DECKS_MAX - 1] >> JOKER_CARD & 1, 0);
}

/*
 * This adds one copy of each card in the set, and the next removes one.  A copy
 * beyond DECKS_MAX is lost, so jokers go through hand_add() and hand_remove().
 */
static inline void
hand_add_set(struct hand *hand, cardset set)
{
	hand->layer[3] |= hand->layer[2] & set;
	hand->layer[2] |= hand->layer[1] & set;
	hand->layer[1] |= hand->layer[0] & set;
	hand->layer[0] |= set;
}

static inline void
hand_remove_set(struct hand *hand, cardset set)
{
	hand->layer[0] &= ~set | hand->layer[1];
	hand->layer[1] &= ~set | hand->layer[2];
	hand->layer[2] &= ~set | hand->layer[3];
	hand->layer[3] &= ~set;
}

static inline void
hand_add(struct hand *hand, card c)
{
	if (hand_overflows(hand, c))
		*hand = hand_with_jokers(*hand, hand_copies(hand, c) + 1);
	else
		hand_add_set(hand, set_of(c));
}

static inline void
hand_remove(struct hand *hand, card c)
{
	if (hand_overflows(hand, c))
		*hand = hand_with_jokers(*hand, hand_copies(hand, c) - 1);
	else
		hand_remove_set(hand, set_of(c));
}

/* Removes as many of the cards as the hand holds. */
void hand_remove_all(struct hand *hand, const struct hand *cards);

/* Makes a hand of these cards, which must all have suits. */
struct hand hand_of(const card *cards, int count);

/* Lists the cards in hand order, and returns how many. */
int hand_list(const struct hand *hand, card cards[CARDS_MAX]);

int hand_points(const struct hand *hand, const int points[RANKS_AND_JOKER]);

#endif
