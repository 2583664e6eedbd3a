/*
 * A replay reads records, typed fragments and a bot's side of the protocol.  It
 * makes their moves through the stepper, and reports one event at a time.
 */
#ifndef RECORD_REPLAY_H
#define RECORD_REPLAY_H

#include "engine/play.h"
#include "engine/query.h"
#include "record/heading.h"
#include "record/position.h"
#include "text/input.h"
#include "text/name.h"

enum event {
	EVENT_NONE,     /* This one never reaches the caller. */
	EVENT_POSITION, /* A round's position is ready: see `first`. */
	EVENT_MOVE,     /* The move play.made was made: see `implied`. */
	EVENT_DECLINED, /* The move play.made turned an offer down. */
	EVENT_FAULT,    /* The seat `fault_seat` has a fault. */
	EVENT_ROUND,    /* A round is over, and is scored if `counted`. */
	EVENT_GAME,     /* A game's lines are over, finished or not. */
	EVENT_GO,       /* A `go` line was read: see `words`. */
	EVENT_COMMENT,  /* The `line` is only a `comment`. */
	EVENT_REFUSED,  /* The `line` changed nothing, and `why` says why. */
	EVENT_BAD,      /* The `line` cannot be read.  Do not call again. */
	EVENT_END       /* The input has ended. */
};

enum {
	/* Refuse a record that leaves anything out. */
	REPLAY_STRICT = 1,
	/*
	 * Add the reshuffles and the next deal that the seed gives, using
	 * `spare_seed` if the record has none.
	 */
	REPLAY_COMPLETE = 2,
	/* Let a position be stated again, as the protocol does for each go. */
	REPLAY_VIEWS = 4,
	/* Skip lines that are not known, as a bot must. */
	REPLAY_TOLERANT = 8,
	/*
	 * Report each line that is only a comment.  It belongs to the next move
	 * that is not implied, and other events may come between the two.
	 */
	REPLAY_COMMENTS = 16,
	/* Give a position that leaves out its round or its sizes the usual
	   ones. */
	REPLAY_SIZED = 32
};

enum stage {
	STAGE_NO_GAME,
	STAGE_HEADER,   /* Rule, seed and players lines may come. */
	STAGE_POSITION, /* The position is being stated. */
	STAGE_PLAY,
	STAGE_SCORED, /* A round is scored, and the next has not begun. */
	STAGE_CLOSED  /* The result line has been read. */
};

struct replay {
	/* The caller may set these after replay_open(). */
	uint64_t spare_seed, spare_number;
	int seats;           /* A game whose lines do not say has this many. */
	struct output *copy; /* Each line is written here once it is read. */

	/* These describe the game. */
	struct play play;
	struct name names[SEATS_MAX];
	bool named;      /* It has a players line. */
	int seat;        /* This comes from a `seat` line, or is NOBODY. */
	bool whole;      /* Every round so far is counted, from the first. */
	bool has_result; /* It has a result line that agrees. */
	bool skipped;    /* REPLAY_TOLERANT has skipped a line. */

	/* These describe the event. */
	bool first;         /* The position starts the game. */
	bool again;         /* The position restates the one in play. */
	bool implied;       /* The record left the move out. */
	bool counted;       /* The round's points are known. */
	bool round_assumed; /* REPLAY_SIZED had to choose the round. */
	int fault_seat;
	struct span words;
	/*
	 * The comment on the line, from its `#`, or an empty span.  It is about
	 * the line's move, and so is not about a move that is implied.
	 */
	struct span comment;
	struct why why;
	long line;

	/* The rest is private. */
	struct input *in;
	int flags;
	long copied; /* This is the last line in the `copy`. */
	enum stage stage;
	struct position position;
	struct move_room room;
	struct stack
	    shuffle; /* This new stock waits for the move that needs it. */
	long shuffle_line;
	enum event pending;
	int players;         /* The players line names this many. */
	int rounds;          /* This many have begun in the game. */
	int last_mover;      /* This is NOBODY before the round's first move. */
	unsigned new_faults; /* Bit N is set until seat N's is reported. */
	bool game_stated, round_stated, end_stated, points_stated;
	bool any_scored; /* The input has had a round that was scored. */
	bool new_rules;  /* A rule line has come since the rules were made. */
	bool posed;      /* Every line is a move: see replay_pose(). */
	bool viewing;    /* Positions may be stated again. */
	bool stock_assumed; /* The stock's order comes from the seed alone. */
	struct heading heading;
};

/* The input and the setup must outlive the replay. */
void replay_open(
    struct replay *r, struct input *in, const struct setup *setup, int flags);

/*
 * Starts the setup's game from the first seat's hand and the terms of a query.
 * The input then holds only moves.  If it fails, `why` has the reason.
 */
bool replay_pose(struct replay *r, struct span hand,
    const struct query_term *terms, int count);

enum event replay_next(struct replay *r);

/*
 * Says whether the line starts with a word that only records have.  A score
 * sheet may also have `game`, `rule`, `players`, `round` and `hand 3`.
 */
bool replay_owns_line(struct span line);

#endif
