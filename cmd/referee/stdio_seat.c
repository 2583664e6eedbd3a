/* The seat of a program that drives the referee. */
#include <errno.h>
#include <poll.h>
#include <unistd.h>

#include "process/signals.h"
#include "referee/seats.h"
#include "table/protocol.h"

struct stdio_seat {
	struct seat seat;
	bool greeted, input_ended;
	struct move_room room;
	struct output out;
	struct reply_buffer replies;
};

static enum seat_status
fail(struct seat_fault *fault, const char *stream, const char *reason)
{
	why_set(&fault->why, NULL, "@stdio: standard %s: %s", stream, reason);
	return SEAT_ERROR;
}

/* Waits a short time for input, and adds any that comes to the replies. */
static bool
receive(struct stdio_seat *self)
{
	struct pollfd input = {STDIN_FILENO, POLLIN, 0};
	size_t room;
	char *to = replies_room(&self->replies, &room);
	int ready = poll(&input, 1, SIGNALS_POLL_MS);

	if (ready == 0)
		return true;
	ssize_t size = ready < 0 ? -1 : read(input.fd, to, room);

	if (size < 0)
		return errno == EINTR || errno == EAGAIN;
	/* The last line of a file need not end. */
	self->input_ended = size == 0;
	if (self->input_ended)
		to[size++] = '\n';
	self->replies.end += (size_t)size;
	return true;
}

/* The program leaves by closing either stream, which is no fault. */
static enum seat_status
ask(struct stdio_seat *self, struct span *reply, struct seat_fault *fault)
{
	enum replies_state state;

	if (!output_flush(&self->out))
		return self->out.error == EPIPE ?
		    SEAT_QUIT :
		    fail(fault, "output", strerror(self->out.error));
	replies_forget_comments(&self->replies);
	while ((state = replies_take(&self->replies, reply)) != REPLIES_READY) {
		if (state == REPLIES_OVERFLOW)
			return fail(fault, "input",
			    "a line is over the limit of 64 KiB");
		if (self->input_ended || signals_stop())
			return SEAT_QUIT;
		if (!receive(self))
			return fail(fault, "input", strerror(errno));
	}
	return SEAT_OK;
}

static enum seat_status
refuse(struct span reply, struct seat_fault *fault)
{
	fault->kind = FAULT_ILLEGAL;
	fault->got = quote(reply);
	fault->errors.size = 0;
	fault->log = NULL;
	return SEAT_FAULT;
}

static enum seat_status
greet(struct stdio_seat *self, struct seat_fault *fault)
{
	struct span reply;

	output_text(&self->out, PROTOCOL_GREETING);
	enum seat_status status = ask(self, &reply, fault);

	if (status != SEAT_OK)
		return status;
	protocol_describe_greeting(fault);
	self->greeted = protocol_read_ready(reply, &fault->why);
	return self->greeted ? SEAT_OK : refuse(reply, fault);
}

static enum seat_status
join(struct seat *seat, const struct game_info *info, struct seat_fault *fault)
{
	struct stdio_seat *self = (struct stdio_seat *)seat;
	enum seat_status status = self->greeted ? SEAT_OK : greet(self, fault);

	if (status == SEAT_OK)
		protocol_write_game(&self->out, info, seat->number);
	return status;
}

/* A result is sent at once, because the next deal may be long in coming. */
static void
notify(struct seat *seat, const struct game_info *info, enum update update)
{
	struct output *out = &((struct stdio_seat *)seat)->out;

	protocol_write_update(out, info, update, seat->number);
	if (update == UPDATE_RESULT)
		output_flush(out);
}

static enum seat_status
choose(struct seat *seat, const struct game_info *info,
    const struct moves *legal, struct move *move, struct seat_fault *fault)
{
	struct stdio_seat *self = (struct stdio_seat *)seat;
	struct span reply;

	protocol_write_question(&self->out, info->play, legal, seat->number);
	enum seat_status status = ask(self, &reply, fault);

	if (status != SEAT_OK ||
	    protocol_read_reply(
		info->play, reply, move, &self->room, &fault->why))
		return status;
	protocol_describe_question(info->play, legal, fault);
	return refuse(reply, fault);
}

static void
close_seat(struct seat *seat)
{
	struct output *out = &((struct stdio_seat *)seat)->out;

	output_flush(out);
	output_close(out);
}

static const struct seat_ops ops = {
    .join = join, .notify = notify, .choose = choose, .close = close_seat};

struct seat *
stdio_seat_open(void)
{
	static struct stdio_seat self;

	if (self.seat.ops == NULL) {
		self.seat = (struct seat){.ops = &ops,
		    .listens = true,
		    .stays = true,
		    .comments = &self.replies.comments};
		output_open(&self.out, STDOUT_FILENO);
	}
	return &self.seat;
}
