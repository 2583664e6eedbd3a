/*
 * A branch and bound over the naturals of each meld, with the runs first.  The
 * wild cards are placed last, by evaluate().
 *
 * A run is chosen by its lowest and highest naturals, and takes every natural
 * held between them.  Giving one to a later meld would cost the run a wild
 * card, and save the other meld one at most.  That can pay only where a meld's
 * wild cards are limited, and then the contested cards are tried both ways.
 *
 * Where runs may not touch, a run is chosen by its whole window instead.
 *
 * A trip takes all that is left of its rank, unless the next trip shares it.
 */
#include "melds/solver.h"

struct solver {
	const struct problem *problem;
	const struct meld_rules *rules;
	enum objective objective;
	struct weights weights;
	int size;         /* that a solution must have, or NO_LIMIT for any */
	int usable_wilds; /* the most wild cards that the melds could hold */

	/* Trips try the natural ranks held, the most valuable first. */
	int ranks, order[RANKS];
	/* sums[N] is the value of the cards of the first N of them. */
	int sums[RANKS + CONTRACT_MELDS_MAX + 1];

	int counts[RANKS]; /* naturals that are in no meld yet */
	struct solution current, *best;
	int best_value;
	int ceiling;        /* no solution has a higher value */
	bool checks_places; /* the wild limit may bar a run from some places */
	bool skips;         /* runs may leave contested cards to later melds */
};

/* What the melds chosen so far add up to, without wild cards. */
struct totals {
	int value, gaps, size;
};

static inline bool
counts_gaps(const struct solver *s)
{
	return s->objective == FEWEST_GAPS ||
	    s->objective == FEWEST_GAPS_AND_SPARE;
}

static inline int
value_of(const struct solver *s, cardset cards)
{
	int value = 0;
	card c;

	FOR_EACH_CARD (c, cards)
		value += s->weights.of[card_rank(c)];
	return value;
}

/*
 * A point outweighs any number of cards, and each card adds one.  So among
 * lay-downs that leave the same points, the one with more cards wins.
 */
static void
weigh(struct solver *s)
{
	int ranks = RANKS + card_is_wild(JOKER_CARD, s->rules);

	s->weights.least = INT_MAX;
	for (int rank = 0; rank < ranks; rank++) {
		int weight = s->objective == MOST_POINTS ?
		    s->rules->points[rank] * (CARDS_MAX + 1) + 1 :
		    1;

		s->weights.of[rank] = weight;
		if (weight < s->weights.least)
			s->weights.least = weight;
	}
}

static void
weigh_wilds(struct solver *s)
{
	struct hand rest = *s->problem->hand;
	int *sums = s->weights.wilds;

	for (int i = 0; i < s->problem->wilds; i++) {
		card c = dearest_wild(&rest, s->rules);

		hand_remove(&rest, c);
		sums[i + 1] = sums[i] + s->weights.of[card_rank(c)];
	}
}

static void
order_ranks(struct solver *s)
{
	int values[RANKS];

	for (int rank = 0; rank < RANKS; rank++) {
		int value = s->counts[rank] * s->weights.of[rank],
		    at = s->ranks;

		if (value == 0)
			continue;
		for (s->ranks++; at > 0 && values[at - 1] < value; at--) {
			values[at] = values[at - 1];
			s->order[at] = s->order[at - 1];
		}
		values[at] = value;
		s->order[at] = rank;
	}
	for (int at = 0; at < s->ranks + s->problem->trips && !counts_gaps(s);
	     at++)
		s->sums[at + 1] =
		    s->sums[at] + (at < s->ranks ? values[at] : 0);
}

/* The counts must be set first. */
static void
bounds_prepare(struct solver *s)
{
	weigh(s);
	weigh_wilds(s);
	if (s->problem->trips > 0)
		order_ranks(s);
}

