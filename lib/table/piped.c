#include "table/piped.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "process/process.h"
#include "process/signals.h"
#include "table/protocol.h"

enum {
	/* A program has this long to exit once its input is closed. */
	EXIT_GRACE_MS = 1000,
	SHORT_GRACE_MS = 100, /* after a fault or a signal */

	/*
	 * After this many timeouts, a program that has never started is not
	 * tried again.  Otherwise it would cost the --startup time in every
	 * game.
	 */
	START_TIMEOUTS_MAX = 3,

	/* Updates wait for the next `go`, unless they exceed this size. */
	BACKLOG_MAX = 32 * 1024
};

struct piped {
	struct seat seat;
	const struct name *name;
	const char *command;
	const struct piped_options *options;
	struct program_history *history;
	bool running;
	struct move_room room;
	char log[PATH_MAX];
	struct process process;
};

/* Fills in the rest of a fault whose `why` is set, and ends the program. */
static enum seat_status
set_fault(struct piped *self, enum fault kind, struct span got,
    struct seat_fault *fault)
{
	fault->kind = kind;
	fault->got = quote(got);
	fault->errors.size = 0;
	fault->log = NULL;
	if (self->running) {
		process_end(&self->process, SHORT_GRACE_MS, true);
		self->running = false;
		fault->errors = self->process.capture.tail;
		fault->log = self->options->log ? self->log : NULL;
	}
	return SEAT_FAULT;
}

/* Says why no reply came, and returns the kind of fault that this is. */
static enum fault
explain_no_reply(const struct piped *self, enum ask_result result,
    int64_t limit, struct span got, struct why *why)
{
	double seconds = (double)limit / 1000;

	switch (result) {
	case ASK_ENDED:
		why_set(why, NULL, "it ");
		process_explain_end(&self->process, why);
		why_append(why, " without a reply");
		return FAULT_CRASH;
	case ASK_OVERFLOW:
		why_set(why, NULL, "the line is over the limit of 64 KiB");
		return FAULT_ILLEGAL;
	case ASK_INPUT_UNREAD:
		why_set(why, NULL,
		    "it left its input unread for %g s (did the bot flush?)",
		    seconds);
		return FAULT_TIMEOUT;
	default:
		why_set(why, NULL, "no %s within %g s (%s)",
		    span_empty(got) ? "reply" : "newline", seconds,
		    self->history->started ?
			"stuck, or slow? did the bot flush?" :
			"did the bot flush?");
		return FAULT_TIMEOUT;
	}
}

static enum seat_status
ask(struct piped *self, int64_t limit, struct span *reply,
    struct seat_fault *fault)
{
	struct process *process = &self->process;
	enum ask_result result = process_ask(process, limit, reply);

	if (process->log_error != 0) {
		why_set(&fault->why, NULL, "%s: %s",
		    quote(span_of(self->options->log)).text,
		    strerror(process->log_error));
		return SEAT_ERROR;
	}
	if (result == ASK_REPLIED)
		return SEAT_OK;
	if (result == ASK_FAILED) {
		why_set(&fault->why, NULL, "cannot wait for %s: %s",
		    self->name->text, strerror(errno));
		return SEAT_ERROR;
	}
	if (result == ASK_STOPPED)
		return SEAT_QUIT;
	return set_fault(self,
	    explain_no_reply(self, result, limit, *reply, &fault->why), *reply,
	    fault);
}

static struct name
name_in_logs(struct name name)
{
	for (char *at = name.text; (at = strchr(at, '/')) != NULL;)
		*at = '_';
	return name;
}

bool
piped_owns_log(const struct name *name, const char *file)
{
	struct span rest = span_of(file), game, seat;
	const char *dot = strrchr(file, '.');
	struct name wanted = name_in_logs(*name);

	return dot != NULL && span_among(span_of(dot + 1), "in|out|err|") &&
	    span_cut(&rest, '-', &game) && span_cut(&rest, '-', &seat) &&
	    span_equal((struct span){rest.at, dot}, name_span(&wanted));
}

