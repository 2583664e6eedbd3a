#include "cli/query.h"

#include <stdio.h>

static void
add_choice(struct query *query, struct cli_option **next,
    const struct game *game, const struct query_option *option)
{
	struct query_choice *choice = &query->choices[query->choice_count];

	choice->query = query;
	choice->game = game;
	choice->option = option;
	snprintf(choice->help.text, sizeof(choice->help.text), "%s%s%s",
	    game != NULL ? game->name : "", game != NULL ? ": " : "",
	    option->help);
	*(*next)++ =
	    (struct cli_option){query->first_key + query->choice_count++,
		option->name, option->value, choice->help.text};
}

/* The default game's options come last. */
void
query_open(struct query *query, const struct cli_option *own, int first_key,
    const char *help)
{
	struct cli_option *next = query->options;
	int count = 0;

	query->first_key = first_key;
	while (own->key != 0)
		*next++ = *own++;
	query->hand_option = (struct query_option){"hand", "CARDS", help};
	add_choice(query, &next, NULL, &query->hand_option);
	while (games[count] != NULL)
		count++;
	while (count-- > 0) {
		const struct query_form *form = games[count]->query;

		for (int i = 0; form != NULL && form->options[i].name != NULL;
		     i++)
			add_choice(
			    query, &next, games[count], &form->options[i]);
	}
}

/* A value is one line, whatever it holds. */
static struct span
flatten(char *at, char *end)
{
	for (char *c = at; c < end; c++)
		if (*c == '\n' || *c == '\r')
			*c = ' ';
	return span_uncomment((struct span){at, end});
}

void
query_take_option(struct query *query, struct cli *cli, int key)
{
	struct query_choice *choice = &query->choices[key - query->first_key];
	struct span value = choice->option->value == NULL ?
	    span_of("") :
	    flatten(optarg, strchr(optarg, '\0'));

	query->used = choice->given = true;
	if (choice->game == NULL)
		query->hand = value;
	else if (query->term_count == QUERY_TERMS_MAX)
		cli_fail(
		    cli, "there are more than %d options", QUERY_TERMS_MAX);
	else
		query->terms[query->term_count++] =
		    (struct query_term){choice->option, value};
}

static void
read_choice(struct cli *cli, const char *value, void *context)
{
	struct query_choice *choice = context;

	(void)value;
	query_take_option(
	    choice->query, cli, 1 + (int)(choice - choice->query->choices));
}

const struct cli_row *
query_rows(struct query *query, const struct cli_row *own, const char *help)
{
	struct cli_row *next = query->rows;

	query_open(query, &(struct cli_option){0}, 1, help);
	while (own->name != NULL)
		*next++ = *own++;
	for (int i = 0; i < query->choice_count; i++) {
		struct query_choice *choice = &query->choices[i];

		*next++ = (struct cli_row){0, choice->option->name,
		    choice->option->value, choice->help.text,
		    .read = read_choice, choice};
	}
	return query->rows;
}

/* Lists the options of a game, or of every game: "--pile and --suit". */
static struct label
list_options(const struct query *query, const struct game *game)
{
	struct label list = {""};
	const char *names[CLI_OPTIONS_MAX];
	int count = 0;

	for (int i = 1; i < query->choice_count; i++)
		if (game == NULL || query->choices[i].game == game)
			names[count++] = query->choices[i].option->name;
	for (int i = 0; i < count; i++) {
		strlcat(list.text,
		    i == 0             ? "--" :
			i == count - 1 ? " and --" :
					 ", --",
		    sizeof(list.text));
		strlcat(list.text, names[i], sizeof(list.text));
	}
	return list;
}

/* Without --game, an option chooses the game that it belongs to. */
static void
choose_game(const struct query *query, struct cli *cli)
{
	for (int i = 1; i < query->choice_count; i++) {
		const struct game *game = query->choices[i].game;

		if (!query->choices[i].given)
			continue;
		if (cli->setup.game == NULL && cli->setup.round != 0 &&
		    !game->rounds_differ)
			cli_warn(cli,
			    "note: --%s makes the game %s; for another game, "
			    "pipe in the lines of a position",
			    query->choices[i].option->name, game->title);
		if (cli->setup.game == NULL)
			cli->setup.game = game;
		if (cli->setup.game == game)
			continue;
		if (game->query->subject != NULL)
			cli_fail_usage(cli, "%s has no %s",
			    cli->setup.game->title, game->query->subject);
		cli_fail_usage(cli, "%s are for %s",
		    list_options(query, game).text, game->title);
	}
}

static void
finish(struct query *query, struct cli *cli, struct output *move)
{
	if (!query->choices[0].given)
		cli_fail_usage(
		    cli, "%s need --hand", list_options(query, NULL).text);
	if (span_empty(span_trim(query->hand)))
		cli_fail_usage(cli, "--hand has no cards");
	choose_game(query, cli);
	cli_join_operands(cli, move);
	struct span words = flatten(move->start, move->at);
	struct span first = span_word(&words);
	const struct verb *verb = game_verb(setup_game(&cli->setup), first);

	if (cli->operand_count > 0 && span_empty(first))
		cli_fail_usage(cli, "the move is empty");
	if (verb != NULL && verb->needs_round && cli->setup.round == 0)
		cli_fail_usage(cli, "%s needs --round, which sets the contract",
		    verb->word);
}

void
query_ask(
    struct query *query, struct cli *cli, cli_reader *reader, void *context)
{
	struct output move;
	struct input in;

	output_open(&move, OUTPUT_MEMORY);
	finish(query, cli, &move);
	input_open_bytes(&in, NULL, output_held(&move));
	reader(cli, &in, context);
	cli_close_input(cli, &in);
	output_close(&move);
}

void
query_pose(const struct query *query, struct cli *cli, const struct input *in,
    struct replay *replay)
{
	if (query->used &&
	    !replay_pose(replay, query->hand, query->terms, query->term_count))
		cli_fail_at(cli, in, 0, &replay->why);
}
