/*
 * Plays Deuces Wild with @greedy in every seat, and writes a training sample
 * for each choice that has a shortlist.  The features come from the seat's
 * view.  The playouts start from the true hands, so no error in sampling hands
 * can bias the payoffs.
 */
#include "cli/cli.h"
#include "engine/view.h"
#include "samples.h"
#include "search/playout.h"

/* Each move is played out with this many orders of the stock. */
enum { WORLDS = 2 };

static const struct program program = {.usage = "[-s SEED] [-n N]",
    .summary = "Writes training samples for fit.",
    .example = "  gather -n 1000 | fit\n"};

struct gatherer {
	struct cli cli;
	struct play play;
	struct bot bot; /* One @greedy plays every seat. */
	struct rng rng;
};

static void
write_sample(
    struct gatherer *gatherer, const struct moves *legal, const double *values)
{
	const struct play *play = &gatherer->play;
	struct state view;
	const struct question question = {
	    .view = &view, .legal = legal, .totals = play->totals};
	struct shortlist shortlist = {0};
	const struct deuces_memory *memory = gatherer->bot.memory;
	struct playout playout;

	view_state(&view, play->game, &play->state, play_actor(play));
	if (!shortlist_make(&shortlist, &memory->inference, &question, values))
		return;
	struct training_sample sample = {.count = shortlist.count};

	memcpy(sample.features, shortlist.features, sizeof(sample.features));
	memcpy(view.hands, play->state.hands, sizeof(view.hands));
	playout_open(&playout, &gatherer->bot, &question);
	for (int world = 0; world < WORLDS; world++) {
		playout_sample(&playout, &view, &gatherer->rng);
		for (int i = 0; i < sample.count; i++)
			sample.payoffs[i] +=
			    (float)playout_run(
				&playout, legal->list[shortlist.index[i]]) /
			    (float)WORLDS;
	}
	output_span(&gatherer->cli.out,
	    (struct span){(char *)&sample, (char *)(&sample + 1)});
}

static void
play_round(struct gatherer *gatherer)
{
	struct play *play = &gatherer->play;
	struct deuces_memory *memory = gatherer->bot.memory;
	struct deuces_inference *inference = &memory->inference;
	double values[MOVES_MAX];
	struct moves legal;
	struct state view;

	/*
	 * Any seat's view gives the same inference.  The state would show more.
	 */
	view_state(&view, play->game, &play->state, 0);
	deuces_inference_start(inference, &view);
	while (!play_round_over(play)) {
		play_moves(play, &legal);
		deuces_evaluate(inference, false, &play->state, &legal, values);
		write_sample(gatherer, &legal, values);
		if (play_step(play, &legal.list[best_of(values, legal.count)]))
			deuces_inference_observe(inference, &play->made);
	}
	play_score(play);
}

/* A larger table gives more samples and slower ones, so it has fewer games. */
static int
seats_for(uint64_t number)
{
	return number % 32 < 3 ? 3 + (int)(number % 32) : 2;
}

int
main(int argc, char *argv[])
{
	struct gatherer gatherer = {0};
	struct cli *cli = &gatherer.cli;
	struct play *play = &gatherer.play;
	uint64_t seed = 1, count = 1;
	struct rules rules;
	struct why why;
	const struct cli_row rows[] = {
	    {'s', "seed", "SEED", "of the deals (1)", .wide = &seed, 1,
		INT_MAX},
	    {'n', "games", "N", "how many (1)", .wide = &count, 1, INT_MAX},
	    {0},
	};

	cli_start(cli, &program, rows, argc, argv);
	if (cli_game(cli, &rules) != &game_deuces)
		cli_fail(cli, "only Deuces Wild has a network");
	if (!bot_open(&gatherer.bot, span_of("greedy"), &game_deuces, &why))
		cli_fail(cli, "%s", why.text);
	gatherer.rng.state = seed;
	for (uint64_t number = 1; number <= count; number++) {
		play_open(play, &game_deuces, &rules, seats_for(number));
		play->seed = seed;
		play_restart(play, number);
		play_deal(play, 1);
		do
			play_round(&gatherer);
		while (play_next_round(play));
		cli_check_output(cli);
	}
	bot_close(&gatherer.bot);
	cli_exit(cli, STATUS_YES);
}
