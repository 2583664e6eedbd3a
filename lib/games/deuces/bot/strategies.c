/* @easy, @greedy and @search for Deuces Wild, and the playouts of @search. */
#include "games/deuces/bot/network.h"
#include "search/montecarlo.h"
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
observe_in_playout(void *memory, const struct move *made)
{
	struct deuces_memory *self = memory;

	deuces_inference_observe(&self->playout_inference, made);
}

static double
play_out(struct playout *playout, struct move first)
{
	static const struct policy policy = {.restart = restart,
	    .evaluate = evaluate_in_playout,
	    .observe = observe_in_playout};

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

/* The list of moves has one lay-down.  These are the next best. */
static void
list_other_laydowns(const struct state *view, struct other_moves *others)
{
	struct turn_plan plans[1 + OTHER_MOVES_MAX];
	struct turn_question turn =
	    deuces_turn(view, &view->hands[view->turn].known);

	if (view->phase != DEUCES_DRAWN || turn.contract == NULL)
		return;
	for (int i = 1, count = turn_plans(&turn, plans, LENGTH(plans));
	     i < count; i++) {
		struct move *move = &others->list[others->count];

		*move = move_of(DEUCES_DOWN, view->turn, NO_CARD);
		move->more = memcpy(&others->rooms[others->count++],
		    &plans[i].down, sizeof(plans[i].down));
	}
}

const struct search_model deuces_model = {.evaluate = evaluate,
    .sample = sample,
    .play_out = play_out,
    .list_others = list_other_laydowns};

/*
 * The playouts for one choice may make so many moves for each world that was
 * planned.  Only unusual rules make them as long as that.
 */
enum { MOVES_PER_WORLD = 200 };

/* A seat that has had more turns than this in a round searches ever less. */
enum { LONG_ROUND = 16 };

static void
start(struct bot *bot, const struct state *view)
{
	struct deuces_memory *memory = bot->memory;

	deuces_inference_start(&memory->inference, view);
}

static void
observe(struct bot *bot, const struct move *seen)
{
	struct deuces_memory *memory = bot->memory;

	deuces_inference_observe(&memory->inference, seen);
}

static struct move
choose_easily(struct bot *bot, const struct question *question)
{
	struct deuces_memory *memory = bot->memory;
	const struct moves *legal = question->legal;
	struct deuces_decision decision;

	deuces_inference_confirm(&memory->inference, question->view);
	decision_open(
	    &decision, &memory->inference, question->view, legal->list[0].seat);
	return legal->list[easy_choose(&decision, legal)];
}

/* @greedy plays just as the seats of a playout do. */
static struct move
choose_greedily(struct bot *bot, const struct question *question)
{
	struct deuces_memory *memory = bot->memory;
	const struct moves *legal = question->legal;
	double values[MOVES_MAX];

	deuces_inference_confirm(&memory->inference, question->view);
	deuces_evaluate(
	    &memory->inference, true, question->view, legal, values);
	return legal->list[best_of(values, legal->count)];
}

/* Playouts are longer at a larger table, so it gets fewer of them. */
static int
worlds_for(int effort, int seats)
{
	return seats == 2 ? effort : 7 * effort / (2 * seats);
}

/*
 * Bounds the work of a choice.  The bound falls with the cube of the turns, so
 * the work of a round is bounded too, however long it lasts.
 */
static uint64_t
moves_allowed(int worlds, int turns)
{
	double share = turns > LONG_ROUND ? (double)LONG_ROUND / turns : 1;

	return 1 +
	    (uint64_t)(share * share * share * worlds *
		(double)MOVES_PER_WORLD);
}

static struct move
choose_by_search(struct bot *bot, const struct question *question)
{
	const struct state *view = question->view;
	struct deuces_memory *memory = bot->memory;
	bool drawn = view->phase == DEUCES_DRAWN;
	/* An early discard has the longest playouts, and the least at stake. */
	bool early = drawn && deuces_of(view)->down == 0 &&
	    question->legal->list[0].kind == DEUCES_DISCARD;
	struct montecarlo_tuning tuning = {.scale = drawn ? 0.55 : 0.8,
	    .error = drawn ? 3 : 5,
	    .margin = early ? 6 : 15,
	    .candidates = early ? 3 : 4,
	    .worlds = worlds_for((early ? 1 : 4) * bot->effort, view->seats)};
	double values[MOVES_MAX];

	if (!playout_can_sample(view))
		return choose_greedily(bot, question);
	deuces_model.evaluate(memory, question, values);
	tuning.moves = moves_allowed(
	    tuning.worlds, memory->inference.seats[bot->seat].turns);
	if (network_evaluate(&memory->inference, question, values)) {
		/* The network was fitted to fewer samples of large tables. */
		tuning.scale = 1;
		tuning.error = (drawn ? 0.65 : 0.9) * view->seats;
		tuning.margin = 3 * tuning.error;
	}
	return montecarlo_choose(bot, question, values, &tuning);
}

static const struct strategy deuces_easy = {.name = "easy",
    .memory_size = sizeof(struct deuces_memory),
    .start = start,
    .observe = observe,
    .choose = choose_easily};

static const struct strategy deuces_greedy = {.name = "greedy",
    .memory_size = sizeof(struct deuces_memory),
    .start = start,
    .observe = observe,
    .choose = choose_greedily,
    .model = &deuces_model};

static const struct strategy deuces_search = {.name = "search",
    .memory_size = sizeof(struct deuces_memory),
    .effort = 70,
    .start = start,
    .observe = observe,
    .choose = choose_by_search,
    .model = &deuces_model};

const struct strategy *const deuces_strategies[] = {
    &deuces_easy, &deuces_greedy, &deuces_search, NULL};
