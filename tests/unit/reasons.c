/*
 * Every sentence of a hint's reason is held against the full state, by way of
 * the stepper and the checker.  A clause that is not known here fails, and so
 * does one that speaks against the move.
 */
#include "cards/read.h"
#include "games/deuces/deuces.h"
#include "games/eights/eights.h"
#include "melds/search.h"
#include "named_games.h"
#include "scene/narrator.h"

static struct {
	const struct play *before;
	struct play after;
	struct moves legal;
	struct move move;
	const char *text;

	/* The clause names these. */
	card card;
	int suit, numbers[2];

	bool against; /* The clause speaks against the move. */
} claim;

static const struct hand *
hand_in(const struct play *play)
{
	return &play->state.hands[claim.move.seat].known;
}

static int
points_in(const struct play *play)
{
	return hand_points(hand_in(play), play->state.rules.points);
}

/* Counts the cards left that have the suit and are no eights, or the eights. */
static int
left_of(int suit)
{
	card cards[CARDS_MAX];
	int count = 0;

	for (int i = hand_list(hand_in(&claim.after), cards); i-- > 0;)
		count += suit ==
		    (card_rank(cards[i]) == EIGHT ? NO_SUIT :
						    card_suit(cards[i]));
	return count;
}

/*
 * Gives the shortfall of the hand with or without the card that is in question.
 */
static int
lack(bool with)
{
	const struct state *state = &claim.before->state;
	struct hand hand = *hand_in(claim.before);
	const struct contract *contract = deuces_contract(state);
	bool held = state->phase == DEUCES_DRAWN;
	card wants[CARDS_MAX];

	CHECK(claim.card == (held ? claim.move.card : stack_top(&state->pile)));
	CHECK(claim.card != NO_CARD);
	if (with && !held)
		hand_add(&hand, claim.card);
	if (!with && held)
		hand_remove(&hand, claim.card);
	return contract_wants_after(&hand, !with, deuces_melding(state),
	    contract, deuces_needs_spare(&state->rules, contract), wants);
}

/* Asks the checker whether a player who is down could add the card there. */
static bool
fits(int meld)
{
	struct state state = claim.before->state;
	struct why unused;
	bool legal = false;

	state.phase = DEUCES_DRAWN;
	deuces_edit(&state)->down = ~0U;
	deuces_edit(&state)->just_down = false;
	hand_add(&state.hands[state.turn].known, claim.card);
	for (int end = END_NONE; end <= END_HIGH; end++) {
		struct move add = move_of(DEUCES_ADD, state.turn, claim.card);

		deuces_set_layoff(&add,
		    (struct layoff){(uint8_t)meld, NO_MELD, (uint8_t)end});
		legal |= game_check(&game_deuces, &state, &add, &unused);
	}
	return legal;
}

static bool
fits_none(void)
{
	for (int i = 0; i < deuces_of(&claim.before->state)->meld_count; i++)
		if (fits(i))
			return false;
	return true;
}

/* Matches a clause, where # is a number, @ a card and % a suit. */
static bool
says(const char *pattern)
{
	const char *at = claim.text;
	struct why unused;

	for (int numbers = 0; *pattern != '\0'; pattern++) {
		const char *end = at + strcspn(at, " ,.");
		struct span word = {at, end};

		if (*pattern == '#' ?
			span_int(word, 0, INT_MAX, &claim.numbers[numbers++]) :
			*pattern == '@' ?
			card_read(word, &claim.card, &unused) :
			*pattern == '%' && suit_read(word, &claim.suit))
			at = end;
		else if (ascii_lower(*pattern) != ascii_lower(*at++))
			return false;
	}
	claim.text = at;
	return true;
}

/* Matches a clause that says that the card is of use, or of none. */
static bool
rates(const char *pattern, bool useful)
{
	bool kept =
	    claim.move.kind == DEUCES_TAKE || claim.move.kind == DEUCES_BUY;

	if (!says(pattern))
		return false;
	claim.against = useful != kept;
	return true;
}

static bool
holds_in_eights(void)
{
	const struct state *after = &claim.after.state;
	const int *number = claim.numbers;
	int suit = eights_of(after)->suit, longest = 0;

	for (int other = 0; other < SUITS; other++)
		longest = left_of(other) > longest ? left_of(other) : longest;
	if (says("It leaves you # % to follow with, and no suit of yours is "
		 "longer"))
		return claim.suit == suit && left_of(suit) == *number &&
		    longest == *number;
	if (says("It leaves you # % to follow with"))
		return claim.suit == suit && left_of(suit) == *number;
	if (says("You keep # eight for later") ||
	    says("You keep # eights for later"))
		return left_of(NO_SUIT) == *number;
	if (says("The next player loses a turn"))
		return after->turn != eights_seat_after(after, claim.move.seat);
	if (says("The next player owes # cards"))
		return eights_owed(after) == *number;
	if (says("It sheds # from your points"))
		return points_in(claim.before) - points_in(&claim.after) ==
		    *number;
	if (says("It keeps @ for a later turn"))
		return hand_has(hand_in(&claim.after), claim.card);
	return says("No card of yours can be played now") &&
	    claim.legal.list[0].kind != EIGHTS_PLAY;
}

