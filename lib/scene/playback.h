/*
 * A playback turns the events of a replay into the scenes that one viewer is
 * shown.  It adds a step for each offer that was turned down, which a record
 * leaves out, and gives each step its own comments and review.
 *
 *	while ((event = replay_next(&replay)) != EVENT_END) {
 *		playback_take(&playback, &replay, event, &why);
 *		while (playback_next(&playback))
 *			show(&playback.scene);
 *	}
 */
#ifndef SCENE_PLAYBACK_H
#define SCENE_PLAYBACK_H

#include "record/comments.h"
#include "scene/scene.h"

struct playback {
	/*
	 * These are the scenes after the step and before it.  The first has the
	 * step's one event, with its commentary, unless the step only states
	 * the position again.
	 */
	struct scene scene, before;
	bool first;     /* The step starts a game, and so has no `before`. */
	uint64_t games; /* This counts the games of all the inputs. */
	int moves;      /* This counts the round's moves and declined offers. */

	/* A result line may name the seats, but these stay as they began. */
	struct name names[SEATS_MAX];
	bool named;

	/* Only the record's writers, which hide cards too, may be given this.
	 */
	struct play play_before;

	/* The rest is private. */
	const struct replay *replay;
	int viewer;
	enum event waiting; /* This is the replay's event. */
	bool shown;         /* The scene is that of the event. */
	unsigned
	    implied; /* Bit N is set if the event implies that N declined. */
	unsigned
	    decliners; /* It is set here until that seat has had its step. */
	unsigned declined; /* It is set here if a line says that N declined. */
	struct comments comments;
	struct span below; /* These asides follow the event's line. */
	struct scene_event event;
	struct commentary commentary;
	struct output said, best;

	/* This review waits for the draw that a buy has put off. */
	struct output put_off, put_off_best;
};

void playback_open(struct playback *playback, int viewer);
void playback_close(struct playback *playback);

/*
 * Takes every event of a replay that has the flag REPLAY_COMMENTS, and
 * EVENT_END too.  It fails if a move has too many comments.
 */
bool playback_take(struct playback *playback, const struct replay *replay,
    enum event event, struct why *why);

/* Goes to the event's next step.  It must be called until it returns false. */
bool playback_next(struct playback *playback);

/* Writes the joint and "game 1 of seed 5", if the viewer may know of a seed. */
bool playback_write_seed(
    struct output *out, const struct playback *playback, const char *joint);

/*
 * Writes the step as a line of a page's data, in the form of scene/json.h.  A
 * game's first line is its whole scene, and has the seed in a member `start`.
 * Each other line has only the changes.
 */
void playback_write_step(struct output *out, const struct playback *playback);

#endif
