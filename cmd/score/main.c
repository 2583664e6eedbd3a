/* score counts hands, adds up sheets and records, and keeps score in play. */
#include <unistd.h>

#include "cli/files.h"
#include "score/keep/keep.h"
#include "score/read/read.h"
#include "score/write/crib.h"
#include "score/write/writer.h"
#include "term/prompt.h"

static const struct program program = {
    .usage = "[--format FORMAT] [CARDS... | FILE...]\n--keep FILE\n"
	     "--crib [--format html] [FILE]",
    .summary = "Counts hands, and adds up games from score sheets and records.",
    .example = "  score A K 7 2             # prints 55\n"
	       "  score --keep family.txt   # keeps score at the table\n"
	       "  score -f html family.txt >family.html\n"
	       "  score --crib -f html --players Ann,Bob >crib.html\n",
};

struct score_run {
	struct cli cli;
	const struct input *in;
	struct writer writer;
	struct spreadsheet_options spreadsheet;
	struct spellings spellings;
	const char *kept; /* the file of --keep, or NULL */
	bool crib;
	struct scorecard last; /* the last game that was read, for the crib */
};

static bool
take_hand(void *context, int points, struct why *why)
{
	struct score_run *run = context;

	if (run->crib)
		return why_bad(
		    why, "--crib takes a score sheet or a record, not hands");
	cli_check_output(&run->cli);
	return writer_add_hand(&run->writer, points, why);
}

static bool
take_game(void *context, const struct scorecard *scores, struct why *why)
{
	struct score_run *run = context;

	if (run->crib) {
		scorecard_copy(&run->last, scores);
		return true;
	}
	cli_check_output(&run->cli);
	return writer_add_game(
	    &run->writer, spellings_apply(&run->spellings, scores), why);
}

static void
take_warning(void *context, long line, const char *text)
{
	struct score_run *run = context;

	if (!run->crib)
		cli_warn_at(&run->cli, run->in, line, "warning: %s", text);
}

/* The question goes to standard error, since the scores may go to a file. */
static int
ask(void *context, long line, const char *text, const struct choice *choices,
    int count)
{
	struct score_run *run = context;
	struct output screen;
	struct prompt prompt;
	struct span answer;
	int number = 0;

	if (!isatty(STDIN_FILENO) || !isatty(STDERR_FILENO))
		return -1;
	cli_warn_at(&run->cli, run->in, line, "%s:", text);
	output_open(&screen, STDERR_FILENO);
	for (int i = 0; i < count; i++)
		output_printf(&screen, "  %d. %s (%s)\n", i + 1,
		    choices[i].result.text, choices[i].option.text);
	prompt_open(&prompt, "stdin", STDIN_FILENO, &screen);
	while (prompt_ask(&prompt, "Which is it? ", &answer) &&
	    !span_int(span_trim(answer), 1, count, &number)) {
		output_printf(&screen, "Type a number from 1 to %d.\n", count);
		number = 0;
	}
	prompt_close(&prompt);
	output_flush(&screen);
	output_close(&screen);
	return number - 1;
}

static bool
are_cards(struct span line)
{
	struct card_list list;
	struct why why;

	return cards_read(line, CARDS_SCORED, &list, &why) && list.count > 0;
}

static void
score_input(struct cli *cli, struct input *in, void *context)
{
	struct score_run *run = context;
	struct score_listener listener = {
	    run, take_hand, take_game, take_warning, ask};
	struct source source = {.in = in,
	    .setup = &cli->setup,
	    .listener = &listener,
	    .spreadsheet = run->spreadsheet};

	run->in = in;
	if (in->name == NULL ? read_hands(&source) : read_scores(&source))
		return;
	if (source.why.code == NULL)
		cli_fail_at(cli, in, source.line, &source.why);
	cli_warn_at(cli, in, source.line, "illegal %s: %s", source.why.code,
	    source.why.text);
	cli_exit(cli, STATUS_NO);
}

static void
print_scores(struct score_run *run)
{
	const struct spellings *spellings = &run->spellings;

	cli_read_cards_or_files(&run->cli, are_cards, score_input, run);
	writer_end(&run->writer);
	for (int i = 0; i < spellings->pair_count; i++)
		cli_warn(&run->cli,
		    "warning: '%s' and '%s' are counted as two players: if "
		    "they are one, spell the name one way",
		    spellings->pairs[i].first->name.text,
		    spellings->pairs[i].second->name.text);
	writer_free(&run->writer);
	spellings_free(&run->spellings);
}

