/*
 * What asks a run to stop: a signal, or the loss of standard error's reader.  A
 * signal may also tell that the run was suspended.
 */
#ifndef PROCESS_SIGNALS_H
#define PROCESS_SIGNALS_H

#include <signal.h>
#include <stdbool.h>

#include "text/span.h"

enum {
	/* After a stop signal, the output pipes grow to this size. */
	SIGNALS_PIPE_SIZE = 1024 * 1024,
	/*
	 * No wait lasts longer than this, so a signal that arrives just before
	 * a wait is still noticed soon.
	 */
	SIGNALS_POLL_MS = 200
};

extern volatile sig_atomic_t signals_caught; /* private */

/*
 * Catches SIGTERM, SIGCONT and, unless they are ignored, SIGINT and SIGHUP.
 * Each of them makes a blocked system call fail with EINTR.  SIGPIPE is
 * ignored.
 */
void signals_catch(void);

/* Returns the first signal that asked this process to stop, or 0. */
static inline int
signals_stop(void)
{
	return signals_caught;
}

/* Returns true if SIGCONT has arrived since the last call. */
bool signals_continued(void);

/*
 * Writes to standard error, and waits for a slow reader unless a signal has
 * asked this process to stop.  Text that cannot be written is dropped.
 */
void stderr_write(struct span text);

/* Returns true if a write has found that its reader has gone. */
bool stderr_is_closed(void);

#endif
