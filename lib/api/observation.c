#include "api/observation.h"

#include "api/actions.h"
#include "melds/verdict.h"

/* A meld is described by these numbers. */
enum { OWNER, SUIT, FIRST_RANK, LAST_RANK, SIZE, WILDS, MELD_NUMBERS };

static const char *const phase_names[] = {"opening", "bought", "drawn"};
static const char *const counter_names[] = {
    "draws", "passes", "reversed", "debt", "just-down"};

/* A field has `fixed` numbers, and `each` more for each seat. */
static const struct {
	const char *name;
	int fixed, each;
} fields[FIELDS] = {
    [FIELD_HAND] = {"hand", CARDS, 0},
    [FIELD_TOP] = {"top", CARDS, 0},
    [FIELD_PILE] = {"pile", CARDS, 0},
    [FIELD_SUIT] = {"suit", SUITS, 0},
    [FIELD_COUNTS] = {"counts", 1, 1},
    [FIELD_TURN] = {"turn", 0, 1},
    [FIELD_PHASE] = {"phase", LENGTH(phase_names), 0},
    [FIELD_SO_FAR] = {"so-far", LENGTH(counter_names), 0},
    [FIELD_BUYS] = {"buys", 0, 1},
    [FIELD_MELDS] = {"melds", 0, CONTRACT_MELDS_MAX *MELD_NUMBERS},
    [FIELD_ROUND] = {"round", 1, 0},
    [FIELD_CONTRACT] = {"contract", CONTRACT_MELDS_MAX + 2, 0},
    [FIELD_WILD_RANKS] = {"wild-ranks", RANKS_AND_JOKER, 0},
    [FIELD_CARD_POINTS] = {"card-points", RANKS_AND_JOKER, 0},
    [FIELD_TOTALS] = {"totals", 0, 1},
    [FIELD_CHOSEN] = {"chosen", DECKHAND_ACTIONS, 0},
    [FIELD_TAKEN] = {"taken", -CARDS, CARDS},
    [FIELD_DISCARDED] = {"discarded", -CARDS, CARDS},
    [FIELD_PASSED] = {"passed", -CARDS, CARDS},
};

/* Gives the place of a word in a list that starts at `first`, or else 0. */
static uint16_t
place_of(const char *word, const char *const *list, int count, int first)
{
	for (int i = 0; i < count; i++)
		if (strcmp(word, list[i]) == 0)
			return (uint16_t)(first + i);
	return 0;
}

void
observation_open(struct observation_plan *plan, const struct play *play)
{
	const struct notation *notation = play->game->notation;

	*plan = (struct observation_plan){.game = play->game};
	for (int i = 0; i < FIELDS; i++)
		plan->at[i + 1] = plan->at[i] + fields[i].fixed +
		    fields[i].each * play->state.seats;
	for (int i = 0; notation->phases != NULL && i < PHASES_MAX &&
	     notation->phases[i] != NULL;
	     i++)
		plan->phases[i] = place_of(notation->phases[i], phase_names,
		    LENGTH(phase_names), plan->at[FIELD_PHASE]);
	for (int i = 0; i < COUNTERS_MAX && notation->counters[i].name != NULL;
	     i++)
		plan->counters[i] = notation->counters[i].by_seat ?
		    (uint16_t)plan->at[FIELD_BUYS] :
		    place_of(notation->counters[i].name, counter_names,
			LENGTH(counter_names), plan->at[FIELD_SO_FAR]);
}

static inline void
add_cards(float *counts, cardset cards)
{
	card c;

	FOR_EACH_CARD (c, cards)
		counts[index_of(c)]++;
}

/* Stores a 1 or a 0 for each card, four at a time and with no branch. */
static inline void
mark_cards(float *marks, cardset cards)
{
	static const float nibbles[16][4] = {{0, 0, 0, 0}, {1, 0, 0, 0},
	    {0, 1, 0, 0}, {1, 1, 0, 0}, {0, 0, 1, 0}, {1, 0, 1, 0},
	    {0, 1, 1, 0}, {1, 1, 1, 0}, {0, 0, 0, 1}, {1, 0, 0, 1},
	    {0, 1, 0, 1}, {1, 1, 0, 1}, {0, 0, 1, 1}, {1, 0, 1, 1},
	    {0, 1, 1, 1}, {1, 1, 1, 1}};
	uint64_t bits = 0;

#pragma GCC unroll 4
	for (int suit = 0; suit < SUITS; suit++)
		bits |= (uint64_t)set_ranks(cards, suit) << suit * RANKS;
#pragma GCC unroll 13
	for (int i = 0; i < DECK_SIZE; i += 4)
		memcpy(marks + i, nibbles[bits >> i & 15], sizeof(nibbles[0]));
	marks[DECK_SIZE] = (float)(bits >> DECK_SIZE & 1);
}

