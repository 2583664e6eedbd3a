#include "search/analysis.h"

#include <math.h>
#include <stdlib.h>

#include "search/playout.h"

enum {
	/* The best move is chosen with this many times the bot's effort. */
	CHOOSING = 2,
	/* A gap is measured in this many worlds a seat, for each unit of
	   effort. */
	MEASURING = 10,
	/* A ranking takes about as long as measuring this many gaps. */
	RANKING = 16,
	WORLDS_MIN = 8
};

struct analysis {
	struct bot bot;
	struct state view;
	struct question question;
	struct total totals[SEATS_MAX];
	struct rng rng;
	struct playout playout;
};

/* These two go by the figures as a record has them, in tenths. */
bool
appraisal_is_noise(const struct appraisal *appraisal)
{
	return lround(10 * appraisal->gap) <= 2 * lround(10 * appraisal->error);
}

bool
appraisal_is_blunder(
    const struct appraisal *appraisal, const struct scoring *scoring)
{
	long gap = lround(10 * appraisal->gap);

	return gap >= (scoring->by_points ? 80 : 50) &&
	    gap >= 3 * lround(10 * appraisal->error);
}

bool
analysis_is_possible(const struct state *view, int seat)
{
	return view->hands[seat].hidden == 0 && playout_can_sample(view);
}

void
analysis_widen(const struct bot *bot, const struct state *view,
    struct moves *legal, struct other_moves *others)
{
	const struct search_model *model = bot->strategy->model;

	others->count = 0;
	if (model->list_others == NULL || bot->seat != view->turn)
		return;
	model->list_others(view, others);
	memmove(legal->list + 1 + others->count, legal->list + 1,
	    (size_t)(legal->count - 1) * sizeof(legal->list[0]));
	memcpy(legal->list + 1, others->list,
	    (size_t)others->count * sizeof(legal->list[0]));
	legal->count += others->count;
}

/* Has the search choose, and gives the place of its choice in the list. */
static int
choose_best(struct analysis *a, const struct bot *bot, const struct state *view,
    const struct moves *legal)
{
	a->bot = *bot;
	a->bot.effort *= CHOOSING;
	state_copy(&a->view, view);
	/*
	 * A cost is in this round's points, even where the round ends a game.
	 */
	a->view.rules.scoring.rounds = NO_LIMIT;
	memset(a->totals, 0, sizeof(a->totals));
	a->question = (struct question){
	    .view = &a->view, .legal = legal, .totals = a->totals};
	struct move best = bot->strategy->choose(&a->bot, &a->question);
	int index = 0;

	while (legal->list[index].bits != best.bits ||
	    legal->list[index].more != best.more)
		index++;
	playout_open(&a->playout, &a->bot, &a->question);
	/* The search seeds its worlds from the view too, but in another way. */
	a->rng = (struct rng){view->hands[bot->seat].known.layer[0]};
	rng_mix(&a->rng, (uint64_t)view->stock.hidden);
	rng_mix(&a->rng, (uint64_t)view->pile.known);
	return index;
}

static int
worlds_of(const struct bot *bot, const struct state *view)
{
	int worlds = MEASURING * bot->effort / view->seats;

	return worlds > WORLDS_MIN ? worlds : WORLDS_MIN;
}

/* Plays the best move and each of the others out in the same new worlds. */
static void
measure(struct analysis *a, struct move best, const struct move *moves,
    struct appraisal *appraisals, int count, int worlds)
{
	/* Until the end, these two hold sums of gaps and of their squares. */
	for (int i = 0; i < count; i++)
		appraisals[i].gap = appraisals[i].error = 0;
	for (int world = 0; world < worlds; world++) {
		playout_sample(&a->playout, &a->view, &a->rng);
		double payoff = playout_run(&a->playout, best);

		for (struct appraisal *p = appraisals; p < appraisals + count;
		     p++) {
			double gap =
			    payoff - playout_run(&a->playout, moves[p->index]);

			p->gap += gap;
			p->error += gap * gap;
		}
	}
	for (struct appraisal *p = appraisals; p < appraisals + count; p++) {
		p->gap /= worlds;
		p->error = sqrt(fmax(p->error / worlds - p->gap * p->gap, 0) /
		    (worlds - 1));
	}
}

/* Two moves with the same bits may still differ in what they keep in a room. */
static bool
is_same(const struct game *game, const struct move *a, const struct move *b)
{
	struct output one, other;

	if (a->bits != b->bits || a->more == NULL)
		return a->bits == b->bits;
	output_open(&one, OUTPUT_MEMORY);
	output_open(&other, OUTPUT_MEMORY);
	game_write_move(game, &one, a);
	game_write_move(game, &other, b);
	bool same = span_equal(output_held(&one), output_held(&other));

	output_close(&one);
	output_close(&other);
	return same;
}

struct verdict
analysis_judge(
    const struct bot *bot, const struct state *view, struct move move)
{
	struct verdict verdict = {0};
	struct other_moves others;
	struct analysis a;
	struct moves legal;

	game_moves(bot->game, view, bot->seat, &legal);
	analysis_widen(bot, view, &legal, &others);
	const struct move *best =
	    &legal.list[choose_best(&a, bot, view, &legal)];

	move = move_as_chosen(move);
	if (!is_same(bot->game, best, &move))
		measure(&a, *best, &move, &verdict.appraisal, 1,
		    worlds_of(bot, view));
	kept_move_set(&verdict.best, best);
	return verdict;
}

static int
by_gap(const void *one, const void *other)
{
	const struct appraisal *a = one, *b = other;

	return a->gap != b->gap ? (a->gap > b->gap) - (a->gap < b->gap) :
				  a->index - b->index;
}

static void
rank_behind(struct analysis *a, int best, struct appraisal *ranking, int worlds)
{
	const struct moves *legal = a->question.legal;

	ranking[0] = (struct appraisal){.index = best};
	for (int i = 1; i < legal->count; i++)
		ranking[i].index = i <= best ? i - 1 : i;
	measure(a, legal->list[best], legal->list, ranking + 1,
	    legal->count - 1, worlds);
	qsort(ranking + 1, (size_t)legal->count - 1, sizeof(*ranking), by_gap);
}

void
analysis_rank(const struct bot *bot, const struct state *view,
    const struct moves *legal, struct appraisal *ranking)
{
	struct analysis a;

	ranking[0] = (struct appraisal){0};
	if (legal->count == 1)
		return;
	int best = choose_best(&a, bot, view, legal);
	int worlds =
	    WORLDS_MIN + worlds_of(bot, view) * RANKING / (legal->count + 2);

	rank_behind(&a, best, ranking, worlds);
	/*
	 * If these playouts clearly prefer another move, new ones measure it.
	 */
	if (ranking[1].gap < -2 * ranking[1].error)
		rank_behind(&a, ranking[1].index, ranking, worlds);
}
