/* A worker plays batches of games at one table, and reports on them. */
#include <errno.h>
#include <unistd.h>

#include "process/clock.h"
#include "process/job.h"
#include "process/linux.h"
#include "process/signals.h"
#include "record/write.h"
#include "referee/faults.h"
#include "referee/human/human.h"
#include "referee/jobs.h"
#include "referee/seats.h"

/*
 * A report is sent when its output reaches REPORT_SIZE or its age reaches
 * REPORT_MS.  In fast games the clock is read once in GAMES_UNTIMED.
 */
enum { REPORT_SIZE = 120 * 1024, REPORT_MS = 50, GAMES_UNTIMED = 256 };

struct worker {
	const struct match_config *config;
	int channel;
	struct worker_report report; /* the next one to send */
	struct output output, faults, diagnostics;
	int64_t sent_at;
	struct seat_pool pool;
	struct replay replay;
	struct table table;
};

static enum worker_status
report_error(struct worker *worker, struct span reason)
{
	output_span(&worker->diagnostics, reason);
	output_char(&worker->diagnostics, '\n');
	return WORKER_ERROR;
}

static bool
send_report(struct worker *worker, enum worker_status status)
{
	struct worker_report *report = &worker->report;
	struct span output = output_held(&worker->output);
	struct span faults = output_held(&worker->faults);
	struct span diagnostics = output_held(&worker->diagnostics);

	report->status = status;
	report->output_size = span_size(output);
	report->faults_size = span_size(faults);
	report->diagnostics_size = span_size(diagnostics);
	bool sent = worker->output.error == 0 && worker->faults.error == 0 &&
	    channel_put(worker->channel, report, sizeof(*report)) &&
	    channel_put(worker->channel, output.at, span_size(output)) &&
	    channel_put(worker->channel, faults.at, span_size(faults)) &&
	    channel_put(
		worker->channel, diagnostics.at, span_size(diagnostics));

	report->games = 0;
	output_clear(&worker->output);
	output_clear(&worker->faults);
	output_clear(&worker->diagnostics);
	worker->sent_at = clock_now();
	return sent;
}

static enum worker_status
count_game(struct worker *worker)
{
	bool timed = ++worker->report.games % GAMES_UNTIMED == 0 ||
	    table_is_slow(&worker->table);
	bool due = !span_empty(output_held(&worker->faults)) ||
	    span_size(output_held(&worker->output)) > REPORT_SIZE ||
	    (timed && clock_now() - worker->sent_at > REPORT_MS);

	if (due && !send_report(worker, WORKER_BUSY))
		return WORKER_ERROR;
	return WORKER_BUSY;
}

/* Ends the run after a seat has returned something other than SEAT_OK. */
static enum worker_status
stop_run(struct worker *worker, const struct played_game *game,
    enum seat_status outcome)
{
	const struct table *table = &worker->table;

	if (outcome == SEAT_QUIT)
		return stderr_is_closed() ? WORKER_UNREAD : WORKER_QUIT;
	if (outcome == SEAT_ERROR)
		return report_error(worker,
		    span_of(table->faults[table->fault_count].why.text));
	diagnostics_write_start_failure(&worker->diagnostics, game);
	return WORKER_ERROR;
}

static void
print_game(struct worker *worker, const struct played_game *game)
{
	const struct table *table = &worker->table;
	const struct game_info *info = &table->info;

	if (worker->config->print_mode == PRINT_RECORDS)
		table_write(table, &worker->output, info->names, span_of(""));
	else if (worker->config->print_mode == PRINT_RESULTS &&
	    info->play->finished)
		record_write_result(
		    &worker->output, info->play, info->names, EVERYTHING);
	if (table->fault_count > 0)
		diagnostics_write_faults(&worker->faults, game);
}

static enum worker_status
finish_game(struct worker *worker, const struct played_game *game)
{
	struct table *table = &worker->table;
	enum seat_status outcome;

	do
		outcome = table_run(table);
	while (outcome == SEAT_OK && !table->play.finished &&
	    (outcome = human_play(table)) == SEAT_OK);
	if (outcome == SEAT_OK) {
		print_game(worker, game);
		return count_game(worker);
	}
	/*
	 * A person's unfinished game is printed, so that it can be resumed.  A
	 * game between bots is dropped, because it can be played again.
	 */
	if (worker->config->roster.people > 0) {
		print_game(worker, game);
		if (worker->config->print_mode == PRINT_RECORDS)
			diagnostics_write_unfinished(
			    &worker->diagnostics, game);
	}
	return stop_run(worker, game, outcome);
}

static enum seat_status
take_seats(
    struct worker *worker, const struct worker_task *task, uint64_t number)
{
	const struct match_config *config = worker->config;
	const struct game_slot *slot = &task->first;
	struct table *table = &worker->table;

	table->fault_count = 0;
	if (!seats_prepare(&worker->pool, slot, number, &table->faults[0].why))
		return SEAT_ERROR;
	table->seats = worker->pool.seated;
	table->info.names = worker->pool.names;
	table->info.ordinal = slot->index + 1 +
	    (config->from - 1) * (uint64_t)schedule_rotations(config);
	table->strict = task->opening && !config->round_robin;
	return SEAT_OK;
}

