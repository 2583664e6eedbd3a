#include "table/table.h"

#include <inttypes.h>

#include "games/setup.h"
#include "record/write.h"
#include "table/protocol.h"

void
table_open(struct table *table, bool recording)
{
	static const sig_atomic_t never;

	table->seats = NULL;
	table->info = (struct game_info){.play = &table->play};
	table->strict = table->keeps_comments = false;
	table->history = NULL;
	table->stop = &never;
	table->fault_count = 0;
	table->recording = recording;
	SLIST_INIT(&table->listeners);
	output_open(&table->body, OUTPUT_MEMORY);
	for (int seat = 0; seat < SEATS_MAX; seat++)
		output_open(&table->comments[seat], OUTPUT_MEMORY);
}

void
table_close(struct table *table)
{
	output_close(&table->body);
	for (int seat = 0; seat < SEATS_MAX; seat++)
		output_close(&table->comments[seat]);
}

void
table_listen(struct table *table, struct listener *listener)
{
	SLIST_INSERT_HEAD(&table->listeners, listener, link);
}

/*
 * A declined offer has no line in the record.  Its comments are written at
 * once, with a label, because the next move may be another seat's.
 */
static void
take_comments(
    struct table *table, const struct seat *seat, const struct move *choice)
{
	struct output label;

	if (table->play.offered == NOBODY || !(choice->kind & MOVE_PASSES)) {
		protocol_write_comments(&table->comments[seat->number],
		    seat->comments, span_of(""));
		return;
	}
	output_open(&label, OUTPUT_MEMORY);
	output_printf(&label, " seat %d declines:", seat->number + 1);
	protocol_write_comments(
	    &table->body, seat->comments, output_held(&label));
	output_close(&label);
}

/* The comments go between a move's line and any `shuffle` line before it. */
static void
write_commented_move(struct table *table)
{
	struct output *comments = &table->comments[table->play.made.seat];
	struct output move;

	output_open(&move, OUTPUT_MEMORY);
	record_write_move(&move, &table->play, EVERYTHING);
	struct span lines = output_held(&move), shuffle;

	if (table->play.shuffled) {
		span_cut(&lines, '\n', &shuffle);
		output_span(&table->body, (struct span){shuffle.at, lines.at});
	}
	output_span(&table->body, output_held(comments));
	output_span(&table->body, lines);
	output_clear(comments);
	output_close(&move);
}

/* The listeners come first, so a move is saved before any seat hears of it. */
static void
notify(struct table *table, enum update update)
{
	struct listener *listener;

	if (table->keeps_comments && update == UPDATE_MOVE)
		write_commented_move(table);
	else if (table->recording)
		protocol_write_update(
		    &table->body, &table->info, update, EVERYTHING);
	if (table->history != NULL && update == UPDATE_MOVE)
		pile_history_note(table->history, &table->play);
	else if (table->history != NULL && update == UPDATE_DEAL)
		pile_history_start(table->history, &table->play);
	SLIST_FOREACH(listener, &table->listeners, link)
	listener->notify(listener, &table->info, update);
	for (int i = 0; i < table->hearing_count; i++) {
		struct seat *seat = table->hearing[i];

		seat->ops->notify(seat, &table->info, update);
	}
	table->info.first = false;
}

/* A seat with a fault gets no more updates in this game, unless it stays. */
static void
notify_fault(struct table *table, int faulted_seat)
{
	int kept = 0;

	for (int i = 0; i < table->hearing_count; i++)
		if (table->hearing[i]->number != faulted_seat ||
		    table->hearing[i]->stays)
			table->hearing[kept++] = table->hearing[i];
	table->hearing_count = kept;
	table->info.faulted_seat = faulted_seat;
	notify(table, UPDATE_FAULT);
}

/*
 * A fault waits for a round in play, since only there can its line stand.  A
 * seat has one at most, and a record that was loaded may have given it one.
 */
