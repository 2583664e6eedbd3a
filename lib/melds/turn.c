/*
 * A branch and bound over where each card of the hand ends the turn.  It
 * chooses the ranks of the new trips, then each new run as it will be after any
 * adds to it, then the part of each that can go down, and last the lay-offs on
 * the table's runs.  A swap in a new meld never helps, since the natural could
 * have gone down in that place.
 */
#include "melds/planner.h"
#include "melds/search.h"

/*
 * Chooses the window in which each run from `index` on goes down, the longest
 * that will do.  They may hold so many `wilds` and `cards` between them.
 */
static bool
choose_windows(struct planner *p, int index, int wilds, int cards)
{
	if (index == p->down.runs)
		return true;
	const struct part *whole = &p->current.parts[index];
	struct part *part = &p->down.parts[index];
	int first = whole->places != 0 ? set_first(whole->places) : RUN_MAX;
	int last = whole->places != 0 ? highest_bit(whole->places) : 0;
	int lowest = larger(place_lowest(p->rules), last + 1 - whole->size);

	for (int size = smaller(whole->size, cards);
	     size >= p->problem.least[index]; size--)
		for (int low =
			 smaller(PLACE_HIGH_ACE + 1, first + whole->size) -
			 size;
		     low >= lowest; low--) {
			part->places =
			    (uint16_t)(whole->places & window_at(low, size));
			part->naturals = (uint8_t)set_size(part->places);
			part->wilds = (uint8_t)(size - part->naturals);
			part->size = (uint8_t)size;
			part->low = (uint8_t)low;
			if (part->wilds <= wilds &&
			    part->wilds <= meld_wild_limit(p->rules, size) &&
			    !run_touches(&p->problem, &p->down, index) &&
			    choose_windows(p, index + 1, wilds - part->wilds,
				cards - size))
				return true;
		}
	return false;
}

/* A run of wild cards alone takes a suit that no other new run has. */
static void
choose_suits(struct solution *down)
{
	unsigned suits = 0;

	for (int i = 0; i < down->runs; i++)
		suits |= 1U << down->parts[i].suit;
	for (int i = 0; i < down->runs; i++)
		if (down->parts[i].suit == NO_SUIT) {
			down->parts[i].suit = set_first(~suits);
			suits |= 1U << down->parts[i].suit;
		}
}

/*
 * Shares the naturals that the runs left among the new trips.  It returns how
 * many wild cards they need, or NO_LIMIT if one would have too many.
 */
static int
fill_trips(struct planner *p, const struct hand *rest)
{
	struct part *parts = p->down.parts;
	int wilds = 0;

	memset(p->reserve, 0, sizeof(p->reserve));
	p->reserved = 0;
	for (int i = p->down.runs; i < p->down.count; i++) {
		int rank = parts[i].rank, sharers = 1;
		int held =
		    hand_count(rest, set_of_rank(rank)) - p->reserve[rank];

		while (i + sharers < p->down.count &&
		    parts[i + sharers].rank == rank)
			sharers++;
		parts[i].naturals =
		    (uint8_t)smaller(TRIP_MIN, (held + sharers - 1) / sharers);
		parts[i].wilds = TRIP_MIN - parts[i].naturals;
		if (parts[i].wilds > meld_wild_limit(p->rules, TRIP_MIN))
			return NO_LIMIT;
		p->reserve[rank] += parts[i].naturals;
		p->reserved |= set_of_rank(rank);
		wilds += parts[i].wilds;
	}
	return wilds;
}

/* Finds a way for the new melds to go down, and goes on to the lay-offs. */
static void
go_down(struct planner *p, struct draft draft)
{
	int cards = hand_size(p->turn->hand) - p->turn->spare -
	    TRIP_MIN * p->problem.trips;

	p->down = p->current;
	choose_suits(&p->down);
	int wilds = fill_trips(p, &draft.rest);

	if (wilds > p->problem.wilds ||
	    !choose_windows(p, 0, p->problem.wilds - wilds, cards)) {
		planner_needs(p, CARE_LAYDOWN);
		return;
	}
	draft.wilds = wilds;
	for (int i = 0; i < p->current.runs; i++)
		draft.wilds += part_gaps(&p->current.parts[i]);
	layoffs_try(p, &draft, p->current.runs);
}

static void choose_run(struct planner *p, const struct draft *draft, int index);

/* A run that is longer than it needs to be may be one that touches no other. */
static void
try_run(
    struct planner *p, const struct draft *draft, int index, struct part part)
{
	struct draft next = *draft;
	int longest = p->care == CARE_NONE || runs_may_touch(&p->problem) ?
	    part.size :
	    RUN_MAX;

