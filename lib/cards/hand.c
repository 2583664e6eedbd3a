#include "cards/hand.h"

struct hand
hand_with_jokers(struct hand hand, int jokers)
{
	static const struct {
		int layer, suit;
	} places[DECKS_MAX * DECK_JOKERS_MAX] = {{0, SPADES}, {1, SPADES},
	    {2, SPADES}, {3, SPADES}, {3, CLUBS}, {3, DIAMONDS}, {3, HEARTS},
	    {2, CLUBS}};

	for (int i = 0; i < DECKS_MAX; i++)
		hand.layer[i] &= ~set_of_rank(JOKER);
	for (int i = 0; i < jokers && i < DECKS_MAX * DECK_JOKERS_MAX; i++)
		hand.layer[places[i].layer] |=
		    set_of(card_of(JOKER, places[i].suit));
	return hand;
}

void
hand_remove_all(struct hand *hand, const struct hand *cards)
{
	for (int i = 0; i < DECKS_MAX && (i < 2 || cards->layer[i] != 0); i++)
		hand_remove_set(hand, cards->layer[i] & WHOLE_DECK);
	if (hand_has(cards, JOKER_CARD))
		*hand = hand_with_jokers(*hand,
		    hand_copies(hand, JOKER_CARD) -
			hand_copies(cards, JOKER_CARD));
}

struct hand
hand_of(const card *cards, int count)
{
	struct hand hand = {{0}};
	int jokers = 0;

	for (int i = 0; i < count; i++) {
		hand_add_set(&hand, set_of(cards[i]));
		jokers += cards[i] == JOKER_CARD;
	}
	return jokers > DECKS_MAX ? hand_with_jokers(hand, jokers) : hand;
}

int
hand_list(const struct hand *hand, card cards[CARDS_MAX])
{
	int count = 0;
	card c;

	FOR_EACH_CARD (c, hand->layer[0]) {
		cards[count++] = c;
		for (int i = 1; i < DECKS_MAX && hand->layer[i] >> c & 1; i++)
			cards[count++] = c;
	}
	if (hand_overflows(hand, JOKER_CARD))
		for (int i = DECKS_MAX; i < hand_copies(hand, JOKER_CARD); i++)
			cards[count++] = JOKER_CARD;
	return count;
}

int
hand_points(const struct hand *hand, const int points[RANKS_AND_JOKER])
{
	int total = 0;
	card c;

	for (int i = 0; i < DECKS_MAX; i++)
		FOR_EACH_CARD (c, hand->layer[i])
			total += points[card_rank(c)];
	return total;
}
