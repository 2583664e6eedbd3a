/*
 * The adds and swaps of a turn.  Their order does not matter, only where each
 * card ends up.  A trip takes every card of its rank and every wild card, so
 * all the choice lies in how far each run grows.
 */
#include "melds/planner.h"

/* This is the gain of a run that cannot be made with so few wild cards. */
enum { UNMADE = INT_MIN / 2 };

/*
 * The search keeps the best plan so far after this many steps, which take about
 * a tenth of a second.  It takes dozens of cards and of melds to come near it.
 */
enum { STEPS_MAX = 4000000 };

static int
weight_at(const struct planner *p, card c)
{
	return p->on_trips & set_of(c) ? 0 : p->weights[card_rank(c)];
}

static bool
is_place(const struct planner *p, int place)
{
	return place >= place_lowest(p->rules) && place <= PLACE_HIGH_ACE;
}

/* Improves a row of gains by an option that costs so many wild cards. */
static void
offer(const struct planner *p, int *row, const int *without, int cost, int gain)
{
	for (int wilds = cost; wilds <= p->supply; wilds++)
		row[wilds] = larger(row[wilds], without[wilds - cost] + gain);
}

/* Adds what one end of a table's run could take, with `own` gaps for free. */
static void
survey_end(struct planner *p, int run, int place, int step, int own)
{
	int without[WILDS_MAX + 1], gain = 0, gaps = -own;

	memcpy(without, p->gain[run], (size_t)(p->supply + 1) * sizeof(int));
	for (; is_place(p, place) && gaps <= p->supply; place += step) {
		card c = card_of(place_rank(place), p->table[run]->suit);

		if (!hand_has(&p->problem.naturals, c)) {
			gaps++;
			continue;
		}
		p->reach[run] |= set_of(c);
		gain += weight_at(p, c);
		offer(p, p->gain[run], without, larger(gaps, 0), gain);
	}
}

static void
survey_table_run(struct planner *p, int run)
{
	const struct meld *meld = p->table[run];
	int own = p->turn->swap == SWAP_TO_END ? set_size(p->swaps[run]) : 0;
	int swapped = 0;
	card c;

	FOR_EACH_CARD (c, p->swaps[run])
		swapped += weight_at(p, c);
	for (int wilds = 0; wilds <= p->supply; wilds++)
		p->gain[run][wilds] = p->gain[run + 1][wilds] + swapped;
	p->reach[run] = p->reach[run + 1] | p->swaps[run];
	survey_end(p, run, meld->low - 1, -1, own);
	survey_end(p, run, meld->low + meld->size, 1, own);
}

static void
survey_new_run(struct planner *p, int run)
{
	cardset held = places_of(p->problem.naturals.layer[0], p->rules);
	int least = p->problem.least[run], best[RUN_MAX + 1];
	card low;

	for (int gaps = 0; gaps <= RUN_MAX; gaps++)
		best[gaps] = gaps == least ? 0 : UNMADE;
	FOR_EACH_CARD (low, held) {
		int suit = card_suit(low), naturals = 0, gain = 0;
		card high;

		FOR_EACH_CARD (high,
		    set_ranks(held, suit) &
			window_at(card_rank(low), RUN_MAX)) {
			int span = high - card_rank(low) + 1;
			int size = larger(span, least);

			if (span - naturals - 1 > p->supply)
				break;
			gain += weight_at(p, card_of(place_rank(high), suit));
			naturals++;
			best[size - naturals] =
			    larger(best[size - naturals], gain);
		}
	}
	for (int wilds = 0; wilds <= p->supply; wilds++)
		p->gain[run][wilds] = UNMADE;
	for (int gaps = 0; gaps <= smaller(p->supply, RUN_MAX); gaps++)
		if (best[gaps] != UNMADE)
			offer(p, p->gain[run], p->gain[run + 1], gaps,
			    best[gaps]);
	p->reach[run] = WHOLE_DECK;
}

static void
note_meld(struct planner *p, const struct meld *meld)
{
	cardset held = p->problem.naturals.layer[0] &
	    (meld->kind == RUN ? set_of_suit(meld->suit) :
				 set_of_rank(meld->rank));
	cardset swaps = p->turn->swap == SWAP_NEVER || held == 0 ?
	    0 :
	    meld_swaps(meld) & held;

	if (meld->kind == RUN) {
		p->table[p->runs] = meld;
		p->swaps[p->runs++] = swaps;
		if (p->turn->swap == SWAP_TO_HAND)
			p->supply += set_size(swaps);
		return;
	}
	p->on_trips |= set_of_rank(meld->rank);
	p->wild_trips |= swaps;
	if (swaps != 0)
		p->trip_wilds[meld->rank] += (uint8_t)meld_wilds(meld);
}

