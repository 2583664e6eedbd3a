/*
 * Compares the contract search with a plain brute force, which tries every
 * subset of the hand as every kind and size of meld, in every combination.
 */
#include <stdlib.h>

#include "cards/name.h"
#include "cards/rng.h"
#include "check.h"
#include "melds/laydown.h"
#include "melds/search.h"

enum { HAND_MAX = 17, CANDIDATES_MAX = 1 << HAND_MAX };

/* Some of the hand's cards, which could be part of one meld. */
struct candidate {
	unsigned cards; /* bit N stands for the hand's card N */
	uint64_t sizes; /* bit N is set if the meld could have N cards */
	unsigned ranks;
	int suit, count, wilds, points;
};

struct brute {
	const struct meld_rules *rules;
	const struct contract *contract;
	card cards[HAND_MAX];
	int count, points, total_size;
	bool spare;
	struct candidate *lists[2]; /* by kind */
	int lengths[2];
	const struct candidate *chosen[CONTRACT_MELDS_MAX];
	int lack, left; /* the answers */
};

static bool
wilds_allowed(const struct meld_rules *rules, int wilds, int size)
{
	return rules->wild_limit == WILDS_HALF ? wilds <= size - wilds :
						 wilds <= rules->wild_limit;
}

static uint64_t
trip_sizes(const struct brute *b, unsigned ranks, int count, int wilds)
{
	uint64_t sizes = 0;

	for (int size = count > 3 ? count : 3; size <= 3 * HAND_MAX; size++)
		if (set_size(ranks) <= 1 &&
		    wilds_allowed(b->rules, wilds, size))
			sizes |= (uint64_t)1 << size;
	return sizes;
}

/*
 * `low` is the rank of the run's first card, or -1 for a low ace.  The run
 * needs a wild card for each wild rank in it, whether or not one is held.
 */
static uint64_t
run_sizes_from(const struct brute *b, const struct candidate *c, int low)
{
	uint64_t sizes = 0;
	unsigned window = 0;

	for (int size = 1; size <= 13 && low + size <= RUN_RANKS; size++) {
		window |= 1U << (low + size - 1 + RUN_RANKS) % RUN_RANKS;
		int needed = set_size(window & wild_ranks(b->rules));

		if (size >= c->count && (c->ranks & ~window) == 0 &&
		    wilds_allowed(
			b->rules, c->wilds > needed ? c->wilds : needed, size))
			sizes |= (uint64_t)1 << size;
	}
	return sizes;
}

static uint64_t
run_sizes(const struct brute *b, const struct candidate *c)
{
	uint64_t sizes = 0;

	for (int low = -b->rules->ace_low; low < RUN_RANKS; low++)
		sizes |= run_sizes_from(b, c, low);
	return sizes;
}

static void
list_subset(struct brute *b, unsigned subset)
{
	struct candidate c = {.cards = subset, .suit = NO_SUIT};
	unsigned ranks = 0, suits = 0;
	int wilds = 0;

	for (int i = 0; i < b->count; i++) {
		card each = b->cards[i];

		if (!(subset >> i & 1))
			continue;
		c.count++;
		c.points += b->rules->points[card_rank(each)];
		if (b->rules->wilds & set_of(each))
			wilds++;
		else {
			ranks |= 1U << card_rank(each);
			suits |= 1U << (c.suit = card_suit(each));
		}
	}
	c.ranks = ranks;
	c.wilds = wilds;
	if (set_size(ranks) <= 1 &&
	    (c.sizes = trip_sizes(b, ranks, c.count, wilds)))
		b->lists[TRIP][b->lengths[TRIP]++] = c;
	if (set_size(suits) <= 1 && set_size(ranks) + wilds == c.count &&
	    (c.sizes = run_sizes(b, &c)))
		b->lists[RUN][b->lengths[RUN]++] = c;
}

/* The melds so far.  Bit N of `sizes` is set if they could total N cards. */
struct partial {
	unsigned used, suits;
	uint64_t sizes;
	int count, points;
};

static int
lack_of(const struct brute *b, struct partial p)
{
	if (b->contract->all)
		return p.sizes >> b->total_size & 1 ? b->total_size - p.count :
						      NO_LIMIT;
	if (p.sizes == 0)
		return NO_LIMIT;
	return set_first(p.sizes) - p.count + (b->spare && p.count == b->count);
}

/*
 * Gives the sizes that the chosen melds from `index` on could total, with no
 * two runs joined.  The cards just beyond the earlier runs' ends are marked in
 * `above` and `below`.  A run without naturals can take a suit of its own.
 */
