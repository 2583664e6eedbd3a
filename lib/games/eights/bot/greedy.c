/* The value that @greedy gives each move of Crazy Eights. */
#include "games/eights/bot/bot.h"
#include "search/playout.h"
#include "search/sets.h"

/* A hand's size class is one card, two, three, or more. */
enum { SIZES = 4 };

static inline int
size_class(int cards)
{
	return cards < 1 || cards > SIZES ? SIZES - 1 : cards - 1;
}

/*
 * The weights were fitted together by play, in units of about 0.06% of a win.
 * These two are the cost of playing an eight.  The first goes by the size of
 * the next player's hand, and the second by the size of what is left.
 */
static const double spend_eight[SIZES] = {-40, -47, -45, -39};
static const double spend_eight_early[SIZES] = {-19, -39, -38, -62};

/*
 * These reward the chance that the next player must draw, by the size of that
 * hand.  The second is added if the suit is still held.
 */
static const double next_is_stuck[SIZES] = {97, 53, 19, 9.2};
static const double stuck_and_held = 39;

/*
 * These reward holding more of the suit, or else price the risk of having no
 * card to follow with.
 */
static const double suit_held = 36;
static const double cannot_follow[SIZES] = {-43, -10, -2, 10};

/*
 * These count for each card that would let another player follow, or change the
 * suit.
 */
static const double unseen_in_suit = -5.3;
static const double unseen_of_rank = -1;
static const double next_holds = -6.8;

/*
 * A hand of few suits is shed sooner, and a pair leads from one suit to the
 * next.
 */
static const double suit_left = -58;
static const double suit_left_with_eight = -9.6;
static const double break_pair = -15;

/*
 * These are the values of not playing, relative to the best play.  An eight is
 * worth keeping while there is time.
 */
static const double keep_drawn_eight[SIZES] = {-32, -16, -8.3, 13};
static const double wait_by_choice = -60;

/*
 * This rewards each point that is shed, the more as the next player is nearly
 * out.
 */
static const double shed_points = 1.5;

/*
 * These three are the value of
 * spending an action card, by the size of the next hand.  The first row is for
 * two seats, and the second for more.
 */
static const double spend_skip[2][SIZES] = {{49, 16, 45, 37}, {65, 44, 34, 31}};
static const double spend_draw_two[2][SIZES] = {
    {112, 51, -9, -96}, {160, 95, 22, -84}};
static const double spend_reverse[SIZES] = {57, -4, -1, -5};

/* This goes by the size of what is left, in the same two rows. */
static const double spend_early[2][SIZES] = {{-3, 52, 19, 3}, {61, 19, 59, 23}};

/* This prices giving the turn to another seat, by the size of its hand. */
static const double give_turn[SIZES] = {-142, -55, -6, 15};

/* At two seats, these go by whether the mover has a card for its extra turn. */
static const double extra_turn_used = 52;
static const double extra_turn_wasted = -50;
static const double plays_out = 300;

/*
 * A debt may be stacked and come back.  The first counts for each draw-two that
 * the next player may be expected to hold, and the second if one is kept.
 */
static const double debt_answered[2] = {-27, -56};
static const double answer_kept[2] = {-49, -4};

/* Gives the seat that has the next ordinary turn, if the mover plays `c`. */
static int
replier_to(const struct state *state, card c)
{
	const struct eights_rules *rules = eights_rules(&state->rules);
	int rank = card_rank(c);
	int next = eights_seat_toward(state, state->turn,
	    eights_of(state)->reversed != (rank == rules->reverse));

	return eights_skips(state, rank) ||
		(rank == rules->draw_two && !rules->after_debt) ?
	    eights_seat_after(state, next) :
	    next;
}

/*
 * Says whether cards that each give an extra turn, the `links`, can all be
 * played on `c`, and then the `last` card if there is one.
 */
static bool
can_play_out(card c, cardset links, cardset last)
{
	cardset fit = eights_fitting_on(card_rank(c), card_suit(c));
	card link;

	if (links == 0)
		return (last & ~fit) == 0;
	FOR_EACH_CARD (link, links & fit)
		if (can_play_out(link, links & ~set_of(link), last))
			return true;
	return false;
}

