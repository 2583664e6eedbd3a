#include "process/inbox.h"

char *
inbox_room(struct inbox *inbox, size_t *size)
{
	inbox->end -= inbox->start;
	if (inbox->start > 0 && inbox->end > 0)
		memmove(inbox->bytes, inbox->bytes + inbox->start, inbox->end);
	inbox->start = 0;
	*size = sizeof(inbox->bytes) - inbox->end;
	return inbox->bytes + inbox->end;
}

/* CRLF counts as two ends, with a blank line between them. */
static const char *
line_end(struct span text)
{
	for (; text.at < text.end; text.at++)
		if (*text.at == '\n' || *text.at == '\r')
			return text.at;
	return NULL;
}

enum inbox_state
inbox_take(struct inbox *inbox, struct span *reply)
{
	struct span line;

	while (line = inbox_held(inbox), (line.end = line_end(line)) != NULL) {
		inbox->start += span_size(line) + 1;
		*reply = span_trim(span_uncomment(line));
		if (!span_empty(*reply))
			return INBOX_REPLY;
	}
	return span_size(inbox_held(inbox)) > INPUT_LINE_MAX ? INBOX_OVERFLOW :
							       INBOX_WAITING;
}