static uint64_t
sizes_apart(const struct brute *b, int index, cardset above, cardset below)
{
	if (index == b->contract->melds)
		return 1;
	const struct candidate *c = b->chosen[index];
	int least = b->contract->least[index];
	uint64_t sizes = 0;
	card size;

	if (least == TRIP_MIN || c->suit == NO_SUIT) {
		uint64_t rest = sizes_apart(b, index + 1, above, below);

		FOR_EACH_CARD (size, c->sizes >> least << least)
			sizes |= rest << size;
		return sizes;
	}
	for (int low = -b->rules->ace_low; low < RUN_RANKS; low++)
		FOR_EACH_CARD (
		    size, run_sizes_from(b, c, low) >> least << least) {
			cardset first = set_of(card_of(low + 2, c->suit));
			cardset last = first << (size - 1);

			if (!(first & above) && !(last & below))
				sizes |=
				    sizes_apart(b, index + 1, above | last << 1,
					below | first >> 1)
				    << size;
		}
	return sizes;
}

static void
judge(struct brute *b, struct partial p)
{
	int lack = lack_of(b, p), left = b->points - p.points;

	if (b->rules->apart &&
	    (lack < b->lack || (lack == 0 && left < b->left))) {
		p.sizes = sizes_apart(b, 0, 0, 0);
		lack = lack_of(b, p);
	}
	if (lack < b->lack)
		b->lack = lack;
	if (lack == 0 && left < b->left)
		b->left = left;
}

static void
combine(struct brute *b, int index, struct partial p)
{
	if (index == b->contract->melds) {
		judge(b, p);
		return;
	}
	int least = b->contract->least[index],
	    kind = least == TRIP_MIN ? TRIP : RUN;

	for (int i = 0; i < b->lengths[kind]; i++) {
		const struct candidate *c = &b->lists[kind][i];
		unsigned suit =
		    kind == RUN && c->suit != NO_SUIT ? 1U << c->suit : 0;
		struct partial next = {p.used | c->cards, p.suits | suit, 0,
		    p.count + c->count, p.points + c->points};
		card size;

		if (p.used & c->cards || (b->contract->suits && p.suits & suit))
			continue;
		FOR_EACH_CARD (size, c->sizes >> least << least)
			next.sizes |= p.sizes << size;
		b->chosen[index] = c;
		if (next.sizes != 0)
			combine(b, index + 1, next);
	}
}

static void
solve(struct brute *b)
{
	int size = contract_size(b->contract);

	b->total_size = b->count > size ? b->count : size;
	b->lengths[TRIP] = b->lengths[RUN] = 0;
	b->lack = b->left = NO_LIMIT;
	for (unsigned subset = 0; subset < 1U << b->count; subset++)
		list_subset(b, subset);
	combine(b, 0, (struct partial){.sizes = 1});
}

/* Returns the Nth of the ranks in the bits, counting round and round. */
static int
nth_rank(unsigned ranks, int n)
{
	for (n %= set_size(ranks); n > 0; n--)
		ranks &= ranks - 1;
	return set_first(ranks);
}

/* Hands of few suits or ranks, and many wild cards, meld and clash the most. */
static struct hand
roll_hand(struct brute *b, struct rng *rng)
{
	static const int most[] = {0, HAND_MAX, 13, 11, 9};
	int suits = 1 + rng_below(rng, SUITS), ranks = 3 + rng_below(rng, 10);
	int low = rng_below(rng, RUN_RANKS), wildness = rng_below(rng, 5);
	unsigned naturals = natural_ranks(b->rules),
		 wilds = wild_ranks(b->rules);
	bool long_suit = b->contract->melds <= 2 && rng_below(rng, 20) == 0;
	bool in_a_row = b->rules->apart && rng_below(rng, 2) == 0;
	struct hand hand = {{0}};

	b->count = most[b->contract->melds] - rng_below(rng, 5);
	if (b->contract->melds == 1 && !long_suit)
		b->count -= 5;
	if (b->contract->melds == 2 && long_suit)
		b->count = 15;
	for (int i = 0; i < b->count;) {
		int rank = nth_rank(naturals, low + rng_below(rng, ranks));
		card c = card_of(rank, rng_below(rng, suits));

		if (long_suit && i < 10)
			c = card_of(nth_rank(naturals, low + i + i / 6), CLUBS);
		else if (in_a_row && i < 8)
			c = card_of(nth_rank(naturals, low + i), CLUBS);
		else if (wilds != 0 &&
		    rng_below(rng, long_suit ? 5 : 16) < wildness) {
			rank = nth_rank(wilds, rng_below(rng, 2));
			c = rank == JOKER ?
			    JOKER_CARD :
			    card_of(rank, rng_below(rng, SUITS));
		}
		if (hand_copies(&hand, c) < (c == JOKER_CARD ? 8 : 3)) {
			hand_add(&hand, c);
			b->cards[i++] = c;
		} else
			low++;
	}
	b->points = hand_points(&hand, b->rules->points);
	return hand;
}

