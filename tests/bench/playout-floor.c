/*
 * A yardstick: about the least work that N games of Crazy Eights between two
 * random players can take.  It has one deck as a word of bits, no shuffle, no
 * house rules and no output, and is built for the machine that it runs on.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __BMI2__
#include <immintrin.h>
#endif

#include "cards/card.h"

struct table {
	uint64_t chance;
	cardset stock, buried, hands[2];
};

static inline int
roll(struct table *table, int sides)
{
	table->chance = table->chance * 0xd1342543de82ef95 + 1;
	return (int)((table->chance >> 32) * (uint64_t)sides >> 32);
}

static inline cardset
pick(struct table *table, cardset set)
{
	int skipped = roll(table, __builtin_popcountll(set));

#ifdef __BMI2__
	return _pdep_u64((cardset)1 << skipped, set);
#else
	while (skipped-- > 0)
		set &= set - 1;
	return set & -set;
#endif
}

static inline cardset
from_stock(struct table *table)
{
	if (table->stock == 0) {
		table->stock = table->buried;
		table->buried = 0;
	}
	cardset drawn = table->stock != 0 ? pick(table, table->stock) : 0;

	table->stock -= drawn;
	return drawn;
}

static int
winner(struct table *table)
{
	const cardset eights = set_of_rank(EIGHT);

	*table = (struct table){.chance = table->chance, .stock = WHOLE_DECK};
	for (int i = 0; i < 7; i++) {
		table->hands[0] += from_stock(table);
		table->hands[1] += from_stock(table);
	}
	cardset top = from_stock(table);
	int suit = card_suit(set_first(top));

	for (int seat = 0;; seat = !seat) {
		cardset *hand = &table->hands[seat];
		cardset fitting = eights | set_of_suit(suit) |
		    set_of_rank(card_rank(set_first(top)));
		int stuck = (*hand & fitting) == 0;

		if (stuck && ((*hand += from_stock(table)) & fitting) == 0)
			continue;
		cardset wild = *hand & eights, tame = (*hand & fitting) - wild;
		int tames = __builtin_popcountll(tame);
		int plays = tames + SUITS * __builtin_popcountll(wild);
		int move = roll(table, plays + stuck);

		if (move == plays)
			continue;
		table->buried += top;
		top = pick(table, move < tames ? tame : wild);
		suit = move < tames ? card_suit(set_first(top)) :
				      roll(table, SUITS);
		if ((*hand -= top) == 0)
			return seat;
	}
}

int
main(int argc, char *argv[])
{
	struct table table = {0};
	long second = 0;

	for (long n = argc > 1 ? strtol(argv[1], NULL, 10) : 1; n > 0; n--)
		second += winner(&table);
	printf("%ld\n", second);
}
