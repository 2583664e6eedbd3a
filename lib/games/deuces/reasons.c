/*
 * What a hand of Deuces Wild needs, and the reasons for hints.  Each fact is
 * counted from the view.
 */
#include "games/deuces/narration.h"

#include "melds/search.h"

/* Writes one of contract_wants(), of which so many in a row are the same. */
static void
write_want(struct output *out, card c, int copies)
{
	int rank = card_rank(c);

	if (c == NO_CARD)
		output_text(out, "a card to discard");
	else if (card_suit(c) != NO_SUIT)
		output_text(out, prose_card(c).text);
	else if (copies > 1)
		output_printf(out, "%d %s", copies, rank_plural(rank));
	else
		output_printf(
		    out, "%s %s", rank_article(rank), rank_word(rank));
}

static void
write_wants(struct output *out, const card *wants, int count)
{
	output_printf(out, "The contract needs %d more card%s, such as ", count,
	    count == 1 ? "" : "s");
	for (int i = 0, copies; i < count; i += copies) {
		for (copies = 1; i + copies < count &&
		     card_suit(wants[i]) == NO_SUIT &&
		     wants[i + copies] == wants[i];)
			copies++;
		if (i > 0)
			output_text(out, i + copies == count ? " and " : ", ");
		write_want(out, wants[i], copies);
	}
	output_char(out, '.');
}

void
deuces_write_need(struct output *out, const struct state *view, int seat)
{
	const struct contract *contract = deuces_contract(view);
	const struct hand *hand = &view->hands[seat].known;
	bool drawn = view->turn == seat && view->phase == DEUCES_DRAWN;
	card wants[CARDS_MAX];

	if (deuces_is_down(view, seat)) {
		output_printf(out,
		    "The contract is down, and the cards in hand count %d.%s",
		    hand_points(hand, view->rules.points),
		    drawn && deuces_of(view)->just_down ?
			" Lay off from the next turn." :
			"");
		return;
	}
	if (contract == NULL)
		return;
	int lack = deuces_wants(view, seat, wants);

	if (lack == NO_LIMIT)
		output_text(out, "The contract cannot hold so many cards.");
	else if (lack > 0)
		write_wants(out, wants, lack);
	else
		output_printf(out, "The hand holds the contract%s.",
		    drawn ? "" : ", which goes down after a draw");
}

int
deuces_meld_taking(const struct state *view, card c)
{
	const struct deuces_state *own = deuces_of(view);

	for (int i = 0; i < own->meld_count; i++)
		if (meld_takes(&own->melds[i], deuces_melding(view)) &
		    set_of(c))
			return i;
	return NO_ROW;
}

/* Gives how many cards the hand lacks for a lay-down after so many draws. */
static int
lack_of(const struct state *view, const struct hand *hand, int draws)
{
	const struct contract *contract = deuces_contract(view);
	card wants[CARDS_MAX];

	return contract_wants_after(hand, draws, deuces_melding(view), contract,
	    deuces_needs_spare(&view->rules, contract), wants);
}

/* A card's use speaks only for a move that keeps it, and its lack for others.
 */
static void
weigh_fit(struct reason *reason, const struct state *view, card c, bool kept)
{
	int meld = deuces_meld_taking(view, c);

	if ((meld != NO_ROW) != kept)
		return;
	if (meld == NO_ROW)
		reason_add(
		    reason, "%s fits no meld on the table", prose_card(c).text);
	else
		reason_add(
		    reason, "%s fits meld %d", prose_card(c).text, meld + 1);
}

/* Compares the hand with the card, and without it. */
static void
weigh_worth(struct reason *reason, const struct state *view,
    const struct hand *without, card c, bool kept)
{
	struct hand with = *without;

	hand_add(&with, c);
	int near = lack_of(view, &with, 0), far = lack_of(view, without, 1);

	if ((near < far && far != NO_LIMIT) != kept)
		return;
	if (!kept)
		reason_add(reason,
		    "the contract is no nearer with %s than without it",
		    prose_card(c).text);
	else if (near == 0)
		reason_add(
		    reason, "%s completes the contract", prose_card(c).text);
	else
		reason_add(reason,
		    "with %s the contract lacks %d rather than %d",
		    prose_card(c).text, near, far);
}

static const char goes_out[] = "you can then go out in this turn";

/* A draw, a take, a buy and a pass all turn on the top of the pile. */
static void
weigh_upcard(struct reason *reason, const struct decision *decision,
    const struct move *move)
{
	const struct state *view = decision->view;
	card top = stack_top(&view->pile);
	bool kept = move->kind == DEUCES_TAKE || move->kind == DEUCES_BUY;

	if (top == NO_CARD || decision->legal->count == 1) {
		reason_add(reason, "the pile has no card for you");
		return;
	}
	struct hand with = view->hands[decision->seat].known;

	hand_add(&with, top);
	if (move->kind == DEUCES_TAKE && deuces_goes_out(view, &with)) {
		reason_add(reason, "%s", goes_out);
		return;
	}
	if (deuces_is_down(view, decision->seat))
		weigh_fit(reason, view, top, kept);
	else
		weigh_worth(reason, view, &view->hands[decision->seat].known,
		    top, kept);
	if (kept && card_is_wild(top, deuces_melding(view)))
		reason_add(reason, "it is wild");
	if (move->kind == DEUCES_PASS)
		reason_add(reason, "a buy adds two cards to your hand");
	else if (move->kind == DEUCES_DRAW)
		reason_add(reason, "a draw shows the others nothing");
}

static void
weigh_discard(struct reason *reason, const struct decision *decision,
    const struct hand *left, card c)
{
	const struct state *view = decision->view;

	if (decision_find(decision, DEUCES_DOWN, NO_CARD) != NULL)
		reason_add(reason,
		    "nobody can add to your melds while you hold them back");
	if (!deuces_is_down(view, view->turn))
		weigh_worth(reason, view, left, c, false);
	if (deuces_of(view)->meld_count > 0)
		weigh_fit(reason, view, c, false);
}

/* Points speak only for the discard that sheds the most. */
static bool
holds_dearer(const struct state *view, const struct hand *hand, card c)
{
	card other;

	FOR_EACH_CARD (other, hand->layer[0])
		if (view->rules.points[card_rank(other)] >
		    view->rules.points[card_rank(c)])
			return true;
	return false;
}

void
deuces_weigh(struct reason *reason, const struct decision *decision,
    const struct move *move)
{
	const struct state *view = decision->view;
	const struct hand *hand = &view->hands[decision->seat].known;
	struct move made = *move;
	struct state after = *view;
	const struct hand *left = &after.hands[decision->seat].known;

	if (view->phase != DEUCES_DRAWN) {
		weigh_upcard(reason, decision, move);
		return;
	}
	deuces_apply(&after, &made);
	if (hand_empty(left)) {
		reason_add(reason, "it empties your hand, so you go out");
		return;
	}
	if (move->kind != DEUCES_DISCARD && deuces_goes_out(&after, left)) {
		reason_add(reason, "%s", goes_out);
		return;
	}
	if (move->kind == DEUCES_DISCARD)
		weigh_discard(reason, decision, left, move->card);
	else if (move->kind == DEUCES_DOWN)
		reason_add(reason, "it makes the contract");
	else if (hand_size(left) == hand_size(hand))
		reason_add(reason, "it brings you a wild card");
	int from = hand_points(hand, view->rules.points);
	int to = hand_points(left, view->rules.points);

	if (to < from &&
	    !(move->kind == DEUCES_DISCARD &&
		holds_dearer(view, left, move->card)))
		reason_add(
		    reason, "your hand goes from %d points to %d", from, to);
}
