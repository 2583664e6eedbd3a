#include "referee/match.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "process/clock.h"
#include "process/linux.h"
#include "process/signals.h"

enum {
	/*
	 * Batches aim at this time and size: large enough to repay the cost of
	 * sending them, and small enough that no worker is idle for long.
	 */
	BATCH_MS = 40,
	BATCH_OUTPUT_SIZE = 512 * 1024,
	BATCH_SIZE_MAX = 256 * 1024,

	/*
	 * When this many bytes of reports have arrived early, the workers that
	 * are ahead must wait.
	 */
	WAITING_SIZE_MAX = 16 * 1024 * 1024,

	/* What is printed after a signal must fit in the output's pipe. */
	LATE_SIZE_MAX = SIGNALS_PIPE_SIZE / 2,

	STOP_GRACE_MS = 3000
};

/* Starts the deal reader, if there is a file.  On failure it sets errno. */
static bool
queue_open(struct game_queue *queue, const struct match_config *config)
{
	*queue = (struct game_queue){.index = config->skip,
	    .config = config,
	    .next = schedule_first(config),
	    .reader.channel = -1};
	if (config->deals != NULL)
		return job_start(&queue->reader, deal_reader_run, config);
	queue->exhausted =
	    !schedule_advance(&queue->next, config, config->skip);
	return true;
}

static void
queue_close(struct game_queue *queue)
{
	job_signal(&queue->reader, SIGKILL);
	job_wait(&queue->reader, CLOCK_NEVER);
}

static uint64_t
take_seeded(struct game_queue *queue, uint64_t count, struct output *batch)
{
	const struct match_config *config = queue->config;
	uint64_t left = schedule_left_in_group(&queue->next, config);
	uint64_t groups = schedule_groups(config) - queue->next.group;

	/*
	 * While many groups remain, a worker takes a whole group.  Splitting
	 * one between workers would start its bots twice and gain nothing.
	 */
	if (count > left || groups > 2 * (uint64_t)config->jobs)
		count = left;
	task_write(batch,
	    &(struct worker_task){.kind = TASK_SEEDED,
		.first = queue->next,
		.games = count,
		.opening = queue->index == config->skip});
	queue->exhausted = !schedule_advance(&queue->next, config, count);
	return count;
}

static uint64_t
take_dealt(struct game_queue *queue, uint64_t count, struct output *batch)
{
	struct pollfd reader = {queue->reader.channel, POLLIN, 0};
	struct worker_task task;
	uint64_t taken = 0;

	while (taken < count &&
	    span_size(output_held(batch)) < BATCH_SIZE_MAX &&
	    poll(&reader, 1, 0) > 0) {
		if (!channel_get(reader.fd, &task, sizeof(task))) {
			queue->exhausted = true;
			queue->reader_died =
			    !job_wait(&queue->reader, CLOCK_NEVER);
			break;
		}
		if (task.kind == TASK_END) {
			queue->deals_read = task.first.deal;
			continue;
		}
		task_write(batch, &task);
		if (!channel_get_text(reader.fd, batch, task.size)) {
			queue->exhausted = queue->reader_died = true;
			return 0;
		}
		taken++;
	}
	return taken;
}

/*
 * Appends tasks for about `count` games to the batch, and returns the number of
 * games.  It never waits for deals.  If it returns 0 and the queue is not
 * `exhausted`, poll the reader's channel for input and call it again.
 */
static uint64_t
queue_take(struct game_queue *queue, uint64_t count, struct output *batch)
{
	if (queue->exhausted)
		return 0;
	count = queue->config->deals ? take_dealt(queue, count, batch) :
				       take_seeded(queue, count, batch);
	queue->index += count;
	return count;
}

static void
fail(struct match *match, const char *what, const char *reason)
{
	why_set(&match->why, NULL, "%s: %s", what, reason);
	match->state = MATCH_FAILED;
}

void
match_open(
    struct match *match, const struct match_config *config, const int *output)
{
	*match = (struct match){.config = config,
	    .output = output,
	    .core = linux_current_core(),
	    .index = config->skip,
	    .deadline = CLOCK_NEVER};
#ifdef M_TOP_PAD
	/*
	 * Without padding, malloc keeps releasing and remapping chunks' pages.
	 */
	mallopt(M_TOP_PAD, 4 * BATCH_OUTPUT_SIZE);
#endif
	TAILQ_INIT(&match->waiting);
	for (int i = 0; i < config->jobs; i++)
		match->workers[i].batch_games = 1;
	if (!queue_open(&match->queue, config))
		fail(match, "cannot start a job", strerror(errno));
}