/* Returns the highest value of any run with no more gaps than the limit. */
static int
best_run(const struct solver *s, const struct hand *hand)
{
	int limit = meld_wild_limit(s->rules, RUN_MAX), best = 0;
	cardset places = places_of(hand->layer[0], s->rules);
	card low;

	FOR_EACH_CARD (low, places) {
		int value = 0, gaps = 0, first = card_rank(low);

		for (int i = 0; i < RUN_MAX && first + i <= PLACE_HIGH_ACE &&
		     gaps <= limit;
		     i++)
			if (places >> (low + i) & 1)
				value += s->weights.of[place_rank(first + i)];
			else
				gaps++;
		best = larger(value, best);
	}
	return best;
}

/* Bounds the value that the naturals can add in the melds from `index` on. */
static int
bounds_upper(const struct solver *s, int index, const struct hand *hand)
{
	int runs = s->problem->runs - index, values[SUITS], layers[SUITS] = {0};
	int total = 0, most = INT_MAX;
	struct solution unused;

	if (counts_gaps(s))
		return -shortfall(s->problem, index, hand, &unused);
	if (runs > 0 && s->objective == MOST_POINTS &&
	    s->rules->wild_limit != NO_LIMIT)
		most = runs * best_run(s, hand);
	for (int suit = 0; suit < SUITS && runs > 0; suit++)
		values[suit] = value_of(s, hand->layer[0] & set_of_suit(suit));
	/* At best, each run takes one copy of all that is held in a suit. */
	while (runs-- > 0) {
		int best = 0;

		for (int suit = 1; suit < SUITS; suit++)
			best = values[suit] > values[best] ? suit : best;
		total += values[best];
		if (runs > 0)
			values[best] = s->problem->contract->suits ?
			    0 :
			    value_of(s,
				hand->layer[++layers[best]] &
				    set_of_suit(best));
	}
	return smaller(total, most) + s->sums[s->problem->trips];
}

/*
 * Takes naturals out of long trips while `room` is negative, and returns how
 * many it took.
 */
static int
trim_trips(struct solution *solution, int *room)
{
	int trimmed = 0;

	for (int i = solution->runs; i < solution->count; i++)
		for (; *room < 0 && solution->parts[i].size > TRIP_MIN;
		     ++*room) {
			solution->parts[i].size--;
			solution->parts[i].naturals--;
			trimmed++;
		}
	return trimmed;
}

/* Lengthens the melds by that many gaps.  It fails if they cannot hold them. */
static bool
pad(struct solution *solution, const struct meld_rules *rules, int gaps)
{
	for (int i = solution->count - 1; i >= 0; i--) {
		struct part *part = &solution->parts[i];

		for (; gaps > 0 && !part->pinned &&
		     (i >= solution->runs ||
			 run_start(rules, part->places, part->size + 1) !=
			     NO_PLACE);
		     gaps--)
			part->size++;
	}
	return gaps == 0;
}

/* A spare card is one more to find, unless one is left or a trip gives one. */
static int
value_in_gaps(
    const struct solver *s, struct solution *solution, struct totals totals)
{
	int wilds = s->problem->wilds, room = -1;
	int filled = wilds - wilds_fill(solution, s->rules, wilds);
	bool none_left = totals.size - totals.gaps + filled == s->problem->held;

	return totals.value + filled -
	    (s->objective == FEWEST_GAPS_AND_SPARE && none_left &&
		trim_trips(solution, &room) == 0);
}

static int
value_in_cards(
    const struct solver *s, struct solution *solution, struct totals totals)
{
	const struct weights *weights = &s->weights;
	int room = s->size == NO_LIMIT ? NO_LIMIT : s->size - totals.size;
	int value = totals.value - trim_trips(solution, &room);
	int wilds = s->problem->wilds;
	int left = wilds_fill(solution, s->rules, wilds);

	if (room < 0)
		return NO_SOLUTION;
	wilds_lengthen(solution, s->rules, &left, &room);
	value += weights->wilds[wilds - left];
	if (left > 0) {
		/* No replacement can gain more than this. */
		int gain = next_wild_weight(weights, wilds - left) -
		    (s->problem->trips > 0 ? 0 : weights->least);

		if (value + left * gain > s->best_value)
			value += wilds_replace(solution, s->rules, weights,
			    wilds - left, wilds, &room);
	}
	if (room != NO_LIMIT && value > s->best_value &&
	    !pad(solution, s->rules, room))
		return NO_SOLUTION;
	return value;
}

