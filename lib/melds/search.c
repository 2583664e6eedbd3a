/* Picks the search that a question needs, and turns its solution into cards. */
#include "melds/search.h"

#include "melds/solver.h"

struct problem
problem_of(const struct hand *hand, const struct meld_rules *rules,
    const struct contract *contract)
{
	struct problem problem = {.rules = rules,
	    .contract = contract,
	    .hand = hand,
	    .wilds = hand_count(hand, rules->wilds),
	    .held = hand_size(hand)};

	problem.runs = contract_runs(contract, problem.least);
	problem.trips = contract->melds - problem.runs;
	for (int i = 0; i < DECKS_MAX; i++)
		problem.naturals.layer[i] = hand->layer[i] & ~rules->wilds;
	return problem;
}

/*
 * Returns a run with its suit and places, but no cards.  A run without naturals
 * takes the first suit that is allowed, and adds it to the `suits` in use.
 */
static struct meld
shape_run(const struct problem *problem, const struct solution *solution,
    int index, unsigned *suits)
{
	const struct part *part = &solution->parts[index];
	struct meld run = meld_empty(RUN, problem->rules);

	run.size = part->size;
	run.low = part->pinned ?
	    part->low :
	    (uint8_t)run_start(problem->rules, part->places, part->size);
	run.suit = part->suit;
	if (run.suit == NO_SUIT) {
		for (int i = 0; i < solution->runs; i++)
			*suits |= 1U << solution->parts[i].suit;
		run.suit =
		    problem->contract->suits ? set_first(~*suits) : CLUBS;
		*suits |= 1U << run.suit;
	}
	return run;
}

/*
 * Says whether a solution has runs that touch where they may not.  Few do, so
 * the slow search that keeps them apart comes only after the quick one.
 */
static bool
needs_pins(const struct problem *problem, const struct solution *solution)
{
	struct meld runs[CONTRACT_MELDS_MAX];
	unsigned suits = 0;

	if (runs_may_touch(problem))
		return false;
	for (int i = 0; i < solution->runs; i++) {
		runs[i] = shape_run(problem, solution, i, &suits);
		for (int j = 0; j < i; j++)
			if (runs_touch(&runs[i], &runs[j]))
				return true;
	}
	return false;
}

/* Returns how far the best solution's value falls short of the target. */
static int
lack_of(int target, int value)
{
	return value == NO_SOLUTION ? NO_LIMIT : target - value;
}

static int
search_lack(
    const struct problem *problem, bool spare, struct solution *solution)
{
	const struct meld_rules *rules = problem->rules;

	if (problem->contract->all) {
		int size =
		    larger(problem->held, contract_size(problem->contract));

		/* Without trips, some run must hold its share of the cards. */
		if (problem->trips == 0 &&
		    run_start(rules, 0,
			(size + problem->runs - 1) / problem->runs) == NO_PLACE)
			return NO_LIMIT;
		return lack_of(
		    size, branch_bound(problem, MOST_CARDS, solution));
	}
	if (rules->wild_limit != NO_LIMIT || problem->pins)
		return lack_of(0,
		    branch_bound(problem,
			spare ? FEWEST_GAPS_AND_SPARE : FEWEST_GAPS, solution));
	return larger(shortfall(problem, 0, &problem->naturals, solution) -
		problem->wilds,
	    spare ? larger(contract_size(problem->contract) + 1 - problem->held,
			0) :
		    0);
}

int
problem_lack(
    const struct problem *problem, bool spare, struct solution *solution)
{
	int lack = search_lack(problem, spare, solution);

	if (lack == NO_LIMIT || (problem->perfect && lack > 0) ||
	    !needs_pins(problem, solution))
		return lack;
	struct problem pinned = *problem;

	pinned.pins = true;
	return search_lack(&pinned, spare, solution);
}

int
contract_lack(const struct hand *hand, const struct meld_rules *rules,
    const struct contract *contract, bool spare)
{
	struct problem problem = problem_of(hand, rules, contract);
	struct solution solution;

	return problem_lack(&problem, spare, &solution);
}

int
contract_gaps(const struct hand *hand, const struct meld_rules *rules,
    const struct contract *contract)
{
	struct problem problem = problem_of(hand, rules, contract);
	struct solution solution;

	return shortfall(&problem, 0, &problem.naturals, &solution);
}

/*
 * Lists the cards that a run lacks, and returns how many.  Its wild cards go
 * first where no natural can, and then in the lowest gaps.
 */
static int
list_run_gaps(const struct meld *run, const struct part *part,
    const struct meld_rules *rules, card *wants)
{
	unsigned gaps =
	    window_at(run->low, run->size) & ~(unsigned)part->places;
	int count = 0;
	card place;

	for (int i = 0; i < part->wilds; i++) {
		unsigned wild = gaps & wild_places(rules);

		gaps &= ~(1U << set_first(wild != 0 ? wild : gaps));
	}
	FOR_EACH_CARD (place, gaps)
		wants[count++] = card_of(place_rank(place), run->suit);
	return count;
}

int
contract_wants(const struct hand *hand, const struct meld_rules *rules,
    const struct contract *contract, bool spare, card wants[CARDS_MAX])
{
	return contract_wants_after(hand, 0, rules, contract, spare, wants);
}

