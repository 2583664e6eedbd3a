#include "search/playout.h"

/* A playout that goes on this long says little, and is scored as it stands. */
enum { TURNS_MAX = 150 };

bool
playout_can_sample(const struct state *view)
{
	struct hand unseen = state_unseen(view);
	int hidden = view->stock.hidden;

	for (int seat = 0; seat < view->seats; seat++) {
		if (view->hands[seat].hidden == UNCOUNTED)
			return false;
		hidden += view->hands[seat].hidden;
	}
	return view->round > 0 && view->stock.hidden != UNCOUNTED &&
	    view->pile.hidden == 0 && hidden <= hand_size(&unseen);
}

void
playout_open(struct playout *playout, const struct bot *bot,
    const struct question *question)
{
	const struct state *view = question->view;

	playout->bot = bot;
	play_open(&playout->play, bot->game, &view->rules, view->seats);
	memcpy(playout->play.totals, question->totals,
	    (size_t)view->seats * sizeof(struct total));
}

void
playout_sample(
    struct playout *playout, const struct state *view, struct rng *rng)
{
	struct state *world = &playout->world;

	bot_sample(playout->bot, view, world, rng);
	if (world->rules.max_turns > TURNS_MAX)
		world->rules.max_turns = TURNS_MAX;
	playout->seed = rng_next(rng);
}

void
playout_rewind(struct playout *playout, int seat)
{
	struct play *play = &playout->play;
	struct moves *legal = &playout->legal;

	state_copy(&play->state, &playout->world);
	play->seed = playout->seed;
	play->offered = NOBODY;
	if (seat == play->state.turn)
		return;
	/* The seat has an offer, but a view does not say which move made it. */
	play_moves(play, legal);
	play->waiting = *moves_offering(legal);
	play->offered = seat;
}

void
playout_align_stock(struct playout *playout, int seat, int picked_up)
{
	const struct state *world = &playout->world;
	struct stack *stock = &playout->play.state.stock;
	int at = world->stock.known - 1 - (picked_up * world->seats + seat);
	card *found;

	if (at < 0 || playout->play.state.shuffles != world->shuffles)
		return;
	found =
	    memchr(stock->cards, world->stock.cards[at], (size_t)stock->known);
	if (found != NULL) {
		*found = stack_top(stock);
		stock->cards[stock->known - 1] = world->stock.cards[at];
	}
}

/* In the final round the win is what matters, so a point counts only this. */
static const double final_point = 0.2;

int64_t
payoff_lead(const struct total *totals, int seats, int seat)
{
	int64_t lowest = INT64_MAX;

	for (int other = 0; other < seats; other++)
		if (other != seat && totals[other].points < lowest)
			lowest = totals[other].points;
	return lowest - totals[seat].points;
}

double
payoff_of(const struct play *play, int seat)
{
	const struct state *state = &play->state;
	const struct scoring *scoring = &state->rules.scoring;
	int points[SEATS_MAX];
	double gain = 0;

	if (!payoff_counts_points(state)) {
		if (state->outcome == OUTCOME_BLOCKED)
			return (double)PAYOFF_WIN / state->seats;
		return state_out(state) == seat ? PAYOFF_WIN : 0;
	}
	game_points(play->game, state, points);
	for (int i = 0; i < state->seats; i++)
		gain +=
		    i == seat ? -points[i] : points[i] / (state->seats - 1.0);
	if (scoring->highest_wins)
		gain = -gain;
	else if (!payoff_is_final(state))
		return gain;

	struct total totals[SEATS_MAX];

	memcpy(totals, play->totals, sizeof(totals));
	if (!totals_add(totals, state->seats, scoring, state->round,
		state_out(state), points))
		return gain;
	for (int i = 0; scoring->highest_wins && i < state->seats; i++)
		totals[i].points = -totals[i].points;
	int64_t lead = payoff_lead(totals, state->seats, seat);

	return final_point * gain + PAYOFF_WIN * ((lead > 0) - (lead < 0));
}
