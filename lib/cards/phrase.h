/*
 * The first half of the card reader: cuts text into phrases, such as "KK72",
 * "king of spades", "kings", "3" and "x".  read.c puts them together.
 */
#ifndef CARDS_PHRASE_H
#define CARDS_PHRASE_H

#include "cards/card.h"
#include "text/why.h"

enum phrase_kind {
	PHRASE_END,
	PHRASE_CARDS,  /* one, or several run together */
	PHRASE_PLURAL, /* kings, 7's */
	PHRASE_NUMBER, /* one that cannot be cards: 1, 12, "one" */
	PHRASE_TIMES,
	PHRASE_EQUALS,
	PHRASE_SUIT, /* these three never leave phrase.c */
	PHRASE_OF,
	PHRASE_AND
};

struct phrase {
	enum phrase_kind kind;
	struct span text;
	int number;     /* what it is as a count; 0 if it is none */
	bool spelled;   /* it has a word in it */
	bool joined;    /* nothing but spaces stands before it */
	bool after_and; /* "and" stands before it */
	int count;
	card cards[CARDS_MAX];
};

/* Takes the next phrase off the text. */
bool phrase_next(struct span *text, struct phrase *phrase, struct why *why);

#endif
