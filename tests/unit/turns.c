/*
 * Holds the search of a whole turn against a brute force, which makes every
 * lay-down that the rules accept, and then every sequence of listed moves.
 */
#include "engine/play.h"
#include "engine/view.h"
#include "games/deuces/deuces.h"
#include "mixes.h"
#include "search/bot.h"
#include "text/array.h"

/* The brute force is too slow for a larger hand, or for more wild cards. */
enum { HAND_MAX = 14, HAND_WILDS_MAX = 3 };

struct brute {
	const struct state *start;
	struct laydown down;
	int least;
	struct {
		uint64_t key;
	} * seen;
};

static int
left_in(const struct state *state, int seat)
{
	const struct hand *hand = &state->hands[seat].known;

	return hand_points(hand, state->rules.points) * LEFT_POINT +
	    hand_size(hand);
}

/* Positions that differ only in the suits of their wild cards are alike. */
static uint64_t
hash_of(const struct state *state)
{
	const struct deuces_state *own = deuces_of(state);
	const struct hand *hand = &state->hands[state->turn].known;
	cardset wilds = deuces_melding(state)->wilds;
	struct rng hash = {(uint64_t)left_in(state, state->turn)};

	for (int i = 0; i < DECKS_MAX; i++)
		rng_mix(&hash, hand->layer[i] & ~wilds);
	for (const struct meld *meld = own->melds;
	     meld < own->melds + own->meld_count; meld++) {
		rng_mix(&hash, meld_stands_for(meld, 0) + 256U * meld->size);
		for (int i = 0; i < meld->size; i++)
			rng_mix(&hash,
			    (uint64_t)card_rank(meld->cards[i]) +
				(wilds & set_of(meld->cards[i]) ? 16 : 0));
	}
	return rng_next(&hash);
}

static void
try_move(struct brute *b, const struct state *before, struct move move)
{
	static struct moves legal;
	struct move *moves = NULL;
	struct state state;

	state_copy(&state, before);
	deuces_apply(&state, &move);
	if (state.outcome != OUTCOME_NONE || move.kind == DEUCES_DISCARD) {
		if (left_in(&state, move.seat) < b->least)
			b->least = left_in(&state, move.seat);
		return;
	}
	uint64_t key = hash_of(&state);

	if (hmgeti(b->seen, key) >= 0)
		return;
	hmputs(b->seen, (typeof(*b->seen)){key});
	deuces_moves(&state, &legal);
	for (int i = 0; i < legal.count; i++)
		arrput(moves, legal.list[i]);
	for (int i = 0; i < arrlen(moves) && b->least != LEFT_NOTHING; i++)
		try_move(b, &state, moves[i]);
	arrfree(moves);
}

static void try_melds(struct brute *b, int index, struct hand hand);

/* Gives one card of each wild rank that is held. */
static cardset
wild_kinds(const struct hand *hand, const struct meld_rules *rules)
{
	cardset kinds = 0;
	card rank;

	FOR_EACH_CARD (rank, wild_ranks(rules)) {
		cardset held = hand->layer[0] & set_of_rank(rank);

		kinds |= held & -held;
	}
	return kinds;
}

/* Tries the meld as it is, and with each card that could come next. */
static void
try_growing(struct brute *b, int index, struct meld meld, struct hand hand)
{
	const struct meld_rules *rules = deuces_melding(b->start);
	cardset next = wild_kinds(&hand, rules);
	card c;

	if (meld.size >= deuces_contract(b->start)->least[index]) {
		b->down.melds[index] = meld;
		try_melds(b, index + 1, hand);
	}
	if (meld.kind == TRIP)
		next |= set_of_rank(meld.rank);
	else if (meld_next(&meld, END_HIGH, rules) == NO_CARD)
		return;
	else if (!card_is_wild(meld_next(&meld, END_HIGH, rules), rules))
		next |= set_of(meld_next(&meld, END_HIGH, rules));
	FOR_EACH_CARD (c, next & hand.layer[0]) {
		struct meld longer = meld;
		struct hand rest = hand;

		meld_add(&longer, c, END_HIGH);
		/* A trip sorts its cards, so one order of them is enough. */
		if (longer.cards[meld.size] != c)
			continue;
		hand_remove(&rest, c);
		try_growing(b, index, longer, rest);
	}
}

