/* --rank ranks the legal moves of each game's last position. */
#include "report/json.h"
#include "review/review.h"

struct ranker {
	struct review *review;
	int rankings, status;
	struct replay replay;
	struct moves legal;
	struct other_moves others;
	struct appraisal ranking[MOVES_MAX];
};

static void
write_json(struct output *out, const char *move,
    const struct appraisal *appraisal, const struct scoring *scoring)
{
	struct json json = {.out = out, .spaced = true};

	json_object(&json, NULL);
	json_string(&json, "move", move);
	json_number(&json, "cost", "%.2f", appraisal_cost(appraisal));
	json_number(&json, "error", "%.2f", appraisal->error);
	json_number(&json, "gap", "%.2f", appraisal->gap);
	json_string(&json, "unit", unit_of(scoring));
	json_end(&json);
}

static void
write_row(struct grid *grid, const char *move,
    const struct appraisal *appraisal, bool best)
{
	if (grid->format == GRID_TSV) {
		grid_text(grid, move);
		grid_figure(grid, "%.2f", appraisal_cost(appraisal));
		grid_figure(grid, "%.2f", appraisal->error);
	} else {
		grid_figure(
		    grid, best ? "best" : "%.1f", appraisal_cost(appraisal));
		grid_figure(grid, best ? " " : "%.1f", appraisal->error);
		grid_text(grid, move);
	}
	grid_end_row(grid);
}

static void
write_ranking(
    struct output *out, struct ranker *ranker, const struct scoring *scoring)
{
	enum review_format format = ranker->review->format;
	struct grid grid = {.out = out,
	    .format = format == REVIEW_TSV ? GRID_TSV : GRID_TEXT,
	    .indent = 1};

	if (format == REVIEW_TABLE) {
		output_text(out, ranker->rankings > 0 ? "\n" : "");
		grid_headings(&grid,
		    scoring->by_points ? "cost|error|move" :
					 "cost, %|error|move");
		grid_end_row(&grid);
	} else if (format == REVIEW_TSV && ranker->rankings == 0) {
		grid_headings(&grid, "move|cost|error");
		grid_end_row(&grid);
	}
	ranker->rankings++;
	for (int i = 0; i < ranker->legal.count; i++) {
		const struct appraisal *appraisal = &ranker->ranking[i];
		struct move_text move = move_text_of(ranker->replay.play.game,
		    &ranker->legal.list[appraisal->index]);

		if (format == REVIEW_JSON)
			write_json(out, move.text, appraisal, scoring);
		else
			write_row(&grid, move.text, appraisal, i == 0);
	}
	grid_finish(&grid);
}

static int
seat_of(struct cli *cli, const struct ranker *ranker)
{
	const struct replay *replay = &ranker->replay;

	if (ranker->review->player == NULL)
		return replay->seat != NOBODY ? replay->seat :
						replay->play.state.turn;
	for (int seat = 0; seat < replay->play.state.seats; seat++)
		if (strcmp(replay->names[seat].text, ranker->review->player) ==
		    0)
			return seat;
	cli_fail(cli, "no player is called '%s'",
	    quote(span_of(ranker->review->player)).text);
}

static void
rank_last_position(
    struct cli *cli, const struct input *in, struct ranker *ranker)
{
	const struct replay *replay = &ranker->replay;
	const struct play *play = &replay->play;
	int seat = seat_of(cli, ranker);
	struct state view;
	struct why why;

	if (play_round_over(play)) {
		cli_warn(cli, "no move: the round is over");
		ranker->status = STATUS_NO;
		return;
	}
	if (!follow_view(&view, play->game, &play->state, seat, &why))
		cli_fail_at(cli, in, replay->line, &why);
	game_moves(play->game, &view, seat, &ranker->legal);
	if (ranker->legal.count == 0) {
		cli_warn(cli, "no move: seat %d is not on turn", seat + 1);
		ranker->status = STATUS_NO;
		return;
	}
	cli_note_round(cli, replay);
	const struct bot *bot = &ranker->review->observers.bots[seat];

	analysis_widen(bot, &view, &ranker->legal, &ranker->others);
	analysis_rank(bot, &view, &ranker->legal, ranker->ranking);
	write_ranking(&cli->out, ranker, &view.rules.scoring);
}

static void
rank_input(struct cli *cli, struct input *in, void *context)
{
	struct ranker *ranker = context;
	struct replay *replay = &ranker->replay;

	replay_open(replay, in, &cli->setup, REPLAY_VIEWS | REPLAY_SIZED);
	query_pose(&ranker->review->query, cli, in, replay);
	for (enum event event; (event = replay_next(replay)) != EVENT_END;) {
		follow_event(
		    cli, in, &ranker->review->observers, replay, event);
		if (event == EVENT_GAME)
			rank_last_position(cli, in, ranker);
		cli_check_output(cli);
	}
}

int
review_rank(struct review *review)
{
	static struct ranker ranker;
	struct cli *cli = &review->cli;

	ranker.review = review;
	if (review->query.used)
		query_ask(&review->query, cli, rank_input, &ranker);
	else
		cli_read_files(cli, rank_input, &ranker);
	if (ranker.rankings == 0 && ranker.status == STATUS_YES)
		cli_fail(cli,
		    "there is no position to rank: give a record, or --hand");
	return ranker.status;
}
