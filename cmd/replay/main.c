#include "cli/files.h"
#include "replay/format.h"

static const struct program program = {
    .usage = "[-f text|json|html] [--seat N] [FILE...]",
    .summary = "Show records move by move.",
    .example = "  referee @greedy @search | replay -f html >game.html\n",
};

struct viewer {
	const struct format *format;
	bool refused;
	struct replay replay;
	int seat; /* This is EVERYTHING without --seat. */
	struct playback playback;
	struct output scratch;
};

static void
show(
    struct cli *cli, struct viewer *v, const struct input *in, enum event event)
{
	const struct replay *replay = &v->replay;
	int seats = replay->play.state.seats;
	struct why why;

	if (event == EVENT_REFUSED) {
		v->refused = true;
		cli_warn_at(cli, in, replay->line, "illegal %s: %s",
		    replay->why.code, replay->why.text);
	}
	if (event == EVENT_POSITION && v->seat >= seats) {
		cli_warn_at(cli, in, replay->line,
		    "--seat %d: the table has %d seats", v->seat + 1, seats);
		cli_exit(cli, STATUS_TROUBLE);
	}
	if (!playback_take(&v->playback, replay, event, &why))
		cli_fail_at(cli, in, replay->line, &why);
	while (playback_next(&v->playback)) {
		output_clear(&v->scratch);
		v->format->write(&cli->out, &v->playback, &v->scratch);
		if (v->scratch.error != 0)
			cli_fail(cli, "%s", strerror(v->scratch.error));
	}
	cli_check_output(cli);
}

static void
read_records(struct cli *cli, struct input *in, void *context)
{
	struct viewer *v = context;
	struct replay *replay = &v->replay;
	bool any = false;

	replay_open(replay, in, &cli->setup, REPLAY_COMMENTS);
	for (enum event event; (event = replay_next(replay)) != EVENT_END;) {
		if (event == EVENT_BAD)
			cli_fail_at(cli, in, replay->line, &replay->why);
		show(cli, v, in, event);
		any |= event == EVENT_POSITION;
	}
	if (!any && in->line > 0)
		cli_warn(cli,
		    "warning: %s has no game to show: result lines alone are "
		    "for standings(1)",
		    quote(span_of(in->name)).text);
	show(cli, v, in, EVENT_END);
}

int
main(int argc, char *argv[])
{
	static struct viewer v;
	static const struct format *const formats[] = {
	    &format_text, &format_json, &format_html};
	int format = 0, seat = 0;
	const struct cli_row rows[] = {
	    {'f', "format", "FORMAT", "text (the default), json or html",
		.choice = &format, CLI_WORDS("text", "json", "html")},
	    {0, "seat", "N", "show only what that seat could see",
		.number = &seat, 1, SEATS_MAX},
	    {0},
	};
	struct cli cli;

	cli_start(&cli, &program, rows, argc, argv);
	v.format = formats[format];
	v.seat = seat > 0 ? seat - 1 : EVERYTHING;
	playback_open(&v.playback, v.seat);
	output_open(&v.scratch, OUTPUT_MEMORY);
	cli_read_files(&cli, read_records, &v);
	if (v.format->finish != NULL)
		v.format->finish(&cli.out, &v.playback);
	output_close(&v.scratch);
	playback_close(&v.playback);
	cli_exit(&cli, v.refused ? STATUS_NO : STATUS_YES);
}
