/*
 * A party is a table with all that people need at it: the bots of a lineup, an
 * autosave, an adviser for each seat, the score sheet, and the past choices, to
 * judge or to go back to.  It has no screen.
 */
#ifndef TABLE_PARTY_H
#define TABLE_PARTY_H

#include "search/observers.h"
#include "table/autosave.h"
#include "table/debrief.h"
#include "table/lineup.h"
#include "table/piped.h"

/* A line of the score sheet. */
struct round_score {
	int round;
	int points[SEATS_MAX];
};

/* An open party points into itself, so it must not be copied. */
struct party {
	struct listener listener; /* This is private. */
	struct table table;
	struct lineup lineup; /* A name may be changed at any time. */
	struct autosave autosave;
	struct observers advisers;

	/* These are arrays from text/array.h.  A bot's forced move is no
	 * choice. */
	struct past_choice *choices;
	struct scene_event *events;
	struct round_score *sheet;

	/* The rest is private. */
	struct seat *seats[SEATS_MAX];
	struct program_history histories[SEATS_MAX];
	struct output record;     /* party_read() has read this. */
	struct table_mark before; /* The game stood here at the last update. */
	bool resuming;
	int faults_told;
	unsigned answered; /* Bit N is set while answers[N] waits its turn. */
	struct move answers[SEATS_MAX];
};

/* The caller may then add listeners to the table.  A party has one game. */
void party_open(struct party *party);
void party_close(struct party *party);

/* Starts a game that has been dealt. */
bool party_start(struct party *party, const struct play *dealt,
    const struct lineup *lineup, struct why *why);

/*
 * Locks a saved game and reads its lineup.  It runs none of the commands there,
 * which may be a stranger's: ask the person before party_resume().
 */
bool party_read(struct party *party, const char *path, struct why *why);
bool party_resume(struct party *party, struct why *why);

/*
 * Opens the scene of a seat, or with NOBODY that of an onlooker.  It has the
 * round's events, which it borrows until the game goes on.  After a round, it
 * shows every hand, and after the game, each seat's luck as soon as it is
 * known.
 */
void party_scene(const struct party *party, int viewer, struct scene *scene);

/* Opens the scene that asked for a past choice, and lists its moves. */
void party_past_scene(const struct party *party, int choice,
    struct scene *scene, struct moves *legal);

/* Gives the people's seats as a set, for table/debrief.h. */
unsigned party_people(const struct party *party);

/* Gives the choice to judge next, or NO_CHOICE.  The people's come first. */
int party_unjudged(const struct party *party);

/* Gives the last choice that a person made, or NO_CHOICE. */
int party_last_choice(const struct party *party);

/*
 * Lists what a person may choose now, and returns false if there is nothing.
 * An offer is open to all the people who may take it, at the same time.
 */
bool party_moves(const struct party *party, int seat, struct moves *legal);

/*
 * Takes a legal choice of a person for whom party_moves() is true.  An offer
 * goes to the first in seat order who takes it, whoever answered first.
 */
void party_choose(struct party *party, const struct move *move);

/*
 * These give a bot's move, as table_ask() does, and take it.  The first returns
 * false if a signal came.  The second also takes a move made for a person.
 */
bool party_ask(struct party *party, struct move *move);
void party_submit(struct party *party, const struct move *move);

/* Explains the next bot's fault that has not been told, if there is one. */
bool party_tell_fault(struct party *party, struct why *why);

/*
 * Goes back to just before one of the choices, and saves the game.  A finished
 * game keeps its file, and play goes on in a new one.
 */
bool party_go_back(struct party *party, int choice, struct why *why);

#endif
