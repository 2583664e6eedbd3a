#include "bots/deuces/outlook.h"

#include "games/contract.h"

/* The weights were fitted by play against several styles, and against itself.
 */

/* The chance of filling a gap in a run, by the live copies of its card. */
static const double run_gap[3] = {0.004, 0.022, 0.04};

/* The chance of one more card for a trip: in any case, and for each live one.
 */
static const double trip_gap = 0.01;
static const double trip_gap_each = 0.014;
static const double trip_gap_again = 0.7; /* of a second, against the first */

static const double wild_each = 0.006; /* of a deuce, for each live one */
static const double wild_again = 0.6;

/* A card beyond the contract, in most rounds and where all must be melded. */
static const double extra_card[2] = {1.5, 6.5};
static const double extra_wild[2] = {2, 8};
static const double extra_run = 1;

/* The share of a plan's weight that goes with one card of a meld. */
static const double run_loss = 0.75;
static const double trip_loss = 0.6;

/* Melds are ranked as if a deuce were this likely to be free for each gap. */
static const double wild_free = 0.03;

/* Plans this far behind the best are left out; cards with this share count. */
static const double negligible = 0.02;
static const double notable = 0.04;

enum {
	TERMS = 4, /* a meld is planned with up to three deuces */
	WILDS = CONTRACT_MELDS_MAX * (TERMS - 1) + 1,
	TARGETS_MAX = 24
};

/* A meld to aim for. */
struct target {
	double chance[TERMS]; /* of filling all its gaps but so many */
	double merit;
	double weight; /* of the plans that have it */
	double
	    fragile;   /* a trip's: of those that need every card of its rank */
	cardset cards; /* all that belong in it */
	uint64_t ranks; /* a run's held cards, counted in four bits a rank */
	int rank, suit, extra;
};

/* The best first. */
struct targets {
	int count;
	struct target *order[TARGETS_MAX];
	struct target list[TARGETS_MAX + 1];
};

struct survey {
	const struct aim *aim;
	const struct hand *hand;
	int melds, runs;
	double trip_chance[RANKS][TRIP_MIN + 1][TERMS]; /* by the cards held */
	struct targets *choices[CONTRACT_MELDS_MAX], lists[CONTRACT_MELDS_MAX];
};

/* What is left, part of the way through a plan. */
struct stage {
	cardset taken;  /* by runs, with no second copy in the hand */
	uint64_t ranks; /* the cards that are not in runs */
	int room;       /* for cards beyond the contract */
	double slack;   /* how far behind the best this plan is */
};

static uint64_t
count_ranks(unsigned ranks)
{
	uint64_t x = ranks;

	x = (x | x << 24) & 0x000000ff000000ff;
	x = (x | x << 12) & 0x000f000f000f000f;
	x = (x | x << 6) & 0x0303030303030303;
	return (x | x << 3) & 0x1111111111111111;
}

/* Counts four bits a rank.  Only with four decks can a count be one short. */
static uint64_t
count_hand(const struct hand *hand)
{
	uint64_t counts = 0;

	for (int i = 0; i < DECKS_MAX && hand->layer[i] != 0; i++)
		for (int suit = i == DECKS_MAX - 1; suit < SUITS; suit++)
			counts += count_ranks(set_ranks(hand->layer[i], suit));
	return counts;
}

static int
count_of(uint64_t counts, int rank)
{
	return (int)(counts >> 4 * rank & 15);
}

static void
limit_wilds(double chance[TERMS], const struct rules *rules, int size)
{
	for (int i = TERMS - 1; i > meld_wild_limit(rules, size); i--)
		chance[i] = 0;
}

static double
merit_of(const double chance[TERMS])
{
	return chance[0] +
	    wild_free *
	    (chance[1] + wild_free * (chance[2] + wild_free * chance[3]));
}

/* Where the next target is to be made. */
static struct target *
spare_target(struct targets *targets)
{
	return &targets->list[targets->count];
}

/* Keeps the target just made; in a full list, in place of the worst. */
static void
keep_target(struct targets *targets)
{
	struct target *target = spare_target(targets);
	int at = targets->count;

	if (at < TARGETS_MAX)
		targets->count++;
	else if (target->merit > targets->order[--at]->merit) {
		*targets->order[at] = *target;
		target = targets->order[at];
	} else
		return;
	for (; at > 0 && targets->order[at - 1]->merit < target->merit; at--)
		targets->order[at] = targets->order[at - 1];
	targets->order[at] = target;
}

