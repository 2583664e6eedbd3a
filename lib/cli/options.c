/* Options and --help. */
#include "cli/cli.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/files.h"
#include "text/array.h"

static struct label game_help;

static void
write_row(struct output *out, const struct cli_row *row)
{
	enum { WIDTH = 19 };

	if (row->letter != 0 && row->letter < CLI_LONG_ONLY)
		output_printf(out, "  -%c, ", row->letter);
	else
		output_text(out, "      ");
	output_printf(out, "--%s %-*s %s\n", row->name,
	    WIDTH - (int)strlen(row->name) - 2, row->value ? row->value : "",
	    row->help);
}

static void
describe_games(void)
{
	char *text = game_help.text;

	for (int i = 1; games[i] != NULL; i++) {
		strlcat(text, games[i]->name, sizeof(game_help.text));
		strlcat(text, ", ", sizeof(game_help.text));
	}
	snprintf(strchr(text, '\0'), sizeof(game_help.text) - strlen(text),
	    "or %s (the default)", games[0]->name);
}

static noreturn void
list_rules(struct cli *cli)
{
	const struct game *game = cli->setup.game;

	for (int i = 0; games[i] != NULL; i++) {
		if (game == NULL && i > 0)
			output_char(&cli->out, '\n');
		if (game == NULL || game == games[i])
			rules_write_help(&cli->out, games[i]);
	}
	cli_exit(cli, STATUS_YES);
}

static noreturn void
print_help(struct cli *cli, const char *value, void *context)
{
	const struct program *program = cli->program;
	struct span forms = span_of(program->usage), form;

	(void)value, (void)context;
	for (const char *lead = "usage:"; !span_empty(forms); lead = "") {
		span_cut(&forms, '\n', &form);
		/* A line that starts with a space continues the last. */
		output_printf(&cli->out, "%6s %s %.*s\n", lead,
		    *form.at == ' ' ? "" : getprogname(), (int)span_size(form),
		    form.at);
	}
	output_printf(&cli->out, "\n%s\n\n", program->summary);
	describe_games();
	for (const struct cli_row *row = cli->rows; row->name != NULL; row++)
		write_row(&cli->out, row);
	output_printf(&cli->out, "\nExample:\n%s\nMore: man %s\n",
	    program->example, getprogname());
	cli_exit(cli, STATUS_YES);
}

static noreturn void
print_version(struct cli *cli, const char *value, void *context)
{
	(void)value, (void)context;
	output_printf(&cli->out, "%s (deckhand) %s\n", getprogname(), VERSION);
	cli_exit(cli, STATUS_YES);
}

static void
read_game(struct cli *cli, const char *name, void *context)
{
	struct setup *setup = context;
	const struct rule_set *set;
	struct why why;

	if (rule_set_find(name, &set) != NULL)
		cli_fail(cli, "%s is a set of rules: give --rules %s",
		    set->name, set->name);
	if (!game_find(span_of(name), &setup->game, &why))
		cli_fail(cli, "%s", why.text);
}

static void
read_rule(struct cli *cli, const char *value, void *settings)
{
	struct span rule = span_of(value);
	struct why why;

	if (!settings_read(settings, NULL, rule, true, &why) ||
	    !settings_read(&cli->single_rules, NULL, rule, true, &why))
		cli_fail(cli, "%s", why.text);
}

/* The later value holds, but nobody gives a --rule in order to lose it. */
static void
warn_of_replaced_rule(struct cli *cli)
{
	const struct setting *lost =
	    settings_replaced(&cli->setup.settings, &cli->single_rules);

	if (lost != NULL)
		cli_warn(cli,
		    "a later --rules replaces your value of %s: to keep it, "
		    "put --rule last",
		    slot_name(lost->slot).text);
}

/* Reads NAME=VALUE lines.  Each may start with `rule`, as in a record. */
static void
read_rule_file(struct cli *cli, const char *path)
{
	struct input in;
	struct span line;
	struct why why;

	arrput(cli->rule_files, path);
	cli_open_input(cli, &in, path);
	while (input_line(&in, &line)) {
		struct span rule = span_trim(span_uncomment(line)), rest = rule;

		if (span_is(span_word(&rest), "rule"))
			rule = rest;
		if (!span_empty(rule) &&
		    !settings_read(
			&cli->setup.settings, NULL, rule, true, &why))
			cli_fail_at(cli, &in, in.line, &why);
	}
	cli_close_input(cli, &in);
}

