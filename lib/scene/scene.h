/*
 * A scene is all that one viewer is shown of a table at one moment, as data.
 * It is built from a view, so a front end that draws only from its scene has no
 * card to hide.  scene/narrator.h puts it into words, and scene/json.h into
 * JSON.
 */
#ifndef SCENE_SCENE_H
#define SCENE_SCENE_H

#include "engine/view.h"
#include "engine/words.h"
#include "record/annotation.h"
#include "text/name.h"

enum update {
	UPDATE_DEAL,  /* A round's position is ready. */
	UPDATE_MOVE,  /* A move was made, or an offer was turned down. */
	UPDATE_FAULT, /* A seat has a new fault. */
	UPDATE_ROUND, /* The round is over. */
	UPDATE_RESULT /* The game is over, or its record ends. */
};

/* What a record says about an event.  It holds only what the viewer may read.
 */
struct commentary {
	struct span comments; /* Each ends in a newline, and has no `#`. */
	bool reviewed;
	struct annotation review;
	struct span best; /* This is the review's better move, as prose. */
};

/*
 * Something that happened at the table.  It is kept whole, so that one list of
 * events serves every viewer: the narrator leaves out what a viewer may not
 * see.
 */
struct scene_event {
	enum update kind;
	int seat;      /* This seat moved or has the fault, or it is NOBODY. */
	card card;     /* A deal turned this up, or it was turned down. */
	bool shuffled; /* The move needed a new stock. */
	struct kept_move made;
	const struct commentary *commentary; /* This may be NULL. */
};

struct scene_seat {
	struct name name;
	struct total total;
	int points; /* The round gave these, if it is `scored`. */
	int place;  /* This holds once the game is `over`. */

	/* The caller may add these to a game that is over. */
	bool is_split;
	struct luck_split split;
};

struct scene {
	const struct game *game;
	int viewer; /* This is a seat, NOBODY or EVERYTHING: see engine/view.h.
		     */
	struct state view;
	struct description description;
	struct goal goal;
	struct scene_seat seats[SEATS_MAX];
	card offer; /* The seats off turn are offered this, or it is NO_CARD. */
	bool only;  /* The game is this round alone. */
	bool has_totals, scored, over;

	/* These are the viewer's choices, or NULL if it is not being asked. */
	const struct moves *legal;

	/* The caller may set the rest. */
	int you; /* This seat is called "You".  It starts as NOBODY. */

	/* These events of the round led here, and the last is the latest. */
	const struct scene_event *events;
	int event_count;
};

/* Without `names`, the seats are called "Seat 1" and so on. */
void scene_open(struct scene *scene, const struct play *play,
    const struct name *names, int viewer);

/* Adds the points of a round that was just scored, and turns every hand up. */
void scene_end_round(struct scene *scene, const struct play *play);

/*
 * Asks the viewer, which is a seat, to choose among moves that the scene
 * borrows.  After a round the list is empty, and the viewer is asked to go on.
 */
void scene_ask(struct scene *scene, const struct moves *legal);

/* Gives the viewer's decision.  For an onlooker, its seat is the one on turn.
 */
struct decision scene_decision(const struct scene *scene);

/* Makes the event that has just happened.  Only a fault needs its seat. */
struct scene_event scene_event(
    const struct play *play, enum update kind, int faulted_seat);

/* Gives the place of the last deal among so many events. */
int scene_round_start(const struct scene_event *events, int count);

static inline bool
scene_event_declines(const struct scene_event *event)
{
	int kind = event->made.move.kind;

	return event->kind == UPDATE_MOVE && kind & MOVE_ANSWERS &&
	    kind & MOVE_PASSES;
}

/* No other seat learns that an offer was turned down. */
static inline bool
scene_sees(const struct scene *scene, const struct scene_event *event)
{
	return !scene_event_declines(event) || scene->viewer == EVERYTHING ||
	    scene->viewer == event->seat;
}

static inline const char *
scene_name(const struct scene *scene, int seat)
{
	return seat == scene->you ? "You" : scene->seats[seat].name.text;
}

/* Gives the seat that must move now, or NOBODY after the round. */
static inline int
scene_turn(const struct scene *scene)
{
	return scene->view.outcome == OUTCOME_NONE ? scene->view.turn : NOBODY;
}

/* Gives the round's number, or 0 if that is not known or means nothing. */
int scene_round(const struct scene *scene);

/* Gives a word about a seat, such as "down" or "next", or NULL. */
const char *scene_remark(const struct scene *scene, int seat);

/* Gives the columns that the widest name takes. */
int scene_name_width(const struct scene *scene);

/* Gives one of the description's `rows`. */
struct row scene_row(const struct scene *scene, int row);

/* Gives a row that a move lays down, or false after the last. */
bool scene_laid_row(const struct scene *scene, const struct move *move,
    int index, struct row *row);

/* Says how one of the viewer's legal moves is offered. */
struct move_note scene_note(const struct scene *scene, const struct move *move);

#endif
