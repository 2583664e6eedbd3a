/* cardbot: a built-in bot as a program that speaks the protocol, or hints. */
#include "cli/query.h"
#include "engine/view.h"
#include "search/observers.h"
#include "search/playout.h"

static struct query query;

static const struct program program = {
    .usage = "random|easy|greedy|search [-s SEED] [-e N] [--hand CARDS ...]",
    .summary = "Plays as a bot on standard input and output, or gives a hint "
	       "for a position.",
    .example = "  referee -g eights 'cardbot search' @greedy\n"
	       "  cardbot search --hand '5c 8s kd 9h' --pile 5h\n",
};

struct player {
	struct cli cli;
	const struct input *in;
	struct replay replay;
	struct observers observers; /* A record may end on any seat's turn. */
	uint64_t seed;
	struct rng luck;
	bool asked; /* A `go` line has come, so no hint is wanted. */
	bool hinted, warned;
	int status;
};

static void
read_options(struct player *player, int argc, char *argv[])
{
	struct cli *cli = &player->cli;
	struct observers *observers = &player->observers;
	const struct cli_row rows[] = {
	    {'s', "seed", "SEED", "for the choices of random (0)",
		.wide = &player->seed, 0, UINT64_MAX},
	    {'e', "effort", "N", "how many deals search may try for a move",
		.number = &observers->effort, 1, EFFORT_MAX},
	    {0},
	};
	struct bot bot;
	struct why why;

	cli_start(cli, &program,
	    query_rows(&query, rows, "give a hint for this hand"), argc, argv);
	if (cli->operand_count != 1)
		cli_fail_usage(
		    cli, "name one strategy: random, easy, greedy or search");
	observers->strategy =
	    span_of(cli->operands[0] + (*cli->operands[0] == '@'));
	cli->operand_count = 0;
	/*
	 * A wrong name is refused at once, and not when the first game comes.
	 */
	if (!bot_open(
		&bot, observers->strategy, setup_game(&cli->setup), &why) ||
	    (observers->effort != 0 &&
		!bot_set_effort(&bot, observers->effort, &why)))
		cli_fail(cli, "%s", why.text);
	bot_close(&bot);
}

static void
start_round(struct player *player)
{
	struct why why;

	if (player->replay.first)
		player->luck = (struct rng){player->seed};
	if (!observers_start(&player->observers, &player->replay.play, &why))
		cli_fail(&player->cli, "%s", why.text);
}

static int
own_seat(const struct replay *replay)
{
	return replay->seat != NOBODY ? replay->seat : replay->play.state.turn;
}

/*
 * Drops the moves that a `go` line does not offer.  A lay-down that it offers
 * stands for any other, and so has only to be of the same kind.
 */
static void
keep_offered(const struct game *game, const struct state *view,
    struct span offers, struct moves *legal)
{
	static struct moves offered;
	int seat = legal->list[0].seat, kept = 0;
	struct span text;
	struct why why;

	offered.count = 0;
	for (bool more = true; more && offered.count < MOVES_MAX;) {
		struct move *move = &offered.list[offered.count];

		more = span_cut(&offers, ';', &text);
		if (game_read_move(game, view, seat, span_trim(text), move,
			&offered.room, &why) &&
		    game_check(game, view, move, &why))
			offered.count++;
	}
	for (int i = 0; i < legal->count; i++)
		for (int j = 0; j < offered.count; j++)
			if (move_as_chosen(offered.list[j]).bits ==
			    legal->list[i].bits) {
				legal->list[kept++] = legal->list[i];
				break;
			}
	legal->count = kept;
}

static void
warn_of_greed(struct player *player)
{
	if (!player->warned)
		cli_warn(&player->cli,
		    "warning: search plays as greedy, since it needs the "
		    "round, "
		    "the whole pile, and the size of each hand and of the "
		    "stock");
	player->warned = true;
}

/*
 * Prints the bot's move in the position as it stands, if it has one.  Unless
 * the `offers` are empty, it is one of them.
 */
