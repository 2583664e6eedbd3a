#include "engine/view.h"

void
view_state(struct state *view, const struct game *game,
    const struct state *state, int viewer)
{
	if (viewer == EVERYTHING) {
		state_copy(view, state);
		return;
	}
	game_clear(game, view, state->seats, state->decks, state->round);

	/* For a copy of this size, the library is quicker than inline code. */
	memmove(&view->rules, &state->rules, sizeof(view->rules));
	view->turn = state->turn;
	view->phase = state->phase;
	view->outcome = state->outcome;
	view->laid = state->laid;
	memcpy(view->pile.cards, state->pile.cards, (size_t)state->pile.known);
	view->pile.known = state->pile.known;
	view->pile.hidden = state->pile.hidden;
	view->stock.hidden = stack_size(&state->stock);
	for (int other = 0; other < state->seats; other++)
		view->hands[other].hidden = holding_size(&state->hands[other]);
	if (viewer != NOBODY)
		view->hands[viewer] = state->hands[viewer];
	game->show(view, state, viewer);
}
