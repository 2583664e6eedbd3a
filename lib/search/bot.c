#include "search/bot.h"

#include <stdlib.h>

static struct move
choose_at_random(struct bot *bot, const struct question *question)
{
	struct rng rng = {question->luck};

	(void)bot;
	return question->legal->list[rng_below(&rng, question->legal->count)];
}

/* Every game has @random, besides its own strategies. */
static const struct strategy random_strategy = {.name = "random",
    .blind = true,
    .uses_seed = true,
    .choose = choose_at_random};

static const struct strategy *
find(struct span name, const struct game *game, struct why *why)
{
	const struct strategy *const *own = game->strategies;

	if (span_is(name, random_strategy.name))
		return &random_strategy;
	for (int i = 0; own != NULL && own[i] != NULL; i++)
		if (span_is(name, own[i]->name))
			return own[i];
	why_set(why, NULL,
	    "no built-in bot is called '%s'; the strategies are: %s",
	    quote(name).text, random_strategy.name);
	for (int i = 0; own != NULL && own[i] != NULL; i++)
		why_append(why, ", %s", own[i]->name);
	return NULL;
}

bool
bot_open_strategy(
    struct bot *bot, const struct strategy *strategy, const struct game *game)
{
	*bot = (struct bot){
	    .strategy = strategy, .game = game, .effort = strategy->effort};
	if (strategy->memory_size == 0)
		return true;
	bot->memory = calloc(1, strategy->memory_size);
	return bot->memory != NULL;
}

bool
bot_open(
    struct bot *bot, struct span name, const struct game *game, struct why *why)
{
	struct span word;
	bool has_effort = span_cut(&name, ':', &word);
	const struct strategy *strategy = find(word, game, why);
	int effort = 0;

	if (strategy == NULL)
		return false;
	if (has_effort && !span_int(name, 1, EFFORT_MAX, &effort))
		return why_bad(why,
		    "an effort is a whole number from 1 to %d, not '%s'",
		    EFFORT_MAX, quote(name).text);
	if (!bot_open_strategy(bot, strategy, game))
		return why_bad(why, "out of memory");
	if (!has_effort || bot_set_effort(bot, effort, why))
		return true;
	bot_close(bot);
	return false;
}

bool
bot_copy(struct bot *to, const struct bot *from)
{
	if (!bot_open_strategy(to, from->strategy, from->game))
		return false;
	to->seat = from->seat;
	to->effort = from->effort;
	if (from->memory != NULL)
		memcpy(to->memory, from->memory, from->strategy->memory_size);
	return true;
}

void
bot_sample(const struct bot *bot, const struct state *view, struct state *world,
    struct rng *rng)
{
	state_copy(world, view);
	if (bot->strategy->model != NULL)
		bot->strategy->model->sample(bot->memory, world, rng);
	state_sample(world, rng);
}

bool
bot_is_random(const struct bot *bot)
{
	return bot->strategy == &random_strategy;
}

bool
bot_set_effort(struct bot *bot, int effort, struct why *why)
{
	if (bot->strategy->effort == 0)
		return why_bad(why, "%s takes no effort", bot->strategy->name);
	bot->effort = effort;
	return true;
}

void
bot_close(struct bot *bot)
{
	free(bot->memory);
	bot->memory = NULL;
}

int
best_few(const double *values, int count, double margin, int *index, int most)
{
	double least = values[best_of(values, count)] - margin;
	int found = 0;

	for (int i = 0; i < count; i++) {
		int at = found;

		if (values[i] < least)
			continue;
		found += found < most;
		for (; at > 0 && values[index[at - 1]] < values[i]; at--)
			if (at < most)
				index[at] = index[at - 1];
		if (at < most)
			index[at] = i;
	}
	return found;
}

struct move
greedy_choose(struct bot *bot, const struct question *question)
{
	const struct moves *legal = question->legal;
	double values[MOVES_MAX];

	bot->strategy->model->evaluate(bot->memory, question, values);
	return legal->list[best_of(values, legal->count)];
}
