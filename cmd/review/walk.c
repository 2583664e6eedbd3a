/* Finds every choice in records, and has each appraised and reported. */
#include <sys/mman.h>

#include <errno.h>
#include <inttypes.h>
#include <signal.h>

#include "cli/progress.h"
#include "engine/words.h"
#include "process/job.h"
#include "review/review.h"

enum { BATCH_MAX = 128 };

/* The choices of a round wait in a batch, in memory that the jobs share. */
struct batch {
	_Atomic int next; /* No job has taken this item yet. */
	int count;
	struct batch_item {
		struct reviewed_choice choice;

		/* These are all that the seat knew, and what it did. */
		struct bot bot;
		struct state view;
		struct kept_move made;
	} items[BATCH_MAX];
};

struct walk {
	struct review *review;
	struct cli *cli;
	struct review_report report;
	struct replay replay;
	struct state before; /* The last move was made in this state. */
	unsigned declined;   /* These seats have declined it on a line. */
	struct moves legal;
	struct batch *batch;
	struct progress progress;
	uint64_t games, rounds, appraised, skipped, split;
	bool player_seen;
	struct why skipped_why;

	/* These are for the game in hand. */
	unsigned wanted; /* Bit N is set if seat N is to be reported. */
	struct cost_sum sums[SEATS_MAX];
	bool partial; /* Some seat's choice was not appraised. */
};

/* Adds a move to a batch that is not full, and gives its choice to describe. */
static struct reviewed_choice *
add_to_batch(struct walk *walk, const struct state *view, struct move move)
{
	struct batch_item *item = &walk->batch->items[walk->batch->count++];

	if (!bot_copy(&item->bot, &walk->review->observers.bots[move.seat]))
		cli_fail(walk->cli, "out of memory");
	state_copy(&item->view, view);
	kept_move_set(&item->made, &move);
	return &item->choice;
}

static void
appraise_batch(void *context)
{
	struct batch *batch = context;

	for (int i; (i = batch->next++) < batch->count;) {
		struct batch_item *item = &batch->items[i];
		struct reviewed_choice *choice = &item->choice;
		struct verdict verdict = analysis_judge(
		    &item->bot, &item->view, kept_move_get(&item->made));
		struct move best = kept_move_get(&verdict.best);

		choice->appraisal = verdict.appraisal;
		choice->best = choice->appraisal.gap > 0 ?
		    move_text_of(item->bot.game, &best) :
		    choice->move;
	}
}

/* Appraises the choices that wait, and reports the lines before `end`. */
static void
flush(struct walk *walk, long end)
{
	struct batch *batch = walk->batch;
	int jobs = walk->review->jobs;

	batch->next = 0;
	if (!jobs_share(jobs < batch->count ? jobs : batch->count,
		appraise_batch, batch))
		cli_fail(walk->cli, "a job failed");
	if (report_writes_early(&walk->report))
		progress_erase(&walk->progress);
	for (int i = 0; i < batch->count; i++) {
		const struct reviewed_choice *choice = &batch->items[i].choice;

		cost_sum_add(&walk->sums[choice->seat], &choice->appraisal);
		if (!report_choice(&walk->report, choice))
			cli_fail(walk->cli, "out of memory");
	}
	report_lines(&walk->report, end);
	walk->appraised += (uint64_t)batch->count;
	while (batch->count > 0)
		bot_close(&batch->items[--batch->count].bot);
	output_flush(&walk->cli->out);
	cli_check_output(walk->cli);
}

/* A move is no choice if it was forced, or if the referee made it. */
static void
add_choice(
    struct walk *walk, const struct input *in, struct move move, bool recorded)
{
	const struct replay *replay = &walk->replay;
	const struct game *game = replay->play.game;
	struct state view;

	if (replay->play.totals[move.seat].fault != FAULT_NONE)
		return;
	/* One seat's luck depends on every seat's choices. */
	if (!(walk->review->luck || walk->wanted >> move.seat & 1) ||
	    (replay->seat != NOBODY && replay->seat != move.seat)) {
		walk->partial = true;
		return;
	}
	if (!follow_view(
		&view, game, &walk->before, move.seat, &walk->skipped_why)) {
		walk->skipped++;
		walk->partial = true;
		return;
	}
	game_moves(game, &view, move.seat, &walk->legal);
	if (walk->legal.count < 2)
		return;
	if (walk->batch->count == BATCH_MAX)
		flush(walk, replay->line);
	move = move_as_chosen(move);
	struct reviewed_choice *choice = add_to_batch(walk, &view, move);

	*choice = (struct reviewed_choice){.game = game,
	    .file = in->name,
	    .kind = decision_kind(
		&(struct decision){game, &view, &walk->legal, move.seat}),
	    .game_number = walk->games,
	    .round = view.round,
	    .seat = move.seat,
	    .line = replay->line,
	    .recorded = recorded,
	    .player = replay->names[move.seat],
	    .scoring = view.rules.scoring,
	    .move = move_text_of(game, &move)};
	strlcpy(choice->title, view.rules.title, sizeof(choice->title));
}

