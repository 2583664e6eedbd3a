/* score counts hands, adds up sheets and records, and keeps score in play. */
#include <inttypes.h>
#include <unistd.h>

#include "cli/files.h"
#include "score/keep/keep.h"
#include "score/read/read.h"
#include "score/write/crib.h"
#include "score/write/writer.h"
#include "term/prompt.h"

static const struct program program = {
    .usage = "[--format FORMAT] [CARDS... | FILE...]\n"
	     "--stats [--since DATE] [--until DATE] [FILE...]\n--keep FILE\n"
	     "--crib [--format html] [FILE]",
    .summary = "Counts hands, and adds up games from score sheets and records.",
    .example = "  score A K 7 2             # prints 55\n"
	       "  score --keep family.txt   # keeps score at the table\n"
	       "  score --stats --since 2026-01-01 family.txt\n"
	       "  score -f html family.txt >family.html\n"
	       "  score --crib -f html --players Ann,Bob >crib.html\n",
};

struct score_run {
	struct cli cli;
	const struct input *in;
	struct writer writer;
	struct spreadsheet_options spreadsheet;
	struct date_options dates;
	int since, until; /* Each is a day, or NO_DAY. */
	int64_t chosen, undated;
	struct spellings spellings;
	const char *kept; /* the file of --keep, or NULL */
	bool crib;
	struct scorecard last; /* the last game that was read, for the crib */
};

static bool
has_period(const struct score_run *run)
{
	return run->since != NO_DAY || run->until != NO_DAY;
}

static bool
take_hand(void *context, int points, struct why *why)
{
	struct score_run *run = context;

	if (run->crib)
		return why_bad(
		    why, "--crib takes a score sheet or a record, not hands");
	if (run->dates.use == DATES_NEEDED)
		return why_bad(why,
		    "--stats, --since and --until take score sheets or "
		    "records, not hands");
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
	run->undated += scores->day == NO_DAY;
	if (has_period(run) &&
	    (scores->day == NO_DAY || scores->day < run->since ||
		(run->until != NO_DAY && scores->day > run->until)))
		return true;
	run->chosen++;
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
	    .spreadsheet = run->spreadsheet,
	    .dates = run->dates};

	run->in = in;
	if (in->name == NULL ? read_hands(&source) : read_scores(&source)) {
		league_end_file(&run->writer.league);
		return;
	}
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
	if (has_period(run) && run->undated > 0)
		cli_warn(&run->cli, "%" PRId64 " %s left out", run->undated,
		    run->undated == 1 ? "game had no date, and is" :
					"games had no date, and are");
	if (has_period(run) && run->chosen == 0)
		cli_warn(&run->cli, "no game is within those dates");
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

static int
read_day(struct score_run *run, const char *option, const char *value)
{
	if (value == NULL)
		return NO_DAY;
	struct span text = span_of(value);
	int day = date_read(text, DATES_UNSTATED);

	if (day == NO_DAY && !date_is_whole(text))
		cli_fail(&run->cli,
		    "--%s takes a date such as 2026-01-03, not '%s'", option,
		    quote(text).text);
	if (day == NO_DAY &&
	    (day = date_read(text, run->dates.order)) == NO_DAY)
		cli_fail(&run->cli,
		    "--%s: '%s' could be read in two ways: give --dates dmy or "
		    "--dates mdy",
		    option, quote(text).text);
	run->dates.use = DATES_NEEDED;
	return day;
}

static void
read_options(struct score_run *run, int argc, char *argv[])
{
	int ranking = RANK_BY_WINS, cells = -1, order = -1;
	const char *since = NULL, *until = NULL;
	const struct cli_row rows[] = {
	    {'f', "format", "FORMAT",
		"table, tsv, csv, spreadsheet, json or html",
		.read = read_format, &run->writer.format},
	    {'k', "keep", "FILE",
		"ask for each hand, and keep the sheet in FILE",
		.text = &run->kept},
	    {0, "crib", NULL, "print the rounds, points and rules in brief",
		.flag = &run->crib},
	    {0, "stats", NULL, "print each player's record over the games",
		.flag = &run->writer.league.has_history},
	    {0, "since", "DATE", "take the games from that day on",
		.text = &since},
	    {0, "until", "DATE", "take the games up to that day",
		.text = &until},
	    {0, "dates", "ORDER", "read 03/04/2026 as dmy or mdy",
		.choice = &order, &date_orders[DATES_DMY]},
	    {0, "rank", "BY", "rank several games by wins or by points",
		.choice = &ranking, CLI_WORDS("wins", "points")},
	    {0, "players", "A,B", "name a spreadsheet's or a crib's players",
		.text = &run->spreadsheet.players},
	    {0, "cells", "KIND",
		"cells are points, cards, totals, wins, left or games",
		.choice = &cells, &cell_meanings[CELLS_POINTS]},
	    {0},
	};

	cli_start(&run->cli, &program, rows, argc, argv);
	run->writer.league.ranking = (enum ranking)ranking;
	run->spreadsheet.cells = (enum cell_meaning)(CELLS_POINTS + cells);
	run->dates.order = (enum date_order)(DATES_DMY + order);
	if (run->writer.league.has_history)
		run->dates.use = DATES_NEEDED;
	else if (run->writer.format == &writer_json)
		run->dates.use = DATES_SHOWN;
	run->since = read_day(run, "since", since);
	run->until = read_day(run, "until", until);
}

static void
check_usage(struct score_run *run)
{
	const struct writer_format *format = run->writer.format;
	struct cli *cli = &run->cli;

	if (run->crib && format != &writer_terminal && format != &writer_html)
		cli_fail_usage(cli, "--crib has the formats table and html");
	if (run->until != NO_DAY && run->since > run->until)
		cli_fail_usage(cli, "--since is later than --until");
	if (run->writer.league.has_history && format->stats == NULL)
		cli_fail_usage(cli,
		    "--stats has the formats table, tsv, csv, json and html");
	if (run->dates.use == DATES_NEEDED && (run->crib || run->kept != NULL))
		cli_fail_usage(cli, "%s takes no --stats, --since or --until",
		    run->crib ? "--crib" : "--keep");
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
		cli_exit(
		    &run.cli, keep_run(&run.cli, run.kept, run.dates.order));
	run.writer.display = display_of(STDOUT_FILENO);
	if (run.crib)
		print_crib(&run);
	else
		print_scores(&run);
	cli_exit(&run.cli, STATUS_YES);
}
