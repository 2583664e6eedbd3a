/*
 * A scorecard holds one game, read from a sheet or a record.  Seats count from
 * 0.  Below, a `round` is an index into `rounds`, and a `number` is what the
 * players call it.
 */
#ifndef SCORES_SCORECARD_H
#define SCORES_SCORECARD_H

#include "engine/totals.h"
#include "engine/words.h"
#include "scores/date.h"
#include "text/name.h"

enum { PLAYERS_MAX = 100, NEVER = INT_MAX };

enum entry_kind { ENTRY_NONE, ENTRY_POINTS, ENTRY_OUT, ENTRY_SKIP, ENTRY_LEFT };

/*
 * An entry is what one player scored in one round.  Its points are those of the
 * cards left, until the round is counted and the game has scored them.
 */
struct entry {
	enum entry_kind kind;
	int points, adjustment;
	int64_t total;    /* the running total, set when the round is counted */
	long line;        /* the line that has the entry, or 0 */
	long adjust_line; /* the last line that adjusts it, or 0 */
};

static inline int
entry_adjusted(const struct entry *entry)
{
	return entry->points + entry->adjustment;
}

struct scored_round {
	int number;
	int out;     /* the seat that went out, or NOBODY */
	long line;   /* the line where the round starts */
	bool scored; /* Its points were given as the game scores them. */
};

struct scored_player {
	struct name name;
	int leaves;    /* the first round missed after leaving, or NEVER */
	bool unlisted; /* The standings leave this player out. */
};

struct scorecard {
	const struct game *game;
	struct rules rules;
	struct quoted title; /* The title may be empty. */
	struct quoted date;  /* It is as the sheet writes it, or empty. */
	int day; /* This is NO_DAY unless dates are wanted, and it is sure. */
	long players_line; /* the line that names the players, or 0 */
	long game_line;    /* the line that starts the game, or 0 */
	long end_line;     /* the line that ends it early, or 0 */
	int first_number;  /* the number of the first round */
	bool only;         /* The first round is the whole game. */
	bool finished;
	bool totals_only; /* It has final totals, and no rounds. */
	bool tallied;     /* Its rounds' wins are known, but not their order. */

	int seats;
	struct scored_player players[PLAYERS_MAX];
	struct total totals[PLAYERS_MAX];

	/* The rounds after the `counted` ones are unfinished, or empty. */
	int round_count, counted;
	struct scored_round *rounds;

	/* The rest is private. */
	struct entry *entries;
};

/*
 * Starts a game.  The scorecard must be all zeros, or have been used before;
 * then it reuses its memory.
 */
void scorecard_start(struct scorecard *scores, const struct game *game);
void scorecard_free(struct scorecard *scores);
void scorecard_copy(struct scorecard *to, const struct scorecard *from);

/* Players can be added until there is a second round. */
bool scorecard_add_player(
    struct scorecard *scores, const struct name *name, struct why *why);
void scorecard_add_round(struct scorecard *scores, int number, long line);

static inline struct entry *
scorecard_entry(const struct scorecard *scores, int round, int seat)
{
	return &scores->entries[(size_t)round * (size_t)scores->seats +
	    (size_t)seat];
}

/* Returns true if the seat has not left the game before that round. */
static inline bool
scorecard_plays(const struct scorecard *scores, int round, int seat)
{
	return round < scores->players[seat].leaves;
}

/* Returns true once the players have totals that give them places. */
static inline bool
scorecard_has_totals(const struct scorecard *scores)
{
	return scores->counted > 0 || scores->totals_only;
}

/* Returns true if points decide the game, and false if rounds won do. */
static inline bool
scorecard_uses_points(const struct scorecard *scores)
{
	return scores->rules.scoring.by_points;
}

/* Returns true if whoever goes out scores the other players' cards. */
static inline bool
scorecard_collects(const struct scorecard *scores)
{
	return scores->rules.scoring.highest_wins;
}

/*
 * Returns true if each round is a game in itself.  A sheet may then hold any
 * number of rounds, until an end line.
 */
bool scorecard_is_endless(const struct scorecard *scores);

/* Returns the number of the last round in a fixed series, or else 0. */
int scorecard_last_round(const struct scorecard *scores);

/*
 * The first returns the seat of that name, or NOBODY.  The second returns the
 * seat whose name is most like it.
 */
int scorecard_find(const struct scorecard *scores, const struct name *name);
int scorecard_nearest(const struct scorecard *scores, struct span name);

/* Returns the first seat that still needs an entry in the round, or NOBODY. */
int scorecard_missing_seat(const struct scorecard *scores, int round);

/* Returns true if the first uncounted round has an entry or adjustment. */
bool scorecard_round_begun(const struct scorecard *scores);

/* Returns true if an adjustment changes some points in the round. */
bool scorecard_is_adjusted(const struct scorecard *scores, int round);

/* Adds the first uncounted round to the totals, and updates `finished`. */
void scorecard_count_round(struct scorecard *scores);

/* Returns what the seat is ranked by: its points, or else its wins. */
int64_t scorecard_result(const struct scorecard *scores, int seat);

/* Returns the seat's place so far, from 1, or 0 if the player has left. */
int scorecard_place(const struct scorecard *scores, int seat);

/* This says how the first uncounted round is dealt. */
struct next_deal {
	int number, dealer, first_seat, cards;
	struct goal contract;
};

/* Returns false if no round is left, or too few players are. */
bool scorecard_next_deal(
    const struct scorecard *scores, struct next_deal *deal);

#endif
