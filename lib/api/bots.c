/* What the built-in bots can tell about a game: moves, samples and playouts. */
#include "api/private.h"

#include "search/playout.h"
#include "table/builtin.h"

/* Opens a bot, and shows it the round so far as that seat saw it. */
static bool
recall(const deckhand_game *game, struct bot *bot, struct span name, int seat,
    struct deckhand_error *error)
{
	struct span seen = output_held(&game->seen);
	struct kept_move kept;
	struct state view;
	struct why why;

	if (!bot_open(bot, name, game->play.game, &why))
		return api_report(error, &why);
	bot->seat = seat;
	view_state(&view, bot->game, &game->dealt.state, seat);
	if (bot->strategy->start != NULL)
		bot->strategy->start(bot, &view);
	while (bot->strategy->observe != NULL && !span_empty(seen)) {
		memcpy(&kept.move, seen.at, sizeof(kept.move));
		seen.at += sizeof(kept.move);
		if (kept.move.more != NULL) {
			memcpy(&kept.room, seen.at, sizeof(kept.room));
			seen.at += sizeof(kept.room);
		}
		struct move move = view_move(kept_move_get(&kept), seat);

		bot->strategy->observe(bot, &move);
	}
	return true;
}

/* A bot may be named as the referee names it, with an @. */
static struct span
bot_name(const char *name)
{
	return span_of(name + (*name == '@'));
}

static bool
check_in_play(const deckhand_game *game, struct deckhand_error *error)
{
	return api_given(game, error) && api_check_output(&game->seen, error) &&
	    (!play_round_over(&game->play) ||
		api_fail(error, "round-over", "the round is over"));
}

const char *
deckhand_suggest(
    deckhand_game *game, const char *bot, struct deckhand_error *error)
{
	struct moves legal;
	struct state view;
	struct bot chooser;

	if (!check_in_play(game, error) || !api_given(bot, error))
		return NULL;
	const struct play *play = &game->play;
	int seat = play_actor(play);

	if (!api_check_hand(play, seat, error) ||
	    !recall(game, &chooser, bot_name(bot), seat, error))
		return NULL;
	view_state(&view, play->game, &play->state, seat);
	play_moves(play, &legal);
	struct question question = {&view, &legal,
	    rng_at(builtin_seed(play, seat), play->moves).state, play->totals};
	struct move move = legal.count > 1 ?
	    chooser.strategy->choose(&chooser, &question) :
	    legal.list[0];

	output_clear(&game->text);
	if (legal.count > 0)
		game_write_move(play->game, &game->text, &move);
	bot_close(&chooser);
	if (legal.count > 0)
		return api_text(&game->text, error);
	api_fail(error, "hidden", "too little is known to list a move");
	return NULL;
}

/* Opens the bot that deals a seat's samples, and gives that seat's view. */
static bool
open_sampler(const deckhand_game *game, int seat, struct bot *bot,
    struct state *view, struct deckhand_error *error)
{
	const struct play *play = &game->play;

	view_state(view, play->game, &play->state, seat);
	return api_check_hand(play, seat, error) &&
	    (playout_can_sample(view) ||
		api_fail(error, "hidden",
		    "a sample needs the round, the pile and a counts line")) &&
	    recall(game, bot,
		span_of(play->game->strategies ? "search" : "random"), seat,
		error);
}

/* Every seat can count the turns and the shuffles, so a sample keeps them. */
static void
deal_sample(struct play *play, struct bot *bot, const struct state *view,
    struct rng *rng)
{
	int turns = play->state.turns, shuffles = play->state.shuffles;

	bot_sample(bot, view, &play->state, rng);
	play->state.turns = turns;
	play->state.shuffles = shuffles;
}

deckhand_game *
deckhand_sample(const deckhand_game *game, int seat, uint64_t seed,
    struct deckhand_error *error)
{
	struct rng rng = {seed};
	struct state view;
	struct bot bot;

	if (!check_in_play(game, error) ||
	    !api_check_seat(&game->play, seat, error) ||
	    !open_sampler(game, seat - 1, &bot, &view, error))
		return NULL;
	struct play play = game->play;
	deckhand_game *sample = deckhand_copy(game, error);

	deal_sample(&play, &bot, &view, &rng);
	bot_close(&bot);
	/* The old seed would give away the deals to come. */
	play.seed = rng_next(&rng);
	play.seeded = true;
	if (sample != NULL)
		api_restart_round(sample, &play);
	return sample;
}

/* Gives the first seat, from the one that must choose, whose hand is known. */
static int
find_viewer(const struct play *play)
{
	int seat = play_actor(play);

	for (int i = 0;
	     i < play->state.seats && play->state.hands[seat].hidden != 0; i++)
		seat = state_next_seat(&play->state, seat);
	return seat;
}

static bool
add_playouts(const deckhand_game *game, struct table *table, int count,
    uint64_t seed, double *sums, struct deckhand_error *error)
{
	struct play *play = &table->play;
	bool open = state_is_open(&game->play.state), played = true;
	struct bot sampler = {0};
	struct state view;

	if (!open && !play_round_over(&game->play) &&
	    !open_sampler(
		game, find_viewer(&game->play), &sampler, &view, error))
		return false;
	for (int i = 0; i < count && played; i++) {
		struct rng rng = rng_at(seed, (uint64_t)i);

		*play = game->play;
		play->seed = rng_next(&rng);
		if (sampler.strategy != NULL)
			deal_sample(play, &sampler, &view, &rng);
		else
			rng_shuffle(&rng, play->state.stock.cards,
			    play->state.stock.known);
		played = table_start(table) == SEAT_OK &&
		    table_run(table) == SEAT_OK;
		for (int seat = 0; seat < play->state.seats; seat++)
			sums[seat] += api_outcome(play, seat);
	}
	bot_close(&sampler);
	return played ||
	    api_report(error, &table->faults[table->fault_count].why);
}

bool
deckhand_playout(const deckhand_game *game, const char *name, int count,
    uint64_t seed, double *outcomes, struct deckhand_error *error)
{
	struct seat *seats[SEATS_MAX] = {0};
	double sums[SEATS_MAX] = {0};
	struct table table;
	bool played = true;

	if (!api_given(game, error) || !api_given(name, error) ||
	    !api_given(outcomes, error) ||
	    (!game->play.finished && !check_in_play(game, error)))
		return false;
	if (count < 1)
		return api_fail(error, "bad-input",
		    "the count of playouts is 1 or more, not %d", count);
	for (int i = 0; i < game->play.state.seats && played; i++)
		if ((seats[i] = builtin_open(bot_name(name))) == NULL)
			played = api_fail(error, "no-memory", "out of memory");
	table_open(&table, false);
	table.seats = seats;
	played = played && add_playouts(game, &table, count, seed, sums, error);
	table_close(&table);
	for (int i = 0; i < SEATS_MAX && seats[i] != NULL; i++) {
		outcomes[i] = sums[i] / count;
		seats[i]->ops->close(seats[i]);
	}
	return played;
}
