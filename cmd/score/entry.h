/* An entry is the text after a player's name: cards, points or a word. */
#ifndef SCORE_ENTRY_H
#define SCORE_ENTRY_H

#include "cards/read.h"
#include "scores/scorecard.h"

enum { POINTS_MAX = 999999 };

/*
 * Reads a name as a sheet has it. Its spaces become single, and each control
 * character becomes a question mark.
 */
bool scan_name(struct span text, struct name *name, struct why *why);

/* Takes a word of letters off the text, after any spaces. */
struct span scan_letters(struct span *text);

struct parsed_entry {
	enum entry_kind kind; /* ENTRY_NONE for an empty text */
	struct span text;     /* what was read; the caller owns it */
	int points;
	struct card_list cards; /* empty unless the entry lists cards */
	int added;              /* the points given beside cards, or in a sum */
	bool run_together;      /* Some cards are written as in KK7. */
	bool could_be_cards;    /* The digits could be cards too, as in 75. */
};

/*
 * Reads an entry, and refuses points that the cards of that many decks cannot
 * add up to.  With 0 decks, any number of each card is allowed.
 */
bool entry_read(struct span text, const struct rules *rules, int decks,
    struct parsed_entry *parsed, struct why *why);

/*
 * Reads cards, or a sum that has points in it.  A number alone is read as
 * cards, so 55 is two fives.
 */
bool entry_read_hand(struct span text, const struct rules *rules, int decks,
    struct parsed_entry *parsed, struct why *why);

/* Returns true if some cards from the decks add up to that many points. */
bool entry_is_possible(int points, const struct rules *rules, int decks);

/* Writes cards and points so that they have one reading: "K 10 + 25 pts". */
void entry_write(struct output *out, const struct parsed_entry *parsed);

/* Returns the kind of a word such as out or skip, or else ENTRY_NONE. */
enum entry_kind entry_kind_of_word(struct span text);

/* Tells "absent" from "not out", which is of the same kind. */
bool entry_says_absent(struct span text);

/*
 * Takes the = off "=35" and the unit off "35 pts".  Returns false if the text,
 * which must not be empty, has neither.
 */
bool entry_strip_unit(struct span *text);

/* Reads a whole number, which a spreadsheet may have written as 45.0. */
bool entry_read_number(struct span text, int *number);

/* Reads one that may have a sign: +, -, or the minus or dash of Unicode. */
bool entry_read_signed(struct span text, int *number);

/*
 * Returns true if the text looks like an entry, even a mistyped one, and not
 * like a name or a note.
 */
bool entry_resembles(struct span text);

/* Some entries can be read in two ways, and only their writer knows which. */
enum doubt_kind {
	DOUBT_NONE,
	DOUBT_NUMBER, /* 55 alone is points, or two fives. */
	DOUBT_MIXED,  /* The 25 of K K 25 is two cards, or points. */
	DOUBT_SUM,    /* The 8 of 10+8 is an eight, or 8 points. */
	DOUBT_JOKER   /* JK is a jack and a king, or a joker. */
};

struct doubt {
	enum doubt_kind kind;
	bool cards_second; /* The reading as cards is not the one taken. */

	/* The first reading is the one that was taken. */
	struct reading {
		char text[4 * CARDS_MAX + 32]; /* This spelling has no doubt. */
		bool allowed; /* If not, the rules have no such hand. */
		int points;
	} readings[2];
};

/*
 * Looks for a second reading of what entry_read() or entry_read_hand()
 * has parsed.  Returns false if there is none.  The two readings may have the
 * same points.  The second may not be allowed, where the text suggests it all
 * the same: JK in a game without jokers, or 45+23 where no hand has 23 points.
 */
bool doubt_find(const struct parsed_entry *parsed, const struct rules *rules,
    struct doubt *doubt);

/*
 * Returns true if the doubt is worth a warning where nobody can be asked.  JK
 * at a table with jokers is not, since card_list_check() refuses it.  Nor is
 * a sum, which has one stated reading on a sheet.
 */
static inline bool
doubt_matters(const struct doubt *doubt)
{
	const struct reading *taken = &doubt->readings[0], *other = taken + 1;

	return !other->allowed ||
	    (doubt->kind != DOUBT_JOKER && doubt->kind != DOUBT_SUM &&
		other->points != taken->points);
}

/* Returns true if both readings are allowed, and count the same. */
static inline bool
doubt_is_harmless(const struct doubt *doubt)
{
	return doubt->readings[1].allowed &&
	    doubt->readings[1].points == doubt->readings[0].points;
}

/* Writes "'K 45' is taken as K 4 5, which counts 20: for 55, write ...". */
void doubt_explain(
    const struct doubt *doubt, struct span text, struct why *why);

#endif
