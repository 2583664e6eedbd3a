/* A job that plays batches of games at one table. */
#ifndef MATCH_WORKER_H
#define MATCH_WORKER_H

#include "match/plan.h"

struct post {
	const struct plan *plan;
	int core;   /* the referee's own, from which pinned workers count */
	int number; /* of the worker, from 0 */
};

/* A job_main, whose context is a post.  It ends its bots before it returns. */
bool worker_run(int channel, const void *context);

#endif
