/* Deuces Wild: its rules, state and moves, for its own files and its bots. */
#ifndef GAMES_DEUCES_DEUCES_H
#define GAMES_DEUCES_DEUCES_H

#include "engine/game.h"
#include "melds/turn.h"

enum {
	CONTRACTS_MAX = 12,
	MELDS_MAX = SEATS_MAX * CONTRACT_MELDS_MAX,
	NO_MELD = 0xff
};

struct deuces_rules {
	int buys, wilds, ace_low, swap, go_out_any, layoff_later, rounds;
	int plain_deuces, buy_when_down, runs_touch;
	struct contract contracts[CONTRACTS_MAX];
	struct meld_rules melding; /* This is derived from the others. */
};

/* Melds count from 0 here, and from 1 in text. */
struct deuces_state {
	unsigned down;       /* Bit N is set once seat N has laid down. */
	int just_down;       /* The seat on turn must wait to lay off. */
	int buys[SEATS_MAX]; /* These are counted only if there is a limit. */
	int meld_count;
	struct meld melds[MELDS_MAX];
};

enum deuces_phase {
	DEUCES_START,
	DEUCES_OPENING, /* The round's first turn starts here. */
	DEUCES_BOUGHT,  /* The player on turn must now draw. */
	DEUCES_DRAWN
};

/* A buy's penalty card is the move's `drawn`. */
enum deuces_kind {
	DEUCES_DRAW = 0 | MOVE_DRAWS | MOVE_OFFERS,
	DEUCES_PASS = 1 | MOVE_PASSES | MOVE_ANSWERS,
	DEUCES_TAKE = 2 | MOVE_TAKES,
	DEUCES_BUY = 3 | MOVE_TAKES | MOVE_DRAWS | MOVE_ANSWERS,
	DEUCES_DOWN = 4,
	DEUCES_ADD = 5,
	DEUCES_SWAP = 6,
	DEUCES_DISCARD = 7
};

/* Where the card of an add or a swap goes. */
struct layoff {
	uint8_t meld;
	uint8_t run; /* This gets the deuce freed from a trip, or is NO_MELD. */
	uint8_t end;
};

extern const struct game game_deuces;
extern const struct notation deuces_notation;
extern const struct words deuces_words;
extern const struct query_form deuces_query;
extern const struct strategy *const deuces_strategies[];

static inline const struct deuces_rules *
deuces_rules(const struct rules *rules)
{
	return (const void *)rules->own;
}

static inline const struct deuces_state *
deuces_of(const struct state *state)
{
	return (const void *)state->own;
}

static inline struct deuces_state *
deuces_edit(struct state *state)
{
	return (void *)state->own;
}

static inline const struct meld_rules *
deuces_melding(const struct state *state)
{
	return &deuces_rules(&state->rules)->melding;
}

/* Gives the contract of the state's round, or NULL if that is not known. */
static inline const struct contract *
deuces_contract(const struct state *state)
{
	return state->round == 0 ?
	    NULL :
	    &deuces_rules(&state->rules)->contracts[state->round - 1];
}

static inline struct layoff
deuces_layoff(const struct move *move)
{
	return (struct layoff){move->own[0], move->own[1], move->own[2]};
}

static inline void
deuces_set_layoff(struct move *move, struct layoff layoff)
{
	move->own[0] = layoff.meld;
	move->own[1] = layoff.run;
	move->own[2] = layoff.end;
}

/* Gives the run to whose end a wild card goes. */
static inline int
layoff_run(struct layoff layoff)
{
	return layoff.run == NO_MELD ? layoff.meld : layoff.run;
}

/* Gives the melds of a `down`. */
static inline const struct laydown *
deuces_laydown(const struct move *move)
{
	return move->more;
}

static inline bool
deuces_is_down(const struct state *state, int seat)
{
	return deuces_of(state)->down >> seat & 1;
}

/* Says whether a player who lays the contract down must keep a discard. */
static inline bool
deuces_needs_spare(const struct rules *rules, const struct contract *contract)
{
	return !deuces_rules(rules)->go_out_any && !contract->all;
}

/* Says whether the seat on turn may lay so many cards on the table. */
static inline bool
deuces_may_shed(const struct state *state, int cards)
{
	return deuces_rules(&state->rules)->go_out_any ||
	    holding_size(&state->hands[state->turn]) != cards;
}

/* Puts a seat's meld on the table, and so makes that seat down. */
void deuces_lay_meld(struct state *state, const struct meld *meld, int seat);

/* Describes the rest of the turn, if the seat on turn had drawn to this hand.
 */
struct turn_question deuces_turn(
    const struct state *state, const struct hand *hand);

/*
 * Gives the least that the seat on turn could be left with, if it had drawn to
 * this hand: see melds/turn.h.  It gives NO_LIMIT if that is not less than
 * `to_beat`, or if the seat is not down and could not lay down.
 */
int deuces_least_left(
    const struct state *state, const struct hand *hand, int to_beat);

/* Says whether the seat on turn could go out, if it had drawn to this hand. */
static inline bool
deuces_goes_out(const struct state *state, const struct hand *hand)
{
	return deuces_least_left(state, hand, LEFT_NOTHING + 1) == LEFT_NOTHING;
}

/*
 * Lists cards with which a seat that is not down could lay down, in the form of
 * contract_wants(), and returns how many.  That is 0 if it can lay down now, or
 * after any draw.  The round must be known.
 */
int deuces_wants(const struct state *state, int seat, card wants[CARDS_MAX]);

void deuces_moves(const struct state *state, struct moves *moves);
void deuces_apply(struct state *state, struct move *move);
bool deuces_may_buy(const struct state *state, int seat);
bool deuces_check(
    const struct state *state, struct move *move, struct why *why);

static const struct steps deuces_steps = {.moves = deuces_moves,
    .apply = deuces_apply,
    .is_offered = deuces_may_buy,
    .answers = {DEUCES_PASS, DEUCES_BUY}};

#endif
