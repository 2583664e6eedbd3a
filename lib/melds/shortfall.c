/*
 * Finds how near a hand is to a contract when any wild card may go anywhere.
 * The shortest melds are then enough, so this tries windows of places for the
 * runs, the fullest first, and gives the trips the best of what is left.  Bots
 * ask this many times a turn, so it works on all suits or all ranks at once.
 */
#include "melds/solver.h"
#include "melds/windows.h"

/* How many naturals are held of each rank, in four bits for each. */
typedef uint64_t histogram;

enum { COUNT_BITS = 4 };
#define EACH_RANK ((histogram)0x1111111111111)

struct search {
	const struct problem *problem;
	struct solution current, *best;
	int most;       /* naturals that the best solution uses */
	histogram left; /* what its runs leave for the trips */
};

/* Counts one for each rank in the bits, by moving bit N to bit 4 * N. */
static inline histogram
histogram_of_ranks(unsigned ranks)
{
	histogram bits = ranks;

	bits = (bits | bits << 24) & 0x000000ff000000ff;
	bits = (bits | bits << 12) & 0x000f000f000f000f;
	bits = (bits | bits << 6) & 0x0303030303030303;
	return (bits | bits << 3) & EACH_RANK;
}

/*
 * A sixteenth card of a rank would overflow its count, so it is left out.  The
 * shortest melds never use more than twelve.
 */
static inline histogram
histogram_of(const struct hand *hand)
{
	histogram counts = 0;

	for (int i = 0; i < DECKS_MAX && (i < 2 || hand->layer[i] != 0); i++) {
		cardset cards = hand->layer[i];

		if (i == DECKS_MAX - 1)
			cards &=
			    ~(cards << SUIT_STRIDE & cards << 2 * SUIT_STRIDE &
				cards << 3 * SUIT_STRIDE);
		for (int suit = 0; suit < SUITS; suit++)
			counts += histogram_of_ranks(set_ranks(cards, suit));
	}
	return counts;
}

/* Marks the ranks that fill a trip best, and says how many cards they give. */
static inline histogram
fullest_ranks(histogram counts, int *naturals)
{
	/* These mark the ranks that have at least so many cards. */
	histogram four = (counts >> 2 | counts >> 3) & EACH_RANK;
	histogram three = four | (counts >> 1 & counts & EACH_RANK);
	histogram two = four | (counts >> 1 & EACH_RANK);
	histogram one = two | (counts & EACH_RANK);

	*naturals = (one != 0) + (two != 0) + (three != 0);
	return three ? three : two ? two : one;
}

/* Returns how many naturals choose_trips() would use. */
static inline int
count_trips(int trips, histogram counts)
{
	int used = 0, naturals;

	for (; trips > 0; trips--) {
		histogram fullest = fullest_ranks(counts, &naturals);

		counts -= (fullest & -fullest) * (histogram)naturals;
		used += naturals;
	}
	return used;
}

/* Gives each trip the lowest of the ranks that fill it best. */
static void
choose_trips(
    const struct problem *problem, histogram counts, struct solution *solution)
{
	for (int i = solution->runs; i < solution->count; i++) {
		int naturals;
		histogram fullest = fullest_ranks(counts, &naturals);
		int rank = fullest != 0 ?
		    set_first(fullest) / COUNT_BITS :
		    set_first(natural_ranks(problem->rules));

		solution->parts[i] = (struct part){.rank = (uint8_t)rank,
		    .naturals = (uint8_t)naturals,
		    .size = TRIP_MIN};
		counts -= (histogram)naturals << rank * COUNT_BITS;
	}
}

/* Keeps the runs just chosen, if no others have done as well. */
static inline void
finish(struct search *search, histogram counts, int used)
{
	used += count_trips(search->problem->trips, counts);
	if (used > search->most) {
		search->most = used;
		search->left = counts;
		*search->best = search->current;
	}
}

/*
 * Chooses the runs from `index` on, in the `suits` that are still allowed.  The
 * order of equally long runs does not matter, so each takes no more naturals
 * than the one before it, which is `cap`.
 */
static void
choose_runs(struct search *search, int index, const struct hand *hand,
    histogram counts, cardset suits, int used, int cap)
{
	const struct problem *problem = search->problem;
	int trips = count_trips(problem->trips, counts);
	int length = problem->least[index], twins = 1, others = 0;
	cardset places = places_of(hand->layer[0], problem->rules),
		starts[RUN_MAX + 2];
	int fullest = windows_count(
	    places, windows_of(length, problem->rules) & suits, length, starts);

	for (int i = index + 1; i < problem->runs; i++)
		if (problem->least[i] == length)
			twins++;
		else
			others += smaller(problem->least[i], fullest);
	for (int n = smaller(fullest, cap); n >= 0; n--) {
		card start;

		FOR_EACH_CARD (start, starts[n] & ~starts[n + 1]) {
			if (used + twins * n + others + trips <= search->most)
				return;
			int suit = card_suit(start);
			unsigned held = set_ranks(places, suit) &
			    window_at(card_rank(start), length);
			cardset cards = cards_at(held, suit);
			histogram left =
			    counts - histogram_of_ranks(set_ranks(cards, suit));

			search->current.parts[index] =
			    (struct part){.places = (uint16_t)held,
				.suit = (uint8_t)suit,
				.naturals = (uint8_t)n,
				.size = (uint8_t)length};
			if (index + 1 == problem->runs) {
				finish(search, left, used + n);
				continue;
			}
			struct hand rest = *hand;

			hand_remove_set(&rest, cards);
			choose_runs(search, index + 1, &rest, left,
			    problem->contract->suits ?
				suits & ~set_of_suit(suit) :
				suits,
			    used + n, twins > 1 ? n : RUN_MAX);
		}
	}
}

int
shortfall(const struct problem *problem, int first, const struct hand *naturals,
    struct solution *solution)
{
	struct search search = {.problem = problem,
	    .current = {.runs = problem->runs,
		.count = problem->runs + problem->trips},
	    .best = solution,
	    .most = -1};
	int size = TRIP_MIN * problem->trips;

	/* Without trips the counts are never read, so they may wrap round. */
	histogram counts = problem->trips > 0 ? histogram_of(naturals) : 0;

	for (int i = first; i < problem->runs; i++)
		size += problem->least[i];
	if (first == problem->runs)
		finish(&search, counts, 0);
	else
		choose_runs(
		    &search, first, naturals, counts, WHOLE_DECK, 0, RUN_MAX);
	if (search.most >= 0)
		choose_trips(problem, search.left, solution);
	return size - search.most;
}