/* A file wins over a named set.  A set chooses its game, unless -g does. */
static void
read_rules(struct cli *cli, const char *name, void *settings)
{
	const struct rule_set *set;
	const struct game *game = rule_set_find(name, &set);
	struct why why;

	if (strcmp(name, "help") == 0) {
		cli->list_rules = true;
		return;
	}
	cli->whole_rules = true;
	if (game == NULL && access(name, F_OK) != 0 &&
	    strchr(name, '=') != NULL)
		cli_fail(cli,
		    "there is no file '%s': for one rule, give --rule",
		    quote(span_of(name)).text);
	if (game == NULL && access(name, F_OK) != 0 && strcmp(name, "-") != 0)
		cli_fail(cli,
		    "%s: %s, and no set of rules has that name: --rules help "
		    "lists them",
		    quote(span_of(name)).text, strerror(errno));
	if (game == NULL || cli_names_file(name)) {
		read_rule_file(cli, name);
		return;
	}
	for (int i = 0; set->settings[i] != NULL; i++)
		if (!settings_read(
			settings, game, span_of(set->settings[i]), true, &why))
			cli_fail(cli, "%s", why.text);
	cli->implied_game = game;
}

/*
 * Returns the word that getopt_long() reads next.  Afterwards `optind` cannot
 * tell, because it passes a word of several letters only at the last of them.
 */
static const char *
next_option_word(const struct cli *cli)
{
	for (int i = optind; i < cli->argc; i++)
		if (cli->argv[i][0] == '-' && cli->argv[i][1] != '\0')
			return cli->argv[i];
	return "";
}

/*
 * getopt_long() would read -rules as -r ules.  It reads -help as -h, rightly.
 */
static void
refuse_single_dash(struct cli *cli, const char *word)
{
	struct span name = {word + 1, word + strcspn(word, "=")};

	for (const struct option *known = cli->longs; known->name; known++)
		if (strcmp(known->name, "help") != 0 &&
		    span_equal(name, span_of(known->name)))
			cli_fail_usage(cli, "-%s needs two dashes: --%s",
			    known->name, known->name);
}

static noreturn void
refuse_option(struct cli *cli, int key, const char *word)
{
	bool is_long = word[1] == '-';
	const char letter[] = {'-', (char)optopt, '\0'};

	if (key == ':')
		cli_fail_usage(cli, "%s needs a value",
		    quote(span_of(is_long ? word : letter)).text);
	if (is_long && optopt != 0 && strchr(word, '='))
		cli_fail_usage(cli, "%s: this option takes no value",
		    quote(span_of(word)).text);
	if (!is_long && word[2] != '\0' && optopt > ' ' && optopt <= '~')
		cli_fail_usage(cli, "unknown or ambiguous option %s in %s",
		    letter, quote(span_of(word)).text);
	cli_fail_usage(
	    cli, "unknown or ambiguous option %s", quote(span_of(word)).text);
}

uint64_t
cli_read_number(struct cli *cli, const char *name, const char *value,
    uint64_t least, uint64_t most)
{
	uint64_t number;

	if (!span_number(span_of(value), most, &number) || number < least)
		cli_fail(cli,
		    "--%s takes a whole number from %" PRIu64 " to %" PRIu64
		    ", not '%s'",
		    name, least, most, quote(span_of(value)).text);
	return number;
}

static int64_t
read_milliseconds(struct cli *cli, const struct cli_row *row)
{
	char *end;
	double seconds = strtod(optarg, &end);

	if (optarg[strspn(optarg, "0123456789.")] != '\0' || end == optarg ||
	    *end != '\0' || seconds > (double)row->most_seconds)
		cli_fail(cli,
		    "--%s takes seconds from 0 to %d, such as 2 or 0.5, not "
		    "'%s'",
		    row->name, (int)row->most_seconds,
		    quote(span_of(optarg)).text);
	int64_t milliseconds = (int64_t)(seconds * 1000 + 0.5);

	return milliseconds == 0 && seconds > 0 ? 1 : milliseconds;
}

static int
read_choice(struct cli *cli, const struct cli_row *row)
{
	struct label list = {""};

	for (int i = 0; row->words[i] != NULL; i++) {
		if (span_is(span_of(optarg), row->words[i]))
			return i;
		if (i > 0)
			strlcat(list.text, row->words[i + 1] ? ", " : " or ",
			    sizeof(list.text));
		strlcat(list.text, row->words[i], sizeof(list.text));
	}
	cli_fail(cli, "--%s takes %s, not '%s'", row->name, list.text,
	    quote(span_of(optarg)).text);
}

