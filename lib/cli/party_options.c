#include "cli/party_options.h"

#include <sys/param.h>

enum { PACE_USUAL_MS = 700, PACE_MAX_SECONDS = 60 };

/* A level may be typed as the bot's name in referee(1). */
static void
read_level(struct cli *cli, const char *value, void *context)
{
	int *level = context;

	for (*level = 0; *level < LEVELS; ++*level)
		if (span_is(span_of(value + (*value == '@')), levels[*level]))
			return;
	cli_fail(cli, "--level takes easy, greedy or search, not '%s'",
	    quote(span_of(value)).text);
}

/* The command has to fit on a line of the saved game. */
static void
read_bot(struct cli *cli, const char *value, void *context)
{
	struct company *company = context;
	struct span command = span_trim(span_of(value));

	if (span_empty(command) || strpbrk(value, "\r\n") != NULL ||
	    strlen(value) >= COMMAND_MAX)
		cli_fail(cli,
		    "--bot takes a command of one line, under %d bytes",
		    COMMAND_MAX);
	if (company->programs == SEATS_MAX - 1)
		cli_fail(cli, "a table has %d seats at most", SEATS_MAX);
	company->commands[company->programs++] = command.at;
}

static void
read_names(struct cli *cli, const char *value, void *context)
{
	struct company *company = context;
	struct span rest = span_of(value), word;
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

void
party_options_read(struct party_options *options, struct cli *cli,
    const struct program *program, const struct cli_row *own, int argc,
    char *argv[])
{
	struct plan *plan = &options->plan;
	struct company *company = &plan->company;
	const struct setup *setup = &cli->setup;
	bool *stated = &options->stated;
	struct cli_row rows[CLI_OPTIONS_MAX] = {
	    {'p', "players", "N", "how many sit at the table (2)",
		.number = &company->seats, 2, SEATS_MAX, .flag = stated},
	    {'s', "seed", "SEED", "play the deal that deal -s gives",
		.wide = &plan->seed, 0, UINT64_MAX, .flag = stated},
	    {0, "level", "LEVEL", "easy, greedy (the default) or search",
		.read = read_level, &company->level, .flag = stated},
	    {0, "people", "N", "how many of the players are people (1)",
		.number = &company->people, 1, SEATS_MAX, .flag = stated},
	    {0, "bot", "COMMAND", "seat a program; may be repeated",
		.read = read_bot, company, .flag = stated},
	    {0, "names", "A,B", "what to call the players, in order",
		.read = read_names, company, .flag = stated},
	    {0, "pace", "SECONDS", "how long a bot's move takes (0.7)",
		.milliseconds = &options->pace, PACE_MAX_SECONDS,
		.flag = &options->paced},
	    {'c', "continue", NULL, "go on with the last unfinished game",
		.flag = &options->resume},
	};
	struct cli_row *end = rows;

	while (end->name != NULL)
		end++;
	while (own->name != NULL)
		*end++ = *own++;
	*options = (struct party_options){
	    .plan = {.company = {.people = 1, .level = LEVEL_USUAL},
		.seed = cli_fresh_seed()},
	    .pace = PACE_USUAL_MS};
	cli_start(cli, program, rows, argc, argv);
	options->named = setup->game != NULL || setup->settings.count > 0 ||
	    setup->round != 0;
	if (options->resume && (options->stated || options->named))
		cli_fail_usage(cli,
		    "--continue takes the game and its players from the saved "
		    "record");
}

void
party_options_plan(struct party_options *options, struct cli *cli)
{
	struct plan *plan = &options->plan;
	struct company *company = &plan->company;
	int needed = MAX(company->people + company->programs, company->named);

	if (company->seats == 0)
		company->seats = MIN(MAX(needed, 2), SEATS_MAX);
	if (needed > company->seats)
		cli_fail(cli,
		    "the people, bots and names need %d seats, but the table "
		    "has %d",
		    needed, company->seats);
	plan->game = cli_game(cli, &plan->rules);
	plan->round = cli->setup.round;
}