static bool
seat_players(struct scorecard *scores, struct span list, struct why *why)
{
	struct span text;
	struct name name;

	scores->seats = scores->round_count = scores->counted = 0;
	for (bool more = true; more;) {
		more = span_cut(&list, ',', &text);
		if (!scan_name(text, &name, why) ||
		    !scorecard_add_player(scores, &name, why))
			return false;
	}
	return game_check_seats(
	    scores->game, &scores->rules, scores->seats, 0, why);
}

static void
print_crib(struct score_run *run)
{
	struct cli *cli = &run->cli;
	struct scorecard *scores = &run->last;
	const char *players = run->spreadsheet.players;
	struct why why;

	if (cli->operand_count > 0)
		cli_read_files(cli, score_input, run);
	else {
		scorecard_start(scores, cli_game(cli, &scores->rules));
		scores->only = cli->setup.round != 0;
		scores->first_number = scores->only ? cli->setup.round : 1;
	}
	if (scores->game == NULL)
		cli_fail(cli, "the sheet has no game to take the rules from");
	if (players != NULL && !seat_players(scores, span_of(players), &why))
		cli_fail(cli, "--players: %s", why.text);
	if (run->writer.format == &writer_html)
		crib_write_page(&cli->out, scores);
	else
		crib_write(&cli->out, &run->writer.display, scores);
	scorecard_free(scores);
}

static void
read_format(struct cli *cli, const char *value, void *format)
{
	struct why why;

	if (!writer_find_format(span_of(value), format, &why))
		cli_fail(cli, "%s", why.text);
}

static void
read_options(struct score_run *run, int argc, char *argv[])
{
	int ranking = RANK_BY_WINS, cells = -1;
	const struct cli_row rows[] = {
	    {'f', "format", "FORMAT",
		"table, tsv, csv, spreadsheet, json or html",
		.read = read_format, &run->writer.format},
	    {'k', "keep", "FILE",
		"ask for each hand, and keep the sheet in FILE",
		.text = &run->kept},
	    {0, "crib", NULL, "print the rounds, points and rules in brief",
		.flag = &run->crib},
	    {0, "rank", "BY", "rank several games by wins or by points",
		.choice = &ranking, CLI_WORDS("wins", "points")},
	    {0, "players", "A,B", "name a spreadsheet's or a crib's players",
		.text = &run->spreadsheet.players},
	    {0, "cells", "KIND",
		"cells are points, cards, totals, wins or left",
		.choice = &cells, &cell_meanings[CELLS_POINTS]},
	    {0},
	};

	cli_start(&run->cli, &program, rows, argc, argv);
	run->writer.league.ranking = (enum ranking)ranking;
	run->spreadsheet.cells = (enum cell_meaning)(CELLS_POINTS + cells);
}

static void
check_usage(struct score_run *run)
{
	const struct writer_format *format = run->writer.format;
	struct cli *cli = &run->cli;

	if (run->crib && format != &writer_terminal && format != &writer_html)
		cli_fail_usage(cli, "--crib has the formats table and html");
	if (run->kept == NULL)
		return;
	if (cli->operand_count > 0 || format != &writer_terminal)
		cli_fail_usage(cli, "--keep takes one file, and no format");
	if (strcmp(run->kept, "-") == 0)
		cli_fail_usage(cli, "--keep needs a file to save the sheet in");
	if (run->crib)
		cli_fail_usage(
		    cli, "--keep takes no --crib: type rules at its prompt");
	if (run->writer.league.ranking != RANK_BY_WINS)
		cli_fail_usage(cli,
		    "--keep ranks by wins: run score --rank points on its "
		    "file");
}

int
main(int argc, char *argv[])
{
	struct score_run run = {
	    .writer = {.out = &run.cli.out, .format = &writer_terminal}};

	read_options(&run, argc, argv);
	check_usage(&run);
	if (run.kept != NULL)
		cli_exit(&run.cli, keep_run(&run.cli, run.kept));
	run.writer.display = display_of(STDOUT_FILENO);
	if (run.crib)
		print_crib(&run);
	else
		print_scores(&run);
	cli_exit(&run.cli, STATUS_YES);
}
