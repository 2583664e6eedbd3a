#include "bots/deuces/merit.h"

#include "bots/deuces/layoff.h"
#include "bots/race.h"
#include "bots/sets.h"
#include "games/contract.h"
#include "games/deuces/deuces.h"
#include "games/deuces/search.h"

/* The weights were fitted by play against several styles, and against itself.
 */

/* What all of a hand's promise is worth, and its share once a rival is down. */
static const double stake = 87;
static const double hopeless =
    0.006; /* the promise at which that share is half */

/* For each point of a discard: at ease, with a rival down, and once down. */
static const double shed_early = 0.61;
static const double shed_late = 1.5;
static const double shed_down = 1.1;

/* For a discard that the next player may want. */
static const double feed_table = 82;
static const double feed_last = 23; /* more, if that would be the end */
static const double feed_rank = 4;
static const double feed_run = 7.7;
static const double feed_run_far = 4.1;
static const double feed_live_rank = 0.1;
static const double feed_middle = 0.38;
static const double safe_card = 1.6;
static const double safe_rank = 5;
static const double safe_near = 2.4;

static const double keep_near_table = 1.1;

/* How many times its promise a hand must gain, to take or to buy. */
static const double take_gain = 1.9;
static const double take_gain_far = 1.5; /* more, far from the contract */
static const double take_gain_all = -0.26;
static const double take_gain_fits = 1; /* for a card that can be laid off */
static const double take_gain_outs = 0;
static const double take_gain_late = 0;
static const double take_gain_wild = 0;
static const double take_far = 0.03;
static const double take_loss = 1;
static const double shed_turn = 0.02;
static const double shed_all = 0;
static const double stake_near = 0;
static const double stake_late = 2;
static const double feed_turn = 0;
static const double take_stake = 10;
static const double buy_gain = 1.5;
static const double buy_gain_each = 0.2; /* more, for each card bought */
static const double buy_gain_late = 3;
static const double buy_gain_all = 3;

static const double reserve = 16;
static const double patience = 12;
static const double restless_every = 4;
static const double go_down = 6;
static const double go_down_late = 20;

static const double recall_uses = 6;

/* A move that needs no second thought. */
enum { SURE = 10000 };

/* What all the moves of a question have in common. */
struct turn {
	const struct notes *notes;
	const struct state *state;
	struct recall *recall;
	const struct hand *hand;
	int seat;
	bool down;   /* or with no contract to play for */
	bool chased; /* a rival is down */
	cardset fits;
	struct aim aim;
};

struct aim
deuces_aim(const struct notes *notes, const struct state *state, int seat,
    const struct hand *hand)
{
	/* A typed position may leave out its round. */
	int round = state->round > 0 ? state->round : 1;

	return (struct aim){.rules = &state->rules,
	    .contract = &state->rules.contracts[round - 1],
	    .live = notes_live(notes, state, seat, hand),
	    .cards = hand_size(hand)};
}

static bool
still_holds(const struct recall *recall, const struct hand *hand)
{
	const cardset *was = recall->hand.layer, *now = hand->layer;
	cardset gained = (now[0] & ~was[0]) | (now[1] & ~was[1]);
	cardset lost = was[0] & ~now[0];

	return recall->uses_left > 0 && !(gained & recall->outlook.wanted) &&
	    !(lost & recall->outlook.needed);
}

/* The outlook of a hand, which is good until the next call. */
static const struct outlook *
look(const struct turn *turn, const struct hand *hand)
{
	struct recall *recall = turn->recall;

	if (!still_holds(recall, hand)) {
		outlook_find(&recall->outlook, hand, &turn->aim);
		recall->hand = *hand;
		recall->uses_left = (int)recall_uses;
	}
	recall->uses_left--;
	return &recall->outlook;
}

/* The share of a hand's promise that goes with its least useful card. */
static double
least_loss(const struct outlook *outlook, const struct hand *hand)
{
	double least = 1;
	card c;

	FOR_EACH_CARD (c, hand->layer[0] & ~DEUCES)
		if (outlook->loss[c] < least)
			least = outlook->loss[c];
	return least;
}