static void
try_melds(struct brute *b, int index, struct hand hand)
{
	const struct meld_rules *rules = deuces_melding(b->start);
	const struct contract *contract = deuces_contract(b->start);
	struct move move = move_of(DEUCES_DOWN, b->start->turn, NO_CARD);
	struct why why;
	card c;

	if (b->least == LEFT_NOTHING)
		return;
	if (index == contract->melds) {
		b->down.count = index;
		move.more = &b->down;
		if (game_check(&game_deuces, b->start, &move, &why))
			try_move(b, b->start, move);
	} else if (contract->least[index] == TRIP_MIN)
		FOR_EACH_CARD (c, natural_ranks(rules)) {
			struct meld trip = meld_empty(TRIP, rules);

			trip.rank = c;
			try_growing(b, index, trip, hand);
		}
	else
		FOR_EACH_CARD (c, WHOLE_DECK) {
			struct meld run = meld_empty(RUN, rules);

			run.suit = (uint8_t)card_suit(c);
			run.low = (uint8_t)card_rank(c);
			if (run.low >= place_lowest(rules))
				try_growing(b, index, run, hand);
		}
}

/* Gives the least that can be left after a move, or after any if it is NULL. */
static int
brute_least(const struct state *state, const struct move *move)
{
	struct brute b = {.start = state, .least = NO_LIMIT};
	static struct moves legal;

	if (move != NULL)
		try_move(&b, state, *move);
	else if (!deuces_is_down(state, state->turn))
		try_melds(&b, 0, state->hands[state->turn].known);
	else {
		deuces_moves(state, &legal);
		for (int i = 0; i < legal.count; i++)
			try_move(&b, state, legal.list[i]);
	}
	hmfree(b.seen);
	return b.least;
}

/* Writes all that is needed to repeat a case that failed. */
static const char *
describe(const struct mix *mix, const struct state *state)
{
	static struct output out;

	output_open(&out, OUTPUT_MEMORY);
	output_printf(&out, "%s\nround %d\nhand %d", mix->text, state->round,
	    state->turn + 1);
	hand_write(&out, &state->hands[state->turn].known);
	output_char(&out, '\n');
	deuces_notation.write_lines(&out, state, false);
	output_char(&out, '\0');
	return output_held(&out).at;
}

static bool
is_small(const struct state *state)
{
	const struct hand *hand = &state->hands[state->turn].known;

	return hand_size(hand) <= HAND_MAX &&
	    hand_count(hand, deuces_melding(state)->wilds) <= HAND_WILDS_MAX;
}

/* Checks the plans of a seat that has drawn, and gives the least it can leave.
 */
static int
check_plans(const struct mix *mix, const struct state *state)
{
	struct turn_question turn =
	    deuces_turn(state, &state->hands[state->turn].known);
	int least = brute_least(state, NULL);
	int found = deuces_least_left(state, turn.hand, NO_LIMIT);
	static struct moves legal;
	struct turn_plan plans[3];
	struct why why;

	CHECK_THAT(found == least, "%d is left, not %d:%s", least, found,
	    describe(mix, state));
	CHECK(deuces_goes_out(state, turn.hand) == (least == LEFT_NOTHING));
	if (turn.contract == NULL)
		return least;
	deuces_moves(state, &legal);
	CHECK(least == NO_LIMIT ? legal.list[0].kind != DEUCES_DOWN :
				  brute_least(state, legal.list) == least);
	for (int i = turn_plans(&turn, plans, LENGTH(plans)); i-- > 0;) {
		struct move move = legal.list[0];

		move.more = &plans[i].down;
		CHECK_THAT(game_check(&game_deuces, state, &move, &why) &&
			brute_least(state, &move) <= plans[i].left &&
			(i == 0 ? plans[i].left == least :
				  plans[i].left >= plans[i - 1].left),
		    "plan %d is wrong:%s", i, describe(mix, state));
	}
	return least;
}

static struct move
ask(struct bot *bot, const struct play *play, const struct moves *legal)
{
	struct state view;

	bot->seat = play_actor(play);
	view_state(&view, play->game, &play->state, bot->seat);
	return bot->strategy->choose(
	    bot, &(struct question){&view, legal, 0, play->totals});
}

/* Gives the state once the seat on turn has drawn that card. */
static struct state
with_card(const struct state *state, card c)
{
	struct state drawn = *state;

	hand_add(&drawn.hands[drawn.turn].known, c);
	drawn.phase = DEUCES_DRAWN;
	return drawn;
}

/* Says whether the seat on turn could go out, with the pile's card if it may.
 */
