/*
 * The files of the replay share these.  A function that takes a line returns an
 * event, or EVENT_NONE to go on.  Where a line gives rise to several events, it
 * is put back after each but the last.
 */
#ifndef RECORD_STAGES_H
#define RECORD_STAGES_H

#include "record/replay.h"

/* Gives the event that `why` calls for, now that something has failed. */
static inline enum event
replay_failure(const struct replay *r)
{
	return r->why.code != NULL ? EVENT_REFUSED : EVENT_BAD;
}

#define replay_refuse(r, code, ...) \
	(why_set(&(r)->why, code, __VA_ARGS__), (enum event)EVENT_REFUSED)
#define replay_bad(r, ...) \
	(why_set(&(r)->why, NULL, __VA_ARGS__), (enum event)EVENT_BAD)
#define replay_incomplete(r, what) \
	replay_refuse(r, "incomplete", "the record leaves out %s", what)

/* A line that may be cut short is believed only if the rest confirms it. */
#define replay_unended(r) replay_bad(r, INPUT_UNENDED)

/* Reports the event first, and leaves the line to be read again. */
static inline enum event
replay_first(struct replay *r, enum event event)
{
	input_unread(r->in);
	return event;
}

/* stages.c goes from one stage of a game to the next. */
void replay_begin_game(struct replay *r, bool stated);
bool replay_make_rules(struct replay *r); /* from the rule lines so far */
enum event replay_begin_round(struct replay *r, int round, bool only);
enum event replay_settle(struct replay *r, bool moves_follow);
enum event replay_score(struct replay *r);
enum event replay_deal_next(struct replay *r);
enum event replay_close_game(struct replay *r);

/*
 * moves.c reads these lines.  Each gets the words after its keyword, and a move
 * those after its seat, which is empty if it was left out.
 */
enum event replay_move(struct replay *r, struct span mover, struct span words);
enum event replay_shuffle(struct replay *r, struct span words);

/* endings.c reads these. */
enum event replay_end(struct replay *r, struct span words);
enum event replay_points(struct replay *r, struct span words);
enum event replay_result(struct replay *r, struct span words);

#endif