static bool
is_idle(const struct worker_handle *worker)
{
	return !worker->busy && !worker->stopped;
}

/*
 * Starts the worker if it is not running.  A failed write is ignored here,
 * because a worker's death is noticed when its channel is read.
 */
static void
send_batch(struct match *match, struct worker_handle *worker, struct span batch)
{
	struct worker_args args = {match->config, *match->output, match->core,
	    (int)(worker - match->workers)};
	size_t size = span_size(batch);

	if (worker->job.pid == 0 &&
	    !job_start(&worker->job, worker_run, &args)) {
		fail(match, "cannot start a job", strerror(errno));
		return;
	}
	if (channel_put(worker->job.channel, &size, sizeof(size)))
		channel_put(worker->job.channel, batch.at, size);
	worker->busy = true;
	worker->games = worker->bytes = 0;
	worker->sent_at = clock_now();
}

/*
 * Sends a batch to each idle worker.  Returns true if one stays idle because
 * the deal reader has nothing ready.
 */
static bool
dispatch(struct match *match)
{
	struct output batch;
	bool needs_deals = false;

	output_open(&batch, OUTPUT_MEMORY);
	for (int i = 0; i < match->config->jobs && !needs_deals; i++) {
		struct worker_handle *worker = &match->workers[i];

		if (!is_idle(worker) || match->waiting_size > WAITING_SIZE_MAX)
			continue;
		output_clear(&batch);
		worker->next = match->queue.index;
		needs_deals =
		    queue_take(&match->queue, worker->batch_games, &batch) == 0;
		if (!needs_deals)
			send_batch(match, worker, output_held(&batch));
	}
	output_close(&batch);
	return needs_deals && !match->queue.exhausted;
}

/* Sizes a worker's next batch from the time and output of its last. */
static uint64_t
next_batch_games(const struct worker_handle *worker)
{
	uint64_t spent = (uint64_t)(clock_now() - worker->sent_at) + 1;
	uint64_t by_time = worker->games * BATCH_MS / spent;
	uint64_t by_size =
	    worker->games * BATCH_OUTPUT_SIZE / (worker->bytes + 1);
	uint64_t batch_games = by_time < by_size ? by_time : by_size;

	return batch_games > 4 * worker->games ? 4 * worker->games :
						 batch_games + 1;
}

static struct report_chunk *
receive_chunk(int channel)
{
	struct worker_report report;

	if (!channel_get(channel, &report, sizeof(report)))
		return NULL;
	size_t size =
	    report.output_size + report.faults_size + report.diagnostics_size;
	struct report_chunk *chunk = malloc(sizeof(*chunk) + size);

	if (chunk == NULL || !channel_get(channel, chunk->text, size)) {
		free(chunk);
		return NULL;
	}
	chunk->report = report;
	return chunk;
}

static size_t
chunk_size(const struct report_chunk *chunk)
{
	return (size_t)(chunk_diagnostics(chunk).end - (const char *)chunk);
}

static void
insert_chunk(struct match *match, struct report_chunk *chunk)
{
	struct report_chunk *before = TAILQ_LAST(&match->waiting, chunk_list);

	while (before != NULL && before->first > chunk->first)
		before = TAILQ_PREV(before, chunk_list, link);
	if (before == NULL)
		TAILQ_INSERT_HEAD(&match->waiting, chunk, link);
	else
		TAILQ_INSERT_AFTER(&match->waiting, before, chunk, link);
	match->waiting_size += chunk_size(chunk);
}

static void
read_report(struct match *match, struct worker_handle *worker)
{
	struct report_chunk *chunk = receive_chunk(worker->job.channel);

	if (chunk == NULL) {
		fail(match, "cannot go on", "a job has died");
		return;
	}
	enum worker_status status = chunk->report.status;

	chunk->first = worker->next;
	worker->next += chunk->report.games;
	worker->games += chunk->report.games;
	worker->bytes += chunk->report.output_size;
	worker->busy = status == WORKER_BUSY;
	worker->stopped = status != WORKER_BUSY && status != WORKER_DONE;
	if (status == WORKER_DONE)
		worker->batch_games = next_batch_games(worker);
	if (chunk->report.games > 0 || worker->stopped)
		insert_chunk(match, chunk);
	else
		free(chunk);
}

