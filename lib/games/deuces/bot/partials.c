/* Lists the melds that a hand could aim for, with their chances. */
#include "games/deuces/bot/potential.h"

#include "melds/windows.h"

/*
 * These chances started as those for a turn or so, and were then fitted by
 * play.  With the chances of a whole round, the many distant plans would drown
 * the few near ones.
 */

/*
 * This is the chance of filling a gap in a run, by the number of live copies of
 * its card.
 */
static const double run_gap[3] = {0.0083, 0.012, 0.026};

/*
 * The chance of one more card for a trip has a fixed part, and a part for each
 * live card.  The third factor scales it for each further card.
 */
static const double trip_gap = 0.021;
static const double trip_gap_each = 0.0046;
static const double trip_gap_again = 0.55;

/*
 * This is the chance that a wild card is free for a gap, where a meld is valued
 * alone.
 */
static const double wild_free = 0.05;

/*
 * An extra card multiplies a meld's value: by the first in most rounds, and by
 * the second where all must be melded.  A run with extra cards is scaled down
 * again.
 */
static const double extra_card[2] = {1.7, 12};
static const double extra_run = 0.56;

double
partial_bonus(const struct hand_goal *goal, int extra)
{
	double bonus = 1;

	while (extra-- > 0)
		bonus *= extra_card[goal->contract->all];
	return bonus;
}

/* Moves bit N to bit 4N. */
static uint64_t
spread(unsigned bits)
{
	uint64_t x = bits;

	x = (x | x << 24) & 0x000000ff000000ff;
	x = (x | x << 12) & 0x000f000f000f000f;
	x = (x | x << 6) & 0x0303030303030303;
	return (x | x << 3) & 0x1111111111111111;
}

/* A count of 16 would not fit, so a fourth copy of a club is not counted. */
rank_counts
rank_counts_of(const struct hand *hand)
{
	rank_counts counts = 0;

	for (int i = 0; i < DECKS_MAX && hand->layer[i] != 0; i++)
		for (int suit = i == DECKS_MAX - 1; suit < SUITS; suit++)
			counts += spread(set_ranks(hand->layer[i], suit));
	return counts;
}

static void
limit_wilds(double chance[TERMS], const struct meld_rules *rules, int size)
{
	for (int i = TERMS - 1; i > meld_wild_limit(rules, size); i--)
		chance[i] = 0;
}

static double
value_of(const double chance[TERMS])
{
	return chance[0] +
	    wild_free *
	    (chance[1] + wild_free * (chance[2] + wild_free * chance[3]));
}

/*
 * Ranks the partial meld that was just written past the list's end.  In a full
 * list it replaces the worst, if it is better.
 */
static void
keep(struct partial_melds *partials, cardset cards, double value)
{
	struct partial_meld *partial = &partials->list[partials->count];
	int at = partials->count;

	partial->cards = cards;
	partial->value = value;
	partial->weight = 0;
	if (at < PARTIALS_MAX)
		partials->count++;
	else if (value > partials->order[--at]->value) {
		*partials->order[at] = *partial;
		partial = partials->order[at];
	} else
		return;
	for (; at > 0 && partials->order[at - 1]->value < value; at--)
		partials->order[at] = partials->order[at - 1];
	partials->order[at] = partial;
}

/* The naturals of a hand, as the runs of one length see them. */
struct run_survey {
	const struct hand_goal *goal;
	int least;
	cardset naturals;
	cardset places; /* Each suit has a bit for each place that is held. */
	cardset single; /* The hand has just one copy of these cards. */
	cardset starts[RUN_MAX + 2]; /* See windows_count(). */
};

/*
 * Gives a run's cards.  `start` has its suit, and its lowest place for a rank.
 */
static cardset
window_cards(card start, int size)
{
	unsigned places = ((1U << size) - 1) << card_rank(start);

	return (cardset)(places >> 1 | (places & 1) << ACE)
	    << card_suit(start) * SUIT_STRIDE;
}

/* Adds the chances of filling these gaps of a run to the sums. */
static inline void
add_chances(
    double sums[TERMS], const struct hand_goal *goal, cardset gaps, double none)
{
	double one = 0, two = 0, three = 0;
	card c;

	FOR_EACH_CARD (c, gaps) {
		double gap = set_has(goal->rules->wilds, c) ?
		    0 :
		    run_gap[set_has(goal->live.layer[0], c) +
			set_has(goal->live.layer[1], c)];

		three = three * gap + two;
		two = two * gap + one;
		one = one * gap + none;
		none *= gap;
	}
	sums[0] += none;
	sums[1] += one;
	sums[2] += two;
	sums[3] += three;
}

/*
 * Adds the run at the first of the starts, and returns the others.  For a fast
 * goal, the next runs that use just the same cards of the hand are summed with
 * it, since they clash with the same melds.
 */
