/* A meld on the table: what it is, what it takes, and how it changes. */
#ifndef MELDS_MELD_H
#define MELDS_MELD_H

#include "cards/card.h"
#include "text/output.h"

enum {
	TRIP_MIN = 3,
	RUN_MIN = 4,
	RUN_MAX = 13,
	CONTRACT_MELDS_MAX = 4,
	RUN_RANKS = ACE + 1, /* only the ranks up to the ace have places */
	RANK_CARDS_MAX = SUITS * DECKS_MAX,
	WILD_RANKS_MAX = 2,
	WILDS_MAX = WILD_RANKS_MAX * RANK_CARDS_MAX,
	MELD_CARDS_MAX = RANK_CARDS_MAX + WILDS_MAX,
	WILDS_HALF = -1 /* a limit: up to half of a meld may be wild */
};

/* All that melds depend on.  A card that is not wild is called a natural. */
struct meld_rules {
	cardset wilds;  /* whole ranks, from none to WILD_RANKS_MAX */
	int wild_limit; /* for each meld: a number, WILDS_HALF, or NO_LIMIT */
	bool ace_low;   /* an ace may start a run, as well as end one */
	bool apart;     /* two runs of a lay-down may not join end to end */
	int points[RANKS_AND_JOKER];
};

enum meld_kind { TRIP, RUN };

/* A card's place in a run is its rank + 1.  Only an ace has two places. */
enum { PLACE_LOW_ACE, PLACE_DEUCE, PLACE_HIGH_ACE = ACE + 1 };

enum end { END_NONE, END_LOW, END_HIGH };

/* A run's cards go from low to high, and a trip has its wild cards last. */
struct meld {
	uint8_t kind, size;
	uint8_t seat;        /* its owner, which is the caller's to set */
	uint8_t rank;        /* of a trip */
	uint8_t suit, low;   /* of a run, and the place of its first card */
	uint16_t wild_ranks; /* bit N is set if rank N is wild */
	card cards[MELD_CARDS_MAX];
};

/* The melds that a player puts down at once. */
struct laydown {
	int count;
	struct meld melds[CONTRACT_MELDS_MAX];
};

static inline int
highest_bit(unsigned bits)
{
	return 31 - __builtin_clz(bits);
}

/* Returns every card of the ranks whose bits are set. */
static inline cardset
set_of_ranks(unsigned ranks)
{
	return set_of_rank(0) * ranks;
}

/* Returns the wild ranks, as bits. */
static inline unsigned
wild_ranks(const struct meld_rules *rules)
{
	return set_ranks(rules->wilds, CLUBS);
}

/* Returns the ranks that a trip can have naturals of, as bits. */
static inline unsigned
natural_ranks(const struct meld_rules *rules)
{
	return ((1U << RUN_RANKS) - 1) & ~wild_ranks(rules);
}

/* A trip of wild cards alone has this rank, unless it names another. */
static inline int
highest_natural_rank(const struct meld_rules *rules)
{
	return highest_bit(natural_ranks(rules));
}

/* The card may be a rank alone. */
static inline bool
card_is_wild(card c, const struct meld_rules *rules)
{
	return wild_ranks(rules) >> card_rank(c) & 1;
}

/* Returns a meld that has no cards yet.  Every meld starts here. */
static inline struct meld
meld_empty(enum meld_kind kind, const struct meld_rules *rules)
{
	return (struct meld){
	    .kind = (uint8_t)kind, .wild_ranks = (uint16_t)wild_ranks(rules)};
}

static inline int
place_rank(int place)
{
	return place == PLACE_LOW_ACE ? ACE : place - 1;
}

static inline int
place_lowest(const struct meld_rules *rules)
{
	return rules->ace_low ? PLACE_LOW_ACE : PLACE_DEUCE;
}

/* Returns what the card at that index stands for: in a trip, a rank alone. */
static inline card
meld_stands_for(const struct meld *meld, int index)
{
	return meld->kind == TRIP ?
	    card_of(meld->rank, NO_SUIT) :
	    card_of(place_rank(meld->low + index), meld->suit);
}

/* Returns the most wild cards that a meld of that size may go down with. */
static inline int
meld_wild_limit(const struct meld_rules *rules, int size)
{
	return rules->wild_limit == WILDS_HALF ? size / 2 : rules->wild_limit;
}

/* Says whether two runs have one suit, and join end to end. */
static inline bool
runs_touch(const struct meld *a, const struct meld *b)
{
	return a->suit == b->suit &&
	    (a->low + a->size == b->low || b->low + b->size == a->low);
}

/* Returns what messages call a wild card: "deuce", "joker" or "wild card". */
const char *wild_word(const struct meld_rules *rules);

/* Counts the meld's wild cards. */
int meld_wilds(const struct meld *meld);

/* Returns the card that extends a run at that end, or NO_CARD if none does. */
card meld_next(
    const struct meld *meld, enum end end, const struct meld_rules *rules);

/* Returns the cards that can be added, wild ones included. */
cardset meld_takes(const struct meld *meld, const struct meld_rules *rules);

/*
 * Says whether a move that adds the card must name an end of the run.  It must
 * for a wild card, and for an ace that fits both ends.
 */
bool meld_needs_end(
    const struct meld *meld, card c, const struct meld_rules *rules);

/* Returns the naturals that could be swapped for the meld's wild cards. */
cardset meld_swaps(const struct meld *meld);

/* Adds a card that the meld takes.  For a run, the end must be named. */
void meld_add(struct meld *meld, card c, enum end end);

/* Puts one of meld_swaps() in, and returns the wild card that it frees. */
card meld_swap(struct meld *meld, card c);

/* Lists the cards of every meld, and returns how many there are. */
int laydown_cards(const struct laydown *down, card cards[CARDS_MAX]);

/* These write "run 5H 6H 2C=7H 8H", with " / " between melds. */
void meld_write(struct output *out, const struct meld *meld);
void laydown_write(struct output *out, const struct laydown *down);

#endif
