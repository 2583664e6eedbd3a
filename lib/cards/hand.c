#include "cards/hand.h"

struct hand
hand_of(const card *cards, int count)
{
	struct hand hand = {{0}};

	for (int i = 0; i < count; i++)
		hand_add(&hand, cards[i]);
	return hand;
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
	return count;
}

int
hand_points(const struct hand *hand, const int points[RANKS])
{
	int total = 0;
	card c;

	for (int i = 0; i < DECKS_MAX; i++)
		FOR_EACH_CARD (c, hand->layer[i])
			total += points[card_rank(c)];
	return total;
}
