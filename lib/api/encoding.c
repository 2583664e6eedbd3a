#include "api/encoding.h"

#include "api/deckhand.h"
#include "melds/verdict.h"

enum { CARDS = DECK_SIZE + 1, MELDS = SEATS_MAX * CONTRACT_MELDS_MAX };

/* A meld is described by these numbers. */
enum { OWNER, SUIT, FIRST_RANK, LAST_RANK, SIZE, WILDS, MELD_NUMBERS };

/* The first few verbs are an action each, and the rest one for each card. */
static const char *const verbs[] = {
    "draw", "take", "pass", "buy", "down", "play", "discard", "add", "swap"};
static const char *const phases[] = {"opening", "bought", "drawn"};
static const char *const counters[] = {
    "draws", "passes", "reversed", "debt", "just-down"};

enum {
	ACTION_CARDS = 5,
	ACTION_SUITS = ACTION_CARDS + (LENGTH(verbs) - ACTION_CARDS) * CARDS,
	ACTION_MELDS = ACTION_SUITS + CARDS * SUITS,
	ACTION_LOW = ACTION_MELDS + MELDS,
	ACTION_HIGH
};

_Static_assert(ACTION_HIGH + 1 == DECKHAND_ACTIONS, "the actions never change");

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
    [FIELD_PHASE] = {"phase", LENGTH(phases), 0},
    [FIELD_SO_FAR] = {"so-far", LENGTH(counters), 0},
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

/* The joker's place in its suit makes it the last. */
static inline int
index_of(card c)
{
	return card_suit(c) * RANKS + card_rank(c);
}

static card
card_at(int index)
{
	return index < DECK_SIZE ? card_of(index % RANKS, index / RANKS) :
				   JOKER_CARD;
}

/* Gives the place of a word in a list, or -1. */
static int
find(struct span word, const char *const *list, int count)
{
	while (--count >= 0 && !span_is(word, list[count]))
		continue;
	return count;
}

bool
encoding_open(
    struct encoding_plan *plan, const struct play *play, struct why *why)
{
	const struct notation *notation = play->game->notation;

	*plan = (struct encoding_plan){.game = play->game};
	for (int i = 0; i < FIELDS; i++)
		plan->at[i + 1] = plan->at[i] + fields[i].fixed +
		    fields[i].each * play->state.seats;
	for (int i = 0; notation->verbs[i].word != NULL; i++) {
		const char *word = notation->verbs[i].word;
		int verb = find(span_of(word), verbs, LENGTH(verbs));

		if (verb < 0)
			return why_bad(why, "there is no action for %s", word);
		plan->actions[i] = (uint16_t)(verb < ACTION_CARDS ?
			verb :
			ACTION_CARDS + (verb - ACTION_CARDS) * CARDS);
	}
	return true;
}

/* The words after a move's card are a suit, the numbers of melds, or an end. */
static void
spell_words(const char *at, card c, uint16_t *action)
{
	for (; *at != '\0'; at++) {
		int number = 0;

		if (*at != ' ')
			continue;
		while (ascii_digit(at[1]))
			number = 10 * number + *++at - '0';
		if (number > 0)
			*++action = (uint16_t)(ACTION_MELDS + number - 1);
		else if (at[2] != '\0')
			*++action = at[1] == 'l' ? ACTION_LOW : ACTION_HIGH;
		else
			for (int suit = 0; suit < SUITS; suit++)
				if (at[1] == suit_letter(suit))
					*action = (uint16_t)(ACTION_SUITS +
					    index_of(c) * SUITS + suit);
	}
}

void
encoding_spell(const struct encoding_plan *plan, const struct move *move,
    struct spelling *spelling)
{
	int action = plan->actions[move->kind & MOVE_NUMBER];
	struct output words;

	if (action >= ACTION_CARDS)
		action += index_of(move->card);
	*spelling = (struct spelling){{(uint16_t)action}};
	if ((move->own[0] | move->own[1] | move->own[2]) == 0)
		return;
	output_open(&words, OUTPUT_MEMORY);
	plan->game->notation->write_move(&words, move);
	output_char(&words, '\0');
	spell_words(words.start, move->card, spelling->actions);
}

