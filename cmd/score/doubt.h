/* Some entries can be read in two ways, and only their writer knows which. */
#ifndef SCORE_DOUBT_H
#define SCORE_DOUBT_H

#include "score/entry.h"

enum doubt_kind {
	DOUBT_NONE,
	DOUBT_NUMBER, /* 55 alone is points, or two fives. */
	DOUBT_MIXED,  /* The 25 of K K 25 is two cards, or points. */
	DOUBT_SUM,    /* The 8 of 10+8 is an eight, or 8 points. */
	DOUBT_JOKER   /* JK is a jack and a king, or a joker. */
};

struct doubt {
	enum doubt_kind kind;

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
