/*
 * A playout plays a round to its end, from a world: a state in which the cards
 * that a view hides have been sampled.
 *
 *	playout_open(&playout, bot, question);
 *	playout_sample(&playout, question->view, &rng);
 *	payoff = playout_run(&playout, move);
 */
#ifndef SEARCH_PLAYOUT_H
#define SEARCH_PLAYOUT_H

#include "engine/play.h"
#include "search/bot.h"

/* A win is worth this many points. */
enum { PAYOFF_WIN = 100 };

/* Gives the payoff in points, for a round that is over.  More is better. */
double payoff_of(const struct play *play, int seat);

/*
 * Says whether the size of the round's points matters.  Where the highest total
 * wins, points go to the seat that is out, so in a single round any will do.
 */
static inline bool
payoff_counts_points(const struct state *state)
{
	const struct scoring *scoring = &state->rules.scoring;

	return scoring->by_points &&
	    (!scoring->highest_wins || scoring->rounds > 1);
}

/* Says whether this is the last of several rounds. */
static inline bool
payoff_is_final(const struct state *state)
{
	return state->round > 1 && state->round == state->rules.scoring.rounds;
}

/* Gives how far a seat's total is below the lowest of the others. */
int64_t payoff_lead(const struct total *totals, int seats, int seat);

/*
 * A policy plays every seat of a playout, each from only what that seat could
 * know.  It keeps what the table has seen in the bot's `memory`.
 */
struct policy {
	/* Forgets the moves of the previous playout. */
	void (*restart)(void *memory);

	/* Gives each legal move a value, and the greatest is then played. */
	void (*evaluate)(void *memory, const struct state *state,
	    const struct moves *legal, double *values);

	void (*observe)(void *memory, const struct move *made);
};

struct playout {
	const struct bot *bot;
	struct state world; /* Each playout starts from here. */
	uint64_t seed;      /* This orders the world's reshuffles. */

	/* The rest is working room for one playout. */
	struct play play;
	struct moves legal;
	double values[MOVES_MAX];
};

/* Says whether the view has its round, and the size of each hand and stack. */
bool playout_can_sample(const struct state *view);

/* The bot's strategy must have a model, and the bot outlive the playout. */
void playout_open(struct playout *playout, const struct bot *bot,
    const struct question *question);

/* Samples a new world that agrees with the view. */
void playout_sample(
    struct playout *playout, const struct state *view, struct rng *rng);

/* Plays the world out, and gives the payoff of the seat that moves `first`. */
static inline double
playout_run(struct playout *playout, struct move first)
{
	return playout->bot->strategy->model->play_out(playout, first);
}

/* Goes back to the world, with that seat to choose.  The loop below uses it. */
void playout_rewind(struct playout *playout, int seat);

/*
 * Puts on top of the stock the card that the world sets aside for a seat which
 * has picked up so many cards.  The order is random either way, but now a seat
 * draws the same cards whatever the others do.  With such common random
 * numbers, far fewer worlds tell two moves apart.
 */
void playout_align_stock(struct playout *playout, int seat, int picked_up);

/*
 * This is the loop of a playout.  Each game calls it in one place, with its
 * constant steps and policy, so that the compiler makes every call direct.
 */
ALWAYS_INLINE double
playout_run_by(const struct steps *steps, const struct policy *policy,
    struct playout *playout, struct move first)
{
	struct play *play = &playout->play;
	struct moves *legal = &playout->legal;
	void *memory = playout->bot->memory;
	int picked_up[SEATS_MAX] = {0};

	playout_rewind(playout, first.seat);
	policy->restart(memory);
	for (struct move move = first;;) {
		/* To pass on an offer may let the seat on turn draw. */
		int seat =
		    move.kind & MOVE_DRAWS ? move.seat : play->state.turn;

		if (move.kind & (MOVE_DRAWS | MOVE_ANSWERS))
			playout_align_stock(playout, seat, picked_up[seat]);
		if (play_step_by(steps, play, &move)) {
			if (play_round_over(play))
				return payoff_of(play, first.seat);
			if (play->made.kind & (MOVE_DRAWS | MOVE_TAKES))
				picked_up[seat]++;
			policy->observe(memory, &play->made);
		}
		play_moves_by(steps, play, legal);
		if (legal->count > 1)
			policy->evaluate(
			    memory, &play->state, legal, playout->values);
		move = legal->list[best_of(playout->values, legal->count)];
	}
}

#endif
