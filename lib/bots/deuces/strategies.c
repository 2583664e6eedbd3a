/* @greedy and @search for Deuces Wild. */
#include "bots/strategies.h"

#include "bots/deuces/guess.h"
#include "bots/deuces/merit.h"
#include "bots/race.h"

struct mind {
	struct notes notes, imagined; /* now, and in a playout */
	struct recall recalls[SEATS_MAX];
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
	    &mind->notes, NULL, question->view, question->legal, merits);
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
	for (int seat = 0; seat < SEATS_MAX; seat++)
		mind->recalls[seat].uses_left = 0;
}

static struct move
imagine_choice(
    void *context, const struct state *state, const struct moves *legal)
{
	struct mind *mind = context;
	double merits[MOVES_MAX];

	deuces_weigh(&mind->imagined, &mind->recalls[legal->list[0].seat],
	    state, legal, merits);
	return legal->list[best_of(merits, legal->count)];
}

static void
imagine_move(void *context, const struct move *made)
{
	struct mind *mind = context;

	notes_observe(&mind->imagined, made);
}

static const double d_point = 0.33;
static const double d_doubt = 3;
static const double d_reach = 6;

static struct move
choose_by_search(struct bot *bot, const struct question *question)
{
	const struct course course = {.guess = guess,
	    .restart = imagine_start,
	    .choose = imagine_choice,
	    .observe = imagine_move,
	    .point = d_point,
	    .doubt = d_doubt,
	    .reach = d_reach,
	    .runners = 3};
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
    .effort = 60,
    .start = start,
    .observe = observe,
    .choose = choose_by_search};
