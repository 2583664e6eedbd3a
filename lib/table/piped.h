/* The seat of a program that speaks the protocol over pipes. */
#ifndef TABLE_PIPED_H
#define TABLE_PIPED_H

#include "process/capture.h"
#include "table/seat.h"

/* How programs are run. */
struct piped_options {
	int64_t timeout, startup; /* in milliseconds; 0 for no limit */
	const char *log;          /* a directory, or NULL */
};

/*
 * The seats of one program share this record of its processes.  The caller
 * initializes it to zero.
 */
struct program_history {
	bool started;
	int start_timeouts;
	struct capture_history capture;
};

/*
 * Opens a seat for a shell command.  The program starts when the seat joins its
 * first game, and again for the game after a fault.  The arguments must outlive
 * the seat.  Returns NULL if memory runs out.
 */
struct seat *piped_open(const struct name *name, const char *command,
    const struct piped_options *options, struct program_history *history);

/* Tells whether a file of that name could be a log of this player's. */
bool piped_owns_log(const struct name *name, const char *file);

#endif
