/* Crazy Eights: its rules, state and moves, for its own files and its bots. */
#ifndef GAMES_EIGHTS_EIGHTS_H
#define GAMES_EIGHTS_EIGHTS_H

#include "engine/game.h"

enum { NO_RANK = -1, DEBT_MAX = 2 * SUITS * DECKS_MAX };

/* The cards that may not start the pile. */
enum { BURY_NONE, BURY_EIGHTS, BURY_EIGHTS_AND_ACTIONS };

struct eights_rules {
	int cards, draws, free_draw, bury, penalty, target, collect;
	int skip, reverse, draw_two; /* Each is a rank, or NO_RANK. */
	int stack, reverse_skips, after_debt;
	cardset actions; /* These are the cards of those three ranks. */
};

struct eights_state {
	int suit;     /* This suit is in force.  It is NO_SUIT if not known. */
	card drawn;   /* This was the last card drawn in the turn, if known. */
	int draws;    /* This counts the cards drawn in the turn. */
	int passes;   /* Without reshuffles, this counts passes in a row. */
	int reversed; /* Play goes from each seat to the one before it. */
	int debt;     /* The turn must draw so many cards, of which `draws` are
			 paid. */
};

enum eights_phase { EIGHTS_START, EIGHTS_DRAWN };

enum eights_kind {
	EIGHTS_PLAY = 0,
	EIGHTS_DRAW = 1 | MOVE_DRAWS,
	EIGHTS_PASS = 2 | MOVE_PASSES
};

/* What a move did under the rules for action cards. */
enum eights_effect {
	EFFECT_NONE,
	EFFECT_SKIP,
	EFFECT_REVERSE,
	EFFECT_DEBT,   /* It left the next seat a debt. */
	EFFECT_PAYMENT /* It was a draw or a pass under a debt. */
};

extern const struct game game_eights;
extern const struct notation eights_notation;
extern const struct words eights_words;
extern const struct query_form eights_query;
extern const struct strategy *const eights_strategies[];

static inline const struct eights_rules *
eights_rules(const struct rules *rules)
{
	return (const void *)rules->own;
}

static inline const struct eights_state *
eights_of(const struct state *state)
{
	return (const void *)state->own;
}

static inline struct eights_state *
eights_edit(struct state *state)
{
	return (void *)state->own;
}

/* Gives the suit that a move names with an eight, or NO_SUIT. */
static inline int
eights_named_suit(const struct move *move)
{
	return move->own[0] ^ NO_SUIT;
}

static inline void
eights_name_suit(struct move *move, int suit)
{
	move->own[0] = (uint8_t)(suit ^ NO_SUIT);
}

/* A move has its effect, and the debt that it left, only once it is made. */
static inline enum eights_effect
eights_effect(const struct move *made)
{
	return (enum eights_effect)made->own[1];
}

static inline int
eights_debt_left(const struct move *made)
{
	return made->own[2];
}

static inline void
eights_note_effect(struct move *made, enum eights_effect effect, int debt)
{
	made->own[1] = (uint8_t)effect;
	made->own[2] = (uint8_t)debt;
}

/* Gives the cards that a seat with a debt has yet to draw. */
static inline int
eights_owed(const struct state *state)
{
	return eights_of(state)->debt - eights_of(state)->draws;
}

/* Says whether a seat has drawn for its debt, and by after-debt may now play.
 */
static inline bool
eights_plays_after_debt(const struct state *state)
{
	return eights_rules(&state->rules)->after_debt &&
	    eights_of(state)->debt > 0 && eights_of(state)->draws > 0 &&
	    (eights_owed(state) == 0 || !state_can_draw(state));
}

/* Says whether a card of that rank costs the next player the turn. */
static inline bool
eights_skips(const struct state *state, int rank)
{
	const struct eights_rules *rules = eights_rules(&state->rules);

	return rank == rules->skip ||
	    (rank == rules->reverse && rules->reverse_skips &&
		state->seats == 2);
}

static inline int
eights_seat_toward(const struct state *state, int seat, bool reversed)
{
	if (!reversed)
		return state_next_seat(state, seat);
	return (seat == 0 ? state->seats : seat) - 1;
}

/* Gives the seat after this one, in the direction of play. */
static inline int
eights_seat_after(const struct state *state, int seat)
{
	return eights_seat_toward(state, seat, eights_of(state)->reversed);
}

static inline cardset
eights_fitting_on(int rank, int suit)
{
	return set_of_suit(suit) | set_of_rank(rank) | set_of_rank(EIGHT);
}

/* Gives the cards that go on the pile now, or all if its top is not known. */
static inline cardset
eights_fitting(const struct state *state)
{
	if (state->pile.known == 0)
		return WHOLE_DECK;
	return eights_fitting_on(
	    card_rank(stack_top(&state->pile)), eights_of(state)->suit);
}

void eights_moves(const struct state *state, struct moves *moves);
void eights_apply(struct state *state, struct move *move);
uint64_t eights_rush(struct state *state, const struct luck *luck,
    struct pile_marks *marks, uint64_t moves);
bool eights_check(
    const struct state *state, struct move *move, struct why *why);

/* These list and check the moves of a seat that has a debt, in actions.c. */
void eights_debt_moves(const struct state *state, struct moves *moves);
bool eights_debt_check(
    const struct state *state, const struct move *move, struct why *why);

/* Checks the direction and the debt of a position that was read. */
bool eights_actions_settle(struct state *state, struct why *why);

/*
 * Completes a move that has just been made by the plain rules.  It notes the
 * move's effect, and gives the turn to the right seat.
 */
void eights_actions_apply(struct state *state, struct move *move);

static const struct steps eights_steps = {
    .moves = eights_moves, .apply = eights_apply, .rush = eights_rush};

#endif
