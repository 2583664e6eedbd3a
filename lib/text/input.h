/*
 * The line reader.  Lines may end in LF, CRLF or CR, and the last needs no end.
 * The text may be UTF-8, or UTF-16 with a byte-order mark.  The caller always
 * gets UTF-8 lines without their ends.
 */
#ifndef TEXT_INPUT_H
#define TEXT_INPUT_H

#include "text/encoding.h"
#include "text/output.h"
#include "text/span.h"
#include "text/why.h"

enum { INPUT_LINE_MAX = 64 * 1024 };

struct input {
	const char *name; /* for messages; NULL for the command line */
	long line;        /* the number of the line last read */
	bool failed;      /* reading stopped early, for the reason in `why` */
	struct why why;
	struct output *tied; /* if set, flushed before each wait for input */
	enum encoding encoding;

	/*
	 * With `defers_cut`, a reader may leave out a last line that seems cut
	 * short.  It then sets `cut` and `why`, for the caller to report.
	 */
	bool defers_cut, cut;

	/* The rest is private. */
	int fd;
	struct span source; /* read in place of a descriptor */
	char *buffer, *at, *end, *previous;
	char partial[4]; /* the start of a UTF-16 character */
	size_t partial_size;
	bool after_cr, ended, binary;
	bool unended; /* The last line had no end of its own. */
};

/* The caller keeps the descriptor or the bytes, and closes or frees them. */
void input_open(struct input *in, const char *name, int fd);
void input_open_bytes(struct input *in, const char *name, struct span bytes);
void input_close(struct input *in);

/* This is the slow path of input_line(), which is its only caller. */
bool input_wait_for_line(struct input *in, struct span *line);

/*
 * Gives the next line, which is valid until the next call.  It returns false at
 * the end of the input.  It also returns false, and sets `failed`, on an I/O
 * error, a NUL byte or a line that is too long.
 */
static inline bool
input_line(struct input *in, struct span *line)
{
	char *end = in->at == in->end ?
	    NULL :
	    memchr(in->at, '\n', (size_t)(in->end - in->at));

	if (end == NULL || end - in->at > INPUT_LINE_MAX)
		return input_wait_for_line(in, line);
	*line = (struct span){in->at, end};
	in->previous = in->at;
	in->at = end + 1;
	in->line++;
	return true;
}

/*
 * Says whether the line just read may have lost its end, as when a copy or a
 * program was stopped.  That is so if it is the last of a file, and has neither
 * a line end nor a comment.
 */
static inline bool
input_may_be_cut(const struct input *in)
{
	return in->unended && in->at == in->end && in->name != NULL &&
	    memchr(in->previous, '#', (size_t)(in->end - in->previous)) == NULL;
}

/* A reader that does not believe such a line says the one and then the other.
 */
#define INPUT_UNENDED "this line needs a newline at its end"
#define INPUT_CUT "; the input stops here, so it may have been cut short"

/* Puts back the line just read. */
static inline void
input_unread(struct input *in)
{
	in->at = in->previous;
	in->line--;
}

/*
 * Looks at the line that starts `ahead` bytes on, without taking it, and moves
 * `ahead` past it.  The caller starts `ahead` at 0.  It returns false where
 * reading would end or fail, and beyond about INPUT_LINE_MAX bytes.
 */
bool input_peek(struct input *in, size_t *ahead, struct span *line);

#endif