/* Counts the wild cards that the naturals could free from the table's trips. */
static int
freed_from_trips(const struct planner *p, const struct hand *rest)
{
	int freed = 0;

	for (cardset cards = p->wild_trips; cards != 0;) {
		int rank = card_rank(set_first(cards));

		freed += smaller(p->trip_wilds[rank],
		    hand_count(rest, set_of_rank(rank)) - p->reserve[rank]);
		cards &= ~set_of_rank(rank);
	}
	return freed;
}

void
layoffs_survey(struct planner *p)
{
	p->runs = p->problem.runs;
	p->supply = p->problem.wilds;
	p->on_trips = p->wild_trips = p->reserved = 0;
	memset(p->trip_wilds, 0, sizeof(p->trip_wilds));
	memset(p->reserve, 0, sizeof(p->reserve));
	for (int i = 0; i < p->turn->meld_count; i++)
		note_meld(p, &p->turn->melds[i]);
	p->supply = smaller(
	    p->supply + freed_from_trips(p, &p->problem.naturals), WILDS_MAX);
	p->reach[p->runs] = 0;
	memset(p->gain[p->runs], 0, (size_t)(p->supply + 1) * sizeof(int));
	for (int run = p->runs - 1; run >= p->problem.runs; run--)
		survey_table_run(p, run);
	for (int run = p->problem.runs - 1; run >= 0; run--)
		survey_new_run(p, run);
}

/* Some cards, of which the dearest would be discarded. */
struct leftovers {
	int total, dearest;
};

static inline void
leave(struct leftovers *left, int weight)
{
	left->total += weight;
	left->dearest = larger(left->dearest, weight);
}

static struct leftovers
leftovers_of(const struct planner *p, const struct hand *hand, cardset cards)
{
	struct leftovers left = {0};
	card c;

	for (int i = 0; i < DECKS_MAX && (hand->layer[i] & cards) != 0; i++)
		FOR_EACH_CARD (c, hand->layer[i] & cards)
			leave(&left, p->weights[card_rank(c)]);
	return left;
}

bool
planner_promising(
    struct planner *p, const struct draft *draft, int run, int trips)
{
	if (draft->wilds > p->supply || p->to_beat == LEFT_NOTHING)
		return false;
	int gain = p->gain[run][p->supply - draft->wilds];

	if (gain < 0 || p->to_beat == NO_LIMIT)
		return gain >= 0;
	if (++p->steps > STEPS_MAX)
		return false;
	cardset reach = trips > 0 ? WHOLE_DECK : p->reach[run];
	struct leftovers near =
	    leftovers_of(p, &draft->rest, ~p->on_trips & reach);
	struct leftovers far =
	    leftovers_of(p, &draft->rest, ~p->on_trips & ~reach);

	return far.total - far.dearest < p->to_beat &&
	    far.total + near.total - gain - trips -
		larger(far.dearest, near.dearest) <
	    p->to_beat;
}

/* Leaves the cheapest of the wild cards that the lay-down does not take. */
static void
leave_wilds(const struct planner *p, struct leftovers *left, int count)
{
	struct hand pool = *p->turn->hand;
	card c;

	for (int i = 0; i < p->down.count; i++)
		for (int wilds = p->down.parts[i].wilds; wilds > 0; wilds--)
			hand_remove(&pool, dearest_wild(&pool, p->rules));
	for (int run = p->problem.runs;
	     p->turn->swap == SWAP_TO_HAND && run < p->runs; run++) {
		struct meld meld = *p->table[run];

		FOR_EACH_CARD (c, p->swapped[run])
			hand_add(&pool, meld_swap(&meld, c));
	}
	for (int held = hand_count(&pool, p->rules->wilds); held > 0; held--) {
		c = dearest_wild(&pool, p->rules);
		hand_remove(&pool, c);
		if (held <= count)
			leave(left, p->weights[card_rank(c)]);
	}
}

