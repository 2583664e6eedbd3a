/* How a sensible beginner plays Crazy Eights. */
#include "games/eights/bot/bot.h"

/* These are the kinds of move, from the least liked to the most. */
enum habit {
	WAIT,
	MATCH_RANK,
	CHANGE_SUIT,
	FOLLOW_SUIT,
	PLAY_ACTION,
	STOP_WINNER
};

static enum habit
habit_of(const struct state *view, const struct move *move)
{
	int next_cards =
	    holding_size(&view->hands[eights_seat_after(view, move->seat)]);

	if (move->kind != EIGHTS_PLAY)
		return WAIT;
	if (card_rank(move->card) == EIGHT)
		return next_cards == 1 || next_cards == 2 ? STOP_WINNER :
							    CHANGE_SUIT;
	if (eights_rules(&view->rules)->actions & set_of(move->card))
		return PLAY_ACTION;
	return card_suit(move->card) == eights_of(view)->suit ? FOLLOW_SUIT :
								MATCH_RANK;
}

/* Within a habit, it prefers the highest card, or names its longest suit. */
static int
liking(const struct state *view, const struct move *move)
{
	int named = eights_named_suit(move), detail = card_rank(move->card);

	if (named != NO_SUIT)
		detail = hand_count(&view->hands[move->seat].known,
		    set_of_suit(named) & ~set_of_rank(EIGHT));
	return (int)habit_of(view, move) * CARDS_MAX + detail;
}

static struct move
choose(struct bot *bot, const struct question *question)
{
	const struct moves *legal = question->legal;
	int best = 0;

	(void)bot;
	for (int i = 1; i < legal->count; i++)
		if (liking(question->view, &legal->list[i]) >
		    liking(question->view, &legal->list[best]))
			best = i;
	return legal->list[best];
}

const struct strategy eights_easy = {.name = "easy", .choose = choose};