static bool
store_value(struct cli *cli, const struct cli_row *row)
{
	if (row->flag != NULL)
		*row->flag = true;
	if (row->number != NULL)
		*row->number = (int)cli_read_number(cli, row->name, optarg,
		    (uint64_t)row->least, (uint64_t)row->most);
	else if (row->wide != NULL)
		*row->wide = cli_read_number(
		    cli, row->name, optarg, row->wide_least, row->wide_most);
	else if (row->milliseconds != NULL)
		*row->milliseconds = read_milliseconds(cli, row);
	else if (row->choice != NULL)
		*row->choice = read_choice(cli, row);
	else if (row->text != NULL)
		*row->text = optarg;
	else if (row->read != NULL)
		row->read(cli, optarg, row->context);
	else
		return row->flag != NULL;
	return true;
}

/* Returns the row of the next option, or NULL after the last. */
static const struct cli_row *
next_row(struct cli *cli)
{
	const char *word = next_option_word(cli);
	int key =
	    getopt_long(cli->argc, cli->argv, cli->shorts, cli->longs, NULL);
	int i = 0;

	if (key == -1)
		return NULL;
	refuse_single_dash(cli, word);
	if (key == ':' || key == '?')
		refuse_option(cli, key, word);
	while (cli->longs[i].val != key)
		i++;
	return &cli->rows[i];
}

/* getopt_long() knows an option with no letter by a key above all letters. */
static int
add_rows(struct cli *cli, const struct cli_row *row, int count)
{
	char *letters = strchr(cli->shorts, '\0');

	for (; row->name != NULL && count < CLI_OPTIONS_MAX; row++, count++) {
		cli->rows[count] = *row;
		cli->longs[count] = (struct option){row->name,
		    row->value ? required_argument : no_argument, NULL,
		    row->letter ? row->letter : 2 * CLI_LONG_ONLY + count};
		if (row->letter == 0 || row->letter >= CLI_LONG_ONLY)
			continue;
		*letters++ = (char)row->letter;
		if (row->value != NULL)
			*letters++ = ':';
	}
	return count;
}

static void
open_rows(struct cli *cli, const struct program *program,
    const struct cli_row *rows, int argc, char *argv[])
{
	struct setup *setup = &cli->setup;
	const struct cli_row shared[] = {
	    {'g', "game", "GAME", game_help.text, .read = read_game, setup},
	    {'r', "round", "N", "the round, and so its contract",
		.number = &setup->round, 1, INT_MAX},
	    {0, "rule", "NAME=VALUE", "a house rule; may be repeated",
		.read = read_rule, &setup->settings},
	    {0, "rules", "NAME|FILE", "a set of house rules; help lists them",
		.read = read_rules, &setup->settings},
	    {'h', "help", NULL, "print this help", .read = print_help},
	    {0, "version", NULL, "print the version", .read = print_version},
	    {0},
	};

	*cli = (struct cli){
	    .program = program, .argc = argc, .argv = argv, .shorts = ":"};
	output_open(&cli->out, STDOUT_FILENO);
	add_rows(cli, shared, add_rows(cli, rows, 0));
	opterr = 0;
}

void
cli_start(struct cli *cli, const struct program *program,
    const struct cli_row *rows, int argc, char *argv[])
{
	open_rows(cli, program, rows, argc, argv);
	cli_next_option(cli);
}

void
cli_open(struct cli *cli, const struct program *program, int argc, char *argv[])
{
	struct cli_row rows[CLI_OPTIONS_MAX + 1] = {{0}};
	const struct cli_option *old = program->options;

	for (int i = 0; old[i].key != 0; i++)
		rows[i] = (struct cli_row){old[i].key, old[i].name,
		    old[i].value, old[i].help, .flag = NULL};
	open_rows(cli, program, rows, argc, argv);
}

int
cli_next_option(struct cli *cli)
{
	for (const struct cli_row *row; (row = next_row(cli)) != NULL;)
		if (!store_value(cli, row))
			return row->letter;
	if (cli->setup.game == NULL)
		cli->setup.game = cli->implied_game;
	if (cli->list_rules)
		list_rules(cli);
	warn_of_replaced_rule(cli);
	cli->operands = cli->argv + optind;
	cli->operand_count = cli->argc - optind;
	return 0;
}

uint64_t
cli_number(struct cli *cli, const char *option, uint64_t least, uint64_t most)
{
	return cli_read_number(cli, option + 2, optarg, least, most);
}

uint64_t
cli_fresh_seed(void)
{
	uint64_t seed;

	arc4random_buf(&seed, sizeof(seed));
	return seed;
}

const struct game *
cli_game(struct cli *cli, struct rules *rules)
{
	const struct game *game = setup_game(&cli->setup);
	struct why why;

	if (!settings_apply(&cli->setup.settings, game, rules, &why) ||
	    (cli->setup.round != 0 &&
		!game_check_round(game, rules, cli->setup.round, &why)))
		cli_fail(cli, "%s", why.text);
	return game;
}
