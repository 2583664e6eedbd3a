/* cardroom: a table for browsers, so that each person plays on a phone. */
#include <qrencode.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cardroom/address.h"
#include "cardroom/server.h"
#include "cli/party_options.h"
#include "process/signals.h"
#include "table/saved.h"

enum { OFFER_USUAL_MS = 5000, OFFER_MAX_SECONDS = 600 };

static const struct program program = {
    .usage = "[--lan] [-g GAME] [-p N] [--people N] [OPTION...]\n"
	     "[--lan] --continue",
    .summary = "Serve a table to browsers, with a link for each person.",
    .example = "  cardroom --lan -p 5 --people 3 --rules liverpool\n",
};

struct room_options {
	struct party_options party;
	bool lan, no_hints, timed;
	const char *listen, *url;
	int64_t offer_time;
};

static bool
is_url(const char *text)
{
	for (const char *at = text; *at != '\0'; at++)
		if (*at <= ' ' || *at > '~' || *at == '?' || *at == '#')
			return false;
	return strlen(text) < URL_MAX &&
	    (strncmp(text, "http://", strlen("http://")) == 0 ||
		strncmp(text, "https://", strlen("https://")) == 0);
}

static void
read_options(
    struct room_options *options, struct cli *cli, int argc, char *argv[])
{
	const struct cli_row rows[] = {
	    {0, "lan", NULL, "let in the phones on this machine's network",
		.flag = &options->lan},
	    {0, "listen", "HOST:PORT", "listen there; port 0 is any free one",
		.text = &options->listen},
	    {0, "url", "URL", "start the links so, behind a proxy",
		.text = &options->url},
	    {0, "offer-time", "SECONDS", "how long a buy is on offer (5)",
		.milliseconds = &options->offer_time, OFFER_MAX_SECONDS,
		.flag = &options->timed},
	    {0, "no-hints", NULL, "give nobody hints",
		.flag = &options->no_hints},
	    {0},
	};

	*options = (struct room_options){.offer_time = OFFER_USUAL_MS};
	party_options_read(&options->party, cli, &program, rows, argc, argv);
	if (cli->operand_count > 0)
		cli_fail_usage(cli, "'%s' is not an option",
		    quote(span_of(cli->operands[0])).text);
	if (options->lan && options->listen != NULL)
		cli_fail_usage(cli, "give --lan or --listen, not both");
	if (options->url != NULL && !is_url(options->url))
		cli_fail(cli,
		    "--url takes an address such as https://example.org/cards, "
		    "not '%s'",
		    quote(span_of(options->url)).text);
}

static void
check_plan(struct cli *cli, struct party_options *options)
{
	const struct plan *plan = &options->plan;
	struct why why;

	party_options_plan(options, cli);
	if (!game_check_table(plan->game, &plan->rules, plan->company.seats,
		plan->round, &why))
		cli_fail(cli, "%s", why.text);
}

/* A saved game may be a stranger's, so its commands are not run unasked. */
static bool
allow_commands(const struct lineup *lineup)
{
	struct output question;
	char answer[8];

	output_open(&question, STDERR_FILENO);
	bool any = lineup_write_programs(&question, lineup);

	if (any)
		output_text(&question, "\nRun it? [y/N] ");
	output_flush(&question);
	output_close(&question);
	return !any ||
	    (fgets(answer, sizeof(answer), stdin) != NULL &&
		span_among(span_trim(span_of(answer)), "y|yes|"));
}

static void
read_last_game(struct cli *cli, struct room *room)
{
	static struct saved_games saved;
	struct why why;

	saved_games_find(&saved);
	if (saved.count == 0) {
		saved_games_explain(&saved, &why);
		cli_fail(cli, "%s", why.text);
	}
	if (saved.damage.text[0] != '\0')
		cli_warn(cli, "warning: %s; this is an older game: %s",
		    saved.damage.text, saved.list[0].summary);
	else if (saved.busy)
		cli_warn(cli,
		    "warning: a saved game is open in another window; this is "
		    "another: %s",
		    saved.list[0].summary);
	if (!room_read(room, saved.list[0].path, &why))
		cli_fail(cli, "%s", why.text);
	if (!allow_commands(&room->party.lineup))
		cli_fail(cli, "the saved game's command was not run");
}

/* A game that is continued keeps its port, so that its links still work. */
static int
start_listening(struct cli *cli, const struct room_options *options,
    struct ledger *ledger, union address *address)
{
	const char *text =
	    options->listen != NULL ? options->listen : "127.0.0.1:0";
	struct why why;
	int listener;

	if (options->lan ? !address_of_lan(address, &why) :
			   !address_read(text, address, &why))
		cli_fail(cli, "%s: %s", options->lan ? "--lan" : "--listen",
		    why.text);
	bool any_port = address_port(address) == 0;