/* Adds wild cards to the current solution, and keeps it if it is the best. */
static void
evaluate(struct solver *s, struct totals totals)
{
	struct solution solution = s->current;
	int value = counts_gaps(s) ? value_in_gaps(s, &solution, totals) :
				     value_in_cards(s, &solution, totals);

	if (value > s->best_value) {
		s->best_value = value;
		*s->best = solution;
	}
}

/* Adds a meld to the totals.  It fails if the objective rules the meld out. */
static inline bool
add_part(
    const struct solver *s, struct totals *totals, struct part part, int value)
{
	int gaps = part.size - part.naturals;

	totals->value += counts_gaps(s) ? -gaps : value;
	totals->gaps += gaps;
	totals->size += part.size;
	return s->objective != MOST_POINTS ||
	    (totals->gaps <= s->problem->wilds &&
		gaps <= meld_wild_limit(s->rules, part.size));
}

/* Says whether a solution whose naturals have that value could be the best. */
static inline bool
promising(const struct solver *s, int value)
{
	return value + s->weights.wilds[s->usable_wilds] > s->best_value &&
	    s->best_value < s->ceiling;
}

static void branch_trips(
    struct solver *s, int index, int from, struct totals totals);

/* Tries one trip.  The trips after it take their ranks from order[from] on. */
static void
try_trip(struct solver *s, int index, int rank, int naturals, int from,
    struct totals totals)
{
	struct part part = {.rank = (uint8_t)rank,
	    .naturals = (uint8_t)naturals,
	    .size = (uint8_t)larger(naturals, TRIP_MIN)};

	if (!add_part(s, &totals, part, naturals * s->weights.of[rank]))
		return;
	s->current.parts[index] = part;
	s->counts[rank] -= naturals;
	branch_trips(s, index + 1, from, totals);
	s->counts[rank] += naturals;
}

static void
branch_trips(struct solver *s, int index, int from, struct totals totals)
{
	int left = s->current.count - index;
	int fewest = s->rules->wild_limit == NO_LIMIT ? TRIP_MIN : 1;

	if (left == 0) {
		evaluate(s, totals);
		return;
	}
	for (int at = from; at < s->ranks; at++) {
		int rank = s->order[at], held = s->counts[rank];

		if (!promising(
			s, totals.value + s->sums[at + left] - s->sums[at]))
			return;
		if (held > 0)
			try_trip(s, index, rank, held, at + 1, totals);
		for (int n = fewest; left > 1 && n < held && n <= TRIP_MIN; n++)
			try_trip(s, index, rank, n, at, totals);
	}
	try_trip(s, index, highest_natural_rank(s->rules), 0, s->ranks, totals);
}

/*
 * A node of the search tree, at which one run is chosen.  The order of equally
 * long runs does not matter, so they go by suit and then by lowest place.
 */
struct node {
	int index;
	struct hand hand; /* the naturals that earlier runs left */
	unsigned suits;   /* that the run may not have, as bits */
	int first; /* the earliest suit and place at which it may start */
	struct totals totals;
	int bound; /* on what the melds after this run can add */
};

static void branch_runs(struct solver *s, struct node *node);

static void
count_cards(struct solver *s, cardset cards, int change)
{
	card c;

	FOR_EACH_CARD (c, cards)
		s->counts[card_rank(c)] += change;
}

