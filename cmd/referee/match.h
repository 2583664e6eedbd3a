/*
 * A match shares the games among workers in batches, and returns their reports
 * in the order of the schedule, however many workers there are.
 */
#ifndef REFEREE_MATCH_H
#define REFEREE_MATCH_H

#include <sys/queue.h>

#include "process/job.h"
#include "referee/jobs.h"

/* The queue holds the games that have not yet been given to a worker. */
struct game_queue {
	uint64_t index;      /* of the next game */
	bool exhausted;      /* no game is left */
	uint64_t deals_read; /* from the file, once it has ended; else 0 */
	bool reader_died;    /* the deal reader failed before the end */

	/* The rest is private. */
	const struct match_config *config;
	struct game_slot next;
	struct job reader;
};

/* A report that has arrived, together with its text. */
struct report_chunk {
	TAILQ_ENTRY(report_chunk) link;
	uint64_t first; /* the index of its first game */
	struct worker_report report;
	char text[];
};

enum match_state {
	MATCH_RUNNING,
	MATCH_DONE,
	MATCH_QUIT,         /* a person has left, or a signal has come */
	MATCH_WORKER_ERROR, /* the last chunk's diagnostics say why */
	MATCH_FAILED,       /* the reason is in `why` */
	MATCH_OUTPUT_CLOSED /* nobody reads standard output or error */
};

/* What the referee knows about one worker. */
struct worker_handle {
	struct job job;
	bool busy, stopped;
	uint64_t next; /* the index of the next game that it will report */
	uint64_t batch_games;  /* how many games its next batch will have */
	uint64_t games, bytes; /* reported so far from this batch */
	int64_t sent_at;
};

struct match {
	enum match_state state;
	struct why why;
	struct game_queue queue;

	/* The rest is private. */
	const struct match_config *config;
	const int *output;
	int core;
	struct worker_handle workers[JOBS_MAX];
	TAILQ_HEAD(chunk_list, report_chunk) waiting; /* sorted by `first` */
	size_t waiting_size, late_size;
	struct report_chunk *current;
	uint64_t index;   /* of the next game to return */
	int64_t deadline; /* by which the workers must stop, once told to */
};

/*
 * Call signals_catch() first.  The match never writes to the descriptor
 * `output`, which is -1 until it is opened.  It only watches it, to stop as
 * soon as its reader goes away.
 */
void match_open(
    struct match *match, const struct match_config *config, const int *output);

/*
 * Waits for the next chunk, which is valid until the next call.  Returns NULL
 * when the match has ended, and then `state` says how.
 */
const struct report_chunk *match_next(struct match *match);

/*
 * Waits until every worker and bot is gone.  It can still change `state` to
 * MATCH_FAILED.
 */
void match_close(struct match *match);

static inline struct span
chunk_output(const struct report_chunk *chunk)
{
	return (struct span){
	    chunk->text, chunk->text + chunk->report.output_size};
}

static inline struct span
chunk_faults(const struct report_chunk *chunk)
{
	const char *at = chunk_output(chunk).end;

	return (struct span){at, at + chunk->report.faults_size};
}

static inline struct span
chunk_diagnostics(const struct report_chunk *chunk)
{
	const char *at = chunk_faults(chunk).end;

	return (struct span){at, at + chunk->report.diagnostics_size};
}

#endif
