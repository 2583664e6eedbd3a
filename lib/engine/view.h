/*
 * This is the one place that hides cards.  A `viewer` is a seat, or NOBODY
 * for what every seat may see, or EVERYTHING for the full record.
 */
#ifndef ENGINE_VIEW_H
#define ENGINE_VIEW_H

#include "engine/play.h"

enum { EVERYTHING = -2 };

/*
 * Copies what the viewer may see into an empty state, so a new field stays
 * hidden until it is added here or to the game's show().
 */
void view_state(struct state *view, const struct game *game,
    const struct state *state, int viewer);

/* Gives the move without a card that another seat drew. */
static inline struct move
view_move(struct move move, int viewer)
{
	bool hidden = (viewer != EVERYTHING) & (viewer != move.seat);

	move.bits |= (struct move){.drawn = NO_CARD}.bits * hidden;
	return move;
}

/* Gives the stock that the last reshuffle made, as far as it can be seen. */
static inline const struct stack *
view_new_stock(const struct play *play, int viewer)
{
	static const struct stack face_down = {.hidden = UNCOUNTED};

	return viewer == EVERYTHING ? &play->new_stock : &face_down;
}

/* A seed would give every card away. */
static inline bool
view_has_seed(const struct play *play, int viewer)
{
	return play->seeded && viewer == EVERYTHING;
}

#endif
