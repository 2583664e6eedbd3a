/* The signals that ask a run to stop, or tell that it was suspended. */
#ifndef PROCESS_SIGNALS_H
#define PROCESS_SIGNALS_H

#include <signal.h>
#include <stdbool.h>

enum {
	/* What a pipe on standard output holds once a signal has come. */
	SIGNALS_PIPE_SIZE = 1024 * 1024,
	/* Waits end this often, to see a signal that came just before them. */
	SIGNALS_GLANCE_MS = 200
};

extern volatile sig_atomic_t signals_caught; /* private */

/*
 * Catches SIGINT, SIGTERM, SIGHUP (except under nohup) and SIGCONT, which all
 * make a system call fail with EINTR, and ignores SIGPIPE.
 */
void signals_catch(void);

/* The first signal that has asked this process to stop, or 0. */
static inline int
signals_stop(void)
{
	return signals_caught;
}

/* Whether the process has been continued since the last call. */
bool signals_continued(void);

#endif
