/* A quick look at each move of Deuces Wild. */
#ifndef BOTS_DEUCES_MERIT_H
#define BOTS_DEUCES_MERIT_H

#include "bots/deuces/notes.h"
#include "bots/deuces/outlook.h"

/* A seat's last outlook, which most draws and discards leave as it was. */
struct recall {
	struct hand hand; /* that it was found for */
	int uses_left;    /* 0 if there is none */
	struct outlook outlook;
};

/*
 * Gives each listed move a merit, roughly in points.  It looks at no cards in
 * the state but the mover's own and those on the table.  With a `recall` of the
 * mover's it is several times quicker and a little less exact.
 */
void deuces_weigh(const struct notes *notes, struct recall *recall,
    const struct state *state, const struct moves *legal, double *merits);

/* What a seat that holds this hand between turns is playing for. */
struct aim deuces_aim(const struct notes *notes, const struct state *state,
    int seat, const struct hand *hand);

#endif
