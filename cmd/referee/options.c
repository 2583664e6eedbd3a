#include "referee/options.h"

#include <inttypes.h>
#include <unistd.h>

#include "cli/files.h"
#include "process/linux.h"
#include "process/process.h"
#include "process/shell.h"
#include "referee/destination.h"
#include "referee/schedule.h"
#include "search/bot.h"

enum { SECONDS_MAX = 1000000 };

/* These cover the standard streams, the deals, and the start of a bot. */
enum { SPARE_DESCRIPTORS = 16 };

static const struct program program = {
    .usage = "[OPTION...] BOT BOT...\n"
	     "[OPTION...] [-p PLAYERS] --entrants FILE",
    .summary = "Plays the bots against each other, and prints the records.\n"
	       "A BOT is a shell command, or one of these:\n"
	       "@random, @easy, @greedy, @search, @human, @stdio.",
    .example = "  referee -n 100 --paired @greedy ./mybot | standings\n",
};

/* The command that resumes the run must leave these words out. */
static void
read_skip(struct cli *cli, const char *value, void *context)
{
	struct referee_options *options = context;
	char **next = options->words + optind;

	options->config.skip =
	    cli_read_number(cli, "skip", value, 0, INT64_MAX);
	options->skip_words[0] = next[-1];
	options->skip_words[1] = value == next[-1] ? next[-2] : NULL;
}

static void
read_words(struct referee_options *options, struct cli *cli, int argc)
{
	static const char *const seatings[] = {[SEATING_MIXED] = "mixed",
	    [SEATING_ROTATE] = "rotate",
	    [SEATING_FIXED] = "fixed",
	    NULL};
	struct match_config *config = &options->config;
	int seating = SEATING_MIXED;
	bool results = false;
	const struct cli_row rows[] = {
	    {'s', "seed", "SEED",
		"the seed of the deals (default: a fresh one)",
		.wide = &config->seed, 0, UINT64_MAX,
		.flag = &config->seed_given},
	    {'n', "games", "N", "how many deals to play (default 1)",
		.wide = &config->count, 0, UINT64_MAX,
		.flag = &config->count_given},
	    {0, "from", "K", "the first game's number (default 1)",
		.wide = &config->from, 1, UINT64_MAX,
		.flag = &config->from_given},
	    {0, "skip", "N", "leave out the run's first N games",
		.read = read_skip, options, .flag = &config->skip_given},
	    {'d', "deal", "FILE", "play on from the deals or records in FILE",
		.text = &config->deals_path},
	    {0, "results", NULL, "print only the result lines",
		.flag = &results},
	    {0, "comments", NULL, "keep the bots' # lines in the records",
		.flag = &config->comments},
	    {0, "output", "FILE", "write the records or results to FILE",
		.text = &config->output_path},
	    {0, "names", "A,B", "what to call the bots",
		.text = &options->names},
	    {0, "paired", NULL, "play each deal in every rotation",
		.flag = &config->paired},
	    {0, "seating", "HOW", "mixed (the default), rotate or fixed",
		.choice = &seating, seatings},
	    {0, "entrants", "FILE", "a round robin of lines NAME COMMAND",
		.text = &config->entrants_path},
	    {0, "gauntlet", "NAME", "play only that entrant's tables",
		.text = &options->gauntlet},
	    {'p', "players", "N", "the seats in a round robin (default 2)",
		.number = &config->seats, 2, SEATS_MAX},
	    {'j', "jobs", "N", "how many tables play at once (default 1)",
		.number = &config->jobs, 1, JOBS_MAX},
	    {0, "pin", NULL, "keep each table and its bots on one core",
		.flag = &config->pin},
	    {0, "timeout", "SECONDS", "for a move (default 2; 0: no limit)",
		.milliseconds = &config->piped.timeout, SECONDS_MAX},
	    {0, "startup", "SECONDS", "for starting (default 15; 0: no limit)",
		.milliseconds = &config->piped.startup, SECONDS_MAX},
	    {0, "log", "DIR", "save each bot's input, replies and errors",
		.text = &config->piped.log},
	    {0},
	};

	cli_start(cli, &program, rows, argc, options->words);
	config->seating = (enum seating)seating;
	config->print_mode = results ? PRINT_RESULTS : PRINT_RECORDS;
}

