/*
 * Plays built-in bots and sparring styles against each other, on each deal once
 * in every rotation, and ends with status 1 at an illegal move.  It prints the
 * result lines, with the bots named A, B and so on, and then:
 *
 *	rounds 1400 blocked 0 ms 0.25
 *
 * The last is the CPU time that A took for a game, if it is one that searches.
 */
#include <time.h>

#include "cli/cli.h"
#include "engine/view.h"
#include "record/write.h"
#include "sparring.h"

static const struct program program = {.usage = "[-s SEED] [-n N] BOT BOT...",
    .summary = "Plays a paired match in one process.",
    .example = "  arena -g eights -n 1000 search tips | standings\n"};

struct arena {
	struct cli cli;
	struct play play;
	int seats;
	struct bot bots[SEATS_MAX], *seated[SEATS_MAX];
	struct rng rng;
	long rounds, blocked;
	clock_t thinking;
};

static void
open_bot(struct arena *arena, struct bot *bot, const char *name)
{
	const struct game *game = arena->play.game;
	struct why why;

	for (int i = 0; i < LENGTH(sparrers); i++)
		if (strcmp(name, sparrers[i].strategy.name) == 0 &&
		    sparrers[i].game == game &&
		    bot_open_strategy(bot, &sparrers[i].strategy, game))
			return;
	if (!bot_open(bot, span_of(name), game, &why))
		cli_fail(&arena->cli, "%s", why.text);
}

static struct move
ask(struct arena *arena, const struct moves *legal)
{
	const struct play *play = &arena->play;
	struct bot *bot = arena->seated[play_actor(play)];
	/* Reading the clock takes longer than a bot with no effort does. */
	bool timed = bot == arena->bots && bot->effort > 0;
	struct state view;
	struct why why;

	view_state(&view, play->game, &play->state, bot->seat);
	arena->thinking -= timed ? clock() : 0;
	struct move move = bot->strategy->choose(bot,
	    &(struct question){
		&view, legal, rng_next(&arena->rng), play->totals});

	arena->thinking += timed ? clock() : 0;
	if (move.seat != bot->seat ||
	    !game_check(play->game, &play->state, &move, &why)) {
		cli_warn(&arena->cli, "%s made an illegal move",
		    bot->strategy->name);
		cli_exit(&arena->cli, STATUS_NO);
	}
	return move;
}

static void
tell(struct arena *arena, struct bot *bot)
{
	struct move seen = view_move(arena->play.made, bot->seat);

	if (bot->strategy->observe != NULL)
		bot->strategy->observe(bot, &seen);
}

static void
play_round(struct arena *arena)
{
	struct play *play = &arena->play;
	struct moves legal;
	struct state view;

	for (struct bot *bot = arena->bots; bot < arena->bots + arena->seats;
	     bot++) {
		view_state(&view, play->game, &play->state, bot->seat);
		if (bot->strategy->start != NULL)
			bot->strategy->start(bot, &view);
	}
	while (!play_round_over(play)) {
		play_moves(play, &legal);
		struct move move =
		    legal.count == 1 ? legal.list[0] : ask(arena, &legal);

		if (play_step(play, &move))
			for (int i = 0; i < arena->seats; i++)
				tell(arena, &arena->bots[i]);
	}
	arena->rounds++;
	arena->blocked += play->state.outcome == OUTCOME_BLOCKED;
	play_score(play);
}

static void
play_game(struct arena *arena, uint64_t number, int rotation)
{
	struct play *play = &arena->play;
	struct name names[SEATS_MAX];
	struct why why;

	for (int i = 0; i < arena->seats; i++) {
		int seat = arena->bots[i].seat = (i + rotation) % arena->seats;
		char name[] = {(char)('A' + i), '\0'};

		arena->seated[seat] = &arena->bots[i];
		name_read(span_of(name), &names[seat], &why);
	}
	play_restart(play, number);
	play_deal(play, play->only ? arena->cli.setup.round : 1);
	do
		play_round(arena);
	while (play_next_round(play));
	record_write_result(&arena->cli.out, play, names, EVERYTHING);
}

int
main(int argc, char *argv[])
{
	struct arena arena = {0};
	struct cli *cli = &arena.cli;
	uint64_t seed = 1, deals = 1;
	struct rules rules;
	struct why why;
	const struct cli_row rows[] = {
	    {'s', "seed", "SEED", "of the deals (1)", .wide = &seed, 1,
		INT_MAX},
	    {'n', "deals", "N", "how many (1)", .wide = &deals, 1, INT_MAX},
	    {0},
	};

	cli_start(cli, &program, rows, argc, argv);
	const struct game *game = cli_game(cli, &rules);

	arena.seats = cli->operand_count;
	if (!game_check_seats(game, &rules, arena.seats, 0, &why))
		cli_fail(cli, "%s", why.text);
	play_open(&arena.play, game, &rules, arena.seats);
	arena.play.seed = seed;
	arena.play.only = cli->setup.round != 0;
	for (int i = 0; i < arena.seats; i++)
		open_bot(&arena, &arena.bots[i], cli->operands[i]);
	for (uint64_t number = 1; number <= deals; number++)
		for (int rotation = 0; rotation < arena.seats; rotation++)
			play_game(&arena, number, rotation);
	output_printf(&cli->out, "rounds %ld blocked %ld ms %.2f\n",
	    arena.rounds, arena.blocked,
	    1000.0 * (double)arena.thinking / CLOCKS_PER_SEC / (double)deals /
		arena.seats);
	for (int i = 0; i < arena.seats; i++)
		bot_close(&arena.bots[i]);
	cli_exit(cli, STATUS_YES);
}