/*
 * Waits until a worker reports, the output's reader goes away or, with
 * `needs_deals`, the deal reader has more.
 */
static void
wait_for_reports(struct match *match, bool needs_deals)
{
	struct pollfd fds[JOBS_MAX + 2];
	int jobs = match->config->jobs;
	bool full = match->waiting_size > WAITING_SIZE_MAX, busy = false;

	for (int i = 0; i < jobs; i++) {
		const struct worker_handle *worker = &match->workers[i];
		bool wanted =
		    worker->busy && (!full || worker->next == match->index);

		fds[i] = (struct pollfd){
		    wanted ? worker->job.channel : -1, POLLIN, 0};
		busy |= wanted;
	}
	if (!busy && !needs_deals) {
		match->state = signals_stop() ? MATCH_QUIT : MATCH_DONE;
		if (match->state == MATCH_DONE && match->queue.reader_died)
			fail(match, "cannot read the deals", "a job has died");
		return;
	}
	fds[jobs] = (struct pollfd){
	    needs_deals ? match->queue.reader.channel : -1, POLLIN, 0};
	fds[jobs + 1] = (struct pollfd){*match->output, 0, 0};
	if (poll(fds, (nfds_t)jobs + 2, SIGNALS_POLL_MS) < 0 && errno != EINTR)
		fail(match, "cannot wait for the jobs", strerror(errno));
	for (int i = 0; i < jobs; i++)
		if (fds[i].revents != 0)
			read_report(match, &match->workers[i]);
	if (fds[jobs + 1].revents & (POLLERR | POLLHUP))
		match->state = MATCH_OUTPUT_CLOSED;
}

static void
stop_workers(struct match *match)
{
	if (match->deadline != CLOCK_NEVER)
		return;
	match->deadline = clock_now() + STOP_GRACE_MS;
	for (int i = 0; i < match->config->jobs; i++)
		job_signal(&match->workers[i].job, SIGTERM);
}

/* Removes and returns the next chunk in order, or NULL if it has not come. */
static struct report_chunk *
take_due(struct match *match)
{
	struct report_chunk *chunk = TAILQ_FIRST(&match->waiting);

	if (chunk == NULL || chunk->first != match->index)
		return NULL;
	TAILQ_REMOVE(&match->waiting, chunk, link);
	match->waiting_size -= chunk_size(chunk);
	match->index += chunk->report.games;
	if (signals_stop())
		match->late_size += chunk_size(chunk);
	if (chunk->report.status == WORKER_ERROR)
		match->state = MATCH_WORKER_ERROR;
	else if (chunk->report.status == WORKER_UNREAD)
		match->state = MATCH_OUTPUT_CLOSED;
	else if (chunk->report.status == WORKER_QUIT ||
	    match->late_size > LATE_SIZE_MAX)
		match->state = MATCH_QUIT;
	return chunk;
}

const struct report_chunk *
match_next(struct match *match)
{
	free(match->current);
	match->current = NULL;
	while (match->state == MATCH_RUNNING) {
		if (stderr_is_closed()) {
			match->state = MATCH_OUTPUT_CLOSED;
			break;
		}
		if (signals_stop())
			stop_workers(match);
		if ((match->current = take_due(match)) != NULL)
			break;
		bool needs_deals = !signals_stop() && dispatch(match);

		if (signals_stop() && clock_now() > match->deadline)
			match->state = MATCH_QUIT;
		if (match->state == MATCH_RUNNING)
			wait_for_reports(match, needs_deals);
	}
	return match->current;
}

void
match_close(struct match *match)
{
	int jobs = match->config->jobs;

	queue_close(&match->queue);
	if (match->state != MATCH_DONE)
		stop_workers(match);
	for (int i = 0; i < jobs; i++)
		job_hang_up(&match->workers[i].job);
	for (int i = 0; i < jobs; i++)
		if (!job_wait(&match->workers[i].job, match->deadline) &&
		    match->state == MATCH_DONE)
			fail(match, "cannot finish", "a job has died");
	free(match->current);
	for (struct report_chunk *chunk = TAILQ_FIRST(&match->waiting), *next;
	     chunk != NULL; chunk = next) {
		next = TAILQ_NEXT(chunk, link);
		free(chunk);
	}
}