/* Tries a run that has its suit, its places and its size. */
static void
try_run(struct solver *s, const struct node *node, struct part part)
{
	const struct problem *problem = s->problem;
	int index = node->index, least = problem->least[index];
	int suit = part.suit;
	unsigned places = part.places;
	cardset cards = places == 0 ? 0 : cards_at(places, suit);
	struct totals totals = node->totals;

	part.naturals = (uint8_t)set_size(places);
	if (!add_part(s, &totals, part, value_of(s, cards)) ||
	    !promising(s, totals.value + node->bound) ||
	    totals.size + TRIP_MIN * problem->trips > s->size ||
	    (s->checks_places &&
		run_start(s->rules, places, part.size) == NO_PLACE))
		return;
	int low = part.pinned || places == 0 ? part.low : set_first(places);
	bool twin =
	    index + 1 < problem->runs && problem->least[index + 1] == least;
	struct node next = {.index = index + 1,
	    .hand = node->hand,
	    .suits = node->suits | (unsigned)problem->contract->suits << suit,
	    .first = twin ? card_of(low, suit) : 0,
	    .totals = totals};

	hand_remove_set(&next.hand, cards);
	s->current.parts[index] = part;
	count_cards(s, cards, -1);
	branch_runs(s, &next);
	count_cards(s, cards, 1);
}

/* Returns the places whose naturals a later meld may need more. */
static unsigned
contested(const struct solver *s, const struct node *node, int suit)
{
	const struct problem *problem = s->problem;
	int later = problem->runs - node->index - 1,
	    plenty = TRIP_MIN * problem->trips;
	const cardset *layer = node->hand.layer;
	cardset cards = problem->contract->suits ? 0 : layer[0] & ~layer[later];

	if (!s->skips)
		return 0;
	if (s->rules->wild_limit == WILDS_HALF && problem->wilds > plenty)
		plenty = problem->wilds;
	for (int rank = 0; rank < RANKS && problem->trips > 0; rank++)
		if (s->counts[rank] - later <= plenty)
			cards |= set_of_rank(rank);
	return set_ranks(places_of(cards & ~s->rules->wilds, s->rules), suit);
}

/* Tries the run with each subset of the `open` places left to wild cards. */
static void
try_skips(struct solver *s, const struct node *node, struct part part, int span,
    unsigned open)
{
	unsigned places = part.places;
	int gaps = span - set_size(places),
	    least = s->problem->least[node->index];

	try_run(s, node, part);
	if (open == 0 || gaps >= s->problem->wilds ||
	    gaps >= meld_wild_limit(s->rules,
			s->objective == MOST_POINTS && span < least ? least :
								      RUN_MAX))
		return;
	for (; open != 0; open &= open - 1) {
		part.places = (uint16_t)(places & ~(open & -open));
		try_skips(s, node, part, span, open & (open - 1));
	}
}

/* Tries each window of the suit that touches no earlier run. */
static void
branch_windows(struct solver *s, const struct node *node, int suit)
{
	unsigned held =
	    set_ranks(places_of(node->hand.layer[0], s->rules), suit);
	unsigned open = contested(s, node, suit);

	for (int size = s->problem->least[node->index]; size <= RUN_MAX; size++)
		for (int low = PLACE_HIGH_ACE + 1 - size;
		     low >= place_lowest(s->rules) &&
		     card_of(low, suit) >= node->first;
		     low--) {
			unsigned window = window_at(low, size);
			struct part part = {.places = (uint16_t)(held & window),
			    .suit = (uint8_t)suit,
			    .size = (uint8_t)size,
			    .pinned = true,
			    .low = (uint8_t)low};

			s->current.parts[node->index] = part;
			if (!run_touches(
				s->problem, &s->current, node->index) &&
			    set_size(window & wild_places(s->rules)) <=
				meld_wild_limit(s->rules, size))
				try_skips(
				    s, node, part, size, open & part.places);
		}
}

