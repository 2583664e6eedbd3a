/*
 * Prose is text for people in which every card and every player is marked.  A
 * front end finds them by their marks, and draws them in its own way.  A mark
 * starts with a control character, which no name or comment can hold.
 */
#ifndef ENGINE_PROSE_H
#define ENGINE_PROSE_H

#include "cards/name.h"
#include "engine/rules.h"

struct prose_card {
	char text[3];
};

/* Gives the mark of a card or a rank.  Use it as prose_card(c).text. */
struct prose_card prose_card(card c);

/* Writes a space and the card's mark.  NO_CARD is written as nothing. */
void prose_write_card(struct output *out, card c);

void prose_write_name(struct output *out, int seat, const char *name);

/* A part is a card, a seat's name, or other text. */
struct prose_part {
	card card; /* This is NO_CARD unless the part is one. */
	int seat;  /* This is NOBODY unless the text is a name. */
	struct span text;
};

/* Takes the next part off the prose, and returns false if there is none. */
bool prose_next(struct span *prose, struct prose_part *part);

/* Writes prose without its marks, and with cards as records have them. */
void prose_write_plain(struct output *out, struct span prose);

#endif
