/* deckhand: a table on the screen, for people to play at. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/files.h"
#include "deckhand/screens.h"
#include "deckhand/terminal.h"
#include "process/shell.h"
#include "process/signals.h"

static const struct program program = {
    .usage = "[-g GAME | --rules SET] [-p PLAYERS] [-s SEED] [--level LEVEL]\n"
	     "    [--people N] [--bot COMMAND] [OPTION...]\n"
	     "--continue\n"
	     "--watch FILE",
    .summary = "Play cards at a table on the screen.  With no game, it opens a "
	       "menu.",
    .example = "  deckhand -g eights -p 3 --level easy\n",
};

struct screen_options {
	struct party_options party;
	bool ascii;
	const char *watch; /* This is a path, or NULL. */
};

static void
read_options(
    struct screen_options *options, struct cli *cli, int argc, char *argv[])
{
	struct party_options *party = &options->party;
	const struct cli_row rows[] = {
	    {0, "ascii", NULL, "draw with ASCII alone",
		.flag = &options->ascii},
	    {0, "watch", "FILE", "step through a record",
		.text = &options->watch},
	    {0},
	};
	struct why why;

	party_options_read(party, cli, &program, rows, argc, argv);
	if (cli->operand_count > 0)
		cli_fail_usage(cli,
		    "'%s' is not an option: -g names a game, and --watch a "
		    "record",
		    quote(span_of(cli->operands[0])).text);
	if (options->watch != NULL && (party->stated || party->resume))
		cli_fail_usage(
		    cli, "--watch takes the players from its record");
	if (options->watch != NULL)
		return;
	party_options_plan(party, cli);
	if (party->named && !plan_check(&party->plan, &why))
		cli_fail(cli, "%s", why.text);
}

static void
check_terminal(struct cli *cli)
{
	if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
		cli_fail(cli,
		    "the table needs a terminal, and standard %s is not one",
		    isatty(STDIN_FILENO) ? "output" : "input");
}

static void
take_terminal(struct cli *cli, const struct screen_options *options)
{
	struct why why;

	if (!terminal_open(options->ascii, &why))
		cli_fail(cli, "%s", why.text);
}