static void
count_cards(float *counts, const struct hand *hand)
{
	mark_cards(counts, hand->layer[0]);
	for (int i = 1; i < DECKS_MAX && hand->layer[i] != 0; i++)
		add_cards(counts, hand->layer[i] & WHOLE_DECK);
	if (hand_has(hand, JOKER_CARD))
		counts[DECK_SIZE] = (float)hand_copies(hand, JOKER_CARD);
}

/* Where the pack has only one of each card, marking is quicker than counting.
 */
static void
count_pile(float *counts, const struct state *state)
{
	const struct stack *pile = &state->pile;
	cardset cards = 0;

	if (pack_size(state_pack(state)) > DECK_SIZE) {
		for (int i = 0; i < pile->known; i++)
			counts[index_of(pile->cards[i])]++;
		return;
	}
	for (int i = 0; i < pile->known; i++)
		cards |= set_of(pile->cards[i]);
	mark_cards(counts, cards);
}

/* Counts the seats from the observer's own to another. */
static inline int
offset_of(int other, int seat, int seats)
{
	return other >= seat ? other - seat : other - seat + seats;
}

static void
observe_melds(const struct observation_plan *plan, const struct state *state,
    int seat, float *to)
{
	struct meld_question question = {0};
	float *contract = to + plan->at[FIELD_CONTRACT];
	int count;
	const struct meld *meld = plan->game->melds(state, &count);

	if (count > state->seats * CONTRACT_MELDS_MAX)
		count = state->seats * CONTRACT_MELDS_MAX;
	for (float *row = to + plan->at[FIELD_MELDS]; count-- > 0;
	     meld++, row += MELD_NUMBERS) {
		row[OWNER] =
		    (float)offset_of(meld->seat, seat, state->seats) + 1;
		row[SUIT] = meld->kind == RUN ? (float)meld->suit + 1 : 0;
		row[FIRST_RANK] =
		    (float)card_rank(meld_stands_for(meld, 0)) + 2;
		row[LAST_RANK] =
		    (float)card_rank(meld_stands_for(meld, meld->size - 1)) + 2;
		row[SIZE] = meld->size;
		row[WILDS] = (float)meld_wilds(meld);
	}
	plan->game->melding(&state->rules, state->round, &question);
	for (int i = 0; i < question.contract->melds; i++)
		contract[i] = question.contract->least[i];
	contract[CONTRACT_MELDS_MAX] = question.contract->suits;
	contract[CONTRACT_MELDS_MAX + 1] = question.contract->all;
	add_cards(to + plan->at[FIELD_WILD_RANKS], wild_ranks(question.rules));
}

static void
observe_turn(const struct observation_plan *plan, const struct state *state,
    int seat, float *to)
{
	const struct counter *counters = plan->game->notation->counters;

	to[plan->at[FIELD_TURN] + offset_of(state->turn, seat, state->seats)] =
	    1;
	if (plan->phases[state->phase] != 0)
		to[plan->phases[state->phase]] = 1;
	for (int i = 0; i < COUNTERS_MAX && counters[i].name != NULL; i++) {
		const int *counts =
		    (const void *)(state->own + counters[i].offset);
		float *place = to + plan->counters[i];

		if (counters[i].by_seat)
			for (int other = 0; other < state->seats; other++)
				place[offset_of(other, seat, state->seats)] =
				    (float)counts[other];
		else if (*counts != 0 && plan->counters[i] != 0 &&
		    (counters[i].matters == NULL || counters[i].matters(state)))
			*place = (float)*counts;
	}
}

/*
 * A game to a target may go on for ever if some cards count nothing, so its
 * rounds are counted only as far as they could go otherwise.
 */
static int
last_round(const struct state *state)
{
	const struct scoring *scoring = &state->rules.scoring;
	int64_t rounds = (int64_t)scoring->target * state->seats;

	return scoring->rounds == NO_LIMIT && rounds < NO_LIMIT ?
	    (int)rounds :
	    scoring->rounds;
}

