/* The loop runs a party at the terminal: turns, pauses and rounds' ends. */
#ifndef DECKHAND_LOOP_H
#define DECKHAND_LOOP_H

#include "table/party.h"

enum exit_reason {
	EXIT_NONE,
	EXIT_QUIT,
	EXIT_MENU,
	EXIT_AGAIN,
	EXIT_BROKEN /* The game cannot go on, and the `why` says why. */
};

/* Plays until the person leaves.  A bot's move takes `pace` milliseconds. */
enum exit_reason loop_play(struct party *party, int pace, struct why *why);

#endif
