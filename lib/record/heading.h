/*
 * The lines that say which game is played, by which rules, and in which round.
 * Records and score sheets both have them.  They may add to what the command
 * line says, but may not contradict it.
 */
#ifndef RECORD_HEADING_H
#define RECORD_HEADING_H

#include "games/setup.h"

struct heading {
	const struct setup *setup;
	const struct game *game;
	bool has_rules;           /* The input has had a rule line. */
	struct settings settings; /* These are the options' and the lines'. */
};

/* Starts with what the command line says.  The setup must outlive it. */
void heading_open(struct heading *heading, const struct setup *setup);

/* Starts another game, and forgets the rule lines of the last. */
bool heading_start_game(
    struct heading *heading, const struct game *game, struct why *why);

/* Each of these reads the words after its line's keyword. */
bool heading_read_game(
    struct heading *heading, struct span words, struct why *why);
bool heading_read_rule(
    struct heading *heading, struct span words, struct why *why);
bool heading_read_round(const struct heading *heading, struct span words,
    int *round, bool *only, struct why *why);

/*
 * Gives the game's rules, and checks that it has the round, unless that is 0.
 */
bool heading_rules(const struct heading *heading, int round,
    struct rules *rules, struct why *why);

#endif
