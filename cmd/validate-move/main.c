#include "cli/files.h"
#include "cli/query.h"
#include "record/write.h"
#include "validate-move/echo.h"

enum print { VERDICTS, QUIET, LIST, POSITION, RECORD, PRINTS };

static struct query query;

static const struct program program = {
    .usage = "[-q | --list | --position | --record [--comments]]\n"
	     "    [--seat N] [--strict] [FILE...]\n"
	     "[-q] --hand CARDS [--pile CARD] [--suit S]\n"
	     "    [--meld MELD]... [--not-down] [MOVE]",
    .summary = "Check the moves of a record, or one move of one hand.",
    .example = "  validate-move --hand '5c 8s kd' --pile 5h play 5c\n",
};

struct validator {
	enum print print;
	int viewer;
	bool strict, keeps_comments, refused;
	bool separate; /* The last list has no blank line after it yet. */
	bool listed;   /* Nothing has changed since a `go` line. */
	uint64_t games;
	struct output
	    body; /* This holds the record until its heading is known. */
	struct replay replay;
	struct comments comments;
	struct moves moves;
};

static void
write_list(struct output *out, struct validator *v, bool asked)
{
	const struct play *play = &v->replay.play;
	int seat = v->viewer != EVERYTHING ? v->viewer : v->replay.seat;

	if (seat == NOBODY)
		seat = play->state.turn;
	if (v->separate)
		output_char(out, '\n');
	game_moves(play->game, &play->state, seat, &v->moves);
	/* Only the protocol lists the `pass` that turns an offer down. */
	for (int i = seat != play->state.turn && !asked; i < v->moves.count;
	     i++) {
		game_write_move(play->game, out, &v->moves.list[i]);
		output_char(out, '\n');
	}
	if (asked)
		output_char(out, '\n');
	v->separate = !asked;
}

static void
write_game(struct output *out, struct validator *v)
{
	const struct replay *replay = &v->replay;
	const struct play *play = &replay->play;
	bool names = replay->named ||
	    (play->state.seats > 2 &&
		play->state.hands[play->state.seats - 1].hidden == UNCOUNTED);

	record_write_header(out, play, names ? replay->names : NULL, v->viewer);
	if (v->print == POSITION) {
		record_write_round(out, play);
		record_write_position(out, play, v->viewer);
	}
	output_span(out, output_held(&v->body));
	output_clear(&v->body);
}

static void
write_verdict(struct output *out, const struct validator *v)
{
	const struct play *play = &v->replay.play;
	struct move move = view_move(play->made, v->viewer);

	output_text(out, "ok");
	output_field(out, move.seat + 1);
	output_char(out, ' ');
	game_write_move(play->game, out, &move);
	output_char(out, '\n');
}

static void
refuse(struct cli *cli, struct validator *v, const struct input *in,
    const struct why *why)
{
	v->refused = true;
	if (v->print == VERDICTS)
		output_printf(
		    &cli->out, "illegal %s: %s\n", why->code, why->text);
	else if (v->print != QUIET || in == NULL || in->name != NULL)
		cli_warn_at(cli, in, v->replay.line, "illegal %s: %s",
		    why->code, why->text);
}

static void
report(struct cli *cli, struct validator *v, enum event event)
{
	const struct replay *replay = &v->replay;

	if (v->print == RECORD && !v->keeps_comments)
		record_echo(&v->body, replay, event, v->viewer);
	if (v->keeps_comments)
		record_echo_commented(
		    &v->body, replay, event, &v->comments, v->viewer);
	if (v->body.error != 0)
		cli_fail(cli, "%s", strerror(v->body.error));
	if (v->print == VERDICTS &&
	    ((event == EVENT_MOVE && !replay->implied) ||
		event == EVENT_DECLINED))
		write_verdict(&cli->out, v);
	if (v->print == LIST && event == EVENT_GO &&
	    replay->stage >= STAGE_PLAY)
		write_list(&cli->out, v, true);
	if (v->print == LIST && event == EVENT_GAME && !v->listed)
		write_list(&cli->out, v, false);
	if ((v->print == POSITION || v->print == RECORD) && event == EVENT_GAME)
		write_game(&cli->out, v);
	if (event == EVENT_GO || event == EVENT_POSITION || event == EVENT_MOVE)
		v->listed = event == EVENT_GO;
	cli_check_output(cli);
}

