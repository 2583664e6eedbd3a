/* Turns the file of deals and records into tasks. */
#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>

#include "record/write.h"
#include "referee/jobs.h"
#include "table/table.h"

struct deal_reader {
	const struct match_config *config;
	struct output channel, text;
	struct worker_task task; /* the next one to send */
	/* A copy of the deals is kept for the later groups of a round robin. */
	FILE *spool;
	struct replay replay;
	struct table table;
};

static void
send_task(struct deal_reader *reader, enum task_kind kind, struct span text)
{
	struct worker_task *task = &reader->task;

	task->kind = kind;
	task->size = span_size(text);
	task_write(&reader->channel, task);
	output_span(&reader->channel, text);
	/*
	 * The referee blocks once it has read part of a task, so send it all.
	 */
	output_flush(&reader->channel);
	task->opening &= kind != TASK_DEALT;
}

/* Sends an error in place of the next game.  It always returns false. */
static bool
send_error(struct deal_reader *reader, long line, const char *reason)
{
	struct output *text = &reader->text;

	output_clear(text);
	output_text(text, quote(span_of(reader->config->deals->name)).text);
	if (line > 0)
		output_printf(text, ":%ld", line);
	output_printf(text, ": %s", reason);
	send_task(reader, TASK_ERROR, output_held(text));
	return false;
}

/*
 * If the record names exactly these bots, they keep their seats.  With
 * rotation, a paired match or a round robin follows the game's number instead.
 */
static bool
read_named_order(const struct deal_reader *reader, uint8_t order[SEATS_MAX])
{
	const struct match_config *config = reader->config;
	bool seated[SEATS_MAX] = {false};

	if (!reader->replay.named || config->roster.count != config->seats ||
	    (config->seating == SEATING_ROTATE &&
		(config->paired || config->round_robin)))
		return false;
	for (int seat = 0; seat < config->seats; seat++) {
		int player =
		    roster_find(&config->roster, &reader->replay.names[seat]);

		if (player < 0 || seated[player])
			return false;
		seated[player] = true;
		order[seat] = (uint8_t)player;
	}
	return true;
}

/*
 * Sends a deal in each rotation.  A game that is over is printed only once, so
 * it counts only once for --skip.
 */
static void
send_deal(struct deal_reader *reader, enum task_kind kind)
{
	struct game_slot *slot = &reader->task.first;

	do {
		bool repeat = kind == TASK_FINISHED &&
		    (slot->group > 0 || slot->rotation > 0);

		if (!repeat && slot->index >= reader->config->skip)
			send_task(reader, kind, output_held(&reader->text));
		schedule_step(slot, reader->config);
		slot->index -= repeat;
	} while (slot->rotation != 0);
}

/* Checks that the position can be played, and agrees with the options. */
static bool
check_position(const struct deal_reader *reader, struct why *why)
{
	const struct match_config *config = reader->config;
	const struct play *play = &reader->replay.play;
	uint64_t number = config->from + reader->task.first.deal;

	if (play->state.seats != config->seats)
		return why_bad(why, "this game has %d seats, for %d bots",
		    play->state.seats, config->seats);
	if (!state_is_open(&play->state))
		return why_bad(why,
		    "play needs every card's place: give each hand, the pile "
		    "and the stock, as deal prints them");
	if (config->seed_given && play->seed != config->seed)
		return why_bad(why,
		    "this game has seed %" PRIu64 ", but --seed says %" PRIu64,
		    play->seed, config->seed);
	if (config->from_given && play->number != number)
		return why_bad(why,
		    "this is game %" PRIu64 ", but --from makes it %" PRIu64,
		    play->number, number);
	return true;
}

/* Checks that the rounds which are still to be dealt could be finished. */
static bool
check_later_rounds(const struct play *play, struct why *why)
{
	const struct state *state = &play->state;

	if (play->finished || play->only)
		return true;
	for (int round = state->round + 1; round <= state->rules.scoring.rounds;
	     round++) {
		if (!game_check_table(
			play->game, &state->rules, state->seats, round, why))
			return false;
		if (!play->game->rounds_differ)
			break;
	}
	return true;
}

/* Sends the error for a line that the replay has rejected. */
static void
refuse_line(struct deal_reader *reader, enum event event)
{
	const struct replay *replay = &reader->replay;
	struct why why = replay->why;

	if (event == EVENT_REFUSED)
		why_set(&why, NULL, "illegal %s: %s", replay->why.code,
		    replay->why.text);
	send_error(reader, replay->line, why.text);
}

/*
 * Replays the next game into the table's record.  Returns EVENT_GAME, EVENT_END
 * at the end of the file, or EVENT_BAD after sending an error.
 */
