/* deal: shuffles, and prints the opening position of each game. */
#include <inttypes.h>

#include "cards/name.h"
#include "cli/files.h"
#include "record/write.h"

static const struct program program = {
    .usage = "[-g GAME] [-p PLAYERS] [-r ROUND] [-s SEED] [-n GAMES]\n"
	     "    [--from K] [--cards N | --given FILE] [--hands]",
    .summary = "Shuffle, and print the opening position of each game.",
    .example = "  deal -s 1 -p 3 -r 4 | meld-check\n",
};

struct order {
	int seats, cards;
	uint64_t seed, games, from;
	bool seeded, hands_only;
	const char *given;
};

static struct order
read_options(struct cli *cli, int argc, char *argv[])
{
	struct order order = {.games = 1, .from = 1};
	const struct cli_row rows[] = {
	    {'p', "players", "N", "how many to deal to (2)",
		.number = &order.seats, 2, SEATS_MAX},
	    {'s', "seed", "SEED", "the seed, from 0 to 2^64-1 (a random one)",
		.wide = &order.seed, 0, UINT64_MAX, .flag = &order.seeded},
	    {'n', "games", "N", "how many games to deal (1)",
		.wide = &order.games, 0, UINT64_MAX},
	    {0, "from", "K", "the number of the first game (1)",
		.wide = &order.from, 1, UINT64_MAX},
	    {0, "cards", "N", "cards in each of these hands",
		.number = &order.cards, 1, CARDS_MAX},
	    {0, "given", "FILE", "deal the unknown cards of this position",
		.text = &order.given},
	    {0, "hands", NULL, "print the hands alone, one to a line",
		.flag = &order.hands_only},
	    {0},
	};

	cli_start(cli, &program, rows, argc, argv);
	if (cli->operand_count > 0)
		cli_fail_usage(cli,
		    "'%s' is not an option, and there are no operands",
		    quote(span_of(cli->operands[0])).text);
	if (order.given != NULL && order.cards != 0)
		cli_fail_usage(cli,
		    "with --given, a counts line sets the sizes, and not "
		    "--cards");
	if (order.games > UINT64_MAX - order.from + 1)
		cli_fail(cli, "game numbers end at %" PRIu64, UINT64_MAX);
	return order;
}

static void
write_hands(struct output *out, const struct state *state)
{
	for (int seat = 0; seat < state->seats; seat++) {
		struct hand rest = state->hands[seat].known;

		if (!hand_empty(&rest)) {
			card first = set_first(rest.layer[0]);

			hand_remove(&rest, first);
			card_write_name(out, first);
			hand_write(out, &rest);
		}
		output_char(out, '\n');
	}
}

enum { TRIES_MAX = 1000 };

/*
 * Reads the last position of the file's one game, or exits.  The table has at
 * least that many `seats`, and just that many unless it is 0.
 */
static void
read_given(struct cli *cli, const char *path, int seats, struct play *given)
{
	static struct replay replay;
	struct input in;
	struct why why;
	bool found = false;

	cli_open_input(cli, &in, path);
	replay_open(&replay, &in, &cli->setup, REPLAY_VIEWS | REPLAY_SIZED);
	replay.seats = seats;
	for (enum event event; (event = replay_next(&replay)) != EVENT_END;) {
		cli_check_event(cli, &in, &replay, event);
		if (event == EVENT_POSITION && replay.first && found) {
			why_set(&why, NULL,
			    "a second game starts here, and --given takes one");
			cli_fail_at(cli, &in, replay.line, &why);
		}
		found |= event == EVENT_POSITION;
	}
	cli_close_input(cli, &in);
	if (!found)
		cli_fail(cli, "%s: there is no position in it",
		    quote(span_of(in.name)).text);
	if (seats != 0 && seats != replay.play.state.seats)
		cli_fail(cli,
		    "--players says %d, but the position has %d seats", seats,
		    replay.play.state.seats);
	*given = replay.play;
}

/*
 * Completes the position by the play's seed and number, or exits.  A deal may
 * not agree with the position, as when a suit in force is given.
 */
static void
complete_given(struct cli *cli, const struct state *given, struct play *play)
{
	const struct notation *notation = play->game->notation;
	struct rng rng = {play->seed};
	struct why why;

	rng_mix(&rng, play->number);
	for (int tries = 0; tries < TRIES_MAX; tries++) {
		state_copy(&play->state, given);
		state_sample(&play->state, &rng);
		if (given->pile.known > 0 || notation->settle == NULL ||
		    notation->settle(&play->state, &why))
			return;
	}
	cli_fail(cli, "the position cannot be completed: %s", why.text);
}

static void
open_table(struct cli *cli, const struct order *order, struct play *play)
{
	int seats = order->seats != 0 ? order->seats : 2;
	struct rules rules;
	struct why why;
	const struct game *game = cli_game(cli, &rules);

	if (!game_check_table(game, &rules, seats, cli->setup.round, &why) ||
	    !game_check_deal(game, &rules, seats, order->cards, &why))
		cli_fail(cli, "%s", why.text);
	play_open(play, game, &rules, seats);
	play->only = cli->setup.round != 0;
	play->cards = order->cards;
}

int
main(int argc, char *argv[])
{
	struct cli cli;
	struct play play;
	struct state given;
	struct order order = read_options(&cli, argc, argv);

	if (order.given == NULL)
		open_table(&cli, &order, &play);
	else {
		read_given(&cli, order.given, order.seats, &play);
		state_copy(&given, &play.state);
		play.only = play.seeded = true;
	}
	play.seed = order.seeded ? order.seed : cli_fresh_seed();
	for (uint64_t i = 0; i < order.games; i++) {
		play_restart(&play, order.from + i);
		if (order.given != NULL)
			complete_given(&cli, &given, &play);
		else
			play_deal(&play, play.only ? cli.setup.round : 1);
		if (order.hands_only)
			write_hands(&cli.out, &play.state);
		else {
			record_write_header(&cli.out, &play, NULL, EVERYTHING);
			record_write_round(&cli.out, &play);
			record_write_position(&cli.out, &play, EVERYTHING);
		}
		cli_check_output(&cli);
	}
	cli_exit(&cli, STATUS_YES);
}
