/* A worker is a job that plays batches of games at one table. */
#ifndef REFEREE_WORKER_H
#define REFEREE_WORKER_H

#include "referee/config.h"

struct worker_args {
	const struct match_config *config;
	int output; /* the referee's descriptor for the games, or -1 */
	int core;   /* the referee's core, from which --pin counts */
	int number; /* of the worker, from 0 */
};

/* This job_main takes worker_args.  It ends its bots before it returns. */
bool worker_run(int channel, const void *context);

#endif
