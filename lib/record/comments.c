#include "record/comments.h"

#include "engine/view.h"
#include "record/annotation.h"
#include "text/utf8.h"

enum { HELD_MAX = 1024 * 1024, REPLACEMENT = 0xfffd };

void
comments_open(struct comments *comments, int viewer)
{
	*comments = (struct comments){.viewer = viewer};
	comments->above = comments->beside = span_of("");
	output_open(&comments->held, OUTPUT_MEMORY);
	output_open(&comments->below, OUTPUT_MEMORY);
	output_open(&comments->repaired, OUTPUT_MEMORY);
}

void
comments_close(struct comments *comments)
{
	output_close(&comments->held);
	output_close(&comments->below);
	output_close(&comments->repaired);
}

static void
hold(struct comments *comments, struct output *out, struct span text)
{
	text = encoding_repair(text, &comments->repaired);
	while (!span_empty(text)) {
		int32_t code = utf8_next(&text);

		if (code != '\t' && utf8_is_control(code))
			code = REPLACEMENT;
		out->at = utf8_put(output_room(out, UTF8_MAX), code);
	}
}

static void
hold_line(struct comments *comments, const struct replay *replay)
{
	if (replay->line != comments->last_line + 1)
		comments->block = span_size(output_held(&comments->held));
	comments->last_line = replay->line;
	hold(comments, &comments->held, replay->comment);
	output_char(&comments->held, '\n');
}

/*
 * A comment above or among a position's lines may be about anyone's cards.  So
 * a seat gets only the block that stands directly above the first move, whose
 * line the replay has put back.
 */
static void
drop_preamble(struct comments *comments, const struct replay *replay)
{
	struct output *held = &comments->held;
	size_t kept = 0;

	if (comments->last_line == replay->in->line)
		kept = span_size(output_held(held)) - comments->block;
	memmove(held->start, held->at - kept, kept);
	held->at = held->start + kept;
	comments->block = 0;
}

/*
 * Keeps the lines that are the viewer's.  An aside is its own seat's, and every
 * other line is the mover's.
 */
static void
keep_own(struct comments *comments, int mover)
{
	struct output *held = &comments->held;
	struct span rest = output_held(held), line;
	struct aside aside;

	output_clear(held);
	while (span_cut(&rest, '\n', &line)) {
		size_t size = span_size(line) + 1;

		if ((aside_read(line, &aside) ? aside.seat : mover) !=
		    comments->viewer)
			continue;
		memmove(held->at, line.at, size);
		held->at += size;
	}
}

static void
give_out(struct comments *comments, const struct replay *replay)
{
	const struct output *held = &comments->held;
	bool sees_all = comments->viewer == EVERYTHING;
	int mover = replay->play.made.seat;

	if (!sees_all)
		keep_own(comments, mover);
	size_t above = span_size(output_held(held));

	if (!span_empty(replay->comment) &&
	    (sees_all || comments->viewer == mover))
		hold(comments, &comments->held, replay->comment);
	if (held->error != 0)
		return;
	comments->above = (struct span){held->start, held->start + above};
	comments->beside = (struct span){held->start + above, held->at};
}

struct span
comments_read_below(struct comments *comments, const struct replay *replay)
{
	struct span line = replay->comment;
	struct annotation annotation;
	struct aside aside;
	size_t ahead = 0;

	output_clear(&comments->below);
	if (!annotation_take(&line, &annotation))
		return span_of("");
	comments->read_to = replay->line;
	while (input_peek(replay->in, &ahead, &line) &&
	    aside_read(line, &aside) && aside.reviewed) {
		comments->read_to++;
		if (comments->viewer != EVERYTHING &&
		    comments->viewer != aside.seat)
			continue;
		hold(comments, &comments->below, span_trim(line));
		output_char(&comments->below, '\n');
	}
	return output_held(&comments->below);
}

struct span
comments_take(struct comments *comments)
{
	comments->spent = true;
	return comments->viewer == EVERYTHING ? output_held(&comments->held) :
						span_of("");
}

bool
comments_follow(struct comments *comments, const struct replay *replay,
    enum event event, struct why *why)
{
	bool sees_all = comments->viewer == EVERYTHING;
	bool moved = event == EVENT_DECLINED ||
	    (event == EVENT_MOVE && !replay->implied);

	if (comments->spent) {
		output_clear(&comments->held);
		comments->block = 0;
	}
	comments->above = comments->beside = span_of("");
	comments->spent = moved || event == EVENT_REFUSED;
	if (event != EVENT_COMMENT)
		comments->read_to = 0;
	if (event == EVENT_COMMENT && replay->line > comments->read_to)
		hold_line(comments, replay);
	else if (event == EVENT_POSITION && !sees_all)
		drop_preamble(comments, replay);
	else if (moved)
		give_out(comments, replay);
	else if (event == EVENT_GAME)
		comments->above = comments_take(comments);
	if (comments->held.error != 0)
		return why_bad(why, "%s", strerror(comments->held.error));
	return span_size(output_held(&comments->held)) <= HELD_MAX ||
	    why_bad(why, "one move's comments are over the limit of 1 MiB");
}