static double
evaluate_extra_turn(const struct state *state, const struct hand *rest, card c)
{
	cardset held = rest->layer[0], links = 0;
	card link;

	FOR_EACH_CARD (link, held & eights_rules(&state->rules)->actions)
		if (replier_to(state, link) == state->turn)
			links |= set_of(link);
	if (rest->layer[1] == 0 && set_size(held & ~links) <= 1 &&
	    can_play_out(c, links, held & ~links))
		return plays_out;
	return held & (set_of_suit(card_suit(c)) | set_of_rank(card_rank(c))) ?
	    extra_turn_used :
	    extra_turn_wasted;
}

static double
evaluate_stacking(const struct state *state, const struct hand *rest,
    cardset unseen, int next_cards)
{
	cardset answers = set_of_rank(eights_rules(&state->rules)->draw_two);
	bool many = state->seats > 2;

	if (rest->layer[0] & answers)
		return answer_kept[many];
	return debt_answered[many] * next_cards * set_size(unseen & answers) /
	    (set_size(unseen) + 1);
}

/* Values the action of a card, if the mover has not seen those `unseen`. */
static double
evaluate_action(const struct state *state, card c, cardset unseen)
{
	const struct eights_rules *rules = eights_rules(&state->rules);
	int rank = card_rank(c), replier = replier_to(state, c);
	int next_cards =
	    holding_size(&state->hands[eights_seat_after(state, state->turn)]);
	int next = size_class(next_cards);
	bool many = state->seats > 2;
	struct hand rest = state->hands[state->turn].known;
	double value;

	hand_remove(&rest, c);
	if (many)
		value = give_turn[size_class(
			    holding_size(&state->hands[replier]))] -
		    give_turn[next];
	else
		value = replier == state->turn ?
		    evaluate_extra_turn(state, &rest, c) :
		    0;
	if (rank == rules->reverse && !eights_skips(state, rank))
		return many ? value + spend_reverse[next] : 0;
	value += spend_early[many][size_class(hand_size(&rest))];
	if (eights_skips(state, rank))
		return value + spend_skip[many][next];
	if (rules->stack)
		value += evaluate_stacking(state, &rest, unseen,
		    next_cards == UNCOUNTED ? SIZES : next_cards);
	return value + spend_draw_two[many][next];
}

/* What all the moves of one decision have in common. */
struct eights_decision {
	cardset hand, doubles, unseen;
	double each; /* A hidden card is a given unseen one with this chance. */
	int left;    /* This is the size class of the hand after a play. */
	int next;    /* This is the size class of the next hand. */
	int next_cards; /* This is 0 if the mover has the next turn too. */
	const uint8_t *next_may_have;
};

/* Values what the other players can do on the card, with that suit in force. */
static double
evaluate_reply(
    const struct eights_decision *decision, card c, int suit, bool held)
{
	cardset plain = decision->unseen & ~EIGHTS;
	int in_suit = set_size(plain & set_of_suit(suit));
	int of_rank = set_size(plain & set_of_rank(card_rank(c)));
	double stuck = 1, holds = 0;

	for (int i = 0; i < decision->next_cards; i++) {
		double follows = i < decision->next_may_have[suit] ?
		    in_suit * decision->each :
		    0;

		holds += follows;
		stuck *= (1 - follows) * (1 - of_rank * decision->each);
	}
	return stuck * (next_is_stuck[decision->next] + stuck_and_held * held) +
	    holds * next_holds + in_suit * unseen_in_suit +
	    of_rank * unseen_of_rank;
}

