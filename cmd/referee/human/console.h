/* The terminal that people play at. */
#ifndef REFEREE_HUMAN_CONSOLE_H
#define REFEREE_HUMAN_CONSOLE_H

#include "referee/human/human.h"
#include "table/autosave.h"
#include "term/display.h"
#include "term/prompt.h"

struct console {
	struct output out;
	struct display display;
	struct prompt prompt;
	bool shared, greeted;

	/*
	 * In the game of this `ordinal`, this person's seat speaks to them all.
	 */
	const struct seat *announcer;
	uint64_t ordinal;

	struct autosave autosave;
	bool warned; /* The people know that the last save failed. */

	/* These serve people who share the terminal. */
	const struct seat *viewer; /* This one's cards are on the screen. */
	struct output updates;     /* Nobody has been shown these yet. */
};

/* Shows the prose and empties it.  Wrapped lines are indented. */
void console_show(struct console *console, struct output *prose, int indent);

/* Warns of the first in a row of saves that fail. */
void console_check_save(struct console *console, struct output *text);

/* Explains what was wrong with an answer. */
void console_complain(struct console *console, const char *text);

/* Gives an answer without its spaces, or false if the person has left. */
bool console_ask(
    struct console *console, const char *question, struct span *answer);

/*
 * Readies the screen for another person's cards, or for nobody's.  It wipes the
 * last person's cards from the screen and from the scrollback.
 */
void console_clear_for(struct console *console, const struct seat *viewer);

#endif
