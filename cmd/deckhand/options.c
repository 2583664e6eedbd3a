#include "deckhand/options.h"

#include <stdlib.h>
#include <sys/param.h>

enum {
	OPTION_LEVEL = CLI_LONG_ONLY,
	OPTION_PEOPLE,
	OPTION_BOT,
	OPTION_NAMES,
	OPTION_PACE,
	OPTION_ASCII,
	OPTION_WATCH
};

enum { PACE_USUAL_MS = 700, PACE_MAX_SECONDS = 60 };

static const struct program program = {
    .usage = "[-g GAME | --rules SET] [-p PLAYERS] [-s SEED] [--level LEVEL]\n"
	     "    [--people N] [--bot COMMAND] [OPTION...]\n"
	     "--continue\n"
	     "--watch FILE",
    .summary = "Play cards at a table on the screen.  With no game, it opens a "
	       "menu.",
    .options =
	(const struct cli_option[]){
	    {'p', "players", "N", "how many sit at the table (2)"},
	    {'s', "seed", "SEED", "play the deal that deal -s gives"},
	    {OPTION_LEVEL, "level", "LEVEL",
		"easy, greedy (the default) or search"},
	    {OPTION_PEOPLE, "people", "N", "how many share this terminal (1)"},
	    {OPTION_BOT, "bot", "COMMAND", "seat a program; may be repeated"},
	    {OPTION_NAMES, "names", "A,B",
		"what to call the players, in order"},
	    {OPTION_PACE, "pace", "SECONDS",
		"how long a bot's move takes (0.7)"},
	    {OPTION_ASCII, "ascii", NULL, "draw with ASCII alone"},
	    {'c', "continue", NULL, "go on with the last unfinished game"},
	    {OPTION_WATCH, "watch", "FILE", "step through a record"},
	    {0},
	},
    .example = "  deckhand -g eights -p 3 --level easy\n",
};

static int
read_level(struct cli *cli)
{
	for (int level = 0; level < LEVELS; level++)
		if (span_is(span_of(optarg + (*optarg == '@')), levels[level]))
			return level;
	cli_fail(cli, "--level takes easy, greedy or search, not '%s'",
	    quote(span_of(optarg)).text);
}

static int
read_pace(struct cli *cli)
{
	char *end;
	double seconds = strtod(optarg, &end);

	if (end == optarg || *end != '\0' ||
	    !(seconds >= 0 && seconds <= (double)PACE_MAX_SECONDS))
		cli_fail(cli, "--pace takes from 0 to %d seconds, not '%s'",
		    PACE_MAX_SECONDS, quote(span_of(optarg)).text);
	return (int)(seconds * 1000);
}

/* The command has to fit on a line of the saved game. */
static void
read_bot(struct cli *cli, struct company *company)
{
	struct span command = span_trim(span_of(optarg));

	if (span_empty(command) || strpbrk(optarg, "\r\n") != NULL ||
	    strlen(optarg) >= COMMAND_MAX)
		cli_fail(cli,
		    "--bot takes a command of one line, under %d bytes",
		    COMMAND_MAX);
	if (company->programs == SEATS_MAX - 1)
		cli_fail(cli, "a table has %d seats at most", SEATS_MAX);
	company->commands[company->programs++] = command.at;
}

static void
read_names(struct cli *cli, struct company *company)
{
	struct span rest = span_of(optarg), word;
	struct why why;

	company->named = 0;
	for (bool more = true; more; company->named++) {
		struct name *name = &company->names[company->named];

		more = span_cut(&rest, ',', &word);
		if (company->named == SEATS_MAX)
			cli_fail(
			    cli, "a table has %d seats at most", SEATS_MAX);
		if (span_empty(word = span_trim(word)))
			cli_fail(cli, "--names: name %d is empty",
			    company->named + 1);
		if (!name_read(word, name, &why))
			cli_fail(cli, "--names: %s", why.text);
		for (int i = 0; i < company->named; i++)
			if (name_same(name, &company->names[i]))
				cli_fail(
				    cli, "--names has %s twice", name->text);
	}
}

/* Returns true if the option is about a new game. */
static bool
take_option(struct table_options *options, struct cli *cli, int key)
{
	struct company *company = &options->wish.company;

	if (key == 'p')
		company->seats =
		    (int)cli_number(cli, "--players", 2, SEATS_MAX);
	else if (key == 's')
		options->seed = cli_number(cli, "--seed", 0, UINT64_MAX);
	else if (key == OPTION_LEVEL)
		company->level = read_level(cli);
	else if (key == OPTION_PEOPLE)
		company->people =
		    (int)cli_number(cli, "--people", 1, SEATS_MAX);
	else if (key == OPTION_BOT)
		read_bot(cli, company);
	else if (key == OPTION_NAMES)
		read_names(cli, company);
	else {
		options->ascii |= key == OPTION_ASCII;
		options->resume |= key == 'c';
		if (key == OPTION_PACE)
			options->pace = read_pace(cli);
		if (key == OPTION_WATCH)
			options->watch = optarg;
		return false;
	}
	return true;
}

static void
count_seats(struct cli *cli, struct company *company)
{
	int needed = MAX(company->people + company->programs, company->named);

	if (company->seats == 0)
		company->seats = MIN(MAX(needed, 2), SEATS_MAX);
	if (needed > company->seats)
		cli_fail(cli,
		    "the people, bots and names need %d seats, but the table "
		    "has %d",
		    needed, company->seats);
}

void
table_options_read(
    struct table_options *options, struct cli *cli, int argc, char *argv[])
{
	struct wish *wish = &options->wish;
	const struct setup *setup = &cli->setup;
	bool new_game = false;
	struct why why;

	*options = (struct table_options){
	    .wish.company = {.people = 1, .level = LEVEL_USUAL},
	    .seed = cli_fresh_seed(),
	    .pace = PACE_USUAL_MS};
	cli_open(cli, &program, argc, argv);
	for (int key; (key = cli_next_option(cli)) != 0;)
		new_game |= take_option(options, cli, key);
	if (cli->operand_count > 0)
		cli_fail_usage(cli,
		    "'%s' is not an option: -g names a game, and --watch a "
		    "record",
		    quote(span_of(cli->operands[0])).text);
	options->at_once = setup->game != NULL || setup->settings.count > 0 ||
	    setup->round != 0;
	if (options->resume &&
	    (new_game || options->at_once || options->watch != NULL))
		cli_fail_usage(cli,
		    "--continue takes the game and its players from the saved "
		    "record");
	if (options->watch != NULL && new_game)
		cli_fail_usage(
		    cli, "--watch takes the players from its record");
	if (options->watch != NULL)
		return;
	count_seats(cli, &wish->company);
	wish->game = cli_game(cli, &wish->rules);
	wish->round = setup->round;
	wish->stated = new_game;
	if (options->at_once && !wish_check(wish, &why))
		cli_fail(cli, "%s", why.text);
}