static enum event
read_game(struct deal_reader *reader)
{
	struct replay *replay = &reader->replay;
	long first_line = reader->config->deals->line + 1;
	enum event event = replay_next(replay);
	struct why why = {.text = "this game has no deal"};

	if (event == EVENT_END)
		return event;
	for (bool dealt = false;; event = replay_next(replay)) {
		if (event == EVENT_BAD || event == EVENT_REFUSED) {
			refuse_line(reader, event);
			return EVENT_BAD;
		}
		if (event == EVENT_GAME && dealt &&
		    check_later_rounds(&replay->play, &why))
			return event;
		if (event == EVENT_GAME || event == EVENT_END ||
		    (event == EVENT_POSITION && !check_position(reader, &why)))
			break;
		dealt |= event == EVENT_POSITION;
		if (table_follow(&reader->table, replay, event) != SEAT_OK) {
			why = reader->table.faults[0].why;
			break;
		}
	}
	send_error(reader, first_line, why.text);
	return EVENT_BAD;
}

/* A game that was played to its end keeps its players' names. */
static enum task_kind
write_game(struct deal_reader *reader)
{
	struct replay *replay = &reader->replay;
	struct output *text = &reader->text;
	enum print_mode print_mode = reader->config->print_mode;

	output_clear(text);
	reader->table.play = replay->play;
	if (!replay->play.finished || !replay->named) {
		reader->table.play.seeded |= reader->config->seed_given;
		table_write(&reader->table, text, NULL, span_of(""));
		return TASK_DEALT;
	}
	if (print_mode == PRINT_RECORDS)
		table_write(&reader->table, text, replay->names, span_of(""));
	if (print_mode != PRINT_NOTHING)
		record_write_result(
		    text, &replay->play, replay->names, EVERYTHING);
	return TASK_FINISHED;
}

/*
 * The spool holds each deal as a byte for its kind, its text and a NUL.  A
 * record never contains a NUL.
 */
static void
spool_deal(struct deal_reader *reader, enum task_kind kind)
{
	struct span text = output_held(&reader->text);

	putc((int)kind, reader->spool);
	fwrite(text.at, 1, span_size(text), reader->spool);
	putc('\0', reader->spool);
}

static bool
send_from_spool(struct deal_reader *reader)
{
	FILE *spool = reader->spool;

	if (ferror(spool) || fseek(spool, 0, SEEK_SET) != 0)
		return send_error(
		    reader, 0, "cannot keep it in a temporary file");
	for (int kind; (kind = getc(spool)) != EOF;) {
		output_clear(&reader->text);
		for (int c; (c = getc(spool)) > 0;)
			output_char(&reader->text, (char)c);
		send_deal(reader, (enum task_kind)kind);
	}
	return true;
}

static bool
send_from_file(struct deal_reader *reader)
{
	const struct match_config *config = reader->config;
	struct game_slot *slot = &reader->task.first;
	enum event event = EVENT_END;

	replay_open(
	    &reader->replay, config->deals, config->setup, REPLAY_COMPLETE);
	reader->replay.spare_seed = config->seed;
	reader->replay.spare_number = config->from;
	reader->replay.seats = config->seats;
	while (slot->deal < config->count &&
	    (event = read_game(reader)) == EVENT_GAME) {
		enum task_kind kind = write_game(reader);

		if (reader->spool != NULL)
			spool_deal(reader, kind);
		slot->named = read_named_order(reader, slot->named_order);
		send_deal(reader, kind);
	}
	if (event == EVENT_BAD)
		return false;
	if (slot->deal == 0 && config->count > 0)
		return send_error(reader, 0, "there is no deal in it");
	send_task(reader, TASK_END, span_of(""));
	return true;
}

bool
deal_reader_run(int channel, const void *context)
{
	const struct match_config *config = context;
	struct deal_reader reader = {.config = config,
	    .task = {
		.first = schedule_first(config), .games = 1, .opening = true}};

	/* This job has no bots to clean up, so SIGTERM may end it at once. */
	signal(SIGTERM, SIG_DFL);
	output_open(&reader.channel, channel);
	output_open(&reader.text, OUTPUT_MEMORY);
	table_open(&reader.table, true);
	if (config->round_robin && (reader.spool = tmpfile()) == NULL)
		send_error(&reader, 0, strerror(errno));
	else if (send_from_file(&reader))
		while (schedule_next_group(&reader.task.first, config) &&
		    send_from_spool(&reader))
			continue;
	bool ok = reader.channel.error == 0 && reader.text.error == 0;

	if (reader.spool != NULL)
		fclose(reader.spool);
	table_close(&reader.table);
	output_close(&reader.text);
	output_close(&reader.channel);
	return ok;
}
