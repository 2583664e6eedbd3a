/*
 * A warden is the parent of one shell command, and adopts its orphans where the
 * system allows.  When the command ends, or the warden's own parent lets go or
 * dies, it ends them all.  With a warden each, one command's strays are never
 * taken for another's.
 */
#ifndef PROCESS_WARDEN_H
#define PROCESS_WARDEN_H

#include <stdbool.h>
#include <sys/types.h>

enum { WARDEN_STREAMS = 3 };

struct warden {
	pid_t pid;
	int lifeline; /* readable once the command has ended */
};

/*
 * Runs the command in a session of its own, with these as its standard input,
 * output and error, and no other descriptor.  On failure see errno.
 */
bool warden_start(struct warden *warden, const char *command,
    const int streams[WARDEN_STREAMS]);

/* Whether the command ends within the time.  The status is wait()'s. */
bool warden_ended(const struct warden *warden, int milliseconds, int *status);

/* Has what is left sent SIGTERM and then SIGKILL, and waits until it is gone.
 */
void warden_stop(struct warden *warden);

#endif
