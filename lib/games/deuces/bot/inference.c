/* Follows the cards that a round of Deuces Wild has shown. */
#include "games/deuces/bot/bot.h"

/*
 * Once the stock has fewer cards than this for each seat, the pile will soon be
 * reshuffled into it.
 */
enum { SOON = 4 };

static void
add_all(struct hand *hand, const struct hand *more)
{
	card cards[CARDS_MAX];

	for (int i = hand_list(more, cards); i-- > 0;)
		hand_add(hand, cards[i]);
}

void
deuces_inference_start(
    struct deuces_inference *inference, const struct state *view)
{
	*inference = (struct deuces_inference){.unseen = state_unseen(view),
	    .pile = view->pile,
	    .stock = stack_size(&view->stock),
	    .bought = view->phase == DEUCES_BOUGHT};
	for (int seat = 0; seat < view->seats; seat++)
		add_all(&inference->unseen, &view->hands[seat].known);
}

static void
observe_draw(struct deuces_inference *inference)
{
	struct stack *pile = &inference->pile;

	if (inference->stock == 0 && pile->known > 1) {
		add_all(&inference->held, &inference->unseen);
		inference->stock = pile->known - 1;
		inference->unseen = hand_of(pile->cards, inference->stock);
		pile->cards[0] = stack_top(pile);
		pile->known = 1;
		inference->shuffles++;
	}
	inference->stock -= inference->stock > 0;
}

static void
observe_taken(struct deuces_inference *inference, struct seat_inference *seat)
{
	card c = stack_pop(&inference->pile, NO_CARD);

	if (c != NO_CARD) {
		hand_add(&seat->shown, c);
		seat->declined &= ~set_of(c);
	}
}

/*
 * Of two copies, the known one is taken to be played, so what is left stays
 * sure.
 */
static void
observe_played(
    struct deuces_inference *inference, struct seat_inference *seat, card c)
{
	if (hand_has(&seat->shown, c))
		hand_remove(&seat->shown, c);
	else
		hand_remove(hand_has(&inference->held, c) ? &inference->held :
							    &inference->unseen,
		    c);
}

void
deuces_inference_observe(
    struct deuces_inference *inference, const struct move *made)
{
	struct seat_inference *seat = &inference->seats[made->seat];
	card cards[CARDS_MAX];

	switch (made->kind) {
	case DEUCES_DRAW:
		if (!inference->bought && inference->pile.known > 0)
			seat->declined |= set_of(stack_top(&inference->pile));
		observe_draw(inference);
		break;
	case DEUCES_BUY:
		observe_draw(inference);
		observe_taken(inference, seat);
		break;
	case DEUCES_TAKE:
		observe_taken(inference, seat);
		break;
	case DEUCES_DOWN:
		for (int i = laydown_cards(deuces_laydown(made), cards);
		     i-- > 0;)
			observe_played(inference, seat, cards[i]);
		break;
	case DEUCES_DISCARD:
		observe_played(inference, seat, made->card);
		seat->declined |= set_of(made->card);
		seat->turns++;
		if (inference->pile.known < CARDS_MAX)
			stack_push(&inference->pile, made->card);
		break;
	case DEUCES_ADD:
	case DEUCES_SWAP:
		observe_played(inference, seat, made->card);
		break;
	default:
		break;
	}
	inference->bought = made->kind == DEUCES_BUY;
}

void
deuces_inference_confirm(
    struct deuces_inference *inference, const struct state *view)
{
	if (inference->stock != stack_size(&view->stock) ||
	    inference->pile.known != view->pile.known ||
	    stack_top(&inference->pile) != stack_top(&view->pile))
		deuces_inference_start(inference, view);
}

void
deuces_live_cards(struct hand *live, const struct deuces_inference *inference,
    const struct state *state, int seat)
{
	struct hand secret = state->hands[seat].known;

	*live = inference->unseen;
	hand_remove_all(&secret, &inference->seats[seat].shown);
	if (!hand_empty(&inference->held))
		hand_remove_all(&secret, &inference->held);
	hand_remove_all(live, &secret);
	if (state->rules.reshuffle && inference->stock != UNCOUNTED &&
	    inference->stock < SOON * state->seats)
		for (int i = 0; i < inference->pile.known - 1; i++)
			hand_add(live, inference->pile.cards[i]);
}
