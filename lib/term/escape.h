/*
 * A key that has no character of its own sends an escape sequence.  These
 * functions find where each sequence ends, so that no part of it becomes text.
 */
#ifndef TERM_ESCAPE_H
#define TERM_ESCAPE_H

#include "text/output.h"

enum escape_state {
	ESCAPE_NONE,
	ESCAPE_STARTED,    /* after ESC */
	ESCAPE_PAUSED,     /* after ESC and a pause */
	ESCAPE_INTRODUCED, /* after ESC [ or ESC O */
	ESCAPE_PARAMETERS  /* before the final character */
};

/* These are the keys with a sequence that mean something to a program. */
enum escape_key {
	ESCAPE_UNKNOWN,
	ESCAPE_UP,
	ESCAPE_DOWN,
	ESCAPE_RIGHT,
	ESCAPE_LEFT,
	ESCAPE_HOME,
	ESCAPE_END,
	ESCAPE_DELETE,
	ESCAPE_NEXT_WORD,
	ESCAPE_LAST_WORD,
	ESCAPE_ERASE_WORD,
	ESCAPE_ENTER,
	ESCAPE_KEYS
};

/* This starts as all zeros. */
struct escape {
	enum escape_state state;
	char text[24]; /* the start of what followed the ESC */
};

/* Returns true if the next character typed is part of a sequence. */
bool escape_takes(struct escape *escape, int32_t code);

/*
 * Esc, Alt-[ and Alt-O are whole keys that look like the start of others.  If
 * the first function is true and nothing follows soon, call the second.
 */
bool escape_may_be_whole(const struct escape *escape);
void escape_pause(struct escape *escape);

/* Names the key that has just ended.  In mid-sequence it is unknown. */
enum escape_key escape_key(const struct escape *escape);

/* Says whether a click of the first button has just ended, and where, from 0.
 */
bool escape_click(const struct escape *escape, int *x, int *y);

/*
 * Returns the usual sequence for the editing key that has just ended.  For any
 * other key, and in mid-sequence, it returns an empty string.
 */
const char *escape_editing_key(const struct escape *escape);

/* Writes a line without its sequences. */
void escape_strip(struct output *out, struct span line);

#endif