static cardset
add_run(struct partial_melds *partials, const struct run_survey *survey,
    cardset starts, int extra)
{
	const struct hand_goal *goal = survey->goal;
	struct partial_meld *partial = &partials->list[partials->count];
	int suit = card_suit(set_first(starts)), size = survey->least + extra;
	cardset window = window_cards(set_first(starts), size), cards = 0;
	cardset held = window & survey->naturals;
	cardset takes =
	    goal->contract->suits ? set_of_suit(suit) : held & survey->single;
	double bonus = extra > 0 ? partial_bonus(goal, extra) * extra_run : 1;
	double chance[TERMS] = {0};

	do {
		add_chances(chance, goal, window & ~held, bonus);
		cards |= window;
		starts &= starts - 1;
		if (starts == 0 || !goal->fast || takes == 0)
			break;
		window = window_cards(set_first(starts), size);
	} while ((window & survey->naturals) == held);
	for (int i = 0; i < TERMS; i++)
		partial->run.chance[i] = chance[i];
	limit_wilds(partial->run.chance, goal->rules, size);
	partial->run.held = spread(set_ranks(held, suit));
	partial->run.takes = takes;
	partial->run.extra = extra;
	if (value_of(partial->run.chance) > 0)
		keep(partials, cards, value_of(partial->run.chance));
	return starts;
}

/* Adds the runs of one suit of which the hand has `enough` cards. */
static void
add_runs(struct partial_melds *partials, const struct run_survey *survey,
    int suit, int enough)
{
	/* In a suit that is not held at all, a few runs stand for the rest. */
	const cardset sparse = 0x4444444444444444, *starts = survey->starts;
	const struct hand_goal *goal = survey->goal;
	int room = goal->contract->all ? goal_room(goal) : 0,
	    least = survey->least;
	cardset shortest =
	    enough > 0 ? starts[enough] : starts[1] | (starts[0] & sparse);

	/* A longer run counts only if both its ends are held. */
	cardset longer = room > 0 ? starts[2] & survey->places : 0;
	unsigned held = set_ranks(survey->places, suit);
	card start;

	for (shortest &= set_of_suit(suit); shortest != 0;)
		shortest = add_run(partials, survey, shortest, 0);
	FOR_EACH_CARD (start, longer & set_of_suit(suit))
		for (int extra = 1; extra <= room && least + extra <= RUN_MAX;
		     extra++)
			if (held >> (card_rank(start) + least + extra - 1) & 1)
				add_run(partials, survey, set_of(start), extra);
}

void
partials_find_runs(struct partial_melds *partials, const struct hand *hand,
    const struct hand_goal *goal, int least, int runs)
{
	cardset naturals = goal_naturals(goal, hand->layer[0]);
	struct run_survey survey;
	int most[SUITS] = {0}; /* No window of the suit has more cards. */

	survey.goal = goal;
	survey.least = least;
	survey.naturals = naturals;
	survey.places = naturals << 1 | (naturals & set_of_rank(ACE)) >> ACE;
	survey.single = naturals & ~hand->layer[1];
	survey.starts[2] = 0;
	for (int n = windows_count(survey.places,
		 windows_of(least, goal->rules), least, survey.starts);
	     n > 0; n--)
#pragma GCC unroll 4
		for (int suit = 0; suit < SUITS; suit++)
			most[suit] += set_ranks(survey.starts[n], suit) != 0;
	partials->count = 0;
	for (int suit = 0; suit < SUITS; suit++) {
		int near = most[suit] + 1;
		int far_ahead = 0, ahead = 0;

		for (int other = 0; other < SUITS; other++) {
			ahead += most[other] > most[suit];
			far_ahead += most[other] > near;
		}
		if (far_ahead < runs)
			add_runs(partials, &survey, suit,
			    most[suit] - (most[suit] > 2 && ahead < runs));
	}
}

static void
add_trip(struct partial_melds *partials, const struct hand_goal *goal, int rank,
    int held, int live)
{
	struct partial_meld *partial = &partials->list[partials->count];
	double one = trip_gap + trip_gap_each * live;
	double two = one * one * trip_gap_again;
	double three = two * one * trip_gap_again * trip_gap_again;
	double(*chance)[TERMS] = partial->trip.chance;

	const double drawing[TRIP_MIN + TERMS] = {three, two, one, 1};

#pragma GCC unroll 4
	for (int n = 0; n <= TRIP_MIN; n++)
#pragma GCC unroll 4
		for (int i = 0; i < TERMS; i++)
			chance[n][i] = drawing[n + i];
	for (int n = 0; n < TRIP_MIN && goal->rules->wild_limit != NO_LIMIT;
	     n++)
		limit_wilds(chance[n], goal->rules, TRIP_MIN);
	partial->trip.rank = rank;
	partial->trip.at_stake = 0;
	keep(partials, set_of_rank(rank),
	    held >= TRIP_MIN ? partial_bonus(goal, held - TRIP_MIN) :
			       value_of(chance[held]));
}

void
partials_find_trips(struct partial_melds *partials, rank_counts held,
    const struct hand_goal *goal)
{
	rank_counts live = rank_counts_of(&goal->live);
	int lowest = set_first(natural_ranks(goal->rules));

	partials->count = 0;
	for (rank_counts rest = held &
		 (((rank_counts)1 << 4 * RANKS) -
		     ((rank_counts)1 << 4 * lowest));
	     rest != 0;) {
		int rank = __builtin_ctzll(rest) / 4;

		add_trip(partials, goal, rank, count_of(held, rank),
		    count_of(live, rank));
		rest &= ~((rank_counts)15 << 4 * rank);
	}
	for (int rank = lowest; partials->count <= goal->contract->melds;
	     rank++)
		if (count_of(held, rank) == 0)
			add_trip(partials, goal, rank, 0, count_of(live, rank));
}