/* Whether the hand has more deuces than the wilds rule lets it use. */
static bool
is_surplus(const struct turn *turn, const struct hand *hand)
{
	const struct aim *aim = &turn->aim;
	int limit;

	if (turn->down || aim->rules->wilds == NO_LIMIT)
		return false;
	limit = aim->contract->all || aim_room(aim) < 0 ? 0 : aim_room(aim);
	for (int i = 0; i < aim->contract->melds; i++)
		limit += meld_wild_limit(aim->rules, aim->contract->least[i]);
	return hand_count(hand, DEUCES) > limit;
}

static bool
makes_contract(const struct turn *turn, const struct hand *hand)
{
	const struct state *state = turn->state;

	return state->round > 0 &&
	    contract_lack(hand, &state->rules, state->round,
		deuces_needs_spare(&state->rules, state->round)) == 0;
}

/* From 0 for a hand that is far from the contract, towards 1. */
static double
nearness(double promise)
{
	return promise / (promise + hopeless);
}

/*
 * Bought cards leave the stock and the pile for good, and a round with too few
 * there cannot be finished.
 */
static bool
may_run_dry(const struct state *state)
{
	int stock = stack_size(&state->stock);

	if (stock == UNCOUNTED)
		return false;
	if (!state->rules.reshuffle)
		return stock < 4 * state->seats;
	return stock + state->pile.known < reserve;
}

/*
 * At a large table each player can end up waiting for a card that another will
 * not part with.  So in a round that drags on, each now and then lets one go.
 */
static bool
is_restless(const struct turn *turn)
{
	int turns = turn->notes->seats[turn->seat].turns;

	return !turn->down && turns % (int)restless_every == 0 &&
	    turns >= (turn->notes->shuffles >= 2 ? patience : 4 * patience);
}

/* The merit of taking or buying the top card, against leaving it. */
static double
weigh_pick(const struct turn *turn, bool buy)
{
	const struct contract *contract = turn->aim.contract;
	card top = stack_top(&turn->state->pile);
	struct hand more = *turn->hand;
	const struct outlook *outlook;
	double before, gain, bar;

	if (top == NO_CARD)
		return -SURE;
	if (turn->down)
		return !buy && (turn->fits & set_of(top)) ? SURE : -SURE;
	if (buy && aim_room(&turn->aim) < 0)
		return SURE;
	if (buy && may_run_dry(turn->state))
		return -SURE;
	hand_add(&more, top);
	if (card_is_wild(top) && is_surplus(turn, &more))
		return -SURE;
	if (card_is_wild(top) && !buy)
		return SURE;
	outlook = look(turn, turn->hand);
	if (!((outlook->wanted | turn->fits) & set_of(top)))
		return -SURE;
	before = outlook->promise;
	double outs = hand_count(&turn->aim.live, outlook->wanted) / (hand_size(&turn->aim.live) + 1.0);
	outlook = look(turn, &more);
	gain = outlook->promise / before;
	if (!buy && outlook->promise >= 1 && makes_contract(turn, &more) &&
	    !makes_contract(turn, turn->hand))
		return SURE;
	if (is_restless(turn))
		return -SURE;
	if (turn->fits & set_of(top))
		gain *= take_gain_fits;
	if (buy)
		bar = buy_gain + buy_gain_late * turn->chased +
		    buy_gain_all * contract->all +
		    buy_gain_each * (turn->aim.cards - contract->cards);
	else {
		gain *= 1 - take_loss * least_loss(outlook, &more);
		bar = take_gain + take_gain_far * take_far / (before + take_far) + take_gain_outs * (outs - 0.3) + take_gain_late * turn->chased + take_gain_wild * hand_count(turn->hand, DEUCES) +
		    take_gain_all * contract->all;
	}
	return take_stake * (gain - bar) / (gain + bar) * 2;
}