static bool
could_go_out(const struct mix *mix, const struct state *state)
{
	struct state drawn = *state;

	if (state->phase == DEUCES_BOUGHT)
		return false;
	if (state->phase != DEUCES_DRAWN) {
		if (state->pile.known <= 0)
			return false;
		drawn = with_card(state, stack_top(&state->pile));
	}
	return is_small(&drawn) && check_plans(mix, &drawn) == LEFT_NOTHING;
}

/* Plays a round, and gives 1 if a bot had a way out, which it must then take.
 */
static int
play_round(const struct mix *mix, struct play *play, struct bot *bot)
{
	static struct moves legal;
	int winner = NOBODY;

	while (!play_round_over(play) && play->state.turns < 60) {
		if (play->offered == NOBODY && could_go_out(mix, &play->state))
			winner = play->state.turn;
		play_moves(play, &legal);
		struct move move = ask(bot, play, &legal);
		struct state before = play->state;

		play_step(play, &move);
		CHECK_THAT(winner == NOBODY || play->state.turn == winner,
		    "@%s missed a way out:%s", bot->strategy->name,
		    describe(mix, &before));
		CHECK(winner == NOBODY || move.kind != DEUCES_DRAW);
	}
	CHECK(winner == NOBODY || state_out(&play->state) == winner);
	return winner != NOBODY;
}

static int
try_game(struct rng *rng, const char *strategy)
{
	static struct mix mix;
	static struct play play;
	int seats = 2 + rng_below(rng, 3);
	struct bot bot;
	struct why why;

	mix_roll(&mix, &game_deuces, seats, rng);
	play_open(&play, &game_deuces, &mix.rules, seats);
	play.seed = rng_next(rng);
	play_deal(&play, 1 + rng_below(rng, mix.rules.scoring.rounds));
	CHECK(bot_open(&bot, span_of(strategy), &game_deuces, &why));
	int outs = play_round(&mix, &play, &bot);

	bot_close(&bot);
	return outs;
}

/* The cards of a made-up position come from few suits and ranks, and clash. */
struct dealer {
	struct rng *rng;
	struct hand pack;
	const struct meld_rules *rules;
	int suits, low, ranks;
};

/* Takes that card or, now and then, a wild one.  It may give NO_CARD. */
static card
deal_like(struct dealer *d, card c)
{
	card cards[CARDS_MAX];
	struct hand wilds = {{d->pack.layer[0] & d->rules->wilds}};
	int count = hand_list(&wilds, cards);

	if (count > 0 &&
	    (card_is_wild(c, d->rules) || rng_below(d->rng, 6) == 0))
		c = cards[rng_below(d->rng, count)];
	if (!hand_has(&d->pack, c))
		return NO_CARD;
	hand_remove(&d->pack, c);
	return c;
}

static card
roll_card(struct dealer *d)
{
	return card_of((d->low + rng_below(d->rng, d->ranks)) % RANKS,
	    rng_below(d->rng, d->suits));
}

static void
roll_meld(struct dealer *d, struct state *state, enum meld_kind kind, int seat)
{
	struct meld meld = meld_empty(kind, d->rules);
	int size = kind == TRIP ? TRIP_MIN : RUN_MIN;
	card c = roll_card(d);

	if (kind == RUN && rng_below(d->rng, 4) == 0)
		size += rng_below(d->rng, RUN_MAX - RUN_MIN + 1);
	if (kind == TRIP)
		meld.rank = (uint8_t)card_rank(c);
	else {
		meld.suit = (uint8_t)card_suit(c);
		meld.low = (uint8_t)(PLACE_HIGH_ACE + 1 - size -
		    rng_below(d->rng,
			PLACE_HIGH_ACE + 2 - size - place_lowest(d->rules)));
	}
	while (meld.size < size) {
		c = deal_like(d,
		    kind == RUN ? meld_stands_for(&meld, meld.size) :
				  card_of(meld.rank, rng_below(d->rng, SUITS)));
		if (c == NO_CARD)
			return;
		meld_add(&meld, c, END_HIGH);
	}
	deuces_lay_meld(state, &meld, seat);
}