int
contract_wants_after(const struct hand *hand, int draws,
    const struct meld_rules *rules, const struct contract *contract, bool spare,
    card wants[CARDS_MAX])
{
	struct problem problem = problem_of(hand, rules, contract);
	struct solution solution;

	if (contract->all)
		problem.held += draws;
	int lack = problem_lack(&problem, spare, &solution), count = 0;
	unsigned suits = 0;

	if (lack == 0 || lack == NO_LIMIT)
		return lack;
	if (!contract->all)
		wilds_fill(&solution, rules, problem.wilds);
	for (int i = 0; i < solution.runs; i++) {
		struct meld run = shape_run(&problem, &solution, i, &suits);

		count += list_run_gaps(
		    &run, &solution.parts[i], rules, wants + count);
	}
	for (int i = solution.runs; i < solution.count; i++)
		for (int gaps = part_gaps(&solution.parts[i]); gaps > 0; gaps--)
			wants[count++] =
			    card_of(solution.parts[i].rank, NO_SUIT);
	while (count < lack)
		wants[count++] = NO_CARD;
	return lack;
}

/* Removes a card from the hand, and returns it. */
static card
take(struct hand *hand, card c)
{
	hand_remove(hand, c);
	return c;
}

static struct meld
take_trip(
    struct hand *hand, const struct part *part, const struct meld_rules *rules)
{
	struct meld trip = meld_empty(TRIP, rules);

	trip.rank = part->rank;
	while (trip.size < part->size) {
		card c = trip.size < part->naturals ?
		    set_first(hand->layer[0] & set_of_rank(part->rank)) :
		    dearest_wild(hand, rules);

		meld_add(&trip, take(hand, c), END_NONE);
	}
	return trip;
}

void
solution_lay_down(const struct problem *problem,
    const struct solution *solution, struct laydown *down)
{
	struct hand hand = *problem->hand;
	unsigned suits = 0;

	down->count = solution->count;
	for (int i = 0; i < solution->runs; i++) {
		struct meld *run = &down->melds[i];

		*run = shape_run(problem, solution, i, &suits);
		for (int at = 0; at < run->size; at++) {
			unsigned place =
			    solution->parts[i].places & 1U << (run->low + at);

			run->cards[at] = take(&hand,
			    place != 0 ? set_first(cards_at(place, run->suit)) :
					 dearest_wild(&hand, problem->rules));
		}
	}
	for (int i = solution->runs; i < solution->count; i++) {
		struct meld trip =
		    take_trip(&hand, &solution->parts[i], problem->rules);
		int at = i;

		for (; at > solution->runs &&
		     down->melds[at - 1].rank > trip.rank;
		     at--)
			down->melds[at] = down->melds[at - 1];
		down->melds[at] = trip;
	}
}

/*
 * The whole hand melds, but a card must stay.  This tries keeping each card,
 * the cheapest first.
 */
static bool
best_with_spare(const struct hand *hand, const struct meld_rules *rules,
    const struct contract *contract, struct laydown *down)
{
	int total = hand_points(hand, rules->points), least = INT_MAX;
	cardset untried = hand->layer[0];

	while (untried != 0) {
		card kept = set_first(untried), c, cards[CARDS_MAX];
		struct hand rest = *hand;
		struct laydown found;

		FOR_EACH_CARD (c, untried)
			if (rules->points[card_rank(c)] <
			    rules->points[card_rank(kept)])
				kept = c;
		if (rules->points[card_rank(kept)] >= least)
			break;
		untried &= ~set_of(kept);
		hand_remove(&rest, kept);
		if (!contract_best(&rest, rules, contract, false, &found))
			continue;
		struct hand laid = hand_of(cards, laydown_cards(&found, cards));
		int left = total - hand_points(&laid, rules->points);

		if (left < least) {
			least = left;
			*down = found;
		}
	}
	return least != INT_MAX;
}

/*
 * Says whether the hand plainly cannot all meld.  A natural with no other of
 * its rank, and none beside it in its suit, needs a wild card next to it.
 */
static bool
has_too_many_loners(const struct problem *problem)
{
	const cardset *layer = problem->naturals.layer;
	cardset mates = layer[0] << 1 | layer[0] >> 1 | layer[1];

	for (int turn = SUIT_STRIDE; turn < SUITS * SUIT_STRIDE;
	     turn += SUIT_STRIDE)
		mates |=
		    layer[0] << turn | layer[0] >> (SUITS * SUIT_STRIDE - turn);
	if (problem->rules->ace_low)
		mates |= set_of_rank(ACE) | set_of_rank(DEUCE);
	return set_size(layer[0] & ~mates) > 2 * problem->wilds;
}

bool
contract_best(const struct hand *hand, const struct meld_rules *rules,
    const struct contract *contract, bool spare, struct laydown *down)
{
	struct problem problem = problem_of(hand, rules, contract);
	struct solution solution;
	int used = 0;

	problem.perfect = true;
	if ((contract->all && has_too_many_loners(&problem)) ||
	    shortfall(&problem, 0, &problem.naturals, &solution) >
		problem.wilds)
		return false;
	if (contract->all ?
		problem_lack(&problem, false, &solution) != 0 :
		branch_bound(&problem, MOST_POINTS, &solution) == NO_SOLUTION)
		return false;
	problem.pins = needs_pins(&problem, &solution);
	if (problem.pins &&
	    branch_bound(&problem, MOST_POINTS, &solution) == NO_SOLUTION)
		return false;
	for (int i = 0; i < solution.count; i++)
		used += solution.parts[i].size;
	if (spare && !contract->all && used == hand_size(hand))
		return best_with_spare(hand, rules, contract, down);
	solution_lay_down(&problem, &solution, down);
	return true;
}