static bool
launch(struct piped *self, const struct game_info *info, struct why *why)
{
	const char *folder = self->options->log;
	struct process_args args = {self->command, self->name->text,
	    folder ? self->log : NULL, &self->history->capture};

	if (folder != NULL)
		snprintf(self->log, sizeof(self->log), "%s/%" PRIu64 "-%d-%s",
		    folder, info->ordinal, self->seat.number + 1,
		    name_in_logs(*self->name).text);
	self->running = process_start(&self->process, &args, why);
	return self->running;
}

static enum seat_status
greet(struct piped *self, struct seat_fault *fault)
{
	struct span reply;

	output_text(&self->process.unsent, PROTOCOL_GREETING);
	enum seat_status status =
	    ask(self, self->options->startup, &reply, fault);

	if (status == SEAT_OK && !protocol_read_ready(reply, &fault->why))
		status = set_fault(self, FAULT_ILLEGAL, reply, fault);
	if (status == SEAT_OK) {
		self->history->started = true;
		capture_show(&self->process.capture);
	} else if (status == SEAT_FAULT && fault->kind == FAULT_TIMEOUT)
		self->history->start_timeouts++;
	return status;
}

static enum seat_status
start(
    struct piped *self, const struct game_info *info, struct seat_fault *fault)
{
	protocol_describe_greeting(fault);
	if (!self->history->started &&
	    self->history->start_timeouts >= START_TIMEOUTS_MAX) {
		why_set(&fault->why, NULL,
		    "not tried again, as %d starts timed out and none worked",
		    START_TIMEOUTS_MAX);
		return set_fault(self, FAULT_TIMEOUT, span_of(""), fault);
	}
	return launch(self, info, &fault->why) ? greet(self, fault) :
						 SEAT_ERROR;
}

static enum seat_status
join(struct seat *seat, const struct game_info *info, struct seat_fault *fault)
{
	struct piped *self = (struct piped *)seat;
	struct output *out = &self->process.unsent;
	enum seat_status status =
	    self->running ? SEAT_OK : start(self, info, fault);

	if (status != SEAT_OK)
		return status;
	if (span_size(output_held(out)) > BACKLOG_MAX)
		process_send(&self->process);
	protocol_write_game(out, info, seat->number);
	return SEAT_OK;
}

static void
notify(struct seat *seat, const struct game_info *info, enum update update)
{
	protocol_write_update(&((struct piped *)seat)->process.unsent, info,
	    update, seat->number);
}

static enum seat_status
choose(struct seat *seat, const struct game_info *info,
    const struct moves *legal, struct move *move, struct seat_fault *fault)
{
	struct piped *self = (struct piped *)seat;
	struct output *out = &self->process.unsent;
	const struct play *play = info->play;
	struct span reply;

	protocol_write_question(out, play, legal, seat->number);
	enum seat_status status =
	    ask(self, self->options->timeout, &reply, fault);

	if (status == SEAT_OK &&
	    !protocol_read_reply(play, reply, move, &self->room, &fault->why))
		status = set_fault(self, FAULT_ILLEGAL, reply, fault);
	if (status == SEAT_OK)
		capture_show(&self->process.capture);
	if (status == SEAT_FAULT)
		protocol_describe_question(play, legal, fault);
	return status;
}

static void
hang_up(struct seat *seat)
{
	struct piped *self = (struct piped *)seat;

	if (self->running)
		process_hang_up(&self->process);
}

static void
end_program(struct seat *seat)
{
	struct piped *self = (struct piped *)seat;

	if (self->running)
		process_end(&self->process,
		    signals_stop() ? SHORT_GRACE_MS : EXIT_GRACE_MS, false);
	self->running = false;
}

static void
close_seat(struct seat *seat)
{
	end_program(seat);
	free(seat);
}

static const struct seat_ops ops = {.join = join,
    .notify = notify,
    .choose = choose,
    .hang_up = hang_up,
    .reset = end_program,
    .close = close_seat};

struct seat *
piped_open(const struct name *name, const char *command,
    const struct piped_options *options, struct program_history *history)
{
	struct piped *self = malloc(sizeof(*self));

	if (self == NULL)
		return NULL;
	self->seat = (struct seat){.ops = &ops,
	    .listens = true,
	    .comments = &self->process.replies.comments};
	self->name = name;
	self->command = command;
	self->options = options;
	self->history = history;
	self->running = false;
	return &self->seat;
}
