/* A reel has every position of one game of a file, to be stepped through. */
#ifndef DECKHAND_GAME_REEL_H
#define DECKHAND_GAME_REEL_H

#include "deckhand/game/journal.h"
#include "games/setup.h"

struct reel_frame {
	struct play play;
	enum update update; /* This brought the position about. */
	int told;           /* The journal had so many happenings. */
	struct label comment;
};

/* The caller sets the first two, and leaves the rest as zeros. */
struct reel {
	struct span text;
	const struct setup *setup;

	int game; /* Games count from 0. */
	bool last;
	struct name names[SEATS_MAX];
	struct journal journal;
	int count;
	struct reel_frame *frames;
	long line; /* A failure was on this line, or 0. */
};

/* Reads one game.  If it fails, the reel has the frames before the failure. */
bool reel_load(struct reel *reel, int game, struct why *why);

void reel_close(struct reel *reel);

#endif