static void
watch(struct cli *cli, const struct screen_options *options)
{
	struct history history = {.setup = &cli->setup};
	struct output text;
	struct input in;
	struct span line;
	struct why why;

	output_open(&text, OUTPUT_MEMORY);
	cli_open_input(cli, &in, options->watch);
	while (input_line(&in, &line)) {
		output_span(&text, line);
		output_char(&text, '\n');
	}
	cli_close_input(cli, &in);
	history.text = output_held(&text);
	bool read = history_load(&history, 0, &why);

	/* The record may have come through a pipe, but the keys cannot. */
	if (read && !isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
		read = freopen("/dev/tty", "r", stdin) != NULL ||
		    why_bad(&why, "the table needs a terminal");
	if (read) {
		check_terminal(cli);
		take_terminal(cli, options);
		read = watch_run(&history, (int)options->party.pace, &why);
		terminal_close();
	}
	if (!read && history.line > 0)
		cli_fail_at(cli, &in, history.line, &why);
	if (!read)
		cli_fail(cli, "%s: %s", quote(span_of(in.name)).text, why.text);
	history_close(&history);
	output_close(&text);
}

/* The seed of the options deals one game, and later games have fresh ones. */
static bool
start_game(struct party *party, struct party_options *options, struct why *why)
{
	struct lineup lineup;
	struct play play;

	plan_deal(&options->plan, &play);
	lineup_fill(&lineup, &options->plan.company);
	if (!party_start(party, &play, &lineup, why))
		return false;
	options->plan.seed = cli_fresh_seed();
	options->stated = false;
	return true;
}

/* Starts another game like the one that has ended. */
static bool
start_again(struct party *party, struct why *why)
{
	struct lineup lineup = party->lineup;
	struct play play = party->table.play;

	party_close(party);
	party_open(party);
	plan_deal_again(&play, cli_fresh_seed());
	return party_start(party, &play, &lineup, why);
}

/*
 * Looking at a finished game leaves its file alone and runs no command, so
 * built-in bots take the programs' seats.
 */
static bool
look_at_game(struct party *party, struct why *why)
{
	struct listener *saver = &party->autosave.listener;

	for (int seat = 0; seat < party->lineup.seats; seat++)
		if (lineup_is_program(&party->lineup, seat))
			snprintf(party->lineup.commands[seat], COMMAND_MAX,
			    "@%s", levels[LEVEL_USUAL]);
	autosave_restart(&party->autosave);
	SLIST_REMOVE(&party->table.listeners, saver, listener, link);
	bool resumed = party_resume(party, why);

	table_listen(&party->table, saver);
	return resumed;
}

/* A saved game may be a stranger's, so its commands are not run unasked. */
static bool
continue_game(struct party *party, const char *path, struct why *why)
{
	struct output question;

	if (!party_read(party, path, why))
		return false;
	if (party->table.play.finished)
		return look_at_game(party, why);
	output_open(&question, OUTPUT_MEMORY);
	bool allowed = !lineup_write_programs(&question, &party->lineup) ||
	    page_allow_commands(output_held(&question));

	output_close(&question);
	return allowed ? party_resume(party, why) :
			 why_bad(why, "the saved game's command was not run");
}

/* Says where the game is, and returns false if it is not saved. */
static bool
write_farewell(struct output *out, struct autosave *autosave)
{
	output_clear(out);
	if (autosave_failed(autosave) && !autosave_write(autosave)) {
		output_printf(
		    out, "the game is not saved: %s", autosave->failure.text);
		return false;
	}
	if (autosave->save.path[0] == '\0')
		return true;
	output_text(out, "The game is saved in");
	shell_write_word(out, span_of(autosave->save.path));
	if (!autosave->table->play.finished)
		output_printf(
		    out, "\nTo go on with it: %s --continue", getprogname());
	output_char(out, '\n');
	return true;
}

/*
 * Finds the game for --continue.  If the last one played is damaged, an older
 * one may not be wanted, so the menu opens and says so.
 */
static bool
find_last_game(struct cli *cli, char *path, struct why *why)
{
	struct saved_games saved;

	saved_games_find(&saved);
	if (saved.count == 0) {
		saved_games_explain(&saved, why);
		cli_fail(cli, "%s", why->text);
	}
	strlcpy(path, saved.list[0].path, PATH_MAX);
	return saved.damage.text[0] == '\0';
}

/*
 * A game that cannot start is told of in the menu, if it was asked for there.
 */
static int
play_games(struct cli *cli, struct screen_options *screen)
{
	static struct party current;
	struct party_options *options = &screen->party;
	struct party *party = &current;
	enum menu_choice choice = options->resume ? MENU_CONTINUE : MENU_NEW;
	enum exit_reason reason = EXIT_MENU;
	struct output farewell;
	char path[PATH_MAX] = "";
	struct why why = {0};
	bool saved = true;

	check_terminal(cli);
	bool from_menu = options->resume ? !find_last_game(cli, path, &why) :
					   !options->named;

	output_open(&farewell, OUTPUT_MEMORY);
	take_terminal(cli, screen);
	for (; reason != EXIT_QUIT; from_menu = true) {
		if (from_menu &&
		    (choice = menu_run(options, choice, path, why.text)) ==
			MENU_QUIT)
			break;
		if (choice == MENU_NEW && !plan_check(&options->plan, &why))
			continue;
		party_open(party);
		bool started = choice == MENU_NEW ?
		    start_game(party, options, &why) :
		    continue_game(party, path, &why);

		while (started) {
			why.text[0] = '\0';
			reason = loop_play(party, (int)options->pace, &why);
			if (reason == EXIT_BROKEN)
				break;
			saved = write_farewell(&farewell, &party->autosave);
			if (!saved)
				why_set(&why, NULL,
				    "that game is not saved: %s",
				    party->autosave.failure.text);
			if (reason != EXIT_AGAIN)
				break;
			started = start_again(party, &why);
		}
		party_close(party);
		if (!started && !from_menu && !signals_stop()) {
			terminal_close();
			cli_fail(cli, "%s", why.text);
		}
	}
	terminal_close();
	if (saved)
		output_span(&cli->out, output_held(&farewell));
	else
		cli_warn(cli, "%.*s", (int)span_size(output_held(&farewell)),
		    farewell.start);
	output_close(&farewell);
	return saved ? STATUS_YES : STATUS_TROUBLE;
}

int
main(int argc, char *argv[])
{
	struct cli cli;
	struct screen_options options = {0};
	int status = STATUS_YES;

	read_options(&options, &cli, argc, argv);
	/* A limit on the size of files is then a save that fails. */
	signal(SIGXFSZ, SIG_IGN);
	if (options.watch != NULL)
		watch(&cli, &options);
	else
		status = play_games(&cli, &options);
	if (signals_stop()) {
		output_flush(&cli.out);
		signal(signals_stop(), SIG_DFL);
		raise(signals_stop());
	}
	cli_exit(&cli, status);
}