/* A comment between games stays where it is, and a seat gets none of those. */
static void
keep_comments(
    struct cli *cli, struct validator *v, struct input *in, enum event event)
{
	const struct replay *replay = &v->replay;
	struct why why;

	if (!comments_follow(&v->comments, replay, event, &why))
		cli_fail_at(cli, in, replay->line, &why);
	if (event == EVENT_COMMENT &&
	    (replay->stage == STAGE_NO_GAME || replay->stage == STAGE_CLOSED))
		output_span(&cli->out, comments_take(&v->comments));
}

static int
replay_flags(const struct validator *v)
{
	if (v->strict)
		return REPLAY_STRICT;
	if (v->print == RECORD)
		return REPLAY_COMPLETE;
	return v->print == LIST ? REPLAY_VIEWS : 0;
}

static void
validate(struct cli *cli, struct input *in, void *context)
{
	struct validator *v = context;
	struct replay *replay = &v->replay;

	replay_open(replay, in, &cli->setup,
	    replay_flags(v) | (v->keeps_comments ? REPLAY_COMMENTS : 0));
	if (v->print == RECORD)
		replay->spare_seed = cli_fresh_seed();
	query_pose(&query, cli, in, replay);
	for (enum event event; (event = replay_next(replay)) != EVENT_END;) {
		if (event == EVENT_BAD)
			cli_fail_at(cli, in, replay->line, &replay->why);
		if (event == EVENT_POSITION &&
		    v->viewer >= replay->play.state.seats)
			cli_fail(cli, "--seat %d: the table has %d seats",
			    v->viewer + 1, replay->play.state.seats);
		if (v->keeps_comments)
			keep_comments(cli, v, in, event);
		v->games += event == EVENT_GAME;
		if (event == EVENT_REFUSED)
			refuse(cli, v, in, &replay->why);
		else if (v->print != QUIET)
			report(cli, v, event);
	}
}

static void
read_options(struct cli *cli, struct validator *v, int argc, char *argv[])
{
	bool asked[PRINTS] = {false};
	int seat = 0;
	const struct cli_row rows[] = {
	    {'q', "quiet", NULL, "print no verdicts; the exit status answers",
		.flag = &asked[QUIET]},
	    {0, "list", NULL, "print the legal moves of the last position",
		.flag = &asked[LIST]},
	    {0, "position", NULL, "print the last position",
		.flag = &asked[POSITION]},
	    {0, "record", NULL, "print the record in full",
		.flag = &asked[RECORD]},
	    {0, "comments", NULL, "with --record, keep the comments",
		.flag = &v->keeps_comments},
	    {0, "seat", "N", "only what that seat may see or do",
		.number = &seat, 1, SEATS_MAX},
	    {0, "strict", NULL, "refuse a record with anything left out",
		.flag = &v->strict},
	    {0},
	};

	cli_start(cli, &program,
	    query_rows(&query, rows, "ask about this hand; with no MOVE, list"),
	    argc, argv);
	v->viewer = seat == 0 ? EVERYTHING : seat - 1;
	for (enum print print = QUIET; print < PRINTS; print++) {
		if (asked[print] && v->print != VERDICTS)
			cli_fail_usage(cli,
			    "choose one of -q, --list, --position and "
			    "--record");
		if (asked[print])
			v->print = print;
	}
	if (v->keeps_comments && v->print != RECORD)
		cli_fail_usage(cli, "--comments goes with --record");
}

/* With -q and no move, the question is whether the position can exist. */
static void
ask(struct cli *cli, struct validator *v)
{
	if (v->strict)
		cli_fail_usage(cli, "--strict is for records, not for --hand");
	if (v->print == VERDICTS && cli->operand_count == 0)
		v->print = LIST;
	query_ask(&query, cli, validate, v);
}

int
main(int argc, char *argv[])
{
	/* Most of it is never touched, and so takes no memory. */
	static struct validator v;
	struct cli cli;

	read_options(&cli, &v, argc, argv);
	output_open(&v.body, OUTPUT_MEMORY);
	comments_open(&v.comments, v.viewer);
	if (query.used)
		ask(&cli, &v);
	else
		cli_read_files(&cli, validate, &v);
	if (v.strict && v.games == 0)
		refuse(&cli, &v, NULL,
		    &(struct why){
			.code = "incomplete", .text = "the input has no game"});
	comments_close(&v.comments);
	output_close(&v.body);
	cli_exit(&cli, v.refused ? STATUS_NO : STATUS_YES);
}
