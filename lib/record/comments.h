/*
 * Gathers each move's comments from the events of a replay: the lines that are
 * only a comment since the move before, and the comment on its own line.
 */
#ifndef RECORD_COMMENTS_H
#define RECORD_COMMENTS_H

#include "record/replay.h"

struct comments {
	/*
	 * These belong to the event's move, and start with their `#`.  Each
	 * line `above` ends with a newline.  At the end of a game, `above` has
	 * the lines that no move followed.  Both are UTF-8, and have no control
	 * characters but tabs.
	 */
	struct span above, beside;

	/* The rest is private. */
	int viewer;
	struct output held, below, repaired;
	long
	    read_to; /* comments_read_below() has taken the lines up to this. */
	bool spent;  /* The held text was given out with the last event. */
	size_t block;   /* The last unbroken block of lines starts here. */
	long last_line; /* That block ends with this line. */
};

/*
 * A viewer that is a seat gets only the comments on its own moves, and its own
 * asides: see record/annotation.h.
 */
void comments_open(struct comments *comments, int viewer);
void comments_close(struct comments *comments);

/*
 * Takes every event of a replay that has the flag REPLAY_COMMENTS.  It fails if
 * a move has too many comments.
 */
bool comments_follow(struct comments *comments, const struct replay *replay,
    enum event event, struct why *why);

/*
 * If review(1) has annotated a move, it puts its asides on the offers that the
 * move made below it.  This waits for those lines, and gives the viewer's own.
 * They are then no part of the next move's comments.
 */
struct span comments_read_below(
    struct comments *comments, const struct replay *replay);

/* Takes the lines that wait for a move.  A seat gets none of them. */
struct span comments_take(struct comments *comments);

#endif
