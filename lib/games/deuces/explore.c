/*
 * Branch and bound over the naturals of each meld, runs first.
 *
 * A run is chosen by its lowest and highest natural, and takes every one held
 * between them: to give one to a later meld would cost the run a deuce, and
 * save the other one at most.  Only where the wilds rule limits a meld's deuces
 * can that pay, and then the contested cards are tried both ways.  A trip takes
 * all that is left of its rank, unless the next trip shares it.  The deuces are
 * placed last, by wilds.c.
 */
#include "games/deuces/sketch.h"

#include "games/contract.h"

struct explorer {
	const struct task *task;
	const struct rules *rules;
	enum goal goal;
	struct weights weights;
	int held;   /* cards in the hand */
	int places; /* that the sketch may have */
	int usable; /* deuces that the melds could hold */
	int ranks;  /* that are held; `order` has the weightiest first */
	int order[RANKS];
	int ahead[RANKS + CONTRACT_MELDS_MAX +
	    1];            /* the worth of order[0..N) */
	int counts[RANKS]; /* naturals in no meld yet */
	struct sketch sketch, *best;
	int worth; /* of the best */
};

/* What the melds so far add up to. */
struct sum {
	int worth, gaps, size;
};

static inline bool
counts_gaps(const struct explorer *e)
{
	return e->goal == FEWEST_GAPS || e->goal == FEWEST_GAPS_AND_SPARE;
}

/* Adds a meld.  False if no sketch of this goal has it. */
static inline bool
add_part(const struct explorer *e, struct sum *sum, struct part part, int worth)
{
	int gaps = part.size - part.naturals;

	sum->worth += counts_gaps(e) ? -gaps : worth;
	sum->gaps += gaps;
	sum->size += part.size;
	return e->goal != MOST_POINTS ||
	    (sum->gaps <= e->task->wilds &&
		gaps <= meld_wild_limit(e->rules, part.size));
}

/* Whether a sketch whose naturals are worth that much could be the best. */
static inline bool
promising(const struct explorer *e, int worth)
{
	return worth + e->usable * e->weights.of[DEUCE] > e->worth &&
	    !(counts_gaps(e) && e->worth == 0);
}

/* Takes naturals out of long trips until the sketch has no more than `places`.
 */
static int
trim_trips(struct sketch *sketch, int *places)
{
	int trimmed = 0;

	for (int i = sketch->runs; i < sketch->count; i++)
		for (; *places < 0 && sketch->parts[i].size > TRIP_MIN;
		     ++*places) {
			sketch->parts[i].size--;
			sketch->parts[i].naturals--;
			trimmed++;
		}
	return trimmed;
}

static int
worth_in_gaps(const struct explorer *e, struct sketch *sketch, struct sum sum)
{
	int wilds = e->task->wilds;
	int filled = wilds - sketch_fill(sketch, e->rules, wilds), over = -1;
	bool none_left = sum.size - sum.gaps + filled == e->held;

	return sum.worth + filled -
	    (e->goal == FEWEST_GAPS_AND_SPARE && none_left &&
		trim_trips(sketch, &over) == 0);
}

static int
worth_in_cards(const struct explorer *e, struct sketch *sketch, struct sum sum)
{
	const struct weights *weights = &e->weights;
	int places = e->places == NO_LIMIT ? NO_LIMIT : e->places - sum.size;
	int worth = sum.worth - trim_trips(sketch, &places);
	int left = sketch_fill(sketch, e->rules, e->task->wilds);

	if (places < 0)
		return INT_MIN;
	sketch_lengthen(sketch, e->rules, &left, &places);
	worth += (e->task->wilds - left) * weights->of[DEUCE];
	int gain = weights->of[DEUCE] - (e->task->trips ? 0 : weights->least);

	if (left > 0 && worth + left * gain > e->worth)
		worth +=
		    sketch_replace(sketch, e->rules, weights, left, &places);
	if (places != NO_LIMIT)
		sketch_pad(sketch, e->rules, places);
	return worth;
}

static void
consider(struct explorer *e, struct sum sum)
{
	struct sketch sketch = e->sketch;
	int worth = counts_gaps(e) ? worth_in_gaps(e, &sketch, sum) :
				     worth_in_cards(e, &sketch, sum);

	if (worth > e->worth) {
		e->worth = worth;
		*e->best = sketch;
	}
}

static void explore_trips(
    struct explorer *e, int index, int from, struct sum sum);

/* A trip of `naturals` cards of the rank order[at]; the next is from `from`. */
static void
try_trip(struct explorer *e, int index, int rank, int naturals, int from,
    struct sum sum)
{
	struct part part = {.rank = (uint8_t)rank,
	    .naturals = (uint8_t)naturals,
	    .size = (uint8_t)(naturals > TRIP_MIN ? naturals : TRIP_MIN)};

