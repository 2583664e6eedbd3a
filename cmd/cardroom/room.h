/*
 * A room is a party whose people are far apart.  It numbers the steps of the
 * game, takes each answer once, knows who is there, and keeps the bots thinking
 * in the background.  It knows nothing of HTTP, and never waits.
 *
 * A question is what the table wants now: a move, the answers to an offer, or
 * everyone's word to go on.  Each new question is a step, and so is each answer
 * that must wait for others.
 */
#ifndef CARDROOM_ROOM_H
#define CARDROOM_ROOM_H

#include "cardroom/ledger.h"
#include "cardroom/thinker.h"
#include "table/party.h"

enum { MOVE_TEXT_MAX = 1024 };

/* This is the answer that goes on after a round. */
#define GO_ON "next"

/* A seat's moves in order of merit, as a hint or for a bot that stands in. */
struct advice {
	struct thinker thinker;
	int asked; /* It is for the question that was put at this step. */
	struct bot adviser;
	struct scene scene;
	struct moves legal;
	struct appraisal ranking[MOVES_MAX];
};

/* The judge has a copy of one of the party's choices, whose array may move. */
struct judge {
	struct thinker thinker;
	int index;
	struct past_choice choice;
};

/* What the room knows of a person, besides the seat's line in the ledger. */
struct guest {
	int waiting;   /* So many requests are waiting for a change. */
	int64_t heard; /* The last request came or ended then. */
	bool present, stood_in;
	bool wants_hint, wants_again;
	struct advice advice;

	/* This answer was taken last, and is not taken twice. */
	int last_step;
	char last_text[MOVE_TEXT_MAX + 1];
};

/* An open room points into itself, so it must not be copied. */
struct room {
	struct listener listener; /* This is private. */
	struct party party;
	struct ledger ledger;
	struct guest guests[SEATS_MAX];

	int step;
	unsigned version; /* Any change that a page could show adds to this. */
	int64_t asked_at; /* The open question was put then. */

	/* This is empty unless the last save failed. */
	struct why unsaved;

	/* The caller prints and empties this, which has lines for the host. */
	struct output news;

	/* A thinker is done when bell[0] can be read. */
	int bell[2];

	/* The rest is private. */
	bool ledger_changed;
	int taken_from,
	    taken_to; /* The last offer taken spanned these steps. */
	struct judge judge;
	struct thinker bot;
	bool bot_ready;
	struct move bot_move;
};

bool room_open(struct room *room, struct why *why);
void room_close(struct room *room);

bool room_start(struct room *room, const struct plan *plan, struct why *why);

/* These go on with a saved game, as party_read() and party_resume() do. */
bool room_read(struct room *room, const char *path, struct why *why);
bool room_resume(struct room *room, struct why *why);

/* Writes whatever is not yet on the disk, and returns false if it cannot. */
bool room_save(struct room *room);

/* Does all that is due, and returns the time at which more will be. */
int64_t room_advance(struct room *room, int64_t now);

static inline const struct play *
room_play(const struct room *room)
{
	return &room->party.table.play;
}

bool room_is_person(const struct room *room, int seat);

/* Says whether the game is waiting for this person's answer. */
bool room_awaits(const struct room *room, int seat);

/* Notes a request from the seat's link.  Any stand-in gives the seat back. */
void room_greet(struct room *room, int seat, int64_t now);

/* The rest are what people ask for.  Each refusal has a code. */

/* Takes an answer to the question that was open at that step. */
bool room_answer(
    struct room *room, int seat, int step, struct span text, struct why *why);

/* Gives a free seat to a guest of that name. */
bool room_join(struct room *room, struct span name, int *seat, struct why *why);
bool room_rename(
    struct room *room, int seat, struct span name, struct why *why);

bool room_stand_in(struct room *room, int seat, struct why *why);
bool room_ask_hint(struct room *room, int seat, struct why *why);
bool room_ask_again(struct room *room, int seat, struct why *why);

/* Gives the seat's advice for the open question, or NULL if it is not ready. */
const struct advice *room_advice(const struct room *room, int seat);

#endif