static void
branch_suit(struct solver *s, const struct node *node, int suit)
{
	unsigned held =
	    set_ranks(places_of(node->hand.layer[0], s->rules), suit);
	unsigned open = contested(s, node, suit);
	int least = s->problem->least[node->index];

	/* The run may have so many gaps. */
	int fillers = s->objective == MOST_POINTS ?
	    s->problem->wilds - node->totals.gaps :
	    RUN_MAX;
	int rest = node->totals.value + node->bound;
	card low;

	FOR_EACH_CARD (low, held) {
		unsigned places = held & window_at(low, RUN_MAX);

		if (card_of(low, suit) < node->first)
			continue;
		for (int naturals = set_size(places);
		     naturals > 0 && naturals + fillers >= least; naturals--) {
			int high = highest_bit(places);
			int span = high - low + 1;
			unsigned lower = places & ~(1U << high);

			/* A shorter run is worth less still. */
			if (!counts_gaps(s) &&
			    !promising(
				s, rest + value_of(s, cards_at(places, suit))))
				break;
			if (span <= naturals + fillers)
				try_skips(s, node,
				    (struct part){.places = (uint16_t)places,
					.suit = (uint8_t)suit,
					.size = (uint8_t)larger(span, least)},
				    span, open & lower & ~(1U << low));
			places = lower;
		}
	}
}

static void
branch_runs(struct solver *s, struct node *node)
{
	if (node->index == s->problem->runs) {
		branch_trips(s, node->index, 0, node->totals);
		return;
	}
	if (node->index > 0 &&
	    !promising(s,
		node->totals.value + bounds_upper(s, node->index, &node->hand)))
		return;
	node->bound = bounds_upper(s, node->index + 1, &node->hand);
	for (int suit = 0; suit < SUITS; suit++)
		if (s->problem->pins)
			branch_windows(s, node, suit);
		else if (!(node->suits >> suit & 1))
			branch_suit(s, node, suit);
	if (!s->problem->pins)
		try_run(s, node,
		    (struct part){.suit = NO_SUIT,
			.size = (uint8_t)s->problem->least[node->index]});
}

static void
solve(struct solver *s)
{
	branch_runs(s, &(struct node){.hand = s->problem->naturals});
}

/*
 * Returns the best value if the usable wild cards could go in any meld, and
 * runs could touch.
 */
static int
relaxed_value(const struct solver *s)
{
	struct meld_rules rules = *s->rules;
	struct problem problem = *s->problem;
	struct solver relaxed = *s;
	struct solution unused;

	if (counts_gaps(s)) {
		int value =
		    s->usable_wilds + bounds_upper(s, 0, &problem.naturals);

		return smaller(value, 0);
	}
	rules.wild_limit = NO_LIMIT;
	problem.wilds = s->usable_wilds;
	problem.pins = false;
	relaxed.rules = problem.rules = &rules;
	relaxed.problem = &problem;
	relaxed.best = &unused;
	solve(&relaxed);
	return relaxed.best_value;
}

int
branch_bound(const struct problem *problem, enum objective objective,
    struct solution *solution)
{
	const struct meld_rules *rules = problem->rules;
	int melds = problem->runs + problem->trips,
	    size = contract_size(problem->contract);
	struct solver s = {.problem = problem,
	    .rules = rules,
	    .objective = objective,
	    .size = NO_LIMIT,
	    .usable_wilds = problem->wilds,
	    .checks_places = meld_wild_limit(rules, RUN_MIN) < WILD_RANKS_MAX,
	    .current = {.runs = problem->runs, .count = melds},
	    .best = solution,
	    .best_value = NO_SOLUTION,
	    .ceiling = INT_MAX};

	if (objective == MOST_CARDS)
		s.size = larger(problem->held, size);
	if (objective == MOST_CARDS && problem->perfect)
		s.best_value = s.size - 1;
	if (rules->wild_limit >= 0 && rules->wild_limit < s.usable_wilds &&
	    rules->wild_limit * melds < s.usable_wilds)
		s.usable_wilds = rules->wild_limit * melds;
	for (int i = 0; i < DECKS_MAX; i++)
		count_cards(&s, problem->naturals.layer[i], 1);
	bounds_prepare(&s);
	if (rules->wild_limit != NO_LIMIT || problem->pins)
		s.ceiling = relaxed_value(&s);
	solve(&s);
	/* Skips multiply the branches, so they wait for a value to beat. */
	s.skips = rules->wild_limit != NO_LIMIT && s.best_value < s.ceiling;
	if (s.skips)
		solve(&s);
	return s.best_value;
}
