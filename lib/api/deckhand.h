/*
 * Crazy Eights and Deuces Wild for programs: see deckhand(3).
 *
 * Seats count from 1.  A call that fails returns NULL or false, and fills in
 * its `error` unless that is NULL.  Text that a call returns belongs to the
 * handle, and lasts until the next call on it.  One thread at a time may use a
 * handle, and different handles share nothing.
 */
#ifndef DECKHAND_H
#define DECKHAND_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

enum { DECKHAND_SEATS_MAX = 12, DECKHAND_ACTIONS = 479 };

typedef struct deckhand_game deckhand_game;
typedef struct deckhand_env deckhand_env;

struct deckhand_error {
	char code[32];     /* A program may rely on this word. */
	char message[640]; /* This sentence is for people. */
};

/* What is played.  Only `seats` must be set. */
struct deckhand_setup {
	const char *game;
	const char *rules; /* Each line is NAME=VALUE, or the name of a set. */
	int seats;
	int round;         /* If this is not 0, the game is that round alone. */
	const char *names; /* The record has these, with spaces between. */
};

const char *deckhand_version(void);

/* Deals the game of that number from the seed, as the referee does. */
deckhand_game *deckhand_new(const struct deckhand_setup *setup, uint64_t seed,
    uint64_t number, struct deckhand_error *error);

/* Reads a record or what a seat was sent.  Its own seed wins over this one. */
deckhand_game *deckhand_parse(
    const char *text, uint64_t seed, struct deckhand_error *error);

deckhand_game *deckhand_copy(
    const deckhand_game *game, struct deckhand_error *error);
void deckhand_free(deckhand_game *game);

int deckhand_seats(const deckhand_game *game);

/* Gives the seat that must choose, or 0 at the end. */
int deckhand_seat(const deckhand_game *game);

/* Lists the legal moves, each on a line. */
const char *deckhand_moves(deckhand_game *game, struct deckhand_error *error);

/* Makes a move.  If it is refused, the game stays as it was. */
bool deckhand_play(
    deckhand_game *game, const char *move, struct deckhand_error *error);

const char *deckhand_view(
    deckhand_game *game, int seat, struct deckhand_error *error);
const char *deckhand_record(deckhand_game *game, struct deckhand_error *error);

/* These go by the rounds that are over.  They give -1 for no such seat. */
int deckhand_place(const deckhand_game *game, int seat);
int64_t deckhand_points(const deckhand_game *game, int seat);

/* Gives the move of a built-in bot, such as "greedy" or "search:200". */
const char *deckhand_suggest(
    deckhand_game *game, const char *bot, struct deckhand_error *error);

/* Makes a game that looks the same to the seat, with every card dealt. */
deckhand_game *deckhand_sample(const deckhand_game *game, int seat,
    uint64_t seed, struct deckhand_error *error);

/* Plays to the end so many times, and stores each seat's mean outcome. */
bool deckhand_playout(const deckhand_game *game, const char *bot, int count,
    uint64_t seed, double *outcomes, struct deckhand_error *error);

/* An environment plays game after game, and deals in numbers for learners. */

/* Who plays, and how.  Only `players` must be set. */
struct deckhand_match {
	/* There is one for each seat: "@learner", a built-in bot or a command.
	 */
	const char *const *players;
	const char *seating;      /* This is "mixed", "rotate" or "fixed". */
	const char *const *deals; /* Games start from these.  NULL ends them. */
	bool records, comments;   /* These say what DECKHAND_RECORD has. */

	/* These are for commands.  A limit is in milliseconds, or 0 for none.
	 */
	int timeout, startup;
	const char *log;
};

/* A score is all zeros until the game is over. */
struct deckhand_score {
	double outcome;
	int64_t points, place;
};

struct deckhand_status {
	int32_t seat; /* This learner must choose, or at the end chose last. */
	bool over;    /* The next step starts another game. */
	bool truncated; /* The limit on turns ended the game. */
	bool masked;    /* The first legal action was taken in place of one. */
	bool faulted;   /* A program has had a fault in this game. */

	struct deckhand_score own; /* This is the score of `seat`. */
};

/* Where results go.  Each array has a row for each environment. */
struct deckhand_results {
	float *observations;
	bool *masks;
	struct deckhand_status *statuses;
	struct deckhand_score *scores; /* A row has one for each seat. */
};

enum deckhand_text {
	DECKHAND_ACTION_NAMES,
	DECKHAND_FIELDS,
	DECKHAND_MOVES,
	DECKHAND_VIEW,
	DECKHAND_RECORD,
	DECKHAND_FAULTS
};

deckhand_env *deckhand_env_new(const struct deckhand_setup *setup,
    const struct deckhand_match *match, struct deckhand_error *error);
deckhand_env *deckhand_env_copy(
    const deckhand_env *env, struct deckhand_error *error);
void deckhand_env_free(deckhand_env *env);

/* Gives an observation's length, and its upper bounds unless that is NULL. */
int deckhand_env_bounds(const deckhand_env *env, float *bounds);

/* Starts a match in each environment, at the game of that number. */
bool deckhand_env_reset(deckhand_env *const *envs, int count,
    const uint64_t *seeds, uint64_t number,
    const struct deckhand_results *results, struct deckhand_error *error);

/* Takes an action in each environment, and plays on to its next choice. */
bool deckhand_env_step(deckhand_env *const *envs, int count,
    const int64_t *actions, const struct deckhand_results *results,
    struct deckhand_error *error);

/* Stores what any seat observes now. */
bool deckhand_env_observe(const deckhand_env *env, int seat, float *observation,
    struct deckhand_error *error);

const char *deckhand_env_text(
    deckhand_env *env, enum deckhand_text text, struct deckhand_error *error);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
