/*
 * A program that is asked questions over pipes, and is not trusted to behave.
 * Nothing that it writes is thrown away: its nth reply answers the nth
 * question.
 */
#ifndef PROCESS_PROCESS_H
#define PROCESS_PROCESS_H

#include "process/inbox.h"
#include "process/warden.h"

enum exchange {
	EXCHANGE_REPLIED,
	EXCHANGE_SILENT,   /* no whole reply came in time */
	EXCHANGE_DEAF,     /* it did not take its input in time */
	EXCHANGE_GONE,     /* it has ended, or closed its output */
	EXCHANGE_OVERFLOW, /* a line is over INPUT_LINE_MAX */
	EXCHANGE_STOPPED   /* signals_stop() is set */
};

enum { LOG_SENT, LOG_REPLIES, LOG_ERRORS, LOGS };

struct process {
	struct output unsent; /* the caller writes here; process_ask() sends */
	int log_error;        /* the first errno from writing a log */

	/* The rest is private. */
	int to, from, logs[LOGS];
	size_t sent; /* of `unsent` */
	int64_t hung_up_at;
	struct warden warden;
	struct inbox inbox;
};

/*
 * Starts a shell command.  Unless `log` is NULL, its input, output and errors
 * are saved as LOG.in, LOG.out and LOG.err.  Descriptors 0 to 2 must be open.
 */
bool process_start(struct process *process, const char *command,
    const char *log, struct why *why);

/* Sends what the pipe will take, without waiting.  True if that was all. */
bool process_send(struct process *process);

/*
 * Sends all and waits for a reply, for so many milliseconds or, with 0, for
 * ever.  The time starts again after a suspension.  `reply` is good until the
 * next call; without a whole one, it is as much as came.
 */
enum exchange process_ask(
    struct process *process, int64_t limit, struct span *reply);

/* After EXCHANGE_GONE, what became of it: "exited with status 1". */
void process_explain_end(const struct process *process, struct why *why);

/* Sends what is left and closes its input, which tells it to exit. */
void process_hang_up(struct process *process);

/*
 * Hangs up, and gives it `patience` milliseconds from then to exit.  Then ends
 * it and all that it started.
 */
void process_end(struct process *process, int patience);

#endif
