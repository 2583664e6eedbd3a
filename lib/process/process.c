#include "process/process.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "process/clock.h"

enum { READ_END, WRITE_END };

/* How long after the end of its output an exit may be reported. */
enum { EXIT_LAG_MS = 200 };

static void
release(int *fd)
{
	if (*fd >= 0)
		close(*fd);
	*fd = -1;
}

static void
release_all(struct process *process)
{
	release(&process->to);
	release(&process->from);
	for (int i = 0; i < LOGS; i++)
		release(&process->logs[i]);
}

static bool
open_logs(struct process *process, const char *log, struct why *why)
{
	static const char *const endings[LOGS] = {"in", "out", "err"};
	char path[PATH_MAX + sizeof(".out")];

	for (int i = 0; i < LOGS; i++) {
		snprintf(path, sizeof(path), "%s.%s", log, endings[i]);
		process->logs[i] =
		    open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
		if (process->logs[i] < 0)
			return why_bad(why, "%s: %s", quote(span_of(path)).text,
			    strerror(errno));
	}
	return true;
}

static bool
launch(struct process *process, const char *command, struct why *why)
{
	int in[2] = {-1, -1}, out[2] = {-1, -1};
	int errors = process->logs[LOG_ERRORS];
	bool started = pipe(in) == 0 && pipe(out) == 0 &&
	    fcntl(in[WRITE_END], F_SETFL, O_NONBLOCK) == 0 &&
	    fcntl(out[READ_END], F_SETFL, O_NONBLOCK) == 0 &&
	    warden_start(&process->warden, command,
		(int[]){in[READ_END], out[WRITE_END],
		    errors >= 0 ? errors : STDERR_FILENO});

	if (!started)
		why_set(
		    why, NULL, "cannot start a process: %s", strerror(errno));
	process->to = in[WRITE_END];
	process->from = out[READ_END];
	release(&in[READ_END]);
	release(&out[WRITE_END]);
	release(&process->logs[LOG_ERRORS]);
	return started;
}

bool
process_start(struct process *process, const char *command, const char *log,
    struct why *why)
{
	process->to = process->from = -1;
	for (int i = 0; i < LOGS; i++)
		process->logs[i] = -1;
	process->log_error = 0;
	process->sent = 0;
	process->hung_up_at = CLOCK_NEVER;
	output_open(&process->unsent, OUTPUT_MEMORY);
	inbox_clear(&process->inbox);
	if ((log == NULL || open_logs(process, log, why)) &&
	    launch(process, command, why))
		return true;
	release_all(process);
	return false;
}

/* Unbuffered, so that a log is whole whatever becomes of this process. */
static void
save(struct process *process, int log, const char *bytes, size_t size)
{
	while (process->logs[log] >= 0 && size > 0) {
		ssize_t written = write(process->logs[log], bytes, size);

		if (written < 0) {
			process->log_error = errno;
			return;
		}
		bytes += written;
		size -= (size_t)written;
	}
}

bool
process_send(struct process *process)
{
	const char *bytes = process->unsent.start + process->sent;
	size_t size = (size_t)(process->unsent.at - bytes);
	ssize_t written = write(process->to, bytes, size);

	/*
	 * Whether a write finds the pipe closed is a race with the program's
	 * exit.  So that is no failure, and what it has written decides.
	 */
	if (written < 0)
		written = errno == EPIPE ? (ssize_t)size : 0;
	save(process, LOG_SENT, bytes, (size_t)written);
	process->sent += (size_t)written;
	if ((size_t)written < size)
		return false;
	output_clear(&process->unsent);
	process->sent = 0;
	return true;
}

/* False at the end of its output. */
static bool
receive(struct process *process)
{
	size_t room;
	char *to = inbox_room(&process->inbox, &room);
	ssize_t size = read(process->from, to, room);

	if (size <= 0)
		return size < 0 && (errno == EAGAIN || errno == EINTR);
	save(process, LOG_REPLIES, to, (size_t)size);
	process->inbox.end += (size_t)size;
	return true;
}

/* A child may hold its pipes open, so its end is looked for too. */
static enum exchange
judge_lateness(const struct process *process, bool sent)
{
	int status;

	if (warden_ended(&process->warden, 0, &status))
		return EXCHANGE_GONE;
	return sent ? EXCHANGE_SILENT : EXCHANGE_DEAF;
}

static enum exchange
converse(struct process *process, int64_t limit, struct span *reply)
{
	int64_t start = clock_now(), spent = 0;
	bool sent = process_send(process), overdue = false;
	enum inbox_state state = inbox_take(&process->inbox, reply);

	while (!(sent && state == INBOX_REPLY)) {
		/* It is read meanwhile, or its comments could block it. */
		struct pollfd pipes[] = {
		    {state == INBOX_WAITING ? process->from : -1, POLLIN, 0},
		    {process->to, POLLOUT, 0}};

		if (state == INBOX_OVERFLOW)
			return EXCHANGE_OVERFLOW;
		if (signals_stop())
			return EXCHANGE_STOPPED;
		if (overdue)
			return judge_lateness(process, sent);
		/* It gets a last look, in case this process was the slow one.
		 */
		overdue = spent > limit;
		poll(pipes, sent ? 1 : 2, clock_glance(limit - spent));
		if (pipes[1].revents != 0)
			sent = process_send(process);
		if (pipes[0].revents != 0) {
			if (!receive(process))
				return EXCHANGE_GONE;
			state = inbox_take(&process->inbox, reply);
			if (sent && state == INBOX_REPLY)
				break;
		}
		spent = clock_now() - start;
		if (signals_continued()) {
			start = clock_now();
			spent = 0;
			overdue = false;
		}
	}
	return EXCHANGE_REPLIED;
}

enum exchange
process_ask(struct process *process, int64_t limit, struct span *reply)
{
	signals_continued(); /* only a suspension from now on counts */
	enum exchange result =
	    converse(process, limit > 0 ? limit : CLOCK_NEVER, reply);

	if (result != EXCHANGE_REPLIED)
		*reply = inbox_held(&process->inbox);
	return result;
}

void
process_explain_end(const struct process *process, struct why *why)
{
	int status;

	if (!warden_ended(&process->warden, EXIT_LAG_MS, &status))
		why_append(why, "closed its output");
	else if (WIFEXITED(status))
		why_append(why, "exited with status %d", WEXITSTATUS(status));
	else
		why_append(why, "was ended by signal %d (%s)", WTERMSIG(status),
		    strsignal(WTERMSIG(status)));
}

void
process_hang_up(struct process *process)
{
	if (process->to < 0)
		return;
	process_send(process);
	release(&process->to);
	process->hung_up_at = clock_now();
}

/* Its last words are read, so that they neither block it nor go unlogged. */
static void
await_exit(struct process *process, int64_t deadline)
{
	struct pollfd ends[] = {
	    {process->from, POLLIN, 0}, {process->warden.lifeline, POLLIN, 0}};

	for (int64_t left; (left = deadline - clock_now()) > 0;) {
		if (poll(ends, 2, (int)left) <= 0)
			continue;
		inbox_clear(&process->inbox);
		if (ends[0].revents == 0)
			return;
		if (!receive(process))
			ends[0].fd = -1;
	}
}

void
process_end(struct process *process, int patience)
{
	process_hang_up(process);
	await_exit(process, process->hung_up_at + patience);
	warden_stop(&process->warden);
	release_all(process);
	output_close(&process->unsent);
}