	if (part.places != 0)
		hand_remove_set(&next.rest, cards_at(part.places, part.suit));
	part.naturals = (uint8_t)set_size(part.places);
	for (; part.size <= longest; part.size++) {
		next.wilds = draft->wilds + part_gaps(&part);
		next.room = draft->room + RUN_MAX - part.size;
		if (!planner_promising(p, &next, index + 1, 0))
			return;
		p->current.parts[index] = part;
		choose_run(p, &next, index + 1);
	}
}

/* Tries the run with each subset of the `open` places left to wild cards. */
static void
try_skips(struct planner *p, const struct draft *draft, int index,
    struct part part, unsigned open)
{
	unsigned places = part.places;

	if (draft->wilds + part.size - set_size(places) > p->supply)
		return;
	try_run(p, draft, index, part);
	for (; open != 0; open &= open - 1) {
		part.places = (uint16_t)(places & ~(open & -open));
		try_skips(p, draft, index, part, open & (open - 1));
	}
}

/* Tries each run whose lowest natural is at `start`, the longest first. */
static inline void
try_runs_from(struct planner *p, const struct draft *draft, int index,
    card start, cardset held, cardset open)
{
	int suit = card_suit(start), low = card_rank(start);
	int least = p->problem.least[index], wilds = p->supply - draft->wilds;
	unsigned places = 0;
	int naturals = 0;

	for (int span = 0; span < RUN_MAX && low + span <= PLACE_HIGH_ACE &&
	     span - naturals <= wilds;
	     span++) {
		unsigned bit = held >> (start + span) & 1;

		places |= bit << (low + span);
		naturals += (int)bit;
	}
	for (; naturals > 0 && naturals + wilds >= least; naturals--) {
		int high = highest_bit(places);
		struct part part = {.places = (uint16_t)places,
		    .suit = (uint8_t)suit,
		    .size = (uint8_t)larger(high - low + 1, least)};

		places &= ~(1U << high);
		try_skips(p, draft, index, part,
		    set_ranks(open, suit) & places & ~(1U << low));
	}
}

/* Gives the naturals that a run might do well to leave to a later meld. */
static cardset
contested(const struct planner *p, const struct hand *rest, int index)
{
	int later = p->problem.runs - index - 1;
	cardset cards = 0;

	if (p->care != CARE_LAYDOWN)
		return p->care == CARE_WILDS ? WHOLE_DECK : 0;
	if (!p->problem.contract->suits)
		cards = rest->layer[0] & ~rest->layer[later];
	for (int i = p->current.runs; i < p->current.count; i++)
		cards |= set_of_rank(p->current.parts[i].rank);
	return cards;
}

/* Gives the suit and place of a run's lowest natural, or NO_CARD. */
static card
start_of(const struct part *run)
{
	return run->places == 0 ? NO_CARD :
				  card_of(set_first(run->places), run->suit);
}

/*
 * A run is chosen by its lowest and highest naturals.  The order of equally
 * long runs does not matter, so they go by their lowest.
 */
static void
choose_run(struct planner *p, const struct draft *draft, int index)
{
	const struct problem *problem = &p->problem;

	if (index == problem->runs) {
		go_down(p, *draft);
		return;
	}
	int least = problem->least[index];
	cardset held = places_of(draft->rest.layer[0], p->rules);
	cardset open = places_of(contested(p, &draft->rest, index), p->rules);
	card first = index > 0 && problem->least[index - 1] == least ?
	    start_of(&p->current.parts[index - 1]) :
	    0;
	card start;

	for (int i = 0; problem->contract->suits && i < index; i++)
		if (p->current.parts[i].suit != NO_SUIT)
			held &= ~((cardset)UINT16_MAX
			    << p->current.parts[i].suit * SUIT_STRIDE);
	FOR_EACH_CARD (start, held)
		if (start >= first)
			try_runs_from(p, draft, index, start, held, open);
	if (draft->wilds + least <= p->supply)
		try_run(p, draft, index,
		    (struct part){.suit = NO_SUIT, .size = (uint8_t)least});
}

/*
 * Chooses the ranks of the trips from `index` on, out of order[from] and those
 * after it.  Until go_down(), they count as having all that is held of a rank.
 */
static void
choose_trip(
    struct planner *p, const struct draft *draft, int index, int from, int used)
{
	cardset on_trips = p->on_trips;

