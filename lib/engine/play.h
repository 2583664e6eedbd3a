/*
 * The stepper takes one game from its first deal to its places.  It adds what
 * every caller needs to a game's rules: deals and reshuffles from a seed,
 * offers to the seats that are not on turn, totals, and the next round.
 *
 *	play_deal(&play, 1);
 *	do {
 *		while (!play_round_over(&play)) {
 *			play_moves(&play, &moves);
 *			play_step(&play, &moves.list[0]);
 *		}
 *		play_score(&play);
 *	} while (play_next_round(&play));
 */
#ifndef ENGINE_PLAY_H
#define ENGINE_PLAY_H

#include "engine/game.h"
#include "engine/totals.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))

struct play {
	const struct game *game;
	uint64_t seed, number;
	bool seeded;    /* The seed was given or used, so the record has it. */
	bool only;      /* The game is this round alone. */
	bool finished;  /* The last round has been scored. */
	int cards;      /* If not 0, this replaces the game's hand size. */
	uint64_t moves; /* This counts the moves made in the game. */

	/*
	 * The seat that has an offer now, or NOBODY, and the move that waits.
	 */
	int offered;
	struct move waiting;

	/* The move last made, with its cards, and whether a `new_stock` came
	 * first. */
	struct move made;
	bool shuffled;

	struct total totals[SEATS_MAX];
	int points[SEATS_MAX]; /* These are from the round last scored. */
	struct stack new_stock;

	struct state state;
};

/*
 * The rules must suit the seats.  The caller then sets seed, number and only.
 */
void play_open(struct play *play, const struct game *game,
    const struct rules *rules, int seats);

/* Starts another game like the last, as game `number` of the same seed. */
void play_restart(struct play *play, uint64_t number);

/* Deals a round from the seed. */
void play_deal(struct play *play, int round);

/* Reshuffles from the seed, ahead of a move for which state_needs_refill(). */
void play_reshuffle(struct play *play);

static inline bool
play_round_over(const struct play *play)
{
	return play->state.outcome != OUTCOME_NONE;
}

/* Gives the seat that chooses next. */
static inline int
play_actor(const struct play *play)
{
	return play->offered == NOBODY ? play->state.turn : play->offered;
}

/*
 * The functions whose names end in _by take the game's steps.  A caller that
 * passes a constant gets direct calls.  Other callers use the forms below them.
 */

/* Lists what the actor chooses among, in a round that is not over. */
ALWAYS_INLINE void
play_moves_by(
    const struct steps *steps, const struct play *play, struct moves *moves)
{
	if (play->offered == NOBODY)
		steps->moves(&play->state, moves);
	else
		steps_list_answers(steps, play->offered, moves);
}

/* Makes a legal move at once, with no offers and no help from the seed. */
ALWAYS_INLINE void
play_make_by(
    const struct steps *steps, struct play *play, const struct move *move)
{
	play->made.bits = move->bits;
	play->made.more = move->more;
	play->moves++;
	steps->apply(&play->state, &play->made);
}

/* Passes the offer to the next seat that may have it, if one is left. */
ALWAYS_INLINE bool
play_offer_by(const struct steps *steps, struct play *play)
{
	const struct state *state = &play->state;
	int seat = play_actor(play);

	while ((seat = state_next_seat(state, seat)) != state->turn)
		if (steps->is_offered(state, seat)) {
			play->offered = seat;
			return true;
		}
	return false;
}

/*
 * Takes the actor's choice, which is listed or has passed game_check(), and
 * returns whether a move was `made`.  A move with MOVE_OFFERS waits while each
 * seat that may answer it is the actor in turn.  It is made when the last one
 * has passed, and dropped if one of them moves.
 */
ALWAYS_INLINE bool
play_step_by(
    const struct steps *steps, struct play *play, const struct move *choice)
{
	if (steps->is_offered != NULL &&
	    choice->kind & (MOVE_OFFERS | MOVE_ANSWERS)) {
		if (choice->kind & MOVE_OFFERS)
			play->waiting = *choice;
		if (choice->kind & (MOVE_OFFERS | MOVE_PASSES)) {
			if (play_offer_by(steps, play))
				return false;
			choice = &play->waiting;
		}
		play->offered = NOBODY;
	}
	play->shuffled = false;
	if (state_needs_refill(&play->state) && choice->kind & MOVE_DRAWS)
		play_reshuffle(play);
	play_make_by(steps, play, choice);
	return true;
}

static inline void
play_moves(const struct play *play, struct moves *moves)
{
	play_moves_by(play->game->steps, play, moves);
}

static inline void
play_make(struct play *play, const struct move *move)
{
	play_make_by(play->game->steps, play, move);
}

static inline bool
play_step(struct play *play, const struct move *choice)
{
	return play_step_by(play->game->steps, play, choice);
}

/*
 * Saves many steps where nobody listens, and says whether it made any move.  It
 * adds to each seat's `marks`, unless they are NULL.
 */
static inline bool
play_rush(struct play *play, const struct luck *luck, struct pile_marks *marks)
{
	const struct steps *steps = play->game->steps;
	uint64_t before = play->moves;

	if (steps->rush != NULL)
		play->moves = steps->rush(&play->state, luck, marks, before);
	return play->moves != before;
}

/*
 * Lists the choices that led from a state to a move that was made in it, and
 * returns how many there were.  A record leaves out the offers that were turned
 * down, and the move that made an offer which was taken up.
 */
int play_choices(const struct game *game, const struct state *before,
    const struct move *made, struct move choices[SEATS_MAX]);

/* Counts the hands of a round that is over, and sees whether the game is. */
void play_score(struct play *play);

/* Does the same with `points` that the caller has filled in. */
void play_add_points(struct play *play);

/* Deals the next round, unless the game is finished. */
bool play_next_round(struct play *play);

/* Gives a seat's place in a finished game, from 1. */
static inline int
play_place(const struct play *play, int seat)
{
	return totals_place(
	    play->totals, play->state.seats, &play->state.rules.scoring, seat);
}

#endif