	if (!add_part(e, &sum, part, naturals * e->weights.of[rank]))
		return;
	e->sketch.parts[index] = part;
	e->counts[rank] -= naturals;
	explore_trips(e, index + 1, from, sum);
	e->counts[rank] += naturals;
}

static void
explore_trips(struct explorer *e, int index, int from, struct sum sum)
{
	int left = e->sketch.count - index;
	int fewest = e->rules->wilds == NO_LIMIT ? TRIP_MIN : 1;

	if (left == 0) {
		consider(e, sum);
		return;
	}
	for (int at = from; at < e->ranks; at++) {
		int rank = e->order[at], held = e->counts[rank];

		if (!promising(
			e, sum.worth + e->ahead[at + left] - e->ahead[at]))
			return;
		if (held > 0)
			try_trip(e, index, rank, held, at + 1, sum);
		for (int n = fewest; left > 1 && n < held && n <= TRIP_MIN; n++)
			try_trip(e, index, rank, n, at, sum);
	}
	try_trip(e, index, ACE, 0, e->ranks, sum);
}

static inline int
worth_of(const struct explorer *e, cardset cards)
{
	int worth = 0;
	card c;

	FOR_EACH_CARD (c, cards)
		worth += e->weights.of[card_rank(c)];
	return worth;
}

/* No more than this can the melds from `index` on add. */
static int
hope(const struct explorer *e, int index, const struct hand *hand)
{
	int runs = e->task->runs - index, worths[SUITS], layers[SUITS] = {0};
	int total = e->ahead[e->task->trips];
	struct sketch unused;

	if (counts_gaps(e))
		return -sketch_cover(e->task, index, hand, &unused);
	for (int suit = 0; suit < SUITS && runs > 0; suit++)
		worths[suit] = worth_of(e, hand->layer[0] & set_of_suit(suit));
	/* At best, each run takes one copy of all that is held in a suit. */
	while (runs-- > 0) {
		int best = 0;

		for (int suit = 1; suit < SUITS; suit++)
			best = worths[suit] > worths[best] ? suit : best;
		total += worths[best];
		if (runs > 0)
			worths[best] = e->task->contract->suits ?
			    0 :
			    worth_of(e,
				hand->layer[++layers[best]] &
				    set_of_suit(best));
	}
	return total;
}

/* One step of the search: the run to choose, and what the earlier ones left. */
struct node {
	int index;
	struct hand hand;
	unsigned suits; /* that it may not have */
	int first;      /* runs of one length go by suit, then lowest place */
	struct sum sum;
	int hope; /* for the melds after this one */
};

static void explore_runs(struct explorer *e, struct node *node);

static void
tally_run(struct explorer *e, cardset cards, int change)
{
	card c;

	FOR_EACH_CARD (c, cards)
		e->counts[card_rank(c)] += change;
}

static void
try_run(struct explorer *e, const struct node *node, int suit, unsigned places,
    int span)
{
	const struct task *task = e->task;
	int index = node->index, least = task->least[index];
	cardset cards = places == 0 ? 0 : cards_at(places, suit);
	struct part part = {.places = (uint16_t)places,
	    .suit = (uint8_t)suit,
	    .naturals = (uint8_t)set_size(places),
	    .size = (uint8_t)(span > least ? span : least)};
	struct sum sum = node->sum;

	if (!add_part(e, &sum, part, worth_of(e, cards)) ||
	    !promising(e, sum.worth + node->hope) ||
	    sum.size + TRIP_MIN * task->trips > e->places)
		return;
	bool twin = index + 1 < task->runs && task->least[index + 1] == least;
	struct node next = {.index = index + 1,
	    .hand = node->hand,
	    .suits = node->suits | (unsigned)task->contract->suits << suit,
	    .first = twin ? card_of(places ? set_first(places) : 0, suit) : 0,
	    .sum = sum};

	hand_remove_set(&next.hand, cards);
	e->sketch.parts[index] = part;
	tally_run(e, cards, -1);
	explore_runs(e, &next);
	tally_run(e, cards, 1);
}

/* The places whose naturals a later meld may need more than this run does. */
static unsigned
contested(const struct explorer *e, const struct node *node, int suit)
{
	const struct task *task = e->task;
	int later = task->runs - node->index - 1,
	    plenty = TRIP_MIN * task->trips;
	const cardset *layer = node->hand.layer;
	cardset cards = task->contract->suits ? 0 : layer[0] & ~layer[later];

	if (e->rules->wilds == NO_LIMIT)
		return 0;
	if (e->rules->wilds == WILDS_HALF && task->wilds > plenty)
		plenty = task->wilds;
	for (int rank = THREE; rank < RANKS && task->trips > 0; rank++)
		if (e->counts[rank] - later <= plenty)
			cards |= set_of_rank(rank);
	return set_ranks(places_of(cards & ~DEUCES, e->rules), suit);
}

