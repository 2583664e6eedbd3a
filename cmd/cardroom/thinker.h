/* A thinker does slow work on a thread, so that the room goes on serving. */
#ifndef CARDROOM_THINKER_H
#define CARDROOM_THINKER_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

/* A thinker starts as zeros. */
struct thinker {
	bool busy; /* Work was started, and has not been collected. */

	/* The rest is private. */
	pthread_t thread;
	atomic_bool done;
	void (*work)(void *context);
	void *context;
	int bell;
};

/*
 * Starts the work, which writes a byte to the `bell` when it is done.  The
 * program ends if there is no memory for a thread.
 */
void thinker_start(
    struct thinker *thinker, void (*work)(void *), void *context, int bell);

/* Returns true, once, when the work is done. */
bool thinker_collect(struct thinker *thinker);

/* Waits for any work to be done. */
void thinker_finish(struct thinker *thinker);

#endif
