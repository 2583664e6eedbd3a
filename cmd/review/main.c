/* review: what each move of a record was worth, or the best moves to make. */
#include "review/review.h"

enum { JOBS_MAX = 256 };

static const struct program program = {
    .usage =
	"[-f FORMAT] [--player NAME] [-e EFFORT] [-j JOBS] [FILE...]\n"
	"--luck [-f FORMAT] [--player NAME] [-e EFFORT] [-j JOBS] [FILE...]\n"
	"--rank [-f FORMAT] [-e EFFORT] [FILE... | --hand CARDS ...]",
    .summary =
	"Say what each choice in a record cost, or rank the moves to make.",
    .example = "  referee -r 1 @greedy @random | review\n"
	       "  review --rank -r 1 --hand 'kc kd 5h 5s 7c jd 3s 2h'\n",
};

/* Reads the options, and says whether they ask for a ranking. */
static bool
read_options(struct review *review, int argc, char *argv[])
{
	static const char *const formats[] = {[REVIEW_TABLE] = "table",
	    [REVIEW_TSV] = "tsv",
	    [REVIEW_JSON] = "json",
	    [REVIEW_RECORD] = "record",
	    NULL};
	struct cli *cli = &review->cli;
	int format = REVIEW_TABLE;
	bool rank = false;
	const struct cli_row rows[] = {
	    {'f', "format", "FORMAT",
		"table (the default), tsv, json or record", .choice = &format,
		formats},
	    {0, "player", "NAME", "review only this player's moves",
		.text = &review->player},
	    {'e', "effort", "N", "more playouts make the errors smaller",
		.number = &review->observers.effort, 1, EFFORT_MAX},
	    {'j', "jobs", "N", "how many cores to use (default 1)",
		.number = &review->jobs, 1, JOBS_MAX},
	    {0, "luck", NULL, "split each result into skill and luck",
		.flag = &review->luck},
	    {0, "rank", NULL, "rank the legal moves of the last position",
		.flag = &rank},
	    {0},
	};

	cli_start(cli, &program,
	    query_rows(&review->query, rows, "rank the moves of this hand"),
	    argc, argv);
	review->format = (enum review_format)format;
	/* A hand alone has no moves to review, so it can only be ranked. */
	rank |= review->query.used;
	if (rank && review->luck)
		cli_fail_usage(
		    cli, "--luck takes whole games, and ranks no moves");
	if ((rank || review->luck) && format == REVIEW_RECORD)
		cli_fail_usage(cli, "--%s writes table, tsv or json",
		    rank ? "rank" : "luck");
	if (review->query.used && cli->operand_count > 0)
		cli_fail_usage(
		    cli, "--hand takes no files: put all its cards in quotes");
	return rank;
}

int
main(int argc, char *argv[])
{
	static struct review review;
	int status = STATUS_YES;

	review.jobs = 1;
	review.observers.strategy = span_of("search");
	if (read_options(&review, argc, argv))
		status = review_rank(&review);
	else
		review_records(&review);
	observers_close(&review.observers);
	cli_exit(&review.cli, status);
}
