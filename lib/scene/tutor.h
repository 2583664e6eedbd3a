/*
 * The tutor puts the figures of search/analysis.h into words.  Each function
 * takes the scene that asked for the choice, and reads nothing else, so a hint
 * can be worked out on another thread from a copy of that scene.
 */
#ifndef SCENE_TUTOR_H
#define SCENE_TUTOR_H

#include "report/json.h"
#include "scene/scene.h"
#include "search/analysis.h"

/* Lists the best few moves of a ranking with their costs, as lines of prose. */
void tutor_write_hint(struct output *out, const struct scene *scene,
    const struct appraisal *ranking);

/*
 * Writes the same as members of a JSON object: the `reason` for the best move,
 * and the `moves`, each with its text, words and rating.
 */
void tutor_write_json(struct json *json, const struct scene *scene,
    const struct appraisal *ranking);

/* Says what a move cost, and what was best. */
void tutor_write_verdict(struct output *out, const struct scene *scene,
    const struct move *made, const struct verdict *verdict);

#endif
