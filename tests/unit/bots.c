/*
 * Plays the built-in bots at every size of table, under seeded mixes of house
 * rules.  Each move must be legal, and must stay the same when the unseen cards
 * are shuffled.  What a bot is sure of must be true, both of the real hands and
 * of those that it samples.
 */
#include "engine/view.h"
#include "games/deuces/bot/bot.h"
#include "games/eights/bot/bot.h"
#include "mixes.h"
#include "search/playout.h"

struct bot_table {
	struct mix mix;
	struct play play;
	struct rng rng;
	struct bot bots[SEATS_MAX];
	struct eights_inference eights; /* These two are the first seat's. */
	struct deuces_inference deuces;
	long sure_cards; /* This counts cards of which something was known. */
};

#define CHECK_AT(t, condition)                              \
	CHECK_THAT(condition, "game %d of %s, %d seats,%s", \
	    (int)(t)->play.number, (t)->play.game->name,    \
	    (t)->play.state.seats, (t)->mix.text)

static bool
includes(const struct hand *whole, const struct hand *part)
{
	for (int i = 0; i < DECKS_MAX; i++)
		if (part->layer[i] & ~whole->layer[i])
			return false;
	return true;
}

static bool
deuces_inference_holds(struct bot_table *t, const struct state *state)
{
	struct hand missing = t->deuces.held;

	for (int seat = 0; seat < state->seats; seat++) {
		const struct hand *hand = &state->hands[seat].known;

		if (!includes(hand, &t->deuces.seats[seat].shown))
			return false;
		hand_remove_all(&missing, hand);
	}
	t->sure_cards += hand_size(&t->deuces.held);
	return hand_empty(&missing);
}

/*
 * Each constraint allows all that the one before it does, so counting is
 * enough.
 */
static bool
eights_inference_holds(struct bot_table *t, const struct state *state)
{
	for (int seat = 1; seat < state->seats; seat++) {
		const struct constraints *constraints = &t->eights.seats[seat];
		const struct hand *hand = &state->hands[seat].known;

		if (constraints->count != hand_size(hand))
			return false;
		for (int i = 0; i < constraints->count; i++) {
			if (hand_count(hand, ~constraints->cards[i].never) <= i)
				return false;
			t->sure_cards += constraints->cards[i].never != 0;
		}
	}
	return true;
}

static void
check_knowledge(struct bot_table *t)
{
	const struct state *state = &t->play.state;
	bool melds = t->play.game == &game_deuces;
	struct state world;

	CHECK_AT(t,
	    melds ? deuces_inference_holds(t, state) :
		    eights_inference_holds(t, state));
	view_state(&world, t->play.game, state, 0);
	if (melds)
		deuces_sample_hands(&t->deuces, &world, &t->rng);
	else
		eights_sample_hands(&t->eights, &world, &t->rng);
	state_sample(&world, &t->rng);
	for (int seat = 0; seat < state->seats; seat++)
		CHECK_AT(t,
		    hand_size(&world.hands[seat].known) ==
			holding_size(&state->hands[seat]));
	CHECK_AT(t, world.stock.known == state->stock.known);
	/*
	 * The constraints of several hands can clash so that sampling gives up.
	 */
	if (melds || state->seats == 2)
		CHECK_AT(t,
		    melds ? deuces_inference_holds(t, &world) :
			    eights_inference_holds(t, &world));
}

static struct move
ask(struct bot *bot, const struct state *state, const struct moves *legal,
    uint64_t luck)
{
	static const struct total totals[SEATS_MAX] = {
	    {.points = 150}, {.points = 90}, {.points = 210}};
	struct state view;

	view_state(&view, bot->game, state, bot->seat);
	return bot->strategy->choose(
	    bot, &(struct question){&view, legal, luck, totals});
}

static struct move
choose(struct bot_table *t, const struct moves *legal)
{
	struct bot *bot = &t->bots[play_actor(&t->play)];
	uint64_t luck = rng_next(&t->rng);
	struct move move = ask(bot, &t->play.state, legal, luck), twin;
	struct state shuffled;
	struct why why;

	view_state(&shuffled, bot->game, &t->play.state, bot->seat);
	state_sample(&shuffled, &t->rng);
	twin = ask(bot, &shuffled, legal, luck + !bot->strategy->uses_seed);
	CHECK_AT(t, twin.bits == move.bits);
	CHECK_AT(t, move.seat == bot->seat);
	CHECK_AT(t, game_check(t->play.game, &t->play.state, &move, &why));
	return move;
}

