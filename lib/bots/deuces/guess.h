/* Hands that the other players of Deuces Wild could well be holding. */
#ifndef BOTS_DEUCES_GUESS_H
#define BOTS_DEUCES_GUESS_H

#include "bots/deuces/notes.h"

/* Deals the hidden hands of a copy of the view, in keeping with the notes. */
void guess_hands(
    const struct notes *notes, struct state *world, struct dice *dice);

#endif
