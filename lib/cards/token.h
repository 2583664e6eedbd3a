/*
 * The card reader's tokenizer.  It cuts text into tokens such as "KK72", "king
 * of spades", "kings", "3" and "x", which read.c then parses.
 */
#ifndef CARDS_TOKEN_H
#define CARDS_TOKEN_H

#include "cards/card.h"
#include "text/why.h"

enum token_kind {
	TOKEN_END,
	TOKEN_CARDS,  /* one, or several run together */
	TOKEN_PLURAL, /* kings, 7's */
	TOKEN_NUMBER, /* a number that is no card: 1, 12, "one" */
	TOKEN_TIMES,
	TOKEN_EQUALS,
	TOKEN_SUIT, /* these three never leave token.c */
	TOKEN_OF,
	TOKEN_AND
};

struct token {
	enum token_kind kind;
	struct span text;
	int number;     /* its value as a count, or 0 if it cannot be one */
	bool spelled;   /* it has a word in it, such as "king" */
	bool joined;    /* nothing but spaces stands before it */
	bool pair;      /* it is "pair of", which counts as two */
	bool after_and; /* "and" stands before it */
	int count;
	card cards[CARDS_MAX];
};

/* Takes the next token off the text. */
bool token_next(struct span *text, struct token *token, struct why *why);

/* symbol.c says what single characters and words mean. */

/* Each table gives 1 + the rank or suit that a byte names, or else 0. */
extern const uint8_t symbol_ranks[256], symbol_suits[256];

/* Each takes its symbol off the text, or returns -1 and leaves the text. */
int symbol_rank(struct span *text);
int symbol_suit(struct span *text);
int symbol_card(struct span *text); /* one of Unicode's playing cards */

/* Each returns what the whole word names, or -1. */
int symbol_rank_word(struct span word);
int symbol_plural_word(struct span word); /* kings, K's */
int symbol_suit_word(struct span word);
int symbol_number_word(struct span word);
int symbol_lone_suit(struct span word); /* a letter, a symbol or a name */

/* Says why a word is not a card and what to write, and returns false. */
bool symbol_explain(struct span word, struct why *why);

#endif