	if (index == p->current.count) {
		choose_run(p, draft, 0);
		return;
	}
	for (int at = from; at < p->ranks; at++, used = 0) {
		int rank = p->order[at], later = 0;
		int naturals = smaller(TRIP_MIN,
		    hand_count(&draft->rest, set_of_rank(rank)) - used);
		struct draft next = *draft;

		next.wilds += TRIP_MIN - naturals;
		if (next.wilds > p->problem.wilds)
			continue;
		for (int i = 1; index + i < p->current.count; i++)
			later += p->values[at + i];
		p->current.parts[index] =
		    (struct part){.rank = (uint8_t)rank, .size = TRIP_MIN};
		p->on_trips = on_trips | set_of_rank(rank);
		if (planner_promising(p, &next, 0, later))
			choose_trip(p, &next, index + 1, at, used + naturals);
	}
	p->on_trips = on_trips;
}

static void
order_ranks(struct planner *p)
{
	const struct hand *naturals = &p->problem.naturals;

	memset(p->values, 0, sizeof(p->values));
	p->order[0] = highest_natural_rank(p->rules);
	p->ranks = hand_empty(naturals);
	for (cardset cards = naturals->layer[0]; cards != 0;) {
		int rank = card_rank(set_first(cards)), at = p->ranks++;
		int value = p->weights[rank] *
		    hand_count(naturals, set_of_rank(rank) & ~p->on_trips);

		for (; at > 0 && p->values[at - 1] < value; at--) {
			p->values[at] = p->values[at - 1];
			p->order[at] = p->order[at - 1];
		}
		p->values[at] = value;
		p->order[at] = rank;
		cards &= ~set_of_rank(rank);
	}
}

static void
plan_with_layoffs(struct planner *p)
{
	struct draft start = {.rest = p->problem.naturals};

	p->current.runs = p->problem.runs;
	p->current.count = p->problem.contract->melds;
	p->steps = 0;
	p->care_needed = CARE_NONE;
	layoffs_survey(p);
	if (p->problem.trips > 0)
		order_ranks(p);
	do {
		p->care = p->care_needed;
		choose_trip(p, &start, p->problem.runs, 0, 0);
	} while (p->care_needed > p->care);
}

/* Weighs what stays in the hand after a lay-down and the best discard. */
static int
left_after(const struct planner *p, const struct laydown *down)
{
	struct hand hand = *p->turn->hand;
	card cards[CARDS_MAX];
	int total = 0, dearest = 0;

	for (int i = laydown_cards(down, cards); i-- > 0;)
		hand_remove(&hand, cards[i]);
	for (int i = hand_list(&hand, cards); i-- > 0;) {
		total += p->weights[card_rank(cards[i])];
		dearest = larger(dearest, p->weights[card_rank(cards[i])]);
	}
	return total - dearest;
}

/* Tries the lay-down that leaves the least of these cards, if there is one. */
static bool
try_without_layoffs(struct planner *p, const struct hand *hand, bool spare)
{
	struct turn_plan plan;

	plan.down.count = 0;
	if (p->turn->contract != NULL &&
	    !contract_best(
		hand, p->rules, p->turn->contract, spare, &plan.down))
		return false;
	plan.left = left_after(p, &plan.down);
	if (plan.left < p->to_beat)
		planner_list(p, &plan);
	return true;
}

/* The best lay-down may be one that leaves a dear card for the discard. */
static void
plan_without_layoffs(struct planner *p)
{
	const struct turn_question *turn = p->turn;
	card c;

	if (!try_without_layoffs(p, turn->hand, turn->spare) ||
	    turn->contract == NULL || turn->contract->all)
		return;
	FOR_EACH_CARD (c, turn->hand->layer[0]) {
		struct hand rest = *turn->hand;

		hand_remove(&rest, c);
		if (p->to_beat != LEFT_NOTHING)
			try_without_layoffs(p, &rest, false);
	}
}

int
turn_plans(const struct turn_question *turn, struct turn_plan *plans, int most)
{
	static const struct contract nothing;
	const struct contract *contract =
	    turn->contract != NULL ? turn->contract : &nothing;
	struct planner p; /* It is too large to clear for every turn. */

	p.problem = problem_of(turn->hand, turn->rules, contract);
	if (turn->contract != NULL && !contract->all &&
	    problem_lack(&p.problem, turn->spare, &p.current) > 0)
		return 0;
	p.turn = turn;
	p.rules = turn->rules;
	p.plans = plans;
	p.count = 0;
	p.most = most;
	p.to_beat = turn->to_beat;
	for (int rank = 0; rank < RANKS_AND_JOKER; rank++)
		p.weights[rank] = turn->rules->points[rank] * LEFT_POINT + 1;
	if (turn->lays_off && !contract->all)
		plan_with_layoffs(&p);
	else
		plan_without_layoffs(&p);
	return p.count;
}
