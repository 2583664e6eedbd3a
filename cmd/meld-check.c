/* meld-check: whether cards are a meld, or make a contract. */
#include <unistd.h>

#include "cli/files.h"
#include "melds/verdict.h"
#include "record/hands.h"

static const struct program program = {
    .usage = "[-q] [-r ROUND] [--spare] [CARDS... | FILE...]",
    .summary = "Say whether cards are a meld of Deuces Wild or, given a round, "
	       "whether\nthey make its contract.",
    .example = "  meld-check -r 2 kh kd 2c 5s 6s 7s 8s 9d 4c\n",
};

struct checker {
	struct output *out, discarded;
	bool spare, notes, all_ok;
};

static void
answer(struct cli *cli, const struct input *in, struct checker *checker,
    const struct hands *hands, struct span cards)
{
	const struct game *game = hands->heading.game;
	struct meld_question question = {
	    .pack = hands->pack, .spare = checker->spare};
	struct why why;

	if (game->melding == NULL) {
		why_set(&why, NULL, "%s has no melds", game->title);
		cli_fail_at(cli, in, in->line, &why);
	}
	game->melding(&hands->rules, hands->round, &question);
	switch (meld_verdict_write(checker->out, &question, cards, &why)) {
	case MELD_BAD:
		cli_fail_at(cli, in, in->line, &why);
	case MELD_NO:
		checker->all_ok = false;
		break;
	case MELD_OK:
		if (checker->notes && meld_line_wraps(&question, cards))
			cli_warn_at(cli, in, in->line,
			    "note: a run does not wrap round the ace, so a "
			    "%s has moved to its other end",
			    wild_word(question.rules));
	}
	output_clear(&checker->discarded);
	cli_check_output(cli);
}

static void
check_input(struct cli *cli, struct input *in, void *context)
{
	struct hands hands;
	struct span line;
	struct why why;

	hands_open(&hands, &cli->setup);
	while (input_line(in, &line)) {
		enum found found = hands_read(&hands, &line, &why);

		if (found == FOUND_BAD)
			cli_fail_at(cli, in, in->line, &why);
		if (found != FOUND_NOTHING)
			answer(cli, in, context, &hands, line);
		else if (in->name == NULL)
			cli_fail_usage(cli,
			    "no cards and no file: write cards, as in KC KD "
			    "KH");
	}
}

int
main(int argc, char *argv[])
{
	struct cli cli;
	struct checker checker = {.out = &cli.out, .all_ok = true};
	bool quiet = false;
	const struct cli_row rows[] = {
	    {'q', "quiet", NULL, "print nothing; the exit status answers",
		.flag = &quiet},
	    {0, "spare", NULL, "keep a card to discard, as play demands",
		.flag = &checker.spare},
	    {0},
	};

	cli_start(&cli, &program, rows, argc, argv);
	output_open(&checker.discarded, OUTPUT_MEMORY);
	if (quiet)
		checker.out = &checker.discarded;
	checker.notes = checker.out == &cli.out && isatty(STDOUT_FILENO);
	cli_read_cards_or_files(&cli, meld_line_reads, check_input, &checker);
	output_close(&checker.discarded);
	cli_exit(&cli, checker.all_ok ? STATUS_YES : STATUS_NO);
}