static void
read_entrants(struct referee_options *options, struct cli *cli)
{
	struct match_config *config = &options->config;
	struct input in;
	struct why why;

	if (cli->operand_count > 0 || options->names != NULL)
		cli_fail_usage(cli,
		    "with --entrants, the bots and their names go in the file");
	cli_open_input(cli, &in, config->entrants_path);
	if (!roster_read(&config->roster, &in, &why))
		cli_fail_at(cli, &in, in.line, &why);
	cli_close_input(cli, &in);
	config->round_robin = true;
	if (config->seats == 0)
		config->seats = 2;
	if (config->roster.count < config->seats)
		cli_fail(cli, "%s: a table needs %d entrants, and there %s %d",
		    quote(span_of(in.name)).text, config->seats,
		    config->roster.count == 1 ? "is" : "are",
		    config->roster.count);
}

/*
 * The entrant goes first, wherever it stands in the file.  Then all of its
 * opponents at a table for two get the same seats and cards.
 */
static void
choose_gauntlet(struct referee_options *options, struct cli *cli)
{
	struct roster *roster = &options->config.roster;
	struct name name;
	struct why why;

	if (options->config.entrants_path == NULL)
		cli_fail_usage(cli, "--gauntlet needs --entrants");
	if (!name_read(span_of(options->gauntlet), &name, &why))
		cli_fail(cli, "--gauntlet: %s", why.text);
	int index = roster_find(roster, &name);

	if (index < 0)
		cli_fail(cli, "--gauntlet: no entrant in %s is called '%s'",
		    quote(span_of(options->config.entrants_path)).text,
		    name.text);
	roster_move_to_front(roster, index);
	options->config.gauntlet = true;
}

static void
read_operands(struct referee_options *options, struct cli *cli)
{
	struct match_config *config = &options->config;
	struct why why;

	if (cli->operand_count < 2)
		cli_fail_usage(
		    cli, "name two bots at least, such as @greedy @random");
	if (config->seats != 0 && config->seats != cli->operand_count)
		cli_fail_usage(cli, "--players says %d, but there are %d bots",
		    config->seats, cli->operand_count);
	config->seats = cli->operand_count;
	if (config->seats > SEATS_MAX)
		cli_fail(cli,
		    "a table seats %d at most, not %d; see --entrants",
		    SEATS_MAX, config->seats);
	for (int i = 0; i < cli->operand_count; i++)
		if (!roster_add(
			&config->roster, span_of(cli->operands[i]), &why))
			cli_fail(cli, "%s", why.text);
	if (options->names != NULL &&
	    !roster_rename(&config->roster, span_of(options->names), &why))
		cli_fail(cli, "--names: %s", why.text);
}

static void
choose_deals(struct referee_options *options, struct cli *cli)
{
	struct match_config *config = &options->config;
	struct why why;

	if (!config->seed_given)
		config->seed = cli_fresh_seed();
	uint64_t most = UINT64_MAX - (config->from - 1);

	if (config->count > most)
		cli_fail(cli, "game numbers end at %" PRIu64, UINT64_MAX);
	if (!config->count_given)
		config->count = config->deals_path ? most : 1;
	if (config->deals_path != NULL) {
		config->deals = &options->deals;
		cli_open_input(cli, config->deals, config->deals_path);
		return;
	}
	config->game = cli_game(cli, &config->rules);
	if (!game_check_table(config->game, &config->rules, config->seats,
		cli->setup.round, &why))
		cli_fail(cli, "%s", why.text);
}

/* Finds a bad built-in bot at the start, not hours into a round robin. */
static void
check_builtins(const struct match_config *config, struct cli *cli)
{
	const struct game *game = setup_game(&cli->setup);
	struct bot bot;
	struct why why;

	for (int i = 0; i < config->roster.count; i++) {
		const struct roster_player *player = &config->roster.players[i];

		if (player->kind != PLAYER_BUILTIN)
			continue;
		if (!bot_open(&bot, player_strategy(player), game, &why))
			cli_fail(cli, "%s: %s",
			    quote(span_of(player->command)).text, why.text);
		bot_close(&bot);
	}
}

static void
keep_input_for_stdio(struct cli *cli, const char *option, const char *path)
{
	if (path != NULL && names_stream(path, STDIN_FILENO))
		cli_fail_usage(cli,
		    "@stdio uses standard input, so %s needs another file",
		    option);
}

