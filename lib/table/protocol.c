#include "table/protocol.h"

#include "record/annotation.h"
#include "record/write.h"
#include "text/utf8.h"

void
protocol_write_game(struct output *out, const struct game_info *info, int seat)
{
	record_write_header(out, info->play, info->names, seat);
	output_text(out, "seat");
	output_field(out, seat + 1);
	output_char(out, '\n');
}

void
protocol_write_update(struct output *out, const struct game_info *info,
    enum update update, int viewer)
{
	const struct play *play = info->play;

	switch (update) {
	case UPDATE_DEAL:
		record_write_round(out, play);
		if (viewer != EVERYTHING)
			record_write_briefing(out, play);
		record_write_position(out, play, viewer);
		break;
	case UPDATE_MOVE:
		record_write_move(out, play, viewer);
		break;
	case UPDATE_FAULT:
		record_write_fault(out, play, info->faulted_seat);
		break;
	case UPDATE_ROUND:
		record_write_end(out, play);
		record_write_points(out, play);
		break;
	case UPDATE_RESULT:
		record_write_result(out, play, info->names, viewer);
		break;
	}
}

static void
write_go(struct output *out, const struct play *play, const struct moves *legal)
{
	output_text(out, "go ");
	for (int i = 0; i < legal->count; i++) {
		if (i > 0)
			output_text(out, "; ");
		game_write_move(play->game, out, &legal->list[i]);
	}
}

void
protocol_write_question(struct output *out, const struct play *play,
    const struct moves *legal, int seat)
{
	record_write_position(out, play, seat);
	write_go(out, play, legal);
	output_char(out, '\n');
}

void
protocol_describe_greeting(struct seat_fault *fault)
{
	fault->asked = quote(span_of(PROTOCOL_READY));
	fault->wanted = quote(span_of("ready"));
}

void
protocol_describe_question(const struct play *play, const struct moves *legal,
    struct seat_fault *fault)
{
	struct output text;

	output_open(&text, OUTPUT_MEMORY);
	write_go(&text, play, legal);
	fault->asked = quote(output_held(&text));
	output_clear(&text);
	output_text(&text, "a legal move on one line, such as: ");
	game_write_move(play->game, &text, &legal->list[0]);
	fault->wanted = quote(output_held(&text));
	output_close(&text);
}

bool
protocol_read_ready(struct span reply, struct why *why)
{
	return span_is(reply, "ready") ||
	    why_bad(why,
		"that is not the word; other output belongs on standard error");
}

/* A move may start with its seat, as it does in a record. */
static bool
take_seat(struct span *reply, int seat, struct why *why)
{
	int named;

	if (span_empty(*reply) || !ascii_digit(*reply->at))
		return true;
	struct span rest = *reply;

	if (!span_int(span_word(&rest), 0, INT_MAX, &named) || span_empty(rest))
		return true;
	*reply = rest;
	return named == seat + 1 ||
	    why_bad(why, "that is a move for seat %d", named);
}

bool
protocol_read_reply(const struct play *play, struct span reply,
    struct move *move, struct move_room *room, struct why *why)
{
	int seat = play_actor(play);

	if (!take_seat(&reply, seat, why) ||
	    !game_read_move(
		play->game, &play->state, seat, reply, move, room, why) ||
	    !game_check(play->game, &play->state, move, why))
		return false;
	/* An answer to an offer may take the stock's top card first. */
	move->drawn = NO_CARD;
	return true;
}

/* Each character is quoted alone, because quote() would cut a long text. */
static void
write_escaped(struct output *out, struct span text)
{
	while (!span_empty(text)) {
		struct span character = text;
		int32_t code = utf8_next(&text);

		character.end = text.at;
		if (code == '\t')
			output_char(out, ' ');
		else if (utf8_is_control(code))
			output_text(out, quote(character).text);
		else
			output_span(out, character);
	}
}

/* Tells whether the comment would pass for one about a declined offer. */
static bool
is_aside(struct span text)
{
	char line[1 + COMMENTS_SIZE_MAX] = "#";
	struct aside aside;

	memcpy(line + 1, text.at, span_size(text));
	return aside_read(
	    (struct span){line, line + 1 + span_size(text)}, &aside);
}

/* An annotation may start at any `#` of a line. */
static void
write_comment(struct output *out, struct span text)
{
	for (bool more = true; more;) {
		struct span part;

		more = span_cut(&text, '#', &part);
		struct span words = part;

		if (span_is(span_word(&words), "review:"))
			output_text(out, " (bot)");
		write_escaped(out, part);
		output_char(out, more ? '#' : '\n');
	}
}

void
protocol_write_comments(struct output *out,
    const struct reply_comments *comments, struct span label)
{
	struct span rest = {comments->text, comments->text + comments->size};

	for (struct span line; span_cut(&rest, '\n', &line);) {
		output_char(out, '#');
		output_span(out, label);
		if (is_aside(line))
			output_text(out, " (bot)");
		write_comment(out, line);
	}
	if (!comments->cut)
		return;
	output_char(out, '#');
	output_span(out, label);
	output_printf(out, " (cut at %d bytes)\n", COMMENTS_SIZE_MAX);
}
