/* The values of the house rules that a table plays by. */
#ifndef ENGINE_RULES_H
#define ENGINE_RULES_H

#include <stdalign.h>

#include "cards/card.h"

enum {
	SEATS_MAX = 12,
	NOBODY = -1,    /* This stands in place of a seat. */
	BY_PLAYERS = 0, /* A rule with this value depends on the seats. */
	NO_TARGET = 0,
	TITLE_SIZE = 64,
	OWN_RULES_MAX = 256
};

/* When a game ends, and what decides its places. */
struct scoring {
	int rounds;        /* This is NO_LIMIT where only the target ends it. */
	int target;        /* A total that reaches this ends the game. */
	bool by_points;    /* If not, the rounds won decide the places. */
	bool highest_wins; /* If not, the lowest total of points does. */
};

struct rules {
	/* Every game has these rules. */
	int decks, reshuffle, max_turns, points[RANKS_AND_JOKER];
	char title[TITLE_SIZE];

	/* Each deck has so many jokers.  Only a game's own rule can add any. */
	int jokers;

	/* Unless this is 0, it raises the decks that go by the players. */
	int players_per_deck;

	/* The game's finish_rules() derives this from the others. */
	struct scoring scoring;

	/* Bit N is set if the rule in slot N was given: see rulebook.h. */
	uint64_t given;

	/* The game keeps its own rules here, as a struct that only it knows. */
	alignas(uint64_t) unsigned char own[OWN_RULES_MAX];
};

#endif
