/* Cuts what a program writes into replies.  It does no I/O. */
#ifndef PROCESS_INBOX_H
#define PROCESS_INBOX_H

#include "text/input.h"

struct inbox {
	size_t start, end; /* of the bytes that have not been taken */
	char bytes[INPUT_LINE_MAX + 1];
};

enum inbox_state { INBOX_WAITING, INBOX_REPLY, INBOX_OVERFLOW };

static inline void
inbox_clear(struct inbox *inbox)
{
	inbox->start = inbox->end = 0;
}

/* After INBOX_WAITING, the start of a line. */
static inline struct span
inbox_held(const struct inbox *inbox)
{
	return (struct span){
	    inbox->bytes + inbox->start, inbox->bytes + inbox->end};
}

/*
 * Where more bytes go, and how many fit: after INBOX_WAITING, one at least.
 * The caller then adds their number to `end`.
 */
char *inbox_room(struct inbox *inbox, size_t *size);

/*
 * Takes the next whole line that is more than spaces and a comment, and gives
 * it without them.  It is good until inbox_room().
 */
enum inbox_state inbox_take(struct inbox *inbox, struct span *reply);

#endif
