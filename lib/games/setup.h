/* The game, round and house rules that options or a file's heading ask for. */
#ifndef GAMES_SETUP_H
#define GAMES_SETUP_H

#include "games/games.h"

enum { SETTINGS_MAX = 96 };

/* House rules as they were given, perhaps before the game was known. */
struct settings {
	int count;
	struct setting {
		const struct game *game; /* The slot is one of this game's. */
		struct slot slot;
		union rule_value value;
	} list[SETTINGS_MAX];
};

/* What a command line says.  It stands for whatever the input leaves out. */
struct setup {
	const struct game *game; /* This is NULL if it was not given. */
	int round;               /* This is 0 if it was not given. */
	struct settings settings;
};

/* Gives the game that was asked for, or else the default one. */
static inline const struct game *
setup_game(const struct setup *setup)
{
	return setup->game != NULL ? setup->game : games[0];
}

/* Does what `=` does, without the time for the unused part of the list. */
static inline void
settings_copy(struct settings *to, const struct settings *from)
{
	to->count = from->count;
	memcpy(to->list, from->list, (size_t)from->count * sizeof(to->list[0]));
}

/*
 * Reads NAME=VALUE for a game, or for any game if that is NULL.  A value that
 * differs from one already given either replaces it or is bad input.
 */
bool settings_read(struct settings *settings, const struct game *game,
    struct span text, bool replace, struct why *why);

/*
 * Drops a players-per-deck that the options gave.  A record with rule lines
 * says how many decks it has, by one of them or by the lack of one.
 */
void settings_leave_decks_to_record(struct settings *settings);

/* Gives the first of `wanted` that has another value in `settings`, or NULL. */
const struct setting *settings_replaced(
    const struct settings *settings, const struct settings *wanted);

/* Gives the game that has a set of rules by that name, or NULL. */
const struct game *rule_set_find(const char *name, const struct rule_set **set);

/* Adds each of the rules that is not the default, unless it is set already. */
void settings_inherit(struct settings *settings, const struct game *game,
    const struct rules *rules);

/*
 * Makes the game's rules from its defaults and the settings.  It fails if a
 * setting belongs to another game, or if nobody could play by the mix.
 */
bool settings_apply(const struct settings *settings, const struct game *game,
    struct rules *rules, struct why *why);

#endif
