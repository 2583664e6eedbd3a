/* standings: win rates, ratings and a sequential test, from result lines. */
#include <math.h>
#include <stdlib.h>

#include "cli/files.h"
#include "standings/progress.h"
#include "standings/report.h"

enum { ELO_MAX = 1000 };

enum { FORMAT_TABLE, FORMAT_TSV, FORMAT_CSV, FORMAT_JSON, FORMAT_HTML };

static const struct program program = {
    .usage = "[-f FORMAT] [--cross] [--by-seat] [FILE...]\n"
	     "[-f FORMAT] --sprt NAME [--elo ELO0,ELO1] [FILE...]",
    .summary = "Ranks the players of the result lines in the input.",
    .example = "  referee -g eights -n 1000 --paired --results @greedy @random "
	       "| standings\n",
};

static const char sheet_hint[] =
    "for a score sheet or a spreadsheet of scores, use the program score";

struct standings {
	int format;
	bool cross;
	bool cut; /* A result was left out, since it may have been cut short. */
	struct ranking ranking;
	struct sprt sprt;
	struct result_reader reader; /* Its `sprt` is NULL without --sprt. */
};

static void
read_leads(struct cli *cli, const char *value, void *context)
{
	const char *text = value;
	double *elo = context;
	char *end;

	for (int i = 0; i < 2; i++, text = end + 1) {
		elo[i] = strtod(text, &end);
		if (end == text || *end != (i == 0 ? ',' : '\0') ||
		    !(fabs(elo[i]) <= (double)ELO_MAX) ||
		    (i == 1 && elo[0] >= elo[1]))
			cli_fail(cli,
			    "--elo takes two leads from -%d to %d, the lower "
			    "first, such as 0,10, not '%s'",
			    ELO_MAX, ELO_MAX, quote(span_of(value)).text);
	}
}

static void
read_options(
    struct cli *cli, struct standings *standings, int argc, char *argv[])
{
	double elo[2] = {0, 10};
	const char *tested = NULL;
	bool has_elo = false;
	const struct cli_row rows[] = {
	    {'f', "format", "FORMAT",
		"table (the default), tsv, csv, json or html",
		.choice = &standings->format,
		CLI_WORDS("table", "tsv", "csv", "json", "html")},
	    {0, "cross", NULL, "add each name's score against each other",
		.flag = &standings->cross},
	    {0, "by-seat", NULL, "add each name's win rate in each seat",
		.flag = &standings->ranking.by_seat},
	    {0, "sprt", "NAME",
		"test whether NAME is stronger, and stop when sure",
		.text = &tested},
	    {0, "elo", "ELO0,ELO1", "the two leads to tell apart (0,10)",
		.read = read_leads, elo, .flag = &has_elo},
	    {0},
	};
	struct name name;
	struct why why;

	cli_start(cli, &program, rows, argc, argv);
	standings->reader.ranking = &standings->ranking;
	standings->reader.game = cli->setup.game;
	if (tested == NULL) {
		if (has_elo)
			cli_fail_usage(cli, "--elo needs --sprt NAME");
		return;
	}
	if (!name_read(span_of(tested), &name, &why))
		cli_fail(cli, "--sprt: %s", why.text);
	sprt_open(&standings->sprt, &name, elo);
	standings->reader.sprt = &standings->sprt;
}

static bool
wants_more(const struct standings *standings)
{
	return !interrupt_came() && standings->sprt.verdict == VERDICT_NONE;
}

/* What a file turned out to hold, beside its results. */
struct file_notes {
	bool foreign; /* It has text but nothing like a result, as a sheet has.
		       */
	bool cut; /* Its last line may have lost its end, and was left out. */
};

/* Returns false at a line that cannot be read. */
static bool
read_lines(struct standings *standings, struct input *in,
    struct file_notes *notes, struct why *why)
{
	bool sound = true, has_results = false;
	struct live_line live;
	struct span line;