static void
adjust_for_stdio(struct referee_options *options, struct cli *cli)
{
	struct match_config *config = &options->config;

	keep_input_for_stdio(cli, "--deal", config->deals_path);
	keep_input_for_stdio(cli, "--entrants", config->entrants_path);
	if (config->output_path == NULL)
		config->print_mode = PRINT_NOTHING;
	else if (names_stream(config->output_path, STDOUT_FILENO))
		cli_fail_usage(cli,
		    "@stdio uses standard output, so --output needs another "
		    "file");
	if (config->jobs > 1)
		cli_warn(cli,
		    "warning: -j %d is lowered to 1, since @stdio plays at one "
		    "table",
		    config->jobs);
	config->jobs = 1;
}

/*
 * A job costs the referee one descriptor.  The last job inherits all of those,
 * and still needs room for its bots.
 */
static void
fit_open_files(struct match_config *config, struct cli *cli)
{
	long limit = sysconf(_SC_OPEN_MAX);
	int programs = config->roster.programs < config->seats ?
	    config->roster.programs :
	    config->seats;
	int needed = SPARE_DESCRIPTORS +
	    programs * schedule_rotations(config) *
		(PROCESS_DESCRIPTORS + (config->piped.log ? LOGS : 0));

	if (limit < 0 || config->jobs == 1 || config->jobs <= limit - needed)
		return;
	int jobs = limit > needed ? (int)limit - needed : 1;

	cli_warn(cli,
	    "warning: -j %d is lowered to %d, to fit the limit of %ld open "
	    "files (ulimit -n)",
	    config->jobs, jobs, limit);
	config->jobs = jobs;
}

static void
fit_machine(struct match_config *config, struct cli *cli)
{
	long cores = linux_usable_cores();

	if (cores == 0)
		cores = sysconf(_SC_NPROCESSORS_ONLN);
	fit_open_files(config, cli);
	if (cores > 0 && config->jobs > cores)
		cli_warn(cli, "warning: %d jobs share %ld core%s%s",
		    config->jobs, cores, cores == 1 ? "" : "s",
		    config->roster.programs > 0 && config->piped.timeout > 0 ?
			", so a sound bot may run out of time" :
			", which gains nothing");
}

static void
warn_of_idle_options(const struct match_config *config, struct cli *cli)
{
	if (config->piped.log != NULL && config->roster.programs == 0)
		cli_warn(cli,
		    "warning: --log has nothing to save, since no bot is a "
		    "program; cardbot runs a built-in bot as one");
	if (config->comments && config->print_mode == PRINT_RESULTS)
		cli_warn(cli,
		    "warning: --comments go in records, and --results prints "
		    "none");
}

void
options_read(
    struct referee_options *options, struct cli *cli, int argc, char *argv[])
{
	struct match_config *config = &options->config;

	*options = (struct referee_options){.words = argv};
	*config = (struct match_config){.setup = &cli->setup,
	    .from = 1,
	    .piped = {TIMEOUT_DEFAULT_MS, STARTUP_DEFAULT_MS, NULL},
	    .jobs = 1,
	    .program_name = argv[0]};
	read_words(options, cli, argc);
	if (config->entrants_path != NULL)
		read_entrants(options, cli);
	else
		read_operands(options, cli);
	if (options->gauntlet != NULL)
		choose_gauntlet(options, cli);
	/* Two players have only one order round the table. */
	if (config->seats == 2 && config->seating == SEATING_MIXED)
		config->seating = SEATING_ROTATE;
	choose_deals(options, cli);
	check_builtins(config, cli);
	/* People share one terminal, so only one table plays. */
	if (config->roster.people > 0)
		config->jobs = 1;
	if (config->roster.stdio)
		adjust_for_stdio(options, cli);
	warn_of_idle_options(config, cli);
	fit_machine(config, cli);
}

void
options_close(struct referee_options *options, struct cli *cli)
{
	if (options->config.deals != NULL)
		cli_close_input(cli, options->config.deals);
	roster_close(&options->config.roster);
}

void
options_write_resume(const struct referee_options *options,
    const struct cli *cli, uint64_t skip, struct output *out)
{
	const struct match_config *config = &options->config;
	char **word = options->words;

	/* getopt has moved the options ahead of the operands. */
	for (; word < cli->operands && strcmp(*word, "--") != 0; word++)
		if (*word != options->skip_words[0] &&
		    *word != options->skip_words[1])
			shell_write_word(out, span_of(*word));
	if (!config->seed_given && config->deals == NULL)
		output_printf(out, " -s %" PRIu64, config->seed);
	/* A file that this run has not touched may hold another's games. */
	if (skip > 0 || config->output_path == NULL)
		output_printf(out, " --skip %" PRIu64, skip);
	for (; *word != NULL; word++)
		shell_write_word(out, span_of(*word));
}
