/* A day is a number such as 20260103, so that days compare as numbers do. */
#ifndef SCORES_DATE_H
#define SCORES_DATE_H

#include "engine/rulebook.h"

enum { NO_DAY = 0 };

/* This says how 03/04/2026 is read. */
enum date_order { DATES_UNSTATED, DATES_DMY, DATES_MDY };

/*
 * Returns the day of a text that is one date, with its year.  It returns NO_DAY
 * if the text cannot be read in that order or, with none, if it has two days.
 */
int date_read(struct span text, enum date_order order);

/* Tells whether the text gives a day in either order. */
static inline bool
date_is_whole(struct span text)
{
	return date_read(text, DATES_DMY) != NO_DAY ||
	    date_read(text, DATES_MDY) != NO_DAY;
}

/* Tells whether two whole dates give one day, whichever order is meant. */
static inline bool
date_is_same(struct span a, struct span b)
{
	return date_read(a, DATES_DMY) == date_read(b, DATES_DMY) &&
	    date_read(a, DATES_MDY) == date_read(b, DATES_MDY);
}

/* Writes a day as 2026-01-03.  NO_DAY gives an empty text. */
struct label date_text(int day);

#endif
