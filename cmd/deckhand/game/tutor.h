/* The tutor values a person's moves as review(1) does, and says why. */
#ifndef DECKHAND_GAME_TUTOR_H
#define DECKHAND_GAME_TUTOR_H

#include "table/party.h"

/* Does the slow work of valuing a choice. */
void tutor_judge(struct past_choice *choice);

/* Says what a judged choice cost, and what was best, in one sentence. */
void tutor_write_verdict(struct output *out, const struct past_choice *choice);

/* Gives the reason for the best move of a judged choice. */
void tutor_write_lesson(struct output *out, const struct past_choice *choice);

/*
 * Lists the best few moves of the seat that chooses, with their costs.  It
 * gives the reason for the first, and ranks all the legal moves.
 */
void tutor_write_hint(struct output *list, struct output *reason,
    struct appraisal ranking[MOVES_MAX], const struct bot *adviser,
    const struct play *play);

#endif