/*
 * A seat passes the top card over by drawing, or by declining an offer.  That
 * makes no move, but shows in the move that follows.
 */
static void
note_passes(struct pile_history *history, const struct move *made,
    const struct state *state)
{
	if (history->top == NO_CARD || history->answered)
		return;
	history->seats[history->turn].passed |= set_of(history->top);
	if (history->offered == 0)
		return;
	/* The offer went round until it came to the seat that moved. */
	for (int seat = history->turn;
	     (seat = state_next_seat(state, seat)) != made->seat;)
		if (history->offered >> seat & 1)
			history->seats[seat].passed |= set_of(history->top);
}

void
pile_history_note(
    struct pile_history *history, const struct play *play, bool moved)
{
	const struct steps *steps = play->game->steps;
	const struct state *state = &play->state;
	const struct move *made = &play->made;

	if (!moved)
		memset(history->seats, 0, sizeof(history->seats));
	else if (made->kind & MOVE_TAKES)
		history->seats[made->seat].taken |= set_of(made->card);
	else if (made->card != NO_CARD && state->pile.known > history->size)
		history->seats[made->seat].discarded |= set_of(made->card);
	if (moved && made->kind & MOVE_DRAWS)
		note_passes(history, made, state);
	history->top = stack_top(&state->pile);
	history->size = state->pile.known;
	history->answered = moved && made->kind & MOVE_ANSWERS;
	history->turn = state->turn;
	history->offered = 0;
	for (int seat = 0; steps->is_offered != NULL && seat < state->seats;
	     seat++)
		if (seat != state->turn && steps->is_offered(state, seat))
			history->offered |= 1U << seat;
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

/* Counts the seats from the observer's own to another. */
static inline int
offset_of(int other, int seat, int seats)
{
	return other >= seat ? other - seat : other - seat + seats;
}

static void
observe_melds(const struct encoding_plan *plan, const struct state *view,
    int seat, float *to)
{
	struct meld_question question = {0};
	float *contract = to + plan->at[FIELD_CONTRACT];
	int count;
	const struct meld *meld = plan->game->melds(view, &count);

	if (count > view->seats * CONTRACT_MELDS_MAX)
		count = view->seats * CONTRACT_MELDS_MAX;
	for (float *row = to + plan->at[FIELD_MELDS]; count-- > 0;
	     meld++, row += MELD_NUMBERS) {
		row[OWNER] =
		    (float)offset_of(meld->seat, seat, view->seats) + 1;
		row[SUIT] = meld->kind == RUN ? (float)meld->suit + 1 : 0;
		row[FIRST_RANK] =
		    (float)card_rank(meld_stands_for(meld, 0)) + 2;
		row[LAST_RANK] =
		    (float)card_rank(meld_stands_for(meld, meld->size - 1)) + 2;
		row[SIZE] = meld->size;
		row[WILDS] = (float)meld_wilds(meld);
	}
	plan->game->melding(&view->rules, view->round, &question);
	for (int i = 0; i < question.contract->melds; i++)
		contract[i] = question.contract->least[i];
	contract[CONTRACT_MELDS_MAX] = question.contract->suits;
	contract[CONTRACT_MELDS_MAX + 1] = question.contract->all;
	add_cards(to + plan->at[FIELD_WILD_RANKS], wild_ranks(question.rules));
}

static void
observe_turn(const struct encoding_plan *plan, const struct state *view,
    int seat, float *to)
{
	const struct notation *notation = plan->game->notation;
	struct output out;

	to[plan->at[FIELD_TURN] + offset_of(view->turn, seat, view->seats)] = 1;
	if (view->phase != 0) {
		output_open(&out, OUTPUT_MEMORY);
		notation->write_phase(&out, view);
		struct span words = output_held(&out);
		int phase = find(span_word(&words), phases, LENGTH(phases));

		if (phase >= 0)
			to[plan->at[FIELD_PHASE] + phase] = 1;
	}
	for (const struct counter *counter = notation->counters;
	     counter->name != NULL; counter++) {
		const int *counts = (const void *)(view->own + counter->offset);
		int place;

		if (counter->by_seat)
			for (int i = 0; i < view->seats; i++)
				to[plan->at[FIELD_BUYS] +
				    offset_of(i, seat, view->seats)] =
				    (float)counts[i];
		else if (*counts != 0 &&
		    (counter->matters == NULL || counter->matters(view)) &&
		    (place = find(span_of(counter->name), counters,
			 LENGTH(counters))) >= 0)
			to[plan->at[FIELD_SO_FAR] + place] = (float)*counts;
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
encoding_observe(const struct encoding_plan *plan, const struct play *play,
    const struct pile_history *history, int seat, float *to)
{
	const struct game *game = plan->game;
	const int *at = plan->at;
	struct state view;

	view_state(&view, game, &play->state, seat);
	memset(to, 0, (size_t)at[FIELDS] * sizeof(*to));
	count_cards(to + at[FIELD_HAND], &view.hands[seat].known);
	for (int i = 0; i < view.pile.known; i++)
		to[at[FIELD_PILE] + index_of(view.pile.cards[i])]++;
	if (view.pile.known > 0)
		to[at[FIELD_TOP] + index_of(stack_top(&view.pile))] = 1;
	for (int other = 0; other < view.seats; other++) {
		int offset = offset_of(other, seat, view.seats);

		to[at[FIELD_COUNTS] + offset] =
		    (float)holding_size(&view.hands[other]);
		to[at[FIELD_TOTALS] + offset] =
		    (float)play->totals[other].points;
		if (other == seat)
			continue;
		float *row = to + (ptrdiff_t)(offset - 1) * CARDS;

		mark_cards(row + at[FIELD_TAKEN], history->seats[other].taken);
		mark_cards(
		    row + at[FIELD_DISCARDED], history->seats[other].discarded);
		mark_cards(
		    row + at[FIELD_PASSED], history->seats[other].passed);
	}
	to[at[FIELD_COUNTS] + view.seats] = (float)stack_size(&view.stock);
	observe_turn(plan, &view, seat, to);
	if (game->suit != NULL)
		to[at[FIELD_SUIT] + game->suit(&view)] = 1;
	if (game->melds != NULL)
		observe_melds(plan, &view, seat, to);
	if (game_numbers_rounds(game, &view.rules))
		to[at[FIELD_ROUND]] =
		    (float)(view.round < last_round(&view) ? view.round :
							     last_round(&view));
	if (view.rules.scoring.by_points)
		for (int rank = 0; rank < RANKS + (view.rules.jokers > 0);
		     rank++)
			to[at[FIELD_CARD_POINTS] + rank] =
			    (float)view.rules.points[rank];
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
encoding_bound(
    const struct encoding_plan *plan, const struct play *play, float *to)
{
	const struct state *state = &play->state;
	const struct scoring *scoring = &state->rules.scoring;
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
	for (const struct counter *counter = plan->game->notation->counters;
	     counter->name != NULL; counter++) {
		int place =
		    find(span_of(counter->name), counters, LENGTH(counters));
		int most = counter->most < pack_size(pack) ? counter->most :
							     pack_size(pack);

		if (counter->by_seat)
			allow(to + at[FIELD_BUYS], seats, most);
		else if (place >= 0)
			allow(to + at[FIELD_SO_FAR] + place, 1, most);
	}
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
encoding_write_actions(struct output *out)
{
	for (int verb = 0; verb < LENGTH(verbs); verb++)
		if (verb < ACTION_CARDS)
			output_printf(out, "%s\n", verbs[verb]);
		else
			for (int i = 0; i < CARDS; i++)
				output_printf(out, "%s %s\n", verbs[verb],
				    card_name(card_at(i)).text);
	for (int i = 0; i < CARDS * SUITS; i++)
		output_printf(out, "%s %s %c\n", verbs[ACTION_CARDS],
		    card_name(card_at(i / SUITS)).text, suit_letter(i % SUITS));
	for (int meld = 1; meld <= MELDS; meld++)
		output_printf(out, "%d\n", meld);
	output_text(out, "low\nhigh\n");
}

void
encoding_write_fields(struct output *out, const struct encoding_plan *plan)
{
	for (int i = 0; i < FIELDS; i++)
		output_printf(out, "%s %d\n", fields[i].name,
		    plan->at[i + 1] - plan->at[i]);
}
