#include "text/output.h"

#include <errno.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { BUFFER_SIZE = 64 * 1024 };

void
output_open(struct output *out, int fd)
{
	out->start = out->at = out->first;
	out->end = out->first + sizeof(out->first);
	out->fd = fd;
	out->error = 0;
}

void
output_close(struct output *out)
{
	if (out->start != out->first)
		free(out->start);
	output_open(out, out->fd);
}

bool
output_flush(struct output *out)
{
	if (out->fd == OUTPUT_MEMORY)
		return out->error == 0;
	for (const char *from = out->start; from < out->at && !out->error;) {
		ssize_t size = write(out->fd, from, (size_t)(out->at - from));

		if (size >= 0)
			from += size;
		else if (errno == EAGAIN)
			poll(&(struct pollfd){out->fd, POLLOUT, 0}, 1, -1);
		else if (errno != EINTR)
			out->error = errno;
	}
	output_clear(out);
	return out->error == 0;
}

static bool
grow(struct output *out, size_t size)
{
	size_t used = (size_t)(out->at - out->start);
	bool first = out->start == out->first;
	char *buffer = realloc(first ? NULL : out->start, size);

	if (buffer == NULL)
		return false;
	if (first)
		memcpy(buffer, out->first, used);
	out->start = buffer;
	out->at = buffer + used;
	out->end = buffer + size;
	return true;
}

void
output_make_room(struct output *out)
{
	if (out->fd != OUTPUT_MEMORY) {
		if (out->start != out->first || !grow(out, BUFFER_SIZE))
			output_flush(out);
	} else if (!grow(out, 2 * (size_t)(out->end - out->start))) {
		out->error = ENOMEM;
		output_clear(out);
	}
}

void
output_long_span(struct output *out, struct span text)
{
	while (!span_empty(text)) {
		char *to = output_room(out, 1);
		size_t size = (size_t)(out->end - to);

		if (size > span_size(text))
			size = span_size(text);
		memcpy(to, text.at, size);
		out->at += size;
		text.at += size;
	}
}

void
output_long_number(struct output *out, uint64_t number)
{
	enum { DIGITS = 20 };
	char digits[2 * DIGITS] = "", *first = digits + DIGITS;

	do
		*--first = (char)('0' + number % 10);
	while ((number /= 10) != 0);
	memcpy(output_room(out, DIGITS), first, DIGITS);
	out->at += digits + DIGITS - first;
}

void
output_printf(struct output *out, const char *format, ...)
{
	va_list values;
	char *text;

	va_start(values, format);
	int size = vasprintf(&text, format, values);
	va_end(values);

	if (size < 0) {
		out->error = ENOMEM;
		return;
	}
	output_span(out, (struct span){text, text + size});
	free(text);
}
