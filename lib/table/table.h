/*
 * A table plays one game at a time, and is stepped from outside.  It says who
 * must choose, takes that move, keeps the record, and tells its seats and its
 * listeners what happens.  It waits only for a bot that it is told to ask.
 *
 *	play_deal(&table.play, 1);
 *	table_start(&table);
 *	while (table_run(&table) == SEAT_OK && !table.play.finished)
 *		table_submit(&table, the_move_of(play_actor(&table.play)));
 */
#ifndef TABLE_TABLE_H
#define TABLE_TABLE_H

#include <signal.h>
#include <sys/queue.h>

#include "engine/history.h"
#include "record/replay.h"
#include "table/seat.h"

/* A record is held in memory, so a game that outgrows this is stopped. */
enum { TABLE_RECORD_MIB = 32 };

/* A listener has no seat, and hears of everything in every game. */
struct listener {
	void (*notify)(struct listener *listener, const struct game_info *info,
	    enum update update);
	SLIST_ENTRY(listener) link;
};

/* A point of a game that the table can go back to. */
struct table_mark {
	struct play play;
	size_t size; /* The record had this many bytes after its header. */
};

/* An open table points into itself, so it must not be copied. */
struct table {
	/*
	 * The caller sets `seats`, `info.names` and `info.ordinal`.  A table
	 * that only follows a record needs no seats.
	 */
	struct seat *const *seats;
	struct game_info info;

	/* The caller may set these. */
	bool strict;         /* A bot that cannot join stops the game. */
	bool keeps_comments; /* The record has the bots' comments. */
	struct pile_history *history; /* The table keeps this up to date. */
	const volatile sig_atomic_t *stop; /* Setting it ends table_run(). */

	int fault_count; /* This counts the `faults`. */

	/* These are private.  Each move uses them, so they lie together. */
	bool recording, may_rush;
	int faults_recorded, hearing_count;
	SLIST_HEAD(, listener) listeners;
	struct luck luck;
	struct seat *hearing[SEATS_MAX]; /* These seats are told of updates. */

	/* The caller deals the first round here.  Only the table changes it. */
	struct play play;

	/* These are private too. */
	struct moves legal;
	struct output body; /* This is the record after its header. */
	/* These comment lines wait for each seat's move to be made. */
	struct output comments[SEATS_MAX];

	/*
	 * These are the faults of this game.  After SEAT_ERROR, the reason is
	 * in faults[fault_count].why.
	 */
	struct seat_fault faults[SEATS_MAX + 1];
};

/* A table that is not `recording` cannot be written, and cannot go back. */
void table_open(struct table *table, bool recording);
void table_close(struct table *table);

void table_listen(struct table *table, struct listener *listener);

/*
 * Starts the game that has been dealt, and has each seat join it.  Only a
 * `strict` table returns SEAT_FAULT.
 */
enum seat_status table_start(struct table *table);

/*
 * Takes the next event of a game that is being replayed.  The first position
 * starts the game as table_start() does, and after EVENT_GAME it can go on.
 */
enum seat_status table_follow(
    struct table *table, const struct replay *replay, enum event event);

/* Follows the whole of a record of one game, which has been checked. */
enum seat_status table_load(struct table *table, struct span record);

/* Says whether the next move must come from the caller, and not from a bot. */
static inline bool
table_awaits(const struct table *table)
{
	int seat = play_actor(&table->play);

	return !play_round_over(&table->play) &&
	    table->seats[seat]->ops->choose == NULL &&
	    table->play.totals[seat].fault == FAULT_NONE;
}

/*
 * Gives the move of the bot that must choose.  That may take long, but it
 * leaves the game as it is, so another thread may read it meanwhile.  A bot
 * that has a fault makes its first legal move, and so this never returns
 * SEAT_FAULT.
 */
enum seat_status table_ask(struct table *table, struct move *move);

/*
 * Takes the choice of play_actor(), which is listed or has passed game_check().
 * If it ends the round, the round is scored.
 */
void table_submit(struct table *table, const struct move *move);

/* Deals, after a round that is not the game's last. */
void table_next_round(struct table *table);

/* Asks the bots and deals until table_awaits(), or the game is finished. */
enum seat_status table_run(struct table *table);

struct table_mark table_mark(const struct table *table);

/*
 * Goes back to a mark of this game.  The bots start afresh, and they and the
 * listeners are told the game up to there.
 */
enum seat_status table_go_back(
    struct table *table, const struct table_mark *mark);

/*
 * Writes the record so far, with the `notes` after its header.  If `names` is
 * NULL, the record has no `players` line.
 */
void table_write(const struct table *table, struct output *out,
    const struct name *names, struct span notes);

/* Says whether reading the clock after this game adds no noticeable cost. */
static inline bool
table_is_slow(const struct table *table)
{
	return table->hearing_count > 0 || table->fault_count > 0;
}

#endif