/* What the next player's picks and discards say that a card is worth to it. */
static double
weigh_feeding(const struct turn *turn, card c)
{
	const struct state *state = turn->state;
	const struct contract *contract = turn->aim.contract;
	int next = state_next_seat(state, turn->seat), rank = card_rank(c);
	const struct seat_notes *seat = &turn->notes->seats[next];
	cardset shown = seat->shown.layer[0] & ~DEUCES,
		mates = set_of_rank(rank);
	cardset near = set_near(set_of(c), 1) & ~set_of(c);
	cardset far = set_near(near, 1) & ~set_of(c);
	bool trips = false, runs = false;
	double worth = -safe_card * set_has(seat->spurned, c);

	if (deuces_is_down(state, next))
		return !(turn->fits & set_of(c)) ? 0 :
						   feed_table +
			feed_last * (holding_size(&state->hands[next]) == 1);
	for (int i = 0; i < contract->melds; i++)
		*(contract->least[i] == TRIP_MIN ? &trips : &runs) = true;
	if (trips)
		worth += feed_rank * ((shown & mates) != 0) -
		    safe_rank * ((seat->spurned & mates) != 0) +
		    feed_live_rank * hand_count(&turn->aim.live, mates);
	if (runs)
		worth += feed_run * ((shown & near) != 0) +
		    feed_run_far * ((shown & far) != 0) -
		    safe_near * ((seat->spurned & near) != 0) +
		    feed_middle * (rank < EIGHT ? rank : ACE + 1 - rank);
	return worth;
}

/* All but the loss to the contract. */
static double
weigh_parting(const struct turn *turn, card c)
{
	double shed = turn->down ? shed_down :
	    turn->chased         ? shed_late :
				   shed_early + shed_all * turn->aim.contract->all + shed_turn * turn->notes->seats[turn->seat].turns;

	if (card_is_wild(c))
		return is_surplus(turn, turn->hand) ? SURE / 2.0 : -SURE;
	return shed * turn->state->rules.points[card_rank(c)] - weigh_feeding(turn, c) * (1 + feed_turn * turn->notes->seats[turn->seat].turns) -
	    keep_near_table * set_has(set_near(turn->fits & ~DEUCES, 1), c);
}

static void
weigh_discards(const struct turn *turn, const struct moves *legal,
    double *merits, int first)
{
	const struct outlook *outlook =
	    turn->down ? NULL : look(turn, turn->hand);
	double worth = stake;

	if (outlook != NULL && turn->chased)
		worth *= stake_late * nearness(outlook->promise);
	else if (outlook != NULL)
		worth *= 1 + stake_near * nearness(outlook->promise);
	for (int i = first; i < legal->count; i++) {
		card c = legal->list[i].card;

		merits[i] = weigh_parting(turn, c);
		if (outlook != NULL)
			merits[i] -= worth * outlook->loss[c];
	}
	if (first == 0 && is_restless(turn)) {
		struct dice dice = {turn->hand->layer[0] + (uint64_t)turn->notes->seats[turn->seat].turns};

		merits[dice_below(&dice, legal->count)] += SURE / 2.0;
	}
	
}

static void
weigh_after_draw(const struct turn *turn, const struct moves *legal,
    double *merits)
{
	int first = 0;

	for (; first < legal->count && legal->list[first].kind != MOVE_DISCARD;
	     first++)
		merits[first] = legal->list[first].kind == MOVE_DOWN ?
		    SURE :
		    SURE * layoff_rank(turn->state, &legal->list[first]);
	if (first == legal->count)
		return;
	weigh_discards(turn, legal, merits, first);
	if (legal->list[0].kind == MOVE_DOWN) {
		card cards[CARDS_MAX];

		if (laydown_cards(legal->list[0].down, cards) < turn->aim.cards)
			merits[0] =
			    merits[1 + best_of(merits + 1, legal->count - 1)] +
			    (turn->chased ? go_down_late : go_down);
	}
}

void
deuces_weigh(const struct notes *notes, struct recall *recall,
    const struct state *state, const struct moves *legal, double *merits)
{
	int seat = legal->list[0].seat;
	struct recall none;
	struct turn turn = {.notes = notes,
	    .state = state,
	    .recall = recall != NULL ? recall : &none,
	    .hand = &state->hands[seat].known,
	    .seat = seat,
	    .down = deuces_is_down(state, seat),
	    .chased = (state->down & ~(1U << seat)) != 0,
	    .fits = layoff_fits(state),
	    .aim = deuces_aim(notes, state, seat, &state->hands[seat].known)};

	none.uses_left = 0;
	turn.aim.hurried = recall != NULL;
	if (state->phase == PHASE_DRAWN) {
		turn.aim.cards--;
		weigh_after_draw(&turn, legal, merits);
		return;
	}
	for (int i = 0; i < legal->count; i++) {
		int kind = legal->list[i].kind;

		merits[i] = kind == MOVE_TAKE || kind == MOVE_BUY ?
		    weigh_pick(&turn, kind == MOVE_BUY) :
		    0;
	}
}
