/* A lineup says who sits in each seat.  A saved game has it in comments. */
#ifndef TABLE_LINEUP_H
#define TABLE_LINEUP_H

#include "engine/play.h"
#include "text/name.h"

enum { COMMAND_MAX = 4096, LEVELS = 3, LEVEL_USUAL = 1 };

/* These are built-in bots, from the weakest up. */
extern const char *const levels[LEVELS];

/* A command is as for referee(1): @human, a built-in bot, or a program. */
struct lineup {
	int seats;
	struct name names[SEATS_MAX];
	char commands[SEATS_MAX][COMMAND_MAX];
	bool taken_back; /* Somebody has taken back a move in this game. */
	bool
	    guessed; /* The saved game does not say what one of its bots was. */
};

/* What the options or the menu ask for. */
struct company {
	int seats, people, level;
	int programs, named;
	const char *commands[SEATS_MAX];
	struct name names[SEATS_MAX];
};

/* What a new game is to be. */
struct plan {
	const struct game *game;
	struct rules rules;
	int round; /* Unless this is 0, the game is that round alone. */
	uint64_t seed;
	struct company company;
};

/* Deals the plan's game, which game_check_table() has passed. */
void plan_deal(const struct plan *plan, struct play *play);

/* Deals another game like one that has ended. */
void plan_deal_again(struct play *play, uint64_t seed);

/* Seats the people first, then the programs, and then bots of the level. */
void lineup_fill(struct lineup *lineup, const struct company *company);

/* Reads the commands of a saved game.  A seat that has none gets a bot. */
void lineup_read(struct lineup *lineup, struct span record);
void lineup_write(struct output *out, const struct lineup *lineup);

/*
 * Shows a person the commands that the lineup would run, whole and as harmless
 * text.  It returns false, and writes nothing, if there are none.
 */
bool lineup_write_programs(struct output *out, const struct lineup *lineup);

bool lineup_is_person(const struct lineup *lineup, int seat);

static inline bool
lineup_is_program(const struct lineup *lineup, int seat)
{
	return lineup->commands[seat][0] != '@';
}

/* Gives the seat of the only person, or NOBODY if there are several. */
int lineup_sole_person(const struct lineup *lineup);

/* Says what the opposition is, such as "level: easy".  It may be empty. */
struct label lineup_level(const struct lineup *lineup);

#endif
