/*
 * Steps through a record on the table, with every card that it gives face up.
 */
#ifndef DECKHAND_WATCH_H
#define DECKHAND_WATCH_H

#include "games/setup.h"
#include "scene/scene.h"

/*
 * A history has every scene of one game of a file.  The caller sets the first
 * two members, and leaves the rest as zeros.
 */
struct history {
	struct span text;
	const struct setup *setup;

	int game; /* Games count from 0. */
	bool last;
	long line; /* A failure was on this line, or 0. */

	/* These arrays are from text/array.h, and have an entry for each step.
	 */
	struct scene_event *events;
	struct history_step {
		struct scene scene;
		char note[160]; /* This is prose: a comment, or a review. */
	} * steps;
};

bool history_load(struct history *history, int game, struct why *why);
void history_close(struct history *history);

/*
 * Starts with the history's game, and plays on by itself at the `pace` if
 * asked. It fails if another game of the file cannot be read.
 */
bool watch_run(struct history *history, int pace, struct why *why);

#endif