/* Makes up a crowded position, in which seat 1 has drawn. */
static void
roll_position(struct state *state, struct mix *mix, struct rng *rng)
{
	struct dealer d = {.rng = rng,
	    .rules = &deuces_rules(&mix->rules)->melding,
	    .suits = 1 + rng_below(rng, 3),
	    .low = rng_below(rng, RANKS),
	    .ranks = 5 + rng_below(rng, 9)};
	int owner = rng_below(rng, 3) > 0, trips = rng_below(rng, 3);

	state->rules = mix->rules;
	game_clear(&game_deuces, state, 2, DECKS_MAX,
	    1 + rng_below(rng, mix->rules.scoring.rounds));
	d.pack = state_unseen(state);
	for (int i = rng_below(rng, 4); i > 0; i--)
		roll_meld(&d, state, RUN, owner);
	while (trips-- > 0)
		roll_meld(&d, state, TRIP, owner);
	int size = deuces_is_down(state, 0) ?
	    1 + rng_below(rng, 7) :
	    contract_size(deuces_contract(state)) + rng_below(rng, 5);

	state->hands[0] = (struct holding){0};
	for (int i = 0; i < size; i++) {
		card c = deal_like(&d, roll_card(&d));

		if (c != NO_CARD)
			hand_add(&state->hands[0].known, c);
	}
	state->turn = 0;
	state->phase = DEUCES_DRAWN;
}

/* Says whether some of the hand's cards can be dropped, to leave a lay-down. */
static bool
lays_down_after_dropping(const struct state *state, struct hand hand,
    const struct hand *droppable, int count)
{
	card c;

	if (count <= 0)
		return deuces_least_left(state, &hand, NO_LIMIT) != NO_LIMIT;
	FOR_EACH_CARD (c, droppable->layer[0]) {
		struct hand rest = hand, later = *droppable;

		hand_remove(&rest, c);
		hand_remove(&later, c);
		for (int i = 0; i < DECKS_MAX; i++)
			later.layer[i] &= -set_of(c);
		if (lays_down_after_dropping(state, rest, &later, count - 1))
			return true;
	}
	return false;
}

/*
 * Whatever a hand is said to need, getting it must allow the lay-down.  Where
 * all must meld, the player discards as it goes, and has drawn at the end.
 */
static void
check_wants(const struct mix *mix, struct state *state, bool drawn)
{
	const struct hand *held = &state->hands[0].known;
	const struct contract *contract = deuces_contract(state);
	struct hand hand = *held;
	card wants[CARDS_MAX];

	state->phase = drawn ? DEUCES_DRAWN : DEUCES_START;
	int lack = deuces_wants(state, 0, wants),
	    size = hand_size(held) + !drawn;

	if (lack > 4)
		return;
	if (lack == 0 && !drawn)
		wants[lack++] = NO_CARD;
	for (int i = 0; i < lack; i++) {
		cardset choice = wants[i] == NO_CARD ?
		    WHOLE_DECK :
		    card_suit(wants[i]) == NO_SUIT ?
		    set_of_rank(card_rank(wants[i])) :
		    set_of(wants[i]);

		if ((choice &= ~hand.layer[DECKS_MAX - 1]) == 0)
			return;
		hand_add(&hand, set_first(choice));
	}
	if (size < contract_size(contract))
		size = contract_size(contract);
	CHECK_THAT(lays_down_after_dropping(state, hand, held,
		       contract->all ? hand_size(&hand) - size : 0),
	    "%d cards do not do, %s the draw:%s", lack,
	    drawn ? "after" : "before", describe(mix, state));
}

/* Gives 1 if the position had a plan. */
static int
try_position(struct rng *rng)
{
	static struct mix mix;
	static struct state state;
	struct why why;

	while (!mix_try(&mix, &game_deuces, rng, 4) ||
	    !game_check_seats(&game_deuces, &mix.rules, 2, 0, &why))
		continue;
	roll_position(&state, &mix, rng);
	if (hand_empty(&state.hands[0].known) || !is_small(&state))
		return 0;
	int least = check_plans(&mix, &state);

	if (!deuces_is_down(&state, 0))
		check_wants(&mix, &state, rng_below(rng, 2));
	return least != NO_LIMIT;
}

/* An argument gives the number of rounds, for a longer run. */
int
main(int argc, char *argv[])
{
	struct rng rng = {1};
	int rounds = cases(argc, argv, 150), planned = 0, outs = 0;

	for (int i = 0; i < 20 * rounds; i++)
		planned += try_position(&rng);
	CHECK_THAT(
	    planned > 4 * rounds, "only %d positions had a plan", planned);
	for (int i = 0; i < rounds; i++)
		outs += try_game(&rng, i % 8 == 0 ? "search:1" : "greedy");
	CHECK_THAT(outs > rounds / 3, "only %d rounds had a way out", outs);
}