static void
finish(struct planner *p, const struct draft *draft)
{
	int surplus = p->problem.wilds + draft->kept - draft->wilds;

	if (surplus < 0 && surplus + freed_from_trips(p, &draft->rest) < 0)
		return;
	struct leftovers left = leftovers_of(p, &draft->rest, ~p->on_trips);

	if (p->on_trips == 0 && surplus > draft->room) {
		planner_needs(p, CARE_WILDS);
		leave_wilds(p, &left, surplus - draft->room);
		surplus = 0;
	}
	if (left.total - left.dearest < p->to_beat)
		planner_keep(p, draft, left.total - left.dearest, surplus);
}

/* One of the table's runs, as it grows. */
struct growth {
	struct draft draft;
	int run, size;
	int own; /* So many wild cards were freed in it, and fill no gap yet. */
};

static bool
may_use(const struct planner *p, const struct hand *rest, card c)
{
	return hand_has(rest, c) &&
	    (!(p->reserved & set_of(c)) ||
		hand_count(rest, set_of_rank(card_rank(c))) >
		    p->reserve[card_rank(c)]);
}

/*
 * Says whether anything could be gained by not adding a card that fits.  It may
 * be wanted elsewhere, or use up the last of the run's thirteen places.
 */
static bool
may_withhold(const struct planner *p, const struct growth *growth, card c)
{
	cardset wanted = p->reach[growth->run + 1] | p->wild_trips |
	    p->reserved | (p->rules->ace_low ? set_of_rank(ACE) : 0);

	return wanted & set_of(c) || growth->own > 0 || p->care == CARE_WILDS;
}

static void grow(struct planner *p, const struct growth *growth, int place,
    int step, bool may_stop);

/* Puts a wild card at the place, on the way to a natural beyond it. */
static void
bridge(struct planner *p, struct growth growth, int place, int step)
{
	unsigned held =
	    set_ranks(places_of(growth.draft.rest.layer[0], p->rules),
		p->table[growth.run]->suit);

	if ((step > 0 ? held >> (place + 1) : held & window_at(0, place)) == 0)
		return;
	if (growth.own > 0)
		growth.own--;
	else if (++growth.draft.wilds > p->supply || ++growth.size > RUN_MAX)
		return;
	grow(p, &growth, place + step, step, false);
}

/* Goes on to the high end after the low one, and then to the next run. */
static void
stop(struct planner *p, const struct growth *growth, int step)
{
	const struct meld *meld = p->table[growth->run];
	struct draft draft = growth->draft;

	draft.room += RUN_MAX - growth->size;
	if (step > 0)
		layoffs_try(p, &draft, growth->run + 1);
	else
		grow(p, growth, meld->low + meld->size, 1, true);
}

/* Tries each way to grow one end of a run, which next takes that place. */
static void
grow(struct planner *p, const struct growth *growth, int place, int step,
    bool may_stop)
{
	if (is_place(p, place)) {
		card c =
		    card_of(place_rank(place), p->table[growth->run]->suit);
		bool held = may_use(p, &growth->draft.rest, c);

		if (held && growth->size < RUN_MAX) {
			struct growth longer = *growth;

			hand_remove_set(&longer.draft.rest, set_of(c));
			longer.size++;
			grow(p, &longer, place + step, step, true);
			if (!may_withhold(p, growth, c))
				return;
		}
		if (!held || growth->own > 0 || p->care == CARE_WILDS)
			bridge(p, *growth, place, step);
	}
	if (may_stop)
		stop(p, growth, step);
}

/* Tries each choice of the `open` swaps in a run, and then grows its ends. */
static void
swap_in(struct planner *p, const struct growth *growth, cardset open)
{
	bool keeps = p->turn->swap == SWAP_TO_HAND;

	if (open == 0) {
		grow(p, growth, p->table[growth->run]->low - 1, -1, true);
		return;
	}
	card c = set_first(open);

	if (may_use(p, &growth->draft.rest, c) &&
	    (keeps || growth->size < RUN_MAX)) {
		struct growth after = *growth;

		hand_remove_set(&after.draft.rest, set_of(c));
		after.draft.kept += keeps;
		after.own += !keeps;
		after.size += !keeps;
		p->swapped[growth->run] |= set_of(c);
		swap_in(p, &after, open & ~set_of(c));
		p->swapped[growth->run] &= ~set_of(c);
	}
	swap_in(p, growth, open & ~set_of(c));
}

void
layoffs_try(struct planner *p, const struct draft *draft, int run)
{
	if (run == p->runs)
		finish(p, draft);
	else if (planner_promising(p, draft, run, 0)) {
		p->swapped[run] = 0;
		swap_in(p,
		    &(struct growth){*draft, run, p->table[run]->size, 0},
		    p->swaps[run]);
	}
}
