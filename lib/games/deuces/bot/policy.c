#include "games/deuces/bot/policy.h"

#include "games/deuces/bot/evaluate.h"
#include "games/deuces/bot/sampling.h"
#include "search/playout.h"

static void
restart(void *memory)
{
	struct deuces_memory *self = memory;

	self->playout_inference = self->inference;
}

static void
evaluate_in_playout(void *memory, const struct state *state,
    const struct moves *legal, double *values)
{
	const struct deuces_memory *self = memory;

	deuces_evaluate(&self->playout_inference, true, state, legal, values);
}

static void
observe(void *memory, const struct move *made)
{
	struct deuces_memory *self = memory;

	deuces_inference_observe(&self->playout_inference, made);
}

static double
play_out(struct playout *playout, struct move first)
{
	static const struct policy policy = {.restart = restart,
	    .evaluate = evaluate_in_playout,
	    .observe = observe};

	return playout_run_by(&deuces_steps, &policy, playout, first);
}

static void
evaluate(void *memory, const struct question *question, double *values)
{
	struct deuces_memory *self = memory;

	deuces_inference_confirm(&self->inference, question->view);
	deuces_evaluate(
	    &self->inference, false, question->view, question->legal, values);
}

static void
sample(void *memory, struct state *world, struct rng *rng)
{
	struct deuces_memory *self = memory;

	deuces_inference_confirm(&self->inference, world);
	deuces_sample_hands(&self->inference, world, rng);
}

const struct search_model deuces_model = {
    .evaluate = evaluate, .sample = sample, .play_out = play_out};