static void
start(struct bot_table *t)
{
	struct state view;

	for (int seat = t->play.state.seats - 1; seat >= 0; seat--) {
		struct bot *bot = &t->bots[seat];

		view_state(&view, bot->game, &t->play.state, seat);
		if (bot->strategy->start != NULL)
			bot->strategy->start(bot, &view);
	}
	eights_inference_start(&t->eights, &view);
	deuces_inference_start(&t->deuces, &view);
}

static void
observe(struct bot_table *t)
{
	struct move seen;

	for (int seat = t->play.state.seats - 1; seat >= 0; seat--) {
		struct bot *bot = &t->bots[seat];

		seen = view_move(t->play.made, seat);
		if (bot->strategy->observe != NULL)
			bot->strategy->observe(bot, &seen);
	}
	if (t->play.game == &game_deuces)
		deuces_inference_observe(&t->deuces, &seen);
	else
		eights_inference_observe(&t->eights, &seen);
}

static void
play_round(struct bot_table *t, int round)
{
	enum { TURNS = 120 };
	struct play *play = &t->play;
	struct moves legal;

	play_deal(play, round);
	start(t);
	while (!play_round_over(play) && play->state.turns < TURNS) {
		check_knowledge(t);
		play_moves(play, &legal);
		struct move move = choose(t, &legal);

		if (play_step(play, &move))
			observe(t);
	}
}

/* Seats @random or one of the game's strategies, at a small effort. */
static void
seat_bot(struct bot_table *t, const struct game *game, int seat)
{
	struct bot *bot = &t->bots[seat];
	struct why why;
	int count = 0;

	while (game->strategies[count] != NULL)
		count++;
	const struct strategy *strategy =
	    game->strategies[rng_below(&t->rng, count + 1)];

	CHECK(bot_open(bot,
	    span_of(strategy == NULL ? "random" : strategy->name), game, &why));
	if (bot->effort > 0)
		CHECK(bot_set_effort(bot, 2, &why));
	bot->seat = seat;
}

static void
play_game(struct bot_table *t, const struct game *game, int seats, int number)
{
	mix_roll(&t->mix, game, seats, &t->rng);
	play_open(&t->play, game, &t->mix.rules, seats);
	play_restart(&t->play, (uint64_t)number);
	for (int seat = 0; seat < seats; seat++)
		seat_bot(t, game, seat);
	play_round(t,
	    game->rounds_differ ?
		1 + rng_below(&t->rng, t->mix.rules.scoring.rounds) :
		1);
	for (int seat = 0; seat < seats; seat++)
		bot_close(&t->bots[seat]);
}

static uint64_t playout_moves;

static double
play_out_counted(struct playout *playout, struct move first)
{
	uint64_t before = playout->play.moves;
	double payoff = deuces_model.play_out(playout, first);

	playout_moves += playout->play.moves - before;
	return payoff;
}

/* With one trip each and 15 cards, the round and its playouts all drag on. */
static void
check_work_is_bounded(struct bot_table *t)
{
	struct search_model model = deuces_model;
	struct strategy counted;
	struct why why;

	t->mix = (struct mix){0};
	mix_add(&t->mix, &game_deuces, "round-1=15:trip");
	CHECK(settings_apply(
	    &t->mix.settings, &game_deuces, &t->mix.rules, &why));
	play_open(&t->play, &game_deuces, &t->mix.rules, 2);
	model.play_out = play_out_counted;
	for (int seat = 0; seat < 2; seat++) {
		struct bot *bot = &t->bots[seat];

		CHECK(bot_open(bot, span_of("search:10"), &game_deuces, &why));
		counted = *bot->strategy;
		counted.model = &model;
		bot->strategy = &counted;
		bot->seat = seat;
	}
	play_round(t, 1);
	CHECK_THAT(t->play.state.turns > 60, "the round had only %d turns",
	    t->play.state.turns);
	CHECK_THAT(playout_moves < 2000000, "the playouts made %d moves",
	    (int)playout_moves);
	for (int seat = 0; seat < 2; seat++)
		bot_close(&t->bots[seat]);
}

int
main(int argc, char *argv[])
{
	static struct bot_table table;

	check_work_is_bounded(&table);
	for (int i = 0; games[i] != NULL; i++) {
		table.sure_cards = 0;
		for (int n = 1; n <= cases(argc, argv, 150); n++)
			play_game(&table, games[i],
			    n % 3 == 0 ? 2 : 2 + n % (games[i]->seats_max - 1),
			    n);
		CHECK_THAT(table.sure_cards > 0, "nothing was ever known");
	}
}
