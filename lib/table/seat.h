/*
 * A seat connects a player (a program, a built-in bot or a person) to a table.
 * In each game the table calls `join` once, `notify` for everything that
 * happens, and `choose` for each move that is not forced.  A seat can see the
 * whole game, so it must give its player only what engine/view.h
 * and the record's writers return for its number.
 */
#ifndef TABLE_SEAT_H
#define TABLE_SEAT_H

#include "process/capture.h"
#include "process/replies.h"
#include "scene/scene.h"

/* What a seat is told about the game in progress. */
struct game_info {
	const struct play *play;
	const struct name *names; /* by seat */
	/* The game's position in the run, from 1.  It appears in log names. */
	uint64_t ordinal;
	/* This is set while the updates come from a record being resumed. */
	bool replayed;
	bool first; /* The update starts the game, or starts it again. */
	int faulted_seat;
};

enum seat_status {
	SEAT_OK,
	SEAT_FAULT, /* the player is at fault; the game goes on */
	SEAT_QUIT,  /* a person has left, or the run is being stopped */
	SEAT_ERROR  /* the run cannot go on; see the fault's `why` */
};

/* A fault in detail.  After SEAT_ERROR only `why` is set. */
struct seat_fault {
	int seat; /* the table fills this in */
	enum fault kind;
	struct quoted asked, got, wanted;
	struct why why;
	struct tail errors; /* the end of the program's standard error */
	const char *log;    /* the path of its logs, less the ending, or NULL */
};

struct seat;

struct seat_ops {
	/* Prepares for a game whose first position has been dealt. */
	enum seat_status (*join)(struct seat *seat,
	    const struct game_info *info, struct seat_fault *fault);

	/*
	 * The table calls this only if the seat `listens`, and stops calling it
	 * after the seat's own fault unless the seat `stays`.
	 */
	void (*notify)(struct seat *seat, const struct game_info *info,
	    enum update update);

	/*
	 * Chooses a move that is in `legal` or has passed game_check().  The
	 * list holds at least two moves.  The move's `more` may point into the
	 * seat's own memory.  This is NULL for a seat whose every move comes
	 * from outside the table, as a person's does.
	 */
	enum seat_status (*choose)(struct seat *seat,
	    const struct game_info *info, const struct moves *legal,
	    struct move *move, struct seat_fault *fault);

	/*
	 * Tells the player to exit, ahead of `close`, so that several players
	 * can exit at the same time.  It may be NULL.
	 */
	void (*hang_up)(struct seat *seat);

	/* Gives up a game in progress, ahead of `join`.  It may be NULL. */
	void (*reset)(struct seat *seat);

	/* Frees the seat.  A game may still be in progress. */
	void (*close)(struct seat *seat);
};

/* Each kind of seat has this as the first member of its own struct. */
struct seat {
	const struct seat_ops *ops;
	int number; /* from 0; the table sets it before each `join` */
	/* The seat sets these before its `join` returns. */
	bool listens;
	bool uses_seed; /* its moves depend on the seed */
	bool is_random; /* it is @random */
	uint64_t seed;  /* of a built-in bot, for this game */

	bool stays; /* it hears the rest of a game after its own fault */
	/* What the player said with its last choice, or NULL if it cannot. */
	const struct reply_comments *comments;
};

#endif
