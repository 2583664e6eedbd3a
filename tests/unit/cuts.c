/*
 * A record that is cut at any byte gives the rounds and games before the cut,
 * and no others.  So does a seat's view, whose points cannot be checked.
 */
#include "check.h"
#include "games/games.h"
#include "record/replay.h"
#include "record/write.h"

/* Writes how each round and finished game came out, up to any message. */
static void
write_outcomes(struct output *out, struct span text)
{
	static const struct setup nothing_given;
	static struct replay replay;
	const struct play *play = &replay.play;
	struct input in;

	input_open_bytes(&in, "cut", text);
	in.defers_cut = true;
	replay_open(&replay, &in, &nothing_given, 0);
	for (enum event event; (event = replay_next(&replay)) != EVENT_END &&
	     event != EVENT_BAD && event != EVENT_REFUSED;) {
		if (event == EVENT_ROUND && !replay.counted)
			break;
		if (event == EVENT_ROUND) {
			record_write_end(out, play);
			record_write_points(out, play);
		}
		if (event == EVENT_GAME && play->finished)
			record_write_result(out, play, replay.names, 0);
	}
	input_close(&in);
}

/* Returns the size of the outcomes, which must be the start of the whole. */
static size_t
check_cut(struct span text, size_t size, struct span whole)
{
	struct output out;

	output_open(&out, OUTPUT_MEMORY);
	write_outcomes(&out, (struct span){text.at, text.at + size});
	size_t given = span_size(output_held(&out));

	CHECK_THAT(given <= span_size(whole) &&
		memcmp(out.start, whole.at, given) == 0,
	    "%.*s\ngives\n%.*s", (int)size, text.at, (int)given, out.start);
	output_close(&out);
	return given;
}

static void
check_cuts(struct span text)
{
	struct output whole;
	size_t settled = 0;

	output_open(&whole, OUTPUT_MEMORY);
	write_outcomes(&whole, text);
	for (size_t size = 1; size <= span_size(text); size++) {
		size_t given = check_cut(text, size, output_held(&whole));
		struct span done = {text.at, text.at + size - 1};

		CHECK_THAT(
		    given >= settled, "a cut at byte %zu loses a game", size);
		if (*done.end != '\n')
			continue;
		for (done.at = done.end;
		     done.at > text.at && done.at[-1] != '\n';)
			done.at--;
		if (span_is(span_word(&done), "result"))
			settled = given;
	}
	CHECK(settled > 0 && settled == span_size(output_held(&whole)));
	output_close(&whole);
}

int
main(void)
{
	struct output text;
	struct input in;

	output_open(&text, OUTPUT_MEMORY);
	input_open(&in, "stdin", 0);
	for (struct span line; input_line(&in, &line);) {
		output_span(&text, line);
		output_char(&text, '\n');
	}
	input_close(&in);
	check_cuts(output_held(&text));
	output_close(&text);
	return 0;
}
