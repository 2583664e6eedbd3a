/*
 * Reads the answer of a person whom a scene asks.  It may be shorter than a
 * record's move.
 */
#ifndef SCENE_ANSWER_H
#define SCENE_ANSWER_H

#include "scene/scene.h"

/*
 * Gives a move that is legal, or will be once its follow-up is answered.  The
 * text of a refusal is prose.
 */
bool answer_read_move(const struct scene *scene, struct span text,
    struct move *move, struct move_room *room, struct why *why);

/* Gives the question that the move needs next, or NULL. */
const struct follow_up *answer_follow_up(
    const struct scene *scene, const struct move *move);

/* Adds the answer to that question to the move, if it is one. */
bool answer_read_follow_up(
    const struct scene *scene, struct span text, struct move *move);

#endif