void
observation_fill(const struct observation_plan *plan, const struct play *play,
    const struct pile_history *history, int seat, float *to)
{
	const struct game *game = plan->game;
	const int *at = plan->at;
	const struct state *state = &play->state;

	count_cards(to + at[FIELD_HAND], &state->hands[seat].known);
	count_pile(to + at[FIELD_PILE], state);
	if (state->pile.known > 0)
		to[at[FIELD_TOP] + index_of(stack_top(&state->pile))] = 1;
	for (int i = 0, other = seat; i < state->seats;
	     i++, other = state_next_seat(state, other)) {
		const struct pile_marks *marks = &history->seats[other];

		to[at[FIELD_COUNTS] + i] =
		    (float)holding_size(&state->hands[other]);
		to[at[FIELD_TOTALS] + i] = (float)play->totals[other].points;
		if (i == 0)
			continue;
		float *row = to + (ptrdiff_t)(i - 1) * CARDS;

		if (marks->taken != 0)
			mark_cards(row + at[FIELD_TAKEN], marks->taken);
		mark_cards(row + at[FIELD_DISCARDED], marks->discarded);
		mark_cards(row + at[FIELD_PASSED], marks->passed);
	}
	to[at[FIELD_COUNTS] + state->seats] = (float)stack_size(&state->stock);
	observe_turn(plan, state, seat, to);
	if (game->suit != NULL)
		to[at[FIELD_SUIT] + game->suit(state)] = 1;
	if (game->melds != NULL)
		observe_melds(plan, state, seat, to);
	if (game_numbers_rounds(game, &state->rules))
		to[at[FIELD_ROUND]] = (float)(state->round < last_round(state) ?
			state->round :
			last_round(state));
	if (state->rules.scoring.by_points)
		for (int rank = 0; rank < RANKS + (state->rules.jokers > 0);
		     rank++)
			to[at[FIELD_CARD_POINTS] + rank] =
			    (float)state->rules.points[rank];
}

/* Raises so many bounds to a number. */
static void
allow(float *bounds, int count, double most)
{
	for (int i = 0; i < count; i++)
		if (bounds[i] < (float)most)
			bounds[i] = (float)most;
}

/* No bound is below 1, so that a learner may divide by them. */
void
observation_bound(
    const struct observation_plan *plan, const struct play *play, float *to)
{
	const struct state *state = &play->state;
	const struct scoring *scoring = &state->rules.scoring;
	const struct counter *counters = plan->game->notation->counters;
	const int *at = plan->at, seats = state->seats;
	const int meld[MELD_NUMBERS] = {
	    seats, SUITS, ACE + 2, ACE + 2, MELD_CARDS_MAX, WILDS_MAX};
	struct pack pack = state_pack(state);
	struct hand all = pack_hand(pack);
	double points = hand_points(&all, state->rules.points);

	for (int i = 0; i < at[FIELDS]; i++)
		to[i] = 1;
	for (int i = 0; i < CARDS; i++) {
		allow(
		    to + at[FIELD_HAND] + i, 1, pack_copies(pack, card_at(i)));
		to[at[FIELD_PILE] + i] = to[at[FIELD_HAND] + i];
	}
	allow(to + at[FIELD_COUNTS], seats + 1, pack_size(pack));
	for (int i = 0; i < COUNTERS_MAX && counters[i].name != NULL; i++)
		if (plan->counters[i] != 0)
			allow(to + plan->counters[i],
			    counters[i].by_seat ? seats : 1,
			    counters[i].most < pack_size(pack) ?
				counters[i].most :
				pack_size(pack));
	if (plan->game->melds != NULL) {
		for (int i = 0; i < at[FIELD_MELDS + 1] - at[FIELD_MELDS]; i++)
			allow(to + at[FIELD_MELDS] + i, 1,
			    meld[i % MELD_NUMBERS]);
		allow(to + at[FIELD_CONTRACT], CONTRACT_MELDS_MAX, RUN_MAX);
	}
	allow(to + at[FIELD_ROUND], 1, last_round(state));
	if (!scoring->by_points)
		return;
	for (int rank = 0; rank < RANKS_AND_JOKER; rank++)
		allow(to + at[FIELD_CARD_POINTS] + rank, 1,
		    state->rules.points[rank]);
	allow(to + at[FIELD_TOTALS], seats,
	    scoring->target != NO_TARGET ? scoring->target + points :
		play->only               ? points :
					   scoring->rounds * points);
}

void
observation_write_fields(
    struct output *out, const struct observation_plan *plan)
{
	for (int i = 0; i < FIELDS; i++)
		output_printf(out, "%s %d\n", fields[i].name,
		    plan->at[i + 1] - plan->at[i]);
}
