/*
 * A process is a program that is asked questions over pipes, and is not trusted
 * to behave.  None of its replies is thrown away: the nth reply answers the nth
 * question.
 */
#ifndef PROCESS_PROCESS_H
#define PROCESS_PROCESS_H

#include "process/capture.h"
#include "process/replies.h"
#include "process/supervisor.h"

enum ask_result {
	ASK_REPLIED,
	ASK_FAILED,       /* this process cannot wait; errno says why */
	ASK_NO_REPLY,     /* no whole reply came in time */
	ASK_INPUT_UNREAD, /* it did not take its input in time */
	ASK_ENDED,        /* it has ended, or closed its output */
	ASK_OVERFLOW,     /* a line is over INPUT_LINE_MAX */
	ASK_STOPPED       /* signals_stop() is set */
};

enum { LOG_SENT, LOG_REPLIES, LOG_ERRORS, LOGS };

/* A process holds this many descriptors, and LOGS more if it is logged. */
enum { PROCESS_DESCRIPTORS = 4 };

struct process {
	struct output unsent; /* the caller writes here; process_ask() sends */
	struct capture capture;      /* of its standard error */
	int log_error;               /* the errno from writing a log, or 0 */
	struct reply_buffer replies; /* the caller may read its `comments` */

	/* The rest is private. */
	int to, from, errors, logs[LOGS];
	size_t sent; /* of `unsent` */
	int64_t hung_up_at;
	/* These describe the line of output that is being logged. */
	bool in_reply, in_comment;
	bool log_cut; /* The log says that it leaves comments out. */
	struct supervisor supervisor;
};

/* What to run.  Only `name` and `history` must outlive process_start(). */
struct process_args {
	const char *command; /* for the shell */
	const char *name;    /* for messages */
	/* Unless this is NULL, LOG.in, LOG.out and LOG.err save its streams. */
	const char *log;
	struct capture_history *history;
};

/*
 * Locks a file that is about to be written, for as long as it is open.  It
 * fails if another run has the lock.
 */
bool lock_file(int fd, struct why *why);

/* Descriptors 0 to 2 must be open. */
bool process_start(
    struct process *process, const struct process_args *args, struct why *why);

/* Sends what the pipe will take at once.  Returns true if that was all. */
bool process_send(struct process *process);

/*
 * Sends all of `unsent` and waits up to `limit` milliseconds for a reply; 0
 * means no limit.  The time starts again if this process is suspended and
 * continued, and it stands still while the program's errors are passed on.
 * `reply` is valid until the next call.  If no whole reply came, it
 * holds the partial line.
 */
enum ask_result process_ask(
    struct process *process, int64_t limit, struct span *reply);

/* After ASK_ENDED, appends a phrase such as "exited with status 1". */
void process_explain_end(const struct process *process, struct why *why);

/* Sends what is left and closes its input, which tells it to exit. */
void process_hang_up(struct process *process);

/*
 * Hangs up, and allows the program `grace_ms` from the hang-up to exit.  Then
 * it ends the program and every process that the program started.  `failed`
 * says that the caller will report the tail of its standard error.
 */
void process_end(struct process *process, int grace_ms, bool failed);

#endif