/* Values how well the rest of the hand will play, with that suit in force. */
static double
evaluate_rest(const struct eights_decision *decision, cardset rest, int suit)
{
	cardset plain = rest & ~EIGHTS;
	cardset replies = decision->unseen & set_of_suit(suit) & ~EIGHTS;
	double value = 0;

	for (int s = 0; s < SUITS; s++)
		if (plain & set_of_suit(s))
			value +=
			    rest & EIGHTS ? suit_left_with_eight : suit_left;
	if (plain & set_of_suit(suit))
		return value + suit_held;
	if (rest & EIGHTS)
		return value;
	return value +
	    cannot_follow[decision->left] *
	    (1 -
		set_size(replies & set_rank_mates(plain)) /
		    (set_size(replies) + 1.0));
}

static double
evaluate_play(const struct eights_decision *decision, const struct move *move)
{
	int rank = card_rank(move->card);
	int named = eights_named_suit(move);
	int suit = named == NO_SUIT ? card_suit(move->card) : named;
	cardset rest =
	    decision->hand & (~set_of(move->card) | decision->doubles);
	double value = evaluate_rest(decision, rest, suit);

	if (decision->next_cards > 0)
		value += evaluate_reply(decision, move->card, suit,
		    rest & set_of_suit(suit) & ~EIGHTS);
	if (rank == EIGHT)
		return value + spend_eight[decision->next] +
		    spend_eight_early[decision->left];
	return rest & set_of_rank(rank) ? value + break_pair : value;
}

/* Values a draw or a pass, relative to the best play. */
static double
evaluate_waiting(const struct eights_decision *decision,
    const struct state *state, const struct move *move)
{
	card drawn = eights_of(state)->drawn;
	bool keeps_eight = move->kind == EIGHTS_PASS && drawn != NO_CARD &&
	    card_rank(drawn) == EIGHT && eights_of(state)->debt == 0;

	return keeps_eight && !payoff_counts_points(state) ?
	    keep_drawn_eight[decision->next] :
	    wait_by_choice;
}

/* Says which seat has the next turn. */
static void
face(struct eights_decision *decision, const struct eights_counts *counts,
    const struct state *state, int next)
{
	int cards = next == state->turn ? 0 : holding_size(&state->hands[next]);

	decision->next = size_class(cards);
	decision->next_cards = cards == UNCOUNTED ? SIZES : cards;
	decision->next_may_have = counts->may_have[next];
}

/* An action card changes who replies to it. */
static double
evaluate_action_card(struct eights_decision decision,
    const struct eights_counts *counts, const struct state *state,
    const struct move *move)
{
	face(&decision, counts, state, replier_to(state, move->card));
	return evaluate_play(&decision, move) +
	    evaluate_action(state, move->card, decision.unseen);
}

static struct eights_decision
decision_of(const struct eights_counts *counts, const struct state *state)
{
	const struct hand *hand = &state->hands[state->turn].known;
	struct hand unseen = counts->unplayed;

	for (int deck = 0; deck < state->decks; deck++)
		hand_remove_set(&unseen, hand->layer[deck]);
	return (struct eights_decision){.hand = hand->layer[0],
	    .doubles = hand->layer[1],
	    .unseen = unseen.layer[0],
	    .each = 1.0 / (set_size(unseen.layer[0]) + 1),
	    .left = size_class(hand_size(hand) - 1)};
}

void
eights_evaluate(struct eights_counts *counts, const struct state *state,
    const struct moves *legal, double *values)
{
	bool scored = payoff_counts_points(state);
	cardset actions = eights_rules(&state->rules)->actions;
	struct eights_decision decision;
	double best = 0;

	eights_counts_read_pile(counts, state);
	decision = decision_of(counts, state);
	face(&decision, counts, state, eights_seat_after(state, state->turn));
	for (int i = 0; i < legal->count; i++) {
		const struct move *move = &legal->list[i];

		/* The plays are listed first. */
		if (move->kind != EIGHTS_PLAY) {
			values[i] =
			    best + evaluate_waiting(&decision, state, move);
			continue;
		}
		values[i] = set_has(actions, move->card) ?
		    evaluate_action_card(decision, counts, state, move) :
		    evaluate_play(&decision, move);
		if (scored)
			values[i] += shed_points / (decision.next + 1) *
			    state->rules.points[card_rank(move->card)];
		if (i == 0 || values[i] > best)
			best = values[i];
	}
}