static void
add_run(struct targets *targets, const struct survey *survey, int suit,
    unsigned ranks, int size, int extra)
{
	const struct aim *aim = survey->aim;
	struct target *run = spare_target(targets);
	cardset cards = (cardset)ranks << suit * SUIT_STRIDE;
	cardset held = cards & survey->hand->layer[0] & ~DEUCES;
	double *chance = run->chance;
	card c;

	*run = (struct target){.chance = {1},
	    .cards = cards,
	    .ranks = count_ranks(set_ranks(held, suit)),
	    .suit = suit,
	    .extra = extra};
	for (int i = 0; i < extra; i++)
		chance[0] *= extra_run * extra_card[1];
	FOR_EACH_CARD (c, cards & ~held) {
		double gap = card_is_wild(c) ?
		    0 :
		    run_gap[(aim->live.layer[0] >> c & 1) +
			(aim->live.layer[1] >> c & 1)];

		for (int i = TERMS - 1; i > 0; i--)
			chance[i] = chance[i] * gap + chance[i - 1];
		chance[0] *= gap;
	}
	limit_wilds(chance, aim->rules, size);
	run->merit = merit_of(chance);
	if (run->merit > 0)
		keep_target(targets);
}

/* The ranks of a run, as bits. */
static unsigned
run_ranks(int low, int size)
{
	unsigned places = ((1U << size) - 1) << low;

	return places >> 1 | (places & 1) << ACE;
}

static void
add_runs_of_suit(struct targets *targets, const struct survey *survey, int suit,
    int least, int room)
{
	unsigned held = set_ranks(survey->hand->layer[0] & ~DEUCES, suit);
	int lowest = place_lowest(survey->aim->rules);
	int counts[PLACE_HIGH_ACE + 1], enough = 0;

	for (int low = lowest; low + least <= PLACE_HIGH_ACE + 1; low++) {
		counts[low] = set_size(held & run_ranks(low, least));
		if (counts[low] > enough)
			enough = counts[low];
	}
	enough -= enough > 2;
	for (int low = lowest; low + least <= PLACE_HIGH_ACE + 1; low++) {
		if (counts[low] >= enough && (enough > 0 || low % 4 == 1))
			add_run(targets, survey, suit, run_ranks(low, least),
			    least, 0);
		if (counts[low] < 2 || !(held & run_ranks(low, 1)))
			continue;
		/* A longer run is worth a place only if both its ends are held.
		 */
		for (int size = least + 1; size <= least + room &&
		     size <= RUN_MAX && low + size <= PLACE_HIGH_ACE + 1;
		     size++)
			if (held & run_ranks(low + size - 1, 1))
				add_run(targets, survey, suit,
				    run_ranks(low, size), size, size - least);
	}
}

static double
extra_weight(const struct survey *survey, int cards)
{
	double weight = 1;

	while (cards-- > 0)
		weight *= extra_card[survey->aim->contract->all];
	return weight;
}

static void
add_trips(struct targets *targets, struct survey *survey, uint64_t counts)
{
	uint64_t live = count_hand(&survey->aim->live);

	for (int rank = THREE; rank < RANKS; rank++) {
		int held = count_of(counts, rank);
		double one = trip_gap + trip_gap_each * count_of(live, rank);
		double two = one * one * trip_gap_again;
		double ways[] = {two * one * trip_gap_again * trip_gap_again,
		    two, one, 1, 0, 0, 0};
		struct target *trip = spare_target(targets);

		for (int n = 0; n <= TRIP_MIN && n <= held; n++) {
			memcpy(survey->trip_chance[rank][n], ways + n,
			    sizeof(double[TERMS]));
			limit_wilds(survey->trip_chance[rank][n],
			    survey->aim->rules, TRIP_MIN);
		}
		*trip =
		    (struct target){.cards = set_of_rank(rank), .rank = rank};
		trip->merit = held > TRIP_MIN ?
		    extra_weight(survey, held - TRIP_MIN) :
		    merit_of(survey->trip_chance[rank][held]);
		keep_target(targets);
	}
}

static double extend(struct survey *survey, int meld, int from,
    struct stage stage, const double *wilds);

/*
 * The weight of the plans that go on with a meld of these chances.  wilds[N] is
 * the weight so far, given that the melds still to come take N deuces.
 */
static inline double
follow(struct survey *survey, int meld, int from, struct stage stage,
    const double *wilds, const double chance[TERMS], double scale)
{
	int later = survey->melds - meld - 1;
	double next[WILDS];

	for (int i = 0; i <= later * (TERMS - 1); i++)
		next[i] = scale *
		    (chance[0] * wilds[i] + chance[1] * wilds[i + 1] +
			chance[2] * wilds[i + 2] + chance[3] * wilds[i + 3]);
	if (later == 0)
		return next[0];
	if (survey->choices[meld + 1] != survey->choices[meld])
		from = 0;
	return extend(survey, meld + 1, from, stage, next);
}

static double
follow_run(struct survey *survey, int meld, int at, struct stage stage,
    const double *wilds)
{
	const struct target *run = survey->choices[meld]->order[at];
	const cardset *layer = survey->hand->layer;

	stage.taken |= survey->aim->contract->suits ?
	    set_of_suit(run->suit) :
	    run->cards & layer[0] & ~layer[1] & ~DEUCES;
	stage.ranks -= run->ranks;
	stage.room -= run->extra;
	return follow(survey, meld, at + 1, stage, wilds, run->chance, 1);
}