/* Says whether some listed moves take the seat out before its turn ends. */
static bool
plays_out(const struct state *state)
{
	static struct moves legal;

	if (state->outcome != OUTCOME_NONE || state->phase != DEUCES_DRAWN)
		return state_out(state) == claim.move.seat;
	deuces_moves(state, &legal);
	for (int i = 0; i < legal.count; i++) {
		struct state after = *state;

		deuces_apply(&after, &legal.list[i]);
		if (after.outcome == OUTCOME_OUT ||
		    (after.phase == DEUCES_DRAWN &&
			deuces_goes_out(
			    &after, &after.hands[after.turn].known)))
			return plays_out(&after);
	}
	return false;
}

static bool
holds_in_deuces(void)
{
	const struct state *before = &claim.before->state;
	const int *number = claim.numbers;
	cardset wilds = deuces_melding(before)->wilds;

	if (rates("@ fits no meld on the table", false))
		return fits_none();
	if (rates("@ fits meld #", true))
		return fits(*number - 1);
	if (rates("The contract is no nearer with @ than without it", false))
		return lack(true) >= lack(false);
	if (rates("@ completes the contract", true))
		return lack(true) == 0 && lack(false) > 0;
	if (rates("With @ the contract lacks # rather than #", true))
		return lack(true) == number[0] && lack(false) == number[1];
	if (rates("It is wild", true))
		return wilds & set_of(stack_top(&before->pile));
	if (rates("A buy adds two cards to your hand", false))
		return claim.move.kind == DEUCES_PASS;
	if (says("A draw shows the others nothing"))
		return claim.after.made.card == NO_CARD;
	if (says("The pile has no card for you"))
		return claim.legal.count == 1;
	if (says("Nobody can add to your melds while you hold them back"))
		return !deuces_is_down(&claim.after.state, claim.move.seat) &&
		    contract_lack(hand_in(claim.before), deuces_melding(before),
			deuces_contract(before), false) == 0;
	if (says("You can then go out in this turn"))
		return plays_out(&claim.after.state);
	if (says("It makes the contract"))
		return deuces_is_down(&claim.after.state, claim.move.seat);
	if (says("It brings you a wild card"))
		return hand_count(hand_in(&claim.after), wilds) >
		    hand_count(hand_in(claim.before), wilds);
	claim.against = points_in(&claim.after) > points_in(claim.before);
	return says("Your hand goes from # points to #") &&
	    points_in(claim.before) == number[0] &&
	    points_in(&claim.after) == number[1];
}

static bool
next_clause_holds(void)
{
	claim.against = false;
	if (says("You have no other move"))
		return claim.legal.count == 1;
	if (says("It does best when the round is played out many times"))
		return claim.legal.count > 1;
	if (says("It is your last card, so you go out") ||
	    says("It empties your hand, so you go out"))
		return state_out(&claim.after.state) == claim.move.seat;
	return claim.before->game == &game_eights ? holds_in_eights() :
						    holds_in_deuces();
}

static void
check_reason(const struct play *play)
{
	static struct scene scene;
	struct output prose, reason;

	scene_open(&scene, play, NULL, claim.move.seat);
	scene_ask(&scene, &claim.legal);
	output_open(&prose, OUTPUT_MEMORY);
	output_open(&reason, OUTPUT_MEMORY);
	narrate_reason(&prose, &scene, &claim.move, NULL);
	prose_write_plain(&reason, output_held(&prose));
	output_close(&prose);
	output_char(&reason, '\0');
	claim.before = play;
	claim.after = *play;
	if (claim.move.kind & MOVE_DRAWS && state_needs_refill(&play->state))
		play_reshuffle(&claim.after);
	play_make(&claim.after, &claim.move);
	claim.text = reason.start;
	do {
		CHECK_THAT(next_clause_holds(), "%s", reason.start);
		CHECK_THAT(!claim.against && (says(". ") || says(".")), "%s",
		    reason.start);
	} while (*claim.text != '\0');
	output_close(&reason);
}

/* Cards go to the table whenever they can, so that rounds get somewhere. */
static void
test_reasons(struct play *play, struct rng *rng)
{
	const struct moves *legal = &claim.legal;

	for (int moves = 0; moves < 200 && !play_round_over(play); moves++) {
		play_moves(play, &claim.legal);
		for (int i = 0; i < legal->count; i++) {
			claim.move = legal->list[i];
			check_reason(play);
		}
		bool sheds = legal->list[0].kind >= DEUCES_DOWN &&
		    legal->list[0].kind <= DEUCES_SWAP;

		play_step(play,
		    &legal->list[sheds ? 0 : rng_below(rng, legal->count)]);
	}
}

int
main(void)
{
	test_named_games(test_reasons);
	test_rules(&game_deuces,
	    (const char *const[]){"swap=keep", "go-out=any", NULL},
	    test_reasons);
	test_rules(&game_eights,
	    (const char *const[]){"free-draw=yes", "decks=2", NULL},
	    test_reasons);
	return 0;
}
