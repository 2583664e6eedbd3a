/* Where wild cards go, once a solution has its naturals. */
#include "melds/solver.h"

int
run_start(const struct meld_rules *rules, unsigned places, int size)
{
	int low = PLACE_HIGH_ACE + 1 - size;

	if (size > RUN_MAX)
		return NO_PLACE;
	if (places != 0)
		low = smaller(low, set_first(places));
	for (; low >= place_lowest(rules) && places >> (low + size) == 0; low--)
		if (set_size(window_at(low, size) & wild_places(rules)) <=
		    meld_wild_limit(rules, size))
			return low;
	return NO_PLACE;
}

card
dearest_wild(const struct hand *hand, const struct meld_rules *rules)
{
	cardset wilds = hand->layer[0] & rules->wilds;
	card dearest = set_first(wilds), c;

	FOR_EACH_CARD (c, wilds)
		if (rules->points[card_rank(c)] >
		    rules->points[card_rank(dearest)])
			dearest = c;
	return dearest;
}

int
wilds_fill(struct solution *solution, const struct meld_rules *rules, int wilds)
{
	for (int i = 0; i < solution->count; i++) {
		struct part *part = &solution->parts[i];
		int wanted = smaller(part->size - part->naturals,
		    meld_wild_limit(rules, part->size));

		part->wilds = (uint8_t)smaller(wanted, wilds);
		wilds -= part->wilds;
	}
	return wilds;
}

/* Says whether the meld could grow by `more` places, one of them wild. */
static bool
takes_wild(const struct solution *solution, int index,
    const struct meld_rules *rules, int more)
{
	const struct part *part = &solution->parts[index];
	int size = part->size + more;

	return !part->pinned && part->wilds < meld_wild_limit(rules, size) &&
	    (index >= solution->runs || size <= RUN_MAX);
}

/*
 * Under WILDS_HALF a meld may have to grow by two to take one more wild card.
 * That leaves a gap, so it is done only where the solution has a size to reach.
 */
void
wilds_lengthen(struct solution *solution, const struct meld_rules *rules,
    int *wilds, int *room)
{
	for (int more = 1; more <= 2; more++)
		for (int i = solution->count - 1; i >= 0; i--)
			while (*wilds > 0 &&
			    takes_wild(solution, i, rules, more) &&
			    (*room == NO_LIMIT ? more == 1 : more <= *room)) {
				solution->parts[i].size += (uint8_t)more;
				solution->parts[i].wilds++;
				*room -= *room == NO_LIMIT ? 0 : more;
				--*wilds;
			}
}

static struct part *
trip_of(struct solution *solution, int rank)
{
	for (int i = solution->runs; i < solution->count; i++)
		if (solution->parts[i].rank == rank &&
		    solution->parts[i].naturals > 0)
			return &solution->parts[i];
	return NULL;
}

/* The natural that is replaced moves to the trip, or to the hand if NULL. */
struct replacement {
	int gain, place;
	struct part *run, *trip;
};

static struct replacement
best_replacement(struct solution *solution, const struct meld_rules *rules,
    const struct weights *weights, int wild_weight, bool has_room)
{
	struct replacement best = {0};

	for (int i = 0; i < solution->runs; i++) {
		struct part *run = &solution->parts[i];
		card place;

		if ((run->size < RUN_MAX && !run->pinned) ||
		    run->wilds >= meld_wild_limit(rules, run->size))
			continue;
		FOR_EACH_CARD (place, run->places) {
			int rank = place_rank(place);
			struct part *trip =
			    has_room ? trip_of(solution, rank) : NULL;
			int gain = wild_weight - (trip ? 0 : weights->of[rank]);

			if (gain > best.gain)
				best = (struct replacement){
				    gain, place, run, trip};
		}
	}
	return best;
}

int
wilds_replace(struct solution *solution, const struct meld_rules *rules,
    const struct weights *weights, int used, int held, int *room)
{
	int gained = 0;

	for (; used < held; used++) {
		struct replacement best = best_replacement(solution, rules,
		    weights, next_wild_weight(weights, used), *room > 0);

		if (best.run == NULL)
			break;
		best.run->places &= (uint16_t) ~(1U << best.place);
		best.run->naturals--;
		best.run->wilds++;
		if (best.trip != NULL) {
			best.trip->naturals++;
			best.trip->size++;
			*room -= *room != NO_LIMIT;
		}
		gained += best.gain;
	}
	return gained;
}