static double
follow_trip(struct survey *survey, int meld, int at, struct stage stage,
    const double *wilds)
{
	struct target *trip = survey->choices[meld]->order[at];
	int held = count_of(stage.ranks, trip->rank);
	int base = held < TRIP_MIN ? held : TRIP_MIN;
	int extra = held - base < stage.room ? held - base : stage.room;
	double weight;

	stage.room -= extra;
	weight = follow(survey, meld, at + 1, stage, wilds,
	    survey->trip_chance[trip->rank][base], extra_weight(survey, extra));
	if (held > 0 && base + extra == held)
		trip->fragile += weight *
		    (extra > 0 ? 1 - 1 / extra_weight(survey, 1) : trip_loss);
	return weight;
}

static double
extend(struct survey *survey, int meld, int from, struct stage stage,
    const double *wilds)
{
	const struct targets *targets = survey->choices[meld];
	bool run = meld < survey->runs;
	double total = 0, scale = 0;

	for (int at = from; at < targets->count; at++) {
		struct target *target = targets->order[at];
		double weight;

		if (run &&
		    ((target->cards & stage.taken) ||
			target->extra > stage.room))
			continue;
		if (scale == 0)
			scale = stage.slack / target->merit;
		stage.slack = scale * target->merit;
		if (stage.slack < negligible && total > 0)
			break;
		weight = run ? follow_run(survey, meld, at, stage, wilds) :
			       follow_trip(survey, meld, at, stage, wilds);
		target->weight += weight;
		total += weight;
	}
	return total;
}

static int
room_of(const struct aim *aim)
{
	int room =
	    aim->cards + aim->contract->all - contract_size(aim->contract);

	return room > 0 ? room : 0;
}

int
outlook_wild_limit(const struct aim *aim)
{
	int limit = aim->contract->all ? 0 : room_of(aim);

	if (aim->rules->wilds == NO_LIMIT)
		return NO_LIMIT;
	for (int i = 0; i < aim->contract->melds; i++)
		limit += meld_wild_limit(aim->rules, aim->contract->least[i]);
	return limit;
}

/* The weight of needing each number of deuces. */
static void
weigh_wilds(double wilds[WILDS], const struct survey *survey)
{
	int held = hand_count(survey->hand, DEUCES);
	double more =
	    wild_each * (hand_count(&survey->aim->live, DEUCES) + 0.5);

	held = held < WILDS ? held : WILDS - 1;
	wilds[held] = 1;
	for (int i = held - 1; i >= 0; i--)
		wilds[i] =
		    wilds[i + 1] * extra_wild[survey->aim->contract->all];
	for (int i = held + 1; i < WILDS; i++, more *= wild_again)
		wilds[i] = wilds[i - 1] * more;
}

static void
list_targets(struct survey *survey, uint64_t counts)
{
	const struct contract *contract = survey->aim->contract;
	int least[CONTRACT_MELDS_MAX] = {0};
	int room = contract->all ? room_of(survey->aim) : 0;

	survey->melds = contract->melds;
	survey->runs = contract_runs(contract, least);
	for (int meld = 0; meld < survey->melds; meld++) {
		struct targets *targets = &survey->lists[meld];

		targets->count = 0;
		survey->choices[meld] = targets;
		if (meld > 0 && least[meld] == least[meld - 1])
			survey->choices[meld] = survey->choices[meld - 1];
		else if (meld >= survey->runs)
			add_trips(targets, survey, counts);
		else
			for (int suit = 0; suit < SUITS; suit++)
				add_runs_of_suit(
				    targets, survey, suit, least[meld], room);
	}
}

/* Lays a target's weight on its cards.  Runs must come before trips. */
static void
share_out(struct outlook *outlook, const struct target *target,
    const struct hand *hand, bool run)
{
	double share = (run ? target->weight * run_loss : target->fragile) /
	    outlook->promise;
	cardset held = target->cards & hand->layer[0] & ~DEUCES;
	card c;

	if (target->weight > notable * outlook->promise) {
		outlook->wanted |= run ? target->cards & ~held : target->cards;
		outlook->needed |= held;
	}
	FOR_EACH_CARD (c, run ? held & ~hand->layer[1] : held)
		outlook->loss[c] +=
		    run ? share : share * (1 - outlook->loss[c]);
}

void
outlook_find(
    struct outlook *outlook, const struct hand *hand, const struct aim *aim)
{
	struct stage stage = {
	    .ranks = count_hand(hand), .room = room_of(aim), .slack = 1};
	double wilds[WILDS];
	struct survey survey;

	survey.aim = aim;
	survey.hand = hand;
	list_targets(&survey, stage.ranks);
	weigh_wilds(wilds, &survey);
	*outlook = (struct outlook){.wanted = DEUCES, .needed = DEUCES};
	outlook->promise = extend(&survey, 0, 0, stage, wilds) + 1e-100;
	for (int meld = 0; meld < survey.melds; meld++)
		for (int i = 0; i < survey.lists[meld].count; i++)
			if (survey.lists[meld].list[i].weight > 0)
				share_out(outlook, &survey.lists[meld].list[i],
				    hand, meld < survey.runs);
}
