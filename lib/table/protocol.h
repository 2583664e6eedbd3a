/* The referee's side of the bot protocol, as text.  It does no I/O. */
#ifndef TABLE_PROTOCOL_H
#define TABLE_PROTOCOL_H

#include "process/replies.h"
#include "table/seat.h"
#include "text/output.h"

#define PROTOCOL_READY "go ready"
#define PROTOCOL_GREETING "deckhand 1\n" PROTOCOL_READY "\n"

/* Writes the lines that start a game for a seat. */
void protocol_write_game(
    struct output *out, const struct game_info *info, int seat);

/*
 * Writes an update as the viewer may see it.  The viewer is a seat, or
 * EVERYTHING for the record.
 */
void protocol_write_update(struct output *out, const struct game_info *info,
    enum update update, int viewer);

/* Writes the seat's view and the `go` line. */
void protocol_write_question(struct output *out, const struct play *play,
    const struct moves *legal, int seat);

/* These two fill in what a fault's report says was `asked` and `wanted`. */
void protocol_describe_greeting(struct seat_fault *fault);
void protocol_describe_question(const struct play *play,
    const struct moves *legal, struct seat_fault *fault);

/* Returns true if this is the right reply to the greeting. */
bool protocol_read_ready(struct span reply, struct why *why);

/*
 * Reads a reply, which may hold any bytes, as the move of play_actor().
 * Returns true if the move is legal.  The melds of a move are stored in `room`.
 */
bool protocol_read_reply(const struct play *play, struct span reply,
    struct move *move, struct move_room *room, struct why *why);

/*
 * Writes a line of a record for each of a bot's comments, with the label after
 * its `#`.  Whatever bytes the comments hold, no line can act on a terminal or
 * pass for an annotation or an aside.
 */
void protocol_write_comments(struct output *out,
    const struct reply_comments *comments, struct span label);

#endif