	live_open(&live, standings->reader.sprt, in);
	interrupt_watch(in->fd);
	while (sound && wants_more(standings) && input_line(in, &line) &&
	    !interrupt_came()) {
		notes->cut = result_may_be_cut(in, line);
		if (notes->cut)
			break;
		if (!has_results && !span_empty(span_trim(line))) {
			has_results = standings_is_result(line);
			notes->foreign = !has_results;
		}
		sound = standings_read_line(&standings->reader, line, why);
		live_update(&live, standings->ranking.games);
	}
	interrupt_unwatch();
	live_close(&live);
	return sound;
}

static void
read_file(struct cli *cli, struct standings *standings, const char *path)
{
	struct file_notes notes = {0};
	struct input in;
	struct why why;

	cli_open_input(cli, &in, path);
	if (!read_lines(standings, &in, &notes, &why)) {
		if (notes.foreign)
			why_append(&why, "; %s", sheet_hint);
		cli_fail_at(cli, &in, in.line, &why);
	}
	if (notes.cut)
		cli_warn_at(cli, &in, in.line,
		    INPUT_UNENDED INPUT_CUT ", and is not counted");
	standings->cut |= notes.cut;
	/* An interrupt may have cut the input in the middle of a character. */
	if (interrupt_came())
		in.failed = false;
	else if (in.failed && in.line == 1 && in.encoding != ENCODING_UNKNOWN)
		why_append(&in.why, "; %s", sheet_hint);
	else if (!in.failed && notes.foreign)
		cli_warn(cli, "%s has no result lines; %s",
		    quote(span_of(in.name)).text, sheet_hint);
	cli_close_input(cli, &in);
}

static void
read_files(struct cli *cli, struct standings *standings)
{
	if (cli->operand_count == 0)
		read_file(cli, standings, "-");
	for (int i = 0; i < cli->operand_count && !interrupt_came(); i++)
		read_file(cli, standings, cli->operands[i]);
}

static void
print_standings(struct cli *cli, const struct standings *standings)
{
	static void (*const writers[])(
	    struct output *, const struct report *) = {
	    [FORMAT_TABLE] = report_write_table,
	    [FORMAT_TSV] = report_write_tsv,
	    [FORMAT_CSV] = report_write_csv,
	    [FORMAT_JSON] = report_write_json,
	    [FORMAT_HTML] = report_write_html,
	};
	struct report report = {.ranking = &standings->ranking,
	    .sprt = standings->reader.sprt,
	    .sense = standings->reader.kind.sense,
	    .cross = standings->cross,
	    .interrupted = interrupt_came()};
	struct output remarks;
	struct span line;

	writers[standings->format](&cli->out, &report);
	output_open(&remarks, OUTPUT_MEMORY);
	if (report.sprt != NULL &&
	    (standings->format == FORMAT_TSV ||
		standings->format == FORMAT_CSV)) {
		report_write_verdict(&remarks, &report);
		output_char(&remarks, '\n');
	}
	report_write_warnings(&remarks, &report);
	for (struct span rest = output_held(&remarks);
	     span_cut(&rest, '\n', &line);)
		cli_warn(cli, "%.*s", (int)span_size(line), line.at);
	output_close(&remarks);
	output_flush(&cli->out);
}

int
main(int argc, char *argv[])
{
	struct standings standings = {0};
	struct cli cli;

	ranking_open(&standings.ranking);
	read_options(&cli, &standings, argc, argv);
	read_files(&cli, &standings);
	ranking_finish(&standings.ranking);
	print_standings(&cli, &standings);
	ranking_close(&standings.ranking);
	sprt_close(&standings.sprt);
	cli_check_output(&cli);
	interrupt_pass_on();
	if (standings.cut)
		cli_exit(&cli, STATUS_TROUBLE);
	bool passed = standings.reader.sprt == NULL ||
	    standings.sprt.verdict == VERDICT_ELO1;

	cli_exit(&cli, passed ? STATUS_YES : STATUS_NO);
}
