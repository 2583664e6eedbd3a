#include "engine/history.h"

static __attribute__((noinline)) unsigned
seats_offered(const struct play *play)
{
	const struct state *state = &play->state;
	unsigned seats = 0;

	for (int seat = 0; seat < state->seats; seat++)
		if (seat != state->turn &&
		    play->game->steps->is_offered(state, seat))
			seats |= 1U << seat;
	return seats;
}

void
pile_history_resume(struct pile_history *history, const struct play *play)
{
	const struct state *state = &play->state;

	history->top = stack_top(&state->pile);
	history->size = state->pile.known;
	history->answered = false;
	history->turn = state->turn;
	history->offered =
	    play->game->steps->is_offered != NULL ? seats_offered(play) : 0;
}

void
pile_history_start(struct pile_history *history, const struct play *play)
{
	for (int seat = 0; seat < play->state.seats; seat++)
		history->seats[seat] = (struct pile_marks){0};
	pile_history_resume(history, play);
}

/*
 * A seat passes the top card over by drawing, or by declining an offer.  That
 * makes no move, but shows in the move that follows.
 */
static void
note_passes(struct pile_history *history, const struct move *made,
    const struct state *state)
{
	if (history->top == NO_CARD || history->answered)
		return;
	history->seats[history->turn].passed |= set_of(history->top);
	if (history->offered == 0)
		return;
	/* The offer went round until it came to the seat that moved. */
	for (int seat = history->turn;
	     (seat = state_next_seat(state, seat)) != made->seat;)
		if (history->offered >> seat & 1)
			history->seats[seat].passed |= set_of(history->top);
}

void
pile_history_note(struct pile_history *history, const struct play *play)
{
	const struct state *state = &play->state;
	const struct move *made = &play->made;

	if (made->kind & MOVE_TAKES)
		history->seats[made->seat].taken |= set_of(made->card);
	else if (made->card != NO_CARD && state->pile.known > history->size)
		history->seats[made->seat].discarded |= set_of(made->card);
	if (made->kind & MOVE_DRAWS)
		note_passes(history, made, state);
	pile_history_resume(history, play);
	history->answered = made->kind & MOVE_ANSWERS;
}