/* Tries the run with every choice of the `open` places left to deuces. */
static void
try_skips(struct explorer *e, const struct node *node, int suit,
    unsigned places, int span, unsigned open)
{
	int gaps = span - set_size(places), least = e->task->least[node->index];

	try_run(e, node, suit, places, span);
	if (gaps >= e->task->wilds ||
	    gaps >=
		meld_wild_limit(e->rules,
		    e->goal == MOST_POINTS && span < least ? least : RUN_MAX))
		return;
	for (; open != 0; open &= open - 1)
		try_skips(e, node, suit, places & ~(open & -open), span,
		    open & (open - 1));
}

static void
explore_suit(struct explorer *e, const struct node *node, int suit)
{
	unsigned held =
	    set_ranks(places_of(node->hand.layer[0], e->rules), suit);
	unsigned open = contested(e, node, suit);
	card low;

	/* A run from a low ace has the deuce's place in it. */
	if (e->rules->wilds == 0)
		held &= ~1U;
	FOR_EACH_CARD (low, held) {
		unsigned places = held & ((1U << RUN_MAX) - 1) << low;

		if (card_of(low, suit) < node->first)
			continue;
		while (places != 0) {
			int high = 31 - __builtin_clz(places);
			unsigned lower = places & ~(1U << high);

			if (open == 0)
				try_run(e, node, suit, places, high - low + 1);
			else
				try_skips(e, node, suit, places, high - low + 1,
				    open & lower & ~(1U << low));
			places = lower;
		}
	}
}

static void
explore_runs(struct explorer *e, struct node *node)
{
	if (node->index == e->task->runs) {
		explore_trips(e, node->index, 0, node->sum);
		return;
	}
	if (node->index > 0 &&
	    !promising(e, node->sum.worth + hope(e, node->index, &node->hand)))
		return;
	node->hope = hope(e, node->index + 1, &node->hand);
	for (int suit = 0; suit < SUITS; suit++)
		if (!(node->suits >> suit & 1))
			explore_suit(e, node, suit);
	try_run(e, node, NO_SUIT, 0, 0);
}

/* Among lay-downs that leave the same points, the one with more cards wins. */
static void
weigh(struct explorer *e)
{
	e->weights.least = INT_MAX;
	for (int rank = 0; rank < RANKS; rank++) {
		int weight = e->goal == MOST_POINTS ?
		    e->rules->points[rank] * (CARDS_MAX + 1) + 1 :
		    1;

		e->weights.of[rank] = weight;
		if (weight < e->weights.least)
			e->weights.least = weight;
	}
}

static void
order_ranks(struct explorer *e)
{
	int worths[RANKS];

	for (int rank = THREE; rank < RANKS; rank++) {
		int worth = e->counts[rank] * e->weights.of[rank],
		    at = e->ranks;

		if (worth == 0)
			continue;
		for (e->ranks++; at > 0 && worths[at - 1] < worth; at--) {
			worths[at] = worths[at - 1];
			e->order[at] = e->order[at - 1];
		}
		worths[at] = worth;
		e->order[at] = rank;
	}
	for (int at = 0; at < e->ranks + e->task->trips && !counts_gaps(e);
	     at++)
		e->ahead[at + 1] =
		    e->ahead[at] + (at < e->ranks ? worths[at] : 0);
}

int
sketch_explore(const struct task *task, enum goal goal, struct sketch *sketch)
{
	const struct rules *rules = task->rules;
	int melds = task->runs + task->trips,
	    size = contract_size(task->contract);
	struct explorer e = {.task = task,
	    .rules = rules,
	    .goal = goal,
	    .held = hand_size(&task->naturals) + task->wilds,
	    .places = NO_LIMIT,
	    .usable = task->wilds,
	    .sketch = {.runs = task->runs, .count = melds},
	    .best = sketch,
	    .worth = INT_MIN};

	if (goal == MOST_CARDS)
		e.places = e.held > size ? e.held : size;
	if (rules->wilds >= 0 && rules->wilds < e.usable &&
	    rules->wilds * melds < e.usable)
		e.usable = rules->wilds * melds;
	for (int i = 0; i < DECKS_MAX; i++)
		tally_run(&e, task->naturals.layer[i], 1);
	weigh(&e);
	if (task->trips > 0)
		order_ranks(&e);
	explore_runs(&e, &(struct node){.hand = task->naturals});
	return e.worth;
}
