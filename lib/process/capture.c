#include "process/capture.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "process/clock.h"
#include "process/signals.h"
#include "text/utf8.h"

static void
tail_append(struct tail *tail, struct span text)
{
	if (span_size(text) > TAIL_SIZE)
		text.at = text.end - TAIL_SIZE;
	size_t room = TAIL_SIZE - span_size(text);

	if (tail->size > room) {
		memmove(tail->bytes, tail->bytes + tail->size - room, room);
		tail->size = room;
	}
	memcpy(tail->bytes + tail->size, text.at, span_size(text));
	tail->size += span_size(text);
}

struct span
tail_lines(const struct tail *tail)
{
	struct span text = tail_text(tail);
	int lines = 0;

	for (size_t start = tail->size; start-- > 1;)
		if (tail->bytes[start - 1] == '\n' && ++lines == TAIL_LINES)
			return (struct span){text.at + start, text.end};
	return text;
}

enum {
	SHOWN_MAX = CAPTURE_SHOWN_MIB << 20,
	LOGGED_MAX = CAPTURE_LOGGED_MIB << 20,
	HELD_MAX = 64 * 1024,
	HELD_MS = 150
};

void
capture_open(struct capture *capture, const char *name,
    struct capture_history *history, int log)
{
	*capture =
	    (struct capture){.name = name, .history = history, .log = log};
	output_open(&capture->held, OUTPUT_MEMORY);
}

static void
flush_log(struct capture *capture, struct output *log)
{
	int64_t start = clock_now();

	if (!output_flush(log))
		capture->log_error = log->error;
	output_close(log);
	capture->stalled += clock_now() - start;
}

static void
log_text(struct capture *capture, struct span text)
{
	size_t room = LOGGED_MAX - capture->history->logged;
	size_t size = span_size(text) < room ? span_size(text) : room;
	struct output log;

	capture->history->logged += size;
	capture->unlogged += span_size(text) - size;
	output_open(&log, capture->log);
	output_span(&log, (struct span){text.at, text.at + size});
	flush_log(capture, &log);
}

/* Past the limit, a log still gets the tail, which tells how a program died. */
static void
finish_log(struct capture *capture)
{
	struct span tail = tail_text(&capture->tail);
	struct output log;

	output_open(&log, capture->log);
	if (capture->unlogged <= span_size(tail))
		tail.at = tail.end - capture->unlogged;
	else
		output_printf(&log,
		    "\n[%" PRIu64 " bytes left out: the limit is %d MiB]\n",
		    capture->unlogged - span_size(tail), CAPTURE_LOGGED_MIB);
	output_span(&log, tail);
	flush_log(capture, &log);
}

/* Returns the size of the colour code that starts the text, or 0. */
static size_t
colour_size(struct span text)
{
	if (span_size(text) < 3 || memcmp(text.at, "\033[", 2) != 0)
		return 0;
	const char *at = text.at + 2;

	while (at < text.end - 1 && (ascii_digit(*at) || *at == ';'))
		at++;
	return *at == 'm' ? (size_t)(at + 1 - text.at) : 0;
}

/*
 * Writes the text until the output has `limit` bytes.  Control characters are
 * escaped, except those that lay out lines and, on a terminal, colour them.
 */
static void
write_harmless(struct output *out, struct span text, size_t limit)
{
	bool coloured = false;

	while (!span_empty(text) && span_size(output_held(out)) < limit) {
		const char *at = text.at;
		size_t colour = colour_size(text);
		int32_t code = utf8_next(&text);

		if (colour > 0 && (coloured || isatty(STDERR_FILENO))) {
			coloured = true;
			text.at = at + colour;
		} else if (utf8_is_control(code) && code != '\n' &&
		    code != '\r' && code != '\t') {
			output_text(
			    out, quote((struct span){at, text.at}).text);
			continue;
		}
		output_span(out, (struct span){at, text.at});
	}
	if (coloured)
		output_text(out, "\033[m");
}

/* Shows the first `size` bytes of the text that is held. */
static void
show(struct capture *capture, size_t size)
{
	struct capture_history *history = capture->history;
	struct output *held = &capture->held, out;

	if (size > 0 && history->shown < SHOWN_MAX) {
		output_open(&out, OUTPUT_MEMORY);
		write_harmless(&out,
		    (struct span){held->start, held->start + size},
		    SHOWN_MAX - history->shown);
		history->shown += span_size(output_held(&out));
		capture->in_line = held->start[size - 1] != '\n';
		if (history->shown >= SHOWN_MAX) {
			output_printf(&out,
			    "\n%s: %s has written %d MiB to standard error, "
			    "and no more of it is shown; --log DIR keeps it in "
			    "files\n",
			    getprogname(), capture->name, CAPTURE_SHOWN_MIB);
			capture->in_line = false;
		}
		int64_t start = clock_now();

		stderr_write(output_held(&out));
		capture->stalled += clock_now() - start;
		output_close(&out);
	}
	held->at -= size;
	memmove(held->start, held->start + size, span_size(output_held(held)));
}

void
capture_show(struct capture *capture)
{
	if (!span_empty(output_held(&capture->held)))
		show(capture, span_size(output_held(&capture->held)));
}

void
capture_show_overdue(struct capture *capture)
{
	if (!span_empty(output_held(&capture->held)) &&
	    clock_now() - capture->held_at > HELD_MS)
		capture_show(capture);
}

static void
hold(struct capture *capture, struct span text)
{
	if (span_empty(output_held(&capture->held)))
		capture->held_at = clock_now();
	output_span(&capture->held, text);
	struct span held = output_held(&capture->held);
	size_t size = span_size(held);

	if (size <= HELD_MAX)
		return;
	/* The last line waits, because a read may have split a character. */
	while (size > 0 && held.at[size - 1] != '\n')
		size--;
	show(capture, size > 0 ? size : span_size(held));
}

void
capture_add(struct capture *capture, struct span text)
{
	tail_append(&capture->tail, text);
	if (capture->log >= 0)
		log_text(capture, text);
	else if (capture->history->shown < SHOWN_MAX)
		hold(capture, text);
}

void
capture_close(struct capture *capture, bool failed)
{
	bool in_tail = span_size(output_held(&capture->held)) <=
	    span_size(tail_lines(&capture->tail));

	if (capture->log >= 0)
		finish_log(capture);
	if (!failed || (!capture->history->failed && !in_tail))
		capture_show(capture);
	if (capture->in_line)
		stderr_write(span_of("\n"));
	capture->history->failed |= failed;
	output_close(&capture->held);
}
