/*
 * A capture takes in what a program writes to standard error.  It keeps the
 * tail, and either logs the text or shows it on this process's standard error.
 *
 * Text is held back until the program has answered the question in hand.  If
 * the program fails instead, the report of the failure has the tail.  A program
 * that fails in the same way a thousand times therefore does not fill the
 * screen.
 */
#ifndef PROCESS_CAPTURE_H
#define PROCESS_CAPTURE_H

#include "text/output.h"

enum {
	TAIL_SIZE = 4096,
	/* Node and Java print a dozen lines after the one that matters. */
	TAIL_LINES = 20
};

/* A tail keeps the end of a stream of text. */
struct tail {
	size_t size;
	char bytes[TAIL_SIZE];
};

static inline struct span
tail_text(const struct tail *tail)
{
	return (struct span){tail->bytes, tail->bytes + tail->size};
}

/* Returns the last TAIL_LINES lines, or as much of them as the tail holds. */
struct span tail_lines(const struct tail *tail);

enum { CAPTURE_SHOWN_MIB = 1, CAPTURE_LOGGED_MIB = 8 };

/*
 * All the processes of one program share this, so that a restart does not renew
 * the limits.  The caller initializes it to zero.
 */
struct capture_history {
	size_t shown, logged, comments_logged; /* in bytes */
	bool failed;
};

struct capture {
	struct tail tail;
	int64_t stalled; /* the milliseconds spent in logging and showing */
	int log_error;   /* the errno from writing the log, or 0 */
	struct capture_history *history;

	/* The rest is private. */
	const char *name;
	int log;
	uint64_t unlogged;
	struct output held;
	int64_t held_at;
	bool in_line; /* the text shown so far does not end with a newline */
};

/* `log` is a descriptor that the caller closes, or -1 to show the text. */
void capture_open(struct capture *capture, const char *name,
    struct capture_history *history, int log);

void capture_add(struct capture *capture, struct span text);

/* Shows the text that is held. */
void capture_show(struct capture *capture);

/*
 * Shows text that has been held for a noticeable time, so that an author can
 * watch a slow program.
 */
void capture_show_overdue(struct capture *capture);

/* Finishes the log or the text shown.  `tail` stays valid. */
void capture_close(struct capture *capture, bool failed);

#endif