static bool
move(struct player *player, struct span offers)
{
	const struct play *play = &player->replay.play;
	int seat = own_seat(&player->replay);
	struct bot *bot = &player->observers.bots[seat];
	struct state view;
	struct moves legal;

	if (player->replay.stage < STAGE_PLAY || seat >= play->state.seats ||
	    play->state.hands[seat].hidden != 0)
		return false;
	view_state(&view, play->game, &play->state, seat);
	game_moves(play->game, &view, seat, &legal);
	if (legal.count == 0)
		return false;
	if (!span_empty(offers))
		keep_offered(play->game, &view, offers, &legal);
	if (legal.count == 0) {
		struct span first;

		cli_warn_at(&player->cli, player->in, player->replay.line,
		    "warning: none of these moves suits the lines before, so "
		    "the answer is the first");
		span_cut(&offers, ';', &first);
		output_span(&player->cli.out, span_trim(first));
		output_char(&player->cli.out, '\n');
		return true;
	}
	if (bot->effort > 0 && legal.count > 1 && !playout_can_sample(&view))
		warn_of_greed(player);
	rng_mix(&player->luck, view.hands[seat].known.layer[0]);
	struct move choice = bot->strategy->choose(bot,
	    &(struct question){
		&view, &legal, rng_next(&player->luck), play->totals});

	game_write_move(play->game, &player->cli.out, &choice);
	output_char(&player->cli.out, '\n');
	return true;
}

static void
answer(struct player *player)
{
	player->asked = true;
	if (span_is(player->replay.words, "ready"))
		output_text(&player->cli.out, "ready\n");
	else if (!move(player, player->replay.words)) {
		cli_warn_at(&player->cli, player->in, player->replay.line,
		    "the lines before this give no hand that has a move");
		cli_exit(&player->cli, STATUS_TROUBLE);
	}
}

static void
hint(struct player *player)
{
	const struct play *play = &player->replay.play;
	int seat = own_seat(&player->replay);

	player->hinted = true;
	cli_note_round(&player->cli, &player->replay);
	if (move(player, span_of("")))
		return;
	player->status = STATUS_NO;
	if (play_round_over(play))
		cli_warn(&player->cli, "no move: the round is over");
	else
		cli_warn(&player->cli, "no move: seat %d %s", seat + 1,
		    play->state.hands[seat].hidden != 0 ?
			"has cards that are not given" :
			"is not on turn");
}

static void
follow(struct player *player, enum event event)
{
	const struct replay *replay = &player->replay;

	if (event == EVENT_POSITION && !replay->again)
		start_round(player);
	else if (event == EVENT_MOVE)
		observers_observe(&player->observers, &replay->play);
	else if (event == EVENT_GO)
		answer(player);
	else if (event == EVENT_GAME && !player->asked)
		hint(player);
	else if (event == EVENT_BAD)
		cli_fail_at(
		    &player->cli, player->in, replay->line, &replay->why);
	else if (event == EVENT_REFUSED) {
		/* A bot plays on, since its next view will set it right. */
		cli_warn_at(&player->cli, player->in, replay->line,
		    "illegal %s: %s", replay->why.code, replay->why.text);
		if (!player->asked)
			cli_exit(&player->cli, STATUS_NO);
	}
}

static void
play_input(struct cli *cli, struct input *in, void *context)
{
	struct player *player = context;
	struct replay *replay = &player->replay;

	player->in = in;
	replay_open(replay, in, &cli->setup,
	    REPLAY_VIEWS | (query.used ? REPLAY_SIZED : REPLAY_TOLERANT));
	query_pose(&query, cli, in, replay);
	for (enum event event; (event = replay_next(replay)) != EVENT_END;) {
		follow(player, event);
		cli_check_output(cli);
	}
	if (replay->skipped && !player->asked && !player->hinted)
		cli_fail(cli,
		    "the input has no position: give cards with --hand, or in "
		    "a line such as hand 1 KC KD 5H");
}

int
main(int argc, char *argv[])
{
	static struct player player;
	struct cli *cli = &player.cli;

	read_options(&player, argc, argv);
	if (query.used)
		query_ask(&query, cli, play_input, &player);
	else
		cli_read_files(cli, play_input, &player);
	observers_close(&player.observers);
	cli_exit(cli, player.status);
}