static enum worker_status
play_seeded(struct worker *worker, struct worker_task *task)
{
	const struct match_config *config = worker->config;
	struct played_game game = {
	    config, &task->first, worker->pool.players, &worker->table, {0}};
	struct play *play = &worker->table.play;
	enum worker_status status = WORKER_BUSY;

	for (; task->games > 0 && status == WORKER_BUSY; task->games--) {
		play_restart(play, config->from + task->first.deal);
		play_deal(play, play->only ? config->setup->round : 1);
		enum seat_status outcome =
		    take_seats(worker, task, play->number);

		if (outcome != SEAT_OK ||
		    (outcome = table_start(&worker->table)) != SEAT_OK)
			return stop_run(worker, &game, outcome);
		status = finish_game(worker, &game);
		schedule_step(&task->first, config);
		task->opening = false;
	}
	return status;
}

/* The deal reader has already checked the record and written it in full. */
static enum worker_status
play_dealt(struct worker *worker, const struct worker_task *task,
    struct input *in, struct span record)
{
	const struct match_config *config = worker->config;
	struct played_game game = {
	    config, &task->first, worker->pool.players, &worker->table, record};
	struct replay *replay = &worker->replay;

	replay_open(replay, in, config->setup, REPLAY_COMPLETE);
	replay->spare_seed = config->seed;
	replay->spare_number = config->from + task->first.deal;
	for (enum event event = EVENT_NONE; event != EVENT_GAME;) {
		enum seat_status outcome = SEAT_OK;

		event = replay_next(replay);
		if (event == EVENT_BAD || event == EVENT_REFUSED)
			return report_error(worker, span_of(replay->why.text));
		if (event == EVENT_POSITION && replay->first)
			outcome = take_seats(worker, task, replay->play.number);
		if (outcome != SEAT_OK ||
		    (outcome = table_follow(&worker->table, replay, event)) !=
			SEAT_OK)
			return stop_run(worker, &game, outcome);
	}
	return finish_game(worker, &game);
}

static enum worker_status
run_task(struct worker *worker, struct worker_task *task, struct span text)
{
	struct input in;

	if (task->kind == TASK_SEEDED)
		return play_seeded(worker, task);
	if (task->kind == TASK_ERROR)
		return report_error(worker, text);
	if (task->kind == TASK_FINISHED) {
		output_span(&worker->output, text);
		return count_game(worker);
	}
	input_open_bytes(&in, NULL, text);
	enum worker_status status = play_dealt(worker, task, &in, text);

	input_close(&in);
	return status;
}

static enum worker_status
play_batch(struct worker *worker, struct span batch)
{
	enum worker_status status = WORKER_BUSY;
	struct worker_task task;

	while (!span_empty(batch) && status == WORKER_BUSY) {
		memcpy(&task, batch.at, sizeof(task));
		batch.at += sizeof(task) + task.size;
		status = run_task(worker, &task,
		    (struct span){batch.at - task.size, batch.at});
	}
	return status == WORKER_BUSY ? WORKER_DONE : status;
}

static void
serve(struct worker *worker)
{
	enum worker_status status = WORKER_DONE;
	struct output batch;
	size_t size;

	output_open(&batch, OUTPUT_MEMORY);
	while (status == WORKER_DONE &&
	    channel_get(worker->channel, &size, sizeof(size)) &&
	    channel_get_text(worker->channel, &batch, size)) {
		status = play_batch(worker, output_held(&batch));
		if (!send_report(worker, status))
			break;
		output_clear(&batch);
	}
	output_close(&batch);
}

bool
worker_run(int channel, const void *context)
{
	const struct worker_args *args = context;
	const struct match_config *config = args->config;
	struct worker worker = {.config = config, .channel = channel};
	struct why why;

	/* The file's lock must go with the referee, however that ends. */
	if (args->output > STDERR_FILENO)
		close(args->output);
	output_open(&worker.output, OUTPUT_MEMORY);
	output_open(&worker.faults, OUTPUT_MEMORY);
	output_open(&worker.diagnostics, OUTPUT_MEMORY);
	table_open(&worker.table,
	    config->print_mode == PRINT_RECORDS || config->roster.people > 0);
	worker.table.keeps_comments =
	    config->print_mode == PRINT_RECORDS && config->comments;
	worker.table.stop = &signals_caught;
	if (config->deals == NULL) {
		struct play *play = &worker.table.play;

		play_open(play, config->game, &config->rules, config->seats);
		play->seed = config->seed;
		play->only = config->setup->round != 0;
	}
	bool ready = seats_open(&worker.pool, config, &worker.table, &why) &&
	    (!config->pin || linux_pin(args->core, args->number) ||
		why_bad(&why, "--pin: %s", strerror(errno)));

	if (ready)
		serve(&worker);
	else
		send_report(&worker, report_error(&worker, span_of(why.text)));
	seats_close(&worker.pool);
	table_close(&worker.table);
	output_close(&worker.output);
	output_close(&worker.faults);
	output_close(&worker.diagnostics);
	return true;
}