static void
add_choices(struct walk *walk, const struct input *in)
{
	const struct replay *replay = &walk->replay;
	const struct move *made = &replay->play.made;
	struct move choices[SEATS_MAX];
	int count =
	    play_choices(replay->play.game, &walk->before, made, choices);

	for (int i = 0; i < count; i++)
		if (!(walk->declined >> choices[i].seat & 1) ||
		    choices[i].seat == made->seat)
			add_choice(walk, in, choices[i],
			    choices[i].seat == made->seat && !replay->implied);
}

static void
start_game(struct walk *walk)
{
	const char *player = walk->review->player;

	walk->games++;
	walk->partial = false;
	walk->wanted = 0;
	memset(walk->sums, 0, sizeof(walk->sums));
	for (int seat = 0; seat < walk->replay.play.state.seats; seat++)
		if (player == NULL ||
		    strcmp(player, walk->replay.names[seat].text) == 0)
			walk->wanted |= 1U << seat;
	walk->player_seen |= walk->wanted != 0;
}

/* A record has the split before its result line, as a part of its game. */
static void
end_round(struct walk *walk)
{
	const struct review *review = walk->review;
	const struct replay *replay = &walk->replay;

	walk->rounds++;
	if (!(review->luck || review->format == REVIEW_RECORD) ||
	    walk->partial || !replay->whole || !luck_can_split(&replay->play))
		return;
	luck_report(
	    &walk->report, replay, walk->games, walk->sums, walk->wanted);
	walk->split++;
}

static void
walk_input(struct cli *cli, struct input *in, void *context)
{
	struct walk *walk = context;
	struct replay *replay = &walk->replay;

	replay_open(replay, in, &cli->setup, REPLAY_SIZED);
	replay->copy = report_start_file(&walk->report);
	for (enum event event; (event = replay_next(replay)) != EVENT_END;) {
		if (event == EVENT_DECLINED) {
			add_choice(walk, in, replay->play.made, true);
			walk->declined |= 1U << replay->play.made.seat;
		}
		if (event == EVENT_MOVE)
			add_choices(walk, in);
		if (event == EVENT_MOVE || event == EVENT_POSITION)
			walk->declined = 0;
		if (event == EVENT_BAD || event == EVENT_REFUSED) {
			flush(walk, replay->line);
			progress_erase(&walk->progress);
		}
		follow_event(cli, in, &walk->review->observers, replay, event);
		if (event == EVENT_POSITION && replay->first)
			start_game(walk);
		if (event == EVENT_ROUND || event == EVENT_GAME) {
			flush(walk, in->line + 1);
			if (event == EVENT_ROUND)
				end_round(walk);
			progress_show(&walk->progress, walk->rounds);
		}
		state_copy(&walk->before, &replay->play.state);
	}
	flush(walk, LONG_MAX);
}

void
review_records(struct review *review)
{
	static const char unsplit[] =
	    "--luck needs a finished game, with every hand given and no fault";
	static struct walk walk_memory;
	struct walk *walk = &walk_memory;
	struct cli *cli = &review->cli;

	walk->review = review;
	walk->cli = cli;
	walk->report = (struct review_report){
	    .out = &cli->out, .format = review->format, .luck = review->luck};
	report_open(&walk->report);
	/* If this were inherited as ignored, no job's status could be read. */
	signal(SIGCHLD, SIG_DFL);
	walk->batch = mmap(NULL, sizeof(struct batch), PROT_READ | PROT_WRITE,
	    MAP_SHARED | MAP_ANONYMOUS, -1, 0);
	if (walk->batch == MAP_FAILED)
		cli_fail(cli, "%s", strerror(errno));
	progress_open(&walk->progress, true, 0, 0);
	walk->progress.unit = "round";
	cli_read_files(cli, walk_input, walk);
	progress_erase(&walk->progress);
	munmap(walk->batch, sizeof(struct batch));
	if (walk->games == 0)
		cli_fail(cli,
		    "there is no game to review: give a record with its moves");
	if (!walk->player_seen)
		cli_fail(cli, "no player is called '%s'",
		    quote(span_of(walk->review->player)).text);
	if (review->luck && walk->split == 0)
		cli_fail(cli, "%s", unsplit);
	if (review->luck && walk->split < walk->games)
		cli_warn(cli,
		    "warning: %" PRIu64 " of the %" PRIu64
		    " games went unreported: %s",
		    walk->games - walk->split, walk->games, unsplit);
	else if (walk->skipped > 0)
		cli_warn(cli,
		    "warning: %" PRIu64 " move%s could not be valued: %s",
		    walk->skipped, walk->skipped == 1 ? "" : "s",
		    walk->skipped_why.text);
	else if (walk->appraised == 0)
		cli_warn(cli,
		    "warning: no move in the input was a choice; --rank ranks "
		    "the moves of the last position");
	report_close(&walk->report);
}
