/*
 * A person is whoever a name stands for in game after game, however it is
 * spelled.  Two players of one game are always two people.
 */
#ifndef SCORES_PEOPLE_H
#define SCORES_PEOPLE_H

#include "scores/scorecard.h"

struct person {
	struct name name;        /* the first spelling */
	int64_t last_game;       /* This counts from 1. */
	struct person *namesake; /* the next with the same key */
	struct person *earlier;  /* the person who came before this one */
};

/* The struct starts as all zeros. */
struct people {
	int64_t games, count;
	struct person *latest;
	struct {
		char *key;
		struct person *value;
	} * by_key; /* This map has the first person for each name_key. */
};

/* Finds or adds the person in each seat.  Call it once for each game. */
void people_seat(struct people *people, const struct name *const *names,
    int seats, struct person **seated);

void people_free(struct people *people);

enum { NEAR_PAIRS_MAX = 64 };

/*
 * Over several games, each person is shown in one spelling, and names that may
 * be one person's are noticed.  The struct starts as all zeros.
 */
struct spellings {
	/* These people have near names, and have not been in one game. */
	struct near_pair {
		const struct person *first, *second;
	} pairs[NEAR_PAIRS_MAX];
	int pair_count;

	/* The rest is private. */
	struct people people;
	struct scorecard respelled;
};

/*
 * Returns the game with each name in its first spelling.
 * The result lasts until the next call.
 */
const struct scorecard *spellings_apply(
    struct spellings *spellings, const struct scorecard *scores);

void spellings_free(struct spellings *spellings);

#endif
