#include "process/process.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

#include "process/clock.h"
#include "process/signals.h"

enum { READ_END, WRITE_END };

/* A program's exit may be reported this long after its output closes. */
enum { EXIT_LAG_MS = 200 };

/* One read of this size empties a pipe of the usual capacity. */
enum { PIPE_SIZE = 64 * 1024 };

static void
close_fd(int *fd)
{
	if (*fd >= 0)
		close(*fd);
	*fd = -1;
}

static void
close_all(struct process *process)
{
	close_fd(&process->to);
	close_fd(&process->from);
	close_fd(&process->errors);
	for (int i = 0; i < LOGS; i++)
		close_fd(&process->logs[i]);
}

/* A file system that has no locks is still fit to be written to. */
bool
lock_file(int fd, struct why *why)
{
	return flock(fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK ||
	    why_bad(why, "another run is writing to it");
}

/* A log that is a link to a device has nothing to cut. */
static bool
open_log(int *fd, const char *path, struct why *why)
{
	if ((*fd = open(path, O_WRONLY | O_CREAT, 0666)) < 0)
		return why_bad(why, "%s", strerror(errno));
	return lock_file(*fd, why) &&
	    (ftruncate(*fd, 0) == 0 || errno == EINVAL ||
		why_bad(why, "%s", strerror(errno)));
}

static bool
open_logs(struct process *process, const char *log, struct why *why)
{
	static const char *const endings[LOGS] = {"in", "out", "err"};
	char path[PATH_MAX + sizeof(".out")];
	struct why cause;

	for (int i = 0; i < LOGS; i++) {
		snprintf(path, sizeof(path), "%s.%s", log, endings[i]);
		if (!open_log(&process->logs[i], path, &cause))
			return why_bad(why, "%s: %s", quote(span_of(path)).text,
			    cause.text);
	}
	return true;
}

static bool
launch(struct process *process, const char *command, struct why *why)
{
	int in[2] = {-1, -1}, out[2] = {-1, -1}, errors[2] = {-1, -1};
	bool started = pipe(in) == 0 && pipe(out) == 0 && pipe(errors) == 0 &&
	    fcntl(in[WRITE_END], F_SETFL, O_NONBLOCK) == 0 &&
	    fcntl(out[READ_END], F_SETFL, O_NONBLOCK) == 0 &&
	    fcntl(errors[READ_END], F_SETFL, O_NONBLOCK) == 0 &&
	    supervisor_start(&process->supervisor, command,
		(int[]){in[READ_END], out[WRITE_END], errors[WRITE_END]});

	if (!started)
		why_set(
		    why, NULL, "cannot start a process: %s", strerror(errno));
	process->to = in[WRITE_END];
	process->from = out[READ_END];
	process->errors = errors[READ_END];
	close_fd(&in[READ_END]);
	close_fd(&out[WRITE_END]);
	close_fd(&errors[WRITE_END]);
	return started;
}

bool
process_start(
    struct process *process, const struct process_args *args, struct why *why)
{
	process->to = process->from = process->errors = -1;
	for (int i = 0; i < LOGS; i++)
		process->logs[i] = -1;
	process->log_error = 0;
	process->sent = 0;
	process->in_reply = process->in_comment = process->log_cut = false;
	process->hung_up_at = CLOCK_NEVER;
	output_open(&process->unsent, OUTPUT_MEMORY);
	replies_clear(&process->replies);
	if ((args->log == NULL || open_logs(process, args->log, why)) &&
	    launch(process, args->command, why)) {
		capture_open(&process->capture, args->name, args->history,
		    process->logs[LOG_ERRORS]);
		return true;
	}
	close_all(process);
	return false;
}

/* Logs are unbuffered, so that they are complete even if this process dies. */
static void
log_sent(struct process *process, const char *bytes, size_t size)
{
	while (process->logs[LOG_SENT] >= 0 && size > 0) {
		ssize_t written = write(process->logs[LOG_SENT], bytes, size);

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
	 * Whether a write finds the pipe closed depends on a race with the
	 * program's exit.  EPIPE is therefore not an error, and the program is
	 * judged by its output alone.
	 */
	if (written < 0)
		written = errno == EPIPE ? (ssize_t)size : 0;
	log_sent(process, bytes, (size_t)written);
	process->sent += (size_t)written;
	if ((size_t)written < size)
		return false;
	output_clear(&process->unsent);
	process->sent = 0;
	return true;
}

/*
 * Takes the next byte of output, and says whether it belongs to a reply.
 * Comments and blank lines do not, and nor does what follows the hang-up.
 */
static bool
is_of_reply(struct process *process, char c)
{
	bool in_reply = process->in_reply;

	if (c == '\n' || c == '\r')
		process->in_reply = process->in_comment = false;
	else {
		process->in_comment |= c == '#';
		process->in_reply |=
		    !process->in_comment && c != ' ' && c != '\t';
		in_reply = process->in_reply && !process->in_comment;
	}
	return in_reply && process->to >= 0;
}

/* Every reply is logged, but the rest of the output only up to a limit. */
static void
log_replies(struct process *process, struct span text)
{
	size_t *logged = &process->capture.history->comments_logged;
	struct output log;

	output_open(&log, process->logs[LOG_REPLIES]);
	for (; text.at < text.end; text.at++)
		if (is_of_reply(process, *text.at))
			output_char(&log, *text.at);
		else if (*logged < CAPTURE_LOGGED_MIB << 20) {
			output_char(&log, *text.at);
			++*logged;
		} else if (!process->log_cut) {
			output_printf(&log,
			    "\n# [only replies from here on: the limit on "
			    "comments is %d MiB]\n",
			    CAPTURE_LOGGED_MIB);
			process->log_cut = true;
		}
	if (!output_flush(&log))
		process->log_error = log.error;
	output_close(&log);
}

/* Reads what is available.  Returns false at the end of the output. */
static bool
receive(struct process *process)
{
	size_t room;
	char *to = replies_room(&process->replies, &room);
	ssize_t size = read(process->from, to, room);

	if (size <= 0)
		return size < 0 && (errno == EAGAIN || errno == EINTR);
	if (process->logs[LOG_REPLIES] >= 0)
		log_replies(process, (struct span){to, to + size});
	process->replies.end += (size_t)size;
	return true;
}

/* Reads what is available of its standard error. */
static void
receive_errors(struct process *process)
{
	char bytes[PIPE_SIZE];
	ssize_t size = read(process->errors, bytes, sizeof(bytes));

	if (size > 0)
		capture_add(
		    &process->capture, (struct span){bytes, bytes + size});
	else if (size == 0)
		close_fd(&process->errors);
	if (process->capture.log_error != 0)
		process->log_error = process->capture.log_error;
}

/* Reads a clock that stands still while the program's errors are passed on. */
static int64_t
program_clock(const struct process *process)
{
	return clock_now() - process->capture.stalled;
}

/*
 * The program may have ended even though its pipes are open, because a child of
 * it can hold them.
 */
static enum ask_result
classify_timeout(const struct process *process, bool sent)
{
	int status;

	if (supervisor_ended(&process->supervisor, 0, &status))
		return ASK_ENDED;
	return sent ? ASK_NO_REPLY : ASK_INPUT_UNREAD;
}

static enum ask_result
send_and_wait(struct process *process, int64_t limit, struct span *reply)
{
	int64_t start = program_clock(process), spent = 0;
	bool sent = process_send(process), overdue = false;
	enum replies_state state = replies_take(&process->replies, reply);

	while (!(sent && state == REPLIES_READY)) {
		/*
		 * The program's output is read while its input is sent.
		 * Otherwise it could block on writing comments.  Its errors
		 * are polled after its output, so that those written before a
		 * reply are read with it.
		 */
		struct pollfd pipes[] = {
		    {state == REPLIES_WAITING ? process->from : -1, POLLIN, 0},
		    {process->errors, POLLIN, 0}, {process->to, POLLOUT, 0}};

		if (state == REPLIES_OVERFLOW)
			return ASK_OVERFLOW;
		if (signals_stop() || stderr_is_closed())
			return ASK_STOPPED;
		if (overdue)
			return classify_timeout(process, sent);
		/*
		 * The pipes are polled once more after the limit, in case the
		 * delay was in this process.
		 */
		overdue = spent > limit;
		if (poll(pipes, sent ? 2 : 3,
			clock_poll_timeout(limit - spent)) < 0 &&
		    errno != EINTR)
			return ASK_FAILED;
		if (pipes[1].revents != 0)
			receive_errors(process);
		if (pipes[2].revents != 0)
			sent = process_send(process);
		if (pipes[0].revents != 0) {
			if (!receive(process))
				return ASK_ENDED;
			state = replies_take(&process->replies, reply);
			if (sent && state == REPLIES_READY)
				break;
		}
		if (!process->capture.history->failed || limit == CLOCK_NEVER)
			capture_show_overdue(&process->capture);
		spent = program_clock(process) - start;
		if (signals_continued()) {
			start = program_clock(process);
			spent = 0;
			overdue = false;
		}
	}
	return ASK_REPLIED;
}

enum ask_result
process_ask(struct process *process, int64_t limit, struct span *reply)
{
	signals_continued(); /* only a suspension from now on counts */
	replies_forget_comments(&process->replies);
	enum ask_result result =
	    send_and_wait(process, limit > 0 ? limit : CLOCK_NEVER, reply);

	if (result != ASK_REPLIED)
		*reply = replies_held(&process->replies);
	return result;
}

void
process_explain_end(const struct process *process, struct why *why)
{
	int status;

	if (!supervisor_ended(&process->supervisor, EXIT_LAG_MS, &status))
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
	close_fd(&process->to);
	process->hung_up_at = program_clock(process);
}

/*
 * The program's remaining output is read, so that the program does not block on
 * it and the log is complete.
 */
static void
await_exit(struct process *process, int64_t deadline)
{
	struct pollfd ends[] = {{process->from, POLLIN, 0},
	    {process->errors, POLLIN, 0},
	    {process->supervisor.channel, POLLIN, 0}};

	for (int64_t left; (left = deadline - program_clock(process)) > 0;) {
		ends[1].fd = process->errors;
		if (poll(ends, LENGTH(ends), (int)left) <= 0)
			continue;
		if (ends[0].revents == 0 && ends[1].revents == 0)
			return;
		replies_clear(&process->replies);
		if (ends[0].revents != 0 && !receive(process))
			ends[0].fd = -1;
		if (ends[1].revents != 0)
			receive_errors(process);
	}
}

void
process_end(struct process *process, int grace_ms, bool failed)
{
	process_hang_up(process);
	await_exit(process, process->hung_up_at + grace_ms);
	supervisor_stop(&process->supervisor);
	if (process->errors >= 0)
		receive_errors(process);
	capture_close(&process->capture, failed);
	close_all(process);
	output_close(&process->unsent);
}
