/* Deadlines, in milliseconds on a clock that nobody can set. */
#ifndef PROCESS_CLOCK_H
#define PROCESS_CLOCK_H

#include <stdint.h>
#include <time.h>

#include "process/signals.h"

#define CLOCK_NEVER INT64_MAX

static inline int64_t
clock_now(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* How long the next poll() may wait, with this much time left. */
static inline int
clock_glance(int64_t left)
{
	if (left > SIGNALS_GLANCE_MS)
		return SIGNALS_GLANCE_MS;
	return left > 0 ? (int)left : 0;
}

#endif
