/* What the play of Crazy Eights has given away about the hidden cards. */
#include "games/eights/bot/bot.h"
#include "search/sets.h"

void
eights_inference_start(
    struct eights_inference *inference, const struct state *view)
{
	state_copy(&inference->round, view);
	for (int seat = 0; seat < view->seats; seat++) {
		struct constraints *constraints = &inference->seats[seat];

		for (constraints->count = 0;
		     constraints->count < view->hands[seat].hidden &&
		     constraints->count < CARDS_MAX;)
			constraints->cards[constraints->count++] =
			    (struct constraint){0, 0};
	}
}

static void
rule_out(struct constraints *constraints, struct constraint more)
{
	for (int i = 0; i < constraints->count; i++) {
		constraints->cards[i].never |= more.never;
		constraints->cards[i].unlikely |= more.unlikely;
	}
}

/*
 * Finds the first card that may be one of the set, or else the last card.  The
 * oldest card has the most ruled out, so choosing it assumes the least.
 */
static int
oldest_in(const struct constraints *constraints, cardset set, bool likely)
{
	int i = 0;

	while (i < constraints->count - 1 &&
	    !(set & ~constraints->cards[i].never &
		~(likely ? constraints->cards[i].unlikely : 0)))
		i++;
	return i;
}

/*
 * Removes a card that was played.  What is sure is shifted apart from what is
 * only likely, so that it stays sure.
 */
static void
forget(struct constraints *constraints, cardset played)
{
	int possible = oldest_in(constraints, played, false);
	int likely = oldest_in(constraints, played, true);

	constraints->count--;
	for (int i = possible; i < constraints->count; i++)
		constraints->cards[i].never = constraints->cards[i + 1].never;
	for (int i = likely; i < constraints->count; i++)
		constraints->cards[i].unlikely =
		    constraints->cards[i + 1].unlikely;
}

static void
observe_play(struct constraints *constraints, const struct state *round,
    const struct move *move)
{
	const cardset plain = ~EIGHTS;

	if (eights_of(round)->draws > 0 && eights_of(round)->debt == 0 &&
	    !eights_rules(&round->rules)->free_draw)
		constraints->count--;
	else
		forget(constraints, set_of(move->card));
	if (eights_named_suit(move) == NO_SUIT || constraints->count == 0)
		return;
	/* An eight is mostly a last resort, and names a suit that is held. */
	cardset named = set_of_suit(eights_named_suit(move));

	rule_out(constraints,
	    (struct constraint){0, eights_fitting(round) & plain & ~named});
	struct constraint *constraint =
	    &constraints->cards[oldest_in(constraints, named & plain, true)];

	if (named & plain & ~constraint->never & ~constraint->unlikely)
		constraint->unlikely |= ~named;
}

static void
observe_other(struct constraints *constraints, const struct state *round,
    const struct move *move)
{
	cardset fit = eights_fitting(round);
	bool by_choice = move->kind == EIGHTS_DRAW ?
	    eights_rules(&round->rules)->free_draw :
	    eights_of(round)->draws > 0;

	if (move->kind == EIGHTS_PLAY) {
		if (constraints->count > 0)
			observe_play(constraints, round, move);
		return;
	}
	/* A penalty is drawn whatever fits, so it tells nothing of the hand. */
	if (eights_of(round)->debt == 0 || eights_plays_after_debt(round))
		rule_out(
		    constraints, (struct constraint){by_choice ? 0 : fit, fit});
	if (move->kind == EIGHTS_DRAW && constraints->count < CARDS_MAX)
		constraints->cards[constraints->count++] =
		    (struct constraint){0, 0};
}

void
eights_inference_observe(
    struct eights_inference *inference, const struct move *seen)
{
	struct state *round = &inference->round;
	struct move move = *seen;

	if (round->outcome != OUTCOME_NONE || move.seat != round->turn)
		return;
	if (move.kind == EIGHTS_DRAW && state_needs_refill(round)) {
		/* A card that was in the pile is not in a hand. */
		struct constraint constraint = {
		    ~state_unseen(round).layer[0], 0};

		for (int seat = 0; seat < round->seats; seat++)
			rule_out(&inference->seats[seat], constraint);
	}
	if (round->hands[move.seat].hidden > 0 && round->pile.known > 0)
		observe_other(&inference->seats[move.seat], round, &move);
	eights_apply(round, &move);
}

void
eights_inference_confirm(
    struct eights_inference *inference, const struct state *view)
{
	const struct state *round = &inference->round;
	bool same = round->seats == view->seats && round->turn == view->turn &&
	    round->pile.known == view->pile.known &&
	    stack_top(&round->pile) == stack_top(&view->pile);

