#include "text/input.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

enum {
	BLOCK_SIZE = 32 * 1024,
	DECODED_MAX = 2 * BLOCK_SIZE, /* UTF-16 grows by half at most */
	BUFFER_SIZE = INPUT_LINE_MAX + DECODED_MAX
};

void
input_open(struct input *in, const char *name, int fd)
{
	*in = (struct input){.name = name, .fd = fd};
}

void
input_open_bytes(struct input *in, const char *name, struct span bytes)
{
	*in = (struct input){.name = name, .fd = -1, .source = bytes};
}

void
input_close(struct input *in)
{
	free(in->buffer);
	in->buffer = in->at = in->end = NULL;
}

static bool
fail(struct input *in, const char *reason)
{
	in->line++;
	in->failed = true;
	in->at = in->end;
	return why_bad(&in->why, "%s", reason);
}

static ssize_t
read_block(struct input *in, char *to)
{
	if (in->fd < 0) {
		size_t size = span_size(in->source);

		if (size == 0)
			return 0;
		size = size < BLOCK_SIZE ? size : BLOCK_SIZE;
		memcpy(to, in->source.at, size);
		in->source.at += size;
		return (ssize_t)size;
	}
	if (in->tied != NULL)
		output_flush(in->tied);
	for (;;) {
		ssize_t size = read(in->fd, to, BLOCK_SIZE);

		if (size >= 0 || (errno != EINTR && errno != EAGAIN))
			return size;
		poll(&(struct pollfd){in->fd, POLLIN, 0}, 1, -1);
	}
}

/* Text is UTF-8 unless it starts with UTF-16's byte-order mark. */
static enum encoding
encoding_of(const char *start, size_t size)
{
	if (size == 1)
		return (unsigned char)*start >= 0xfe ? ENCODING_UNKNOWN :
						       ENCODING_UTF8;
	if (memcmp(start, "\xff\xfe", 2) == 0)
		return ENCODING_LE;
	return memcmp(start, "\xfe\xff", 2) == 0 ? ENCODING_BE : ENCODING_UTF8;
}

/*
 * Turns the bytes at `at` into UTF-8 in place, and keeps an unfinished
 * character for the next block.  It returns the end, or NULL if iconv has no
 * converter.
 */
static char *
decode(struct input *in, char *at, size_t size)
{
	if (in->encoding == ENCODING_UNKNOWN)
		in->encoding = encoding_of(at, size);
	if (in->encoding == ENCODING_UTF8)
		return at + size;
	char copy[BLOCK_SIZE + sizeof(in->partial)];
	struct span rest = {copy, copy + size};

	memcpy(copy, at, size);
	if (in->encoding != ENCODING_UNKNOWN)
		at = encoding_convert(in->encoding, &rest, at, DECODED_MAX);
	if (at != NULL) {
		in->partial_size = span_size(rest);
		memcpy(in->partial, rest.at, in->partial_size);
	}
	return at;
}

/* A CR ends its line at once: waiting to see an LF would stall a coprocess. */
static char *
unify_line_ends(struct input *in, char *at, char *end)
{
	char *to = at;

	if (!in->after_cr && memchr(at, '\r', (size_t)(end - at)) == NULL)
		return end;
	for (; at < end; at++) {
		bool skip = *at == '\n' && in->after_cr;

		in->after_cr = *at == '\r';
		if (!skip)
			*to++ = (char)(in->after_cr ? '\n' : *at);
	}
	return to;
}

/* Reads another block into the buffer, after the unfinished line. */
static bool
fill(struct input *in)
{
	size_t held = 0, partial = in->partial_size;

	if (in->buffer != NULL) {
		held = (size_t)(in->end - in->at);
		memmove(in->buffer, in->at, held);
	} else if ((in->buffer = malloc(BUFFER_SIZE)) == NULL)
		return fail(in, strerror(errno));
	char *fresh = in->buffer + held;

	in->at = in->buffer;
	in->end = fresh;
	memcpy(fresh, in->partial, partial);
	in->partial_size = 0;
	ssize_t size = read_block(in, fresh + partial);

	if (size < 0)
		return fail(in, strerror(errno));
	if (size == 0) {
		if (partial > 0)
			return fail(in, "the text ends in half a character");
		in->unended = held > 0;
		if (in->unended)
			*in->end++ = '\n';
		in->ended = true;
		return true;
	}
	char *end = decode(in, fresh, partial + (size_t)size);

	if (end == NULL)
		return fail(in,
		    "this system's iconv cannot read UTF-16: save the text as "
		    "UTF-8");
	char *nul = memchr(fresh, '\0', (size_t)(end - fresh));

	in->binary = nul != NULL;
	in->end = unify_line_ends(in, fresh, in->binary ? nul : end);
	if (in->line == 0 && in->end - in->at >= 3 &&
	    memcmp(in->at, "\xef\xbb\xbf", 3) == 0)
		in->at += 3;
	return true;
}

bool
input_wait_for_line(struct input *in, struct span *line)
{
	while (!in->failed) {
		size_t held = in->buffer ? (size_t)(in->end - in->at) : 0;
		char *end = held ? memchr(in->at, '\n', held) : NULL;

		if ((end ? (size_t)(end - in->at) : held) > INPUT_LINE_MAX)
			return fail(in, "the line is over the limit of 64 KiB");
		if (end != NULL) {
			in->line++;
			*line = (struct span){in->at, end};
			in->previous = in->at;
			in->at = end + 1;
			return true;
		}
		if (in->binary)
			return fail(in,
			    "a NUL byte, so this is not plain text: save it "
			    "as UTF-8 text, or export a workbook as CSV");
		if (in->ended || !fill(in))
			break;
	}
	return false;
}

bool
input_peek(struct input *in, size_t *ahead, struct span *line)
{
	while (!in->failed) {
		size_t held = in->buffer ? (size_t)(in->end - in->at) : 0;
		char *end = held > *ahead ?
		    memchr(in->at + *ahead, '\n', held - *ahead) :
		    NULL;

		if (end != NULL) {
			*line = (struct span){in->at + *ahead, end};
			*ahead = (size_t)(end + 1 - in->at);
			return true;
		}
		if (held > INPUT_LINE_MAX || in->binary || in->ended ||
		    !fill(in))
			break;
	}
	return false;
}