static void
record_faults(struct table *table)
{
	while (table->faults_recorded < table->fault_count &&
	    !play_round_over(&table->play)) {
		const struct seat_fault *fault =
		    &table->faults[table->faults_recorded++];
		enum fault *kind = &table->play.totals[fault->seat].fault;

		if (*kind != FAULT_NONE)
			continue;
		*kind = fault->kind;
		notify_fault(table, fault->seat);
	}
}

/*
 * Notes how the seats choose.  The record has the seed if any seat's moves
 * depend on it, and no move is rushed if any seat must see it or make it.
 */
static void
note_seats(struct table *table)
{
	struct play *play = &table->play;

	table->may_rush = !table->recording;
	table->luck.choosers = 0;
	for (int i = 0; table->seats != NULL && i < play->state.seats; i++) {
		const struct seat *seat = table->seats[i];

		play->seeded |= seat->uses_seed;
		table->may_rush &= !seat->listens &&
		    seat->ops->choose != NULL &&
		    play->totals[i].fault == FAULT_NONE;
		table->luck.choosers |= (unsigned)!seat->is_random << i;
		table->luck.seeds[i] = seat->seed;
	}
}

static enum seat_status
join_seats(struct table *table)
{
	table->fault_count = table->faults_recorded = table->hearing_count = 0;
	table->info.first = true;
	if (table->recording)
		output_clear(&table->body);
	for (int i = 0; table->seats != NULL && i < table->play.state.seats;
	     i++) {
		struct seat *seat = table->seats[i];
		struct seat_fault *fault = &table->faults[table->fault_count];

		seat->number = i;
		enum seat_status status =
		    seat->ops->join(seat, &table->info, fault);

		if (status == SEAT_FAULT) {
			fault->seat = i;
			table->fault_count++;
			if (!table->strict)
				continue;
		}
		if (status != SEAT_OK)
			return status;
		if (seat->listens)
			table->hearing[table->hearing_count++] = seat;
	}
	return SEAT_OK;
}

enum seat_status
table_start(struct table *table)
{
	enum seat_status status = join_seats(table);

	if (status == SEAT_OK) {
		note_seats(table);
		notify(table, UPDATE_DEAL);
		record_faults(table);
	}
	return status;
}

static inline bool
is_too_long(const struct table *table)
{
	return table->recording &&
	    span_size(output_held(&table->body)) > TABLE_RECORD_MIB << 20;
}

static enum seat_status
refuse_length(struct table *table)
{
	why_set(&table->faults[table->fault_count].why, NULL,
	    "the record of game %" PRIu64
	    " is over the limit of %d MiB, in round %d",
	    table->play.number, TABLE_RECORD_MIB, table->play.state.round);
	return SEAT_ERROR;
}

enum seat_status
table_follow(struct table *table, const struct replay *replay, enum event event)
{
	table->play = replay->play;
	if (event == EVENT_POSITION && replay->first) {
		enum seat_status status = join_seats(table);

		if (status != SEAT_OK)
			return status;
	}
	table->info.replayed = true;
	if (event == EVENT_POSITION)
		notify(table, UPDATE_DEAL);
	else if (event == EVENT_MOVE)
		notify(table, UPDATE_MOVE);
	else if (event == EVENT_ROUND)
		notify(table, UPDATE_ROUND);
	else if (event == EVENT_FAULT)
		notify_fault(table, replay->fault_seat);
	table->info.replayed = false;
	if (event == EVENT_GAME) {
		note_seats(table);
		record_faults(table);
		if (table->play.finished)
			notify(table, UPDATE_RESULT);
	}
	return is_too_long(table) ? refuse_length(table) : SEAT_OK;
}

enum seat_status
table_load(struct table *table, struct span record)
{
	static const struct setup nothing_given;
	enum seat_status status = SEAT_OK;
	enum event event = EVENT_NONE;
	struct replay replay;
	struct input in;

	input_open_bytes(&in, NULL, record);
	replay_open(&replay, &in, &nothing_given, 0);
	while (status == SEAT_OK && event != EVENT_GAME) {
		event = replay_next(&replay);
		if (event == EVENT_BAD || event == EVENT_REFUSED ||
		    event == EVENT_END) {
			table->faults[table->fault_count].why = replay.why;
			status = SEAT_ERROR;
		} else
			status = table_follow(table, &replay, event);
	}
	input_close(&in);
	return status;
}

