#include "table/builtin.h"

#include <stdlib.h>

#include "search/bot.h"

struct builtin {
	struct seat seat;
	struct span name;
	struct bot bot;
	struct state view;
};

/* The seat is mixed in because several may be asked at the same move. */
uint64_t
builtin_seed(const struct play *play, int seat)
{
	struct rng rng = {play->seed};

	rng_mix(&rng, play->number);
	rng_mix(&rng, (uint64_t)seat);
	return rng_next(&rng);
}

static enum seat_status
join(struct seat *seat, const struct game_info *info, struct seat_fault *fault)
{
	struct builtin *self = (struct builtin *)seat;
	const struct play *play = info->play;
	struct bot *bot = &self->bot;

	if (bot->game != play->game) {
		bot_close(bot);
		if (!bot_open(bot, self->name, play->game, &fault->why))
			return SEAT_ERROR;
		seat->listens = bot->strategy->start || bot->strategy->observe;
		seat->is_random = bot_is_random(bot);
		seat->uses_seed = bot->strategy->uses_seed;
	} else if (bot->memory != NULL)
		memset(bot->memory, 0, bot->strategy->memory_size);
	bot->seat = seat->number;
	seat->seed = builtin_seed(play, seat->number);
	return SEAT_OK;
}

static void
notify(struct seat *seat, const struct game_info *info, enum update update)
{
	struct builtin *self = (struct builtin *)seat;
	const struct strategy *strategy = self->bot.strategy;

	if (update == UPDATE_MOVE && strategy->observe != NULL) {
		struct move masked = view_move(info->play->made, seat->number);

		strategy->observe(&self->bot, &masked);
	} else if (update == UPDATE_DEAL && strategy->start != NULL) {
		view_state(&self->view, info->play->game, &info->play->state,
		    seat->number);
		strategy->start(&self->bot, &self->view);
	}
}

static enum seat_status
choose(struct seat *seat, const struct game_info *info,
    const struct moves *legal, struct move *move, struct seat_fault *fault)
{
	struct builtin *self = (struct builtin *)seat;
	struct question question = {.legal = legal,
	    .luck = rng_at(seat->seed, info->play->moves).state,
	    .totals = info->play->totals};

	(void)fault;
	if (!self->bot.strategy->blind) {
		view_state(&self->view, info->play->game, &info->play->state,
		    seat->number);
		question.view = &self->view;
	}
	*move = self->bot.strategy->choose(&self->bot, &question);
	return SEAT_OK;
}

static void
close_seat(struct seat *seat)
{
	bot_close(&((struct builtin *)seat)->bot);
	free(seat);
}

static const struct seat_ops ops = {
    .join = join, .notify = notify, .choose = choose, .close = close_seat};

struct seat *
builtin_open(struct span name)
{
	struct builtin *self = calloc(1, sizeof(*self));

	if (self == NULL)
		return NULL;
	self->seat.ops = &ops;
	self->name = name;
	return &self->seat;
}

static enum seat_status
join_outside(
    struct seat *seat, const struct game_info *info, struct seat_fault *fault)
{
	(void)seat, (void)info, (void)fault;
	return SEAT_OK;
}

static void
close_outside(struct seat *seat)
{
	free(seat);
}

struct seat *
outside_open(void)
{
	static const struct seat_ops outside = {
	    .join = join_outside, .close = close_outside};
	struct seat *seat = calloc(1, sizeof(*seat));

	if (seat != NULL)
		seat->ops = &outside;
	return seat;
}
