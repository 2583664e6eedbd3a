/* @greedy and @search for Deuces Wild. */
#include "bots/strategies.h"

#include "bots/deuces/guess.h"
#include "bots/deuces/merit.h"
#include "bots/race.h"

struct mind {
	struct notes notes, imagined; /* now, and in a playout */
};

static void
start(struct bot *bot, const struct state *view)
{
	struct mind *mind = bot->mind;

	notes_start(&mind->notes, view);
}

static void
observe(struct bot *bot, const struct move *masked)
{
	struct mind *mind = bot->mind;

	notes_observe(&mind->notes, masked);
}

static void
weigh(struct mind *mind, const struct question *question, double *merits)
{
	notes_confirm(&mind->notes, question->view);
	deuces_weigh(
	    &mind->notes, false, question->view, question->legal, merits);
}

static struct move
choose_greedily(struct bot *bot, const struct question *question)
{
	const struct moves *legal = question->legal;
	double merits[MOVES_MAX];

	weigh(bot->mind, question, merits);
	return legal->list[best_of(merits, legal->count)];
}

static void
guess(void *context, struct state *world, struct dice *dice)
{
	const struct mind *mind = context;

	guess_hands(&mind->notes, world, dice);
}

static void
imagine_start(void *context)
{
	struct mind *mind = context;

	mind->imagined = mind->notes;
}

static void
imagine_choice(void *context, const struct state *state,
    const struct moves *legal, double *merits)
{
	const struct mind *mind = context;

	deuces_weigh(&mind->imagined, true, state, legal, merits);
}

static void
imagine_move(void *context, const struct move *made)
{
	struct mind *mind = context;

	notes_observe(&mind->imagined, made);
}

static struct move
choose_by_search(struct bot *bot, const struct question *question)
{
	const struct state *view = question->view;
	/* An early discard has the longest playouts, and the least at stake. */
	bool early = view->phase == PHASE_DRAWN && view->down == 0 &&
	    question->legal->list[0].kind == MOVE_DISCARD;
	const struct course course = {.guess = guess,
	    .restart = imagine_start,
	    .weigh = imagine_choice,
	    .observe = imagine_move,
	    .point = view->phase == PHASE_DRAWN ? 0.55 : 0.8,
	    .doubt = view->phase == PHASE_DRAWN ? 3 : 5,
	    .reach = early ? 6 : 15,
	    .runners = early ? 3 : 4,
	    .deals = (early ? 2 : 8) * bot->effort / view->seats};
	double merits[MOVES_MAX];

	weigh(bot->mind, question, merits);
	return race_run(bot, question, merits, &course, bot->mind);
}

const struct strategy strategy_deuces_greedy = {.name = "greedy",
    .game = &game_deuces,
    .mind_size = sizeof(struct mind),
    .start = start,
    .observe = observe,
    .choose = choose_greedily};

const struct strategy strategy_deuces_search = {.name = "search",
    .game = &game_deuces,
    .mind_size = sizeof(struct mind),
    .effort = 80,
    .start = start,
    .observe = observe,
    .choose = choose_by_search};
