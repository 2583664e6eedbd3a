/* The members of deuces_words that are outside narration.c. */
#ifndef GAMES_DEUCES_NARRATION_H
#define GAMES_DEUCES_NARRATION_H

#include "engine/words.h"
#include "games/deuces/deuces.h"

/* These are in reasons.c. */
void deuces_write_need(struct output *out, const struct state *view, int seat);
void deuces_weigh(struct reason *reason, const struct decision *decision,
    const struct move *move);

/* Gives the first meld on the table that takes the card, or NO_ROW. */
int deuces_meld_taking(const struct state *view, card c);

/* These are in answers.c. */
bool deuces_read_answer(const struct decision *decision, struct span text,
    struct move *move, struct move_room *room, struct why *why);
const struct follow_up *deuces_follow_up(
    const struct decision *decision, const struct move *move);
void deuces_reword(
    const struct decision *decision, const struct move *move, struct why *why);

#endif