/*
 * Checks that a meld is what its cards make when they are read in that order.
 * The cards are passed as a list, since only a deuce can be typed with an =.
 */
static void
check_meld(const struct meld *meld, const struct meld_rules *rules)
{
	struct written written = {.list.count = meld->size};
	struct meld again;
	struct why why;

	for (int i = 0; i < meld->size; i++) {
		written.list.cards[i] = meld->cards[i];
		written.list.stands_for[i] = meld_stands_for(meld, i);
	}
	CHECK_THAT(written_as(&written, meld->kind, rules, &again, &why), "%s",
	    why.text);
	CHECK(memcmp(&again, meld, sizeof(again)) == 0);
}

/* Checks a lay-down against the hand, and returns the points that it leaves. */
static int
points_left(const struct laydown *down, struct hand hand, const struct brute *b)
{
	card cards[CARDS_MAX];
	struct why why;

	CHECK_THAT(
	    laydown_check(down, b->rules, b->contract, &why), "%s", why.text);
	for (int i = 0; i < down->count; i++)
		check_meld(&down->melds[i], b->rules);
	for (int i = laydown_cards(down, cards) - 1; i >= 0; i--) {
		CHECK(hand_has(&hand, cards[i]));
		hand_remove(&hand, cards[i]);
	}
	CHECK(b->contract->all ? hand_empty(&hand) :
				 !b->spare || !hand_empty(&hand));
	return hand_points(&hand, b->rules->points);
}

/* Says whether the wanted cards make the contract, if the decks have them. */
static bool
wants_do(const card *wants, int count, struct hand hand, const struct brute *b)
{
	for (int i = 0; i < count; i++) {
		cardset choice = wants[i] == NO_CARD ?
		    WHOLE_DECK :
		    card_suit(wants[i]) == NO_SUIT ?
		    set_of_rank(card_rank(wants[i])) :
		    set_of(wants[i]);

		if ((choice &= ~hand.layer[DECKS_MAX - 1]) == 0)
			return true;
		hand_add(&hand, set_first(choice));
	}
	struct contract partly = *b->contract;

	partly.all = false;
	return contract_lack(&hand, b->rules, &partly,
		   b->spare && !b->contract->all) == 0;
}

/* Writes all that is needed to repeat a case that failed. */
static void
write_case(struct output *out, const struct brute *b, const struct hand *hand)
{
	contract_write(out, b->contract);
	output_printf(out,
	    ", spare %d, wild ranks %#x, limit %d, low ace %d, apart %d,",
	    b->spare, wild_ranks(b->rules), b->rules->wild_limit,
	    b->rules->ace_low, b->rules->apart);
	hand_write(out, hand);
	output_text(out, ", points");
	for (int rank = 0; rank < RANKS_AND_JOKER; rank++)
		output_field(out, b->rules->points[rank]);
}

static void
try_hand(struct brute *b, struct rng *rng)
{
	struct hand hand = roll_hand(b, rng);
	card wants[CARDS_MAX];
	struct laydown down;
	struct output text;

	b->spare = rng_below(rng, 2);
	solve(b);
	int lack =
	    contract_wants(&hand, b->rules, b->contract, b->spare, wants);
	int left =
	    contract_best(&hand, b->rules, b->contract, b->spare, &down) ?
	    points_left(&down, hand, b) :
	    NO_LIMIT;

	output_open(&text, OUTPUT_MEMORY);
	write_case(&text, b, &hand);
	CHECK_THAT(lack == b->lack && left == b->left &&
		(lack == NO_LIMIT || wants_do(wants, lack, hand, b)),
	    "short %d, not %d, or left %d, not %d: %.*s", b->lack, lack,
	    b->left, left, (int)span_size(output_held(&text)),
	    output_held(&text).at);
	output_close(&text);
}