	for (int seat = 0; same && seat < view->seats; seat++)
		same = inference->seats[seat].count == view->hands[seat].hidden;
	if (!same)
		eights_inference_start(inference, view);
}

void
eights_counts_start(struct eights_counts *counts,
    const struct eights_inference *inference, const struct state *view)
{
	*counts = (struct eights_counts){
	    .piled = CARDS_MAX + 1, .suit = eights_of(view)->suit};
	for (int seat = 0; seat < view->seats; seat++)
		for (int suit = 0; suit < SUITS; suit++) {
			const struct constraints *constraints =
			    &inference->seats[seat];
			cardset set = set_of_suit(suit) & ~EIGHTS;
			int count =
			    view->hands[seat].hidden > 0 ? 0 : DECK_SIZE;

			for (int i = 0; i < constraints->count; i++)
				count +=
				    set_size(set &
					~constraints->cards[i].never &
					~constraints->cards[i].unlikely) > 3;
			counts->may_have[seat][suit] = (uint8_t)count;
		}
}

void
eights_counts_observe(struct eights_counts *counts, const struct move *made)
{
	uint8_t *may_have = counts->may_have[made->seat];

	if (made->kind == EIGHTS_PLAY) {
		int suit = card_suit(made->card),
		    named = eights_named_suit(made);

		if (may_have[suit] > 0)
			may_have[suit]--;
		counts->suit = named == NO_SUIT ? suit : named;
	} else if (eights_effect(made) == EFFECT_PAYMENT) {
		for (int suit = 0; made->kind == EIGHTS_DRAW && suit < SUITS;
		     suit++)
			may_have[suit]++;
	} else if (made->kind == EIGHTS_PASS) {
		for (int suit = 0; suit < SUITS; suit++)
			may_have[suit] =
			    suit == counts->suit ? 0 : may_have[suit] + 1;
	} else
		may_have[counts->suit] = 0;
}

void
eights_counts_read_pile(struct eights_counts *counts, const struct state *state)
{
	if (state->pile.known < counts->piled) {
		for (int deck = 0; deck < state->decks; deck++)
			counts->unplayed.layer[deck] = WHOLE_DECK;
		counts->piled = 0;
	}
	while (counts->piled < state->pile.known)
		hand_remove(
		    &counts->unplayed, state->pile.cards[counts->piled++]);
}

/* An unlikely card is accepted once in this many times that it comes up. */
enum { ODDS = 16 };

/*
 * The deal is tried this often, since one hand may take the cards that a later
 * one needs.
 */
enum { ATTEMPTS = 8 };

/*
 * Gives the index of a card that meets the constraint, or of any card if none
 * does.
 */
static int
find(
    const card *cards, int count, struct constraint constraint, struct rng *rng)
{
	int at = 0;

	for (int try = 0; try < 4 * ODDS; try++) {
		at = rng_below(rng, count);
		if (!set_has(constraint.never, cards[at]) &&
		    (!set_has(constraint.unlikely, cards[at]) ||
			rng_below(rng, ODDS) == 0))
			return at;
	}
	/* Random tries are fair, but can miss a card that has few like it. */
	for (int step = 0; step < count; step++)
		if (!set_has(constraint.never, cards[at = (at + 1) % count]))
			break;
	return at;
}

/*
 * Moves such a card to the end of the list, and says whether it meets the
 * constraint.
 */
static bool
move_to_end(
    card *cards, int count, struct constraint constraint, struct rng *rng)
{
	int at = find(cards, count, constraint, rng);
	card c = cards[at];

	cards[at] = cards[count - 1];
	cards[count - 1] = c;
	return !set_has(constraint.never, c);
}

/*
 * Puts the hands at the end of the list, and says whether they meet every
 * constraint.
 */
static bool
arrange(const struct eights_inference *inference, card *cards, int count,
    struct rng *rng)
{
	bool kept = true;

	for (int seat = 0; seat < inference->round.seats; seat++)
		for (int i = 0; i < inference->seats[seat].count; i++)
			kept &= move_to_end(cards, count--,
			    inference->seats[seat].cards[i], rng);
	return kept;
}

void
eights_sample_hands(const struct eights_inference *inference,
    struct state *world, struct rng *rng)
{
	struct hand unseen = state_unseen(world);
	card cards[CARDS_MAX];
	int count = hand_list(&unseen, cards);

	for (int i = 0; i < ATTEMPTS && !arrange(inference, cards, count, rng);
	     i++)
		continue;
	for (int seat = 0; seat < world->seats; seat++)
		while (world->hands[seat].hidden > 0) {
			holding_reveal(&world->hands[seat], cards[--count]);
			/* The newest card of a hand comes last. */
			if (seat == world->turn && world->phase == EIGHTS_DRAWN)
				eights_edit(world)->drawn = cards[count];
		}
}
