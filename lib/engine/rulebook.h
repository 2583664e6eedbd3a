/*
 * House rules as text.  The engine has a table of the rules that every game
 * shares, and each game has a table of its own.
 */
#ifndef ENGINE_RULEBOOK_H
#define ENGINE_RULEBOOK_H

#include "engine/rules.h"
#include "text/output.h"
#include "text/why.h"

struct game;

enum {
	RULE_NUMBER_MAX = NO_LIMIT - 1,
	RULE_VALUE_MAX = TITLE_SIZE,
	CARD_POINTS_MAX = 1000
};

/* A kind of value other than an int, such as a contract. */
struct rule_type {
	size_t size;
	const char *form; /* The help shows this in place of the choices. */
	bool (*read)(struct span text, void *value, struct why *why);
	void (*write)(struct output *out, const void *value);
	bool (*equal)(const void *a, const void *b);
};

/* A row is one rule, or a family of them such as points-RANK or round-N. */
enum rule_family { RULE_SINGLE, RULE_BY_RANK, RULE_BY_NUMBER };

/* A table ends with a row that has no name. */
struct rule {
	const char *name; /* For a family, this is the part before the dash. */
	size_t offset;    /* This places the value in struct rules. */
	const char *help;

	/* An int is one of these words or, if `most` is not 0, a number. */
	struct {
		const char *text;
		int value;
	} words[3];
	int least, most;
	const struct rule_type *type; /* This is NULL for an int. */

	enum rule_family family;
	int members; /* A family has this many. */
};

/* The offset of a field in the struct that a game keeps in `own`. */
#define OWN_RULE(type, field) \
	(offsetof(struct rules, own) + offsetof(type, field))

#define PLAYERS_PER_DECK "players-per-deck"

#define YES_OR_NO .words = {{"no", 0}, {"yes", 1}}

/* A set of rules that has a name.  A table ends with no name. */
struct rule_set {
	const char *name, *summary;
	const char *const
	    *settings; /* Each is NAME=VALUE, and NULL ends them. */
};

/* A slot is one rule, or one member of a family.  They are numbered from 0. */
struct slot {
	const struct rule *rule;
	int member, number;
};

union rule_value {
	int number;
	unsigned char bytes[RULE_VALUE_MAX];
};

struct label {
	char text[80];
};

/* Steps through the slots of a game, starting from one that is all zeros. */
bool slot_next(struct slot *slot, const struct game *game);

bool slot_find(struct slot *slot, const struct game *game, struct span name);

/* Gives the name, such as "points-K". */
struct label slot_name(struct slot slot);

/* Gives the values that it takes, such as "end, keep or no". */
struct label slot_choices(struct slot slot);

bool slot_read(struct slot slot, struct span text, union rule_value *value,
    struct why *why);
bool slot_equal(
    struct slot slot, const union rule_value *a, const union rule_value *b);

union rule_value slot_get(struct slot slot, const struct rules *rules);

/* Sets the rule, and marks it as given. */
void slot_set(
    struct slot slot, struct rules *rules, const union rule_value *value);

/* Sets every rule to the game's default.  The rules are not finished yet. */
void rules_reset(struct rules *rules, const struct game *game);

bool rules_has_given(
    const struct rules *rules, const struct game *game, const char *name);

/* Writes a `rule` line for each that differs, and for an extra deck. */
void rules_write(struct output *out, const struct rules *rules,
    const struct game *game, int seats);

/* Lists the game's rules and its named sets, in the form of a rule file. */
void rules_write_help(struct output *out, const struct game *game);

#endif
