/*
 * These are the referee's jobs, and the messages between it and them.  Each
 * message is a struct followed by text.
 */
#ifndef REFEREE_JOBS_H
#define REFEREE_JOBS_H

#include "referee/schedule.h"

enum task_kind {
	TASK_SEEDED,   /* games of one group, dealt from the seed; no text */
	TASK_DEALT,    /* the text is a record to play on from */
	TASK_FINISHED, /* the text is what to print for a game that is over */
	TASK_ERROR,    /* the text is a message about the file of deals */
	TASK_END /* `first.deal` counts the file's deals; no worker gets this */
};

/* A worker receives a batch: a size_t, and then that many bytes of tasks. */
struct worker_task {
	enum task_kind kind;
	struct game_slot first;
	uint64_t games;
	bool opening; /* these are the first games that the run plays */
	size_t size;
};

static inline void
task_write(struct output *out, const struct worker_task *task)
{
	output_span(
	    out, (struct span){(const char *)task, (const char *)(task + 1)});
}

enum worker_status {
	WORKER_BUSY,   /* the batch goes on */
	WORKER_DONE,   /* the batch is done */
	WORKER_QUIT,   /* a person has left, or a signal has come */
	WORKER_UNREAD, /* nobody reads standard error any longer */
	WORKER_ERROR   /* the diagnostics end with the reason */
};

/*
 * A worker sends back reports.  The text of one is its standard output, then
 * its faults, and then its other diagnostics for standard error.  In the last
 * two, an indented line continues the message above it.
 */
struct worker_report {
	enum worker_status status;
	uint64_t games;
	size_t output_size, faults_size, diagnostics_size;
};

/* Two faults of one kind are the same if their causes are equal. */
struct fault_cause {
	char text[96];
};

/* Each fault in a report is this, and then the text that explains it. */
struct fault_note {
	int player; /* as an index into the roster */
	enum fault kind;
	struct fault_cause cause;
	size_t size;
};

struct worker_args {
	const struct match_config *config;
	int output; /* the referee's descriptor for the games, or -1 */
	int core;   /* the referee's core, from which --pin counts */
	int number; /* of the worker, from 0 */
};

/*
 * A worker plays batches of games at one table.  This job_main takes
 * worker_args, and ends its bots before it returns.
 */
bool worker_run(int channel, const void *context);

/*
 * The deal reader turns the file of deals and records into tasks.  It is a job
 * of its own, so that a slow writer of the file delays neither results nor the
 * response to a signal.  This job_main takes the match_config.
 */
bool deal_reader_run(int channel, const void *context);

#endif