ALWAYS_INLINE enum seat_status
ask(struct table *table, struct move *move)
{
	struct moves *legal = &table->legal;
	struct seat_fault *fault = &table->faults[table->fault_count];

	play_moves(&table->play, legal);
	*move = legal->list[0];
	if (legal->count == 1 ||
	    table->play.totals[move->seat].fault != FAULT_NONE)
		return SEAT_OK;
	struct seat *seat = table->seats[move->seat];
	enum seat_status status =
	    seat->ops->choose(seat, &table->info, legal, move, fault);

	if (status == SEAT_OK) {
		if (table->keeps_comments && seat->comments != NULL)
			take_comments(table, seat, move);
		return status;
	}
	*move = legal->list[0];
	if (status != SEAT_FAULT)
		return status;
	fault->seat = seat->number;
	table->fault_count++;
	return SEAT_OK;
}

enum seat_status
table_ask(struct table *table, struct move *move)
{
	return ask(table, move);
}

static void
end_round(struct table *table)
{
	play_score(&table->play);
	notify(table, UPDATE_ROUND);
	if (table->play.finished)
		notify(table, UPDATE_RESULT);
}

ALWAYS_INLINE void
submit(struct table *table, const struct move *move)
{
	if (table->faults_recorded < table->fault_count)
		record_faults(table);
	if (!play_step(&table->play, move))
		return;
	notify(table, UPDATE_MOVE);
	if (play_round_over(&table->play))
		end_round(table);
}

void
table_submit(struct table *table, const struct move *move)
{
	submit(table, move);
}

void
table_next_round(struct table *table)
{
	play_next_round(&table->play);
	notify(table, UPDATE_DEAL);
	record_faults(table);
}

/* Makes the moves that need no choice, if nobody has to hear of each. */
static inline void
rush(struct table *table)
{
	struct pile_history *history = table->history;

	if (table->may_rush && table->fault_count == 0 &&
	    SLIST_EMPTY(&table->listeners) &&
	    play_rush(&table->play, &table->luck,
		history != NULL ? history->seats : NULL) &&
	    history != NULL)
		pile_history_resume(history, &table->play);
}

/* This is where a match of built-in bots spends its time. */
enum seat_status
table_run(struct table *table)
{
	struct play *play = &table->play;
	enum seat_status status;
	struct move move;

	while (!play->finished) {
		if (*table->stop)
			return SEAT_QUIT;
		if (is_too_long(table))
			return refuse_length(table);
		if (play_round_over(play))
			table_next_round(table);
		rush(table);
		if (play_round_over(play))
			end_round(table);
		else if (!table->may_rush && table_awaits(table))
			break;
		else if ((status = ask(table, &move)) == SEAT_OK)
			submit(table, &move);
		else
			return status;
	}
	return SEAT_OK;
}

struct table_mark
table_mark(const struct table *table)
{
	return (struct table_mark){
	    table->play, span_size(output_held(&table->body))};
}

/* A record does not say how far an offer has gone, so the mark must. */
enum seat_status
table_go_back(struct table *table, const struct table_mark *mark)
{
	struct output record;

	for (int i = 0; i < table->play.state.seats; i++)
		if (table->seats[i]->ops->reset != NULL)
			table->seats[i]->ops->reset(table->seats[i]);
	table->body.at = table->body.start + mark->size;
	output_open(&record, OUTPUT_MEMORY);
	table_write(table, &record, table->info.names, span_of(""));
	enum seat_status status = table_load(table, output_held(&record));

	output_close(&record);
	table->play.offered = mark->play.offered;
	table->play.waiting = mark->play.waiting;
	return status;
}

void
table_write(const struct table *table, struct output *out,
    const struct name *names, struct span notes)
{
	/* The header is made last, as it has the seed only if that was used. */
	record_write_header(out, &table->play, names, EVERYTHING);
	output_span(out, notes);
	output_span(out, output_held(&table->body));
	if (table->body.error != 0)
		out->error = table->body.error;
}
