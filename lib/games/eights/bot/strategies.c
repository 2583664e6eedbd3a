/* @greedy and @search for Crazy Eights, and the playouts of @search. */
#include "games/eights/bot/bot.h"
#include "search/montecarlo.h"
#include "search/playout.h"

static void
restart(void *memory)
{
	struct eights_memory *self = memory;

	self->playout_counts = self->counts;
}

/*
 * Every seat plays as @greedy.  Against a weaker model of the others, a mistake
 * would seem to cost less than it does.
 */
static void
evaluate_in_playout(void *memory, const struct state *state,
    const struct moves *legal, double *values)
{
	struct eights_memory *self = memory;

	eights_evaluate(&self->playout_counts, state, legal, values);
}

static void
observe_in_playout(void *memory, const struct move *made)
{
	struct eights_memory *self = memory;

	eights_counts_observe(&self->playout_counts, made);
}

static double
play_out(struct playout *playout, struct move first)
{
	static const struct policy policy = {.restart = restart,
	    .evaluate = evaluate_in_playout,
	    .observe = observe_in_playout};

	return playout_run_by(&eights_steps, &policy, playout, first);
}

static void
evaluate(void *memory, const struct question *question, double *values)
{
	struct eights_memory *self = memory;

	eights_inference_confirm(&self->inference, question->view);
	eights_counts_start(&self->counts, &self->inference, question->view);
	eights_evaluate(&self->counts, question->view, question->legal, values);
}

static void
sample(void *memory, struct state *world, struct rng *rng)
{
	struct eights_memory *self = memory;

	eights_inference_confirm(&self->inference, world);
	eights_sample_hands(&self->inference, world, rng);
}

const struct search_model eights_model = {
    .evaluate = evaluate, .sample = sample, .play_out = play_out};

static void
start(struct bot *bot, const struct state *view)
{
	struct eights_memory *memory = bot->memory;

	eights_inference_start(&memory->inference, view);
}

static void
observe(struct bot *bot, const struct move *seen)
{
	struct eights_memory *memory = bot->memory;

	eights_inference_observe(&memory->inference, seen);
}

static struct move
choose_by_search(struct bot *bot, const struct question *question)
{
	const struct montecarlo_tuning tuning = {.scale = 0.06,
	    .error = 2.2,
	    .margin = 6,
	    .candidates = 4,
	    .worlds = bot->effort};
	double values[MOVES_MAX];

	eights_model.evaluate(bot->memory, question, values);
	return montecarlo_choose(bot, question, values, &tuning);
}

static const struct strategy eights_greedy = {.name = "greedy",
    .memory_size = sizeof(struct eights_memory),
    .start = start,
    .observe = observe,
    .choose = greedy_choose,
    .model = &eights_model};

static const struct strategy eights_search = {.name = "search",
    .memory_size = sizeof(struct eights_memory),
    .effort = 600,
    .start = start,
    .observe = observe,
    .choose = choose_by_search,
    .model = &eights_model};

const struct strategy *const eights_strategies[] = {
    &eights_easy, &eights_greedy, &eights_search, NULL};