	if (any_port)
		address_set_port(address, ledger->port);
	while ((listener = address_listen(address, &why)) < 0) {
		if (!any_port || address_port(address) == 0)
			cli_fail(cli, "%s", why.text);
		cli_warn(
		    cli, "warning: %s, so the links have changed", why.text);
		address_set_port(address, 0);
	}
	if (ledger->public && address_is_loopback(address))
		cli_warn(cli,
		    "warning: the phones that were in this game can reach it "
		    "only if you give --lan or --listen again");
	ledger->public |= !address_is_loopback(address);
	ledger->port = address_port(address);
	return listener;
}

static void
write_link(struct output *out, const struct ledger *ledger,
    const union address *address, const struct secret *secret)
{
	struct span url = span_of(ledger->url);

	while (!span_empty(url) && url.end[-1] == '/')
		url.end--;
	if (span_empty(url))
		address_write_url(out, address);
	output_span(out, url);
	output_printf(out, "/%s", secret->text);
}

static bool
is_dark(const QRcode *code, int x, int y)
{
	return x >= 0 && y >= 0 && x < code->width && y < code->width &&
	    code->data[y * code->width + x] & 1;
}

/* Each character is two squares high, in black on white whatever the theme. */
static void
write_qr_code(struct output *out, struct span text)
{
	enum { MARGIN = 4 };
	static const char *const blocks[] = {" ", "▀", "▄", "█"};
	QRcode *code = QRcode_encodeData((int)span_size(text),
	    (const unsigned char *)text.at, 0, QR_ECLEVEL_L);

	if (code == NULL)
		return;
	for (int y = -MARGIN; y < code->width + MARGIN; y += 2) {
		output_text(out, "\033[30;107m");
		for (int x = -MARGIN; x < code->width + MARGIN; x++)
			output_text(out,
			    blocks[is_dark(code, x, y) +
				2 * is_dark(code, x, y + 1)]);
		output_text(out, "\033[m\n");
	}
	QRcode_free(code);
}

/* The code comes last, so that a long list of seats cannot scroll it away. */
static void
print_links(
    struct cli *cli, const struct room *room, const union address *address)
{
	const struct ledger *ledger = &room->ledger;
	struct output table;

	output_open(&table, OUTPUT_MEMORY);
	write_link(&table, ledger, address, &ledger->table);
	output_text(&cli->out, "table ");
	output_span(&cli->out, output_held(&table));
	for (int seat = 0; seat < SEATS_MAX; seat++) {
		if (!room_is_person(room, seat))
			continue;
		output_printf(&cli->out, "\nseat %d ", seat + 1);
		write_link(
		    &cli->out, ledger, address, &ledger->seats[seat].secret);
	}
	output_char(&cli->out, '\n');
	if (isatty(STDOUT_FILENO)) {
		write_qr_code(&cli->out, output_held(&table));
		output_text(&cli->out,
		    address_is_loopback(address) && ledger->url[0] == '\0' ?
			"Only this machine can open these links. For phones, "
			"give --lan.\n" :
			"Scan the code to take a seat. Ctrl-C stops the "
			"table.\n");
	}
	output_close(&table);
	output_flush(&cli->out);
	cli_check_output(cli);
}

int
main(int argc, char *argv[])
{
	static struct room room;
	struct room_options options;
	union address address;
	struct cli cli;
	struct why why;

	read_options(&options, &cli, argc, argv);
	if (!room_open(&room, &why))
		cli_fail(&cli, "%s", why.text);
	/* A saved ledger replaces these, unless the options state them. */
	room.ledger.pace = (int)options.party.pace;
	room.ledger.offer_time = (int)options.offer_time;
	if (options.party.resume)
		read_last_game(&cli, &room);
	else
		check_plan(&cli, &options.party);
	int listener = start_listening(&cli, &options, &room.ledger, &address);

	if (options.party.paced)
		room.ledger.pace = (int)options.party.pace;
	if (options.timed)
		room.ledger.offer_time = (int)options.offer_time;
	room.ledger.no_hints |= options.no_hints;
	if (options.url != NULL)
		strlcpy(room.ledger.url, options.url, URL_MAX);
	signals_catch();
	/* A limit on the size of files is then a save that fails. */
	signal(SIGXFSZ, SIG_IGN);
	if (options.party.resume ?
		!room_resume(&room, &why) :
		!room_start(&room, &options.party.plan, &why))
		cli_fail(&cli, "%s", why.text);
	if (!room_save(&room))
		cli_fail(
		    &cli, "the game cannot be saved: %s", room.unsaved.text);
	print_links(&cli, &room, &address);
	server_run(&cli, &room, listener);

	bool saved = room_save(&room);

	if (!saved)
		cli_warn(&cli, "the game is not saved: %s", room.unsaved.text);
	else if (isatty(STDERR_FILENO) && !room_play(&room)->finished)
		cli_warn(&cli, "to go on with the game: %s --continue%s",
		    getprogname(), options.lan ? " --lan" : "");
	room_close(&room);
	cli_exit(&cli, saved ? STATUS_YES : STATUS_TROUBLE);
}
