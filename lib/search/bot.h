/*
 * The built-in bots.  A strategy is given only what its seat may see of the
 * state and of each move, so it cannot cheat.
 */
#ifndef SEARCH_BOT_H
#define SEARCH_BOT_H

#include "engine/game.h"
#include "engine/totals.h"

enum { EFFORT_MAX = 1000000 };

struct bot;

/* What a seat is asked. */
struct question {
	const struct state *view; /* This is NULL for a blind strategy. */
	const struct moves *legal;
	uint64_t luck; /* This random number is new for each question. */
	const struct total *totals; /* These are from the earlier rounds. */
};

struct strategy {
	const char *name;
	bool blind;         /* It needs no view, which saves making one. */
	bool uses_seed;     /* Its moves depend on the question's `luck`. */
	size_t memory_size; /* Each bot's memory starts as so many zeros. */
	int effort;         /* This is the default, or 0 if it takes none. */

	/*
	 * These two may be NULL.  `start` is given each round's first position,
	 * and `observe` is given every move as the seat saw it.
	 */
	void (*start)(struct bot *bot, const struct state *view);
	void (*observe)(struct bot *bot, const struct move *seen);

	/* Returns a legal move, which may borrow the room of the list. */
	struct move (*choose)(struct bot *bot, const struct question *question);

	/* This is NULL for a strategy that does not evaluate moves. */
	const struct search_model *model;
};

struct bot {
	const struct strategy *strategy;
	const struct game *game;
	int seat; /* The caller sets this before `start`. */
	int effort;
	void *memory;
};

/* Makes the bot that "greedy" or "search:200" names, for a game. */
bool bot_open(struct bot *bot, struct span name, const struct game *game,
    struct why *why);
void bot_close(struct bot *bot);

/* Makes a bot that knows what another does.  It fails if memory runs out. */
bool bot_copy(struct bot *to, const struct bot *from);

/*
 * Deals all that a view hides, in keeping with what the bot has observed of the
 * round.  The view must pass playout_can_sample().
 */
void bot_sample(const struct bot *bot, const struct state *view,
    struct state *world, struct rng *rng);

/* Says whether it is @random, which plays as play_rush() does. */
bool bot_is_random(const struct bot *bot);

/* Sets an effort from 1 to EFFORT_MAX.  It fails if the strategy takes none. */
bool bot_set_effort(struct bot *bot, int effort, struct why *why);

/* Makes a bot of any strategy, listed or not.  It fails if memory runs out. */
bool bot_open_strategy(
    struct bot *bot, const struct strategy *strategy, const struct game *game);

struct playout;

enum { OTHER_MOVES_MAX = 3 };

struct other_moves {
	int count;
	struct move list[OTHER_MOVES_MAX];
	struct move_room rooms[OTHER_MOVES_MAX];
};

/* The `memory` is that of a bot which has observed the round so far. */
struct search_model {
	/* Gives each legal move a heuristic value, where more is better. */
	void (*evaluate)(
	    void *memory, const struct question *question, double *values);

	/*
	 * Deals the hidden hands of a copy of the view, in keeping with what
	 * the play has shown.
	 */
	void (*sample)(void *memory, struct state *world, struct rng *rng);

	/* This is the game's own instance of playout_run_by(). */
	double (*play_out)(struct playout *playout, struct move first);

	/*
	 * Adds legal moves of the seat on turn that are of the same kind as the
	 * first one listed, but that the list leaves out.  This may be NULL.
	 */
	void (*list_others)(
	    const struct state *view, struct other_moves *others);
};

/* Gives the index of the greatest value, or of the first among equals. */
static inline int
best_of(const double *values, int count)
{
	int best = 0;

	for (int i = 1; i < count; i++)
		best += (i - best) * (values[i] > values[best]);
	return best;
}

/*
 * Lists the indexes of the values that are within `margin` of the greatest, the
 * best first.  It lists no more than `most`, and returns how many it listed.
 */
int best_few(
    const double *values, int count, double margin, int *index, int most);

/* This is any game's @greedy: it makes the move that its model values most. */
struct move greedy_choose(struct bot *bot, const struct question *question);

#endif