/* Any two ranks may be wild, but most cases have deuces, jokers or both. */
static struct meld_rules
roll_rules(struct rng *rng)
{
	static const int limits[] = {
	    NO_LIMIT, NO_LIMIT, NO_LIMIT, WILDS_HALF, WILDS_HALF, 0, 1, 2, 3};
	static const int points[] = {0, 1, 5, 5, 10, 10, 20, 50};
	cardset deuces = set_of_rank(DEUCE);
	cardset one = set_of_rank(rng_below(rng, RUN_RANKS));
	cardset other = set_of_rank(rng_below(rng, RUN_RANKS));
	cardset jokers = set_of_rank(JOKER);
	cardset wilds[] = {0, deuces, deuces, jokers, jokers | deuces,
	    jokers | deuces, one | other, one};
	struct meld_rules rules;

	rules.wilds = wilds[rng_below(rng, LENGTH(wilds))];
	rules.wild_limit = limits[rng_below(rng, LENGTH(limits))];
	rules.ace_low = rng_below(rng, 2);
	rules.apart = rng_below(rng, 2);
	for (int rank = 0; rank < RANKS_AND_JOKER; rank++)
		rules.points[rank] = points[rng_below(rng, LENGTH(points))];
	return rules;
}

static struct contract
roll_contract(struct rng *rng)
{
	static const uint8_t sizes[] = {TRIP_MIN, TRIP_MIN, TRIP_MIN, TRIP_MIN,
	    RUN_MIN, RUN_MIN, RUN_MIN, RUN_MIN, RUN_MIN, 5, 7, RUN_MAX};
	static const uint8_t melds[] = {1, 1, 2, 2, 2, 2, 3, 3, 4};
	struct contract contract = {.cards = 1};

	contract.melds = melds[rng_below(rng, LENGTH(melds))];
	for (int i = 0; i < contract.melds; i++)
		contract.least[i] = sizes[rng_below(rng, LENGTH(sizes))];
	contract.suits = rng_below(rng, 3) == 0;
	contract.all = rng_below(rng, 4) == 0;
	return contract;
}

/* Four decks hold sixteen cards of a rank, which the brute force cannot try. */
static void
try_whole_ranks(void)
{
	struct meld_rules rules = {.wild_limit = NO_LIMIT};
	struct contract trips = {
	    .melds = 4, .least = {TRIP_MIN, TRIP_MIN, TRIP_MIN, TRIP_MIN}};

	for (int rank = 0; rank < RUN_RANKS; rank++) {
		struct hand hand = {{0}};

		for (int i = 0; i < DECKS_MAX; i++)
			hand_add_set(&hand, set_of_rank(rank));
		CHECK(contract_lack(&hand, &rules, &trips, true) == 0);
	}
}

/*
 * In a full run, a dear wild card replaces a natural and a cheap one does not.
 * Random hands seldom come to that.
 */
static void
try_full_run(void)
{
	struct meld_rules rules = {
	    .wilds = set_of_rank(DEUCE) | set_of_rank(SEVEN),
	    .wild_limit = NO_LIMIT};
	struct contract run = {.melds = 1, .least = {RUN_MIN}};
	struct brute b = {.rules = &rules, .contract = &run};
	struct hand hand = {{set_of_suit(CLUBS) |
	    set_of(card_of(DEUCE, HEARTS)) | set_of(card_of(DEUCE, SPADES))}};
	struct laydown down;

	for (int rank = 0; rank < RANKS_AND_JOKER; rank++)
		rules.points[rank] = 10;
	rules.points[DEUCE] = 50;
	rules.points[SEVEN] = 1;
	CHECK(contract_best(&hand, &rules, &run, false, &down));
	CHECK(points_left(&down, hand, &b) == 10 + 1);
}

/* An argument gives the number of hands, for a longer run. */
int
main(int argc, char *argv[])
{
	static struct candidate lists[2][CANDIDATES_MAX];
	struct brute brute = {.lists = {lists[TRIP], lists[RUN]}};
	struct rng rng = {1};
	int count = argc > 1 ? (int)strtonum(argv[1], 1, INT_MAX, NULL) : 2000;
	int made = 0;

	try_whole_ranks();
	try_full_run();
	for (int i = 0; i < count; i++) {
		struct meld_rules rules = roll_rules(&rng);
		struct contract contract = roll_contract(&rng);

		brute.rules = &rules;
		brute.contract = &contract;
		try_hand(&brute, &rng);
		made += brute.lack == 0;
	}
	CHECK_THAT(made > count / 8 && made < count - count / 8,
	    "%d of %d hands made their contract", made, count);
}
