/* What a bot for Deuces Wild keeps in mind, and how it imagines a round. */
#ifndef BOTS_DEUCES_MIND_H
#define BOTS_DEUCES_MIND_H

#include "bots/deuces/notes.h"
#include "bots/race.h"

struct mind {
	struct notes notes, imagined; /* now, and in a playout */
};

/* Only the functions, which take a mind and play every seat as @greedy. */
extern const struct course mind_course;

#endif
